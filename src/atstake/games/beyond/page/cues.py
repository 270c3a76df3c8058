"""What a GM forgets between resolutions."""

from collections.abc import Iterator

from atstake.games.beyond.model.ledger import Owed
from atstake.games.beyond.model.portrait import Bond, Trait
from atstake.games.beyond.model.situation import Part
from atstake.games.beyond.model.state import World
from atstake.games.beyond.text import wording
from atstake.kit import Cue, Words, _, series

_HANGING = (Owed.DEBT, Owed.LIE, Owed.LIE_SEEN, Owed.CONSEQUENCE, Owed.LIABILITY)


def cues(world: World) -> Iterator[Cue]:
    bonds = [bond for bond in world.bonds.values() if world.characters[bond.character].playable]
    for bond in bonds:
        yield from _presence_due(world, bond)
    yield from _hanging(world)
    yield from _vectors(world)
    for bond in bonds:
        yield from _contradictions(world, bond)
        yield from _interests(world, bond)


def _summoning(bond: Bond, text: Words, about: Words) -> Cue:
    return Cue(text, about, _("Summon"), "summon", answers={"agent": bond.id}, character=bond.character)


def _unraised(world: World, character: str) -> list[Trait]:
    """Anchor traits that no Presence has dealt with. A lie or a refusal leaves an entry over its trait."""
    raised = {entry.over for entry in world.entries_of(character)}
    return [trait for trait in world.anchor_traits_of(character) if not trait.tolerated and trait.text not in raised]


def _presence_due(world: World, bond: Bond) -> Iterator[Cue]:
    if any((entry.kind, entry.bond) == (Owed.FORFEIT, bond.id) for entry in world.entries_of(bond.character)):
        text = _("A Presence is due for {name}", name=world.name_of(bond.character))
        yield _summoning(bond, text, _("{power} may take a Bond trait", power=world.name_of(bond.power)))


def _interests(world: World, bond: Bond) -> Iterator[Cue]:
    about = series([world.name_of(bond.character), _("interests the Power")], " · ")
    yield from (_summoning(bond, trait.text, about) for trait in _unraised(world, bond.character) if trait.interests)


def _contradictions(world: World, bond: Bond) -> Iterator[Cue]:
    for trait in _unraised(world, bond.character):
        attributes = (world.attributes.get(each) for each in trait.contradicts)
        if against := next((each for each in attributes if each and each.power == bond.power), None):
            about = _("{name}, against *{attribute}*", name=world.name_of(bond.character), attribute=against.text)
            yield _summoning(bond, trait.text, about)


def _hanging(world: World) -> Iterator[Cue]:
    for entry in world.ledger.values():
        if entry.kind in _HANGING:
            text, name = wording.entry(entry), world.name_of(entry.character)
            yield Cue(text, name, _("Settle"), "settle_entry", answers={"entry": entry.id}, character=entry.character)


def _vectors(world: World) -> Iterator[Cue]:
    for situation, piece in world.pending_vectors():
        about = series([wording.PARTS[Part.VECTOR], situation.name], " · ")
        answers = {"text": piece.text, "course": "came_about", "remove": False}
        yield Cue(piece.text, about, _("It comes about"), "edit_piece", (piece.id,), answers)
