"""A seat's view: the fold of only the events that it may see."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from atstake.host.entries import Entry
from atstake.host.notes import NoteWritten
from atstake.host.room import Room
from atstake.kit import Audience, Event, Game, Happening, Line, Path, Seat

#: An undo refolds from the nearest checkpoint, so it costs the same however long the campaign is.
CHECKPOINT_EVERY = 64
ALL_SEEING = Seat("", "", is_gm=True)
#: Sees what everyone may, and nothing else.
ONLOOKER = Seat("", "", is_gm=False)


class Undone(Event["View"], stored_as="table.undone"):
    """The retraction of one entry. It is the view that acts on it, by folding again without that entry."""

    entry: str

    def apply(self, view: "View") -> "View":
        return view

    def touches(self) -> list[Path]:
        return []

    def tell(self, view: "View") -> None:
        return None


@dataclass(frozen=True, slots=True)
class Told:
    line: Line
    audience: Audience
    note: str | None


@dataclass(slots=True)
class Seen:
    """As much of an entry as one seat may see, told in the words of its own time."""

    entry: Entry
    events: tuple[Event[Any], ...]
    told: tuple[Told, ...]
    about: frozenset[str]
    undone: bool = False


class View:
    def __init__(self, game: Game[Any], seat: Seat) -> None:
        self.room = Room(game, game.first_state)
        self.seen: list[Seen] = []
        self._seat = seat
        self._read = 0
        self._places: dict[str, int] = {}
        self._checkpoints: list[Room] = []

    def serves(self, seat: Seat) -> bool:
        return (seat.is_gm, seat.confirmed) == (self._seat.is_gm, self._seat.confirmed)

    def follow(self, entries: list[Entry]) -> None:
        for entry in entries[self._read :]:
            visible = [happening for happening in entry.happenings if happening.audience.includes(self._seat)]
            if visible and isinstance(visible[0].event, Undone):
                self._retract(visible[0].event.entry)
            elif visible:
                self._add(entry, visible)
            self._read += 1

    def standing(self) -> Iterator[Seen]:
        """What has not been undone, the latest first."""
        return (seen for seen in reversed(self.seen) if not seen.undone)

    def entry(self, entry_id: str) -> Entry:
        return self.seen[self._places[entry_id]].entry

    def _add(self, entry: Entry, visible: list[Happening]) -> None:
        room, told, about = self.room, [], set[str]()
        for happening in visible:
            event = happening.event
            if line := room.tell(event):
                note = event.note if isinstance(event, NoteWritten) else None
                told.append(Told(line, happening.audience, note))
            for thing in {path[0] for path in event.touches()} if line and line.kind != "step" else ():
                about.update((thing, *room.game.behind(room.story, thing)))
            room = room.after([event])
        if len(self.seen) % CHECKPOINT_EVERY == 0:
            self._checkpoints.append(self.room)
        self._places[entry.id] = len(self.seen)
        self.seen.append(Seen(entry, tuple(happening.event for happening in visible), tuple(told), frozenset(about)))
        self.room = room

    def _retract(self, entry_id: str) -> None:
        place = self._places[entry_id]
        self.seen[place].undone = True
        first = place // CHECKPOINT_EVERY
        room = self._checkpoints[first]
        for index in range(first * CHECKPOINT_EVERY, len(self.seen)):
            if index % CHECKPOINT_EVERY == 0:
                self._checkpoints[index // CHECKPOINT_EVERY] = room
            if not self.seen[index].undone:
                room = room.after(self.seen[index].events)
        self.room = room
