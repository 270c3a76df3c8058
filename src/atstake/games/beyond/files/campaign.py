"""A campaign file, read onto a table."""

from atstake.games.beyond.events.portraits import CharacterAdded
from atstake.games.beyond.events.powers import FamilyWritten
from atstake.games.beyond.events.resolutions import SixesShown
from atstake.games.beyond.events.situations import PieceRevealed, PieceWritten, SituationWritten
from atstake.games.beyond.files.sheets import (
    Campaign,
    FamilySheet,
    FamilyTraitSheet,
    PieceSheet,
    Portrait,
    SituationSheet,
    TraitSheet,
)
from atstake.games.beyond.model.ledger import Entry
from atstake.games.beyond.model.portrait import Bond, Character, Family, Kind, Nature, Power, PowerSecret, Trait
from atstake.games.beyond.model.situation import Part, Piece, Revelation, Situation
from atstake.games.beyond.model.state import World
from atstake.games.beyond.moves.consequences import count, enter
from atstake.games.beyond.moves.writing import add_anchor, add_bond, add_power, set_nature, write_secret, write_trait
from atstake.kit import EVERYONE, GM_ONLY, Misfit, Names, Turn, _, check_unique, gm_only_if, in_full, name_key, replace
from atstake.kit.fields import LINE_LIMIT


def set_up(campaign: Campaign, turn: Turn[World]) -> None:
    """A Power that the table already has, by name, is used as it stands."""
    check_unique(sheet.name for sheet in campaign.powers)
    check_unique(
        (each.name for each in campaign.agents + campaign.cast), (each.name for each in turn.state.characters.values())
    )
    if campaign.sixes_recover:
        turn.record(SixesShown(recovering=True), EVERYONE)
    ids = {power.name: power.id for power in turn.state.powers.values()}
    at_the_table = set(map(name_key, ids))
    for sheet in campaign.powers:
        if name_key(sheet.name) not in at_the_table:
            power = Power(
                turn.new_id(), sheet.name, sheet.horizon, sheet.manner, sheet.public_notes, sheet.domain, sheet.hidden
            )
            ids[sheet.name] = add_power(turn, power, sheet.attributes)
            for text in sheet.hidden_attributes:
                write_secret(turn, PowerSecret(turn.new_id(), power.id, "attribute", text))
            if notes := f"{sheet.notes}\n\n{sheet.hidden_notes}".strip():
                write_secret(turn, PowerSecret(turn.new_id(), power.id, "notes", notes))
    powers = Names(ids)
    for family in campaign.families:
        _add_family(turn, family, powers)
    for portraits, playable in ((campaign.agents, True), (campaign.cast, False)):
        for portrait in portraits:
            _add_character(turn, portrait, playable, powers)
    for situation in campaign.situations:
        _add_situation(turn, situation, powers)


def _add_family(turn: Turn[World], sheet: FamilySheet, powers: Names[str]) -> None:
    """A trait's Attribute may be missing, since a Power that the table already had may have lost it."""
    world, power = turn.state, powers.find(sheet.power, "power") if sheet.power else None
    if any((each.name, each.power) == (sheet.name, power) for each in world.families.values()):
        return
    attributes = {each.text.casefold(): each.id for each in world.attributes_of(power or "")}
    told = in_full(FamilyTraitSheet, sheet.traits)
    traits = tuple((each.text, attributes.get(each.attribute.casefold())) for each in told)
    for text in (sheet.name, sheet.bond, *dict(traits)):
        if len(text) > LINE_LIMIT:
            raise Misfit(text, _("“{field}” takes at most {limit} characters.", field="families", limit=LINE_LIMIT))
    family = Family(turn.new_id(), sheet.name, power, sheet.about, sheet.bond, traits)
    turn.record(FamilyWritten(family), GM_ONLY if power and world.powers[power].hidden else EVERYONE)


def _add_character(turn: Turn[World], sheet: Portrait, playable: bool, powers: Names[str]) -> None:
    if sheet.hidden and playable:
        raise Misfit(sheet.name, _("Someone whom players can take cannot be hidden. List them under “cast”."))
    if sheet.kind in (Kind.AGENT, Kind.AVATAR) and not sheet.bonds:
        raise Misfit(sheet.name, _("{name} needs a Bond to be an Agent or an avatar.", name=sheet.name))
    check_unique(bound.power for bound in sheet.bonds)
    character = Character(
        turn.new_id(), sheet.name, sheet.about, playable, sheet.hidden, sheet.novelty, sheet.gone, sheet.wants
    )
    turn.record(CharacterAdded(character), gm_only_if(sheet.hidden))
    if sheet.kind == Kind.FORMER_AGENT:
        set_nature(turn, Nature(character.id, sheet.kind))
    parts: list[tuple[str, tuple[TraitSheet | str, ...]]] = []
    texts: dict[str, str] = {}
    for bound in sheet.bonds:
        bond = Bond(turn.new_id(), character.id, powers.find(bound.power, "power"), bound.nature, bound.known_to)
        if turn.state.powers[bond.power].hidden and turn.state.audience(character.id, bond.known_to).everyone:
            raise Misfit(
                bound.power, _("{power} is hidden, but a player would know of this Bond to it.", power=bound.power)
            )
        add_bond(turn, bond, Kind.AVATAR if sheet.kind == Kind.AVATAR else Kind.AGENT)
        texts |= {attribute.text: attribute.id for attribute in turn.state.attributes_of(bond.power)}
        parts.append((bond.id, bound.traits))
    parts += [(add_anchor(turn, character.id, anchor.name, ()), anchor.traits) for anchor in sheet.anchors]
    attributes = Names(texts)
    for under, traits in parts:
        for told in in_full(TraitSheet, traits):
            source = attributes.find(told.attribute, "attribute") if told.attribute else None
            against = tuple(attributes.find(text, "contradicts") for text in told.contradicts)
            trait = Trait(turn.new_id(), character.id, under, told.text, source, told.forbids, against)
            trait = replace(trait, interests=told.interests, tolerated=told.tolerated)
            write_trait(turn, trait)
            if told.overrides:
                count(turn, character.id, (trait.id,), told.overrides)
    for entry in sheet.ledger:
        enter(turn, Entry(turn.new_id(), character.id, entry.kind, entry.text, entry.known_to, entry.over))


def _add_situation(turn: Turn[World], sheet: SituationSheet, powers: Names[str]) -> None:
    situation = Situation(turn.new_id(), sheet.name, sheet.put_away)
    turn.record(SituationWritten(situation), GM_ONLY)
    for part in Part:
        for told in in_full(PieceSheet, getattr(sheet, part)):
            owner = powers.find(told.owner, "owner") if told.owner else None
            piece = Piece(turn.new_id(), situation.id, part, told.text, told.revealed)
            piece = replace(piece, course=told.course, human=told.human, carried=told.carried, owner=owner)
            turn.record(PieceWritten(piece), GM_ONLY)
            if told.revealed:
                turn.record(PieceRevealed(Revelation(turn.new_id(), part, told.text)), EVERYONE)
