"""A character's portrait: their picture, or else a monogram in an engraved rosette, both drawn from the name.

Their seal lies over it, in the same 64 units.
"""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256

from markupsafe import Markup

from atstake.kit import Seal

HUES = 8

_CRACK = (
    '<path class="crack" d="M-2.8-30.9-.6-25-3.6-19.5 .2-14.8-1-10 1.8-15-1-19.7 2.4-24.6 2.2-30.9z"/>'
    '<path class="hairline" d="M2-24.5 7-22 8.5-17.5 12-16M-3.5-19.5-8-18-9.5-14"/>'
)
_PETAL = Markup('<path class="petal {}" d="M0-31.5Q9-25 0-16.5-9-25 0-31.5z"/>')
_RING = '<circle class="ring" r="31"/>'
_BAND = '<path class="band" d="M-4 30.7 30.7-4A31 31 0 0 1 29.7 9L9 29.7A31 31 0 0 1-4 30.7z"/>'
_OVER = {"": "", "out": _BAND, "gone": _RING, "golden": _RING}
#: Eighths of a turn, each far from the one before. Changes past the eighth are not drawn.
_PLACES = (0, 3, 6, 1, 4, 7, 2, 5)
_WHOLE = Seal()


@lru_cache(maxsize=1024)
def portrait(name: str, picture: str | None = None, seal: Seal = _WHOLE) -> Markup:
    if seal == _WHOLE:
        return _cameo(name, picture)
    petals = [_PETAL.format(petal) for petal in (*seal.petals, *["kept"] * len(_PLACES))] if seal.petals else []
    changes = _around(name, petals) + _around(name, [_CRACK] * seal.cracks) + _OVER[seal.look]
    return Markup(
        '<span class="seal {}">{}<svg class="changes" viewBox="-32 -32 64 64" aria-hidden="true">{}</svg></span>'
    ).format(seal.look, _cameo(name, picture), Markup(changes))


def _around(name: str, shapes: Sequence[str]) -> str:
    """The name sets where the first falls, so that an earlier change never moves."""
    start = 20 + _digest(name)[4] % 50
    placed = zip(_PLACES, shapes, strict=False)
    return "".join(f'<g transform="rotate({start + 45 * place})">{shape}</g>' for place, shape in placed)


def _digest(name: str) -> bytes:
    return sha256(name.encode(errors="replace")).digest()


def _cameo(name: str, picture: str | None) -> Markup:
    if picture:
        return Markup('<img class="cameo" src="pictures/{}?small=1" alt="">').format(picture)
    hue, petals, depth, width = _digest(name)[:4]
    count, reach, breadth = 5 + petals % 5, 25 + depth % 4, 15 + width % 8
    rosette = "".join(
        f'<ellipse rx="{reach}" ry="{breadth}" transform="rotate({180 * turn // count})"/>' for turn in range(count)
    )
    initials = [word[0].upper() for word in name.split() if word[0].isalnum()] or [name[:1]]
    return Markup(
        '<svg class="cameo hue-{}" viewBox="-32 -32 64 64" aria-hidden="true"><circle r="31"/><g>{}</g>'
        '<circle class="field" r="16"/><text y="7">{}</text></svg>'
    ).format(hue % HUES, Markup(rosette), initials[-1])
