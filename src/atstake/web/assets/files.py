"""Each file, and an address that changes whenever its text does."""

from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from importlib.resources import files
from pathlib import PurePath

from fastapi import HTTPException

from atstake.host.games import installed_games
from atstake.web.assets.joining import joined_script, joined_style

_STATIC = files("atstake.web") / "static"
# Not the system's own: Windows' registry may call `.js` plain text.
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


@dataclass(frozen=True)
class Asset:
    path: str
    text: str

    @cached_property
    def digest(self) -> str:
        return sha256(self.text.encode()).hexdigest()[:16]

    @property
    def address(self) -> str:
        return f"{self.path}?v={self.digest}"

    @property
    def media_type(self) -> str:
        return _MEDIA_TYPES[PurePath(self.path).suffix]


@cache
def static(name: str) -> Asset:
    suffix = PurePath(name).suffix
    if suffix not in _MEDIA_TYPES or name not in (file.name for file in _STATIC.iterdir()):
        raise HTTPException(404)
    join = {".css": joined_style, ".js": joined_script}.get(suffix)
    return Asset(f"/static/{name}", join(name, _read) if join else _read(name))


@cache
def game_style(name: str) -> Asset:
    """The styles of every page, then the game's own: one request, which needs no second connection."""
    if name not in installed_games():
        raise HTTPException(404)
    style = files(installed_games()[name].package) / "style.css"
    own = style.read_text(encoding="utf-8") if style.is_file() else ""
    return Asset(f"/games/{name}.css", static("every_page.css").text + own)


def _read(name: str) -> str:
    return (_STATIC / name).read_text(encoding="utf-8")
