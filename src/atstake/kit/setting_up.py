"""What a game uses to describe and check its campaign files and rosters."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from typing import Annotated, Any, Generic, Literal, TypeAlias, TypeVar

from atstake.kit.events import Line
from atstake.kit.refusals import Malformed
from atstake.kit.words import Words, _, series

T = TypeVar("T")
#: In a campaign file, text that keeps its line breaks.
Prose: TypeAlias = Annotated[str, "prose"]
#: One character of a roster, by column. A number is an int, a list a tuple of strings, and a flag a bool.
Row: TypeAlias = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Column:
    """A spreadsheet may head it with its name (spaces allowed), its label in any language, or one of `also`."""

    name: str
    label: Words
    kind: Literal["text", "number", "list", "flag", "prose"] = "text"
    also: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Roster:
    #: The first is the name.
    columns: tuple[Column, ...]
    #: From rows to the game's own `campaign` class, and back.
    campaign: Callable[[list[Row]], Any]
    rows: Callable[[Any], list[Row]]


@dataclass(frozen=True, slots=True)
class Setting:
    """What a game makes of a published page that describes a setting."""

    name: str
    #: An instance of the game's own `campaign` class.
    campaign: Any
    #: The whole page as Markdown, for the notebook.
    text: str
    credit: Words
    #: What it adds to a table, under headings.
    preview: tuple[tuple[Words, tuple[Line, ...]], ...]
    #: What `atstake check --json` adds for it.
    data: Mapping[str, object]
    notices: tuple[Words, ...] = ()


@dataclass(frozen=True, slots=True)
class SettingReader:
    #: The heading and the explanation of the form that takes such a page.
    title: Words
    hint: Words
    #: Takes a page, its front matter's title, and whether all of it is to be hidden.
    #: Returns None if it is no setting; raises `Malformed` if ambiguous.
    read: Callable[[str, str, bool], Setting | None]
    #: The `data` of a page that is not one.
    no_data: Mapping[str, object]


class Misfit(Malformed):
    """A bad value in a campaign file. The host adds the value's line number."""

    def __init__(self, value: str, reason: Words) -> None:
        super().__init__(reason)
        self.value = value


def closest(text: str, among: Iterable[str], cutoff: float = 0.5, compared: int = 50) -> str | None:
    """Only the first `compared` characters count, since comparing two texts takes the square of their length."""
    known = {each[:compared].casefold(): each for each in among}
    close = get_close_matches(text[:compared].casefold(), known, n=1, cutoff=cutoff)
    return known[close[0]] if close else None


def nearest(word: str, among: Iterable[str], cutoff: float = 0.5) -> Words | None:
    found = closest(word, among, cutoff)
    return None if found is None else _("Did you mean “{word}”?", word=found)


def name_key(name: str) -> str:
    """The same for two ways of typing one name."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().replace("’", "'").split())


class Names(Generic[T]):
    """Things that a file refers to by name, however it types it."""

    def __init__(self, among: Mapping[str, T]) -> None:
        self._among = among

    @cached_property
    def _by_key(self) -> dict[str, T]:
        return {name_key(name): thing for name, thing in reversed(list(self._among.items()))}

    def find(self, name: str, what: Words) -> T:
        if name in self._among:
            return self._among[name]
        if (key := name_key(name)) in self._by_key:
            return self._by_key[key]
        reason = _("{what}: there is no “{name}”.", what=what, name=name)
        raise Misfit(name, series([reason, nearest(name, self._among)], " "))


def named(name: str, among: Mapping[str, T], what: Words) -> T:
    return Names(among).find(name, what)


def check_unique(names: Iterable[str], taken: Iterable[str] = ()) -> None:
    seen = {name.casefold() for name in taken}
    for name in names:
        if name.casefold() in seen:
            raise Misfit(name, _("There is already a “{name}”. Each needs a name of its own.", name=name))
        seen.add(name.casefold())


def in_full(sheet: Callable[[str], T], given: Iterable[T | str]) -> list[T]:
    """A file may give a bare name in place of a whole sheet."""
    return [sheet(each) if isinstance(each, str) else each for each in given]


def distinct_names(names: Mapping[str, str]) -> dict[str, str]:
    """A file refers to things by name, so those that share one at the table are numbered."""
    distinct: dict[str, str] = {}
    taken: set[str] = set()
    last_number: dict[str, int] = {}
    for key, name in names.items():
        distinct[key], folded = name, name.casefold()
        while distinct[key].casefold() in taken:
            last_number[folded] = last_number.get(folded, 1) + 1
            distinct[key] = f"{name} ({last_number[folded]})"
        taken.add(distinct[key].casefold())
    return distinct
