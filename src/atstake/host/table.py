"""A table in play: every move is checked, decided and stored here."""

import json
import threading
from collections import deque
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256

from atstake.host.deciding import Sources, decide
from atstake.host.erasing.blanking import blanking
from atstake.host.erasing.things import Thing, chosen, erasable, erased_by, erasure
from atstake.host.errors import NotWritten
from atstake.host.event_log import EventLog
from atstake.host.feature import OfferContext, public
from atstake.host.features import FEATURES
from atstake.host.files.campaign import Campaign, set_up
from atstake.host.log.entries import Entry, Request
from atstake.host.log.projection import Projection
from atstake.host.log.state import TableEvent, TableState
from atstake.host.log.undo import Steps
from atstake.host.pictures.album import Album
from atstake.host.rules import Rules
from atstake.host.store import Credential, EntryRow, Erasure, Head, LogRewound, PositionTaken, Store, database
from atstake.kit import GM_ONLY, Forecast, Malformed, NotOffered, Offer, ScopedEvent, _


class LiveTable(EventLog):
    """Safe to share between threads, and between processes: the database orders the entries."""

    def __init__(
        self, store: Store, head: Head, sources: Sources, on_entry: Sequence[Callable[[str, Entry], None]]
    ) -> None:
        super().__init__(store, head)
        self.sources, self._on_entry = sources, on_entry
        self.pictures = Album(store, self.id, self.state, self._projections_of_seats, sources.now)
        # Held while a move is written. Readers do not wait for it.
        self._moving = threading.Lock()
        # An anonymous entry is stored without its request, so only memory can tell that one was sent twice.
        self._anonymous_requests: deque[tuple[str, str]] = deque(maxlen=16)

    def preview(self, seat_id: str, key: str, fields: Mapping[str, object], discreet: bool = False) -> Forecast | None:
        with self._caught_up():
            builder = self._projections.builder(seat_id, discreet)
            seat, own, shown = builder.seat, builder.context(), builder.shows_odds
        rule, offer = self._rules.find(own, seat, key)
        return rule.move.preview(rule.part(own), offer.subject, offer.so_far(fields)) if shown else None

    def play(
        self,
        seat_id: str,
        key: str,
        fields: Mapping[str, object],
        request_id: str | None = None,
        discreet: bool = False,
        character: str | None = None,
    ) -> str:
        """Make a move, and return its entry's id once that is on disk.

        `discreet` checks it with secrets hidden. With `character`, the GM makes it as if acting for them.
        """
        request = Request(_digest(request_id), _digest([key, fields])) if request_id else None
        known = self.state_of(None)
        # A move that a feature puts before this one is an entry of its own, and changes this one's key.
        # This one takes the new key if its answers still fit, and is otherwise stale.
        for due in filter(None, (feature.before_move and feature.before_move(known) for feature in FEATURES)):
            with suppress(Malformed, NotOffered):
                offer = self._offer(seat_id, discreet, character, key)
                if due.precedes(offer) and not (request and self._earlier(seat_id, request)):
                    offer.accept(key, fields)
                    self.play(known.gm, due.move, {})
                    offer = self._offer(seat_id, discreet, character, key)
                    offer.accept(offer.key, fields)
                    key = offer.key
        return self._commit(seat_id, request, lambda: self._decide(seat_id, discreet, character, key, fields))

    def _offer(self, seat_id: str, discreet: bool, character: str | None, key: str) -> Offer:
        with self._caught_up():
            builder = self._projections.builder(seat_id, discreet)
            seat = self.state().on_behalf_of(builder.seat, character)
            return self._rules.find(builder.context(), seat, key)[1]

    def import_campaign(
        self, seat_id: str, campaign: Campaign, request_id: str | None, heading: TableEvent | None = None
    ) -> str:
        """Add what a file holds as one entry, so that one undo takes it all back. `heading` names that undo."""
        request = Request(_digest(request_id), _digest(campaign.content)) if request_id else None
        kept = self.pictures.keep(seat_id, campaign.pictures)
        pages = tuple(page._replace(picture=kept.get(page.picture, page.picture)) for page in campaign.pages)

        def entry() -> Entry:
            first = [ScopedEvent(heading, GM_ONLY)] if heading else []
            return self.sources.entry(seat_id, "author", [*first, *self.import_events(replace(campaign, pages=pages))])

        return self._commit(seat_id, request, entry)

    def import_events(self, campaign: Campaign) -> list[ScopedEvent]:
        state = self.state()
        if scoped_events := set_up(campaign, state, state.seat(state.gm), self.sources.new_id):
            return scoped_events
        raise Malformed(_("All that this file holds is at the table already."))

    def erasable(self) -> list[Thing]:
        with self._caught_up():
            entries, whole = self._entries[:], self.state()
        return erasable(entries, whole)

    def erase(self, seat_id: str, ids: Collection[str]) -> None:
        """Erases pages, notes and pictures for good. It has no offer, and cannot be undone."""

        def entry() -> Entry:
            with self._caught_up():
                chosen(self.erasable(), ids)
                return self.sources.entry(seat_id, "nobody", erasure(self._entries, ids))

        self._commit(seat_id, None, entry)

    def _blanking(self, entry: Entry) -> Erasure | None:
        if not (erased := erased_by(entry)):
            return None
        with self._caught_up():
            entries = self._entries[:]
        return blanking(entries, erased, self._rules.codec, lambda place: self._store.entries(self.id, place, 1)[0])

    def _projections_of_seats(self) -> list[Projection]:
        """Snapshots: the GM's first, then the onlooker's and each player's."""
        with self._caught_up():
            state = self.state()
            readers = (state.gm, None, *(person.id for person in state.players))
            return [self._projections.read_by(reader).projection.copy() for reader in readers]

    def reseat(
        self,
        author: str,
        change: Callable[[TableState], Sequence[TableEvent]],
        credential: Credential | None = None,
        revoke: str | None = None,
    ) -> None:
        """Stores a change of seats together with its change of keys. It has no offer, and cannot be undone."""

        def entry() -> Entry:
            return self.sources.entry(author, "nobody", public(*change(self.state())))

        self._commit(author, None, entry, credential, revoke)
        self.refresh()

    def _commit(
        self,
        seat_id: str,
        request: Request | None,
        make: Callable[[], Entry],
        credential: Credential | None = None,
        revoke: str | None = None,
    ) -> str:
        if not self._moving.acquire(timeout=2 * database.LOCK_TIMEOUT_SECONDS):
            raise NotWritten
        try:
            while True:
                # Only this process's moves wait for the lock. Another's may take the position while this is decided.
                with self._caught_up():
                    position, previous = len(self._entries), self._entries[-1].id
                anonymous = dict(self._anonymous_requests)
                if anonymous and (earlier := anonymous.get(_digest([seat_id, request]))):
                    return earlier
                try:
                    entry = make()
                    self.pictures.mark_used(entry.events)
                    row = entry_row(self._rules, self.id, position, entry, request if entry.author else None)
                    self._store.append(row, previous, credential, revoke, self._blanking(entry))
                except LogRewound:
                    self._reload()
                except (Malformed, NotOffered, PositionTaken) as error:
                    # The database takes each request once, so a repeat fails there if it has passed its check.
                    if request and (earlier := self._earlier(seat_id, request)):
                        return earlier
                    if not isinstance(error, PositionTaken):
                        raise
                    self.refresh()
                else:
                    if request and not entry.author:
                        self._anonymous_requests.append((_digest([seat_id, request]), entry.id))
                    self._append_in_memory(entry, position)
                    return entry.id
        finally:
            self._moving.release()

    def _earlier(self, seat_id: str, request: Request) -> str | None:
        row = self._store.entry_for(self.id, seat_id, request.id)
        if row and row.request_digest != request.digest:
            raise Malformed(_("That Idempotency-Key was already used for another move."))
        return row.id if row else None

    def _decide(
        self, seat_id: str, discreet: bool, character: str | None, key: str, fields: Mapping[str, object]
    ) -> Entry:
        with self._caught_up():
            builder = self._projections.builder(seat_id, discreet)
            narration = self._projections.whole()
            whole = OfferContext(narration.projection.state, Steps.of(narration))
            seat = whole.state.on_behalf_of(builder.seat, character)
            own, known = builder.context(), self._projections.read_by(None).projection.state
            entry = decide(seat, own, known, whole, key, fields, self.sources)
        self.pictures.check_named(seat_id, own.state, entry.events)
        return entry

    def _append_in_memory(self, entry: Entry, position: int) -> None:
        with self._lock:
            # A reader may have fetched it from the database already. After an erasure, the log is read again.
            if len(self._entries) == position and not erased_by(entry):
                self._entries.append(self._upgraded(entry))
            self._projections.whole()
        self.notice(Head(self.row, position + 1))
        for tell in self._on_entry:
            tell(self.id, entry)


def entry_row(rules: Rules, table_id: str, position: int, entry: Entry, request: Request | None = None) -> EntryRow:
    return EntryRow(
        table_id=table_id,
        position=position,
        id=entry.id,
        at=entry.at,
        author=entry.author,
        undoable_by=entry.undoable_by,
        events=rules.codec.write(entry.events),
        request_id=request.id if request else None,
        request_digest=request.digest if request else None,
    )


def _digest(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True, default=repr).encode()).hexdigest()[:32]
