"""YAML, to and from a game's dataclasses. The dataclass says what each value is, so "No" stays a name."""

import io
import re
from dataclasses import MISSING, Field, fields, is_dataclass
from enum import Enum
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import LiteralScalarString

from atstake.host.files.composing import (
    Entries,
    MappingNode,
    Node,
    ScalarNode,
    SequenceNode,
    at_line,
    entries_of,
    fault,
)
from atstake.kit import Malformed, Text, Words, _, listed, nearest, series

MOST_OF_ANYTHING = 999
#: A YAML comment that may have been meant as text. One that begins with a digit, as in “Clue #1”, is kept as text.
_DOUBTFUL_COMMENT = re.compile(r":?[ \t]+(?P<text>#(?:(?P<number>\d)| \d|[^\s#]).*)")
_NOTHING = ("~", "null")
_FLAGS = {
    **dict.fromkeys(("true", "yes", "y", "x", "1", "vrai", "oui"), True),
    **dict.fromkeys(("false", "no", "n", "0", "faux", "non"), False),
}


class Located(str):
    """Text that remembers its line, so that a fault found later can name it."""

    line: int


def read_flag(text: str, name: Words) -> bool:
    if text.casefold() not in _FLAGS:
        raise Malformed(_("“{field}” takes yes or no, not “{text}”.", field=name, text=text[:40]))
    return _FLAGS[text.casefold()]


class Reader:
    def __init__(self) -> None:
        self.notices: list[Words] = []

    def record(self, kind: Any, entries: Entries, line: int, also: tuple[str, ...] = ()) -> Any:
        hints, values = _hints(kind), {}
        for name, (key, node) in entries.items():
            if name not in hints and _is_template(node):
                self._notice(key, _("“{field}” is not a field, and is read only through its aliases.", field=name[:40]))
                continue
            if name not in hints:
                known = [*hints, *also]
                choices = _("The fields here are {fields}. Text with a colon needs quotes.", fields=listed(known))
                raise fault(key, _("“{field}” is not a field.", field=name[:40]), nearest(name, known) or choices)
            if _is_blank(node, () if name == "name" else _NOTHING):
                self._notice_comment(key)
            else:
                values[name] = self.value(hints[name], node, name)
        for field in fields(kind):
            if _default(field) is MISSING and not values.get(field.name):
                raise at_line(line, _("“{field}” is missing.", field=field.name))
        return kind(**values)

    def value(self, kind: Any, node: Node, name: str) -> Any:
        if get_origin(kind) is tuple:
            items = node.value if isinstance(node, SequenceNode) else [node]
            for item in filter(_is_blank, items):
                self._notice_comment(item)
            return tuple(self.value(get_args(kind)[0], item, name) for item in items if not _is_blank(item))
        if get_origin(kind) is UnionType:
            # Either a record with fields, or just its name.
            kind = get_args(kind)[0] if isinstance(node, MappingNode) else str
        if is_dataclass(kind):
            if not isinstance(node, MappingNode):
                raise fault(
                    node, _("“{field}” takes fields, such as “{first}: …”.", field=name, first=fields(kind)[0].name)
                )
            return self.record(kind, entries_of(node), node.line)
        if not isinstance(node, ScalarNode):
            raise fault(
                node, _("“{field}” takes one value. Text that holds a colon needs quotation marks.", field=name)
            )
        text = node.value
        if (kind is str or get_origin(kind) is Annotated) and (comment := _comment_after(node)):
            if comment["number"]:
                text += comment[0]
            else:
                self._notice_comment(node)
        try:
            return _scalar(kind, text, node.line, name)
        except Malformed as error:
            raise fault(node, error.reason) from None

    def _notice_comment(self, node: Node) -> None:
        if comment := _comment_after(node):
            reason = _(
                "“{text}” was taken for a comment. To keep it, put the whole text in quotation marks.",
                text=comment["text"][:40].strip(),
            )
            self._notice(node, reason)

    def _notice(self, node: Node, reason: Words) -> None:
        self.notices.append(at_line(node.line, reason).reason)


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind, include_extras=True)


def _is_blank(node: Node, nothing: tuple[str, ...] = _NOTHING) -> bool:
    return isinstance(node, ScalarNode) and (not node.value.strip() or (node.is_plain and node.value in nothing))


def _comment_after(node: Node) -> re.Match[str] | None:
    return _DOUBTFUL_COMMENT.match(node.source, node.end) if node.is_plain else None


def _is_template(node: Node) -> bool:
    """Whether it is there for aliases to stand for: it has an anchor, or each thing in it has."""
    if node.anchor or isinstance(node, ScalarNode):
        return bool(node.anchor)
    inner = [value for _key, value in node.value] if isinstance(node, MappingNode) else node.value
    return bool(inner) and all(each.anchor for each in inner)


def _scalar(kind: Any, typed: str, line: int, name: str) -> Any:
    text = Text(name, name, long=True).read(typed)
    if kind is bool:
        return read_flag(text, name)
    if kind is int:
        if not (text.isdecimal() and len(text) < 9 and int(text) <= MOST_OF_ANYTHING):
            raise Malformed(
                _("“{field}” takes a whole number from {min} to {max}.", field=name, min=0, max=MOST_OF_ANYTHING)
            )
        return int(text)
    if kind is str or get_origin(kind) is Annotated:
        located = Located(" ".join(text.split()) if kind is str else text)
        located.line = line
        return located
    choices = {str(each): each for each in (get_args(kind) if get_origin(kind) is Literal else kind) if each}
    if (word := "_".join(text.casefold().split())) not in choices:
        takes = _("“{field}” takes one of {choices}.", field=name, choices=series(choices))
        raise Malformed(series([takes, nearest(word, choices)], " "))
    return choices[word]


def _default(field: Field[Any]) -> object:
    return field.default if field.default_factory is MISSING else field.default_factory()


def plain(value: Any) -> Any:
    """As dicts and lists, leaving out whatever is at its default."""
    if is_dataclass(value):
        given = ((field.name, getattr(value, field.name), _default(field)) for field in fields(value))
        return {name: plain(each) for name, each, default in given if each != default}
    if isinstance(value, tuple):
        return list(map(plain, value))
    if isinstance(value, str) and "\n" in value and re.sub("[\n\xa0\u202f]", "", value).isprintable():
        return LiteralScalarString(value)
    return value.value if isinstance(value, Enum) else str(value) if isinstance(value, str) else value


def dumped(data: object) -> str:
    yaml, text = YAML(), io.StringIO()
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width = 4096
    yaml.dump(data, text)
    return text.getvalue()
