"""Splits Markdown into what its readers get and what it marks as the GM's. Where marks disagree, the GM gets it."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

from markdown_it import MarkdownIt
from markdown_it.token import Token

from atstake.host.games import installed_games
from atstake.host.translator import in_every_language
from atstake.kit import name_key

_Mark: TypeAlias = re.Match[str]

_PRIVATE_WORDS = frozenset(
    {"secret", "secrets", "spoiler", "spoilers", "hidden", "private", "gm", "dm"}
    | {"gmonly", "dmonly", "gmnote", "dmnote", "gmnotes", "dmnotes"}
    | {"secrète", "secrètes", "caché", "cachés", "cachée", "cachées", "privé", "privés", "privée", "privées", "mj"}
)
_GM_IN_FULL = r"(?:game|dungeon)[ -]?masters?|ma[iî]tre d[ue] jeu"
_OPENING_WORDS = frozenset({"only", "note", "notes", "info", "for", "the", "s", "start", "begin", "du", "début"})
_CLOSING_WORDS = frozenset({"/", "end", "stop", "fin"})
_MARK = re.compile(
    r"%%|<!--(?:(?P<label>[^<>\n%]{1,40})-->)?|-->"
    r"|<(?P<closes>/?)(?P<tag>[a-z]\w*+)(?P<attributes>[^<>]*+)>"
    r"|\[!(?P<callout>[^\[\]\n%<]{1,100})\](?=(?P<title>.{0,100}))"
    r"|^(?P<margin>[ \t>]*+)(?P<rank>#{1,6})[ \t](?=(?P<heading>.{0,100}))",
    re.IGNORECASE | re.MULTILINE,
)
#: Its `rank` is as long as that of the same heading with a `#`.
_UNDERLINED = re.compile(r"^(?P<margin>)(?P<heading>[\w*].{0,99})\n(?P<rank>=|--?)[=-]*[ \t]*$", re.MULTILINE)
_BOLD = r"\*\*[^*\n]{1,40}\*\*(?:(?<=:\*\*)|\s?:| *+$)"
_LEAD = rf"(?:[-*+] )?(?P<lead>{_BOLD}|\*?\w[^*:\n]{{0,39}}(?:\*\s?)?:|\|[^|\n]{{1,40}}\|)"
#: A line that begins with a label, such as `Secret:` or `| Secret |`, counts as a heading of the lowest rank.
_LABELLED = re.compile(rf"^(?P<margin>[ \t>]*+)(?P<rank>){_LEAD}", re.MULTILINE)
#: What names a block: the fence of an Obsidian admonition with its options, or a table's row of headings.
_BLOCK = (
    r"(?P<block>(?P<fence>`{3,}+|~{3,}+) *+(?i:ad)-.*(?:\n[ \t>\\]*+(?:title|collapse|icon|color):.*){0,4}"
    r"|.*+(?=\n[ \t>]*+(?=.*\|)[|: \t]*+-[-|: \t]*+$))"
)
_HEADING = re.compile(
    rf"^(?P<margin>[ \t>]*+)(?P<mark>\\*+(?>(?={_BLOCK})"
    r"|#{1,6}[ \t]|(?=[\w*].{0,99}\n[=-]+[ \t]*$)"
    rf"|(?={_LEAD})))(?=(?P<heading>.{{0,100}}))",
    re.MULTILINE,
)
_CLASSES = re.compile(r"""\bclass\s*=\s*("[^"]*|'[^']*|\S*)""", re.IGNORECASE)
_SUMMARY = re.compile(r"(?:\s{0,20}<summary[^<>]{0,100}>(.{0,100}?)</summary)?", re.IGNORECASE)
_NUMBERED = re.compile("\x01([0-9]+)\x02")
_MARKDOWN = MarkdownIt("zero").enable(
    ["backticks", "blockquote", "code", "escape", "fence", "heading", "hr", "list", "table"]
)


class Parts(NamedTuple):
    public: str
    private: str
    #: Whether a mark was left open, so that all after it is private.
    left_open: bool


class _Span(NamedTuple):
    start: int
    end: int
    #: The marks that open and close it, which are not text.
    marks: tuple[_Mark, ...] = ()
    left_open: bool = False


def names_a_secret(label: str) -> bool:
    """Whether it is `secret`, `GM only`, `gm-notes` or the like, and says nothing else."""
    words = _words(label)
    return bool(words & _PRIVATE_WORDS) and words <= _PRIVATE_WORDS | _OPENING_WORDS | _CLOSING_WORDS


def mentions_a_secret(label: str, title: str = "") -> bool:
    """Whether it has a word such as `secret`. A label that repeats the page's title must pass `names_a_secret`."""
    words = _words(label)
    return names_a_secret(label) if words <= _words(title) else bool(words & _PRIVATE_WORDS)


