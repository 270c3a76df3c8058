"""The book as one HTML file, and as an EPUB. Each is written piece by piece, with one picture in memory at a time."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import IO
from uuid import NAMESPACE_URL, uuid5
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from markupsafe import Markup

from atstake.host.chronicle.book import Book
from atstake.host.store.pictures import media_type_of
from atstake.host.translator import Translator
from atstake.kit import _, series
from atstake.web.render.backdrops import drawing_of
from atstake.web.render.embedding import Pictures, cover_url, data_url, styles
from atstake.web.render.environment import templates

#: E-readers are slow with a long file, so a long chapter takes several.
PARAGRAPHS_A_FILE = 300
_NOT_IN_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def write_html(file: IO[bytes], book: Book, pictures: Pictures, translator: Translator) -> None:
    def source(picture_id: str, small: bool = False) -> str | None:
        return data_url(pictures(picture_id, small))

    template, style = templates(None, translator).get_template("book.html"), styles("book.css", "book_page.css")
    pieces = template.generate(book=book, source=source, cover=cover_url(book), style=style, searching=False)
    file.writelines(each.encode() for each in pieces)


def write_epub(file: IO[bytes], book: Book, pictures: Pictures, translator: Translator, table_id: str) -> None:
    environment, media_types = templates(None, translator), dict[str, str]()
    title = translator.plain(series([book.title, book.subtitle, _("spoilers") if book.spoils else None], " · "))

    with ZipFile(file, "w") as archive:

        def add(path: str, template: str, **inputs: object) -> None:
            text = environment.get_template(f"epub/{template}").render(inputs, book=book, title=title)
            archive.writestr(ZipInfo(path), _NOT_IN_XML.sub("\N{REPLACEMENT CHARACTER}", text), ZIP_DEFLATED)

        def source(picture_id: str, small: bool = False) -> str | None:
            if (data := pictures(picture_id, small)) is None:
                return None
            name = f"picture-{len(media_types)}.{media_type_of(data).removeprefix('image/')}"
            media_types[name] = media_type_of(data)
            archive.writestr(ZipInfo(f"book/{name}"), data, ZIP_STORED)
            return name

        archive.writestr(ZipInfo("mimetype"), "application/epub+zip", ZIP_STORED)
        archive.writestr(ZipInfo("book/book.css"), styles("book.css"), ZIP_DEFLATED)
        add("META-INF/container.xml", "container.xml")
        if book.cover:
            add("book/cover.svg", "cover.svg", drawing=Markup(drawing_of(*book.cover)))
        texts = dict(_texts(book))
        for name, inputs in texts.items():
            add(f"book/{name}.xhtml", "text.html", name=name, source=source, **inputs)
        urn = uuid5(NAMESPACE_URL, f"{table_id} {title} {translator.plain(book.edition)}").urn
        now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        add("book/package.opf", "package.opf", identifier=urn, modified=now, texts=texts, pictures=media_types)


def _texts(book: Book) -> Iterator[tuple[str, dict[str, object]]]:
    """Each file's name and what it holds, in reading order."""
    if book.cover:
        yield "cover", {}
    yield "title", {}
    if book.cast:
        yield "cast", {}
    yield "contents", {}
    for chapters, in_appendix in ((book.chapters, False), (book.appendix, True)):
        for chapter in chapters:
            for start in range(0, len(chapter.paragraphs) or 1, PARAGRAPHS_A_FILE):
                paragraphs = chapter.paragraphs[start : start + PARAGRAPHS_A_FILE]
                name = f"{chapter.id}-from-{start}" if start else chapter.id
                yield name, {"chapter": chapter, "in_appendix": in_appendix, "paragraphs": paragraphs}
