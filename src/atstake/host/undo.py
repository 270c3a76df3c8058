"""An entry can be undone unless a later one, that this seat can see, builds on it."""

from collections.abc import Iterable, Iterator
from itertools import islice

from atstake.host.view import Seen, Undone, View
from atstake.kit import Move, Offer, Path, Seat, Turn, Words, _

#: How far back one undo reaches, in standing entries. Undoing again reaches further.
REACH = 40
#: How many undos a seat is offered at once.
OFFERED = 8


class Undo(Move[View], name="undo"):
    def offers(self, view: View, seat: Seat) -> Iterator[Offer]:
        return islice(self._latest_first(view, seat), OFFERED)

    def _latest_first(self, view: View, seat: Seat) -> Iterator[Offer]:
        later = _Touched()
        for seen in islice(view.standing(), REACH):
            entry = seen.entry
            paths = [path for event in seen.events for path in event.touches()]
            if entry.undoable_by != "nobody" and (seat.is_gm or entry.author == seat.id):
                label = _("Undo: {step}", step=what(seen))
                if not seat.is_gm and (obstacle := _obstacle(view, seen, later.overlaps(paths))):
                    # A player walks back through their own steps, and stops at the first that must stand.
                    yield self.offer(label, on=entry.id, unavailable=obstacle)
                    return
                if not later.overlaps(paths):
                    yield self.offer(label, on=entry.id)
            later.add(paths)

    def decide(self, turn: Turn[View]) -> None:
        entry = turn.state.entry(turn.subject[0])
        for audience in dict.fromkeys(happening.audience for happening in entry.happenings):
            turn.record(Undone(entry.id), audience)


def what(seen: Seen) -> Words:
    return seen.told[0].line.text if seen.told else _("the last step")


def _obstacle(view: View, seen: Seen, built_on: bool) -> Words | None:
    gm = view.room.game.gm_title
    if seen.entry.undoable_by == "gm":
        return _("Dice were rolled or a secret was told, so only the {gm} can undo that.", gm=gm)
    if built_on:
        return _("Later play builds on that. The {gm} can walk back to it.", gm=gm)
    return None


class _Touched:
    def __init__(self) -> None:
        self._paths: set[Path] = set()
        self._beginnings: set[Path] = set()

    def add(self, paths: Iterable[Path]) -> None:
        for path in paths:
            self._paths.add(path)
            self._beginnings.update(_beginnings(path))

    def overlaps(self, paths: Iterable[Path]) -> bool:
        return any(path in self._beginnings or not self._paths.isdisjoint(_beginnings(path)) for path in paths)


def _beginnings(path: Path) -> Iterator[Path]:
    return (path[:length] for length in range(1, len(path) + 1))
