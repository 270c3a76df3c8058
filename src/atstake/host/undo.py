"""An entry can be undone unless a later one, that this seat can see, builds on it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from atstake.host.entries import Entry
from atstake.host.seating import ChairHandedOver, CharacterTaken
from atstake.host.view import Seen, Undone
from atstake.kit import Move, Offer, Path, Seat, Turn, Words, _

#: How far back one undo reaches, in standing entries. Undoing again reaches further.
REACH = 40
#: How many undos a seat is offered at once.
OFFERED = 8
#: A step further back than this may be forgotten, so its undo says what it is first.
FRESH = 4
_FOR_GOOD = _("This takes back all that the step did, and there is no redo.")


@dataclass(frozen=True, slots=True, eq=False)
class Steps:
    gm_title: Words
    #: What is within reach and has not been undone, the latest first.
    standing: tuple[Seen, ...]
    #: Finds any entry by its id. What is within a player's reach may be beyond the GM's, who sees more.
    entry: Callable[[str], Entry]


class Undo(Move[Steps], name="undo"):
    def offers(self, steps: Steps, seat: Seat) -> Iterator[Offer]:
        return islice(self._latest_first(steps, seat), OFFERED)

    def own(self, steps: Steps, seat: Seat) -> Offer | None:
        own = {seen.entry.id for seen in steps.standing if seen.entry.author == seat.id}
        return next((offer for offer in self.offers(steps, seat) if offer.subject[0] in own), None) if own else None

    def _latest_first(self, steps: Steps, seat: Seat) -> Iterator[Offer]:
        later_paths, later_beginnings = set[Path](), set[Path]()
        age = 0
        for seen in steps.standing:
            entry = seen.entry
            # What a player did as GM, or a GM as player, is not theirs to take back.
            if isinstance(seen.events[-1], ChairHandedOver):
                return
            if entry.undoable_by != "nobody" and (seat.is_gm or entry.author == seat.id):
                built_on = not (later_beginnings.isdisjoint(seen.paths) and later_paths.isdisjoint(seen.beginnings))
                if not seat.is_gm and (obstacle := _obstacle(steps.gm_title, seen, built_on)):
                    # A player walks back through their own steps, and stops at the first that must stand.
                    yield self.offer(_label(seen), on=entry.id, unavailable=obstacle)
                    return
                if not built_on:
                    weighty = age >= FRESH or any(isinstance(event, CharacterTaken) for event in seen.events)
                    yield self.offer(_label(seen), on=entry.id, warning=_FOR_GOOD if weighty else None)
            age += bool(seen.told)
            later_paths |= seen.paths
            later_beginnings |= seen.beginnings

    def decide(self, turn: Turn[Steps]) -> None:
        entry = turn.state.entry(turn.subject[0])
        for audience in dict.fromkeys(happening.audience for happening in entry.happenings):
            turn.record(Undone(entry.id), audience)


def _label(seen: Seen) -> Words:
    told = min(seen.told, key=lambda told: told.note is not None, default=None)
    return _("Undo: {step}", step=told.line.text if told else _("the last step"))


def _obstacle(gm: Words, seen: Seen, built_on: bool) -> Words | None:
    if seen.entry.undoable_by == "gm":
        return _("Dice were rolled or a secret was told, so only the {gm} can undo that.", gm=gm)
    if built_on:
        return _("Later play builds on that. The {gm} can walk back to it.", gm=gm)
    return None
