"""A game's moves and events together with the host's own."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from atstake.host import notes, odds, seating
from atstake.host.entries import Codec
from atstake.host.undo import Undo
from atstake.host.view import Undone, View
from atstake.kit import Event, Game, Move, NotOffered, Offer, Seat, _, events_in, moves_in, read_key


@dataclass(frozen=True, slots=True)
class Rule:
    move: Move[Any]
    #: The part of a view that this move takes as its state.
    part: Callable[[View], Any]


def events_of(game: Game[Any]) -> tuple[type[Event[Any]], ...]:
    return (*game.events, *events_in(seating, notes, odds), Undone)


class Rules:
    def __init__(self, game: Game[Any]) -> None:
        self.codec = Codec(events_of(game))
        rules = [
            *(Rule(move, attrgetter("room.story")) for move in game.moves),
            *(Rule(move, attrgetter("room")) for move in moves_in(seating, notes, odds)),
            Rule(Undo(), lambda view: view),
        ]
        self._rules = {rule.move.name: rule for rule in rules}
        if len(self._rules) < len(rules):
            raise ValueError(f"two moves of {game.name} share a name")

    def offers(self, view: View, seat: Seat, notes_shown: Sequence[str]) -> Iterator[Offer]:
        """Any note can be changed by its key, but only those on the screen are listed."""
        for rule in self._rules.values():
            if isinstance(rule.move, notes.ChangeNote):
                yield from rule.move.offers_on(view.room, seat, notes_shown)
            else:
                yield from rule.move.offers(rule.part(view), seat)

    def find(self, view: View, seat: Seat, key: str) -> tuple[Rule, Offer]:
        name, subject = read_key(key)
        rule = self._rules.get(name)
        if rule is None:
            raise NotOffered(_("There is no such move. Send the key of one of your offers."))
        offer = rule.move.find(rule.part(view), seat, subject)
        if offer is None:
            raise NotOffered(_("That is not open to you now. The table may have moved on."))
        return rule, offer
