"""A table's entries in memory, kept in step with the database."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from sys import intern
from typing import cast

from atstake.host.chronicle.book import WHOLE, Book, Selection, book_of, own_edition
from atstake.host.chronicle.changes import Changes, changes_in
from atstake.host.chronicle.passages import Passage, backwards, passage_called
from atstake.host.chronicle.revealed import revealed_book, revealed_journal
from atstake.host.erasing.things import erased_by
from atstake.host.errors import Damaged, NoSuchTable
from atstake.host.features import FEATURES
from atstake.host.games import game_named
from atstake.host.log.entries import Entry, Undoer
from atstake.host.log.projection import ONLOOKER, Projection
from atstake.host.log.state import TableState
from atstake.host.rules import rules_of
from atstake.host.screen.builders import Projections
from atstake.host.screen.screen import Screen
from atstake.host.store import Head, Store
from atstake.kit import Refusal, Seat

LOG_LENGTH = 40
_BATCH = 2000

log = logging.getLogger("atstake")


class EventLog:
    """Safe to share between threads. It asks the database only for entries that it has been told of."""

    def __init__(self, store: Store, head: Head) -> None:
        self.row, self.length = head
        self.id, self.game = self.row.id, game_named(self.row.game)
        self._store, self._rules = store, rules_of(self.game.name)
        self._lock, self._head_lock = threading.RLock(), threading.Lock()
        self._deleted = False
        self._listeners: set[Callable[[], None]] = set()
        self._forget()

    @property
    def name(self) -> str:
        return self.row.name

    def _forget(self) -> None:
        self._entries: list[Entry] = []
        self._upgraders = [feature.upgrader() for feature in FEATURES if feature.upgrader]
        #: The log's length when it was first read. Any erasure before that was already in the rows.
        self._first_read = 0
        self._projections = Projections(self.game, self._entries)

    def _reload(self) -> None:
        with self._lock, self._head_lock:
            self._forget()
            self.row, self.length = self.row._replace(revision=-1), 0
        self.refresh()

    def refresh(self) -> None:
        self.notice(self._store.head(self.id))

    def notice(self, head: Head | None) -> None:
        """Record the table's row and length, and wake listeners on a change. It never waits for a reader or a move."""
        with self._head_lock:
            before = self.row, self.length, self._deleted
            if head is None:
                self._deleted = True
            else:
                self.row = max(self.row, head.table, key=lambda row: row.revision)
                self.length = max(self.length, head.length)
            changed = before != (self.row, self.length, self._deleted)
        if changed:
            self.wake()

    def wake(self) -> None:
        """The signal has no content: each listener reads its own screen."""
        for wake in self._listeners.copy():
            wake()

    def listen(self, wake: Callable[[], None]) -> None:
        self._listeners.add(wake)

    def stop_listening(self, wake: Callable[[], None]) -> None:
        self._listeners.discard(wake)

    @property
    def has_listeners(self) -> bool:
        return bool(self._listeners)

    def state(self) -> TableState:
        """The whole state, secrets and all."""
        with self._caught_up():
            return self._projections.whole().projection.state

    def screen(self, seat_id: str, log_length: int = LOG_LENGTH, discreet: bool = False) -> Screen:
        """A discreet screen is drawn from what everyone may see, and nothing else."""
        with self._caught_up():
            public = self._projections.read_by(None).projection
            alone = None if discreet else self._projections.unspoiled(seat_id)
            unspoiled = alone.screen(self.row, log_length, public) if alone else None
            return self._projections.builder(seat_id, discreet).screen(self.row, log_length, public, unspoiled)

    def screen_if_ready(self, seat: Seat, log_length: int) -> Screen | None:
        """The screen, unless that means waiting for the database, another thread or a long fold."""
        if not self._lock.acquire(blocking=False):
            return None
        try:
            ready = len(self._entries) >= self.length and self._projections.is_ready(seat)
            return self.screen(seat.id, log_length, seat.discreet) if ready else None
        finally:
            self._lock.release()

    def journal(self, reader: str | None) -> list[Passage]:
        """With no reader, the players' edition: what everyone may know."""
        return self._journal(reader)[0]

    def book(self, reader: str | None, selection: Selection = WHOLE) -> Book:
        return book_of(self.name, *self._journal(reader), reader, selection)

    def revealed_journal(self) -> tuple[list[Passage], TableState]:
        """What everyone may read once the GM has revealed all."""
        with self._caught_up():
            entries, whole = self._entries[:], self.state()
        with self._faults_explained():
            return revealed_journal(entries, whole)

    def revealed_book(self, selection: Selection) -> Book:
        return revealed_book(self.name, *self.revealed_journal(), selection)

    def passage(self, reader: str, passage_id: str) -> Passage | None:
        with self._caught_up():
            return passage_called(self._projections.read_by(reader), passage_id)

    def unspoiled_book(self, reader: str | None, selection: Selection) -> Book:
        """As `book`, except that a GM who plays alone is spared the secrets that their page hides."""
        passages, state = self._journal(reader, unspoiled=True)
        book = book_of(self.name, passages, state, reader, selection)
        if reader != state.gm or not state.own_character:
            return book
        return replace(book, edition=own_edition(state.character_name(state.own_character)))

    def _journal(self, reader: str | None, unspoiled: bool = False) -> tuple[list[Passage], TableState]:
        with self._caught_up():
            alone = self._projections.unspoiled(reader) if reader and unspoiled else None
            narration = (alone.narration if alone else self._projections.read_by(reader)).copy()
        # Narrating a long campaign takes seconds, so it is done outside the lock.
        with self._faults_explained():
            return list(backwards(narration, reader))[::-1], narration.projection.state

    def changes(self, reader: str | None, start: int) -> Changes:
        """What has changed for a reader since this position in the log."""
        with self._caught_up():
            narration = self._projections.read_by(reader).copy()
            entries, length = self._entries[start:], len(self._entries)
        with self._faults_explained():
            return changes_in(narration, entries, length, reader)

    def state_of(self, reader: str | None) -> TableState:
        with self._caught_up():
            return self._projections.read_by(reader).projection.state

    def state_for_holder(self, character: str) -> TableState:
        """What any confirmed holder of this character may know, whether or not anyone holds them."""
        with self._caught_up():
            entries = self._entries[:]
        projection = Projection(self.game, replace(ONLOOKER, confirmed=frozenset([character])))
        with self._faults_explained():
            projection.follow(entries)
        return projection.state

    @contextmanager
    def _caught_up(self) -> Iterator[None]:
        with self._lock, self._faults_explained():
            if self._deleted:
                raise NoSuchTable
            while len(self._entries) < self.length:
                self._read_batch()
            self._projections.whole()
            yield

    def _read_batch(self) -> None:
        self._first_read = self._first_read or self.length
        rows = self._store.entries(self.id, len(self._entries), min(_BATCH, self.length - len(self._entries)))
        if not rows or rows[-1].position != len(self._entries) + len(rows) - 1:
            raise Damaged
        for row in rows:
            author, undoer = row.author and intern(row.author), cast(Undoer, intern(row.undoable_by))
            entry = Entry(row.id, row.at, author, undoer, self._rules.codec.read(row.events))
            if erased_by(entry) and row.position >= self._first_read:
                self._forget()
                return
            self._entries.append(self._upgraded(entry))

    def _upgraded(self, entry: Entry) -> Entry:
        for upgrade in self._upgraders:
            entry = upgrade(entry)
        return entry

    @contextmanager
    def _faults_explained(self) -> Iterator[None]:
        """Raises `Damaged` if entries that each parse fail to fold."""
        try:
            yield
        except Refusal:
            raise
        except (LookupError, ValueError, TypeError, AttributeError, RuntimeError, StopIteration) as error:
            log.error("Table %s cannot be read: %r", self.id, type(error), exc_info=True)
            raise Damaged from error
