"""Builds each reader's screen from that reader's own projection."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from atstake.host.chronicle.passages import Passage, RecentPassages, passage_called
from atstake.host.chronicle.recap import Recaps, ThisSession, ended_at
from atstake.host.chronicle.unread import unread
from atstake.host.errors import NoSuchSeat
from atstake.host.feature import OfferContext, Source
from atstake.host.features.odds import shows_odds
from atstake.host.log.entries import Entry
from atstake.host.log.narration import Narration
from atstake.host.log.projection import ALL_SEEING, ONLOOKER, SHARED_SCREEN, Projection, Unspoiled
from atstake.host.log.undo import Redo, Steps, Undo
from atstake.host.rules import rules_of
from atstake.host.screen.offers import Offers
from atstake.host.screen.screen import Screen, lately
from atstake.host.store import TableRow
from atstake.kit import Game, Seat


class ScreenBuilder:
    """One seat's screens. A screen is built again only when the seat can see a change."""

    def __init__(self, narration: Narration, seat_id: str, discreet: bool) -> None:
        self.narration, self._seat_id, self._discreet = narration, seat_id, discreet
        self._recent, self._recaps = RecentPassages(narration), Recaps(narration)
        self._this_session = ThisSession(narration)
        self._last: tuple[object, Screen] | None = None

    @property
    def seat(self) -> Seat:
        if self._seat_id == SHARED_SCREEN.id:
            return SHARED_SCREEN
        seat = self.narration.projection.state.seat(self._seat_id)
        return replace(seat, discreet=True) if self._discreet else seat

    @property
    def shows_odds(self) -> bool:
        return shows_odds(self.narration.projection.state, self._seat_id)

    def context(self) -> OfferContext:
        return self._context((), self._unread())

    def _context(self, notes: tuple[str, ...], unread: Sequence[Passage]) -> OfferContext:
        state = self.narration.projection.state
        return OfferContext(state, Steps.of(self.narration), notes, unread[0].id if unread else "", self._source_of)

    def _log(self, odds: bool, most: int) -> tuple[tuple[Passage, ...], tuple[str, ...]]:
        log = self._recent.passages(odds, most)
        return log, tuple(passage.note.id for passage in reversed(log) if passage.note)

    def _source_of(self, passage_id: str) -> Source | None:
        passage = passage_called(self.narration, passage_id)
        return passage.source if passage else None

    def _unread(self) -> tuple[Passage, ...]:
        by_post = self.narration.projection.state.by_post and not self._discreet
        return unread(self.narration, self._seat_id, self.shows_odds) if by_post else ()

    def screen(self, table: TableRow, log_length: int, public: Projection, unspoiled: Screen | None = None) -> Screen:
        basis = self.narration.projection.version, table, log_length
        if self._last is None or self._last[0] != basis:
            self._last = basis, self._build(table, log_length, public, unspoiled)
        return self._last[1]

    def _build(self, table: TableRow, log_length: int, public: Projection, unspoiled: Screen | None) -> Screen:
        state, seat, odds = self.narration.projection.state, self.seat, self.shows_odds
        log, notes = self.narration.derived((odds, log_length), lambda: self._log(odds, log_length))
        unread, last_time = self._unread(), self._recaps.last_time(log, public.state)
        context = self._context(notes, unread)
        waits, steps = state.waits, context.steps
        ended = ended_at(self.narration)
        return Screen(
            table_id=table.id,
            table_name=table.name,
            made_at=table.made_at,
            archived=table.state == "archived",
            version=self.narration.projection.version,
            seat=seat,
            state=state,
            public=public.state,
            offers=Offers(rules_of(table.game), context, seat),
            own_undo=Undo().own(steps, seat),
            own_redo=Redo().own(steps, seat),
            own_undone=tuple(each.entry.id for each, _told in steps.redoable if each.entry.author == seat.id),
            waits=waits,
            on_me=tuple(wait for wait in waits if state.awaited(wait) == seat.id or seat.plays(wait.character)),
            shows_odds=odds,
            log=log,
            unread=unread,
            lately=lately(log, last_time),
            last_time=last_time,
            ended_at=ended,
            this_session=self._this_session.entries() if seat.is_gm or ended else (),
            unspoiled=unspoiled,
        )


