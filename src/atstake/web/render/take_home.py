"""A seat's file to take home: its sheets, its pages and its story, within one size."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from atstake.host.chronicle.book import WHOLE, Book, Chapter
from atstake.host.features.notebook.binding import typed_text
from atstake.host.features.notebook.pages import Notebook
from atstake.host.features.scenes.present import Present
from atstake.host.pictures.shrinking import shrunk
from atstake.host.screen.notebook import NotebookView
from atstake.host.sheets import sheets_of
from atstake.host.table import LiveTable
from atstake.host.translator import Translator
from atstake.web.render.embedding import Pictures, cover_url, data_url, styles
from atstake.web.render.environment import render

#: In bytes. The pictures share what the text leaves, and no text is ever cut.
LARGEST_FILE = 5_000_000
#: What one picture may take. One that would get less than the least is left out.
LEAST_A_PICTURE, MOST_A_PICTURE = 8_000, 300_000
#: Room for the sentence that says how many pictures were left out.
_NOTICE = 500
#: Stands for a picture while the text is measured. No picture's address has a longer start.
_PLACEHOLDER = "data:image/jpeg;base64,"

#: A picture's id, and whether its thumbnail is meant.
Use = tuple[str, bool]


def take_home(table: LiveTable, seat_id: str, translator: Translator) -> bytes:
    draw, uses = _drawing(table, seat_id, translator), list[Use]()

    def measured(picture: str, small: bool = False) -> str:
        uses.append((picture, small))
        return _PLACEHOLDER

    text = draw(source=measured, left_out=0)
    if not uses:
        return text
    # Base64 takes four bytes for three.
    room = max(0, LARGEST_FILE - len(text) - _NOTICE) * 3 // 4
    kept = uses[: room // LEAST_A_PICTURE]
    addresses = iter(_addresses(table.pictures.get, kept, room))
    return draw(source=lambda picture, small=False: next(addresses, None), left_out=len(uses) - len(kept))


def _drawing(table: LiveTable, seat_id: str, translator: Translator) -> Callable[..., bytes]:
    whole, book = table.screen(seat_id), _without_notebook(table.unspoiled_book(seat_id, WHOLE))
    screen = whole.unspoiled or whole
    inputs = {
        "sheets": sheets_of(table, seat_id),
        "notebook": NotebookView(screen),
        "gm_parts": Notebook.of(screen.state).gm_parts,
        "typed": partial(typed_text, screen.state),
        "scene": Present.of(screen.state).scene,
        "reader": screen.state.name_of(seat_id),
        "book": book,
        "cover": cover_url(book),
        "style": styles("book.css", "book_page.css", "sheet.css", "take_home.css"),
    }
    return lambda **more: render(table.game, translator, "take_home.html", inputs | more).encode()


def _without_notebook(book: Book) -> Book:
    """The notebook has a section of its own, with every page and its picture."""

    def unillustrated(parts: list[Chapter]) -> list[Chapter]:
        return [replace(part, paragraphs=[replace(each, picture="") for each in part.paragraphs]) for part in parts]

    appendix = [part for part in book.appendix if part.id != "notebook"]
    return replace(book, chapters=unillustrated(book.chapters), appendix=unillustrated(appendix))


def _addresses(pictures: Pictures, uses: Sequence[Use], room: int) -> list[str | None]:
    """Each picture gets an equal share of the room that is left."""
    addresses = list[str | None]()
    for done, (picture, small) in enumerate(uses):
        # Two bytes may go to base64's padding.
        share = min(MOST_A_PICTURE, room // (len(uses) - done)) - 2
        data = pictures(picture, small)
        data = data and shrunk(data, share)
        room -= len(data or b"") + 2
        addresses.append(data_url(data))
    return addresses
