"""What follows from a change, whichever chapter it began in."""

from dataclasses import replace

from atstake.games.beyond.events.desk import EntrySettled, EntryWritten, SharingOpened
from atstake.games.beyond.events.portraits import BondLost, Counted, CrossroadsReached, TraitChanged, TraitLost
from atstake.games.beyond.events.powers import PowerTransformed
from atstake.games.beyond.ledger import Crossroads, Entry, Owed, Sharing
from atstake.games.beyond.moves.writing import set_nature, write_trait
from atstake.games.beyond.portrait import Attribute, Bond, Count, Earlier, Form, Kind, KnownTo, Nature, Trait, Wording
from atstake.games.beyond.world import World
from atstake.kit import GM_ONLY, Turn, Words, _, holders_of

NO_DICE_IN_PRESENCE = _("There are no dice and no Bets in a Presence.")


def absence(world: World, character: str) -> Words | None:
    """Why a character can take no part in a resolution."""
    name, gone = world.name_of(character), world.characters[character].gone
    if gone:
        return _("A Power never acts itself: its Agents do.") if gone == "power" else _("{name} is dead.", name=name)
    return NO_DICE_IN_PRESENCE if world.is_present(character) else None


def enter(turn: Turn[World], entry: Entry) -> None:
    turn.record(EntryWritten(entry), turn.state.audience(entry.character, entry.known_to))


def settle(turn: Turn[World], entry: Entry) -> None:
    turn.record(EntrySettled(entry), turn.state.audience(entry.character, entry.known_to))


def count(turn: Turn[World], character: str, counted: tuple[str, ...], times: int) -> None:
    turn.record(Counted(Count("/".join(counted), times)), holders_of(character))


def gain_trait(turn: Turn[World], trait: Trait) -> None:
    turn.record(TraitChanged(trait), turn.state.portrait_audience(trait.character, trait.under))


def change_trait(turn: Turn[World], new: Trait) -> None:
    world = turn.state
    old = world.traits[new.id]
    if (old.text, world.origin_of(old)) == (new.text, world.origin_of(new)) and old.under == new.under:
        write_trait(turn, new)
        return
    audience = world.portrait_audience(old.character, old.under)
    if audience != world.portrait_audience(new.character, new.under):
        turn.record(TraitLost(old), audience)
    gain_trait(turn, replace(new, history=(*old.history, Earlier(old.text, world.origin_of(old)))))
    _lose_bond_if_bare(turn, old.under)


def pass_into_bond(turn: Turn[World], trait: Trait, bond: Bond, attribute: str | None, name: str) -> None:
    """The Anchor stays, with its other traits."""
    passed = Trait(trait.id, trait.character, bond.id, name or trait.text, attribute, trait.forbids)
    change_trait(turn, passed)
    if any(other.power == bond.power and other.id != bond.id for other in turn.state.bonds.values()):
        turn.record(SharingOpened(Sharing(turn.new_id(), bond.id, bond.power, passed.text, attribute)), GM_ONLY)


def lose_trait(turn: Turn[World], trait: Trait, why: str = "") -> None:
    turn.record(TraitLost(trait, why), turn.state.portrait_audience(trait.character, trait.under))
    _lose_bond_if_bare(turn, trait.under)


def take_bond_trait(turn: Turn[World], trait: Trait) -> None:
    """In a Presence, which also pays off a trait that overriding had put at stake."""
    if forfeit := next((each for each in turn.state.entries_of(trait.character) if each.kind == Owed.FORFEIT), None):
        settle(turn, forfeit)
    lose_trait(turn, trait)


def _lose_bond_if_bare(turn: Turn[World], under: str) -> None:
    if under in turn.state.bonds and not turn.state.traits_under(under):
        lose_bond(turn, turn.state.bonds[under], "")


def lose_bond(turn: Turn[World], bond: Bond, why: str) -> None:
    character, world = bond.character, turn.state
    fallen = tuple(trait.text for trait in world.traits_under(bond.id))
    turn.record(BondLost(bond, why), world.audience(character, bond.known_to))
    left = turn.state.bonds_of(character)
    if any(other.known_to.covers(bond.known_to) for other in left):
        return
    # Those who knew of this Bond see the same end to it whether or not a more secret one remains.
    nature = world.nature_of(character)
    known_to = nature.known_to if not left else bond.known_to
    set_nature(turn, Nature(character, Kind.FORMER_AGENT, known_to))
    for other in sorted(left, key=lambda other: list(KnownTo).index(other.known_to))[-1:]:
        set_nature(turn, replace(nature, known_to=other.known_to))
    told_to = bond.known_to if world.characters[character].playable else KnownTo.GM
    turn.record(CrossroadsReached(Crossroads(character, told_to, fallen)), world.audience(character, told_to))


def reword_attribute(turn: Turn[World], attribute: Attribute, text: str, form: Form | None = None) -> None:
    """It changes for all of the Power's Agents. Their traits keep the link, and are flagged to be looked over."""
    if text == attribute.text:
        return
    reworded = replace(attribute, text=text, history=(*attribute.history, Wording(attribute.text, form)))
    turn.record(PowerTransformed(reworded), turn.state.power_audience(attribute.power))
    flag_traits_of(turn, attribute)


def flag_traits_of(turn: Turn[World], attribute: Attribute) -> None:
    for trait in turn.state.traits.values():
        if trait.attribute == attribute.id:
            write_trait(turn, replace(trait, to_review=True))
