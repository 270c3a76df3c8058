"""A seat's view: the fold of only the events that it may see."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from atstake.host.entries import Entry
from atstake.host.notes import NoteWritten
from atstake.host.recall import sharing
from atstake.host.room import Room
from atstake.kit import Audience, Event, Game, Happening, Line, Path, Seat

#: An undo refolds from the nearest checkpoint, so it costs the same however long the campaign is.
CHECKPOINT_EVERY = 64
#: How many of the latest entries are kept as told. Earlier ones are told again when somebody reads that far back.
KEPT_TOLD = 64
ALL_SEEING = Seat("", "", is_gm=True)
#: Sees what everyone may, and nothing else.
ONLOOKER = Seat("", "", is_gm=False)


class Undone(Event[Any], stored_as="table.undone"):
    """The retraction of one entry. It is the view that acts on it, by folding again without that entry."""

    entry: str

    def apply(self, state: Any) -> Any:
        return state

    def touches(self) -> list[Path]:
        return []

    def tell(self, state: Any) -> None:
        return None


@dataclass(frozen=True, slots=True)
class Told:
    line: Line
    audience: Audience
    note: str | None


@dataclass(frozen=True)
class Seen:
    """As much of an entry as one seat may see, told in the words of its own time."""

    entry: Entry
    events: tuple[Event[Any], ...]
    told: tuple[Told, ...]
    about: frozenset[str]

    def __hash__(self) -> int:
        return hash(self.entry.id)

    @cached_property
    def paths(self) -> frozenset[Path]:
        return frozenset(path for event in self.events for path in event.touches())

    @cached_property
    def beginnings(self) -> frozenset[Path]:
        return frozenset(path[:length] for path in self.paths for length in range(1, len(path) + 1))


_shared = sharing(Seen)
_shared_ids = sharing(frozenset[str])


class View:
    def __init__(self, game: Game[Any], seat: Seat) -> None:
        self.room = Room(game, game.first_state)
        self.entries: list[Entry] = []
        self.undone: set[str] = set()
        self.seat = seat
        self._read = 0
        self._latest: list[Seen] = []
        #: The room before every 64th entry, without all that has been undone by now.
        self._checkpoints: list[Room] = []
        #: The room as it stood at the time, before every 64th entry and before each that followed an undo.
        self._stood: dict[int, Room] = {}

    def copy(self) -> "View":
        """One that can be read while this one moves on."""
        twin = copy(self)
        vars(twin).update(
            {name: copy(part) for name, part in vars(self).items() if isinstance(part, list | set | dict)}
        )
        return twin

    def is_near(self, entries: list[Entry]) -> bool:
        return len(entries) - self._read < CHECKPOINT_EVERY

    def follow(self, entries: list[Entry]) -> None:
        for entry in entries[self._read :]:
            visible = self._visible(entry)
            if visible and isinstance(visible[0].event, Undone):
                self._retract(visible[0].event.entry)
            elif visible:
                self._add(entry, visible, told=len(entries) - self._read <= KEPT_TOLD)
            self._read += 1

    def backwards(self) -> Iterator[Seen]:
        yield from reversed(self._latest)
        end = len(self.entries) - len(self._latest)
        while end:
            start = (end - 1) // CHECKPOINT_EVERY * CHECKPOINT_EVERY
            room, block = self._stood[start], []
            for place in range(start, end):
                entry = self.entries[place]
                seen, room = _tell(self._stood.get(place, room), entry, self._visible(entry))
                block.append(seen)
            if len(self.entries) - end == len(self._latest) < KEPT_TOLD:
                self._latest = [*map(_shared, block), *self._latest][-KEPT_TOLD:]
            yield from reversed(block)
            end = start

    def standing(self) -> Iterator[Seen]:
        """What has not been undone, the latest first."""
        return (
            (seen for seen in self.backwards() if seen.entry.id not in self.undone) if self.undone else self.backwards()
        )

    def entry(self, entry_id: str) -> Entry:
        return self.entries[self._place(entry_id)]

    def _place(self, entry_id: str) -> int:
        return next(place for place in reversed(range(len(self.entries))) if self.entries[place].id == entry_id)

    def _visible(self, entry: Entry) -> list[Happening]:
        return [happening for happening in entry.happenings if happening.audience.includes(self.seat)]

    def _add(self, entry: Entry, visible: list[Happening], told: bool) -> None:
        if told:
            seen, room = _tell(self.room, entry, visible)
            self._latest.append(_shared(seen))
            del self._latest[:-KEPT_TOLD]
        else:
            room = self.room.after(happening.event for happening in visible)
            self._latest.clear()
        if len(self.entries) % CHECKPOINT_EVERY == 0:
            self._checkpoints.append(self.room)
            self._stood[len(self.entries)] = self.room
        self.entries.append(entry)
        self.room = room

    def _retract(self, entry_id: str) -> None:
        place = self._place(entry_id)
        self.undone.add(entry_id)
        first = place // CHECKPOINT_EVERY
        room = self._checkpoints[first]
        for index in range(first * CHECKPOINT_EVERY, len(self.entries)):
            if index % CHECKPOINT_EVERY == 0:
                self._checkpoints[index // CHECKPOINT_EVERY] = room
            if (entry := self.entries[index]).id not in self.undone:
                room = room.after(happening.event for happening in self._visible(entry))
        self.room = self._stood[len(self.entries)] = room


def _tell(room: Room, entry: Entry, visible: list[Happening]) -> tuple[Seen, Room]:
    """An entry as it is seen from the room before it, and the room afterwards."""
    told, about = [], set[str]()
    for happening in visible:
        event = happening.event
        if line := room.tell(event):
            told.append(Told(line, happening.audience, event.note if isinstance(event, NoteWritten) else None))
        for thing in {path[0] for path in event.touches()} if line and line.kind != "step" else ():
            about.update((thing, *room.game.behind(room.story, thing)))
        room = room.after([event])
    events = tuple(happening.event for happening in visible)
    return Seen(entry, events, tuple(told), _shared_ids(frozenset(about))), room