class Projections:
    """A reader's projection is made when first asked for, and follows the entries only when asked for again."""

    def __init__(self, game: Game[Any], entries: list[Entry]) -> None:
        self._whole, self._public = Narration(Projection(game, ALL_SEEING)), Narration(Projection(game, ONLOOKER))
        self._entries = entries
        self._builders: dict[tuple[str, bool], ScreenBuilder] = {}
        #: At most one, by the GM's seat and their character.
        self._unspoiled: dict[tuple[str, str], ScreenBuilder] = {}
        #: The seats and characters that any secret has been addressed to, in the entries read so far.
        self._confidants: set[str] = set()
        self._read = 0

    def whole(self) -> Narration:
        for entry in self._entries[self._read :]:
            for scoped in entry.events:
                self._confidants.update(scoped.audience.seats, scoped.audience.holders)
            self._read += 1
        self._whole.projection.follow(self._entries)
        return self._whole

    def read_by(self, reader: str | None) -> Narration:
        """With no reader, what everyone may know."""
        if reader:
            return self.builder(reader).narration
        self._public.projection.follow(self._entries)
        return self._public

    def is_ready(self, seat: Seat) -> bool:
        """Whether this seat's screen needs no long fold."""
        builder = self._kept(seat.id, seat.discreet) if self._read == len(self._entries) else None
        alone = None if seat.discreet else self._alone(seat.id)
        needed = [builder, self._unspoiled.get(alone)] if alone else [builder]
        return all(each and each.narration.projection.is_near(self._entries) for each in needed)

    def unspoiled(self, seat_id: str) -> ScreenBuilder | None:
        """None unless this seat plays alone."""
        game = self.whole().projection.state.game
        if (key := self._alone(seat_id)) is None:
            return None
        if key not in self._unspoiled:
            narration = Narration(Unspoiled(game, self._entries[0].id, character=key[1]))
            self._unspoiled = {key: ScreenBuilder(narration, seat_id, discreet=False)}
        self._unspoiled[key].narration.projection.follow(self._entries)
        return self._unspoiled[key]

    def _alone(self, seat_id: str) -> tuple[str, str] | None:
        state = self._whole.projection.state
        return (seat_id, state.own_character) if seat_id == state.gm and state.own_character else None

    def builder(self, seat_id: str, discreet: bool = False) -> ScreenBuilder:
        state = self.whole().projection.state
        if not (state.is_seated(seat_id) or (discreet and seat_id == SHARED_SCREEN.id)):
            raise NoSuchSeat
        if (builder := self._kept(seat_id, discreet)) is None:
            self._builders = {key: each for key, each in self._builders.items() if not state.has_left(key[0])}
            reader = self._reader(seat_id, discreet)
            shared = {ALL_SEEING: self._whole, ONLOOKER: self._public}.get(reader)
            builder = ScreenBuilder(shared or Narration(Projection(state.game, reader)), seat_id, discreet)
            self._builders[seat_id, discreet] = builder
        builder.narration.projection.follow(self._entries)
        return builder

    def _kept(self, seat_id: str, discreet: bool) -> ScreenBuilder | None:
        """None once the seat may see more, or less, than when its builder was made."""
        builder = self._builders.get((seat_id, discreet))
        return builder if builder and builder.narration.projection.seat == self._reader(seat_id, discreet) else None

    def _reader(self, seat_id: str, discreet: bool) -> Seat:
        """Whose events a seat is shown. One that has been told no secret shares the onlooker's projection."""
        state = self._whole.projection.state
        if discreet or seat_id == state.gm or state.is_helper(seat_id):
            return ONLOOKER if discreet else ALL_SEEING
        confirmed = state.confirmed(seat_id)
        if self._confidants.isdisjoint((seat_id, *confirmed)):
            return ONLOOKER
        return Seat(seat_id, "", is_gm=False, confirmed=confirmed)