def _words(label: str) -> set[str]:
    return set(re.findall(r"[^\W_]+|/", _gm_titles().sub("gm", name_key(label))))


@cache
def _gm_titles() -> re.Pattern[str]:
    """The usual titles, and each game's own in every language."""
    own = (name_key(title) for game in installed_games().values() for title in in_every_language(game.gm_title))
    return re.compile("|".join([_GM_IN_FULL, *map(re.escape, own)]))


def split(text: str, heads_a_secret: Callable[[str], bool]) -> Parts:
    """Each kind of mark is paired on its own, and whatever lies within any pair is private."""
    every = list(_MARK.finditer(text))
    tokens = _parsed(text, every) if every else []
    in_code = set(_in_code(tokens, every))
    marks = [mark for number, mark in enumerate(every) if number not in in_code]
    spans = [*_percent_comments(text, marks), *_html_comments(text, marks), *_blocks(text, marks)]
    spans += [*_callouts(text, marks, tokens), *_admonitions_and_tables(text)]
    spans += _sections(text, marks, _merged(spans), heads_a_secret)
    dropped = {mark.start() for span in spans for mark in span.marks}
    public, private, place = list[str](), list[str](), 0
    for start, end in _merged(spans):
        public.append(text[place:start])
        private.append(_without(dropped, text, start, end).strip())
        place = end
    left_open = any(span.left_open for span in spans)
    return Parts("".join(public) + text[place:], "\n\n".join(filter(None, private)), left_open)


def _parsed(text: str, marks: Sequence[_Mark]) -> list[Token]:
    """Tokens have no offsets, so each mark is followed by its number, in control characters that no file may hold."""
    numbers = iter(range(len(marks)))
    return _MARKDOWN.parse(_MARK.sub(lambda mark: f"{mark[0]}\x01{next(numbers)}\x02", text) + "\n")


def _in_code(tokens: Sequence[Token], marks: Sequence[_Mark]) -> Iterator[int]:
    for token in (each for block in tokens for each in block.children or [block]):
        numbers = list(map(int, _NUMBERED.findall(token.content)))
        is_admonition = token.info.lstrip().lower().startswith("ad-")
        if token.type == "code_inline" or (_is_closed_fence(token) and not is_admonition):
            yield from numbers
        elif token.type == "code_block" or is_admonition:
            # People indent prose too, and an admonition holds prose, so here only a `%%` with no partner is code.
            percents = [number for number in numbers if marks[number][0] == "%%"]
            yield from percents if len(percents) % 2 else ()
        if is_admonition:
            # Its headings are its own, and so close no secret around it.
            yield from (each for each in numbers if marks[each]["rank"] and not names_a_secret(marks[each]["heading"]))


def _is_closed_fence(token: Token) -> bool:
    first, end = token.map or (0, 0)
    return token.type == "fence" and end - first == token.content.count("\n") + 2


def _percent_comments(text: str, marks: Sequence[_Mark]) -> list[_Span]:
    percents = [mark for mark in marks if mark[0] == "%%"]
    if len(percents) % 2:
        # Any of them may be the stray one, and its partner may have been taken for code.
        return [_Span(text.index("%%"), len(text), tuple(percents), left_open=True)]
    pairs = zip(percents[::2], percents[1::2], strict=True)
    return [_Span(opener.start(), closer.end(), (opener, closer)) for opener, closer in pairs]


def _html_comments(text: str, marks: Sequence[_Mark]) -> Iterator[_Span]:
    opener = None
    for mark in marks:
        if opener is None and mark[0].startswith("<!--"):
            opener = mark
        if opener and mark[0].endswith("-->") and not mark["tag"]:
            yield _Span(opener.start(), mark.end(), (opener, mark))
            opener = None
    if opener:
        yield _Span(opener.start(), len(text), (opener,), left_open=True)


def _blocks(text: str, marks: Sequence[_Mark]) -> Iterator[_Span]:
    """From `<section class="secret">` to its closing tag, and from `<!-- gm-only -->` to `<!-- /gm-only -->`."""
    opened = defaultdict[str, list[_Mark]](list)
    for mark in marks:
        if mark["tag"]:
            stack, closes = opened[mark["tag"].lower()], bool(mark["closes"])
        elif names_a_secret(mark["label"] or ""):
            stack, closes = opened["<!--"], bool(_words(mark["label"]) & _CLOSING_WORDS)
        else:
            continue
        if not closes:
            stack.append(mark)
        elif stack and _opens_a_secret(opener := stack.pop()):
            yield _Span(opener.start(), mark.end(), (opener, mark))
    for opener in filter(_opens_a_secret, (mark for stack in opened.values() for mark in stack)):
        yield _Span(opener.start(), len(text), (opener,), left_open=True)


