"""Powers and characters as a campaign file describes them."""

from dataclasses import dataclass

from atstake.games.beyond.events.portraits import (
    AnchorWritten,
    AttributeWritten,
    BondWritten,
    CharacterWritten,
    PowerWritten,
    TraitWritten,
)
from atstake.games.beyond.portrait import Anchor, Attribute, Bond, Character, Kind, Power, Trait
from atstake.games.beyond.world import World
from atstake.kit import EVERYONE, Turn


@dataclass(frozen=True, slots=True)
class PowerSheet:
    name: str
    horizon: str = ""
    manner: str = ""
    attributes: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class BondTrait:
    text: str
    attribute: str = ""


@dataclass(frozen=True, slots=True)
class BondSheet:
    power: str
    nature: str = ""
    traits: tuple[BondTrait, ...] = ()


@dataclass(frozen=True, slots=True)
class AnchorSheet:
    name: str
    traits: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Portrait:
    name: str
    about: str = ""
    bonds: tuple[BondSheet, ...] = ()
    anchors: tuple[AnchorSheet, ...] = ()


@dataclass(frozen=True, slots=True)
class Campaign:
    powers: tuple[PowerSheet, ...] = ()
    agents: tuple[Portrait, ...] = ()
    cast: tuple[Portrait, ...] = ()


def set_up(campaign: Campaign, turn: Turn[World]) -> None:
    for power in campaign.powers:
        _write_power(turn, power)
    for sheet in campaign.agents:
        write_portrait(turn, sheet, playable=True)
    for sheet in campaign.cast:
        write_portrait(turn, sheet, playable=False)


def _write_power(turn: Turn[World], sheet: PowerSheet) -> str:
    power = Power(turn.new_id(), sheet.name, sheet.horizon, sheet.manner)
    turn.record(PowerWritten(power), EVERYONE)
    for text in sheet.attributes:
        turn.record(AttributeWritten(Attribute(turn.new_id(), power.id, text)), EVERYONE)
    return power.id


def write_portrait(turn: Turn[World], sheet: Portrait, playable: bool) -> str:
    character = Character(turn.new_id(), sheet.name, sheet.about, playable, Kind.AGENT if sheet.bonds else Kind.HUMAN)
    turn.record(CharacterWritten(character), EVERYONE)
    for bound in sheet.bonds:
        known = {power.name.casefold(): power.id for power in turn.state.powers.values()}
        power = known.get(bound.power.casefold()) or _write_power(turn, PowerSheet(bound.power))
        attributes = {attribute.text: attribute.id for attribute in turn.state.attributes_of(power)}
        bond = Bond(turn.new_id(), character.id, power, bound.nature)
        turn.record(BondWritten(bond), EVERYONE)
        for trait in bound.traits:
            source = attributes[trait.attribute] if trait.attribute else None
            turn.record(TraitWritten(Trait(turn.new_id(), character.id, bond.id, trait.text, source)), EVERYONE)
    for anchored in sheet.anchors:
        anchor = Anchor(turn.new_id(), character.id, anchored.name)
        turn.record(AnchorWritten(anchor), EVERYONE)
        for text in anchored.traits:
            turn.record(TraitWritten(Trait(turn.new_id(), character.id, anchor.id, text)), EVERYONE)
    return character.id
