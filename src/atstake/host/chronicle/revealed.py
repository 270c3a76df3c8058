"""The story with the secrets in their places, once the GM has revealed all."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from atstake.host.chronicle.book import Book, Chapter, Selection, book_of
from atstake.host.chronicle.paragraphs import Paragraph
from atstake.host.chronicle.passages import Passage, backwards
from atstake.host.errors import NotFound
from atstake.host.features.erasing import Erased
from atstake.host.features.notebook.events import NamesWanted, PageEdited, PageRemoved
from atstake.host.features.notebook.pages import Notebook
from atstake.host.features.notes import NoteAmended, NoteWithdrawn, notes_in, without_note
from atstake.host.features.retelling import PassageLeftOut, PassageRetold
from atstake.host.features.revealing import AllRevealed, PrivateWordsShared, Revealed
from atstake.host.log.entries import Entry
from atstake.host.log.narration import Narration
from atstake.host.log.projection import ALL_SEEING, Projection
from atstake.host.log.retractions import Reversal
from atstake.host.log.state import TableState
from atstake.kit import EVERYONE, ScopedEvent, _, drop


def revealed_book(title: str, passages: Sequence[Passage], state: TableState, selection: Selection) -> Book:
    """What is on a sheet has no place in the story, so the appendix opens with it."""
    book = book_of(title, passages, state, None, selection)
    secrets = list(state.game.chronicle.secrets(state.game_state))
    sheets = (
        Paragraph("story", "preparation", "", name, about=frozenset({key}), details=own)
        for key, name in book.stories.items()
        if (own := tuple(words for whose, words in secrets if whose == key))
    )
    hidden = [] if selection.session else list(filter(selection.keeps, sheets))
    appendix = [Chapter("hidden", _("What they kept hidden"), hidden), *book.appendix] if hidden else book.appendix
    return replace(book, edition=_("The edition with the secrets in their places"), appendix=appendix)


def revealed_journal(entries: Sequence[Entry], whole: TableState) -> tuple[list[Passage], TableState]:
    revealed = Revealed.of(whole)
    if not revealed.id:
        raise NotFound(_("That edition comes when the {gm} reveals all.", gm=whole.game.gm_title))
    agreed = {seat for seat, yes in revealed.agreed.items() if yes}
    projection = Projection(whole.game, ALL_SEEING)
    projection.follow(list(_opened(entries, revealed, agreed)))
    projection.state = _without_private_words(projection.state, agreed)
    passages = (each for each in backwards(Narration(projection), None) if not (each.undone and each.secret))
    # The book keeps what only the GM may read for its appendix, so each secret is given to it as everyone's.
    return [each if each.sets_up else each._replace(audience=EVERYONE) for each in passages][::-1], projection.state


def _opened(entries: Sequence[Entry], revealed: Revealed, agreed: set[str]) -> Iterator[Entry]:
    """The entries, without the secrets that were written after the revealing.

    A later withdrawal still counts, and so does an edit that its author made before agreeing.
    """
    kept, is_later, yet_to_agree = set[str](), False, set(agreed)

    def is_open(scoped: ScopedEvent, author: str | None) -> bool:
        event = scoped.event
        if isinstance(event, Reversal):
            return event.entry in kept
        if scoped.audience.everyone or isinstance(event, NoteWithdrawn | PageRemoved | Erased | PassageLeftOut):
            return True
        if isinstance(event, PassageRetold) and event.writer not in agreed:
            return False
        if isinstance(event, NamesWanted) and not agreed.issuperset(scoped.audience.seats):
            return False
        return not is_later or (author in yet_to_agree and isinstance(event, NoteAmended | PageEdited | PassageRetold))

    for entry in entries:
        if events := tuple(each for each in entry.events if is_open(each, entry.author)):
            kept.update([] if all(isinstance(each.event, Reversal) for each in events) else [entry.id])
            yield replace(entry, events=events)
        for event in (each.event for each in entry.events):
            if isinstance(event, AllRevealed | PrivateWordsShared):
                is_later |= event.id == revealed.id
                yet_to_agree -= {seat for seat, agreement in revealed.agreed.items() if agreement == event.id}


def _without_private_words(state: TableState, agreed: set[str]) -> TableState:
    for note in notes_in(state).values():
        if not (note.audience.everyone or note.by_gm or note.writer in agreed):
            state = without_note(state, note.id)
    book = Notebook.of(state)
    players = (page for page in book.pages.values() if page.writer and page.writer not in agreed)
    return Notebook.changed(
        state, pages=drop(book.pages, *(page.id for page in players if not book.is_public(page.id)))
    )
