"""One table: its log, each seat's view of it, and the one path of a move."""

import json
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from hashlib import sha256
from itertools import chain, islice
from typing import Any

from atstake.host import chance
from atstake.host.entries import Entry, Request, Undoer
from atstake.host.errors import NotFound
from atstake.host.files.campaign import Campaign, set_up
from atstake.host.journal import Passage, backwards, last_time
from atstake.host.room import Room
from atstake.host.rules import Rules
from atstake.host.screen import Offers, Screen
from atstake.host.seating import CharacterTaken, SeatTaken
from atstake.host.store import Credential, EntryRow, PositionTaken, Store, TableRow
from atstake.host.view import ALL_SEEING, ONLOOKER, Undone, View
from atstake.kit import EVERYONE, Dice, Forecast, Game, Happening, Malformed, NotOffered, Seat, Turn, _

LOG_LENGTH = 40


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


@dataclass(frozen=True, slots=True)
class Sources:
    """What a move cannot work out for itself."""

    faces: Iterator[int] = field(default_factory=chance.fair_faces)
    new_id: Callable[[], str] = chance.new_id
    now: Callable[[], str] = _now


class LiveTable:
    """Safe to share between threads, and between processes: the database orders the entries."""

    def __init__(self, store: Store, row: TableRow, game: Game[Any], sources: Sources) -> None:
        self.id, self.name, self.game = row.id, row.name, game
        self._store, self._sources = store, sources
        self._rules = Rules(game)
        self._lock = threading.RLock()
        self._entries: list[Entry] = []
        self._whole = View(game, ALL_SEEING)
        self._onlooker = View(game, ONLOOKER)
        self._views: dict[str, View] = {}
        self._listeners: set[Callable[[], None]] = set()

    def room(self) -> Room:
        """The whole state, secrets and all."""
        with self._lock:
            self._catch_up()
            return self._whole.room

    def screen(self, seat_id: str, log_length: int = LOG_LENGTH) -> Screen:
        with self._lock:
            self._catch_up()
            seat, view = self._view(seat_id)
            log = list(islice(backwards(view, view.room.shows_odds(seat_id)), log_length))
            offers = Offers(self._rules.offers(view, seat, [each.note.id for each in reversed(log) if each.note]))
            own = (offer for offer in offers.of("undo") if view.entry(offer.subject[0]).author == seat.id)
            return Screen(self.id, self.name, seat, view.room, offers, next(own, None), log, last_time(view))

    def journal(self, reader: str | None) -> list[Passage]:
        """With no reader, the players' edition: what everyone may know."""
        return self.passages(reader, lambda passage: True, 0, None)[::-1]

    def passages(
        self, reader: str | None, wanted: Callable[[Passage], bool], skip: int, most: int | None
    ) -> list[Passage]:
        """The latest first."""
        with self._lock:
            view = self._read_by(reader)
            found = filter(wanted, backwards(view, view.room.shows_odds(reader or "")))
            return list(islice(found, skip, most and skip + most))

    def room_of(self, reader: str | None) -> Room:
        with self._lock:
            return self._read_by(reader).room

    def preview(self, seat_id: str, key: str, fields: Mapping[str, object]) -> Forecast | None:
        with self._lock:
            self._catch_up()
            seat, view = self._view(seat_id)
            rule, offer = self._rules.find(view, seat, key)
            state, shown = rule.part(view), view.room.shows_odds(seat_id)
        return rule.move.preview(state, offer.subject, offer.so_far(fields)) if shown else None

    def play(self, seat_id: str, key: str, fields: Mapping[str, object], request_id: str | None = None) -> str:
        """Make a move, and return its entry's id once that is on disk."""
        request = Request(_digest(request_id), _digest([key, fields])) if request_id else None
        return self._commit(seat_id, request, lambda: self._decide(seat_id, key, fields))

    def bring_in(self, seat_id: str, campaign: Campaign, request_id: str | None) -> str:
        """Add characters as one entry, so that one undo takes them all back."""
        request = Request(_digest(request_id), _digest(campaign.content)) if request_id else None
        return self._commit(
            seat_id, request, lambda: new_entry(self._sources, seat_id, "author", self.try_bringing_in(campaign))
        )

    def try_bringing_in(self, campaign: Campaign) -> list[Happening]:
        room = self.room()
        return set_up(campaign, room.story, room.seat(room.gm), self._sources.new_id)

    def seat_newcomer(self, name: str, token_hash: str) -> str:
        seat_id = self._sources.new_id()
        arrival = [Happening(SeatTaken(seat_id, name, is_gm=False), EVERYONE)]
        with self._lock:
            while True:
                if any(person.name.casefold() == name.casefold() for person in self.room().players):
                    raise NotOffered(
                        _("{name} is already at this table. Use “I was here before”, or another name.", name=name)
                    )
                entry = new_entry(self._sources, seat_id, "nobody", arrival)
                if self._append(entry, credential=Credential(token_hash, self.id, seat_id)):
                    return seat_id

    def listen(self, wake: Callable[[], None]) -> None:
        self._listeners.add(wake)

    def stop_listening(self, wake: Callable[[], None]) -> None:
        self._listeners.discard(wake)

    def wake_listeners(self) -> None:
        """The signal has no content: each listener reads its own screen."""
        for wake in self._listeners.copy():
            wake()

    def _commit(self, seat_id: str, request: Request | None, decide: Callable[[], Entry]) -> str:
        with self._lock:
            while True:
                self._catch_up()
                if request and (earlier := self._earlier(seat_id, request)):
                    return earlier
                entry = decide()
                if self._append(entry, request):
                    return entry.id

    def _earlier(self, seat_id: str, request: Request) -> str | None:
        row = self._store.entry_for(self.id, seat_id, request.id)
        if row and row.request_digest != request.digest:
            raise Malformed(_("That Idempotency-Key was already used for another move."))
        return row.id if row else None

    def _decide(self, seat_id: str, key: str, fields: Mapping[str, object]) -> Entry:
        # The check sees only the seat's own state, so a refusal can tell no secret.
        seat, view = self._view(seat_id)
        rule, offer = self._rules.find(view, seat, key)
        answers = offer.accept(key, fields)

        faces = _Watched(self._sources.faces)
        dice = Dice(faces, typed=False)
        turn = Turn(rule.part(self._whole), seat, offer.subject, answers, dice, self._sources.new_id)
        rule.move.decide(turn)
        held = [] if seat.is_gm else [CharacterTaken(made, seat.id, confirmed=True) for made in turn.made]
        happenings = list(chain(turn.happenings, (Happening(event, EVERYONE) for event in held)))
        return new_entry(self._sources, seat.id, _undoer(happenings, faces.drawn), happenings)

    def _append(self, entry: Entry, request: Request | None = None, credential: Credential | None = None) -> bool:
        """False if another process took the position first."""
        try:
            self._store.append(entry_row(self._rules, self.id, len(self._entries), entry, request), credential)
        except PositionTaken:
            return False
        self._entries.append(entry)
        self._whole.follow(self._entries)
        self.wake_listeners()
        return True

    def _catch_up(self) -> None:
        for row in self._store.entries(self.id, start=len(self._entries)):
            self._entries.append(Entry(row.id, row.at, row.author, row.undoable_by, self._rules.codec.read(row.events)))
        self._whole.follow(self._entries)

    def _read_by(self, reader: str | None) -> View:
        self._catch_up()
        if reader:
            return self._view(reader)[1]
        self._onlooker.follow(self._entries)
        return self._onlooker

    def _view(self, seat_id: str) -> tuple[Seat, View]:
        if seat_id not in self._whole.room.people:
            raise NotFound(_("There is no such seat at this table."))
        seat = self._whole.room.seat(seat_id)
        if seat.is_gm:
            return seat, self._whole
        view = self._views.get(seat_id)
        if view is None or not view.serves(seat):
            view = self._views[seat_id] = View(self.game, seat)
        view.follow(self._entries)
        return view.room.seat(seat_id), view


def new_entry(sources: Sources, author: str, undoable_by: Undoer, happenings: Sequence[Happening]) -> Entry:
    return Entry(sources.new_id(), sources.now(), author, undoable_by, tuple(happenings))


def entry_row(rules: Rules, table_id: str, position: int, entry: Entry, request: Request | None = None) -> EntryRow:
    return EntryRow(
        table_id=table_id,
        position=position,
        id=entry.id,
        at=entry.at,
        author=entry.author,
        undoable_by=entry.undoable_by,
        events=rules.codec.write(entry.happenings),
        request_id=request.id if request else None,
        request_digest=request.digest if request else None,
    )


def _undoer(happenings: Sequence[Happening], drew_dice: bool) -> Undoer:
    events = [happening.event for happening in happenings]
    if any(isinstance(event, Undone) for event in events):
        return "nobody"
    return "gm" if drew_dice or any(event.reveals for event in events) else "author"


def _digest(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True, default=repr).encode()).hexdigest()[:32]


class _Watched(Iterator[int]):
    def __init__(self, faces: Iterator[int]) -> None:
        self._faces = faces
        self.drawn = False

    def __next__(self) -> int:
        self.drawn = True
        return next(self._faces)
