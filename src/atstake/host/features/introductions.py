"""The card that introduces a character to their player. A game adds `introduction.html` and `own_secrets.html`."""

from atstake.host.feature import Feature
from atstake.host.features.notebook.pages import Notebook, Page
from atstake.host.features.notes import Note, notes_in
from atstake.host.log.state import TableState
from atstake.host.page_parts import Inputs, Part, View
from atstake.kit import holders_of


def notes_for(state: TableState, character: str) -> list[Note]:
    """Those addressed to this character alone."""
    notes = (note for note in notes_in(state).values() if note.audience == holders_of(character))
    return sorted(notes, key=lambda note: note.id)


def pages_for(state: TableState, character: str) -> list[Page]:
    """Those shown to this character alone."""
    book = Notebook.of(state)
    return [page for page in book.pages.values() if book.audience(page.id) == holders_of(character)]


def introductions(view: View) -> Inputs:
    """The script opens the card of each character added to this list. A player who made theirs gets no card."""
    held = (each for each in view.state.holdings.values() if each.seat == view.seat.id and not each.made)
    return {"characters": [each.id for each in held if view.seat.plays(each.id) and not view.seat.is_gm]}


FEATURE = Feature(
    __name__,
    parts=(Part(introductions, "alerts", 90),),
    template_globals={"notes_for": notes_for, "pages_for": pages_for},
)
