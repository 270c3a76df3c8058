"""One Markdown file, to and from a page. Front matter holds its fields, and `%% comments %%` the GM's part."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

from atstake.host.features.notebook.pages import KINDS, Kind
from atstake.host.files.front_matter import has_front_matter, read_front_matter, without_front_matter
from atstake.host.files.gm_parts import (
    mentions_a_secret,
    names_a_secret,
    split,
    with_headings_escaped,
    with_headings_unescaped,
)
from atstake.host.files.pages import PageSheet
from atstake.host.files.references import DEFINES_A_FILE, as_words, without_definitions
from atstake.host.files.values import dumped, plain
from atstake.host.prose.links import LINK
from atstake.host.translator import in_every_language
from atstake.kit import name_key
from atstake.kit.fields import LINE_LIMIT, PROSE_LIMIT

#: Each mark, in two halves. What was typed at a table is written with a backslash in between, and so stays text.
_MARKS = (("%", "%"), ("<", "!--|[A-Za-z]"), (r"\[", "!"), (r"(?<!\\)", r"!\["), (r"\]", DEFINES_A_FILE))
#: A fence in the GM's part could close one that the text leaves open, and so make code of the `%%` between them.
_GM_MARKS = (*_MARKS, ("`", "`"), ("~", "~"))
_CALLOUT = re.compile(
    r"^(?P<before>[ \t>*+-]*>)[ \t]*\[!(?P<type>[^\[\]\n|]+)[^\[\]\n]*\][+-]?(?P<title>.*)", re.MULTILINE
)
_QUOTED_LINES = re.compile(r"(?:^[ \t]*>.*\n?)+", re.MULTILINE)
_TAG = re.compile(r"(?<!\S)#([\w-]+)")
_OTHER_WORDS: dict[Kind, tuple[str, ...]] = {
    "person": ("people", "npc", "character", "pnj", "personnage"),
    "place": ("location", "lieux"),
    "handout": ("aides de jeu",),
    "scene": ("encounter",),
}


@dataclass(frozen=True, slots=True)
class Document:
    #: Its texts are as in the file: links name files, and marks are escaped.
    sheet: PageSheet
    #: The other names that links may call it by.
    aliases: tuple[str, ...]
    #: Whether the file says that it is secret. One that says nothing is hidden too, but the GM may publish it.
    private: bool
    #: Whether its front matter could be read.
    readable: bool
    #: Whether a secret in it is never closed.
    left_open: bool

    @property
    def readers(self) -> tuple[object, ...]:
        return self.sheet.hidden, self.sheet.shown_to, self.private

    @property
    def is_gms_alone(self) -> bool:
        return self.private and not self.sheet.shown_to

    def is_read_with(self, other: "Document") -> bool:
        """Whether all who read this read the other too."""
        return self.is_gms_alone or not other.sheet.hidden or self.readers == other.readers


def looks_like_markdown(text: str) -> bool:
    return has_front_matter(text) or bool(re.search(r"^#{1,3} \S.*\n(\n|#)", text, re.MULTILINE))


def read_document(text: str, name: str = "", folders: Sequence[str] = ()) -> Document:
    """Front matter that a page has no field for is kept in the GM's part, since it may be secret."""
    front, text = read_front_matter(text, _kind), without_front_matter(text)
    called = front.given.get("title") or name or text.strip().partition("\n")[0]
    parts = split(text, partial(mentions_a_secret, title=called[:LINE_LIMIT]))
    public, gm_part = without_definitions(parts.public, parts.private)
    given, body = front.given, _with_titled_quotes(public).strip()
    first, _break, rest = body.partition("\n")
    title = " ".join((given.get("title") or name or as_words(first).strip("#>* \t")).split())[:LINE_LIMIT] or "?"
    if "title" not in given and first.startswith("# ") and name_key(first[2:]) == name_key(title):
        body = rest.strip()
    words = (given.get("kind", ""), given.get("type", ""), *given.get("tags", ()), *reversed(folders))
    filed_as_secret = "hidden" not in given and any(map(names_a_secret, (name, *folders, *_TAG.findall(public))))
    private = front.private or not front.readable or filed_as_secret
    sheet = PageSheet(
        title,
        next(filter(None, map(_kind, words)), "other"),
        private or given.get("hidden", True),
        given.get("shown_to", ()) if front.readable else (),
        given.get("about", ""),
        given.get("pinned", False),
        body,
        f"{front.unused.strip()}\n\n{_with_titled_quotes(gm_part).strip()}".strip(),
    )
    return Document(sheet, given.get("aliases", ()), private, front.readable, parts.left_open)


