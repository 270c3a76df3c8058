"""What has changed in one reader's journal, for a front end that keeps a copy of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import dropwhile, takewhile
from typing import Any

from atstake.host.chronicle.passages import Passage, backwards
from atstake.host.features.erasing import Erased
from atstake.host.features.notebook.events import PageEdited, PageKept, PageRemoved, PageWritten, page_of
from atstake.host.features.notes import NoteEvent, NoteWritten, notes_in
from atstake.host.log.entries import Entry
from atstake.host.log.narration import Narration
from atstake.host.log.retractions import Reversal
from atstake.host.log.state import TableState
from atstake.kit import Event


@dataclass(frozen=True, slots=True)
class Changes:
    #: The number of entries that these changes bring the reader up to.
    length: int
    state: TableState
    #: The author of each new entry that the reader can see any of, by its id, in order.
    authors: dict[str, str | None]
    passages: tuple[Passage, ...]
    #: Earlier passages that have been undone, redone, amended or retitled since.
    revised: tuple[Passage, ...]
    #: The ids of the notes, and of other passages, that are gone.
    withdrawn: frozenset[str]


def entry_of(passage: Passage) -> str:
    return passage.id.rpartition("-")[0]


def changes_in(narration: Narration, entries: Sequence[Entry], length: int, reader: str | None) -> Changes:
    projection = narration.projection

    def events(entry: Entry) -> Iterator[Event[Any]]:
        return (scoped.event for scoped in entry.events if scoped.audience.includes(projection.seat))

    new = {entry.id: entry for entry in entries if any(events(entry))}
    reversals = {event.entry for entry in new.values() for event in events(entry) if isinstance(event, Reversal)}
    # Undoing a reveal also hides the entries that depended on it.
    reversals = reversals.union(*(projection.retractions.concealed.get(each, ()) for each in reversals))
    undone = list(map(projection.entry, reversals))
    happened = [event for entry in (*new.values(), *undone) for event in events(entry)]
    erased = {thing for event in happened if isinstance(event, Erased) for thing in event.things}
    notes = erased.union(event.note for event in happened if isinstance(event, NoteEvent))
    pages = erased.union(page_of(event) for event in happened if isinstance(event, PageEdited | PageRemoved))
    changed, unfound = {entry.id: entry for entry in undone}, notes | pages
    for entry in reversed(projection.entries):
        if not unfound:
            break
        for event in events(entry):
            if (thing := _brought_by(event)) in unfound:
                changed[entry.id] = entry
                # This reader may have had it before it was restated.
                if not (event.reveals or isinstance(event, PageKept)):
                    unfound.remove(thing)

    # Passages are built only back to the earliest changed entry.
    wanted = {*changed, *new}
    from_earliest = dropwhile(lambda entry: entry.id not in wanted, projection.entries if new else ())
    reach = {entry.id for entry in from_earliest}
    found = [*takewhile(lambda passage: entry_of(passage) in reach, backwards(narration, reader) if new else ())][::-1]
    earlier = {f"{key}-{n}" for key, entry in changed.items() if key not in new for n, _ in enumerate(events(entry))}
    gone_notes = {note for note in notes if note not in notes_in(projection.state)}
    return Changes(
        length=length,
        state=projection.state,
        authors={entry.id: entry.author for entry in new.values()},
        passages=tuple(passage for passage in found if entry_of(passage) in new),
        revised=tuple(passage for passage in found if entry_of(passage) in changed and entry_of(passage) not in new),
        withdrawn=frozenset(gone_notes | earlier - {passage.id for passage in found}),
    )


def _brought_by(event: Event[Any]) -> str:
    """The id of the note or the page that an event gives its readers, if any."""
    if isinstance(event, NoteWritten):
        return event.note
    return event.page.id if isinstance(event, PageWritten) else ""
