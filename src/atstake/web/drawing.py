"""A seat's page, as a tree of parts. A part is drawn again only when something that it read has changed.

A template calls `part(name, key, **values)` to leave a marker where another stands. The page's script joins them.
"""

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial, reduce
from itertools import count
from operator import lshift, or_
from sys import intern
from typing import NamedTuple

from markupsafe import Markup

from atstake.host.recall import Basis, changes, traced
from atstake.host.voice import Voice
from atstake.web.rendering import draw
from atstake.web.sight import Sight

REGIONS = ("masthead", "stage", "sheet", "company", "log", "status", "tabs")
_SHARED_REGIONS = ("masthead", "stage", "company", "status")

_INTO = frozenset({"screen", "screen.seat", "screen.offers", "screen.room", "screen.room.story"})
# People's text cannot pass for a marker, since it never reaches a page with its "<".
_MARKER = re.compile("<!--(.*?)-->")
_NOT_IN_A_KEY = re.compile(r"[^\w/:. ]")
# A bit for each path that can be read, so that most of a page is passed over with one comparison.
_BITS = defaultdict[str, int](map(partial(lshift, 1), count()).__next__)


class _Part(NamedTuple):
    template: str
    values: Mapping[str, object]


class _Drawing(NamedTuple):
    part: _Part
    reads: int
    basis: Basis
    html: str
    inner: dict[str, _Part]


@dataclass(slots=True)
class _Shown:
    """What a browser has of one part. The HTML itself is not kept."""

    part: _Part | None = None
    basis: Basis | None = None
    digest: int | None = None
    inner: dict[str, "_Shown"] = field(default_factory=dict)
    #: The bits of what it read itself, and of what it or any part within it read.
    reads: int = 0
    reads_within: int = 0


class Page:
    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._regions = defaultdict[str, _Shown](_Shown)
        self._last: Sight | None = None

    def news(self, seen: Sight) -> dict[str, str]:
        """The parts that differ from when this was last asked. One that has left the page is empty."""
        update = _Update(seen, self._voice, _bits(_changes(self._last, seen)) if self._last else 0)
        self._last = seen
        for key, part in _regions(seen.shared).items():
            update.place(key, self._regions[key], part)
        return update.news


class _Update:
    def __init__(self, seen: Sight, voice: Voice, changed: int) -> None:
        self._seen, self._voice, self._changed = seen, voice, changed
        self.news: dict[str, str] = {}

    def place(self, key: str, shown: _Shown, part: _Part) -> None:
        if shown.part != part:
            self._draw(key, shown, part)
        elif shown.reads_within & self._changed:
            self._check(key, shown)

    def _check(self, key: str, shown: _Shown) -> None:
        assert shown.part
        assert shown.basis
        if shown.reads & self._changed and not shown.basis.holds(self._seen):
            self._draw(key, shown, shown.part)
            return
        for name, inner in shown.inner.items():
            if inner.reads_within & self._changed:
                self._check(name, inner)
                shown.reads_within |= inner.reads_within

    def _draw(self, key: str, shown: _Shown, part: _Part) -> None:
        drawing = _drawing(part, self._seen, self._voice)
        if hash(drawing.html) != shown.digest:
            self.news[key] = drawing.html
        before, shown.inner = shown.inner, {}
        shown.part, shown.basis, shown.digest = part, drawing.basis.copy(), hash(drawing.html)
        shown.reads = shown.reads_within = drawing.reads
        for name, inner_part in drawing.inner.items():
            inner = shown.inner[name] = before.pop(name) if name in before else _Shown()
            self.place(name, inner, inner_part)
            shown.reads_within |= inner.reads_within
        self._take_away(before)

    def _take_away(self, parts: dict[str, _Shown]) -> None:
        for key, shown in parts.items():
            self.news.setdefault(key, "")
            self._take_away(shown.inner)


def regions(seen: Sight, voice: Voice) -> dict[str, Markup]:
    parts = Page(voice).news(seen)

    def whole(key: str) -> str:
        return _MARKER.sub(lambda marker: whole(marker[1]), parts[key])

    return {name: Markup(whole(name)) for name in _regions(seen.shared)}


@cache
def _regions(shared: bool) -> dict[str, _Part]:
    folder, names = ("shared", _SHARED_REGIONS) if shared else ("regions", REGIONS)
    return {name: _Part(f"{folder}/{name}.html", {}) for name in names}


def _changes(before: Sight, now: Sight) -> set[str]:
    offers = {f"screen.offers.{name}" for name in now.screen.offers.not_kept_from(before.screen.offers)}
    return offers | changes(before, now, _INTO - {"screen.offers"})


def _bits(paths: Iterable[str]) -> int:
    return reduce(or_, map(_BITS.__getitem__, paths), 0)


@lru_cache(maxsize=128)
def _drawn_lately(table_id: str, template: str, voice: Voice) -> deque[_Drawing]:
    return deque(maxlen=6)


def _drawing(part: _Part, seen: Sight, voice: Voice) -> _Drawing:
    # Another seat's drawing serves only if all that it read is equal on this seat's own screen.
    lately = _drawn_lately(seen.screen.table_id, part.template, voice)
    for drawing in tuple(lately):
        if drawing.part == part and drawing.basis.holds(seen):
            return drawing

    reads: list[str] = []
    inner: dict[str, _Part] = {}

    def mark(name: str, key: str = "", /, **values: object) -> Markup:
        key = intern(f"{name} {_NOT_IN_A_KEY.sub(_coded, key)}")
        inner[key] = _Part(intern(f"{name}.html"), values)
        return Markup(f"<!--{key}-->")

    watched = traced(seen, _INTO, reads)
    screen = watched.screen
    context = {"seen": watched, "screen": screen, "seat": screen.seat, "offers": screen.offers, "part": mark}
    context.update(part.values, room=screen.room, state=screen.room.story)
    html = draw(seen.screen.room.game.name, voice, part.template, context)
    lately.appendleft(drawing := _Drawing(part, _bits(reads), Basis(seen, reads), html, inner))
    return drawing


def _coded(found: re.Match[str]) -> str:
    return f"%{ord(found[0])}"