def _opens_a_secret(mark: _Mark) -> bool:
    """An element is named by its classes and, if it folds, by its summary."""
    summary = (found := _SUMMARY.match(mark.string, mark.end())) and found[1]
    return not mark["tag"] or mentions_a_secret(" ".join([*_CLASSES.findall(mark["attributes"]), summary or ""]))


def _callouts(text: str, marks: Sequence[_Mark], tokens: Sequence[Token]) -> Iterator[_Span]:
    """From `[!secret]` to the end of the innermost quote that holds it, or else to the next blank line."""
    starts = [0, *(found.end() for found in re.finditer("\n", text)), len(text)]
    blank = [number for number, line in enumerate(text.split("\n")) if not line.strip()] + [len(starts) - 1]
    quotes = (token.map for token in tokens if token.type == "blockquote_open" and token.map)
    ends = {line: end for first, end in quotes for line in range(first, end)}
    for mark in marks:
        if mark["callout"] and (mentions_a_secret(mark["callout"]) or mentions_a_secret(mark["title"])):
            line = bisect(starts, mark.start()) - 1
            yield _Span(starts[line], starts[ends.get(line) or blank[bisect(blank, line)]])


def _admonitions_and_tables(text: str) -> Iterator[_Span]:
    """From the fence `ad-secret` to the one that closes it, and the whole of a table with a column `Secret`."""
    end = 0
    for head in _HEADING.finditer(text):
        if head.start() >= end and not head["mark"] and mentions_a_secret(head["block"] or ""):
            last = rf"\n[ \t>]*+{head['fence']}+[ \t]*$" if head["fence"] else r"$(?!\n.*\|)"
            closer = re.compile(last, re.MULTILINE).search(text, head.end("block"))
            end = closer.end() if closer else len(text)
            yield _Span(head.start(), end, left_open=not closer)


def _sections(
    text: str, marks: Sequence[_Mark], hidden: Sequence[tuple[int, int]], heads_a_secret: Callable[[str], bool]
) -> Iterator[_Span]:
    """From `## GM notes` to the next heading of its rank or above that is not indented or quoted further.

    A heading in a `hidden` range counts for nothing.
    """
    edges, opener = [edge for pair in hidden for edge in pair], None
    # An underline may be meant as a rule across the page, so such a heading opens a secret and never closes one.
    underlined = (each for each in _UNDERLINED.finditer(text) if heads_a_secret(each["heading"]))
    labelled = (each for each in _LABELLED.finditer(text) if names_a_secret(each["lead"]))
    for mark in sorted([*marks, *underlined, *labelled], key=re.Match.start):
        if mark["rank"] is None or bisect(edges, mark.start()) % 2:
            continue
        if opener and _rank(mark) <= _rank(opener) and len(mark["margin"]) <= len(opener["margin"]):
            yield _Span(opener.start(), mark.start())
            opener = None
        if opener is None and heads_a_secret(mark["heading" if mark["rank"] else "lead"]):
            opener = mark
    if opener:
        yield _Span(opener.start(), len(text))


def _rank(heading: _Mark) -> int:
    return len(heading["rank"]) or 7


def with_headings_escaped(text: str) -> str:
    """A backslash before `## Secrets` keeps its section for the page's readers."""
    return _HEADING.sub(lambda found: found["margin"] + _escape_for(found) + found["mark"], text)


def with_headings_unescaped(text: str) -> str:
    return _HEADING.sub(lambda found: found["margin"] + found["mark"].removeprefix(_escape_for(found)), text)


def _escape_for(heading: _Mark) -> str:
    lead = heading["lead"]
    secret = names_a_secret(lead) if lead else mentions_a_secret(heading["block"] or heading["heading"])
    return "\\" if secret else ""


def _merged(spans: Sequence[_Span]) -> list[tuple[int, int]]:
    merged: list[tuple[int, int]] = []
    for start, end in sorted((span.start, span.end) for span in spans):
        if merged and start < merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return merged


def _without(dropped: set[int], text: str, start: int, end: int) -> str:
    """`text[start:end]` without the marks that begin at `dropped`. A short comment is one mark: its words stay."""

    def kept(mark: _Mark) -> str:
        if start + mark.start() not in dropped:
            return mark[0]
        return "" if names_a_secret(label := mark["label"] or "") else label

    return _MARK.sub(kept, text[start:end])
