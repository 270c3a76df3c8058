"""All that can be erased: each page, note and picture that the log has ever held."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from atstake.host.errors import NotFound
from atstake.host.features.erasing import Erased
from atstake.host.features.notebook.binding import first_words
from atstake.host.features.notebook.events import PageEdited, PageWritten, page_of
from atstake.host.features.notebook.pages import Notebook
from atstake.host.features.notes import NoteAmended, NoteEvent, NoteWritten, notes_in
from atstake.host.features.portraits import PortraitSet
from atstake.host.features.retelling import PassageRetold, Retellings
from atstake.host.features.scenes.present import SceneSet
from atstake.host.log.entries import Entry
from atstake.host.log.state import TableState
from atstake.host.pictures.album import picture_of, pictures_in
from atstake.kit import Audience, Event, ScopedEvent, Words, _

Kind: TypeAlias = Literal["page", "note", "picture"]


class Thing(NamedTuple):
    id: str
    kind: Kind
    #: A page's latest title, a note's first words, or what a picture was last on.
    name: Words
    #: When it was last written.
    at: str
    #: Whether it was removed, withdrawn or undone.
    gone: bool


def erasable(entries: Sequence[Entry], whole: TableState) -> list[Thing]:
    """The latest first."""
    found: dict[str, Thing] = {}
    for entry in reversed(entries):
        for scoped in reversed(entry.events):
            for thing in _written(scoped.event, entry.at, whole):
                found.setdefault(thing.id, thing)
    erased = {thing for entry in entries for thing in erased_by(entry)}
    return [thing for thing in found.values() if thing.id not in erased]


def chosen(things: Iterable[Thing], ids: Collection[str]) -> list[Thing]:
    wanted = set(ids)
    found = [thing for thing in things if thing.id in wanted]
    if not found or len(found) < len(wanted):
        raise NotFound(_("There is no such page, note or picture. It may be erased already."))
    return found


def erasure(entries: Sequence[Entry], ids: Collection[str]) -> list[ScopedEvent]:
    """Tells each audience of the things that it knew. A page takes along the pictures that nothing else has shown."""
    scoped_events, going = [scoped for entry in entries for scoped in entry.events], set(ids)
    retellings = (each.event for each in scoped_events if isinstance(each.event, PassageRetold))
    going |= {retelling.note for retelling in retellings if retelling.retells in ids}
    pictures = [(picture_of(each.event), page_of(each.event) in going) for each in scoped_events]
    going |= {picture for picture, goes in pictures if goes} - {picture for picture, goes in pictures if not goes}
    known = defaultdict[Audience, set[str]](set)
    for scoped in scoped_events:
        known[scoped.audience] |= subjects(scoped.event) & going
    return [ScopedEvent(Erased(tuple(sorted(things))), audience) for audience, things in known.items() if things]


def subjects(event: Event[Any]) -> set[str]:
    """The ids of the page, the note and the picture that an event is about."""
    return {page_of(event), picture_of(event), event.note if isinstance(event, NoteEvent) else ""} - {""}


def _written(event: Event[Any], at: str, whole: TableState) -> Iterator[Thing]:
    picture = picture_of(event)
    if isinstance(event, PassageRetold):
        latest = Retellings.of(whole).latest.get(event.key)
        if text := first_words(whole, event.text):
            yield Thing(event.note, "note", text, at, not latest or latest.note != event.note)
    elif isinstance(event, NoteWritten | NoteAmended):
        text = first_words(whole, notes_in(whole).get(event.note, event).text)
        yield Thing(event.note, "note", text, at, event.note not in notes_in(whole))
    elif isinstance(event, PageWritten | PageEdited):
        page = Notebook.of(whole).pages.get(event.page.id, event.page)
        yield Thing(page.id, "page", page.title, at, page.id not in Notebook.of(whole).pages)
        if picture:
            yield Thing(picture, "picture", page.title, at, picture not in whole.derived(pictures_in))
    elif isinstance(event, SceneSet) and picture:
        yield Thing(picture, "picture", event.scene.title, at, picture not in whole.derived(pictures_in))
    elif isinstance(event, PortraitSet) and picture:
        name = _("Portrait: {name}", name=whole.character_name(event.character))
        yield Thing(picture, "picture", name, at, picture not in whole.derived(pictures_in))


def erased_by(entry: Entry) -> frozenset[str]:
    return frozenset(thing for each in entry.events if isinstance(each.event, Erased) for thing in each.event.things)
