"""Upgrades that need the earlier entries, which an event's own `upgrades` never see."""

from dataclasses import replace

from atstake.host.feature import Feature
from atstake.host.features.notebook.older_links import OlderLinks
from atstake.host.features.notes import NoteAmended, NoteEvent, NoteRevealed, NoteWritten
from atstake.host.features.seating import GmChanged, SeatTaken
from atstake.host.log.entries import Entry
from atstake.host.log.retractions import Reversal
from atstake.kit import Audience, ScopedEvent


class OlderEntries:
    """Give it every entry of a table, in order.

    Older releases addressed a GM's secret notes and whispers to the GM's seat, not to whoever is GM, and did not
    say who amended a note.
    """

    def __init__(self) -> None:
        self._gm, self._links = "", OlderLinks()
        #: Maps a stored audience to the same without the GM's seat, for each such note and each entry about one.
        self._readdressed: dict[str, dict[Audience, Audience]] = {}

    def upgraded(self, entry: Entry) -> Entry:
        if not any(scoped.event.stored_as.startswith("table.") for scoped in entry.events):
            return entry
        upgraded = [self._upgraded(scoped, entry) for scoped in entry.events]
        scoped_events = tuple(self._links.upgraded(upgraded, "" if entry.author == self._gm else entry.author or ""))
        return entry if scoped_events == entry.events else replace(entry, events=scoped_events)

    def _upgraded(self, scoped: ScopedEvent, entry: Entry) -> ScopedEvent:
        event, audience = scoped.event, scoped.audience
        if isinstance(event, GmChanged) or (isinstance(event, SeatTaken) and event.is_gm):
            self._gm = event.seat
        elif isinstance(event, Reversal):
            return ScopedEvent(event, self._readdressed.get(event.entry, {}).get(audience, audience))
        elif isinstance(event, NoteRevealed):
            self._readdressed.pop(event.note, None)
        elif isinstance(event, NoteEvent):
            if isinstance(event, NoteWritten) and self._gm in audience.seats:
                readers = replace(audience, seats=tuple(seat for seat in audience.seats if seat != self._gm))
                self._readdressed[event.note], event = {audience: readers}, replace(event, readers=readers)
            elif isinstance(event, NoteAmended) and not event.by:
                event = replace(event, by=entry.author or "")
            if audience in (readdressed := self._readdressed.get(event.note, {})):
                self._readdressed[entry.id], audience = readdressed, readdressed[audience]
            return ScopedEvent(event, audience)
        return scoped


FEATURE = Feature(__name__, upgrader=lambda: OlderEntries().upgraded)
