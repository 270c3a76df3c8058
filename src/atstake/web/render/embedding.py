"""Pictures and styles for an HTML file that loads nothing."""

from base64 import b64encode
from collections.abc import Callable
from typing import TypeAlias

from markupsafe import Markup

from atstake.host.chronicle.book import Book
from atstake.host.store.pictures import media_type_of
from atstake.web.assets.files import static
from atstake.web.render.backdrops import drawing_of

#: Gives a picture's file, from its id and whether its thumbnail is meant.
Pictures: TypeAlias = Callable[[str, bool], bytes | None]


def data_url(data: bytes | None) -> str | None:
    return f"data:{media_type_of(data)};base64,{b64encode(data).decode()}" if data else None


def cover_url(book: Book) -> str | None:
    if not book.cover:
        return None
    return f"data:image/svg+xml;base64,{b64encode(drawing_of(*book.cover).encode()).decode()}"


def styles(*names: str) -> Markup:
    return Markup("".join(static(name).text for name in names))
