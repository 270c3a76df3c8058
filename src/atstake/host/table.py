"""The one path of a move."""

import json
import threading
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from hashlib import sha256

from atstake.host import chance
from atstake.host.by_post import CaughtUp
from atstake.host.entries import Entry, Request, Undoer
from atstake.host.errors import NotSaved
from atstake.host.files.campaign import Campaign, set_up
from atstake.host.hints import after_a_roll
from atstake.host.notes import NoteWritten, speaker_of
from atstake.host.record import Record
from atstake.host.room import Room, RoomEvent
from atstake.host.rules import Rules
from atstake.host.safety import Anonymous, SafetyEvent
from atstake.host.screen import standpoint
from atstake.host.seating import CharacterTaken
from atstake.host.store import Credential, EntryRow, Head, PositionTaken, Store, database
from atstake.host.view import Undone
from atstake.kit import EVERYONE, POST, Dice, Forecast, Happening, Malformed, NotOffered, Turn, _


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


@dataclass(frozen=True, slots=True)
class Sources:
    """What a move cannot work out for itself."""

    faces: Iterator[int] = field(default_factory=chance.fair_faces)
    new_id: Callable[[], str] = chance.new_id
    now: Callable[[], str] = _now


class LiveTable(Record):
    """Safe to share between threads, and between processes: the database orders the entries."""

    def __init__(self, store: Store, head: Head, sources: Sources) -> None:
        super().__init__(store, head)
        self.sources = sources
        # Held while a move is written. Readers do not wait for it.
        self._moving = threading.Lock()
        # An anonymous entry is stored without its request, so only memory can tell that one was sent twice.
        self._unsigned: deque[tuple[str, str]] = deque(maxlen=16)

    def preview(self, seat_id: str, key: str, fields: Mapping[str, object]) -> Forecast | None:
        with self._caught_up():
            outlook = self._outlook(seat_id)
            seat, own = outlook.seat, outlook.standpoint()
        rule, offer = self._rules.find(own, seat, key)
        shown = own.room.shows_odds(seat_id)
        return rule.move.preview(rule.part(own), offer.subject, offer.so_far(fields)) if shown else None

    def play(self, seat_id: str, key: str, fields: Mapping[str, object], request_id: str | None = None) -> str:
        """Make a move, and return its entry's id once that is on disk."""
        request = Request(_digest(request_id), _digest([key, fields])) if request_id else None
        return self._commit(seat_id, request, lambda: self._decide(seat_id, key, fields))

    def bring_in(self, seat_id: str, campaign: Campaign, request_id: str | None) -> str:
        """Add characters as one entry, so that one undo takes them all back."""
        request = Request(_digest(request_id), _digest(campaign.content)) if request_id else None
        return self._commit(
            seat_id, request, lambda: new_entry(self.sources, seat_id, "author", self.try_bringing_in(campaign))
        )

    def try_bringing_in(self, campaign: Campaign) -> list[Happening]:
        room = self.room()
        return set_up(campaign, room.story, room.seat(room.gm), self.sources.new_id)

    def reseat(
        self,
        author: str,
        decide: Callable[[Room], Sequence[RoomEvent]],
        credential: Credential | None = None,
        revoke: str | None = None,
    ) -> None:
        """A change in who sits where. It is no offer, since keys change with it, and nobody can undo it."""

        def entry() -> Entry:
            happenings = [Happening(event, EVERYONE) for event in decide(self.room())]
            return new_entry(self.sources, author, "nobody", happenings)

        self._commit(author, None, entry, credential, revoke)
        self.refresh()

    def _commit(
        self,
        seat_id: str,
        request: Request | None,
        decide: Callable[[], Entry],
        credential: Credential | None = None,
        revoke: str | None = None,
    ) -> str:
        if not self._moving.acquire(timeout=2 * database.PATIENCE_SECONDS):
            raise NotSaved(_("That is not saved: the disk may be full, or the database busy or away."))
        try:
            while True:
                # Only this process's moves wait for the lock. Another's may take the position while this is decided.
                with self._caught_up():
                    position = len(self._entries)
                if request and (earlier := self._earlier(seat_id, request)):
                    return earlier
                try:
                    entry = decide()
                except NotOffered:
                    # Another process may have made this very move since the look above.
                    if request and (earlier := self._earlier(seat_id, request)):
                        return earlier
                    raise
                row = entry_row(self._rules, self.id, position, entry, request if entry.author else None)
                try:
                    self._store.append(row, credential, revoke)
                except PositionTaken:
                    self.refresh()
                else:
                    if request and not entry.author:
                        self._unsigned.append((_digest([seat_id, request]), entry.id))
                    self._take_in(entry, position)
                    return entry.id
        finally:
            self._moving.release()

    def _earlier(self, seat_id: str, request: Request) -> str | None:
        if self._unsigned and (entry := dict(self._unsigned).get(_digest([seat_id, request]))):
            return entry
        row = self._store.entry_for(self.id, seat_id, request.id)
        if row and row.request_digest != request.digest:
            raise Malformed(_("That Idempotency-Key was already used for another move."))
        return row.id if row else None

    def _decide(self, seat_id: str, key: str, fields: Mapping[str, object]) -> Entry:
        with self._caught_up():
            outlook = self._outlook(seat_id)
            seat, own, whole = outlook.seat, outlook.standpoint(), standpoint(self._whole)
        # The check sees only the seat's own state, so a refusal can tell no secret.
        rule, offer = self._rules.find(own, seat, key)
        answers = offer.accept(key, fields)

        faces = _Watched(self.sources.faces)
        turn = Turn(rule.part(whole), seat, offer.subject, answers, Dice(faces, typed=False), self.sources.new_id)
        rule.move.decide(turn)
        held = [] if seat.is_gm else [CharacterTaken(made, seat.id, confirmed=True) for made in turn.made]
        led = after_a_roll(whole.room, turn.has_rolled) if turn.has_rolled else ()
        happenings = [*turn.happenings, *(Happening(event, EVERYONE) for event in (*held, *led))]
        if words := answers.text(POST.name):
            spoken = NoteWritten(turn.new_id(), seat.id, words, EVERYONE, speaker_of(own.room, turn.speaker))
            happenings.insert(0, Happening(spoken, EVERYONE))
        if isinstance(rule.move, Anonymous):
            return new_entry(self.sources, None, "nobody", happenings)
        return new_entry(self.sources, seat.id, _undoer(happenings, faces.drawn), happenings)

    def _take_in(self, entry: Entry, position: int) -> None:
        with self._lock:
            # A reader may have fetched it from the database already.
            if len(self._entries) == position:
                self._entries.append(entry)
            self._whole.follow(self._entries)
        self.notice(Head(self.row, position + 1))


def new_entry(sources: Sources, author: str | None, undoable_by: Undoer, happenings: Sequence[Happening]) -> Entry:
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
    if any(isinstance(event, Undone | CaughtUp | SafetyEvent) for event in events):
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