def _with_titled_quotes(text: str) -> str:
    """A callout, `> [!note] Title`, becomes a quote under its title. Our quotes take a space after each mark."""

    def titled(callout: re.Match[str]) -> str:
        title = callout["title"].strip() or callout["type"].strip().capitalize()
        return f"{callout['before']} {title if '*' in title else f'**{title}**'}"

    def spaced(quote: re.Match[str]) -> str:
        if not _CALLOUT.search(quote[0]):
            return quote[0]
        return re.sub(r"(?m)^[ \t>]+", lambda marks: re.sub(r">(?! )", "> ", marks[0]), quote[0])

    return _CALLOUT.sub(titled, _QUOTED_LINES.sub(spaced, text))


@cache
def _kinds() -> dict[str, Kind]:
    words = {kind: (kind, *in_every_language(label), *_OTHER_WORDS.get(kind, ())) for kind, label in KINDS.items()}
    return {name_key(word) + plural: kind for kind in words for word in words[kind] for plural in ("", "s")}


def _kind(word: str) -> Kind | None:
    """From a field, a tag or a folder, such as `02 - NPCs`."""
    return _kinds().get(name_key(word).lstrip("#0123456789._- "))


def written_document(sheet: PageSheet, picture_file: str = "") -> str:
    """It says that a page is hidden, so that the page stays so wherever it is brought."""
    front = plain(replace(sheet, text="", gm_text="")) | {"hidden": sheet.hidden}
    text, private = with_headings_escaped(_escaped(sheet.text, _MARKS)), _escaped(sheet.gm_text, _GM_MARKS)
    parts = f"---\n{dumped(front)}---", picture_file and f"![[{picture_file}]]", text, private and f"%%\n{private}\n%%"
    return "\n\n".join(filter(None, parts)) + "\n"


def _escaped(text: str, marks: Sequence[tuple[str, str]]) -> str:
    for first, rest in marks:
        text = re.sub(rf"({first}\\*)(?={rest})", r"\1\\", text)
    return text


def unescaped(sheet: PageSheet) -> PageSheet:
    return replace(
        sheet, text=as_typed(with_headings_unescaped(sheet.text)), gm_text=as_typed(sheet.gm_text, _GM_MARKS)
    )


def as_typed(text: str, marks: Sequence[tuple[str, str]] = _MARKS) -> str:
    for first, rest in marks:
        text = re.sub(rf"({first}\\*)\\(?={rest})", r"\1", text)
    return text


def in_parts(sheet: PageSheet) -> list[PageSheet]:
    """Text too long for one page goes on in further ones, each linked from the one before.

    Those that hold only the GM's part are hidden, and linked from that part.
    """
    if max(len(sheet.text), len(sheet.gm_text)) <= PROSE_LIMIT:
        return [sheet]
    texts, private = list(_pieces(sheet.text)), list(_pieces(sheet.gm_text))
    stem = re.sub(r"[\[\]|]", "", sheet.title)[: LINE_LIMIT - 12]
    parts = [replace(sheet, text=texts[0], gm_text=private[0])]
    for number, text in enumerate(texts[1:], 2):
        title = f"{stem} ({number}/{len(texts)})"
        parts[-1] = replace(parts[-1], text=f"{parts[-1].text}\n\n[[{title}]]")
        parts.append(replace(sheet, title=title, text=text, gm_text="", pinned=False))
    before = 0
    for number, gm_text in enumerate(private[1:], len(parts) + 1):
        title = f"{stem} ({number})"
        parts[before] = replace(parts[before], gm_text=f"{parts[before].gm_text}\n\n[[{title}]]")
        before = len(parts)
        parts.append(PageSheet(title, sheet.kind, about=sheet.about, gm_text=gm_text))
    return parts


def _pieces(text: str) -> Iterator[str]:
    room = PROSE_LIMIT - LINE_LIMIT - 10
    while len(text) > room:
        cuts = (text.rfind(mark, room // 2, room) for mark in ("\n#", "\n\n", "\n", " "))
        cut = next((each for each in cuts if each > 0), room)
        # Half a link would show its target's name.
        links = LINK.finditer(text[: 2 * room])
        cut = next((link.start() for link in links if link.start() < cut < link.end()), cut)
        yield text[:cut].strip()
        text = text[cut:].strip()
    yield text
