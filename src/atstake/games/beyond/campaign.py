"""Powers, characters and Situations as a campaign file describes them."""

from dataclasses import dataclass
from typing import Literal

from atstake.games.beyond.events.desk import PieceWritten, SituationWritten
from atstake.games.beyond.events.portraits import CharacterAdded
from atstake.games.beyond.moves.writing import add_anchor, add_bond, add_power, write_trait
from atstake.games.beyond.portrait import Bond, Character, KnownTo, Power, Trait
from atstake.games.beyond.situation import Part, Piece, Situation
from atstake.games.beyond.world import World
from atstake.kit import EVERYONE, GM_ONLY, Turn


@dataclass(frozen=True, slots=True)
class PowerSheet:
    name: str
    horizon: str = ""
    manner: str = ""
    attributes: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class TraitSheet:
    """Attributes are named by their wording."""

    text: str
    attribute: str = ""
    forbids: Literal["", "something", "lying"] = ""
    contradicts: tuple[str, ...] = ()
    interests: bool = False


@dataclass(frozen=True, slots=True)
class BondSheet:
    power: str
    nature: str = ""
    traits: tuple[TraitSheet | str, ...] = ()
    known_to: KnownTo = KnownTo.EVERYONE


@dataclass(frozen=True, slots=True)
class AnchorSheet:
    name: str
    traits: tuple[TraitSheet | str, ...] = ()


@dataclass(frozen=True, slots=True)
class Portrait:
    name: str
    about: str = ""
    novelty: str = ""
    hidden: bool = False
    bonds: tuple[BondSheet, ...] = ()
    anchors: tuple[AnchorSheet, ...] = ()


@dataclass(frozen=True, slots=True)
class SituationSheet:
    name: str
    now: tuple[str, ...] = ()
    novelty: tuple[str, ...] = ()
    vector: tuple[str, ...] = ()
    force: tuple[str, ...] = ()
    pressure: tuple[str, ...] = ()
    promise: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Campaign:
    powers: tuple[PowerSheet, ...] = ()
    agents: tuple[Portrait, ...] = ()
    cast: tuple[Portrait, ...] = ()
    situations: tuple[SituationSheet, ...] = ()


def set_up(campaign: Campaign, turn: Turn[World]) -> None:
    powers = {
        sheet.name: add_power(turn, Power(turn.new_id(), sheet.name, sheet.horizon, sheet.manner), sheet.attributes)
        for sheet in campaign.powers
    }
    for portraits, playable in ((campaign.agents, True), (campaign.cast, False)):
        for portrait in portraits:
            _add_character(turn, portrait, playable, powers)
    for sheet in campaign.situations:
        situation = Situation(turn.new_id(), sheet.name)
        turn.record(SituationWritten(situation), GM_ONLY)
        for part in Part:
            for text in getattr(sheet, part):
                turn.record(PieceWritten(Piece(turn.new_id(), situation.id, part, text)), GM_ONLY)


def _add_character(turn: Turn[World], sheet: Portrait, playable: bool, powers: dict[str, str]) -> None:
    character = Character(turn.new_id(), sheet.name, sheet.about, playable, sheet.hidden, sheet.novelty)
    turn.record(CharacterAdded(character), GM_ONLY if sheet.hidden else EVERYONE)
    parts: list[tuple[str, tuple[TraitSheet | str, ...]]] = []
    attributes: dict[str, str] = {}
    for bound in sheet.bonds:
        bond = Bond(turn.new_id(), character.id, powers[bound.power], bound.nature, bound.known_to)
        add_bond(turn, bond)
        attributes |= {attribute.text: attribute.id for attribute in turn.state.attributes_of(bond.power)}
        parts.append((bond.id, bound.traits))
    parts += [(add_anchor(turn, character.id, anchor.name, ()), anchor.traits) for anchor in sheet.anchors]
    for under, traits in parts:
        for told in (TraitSheet(each) if isinstance(each, str) else each for each in traits):
            source = attributes[told.attribute] if told.attribute else None
            contradicts = tuple(attributes[text] for text in told.contradicts)
            write_trait(
                turn,
                Trait(turn.new_id(), character.id, under, told.text, source, told.forbids, contradicts, told.interests),
            )
