"""Binds the links in the texts of a move, and finds where something is mentioned."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from atstake.host.features.notebook.binding import Binder, Directory, links_in, typed_text
from atstake.host.features.notebook.events import GmPartWritten, NamesWanted, PageEdited, PageWritten
from atstake.host.features.notebook.pages import Notebook, Page, owner
from atstake.host.features.notes import Note, NoteAmended, NoteWritten, notes_in, own_audience
from atstake.host.log.state import TableState
from atstake.kit import Event, ScopedEvent, Seat, replace


def with_links(own: TableState, seat: Seat, scoped_events: Sequence[ScopedEvent]) -> list[ScopedEvent]:
    """Names are looked up in the writer's own state, so that guessing a secret's name gains nothing."""
    if not any("[[" in text_of(each.event) + _earlier(own, each.event) for each in scoped_events):
        return list(scoped_events)
    directory = Directory.of(own.after(each.event for each in scoped_events if each.audience.includes(seat)))
    binder = Binder(directory.by_name, owner(seat))

    def bound(event: Event[Any]) -> str:
        text, earlier = text_of(event), _earlier(own, event)
        if event.reveals:
            return directory.settled(text) if _wrote(seat, event) else text
        if text == typed_text(own, earlier):
            return earlier
        return binder.bind(text, Directory.of(own).bound_in(earlier))

    events = [
        ScopedEvent(with_text(each.event, bound(each.event)), each.audience) if text_of(each.event) else each
        for each in scoped_events
    ]
    return [*events, ScopedEvent(NamesWanted(binder.wanted), own_audience(seat))] if binder.wanted else events


def text_of(event: Event[Any]) -> str:
    """The text in which this event may have links."""
    if isinstance(event, PageWritten | PageEdited):
        return event.page.text
    return event.text if isinstance(event, NoteWritten | NoteAmended | GmPartWritten) else ""


def with_text(event: Any, text: str) -> Event[Any]:
    new = {"page": replace(event.page, text=text)} if isinstance(event, PageWritten | PageEdited) else {"text": text}
    changed: Event[Any] = replace(event, **new)
    return changed


def _earlier(state: TableState, event: Event[Any]) -> str:
    """The text that an edit replaces."""
    if isinstance(event, PageEdited):
        return Notebook.of(state).pages[event.page.id].text
    if isinstance(event, GmPartWritten):
        return event.replaces(state)
    return notes_in(state)[event.note].text if isinstance(event, NoteAmended) else ""


def _wrote(seat: Seat, event: Event[Any]) -> bool:
    if isinstance(event, PageWritten):
        return event.page.writer == owner(seat)
    return isinstance(event, NoteWritten) and event.writer == seat.id


class Mentions(NamedTuple):
    pages: list[Page]
    notes: list[Note]


def mentions(state: TableState, target_id: str) -> Mentions:
    def has_link(text: str) -> bool:
        return any(link.target.id == target_id for link in links_in(state, text))

    book = Notebook.of(state)
    others = (page for page in book.pages.values() if page.id != target_id)
    pages = [page for page in others if has_link(page.text) or has_link(book.gm_parts.get(page.id, ""))]
    notes = (note for note in notes_in(state).values() if has_link(note.text))
    return Mentions(pages, sorted(notes, key=lambda note: note.id))
