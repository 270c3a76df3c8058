"""What follows from a change, whichever chapter it began in."""

from dataclasses import replace

from atstake.games.beyond.events.ledger import EntrySettled, EntryWritten, SharingOpened
from atstake.games.beyond.events.portraits import (
    BondLost,
    CharacterChanged,
    Counted,
    CrossroadsReached,
    TraitChanged,
    TraitLost,
)
from atstake.games.beyond.events.powers import PowerTransformed
from atstake.games.beyond.events.resolutions import BetStruck
from atstake.games.beyond.ledger import Crossroads, Entry, Sharing
from atstake.games.beyond.moves.writing import set_nature, write_trait
from atstake.games.beyond.portrait import Attribute, Bond, Count, Earlier, Form, Kind, KnownTo, Nature, Trait, Wording
from atstake.games.beyond.world import World
from atstake.kit import EVERYONE, GM_ONLY, Turn, Words, _, holders_of

NO_DICE_IN_PRESENCE = _("Nothing is bet or rolled during a Presence.")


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


def strike_fallen_bets(turn: Turn[World]) -> None:
    """A Bet that is not yet rolled falls with its trait, its Bond or its bearer."""
    world = turn.state
    for resolution in world.resolutions_at("bets", "roll"):
        for bet in resolution.bets.values():
            trait = world.traits.get(bet.trait or "")
            if (
                (bet.trait and (trait is None or world.origin_of(trait) != bet.origin))
                or (bet.bond and bet.bond not in world.bonds)
                or (bet.character and world.characters[bet.character].gone)
            ):
                turn.record(BetStruck(resolution.id, bet), EVERYONE)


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
    _after_losing_from(turn, old.under)


def pass_into_bond(turn: Turn[World], trait: Trait, bond: Bond, attribute: str | None, name: str) -> None:
    """The Anchor stays, with its other traits."""
    passed = Trait(trait.id, trait.character, bond.id, name or trait.text, attribute, trait.forbids)
    change_trait(turn, passed)
    if any(other.power == bond.power and other.id != bond.id for other in turn.state.bonds.values()):
        turn.record(SharingOpened(Sharing(turn.new_id(), bond.id, bond.power, passed.text, attribute)), GM_ONLY)


def lose_trait(turn: Turn[World], trait: Trait, why: str = "") -> None:
    turn.record(TraitLost(trait, why), turn.state.portrait_audience(trait.character, trait.under))
    _after_losing_from(turn, trait.under)


def _after_losing_from(turn: Turn[World], under: str) -> None:
    strike_fallen_bets(turn)
    if under in turn.state.bonds and not turn.state.traits_under(under):
        lose_bond(turn, turn.state.bonds[under], "")


def lose_bond(turn: Turn[World], bond: Bond, why: str) -> None:
    character, world = bond.character, turn.state
    fallen = tuple(trait.text for trait in world.traits_under(bond.id))
    turn.record(BondLost(bond, why), world.audience(character, bond.known_to))
    strike_fallen_bets(turn)
    left = turn.state.bonds_of(character)
    if not left and world.nature_of(character).kind == Kind.AVATAR:
        # Its Bond was the incarnation itself.
        die(turn, character)
        return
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


def die(turn: Turn[World], character: str) -> None:
    turn.record(
        CharacterChanged(replace(turn.state.characters[character], gone="dead")), turn.state.audience(character)
    )
    strike_fallen_bets(turn)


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
