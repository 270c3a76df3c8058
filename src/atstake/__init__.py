"""A shared table for story-first role-playing games. The names here are the public library."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from atstake.host.library import Player, Table
    from atstake.kit import Malformed, NotOffered, Refusal

__all__ = ["Malformed", "NotOffered", "Player", "Refusal", "Table"]


def __getattr__(name: str) -> object:
    # Lazy, so that rolling dice from the command line loads no database library.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("atstake.host.library" if name in ("Player", "Table") else "atstake.kit"), name)
