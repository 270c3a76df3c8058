"""A zip of Markdown files, such as an Obsidian vault, to and from pages."""

import io
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from atstake.host.features.notebook.pages import MOST_PAGES
from atstake.host.files.decoding import Decoder
from atstake.host.files.folder import Folder
from atstake.host.files.incoming import Pages
from atstake.host.files.limits import LARGEST_NOTEBOOK
from atstake.host.files.markdown import Document, read_document, written_document
from atstake.host.files.pages import TOO_MANY_PAGES, FiledPage
from atstake.host.files.references import MARKDOWN, bar_beside
from atstake.host.files.unzipping import Archive
from atstake.host.prose.links import LINK, Typed
from atstake.host.store.pictures import media_type_of
from atstake.kit import Malformed, _, distinct_names, name_key, series

#: A small zip must not unpack to more than its sender may send. Prose shrinks to about a third.
_ANY_ZIP_MAY_HOLD, _MOST_GROWTH = 10 * 2**20, 5
_TOO_MUCH_MARKDOWN = _(
    "A zip may hold {size} MB of Markdown, or {times} times its own size, up to {most} MB.",
    size=_ANY_ZIP_MAY_HOLD // 2**20,
    times=_MOST_GROWTH,
    most=LARGEST_NOTEBOOK // 2**20,
)
_UNFIT_FOR_A_FILE = re.compile(r'[\\/:*?"<>|#^\[\]]|%(?=%)|^[.\s]+|^(?=(con|prn|aux|nul|com\d|lpt\d)$)', re.IGNORECASE)


def read_vault(data: bytes, decoder: Decoder) -> Pages | None:
    """None if the zip holds no Markdown."""
    archive = Archive(data)
    if not (paths := [path for path in archive.paths if path.suffix.lower() in MARKDOWN]):
        return None
    if len(paths) > MOST_PAGES:
        raise Malformed(TOO_MANY_PAGES)
    if archive.size(paths) > min(max(_ANY_ZIP_MAY_HOLD, _MOST_GROWTH * len(data)), LARGEST_NOTEBOOK):
        raise Malformed(_TOO_MUCH_MARKDOWN)
    return Folder({path: _document(archive.read(path), path, decoder) for path in paths}, archive).read()


def _document(data: bytes, path: PurePosixPath, decoder: Decoder) -> Document:
    try:
        text = decoder.text(data)
    except Malformed as fault:
        raise Malformed(series([str(path), fault.reason], ": ")) from None
    return read_document(text, path.stem, path.parent.parts)


class _Unsent(io.BytesIO):
    """The end of a file whose start has been handed on. A zip goes back only within the member that it is writing."""

    _sent = 0

    def tell(self) -> int:
        return self._sent + super().tell()

    def seek(self, position: int, whence: int = io.SEEK_SET, /) -> int:
        return self._sent + super().seek(position - self._sent if whence == io.SEEK_SET else position, whence)

    def taken(self) -> bytes:
        data = self.getvalue()
        self._sent += len(data)
        self.truncate(super().seek(0))
        return data


def written_vault(pages: Sequence[FiledPage], picture_of: Callable[[str], bytes | None]) -> Iterator[bytes]:
    """A zip, one page at a time. Each picture is read only as its page is reached.

    It is not compressed, so that however much its text repeats, it does not grow past the limit when read.
    """
    # A link leads to the last of two pages with one title, so that one keeps the plain name.
    names = distinct_names({str(place): _file_name(pages[place].sheet.title) for place in reversed(range(len(pages)))})
    files = {name_key(page.sheet.title): names[str(place)] for place, page in enumerate(pages)}
    picture_files: dict[str, str] = {}
    with zipfile.ZipFile(unsent := _Unsent(), "w") as archive:
        for place, (sheet, picture_id) in enumerate(pages):
            name = names[str(place)]
            if picture_id and picture_id not in picture_files and (data := picture_of(picture_id)):
                picture_files[picture_id] = f"pictures/{name}.{media_type_of(data).removeprefix('image/')}"
                archive.writestr(picture_files[picture_id], data)
            text, gm_text = _linked_to_files((sheet.text, sheet.gm_text), files)
            document = written_document(replace(sheet, text=text, gm_text=gm_text), picture_files.get(picture_id, ""))
            archive.writestr(f"{name}.md", document)
            yield unsent.taken()
    yield unsent.taken()


def _file_name(title: str) -> str:
    return _UNFIT_FOR_A_FILE.sub("_", title).encode()[:150].decode(errors="ignore").strip()


def _linked_to_files(texts: Iterable[str], files: dict[str, str]) -> list[str]:
    def linked(link: re.Match[str]) -> str:
        name, bar, words = Typed.read(link[1])
        file = files.get(name_key(name), name)
        return link[0] if name_key(file) == name_key(name) else f"[[{file}{bar or bar_beside(link)}{words or name}]]"

    return [LINK.sub(linked, text) for text in texts]
