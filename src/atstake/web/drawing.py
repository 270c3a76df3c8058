"""A seat's page, as a tree of parts. A part is drawn again only when something that it read has changed.

A template calls `part(name, key, **values)` to leave a marker where another stands. The page's script joins them.
"""

import re
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from atstake.host.recall import Basis, traced
from atstake.host.voice import Voice
from atstake.web.rendering import draw
from atstake.web.sight import Sight

REGIONS = ("masthead", "stage", "sheet", "company", "log", "status", "tabs")

_INTO = frozenset({"screen", "screen.seat", "screen.offers", "screen.room", "screen.room.story"})
# People's text cannot pass for a marker, since it never reaches a page with its "<".
_MARKER = re.compile("<!--(.*?)-->")
_NOT_IN_A_KEY = re.compile(r"[^\w/:. ]")


class _Part(NamedTuple):
    template: str
    values: Mapping[str, object]


class _Drawing(NamedTuple):
    part: _Part
    reads: list[str]
    basis: Basis
    html: str
    inner: dict[str, _Part]


@dataclass(slots=True)
class _Shown:
    """What a browser has of one part. The HTML itself is not kept."""

    part: _Part
    basis: Basis | None
    digest: int
    inner: dict[str, "_Shown"]
    #: Those of `inner` that can change while this one stays the same.
    lively: list[tuple[str, "_Shown"]]


class Page:
    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._regions = {name: _blank(_Part(f"regions/{name}.html", {})) for name in REGIONS}

    def news(self, seen: Sight) -> dict[str, str]:
        """The parts that differ from when this was last asked. One that has left the page is empty."""
        news: dict[str, str] = {}
        for key, shown in self._regions.items():
            self._update(key, shown, shown.part, seen, news)
        return news

    def _update(self, key: str, shown: _Shown, part: _Part, seen: Sight, news: dict[str, str]) -> None:
        if shown.basis and shown.part == part and shown.basis.holds(seen):
            for name, inner in shown.lively:
                self._update(name, inner, inner.part, seen, news)
            return
        drawing = _drawing(part, seen, self._voice)
        if hash(drawing.html) != shown.digest:
            news[key] = drawing.html
        before = shown.inner
        shown.part, shown.basis, shown.digest = part, Basis(seen, drawing.reads), hash(drawing.html)
        shown.inner = {
            name: before.pop(name) if name in before else _blank(inner) for name, inner in drawing.inner.items()
        }
        for name, inner in shown.inner.items():
            self._update(name, inner, drawing.inner[name], seen, news)
        shown.lively = [(name, inner) for name, inner in shown.inner.items() if inner.lively or _reads(inner)]
        _take_away(before, news)


def regions(seen: Sight, voice: Voice) -> dict[str, Markup]:
    parts = Page(voice).news(seen)

    def whole(key: str) -> str:
        return _MARKER.sub(lambda marker: whole(marker[1]), parts[key])

    return {name: Markup(whole(name)) for name in REGIONS}


def _blank(part: _Part) -> _Shown:
    return _Shown(part, None, -1, {}, [])


def _reads(shown: _Shown) -> bool:
    return shown.basis is None or not shown.basis.is_empty


def _take_away(parts: dict[str, _Shown], news: dict[str, str]) -> None:
    for key, shown in parts.items():
        news.setdefault(key, "")
        _take_away(shown.inner, news)


@lru_cache(maxsize=256)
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
        key = f"{name} {_NOT_IN_A_KEY.sub(_coded, key)}"
        inner[key] = _Part(f"{name}.html", values)
        return Markup(f"<!--{key}-->")

    watched = traced(seen, _INTO, reads)
    screen = watched.screen
    context = {"seen": watched, "screen": screen, "seat": screen.seat, "offers": screen.offers, "part": mark}
    context.update(part.values, room=screen.room, state=screen.room.story)
    html = draw(seen.screen.room.game.name, voice, part.template, context)
    lately.appendleft(drawing := _Drawing(part, reads, Basis(seen, reads), html, inner))
    return drawing


def _coded(found: re.Match[str]) -> str:
    return f"%{ord(found[0])}"
