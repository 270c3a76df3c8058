"""Work that need not be done again while nothing that it read has changed.

States are immutable and share whatever a move leaves alone, so comparing what was read is far cheaper than redoing it.
"""

from collections.abc import Callable, Collection
from dataclasses import fields, is_dataclass
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any, Generic, TypeVar

T = TypeVar("T")
V = TypeVar("V")


def sharing(kind: type[T]) -> Callable[[T], T]:
    """Swaps a value for an equal one that was seen lately, so that seats keep one copy between them."""
    return lru_cache(maxsize=1024)(lambda value: value)


def traced(value: T, into: Collection[str], reads: list[str], path: str = "") -> T:
    """A stand-in for a dataclass, which lists in `reads` the dotted path of each field that is read from it.

    It follows the paths in `into`, so that what is listed there is their own fields, and not the whole of them.
    """
    stand_in: T = object.__new__(_tracer(type(value)))  # type: ignore[arg-type]
    stand_in.__dict__["__trace__"] = (value, into, reads, path)
    return stand_in


def _read(stand_in: Any, name: str) -> Any:
    real, into, reads, path = stand_in.__trace__
    value, path = getattr(real, name), path + name
    if path in into and hasattr(value, "__dataclass_fields__"):
        value = traced(value, into, reads, path + ".")
    else:
        reads.append(path)
    # From now on the instance's own dictionary answers, at full speed.
    stand_in.__dict__[name] = value
    return value


class _Field:
    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, stand_in: object, kind: type) -> Any:
        return _read(stand_in, self._name)


@cache
def _tracer(kind: type) -> type:
    """A subclass, so that methods and properties read their fields through it too."""
    return type(
        kind.__name__, (kind,), {"__getattr__": _read, **{each.name: _Field(each.name) for each in fields(kind)}}
    )


@cache
def _reader(paths: tuple[str, ...]) -> Callable[[Any], tuple[Any, ...]]:
    # With fewer than two names, attrgetter would not give a tuple.
    return attrgetter("__class__", "__class__", *paths)


class Basis:
    """What a piece of work read, as it was then."""

    __slots__ = ("_mappings", "_read", "_values")

    def __init__(self, source: object, reads: Collection[str]) -> None:
        self._read = _reader(tuple(sorted(reads)))
        self._values = self._read(source)
        self._mappings = tuple(place for place, value in enumerate(self._values) if isinstance(value, dict))

    def copy(self) -> "Basis":
        twin = object.__new__(Basis)
        twin._read, twin._values, twin._mappings = self._read, self._values, self._mappings
        return twin

    def holds(self, source: object) -> bool:
        now, then = self._read(source), self._values
        if now != then:
            return False
        # Mappings are equal in any order, but are shown in theirs.
        for place in self._mappings:
            if now[place] is not then[place] and list(now[place]) != list(then[place]):
                return False
        # Equal is not always identical, and identical is quicker to tell next time.
        self._values = now
        return True


class Recalled(Generic[V, T]):
    def __init__(self, work: Callable[[V], T], into: Collection[str]) -> None:
        self._work, self._into = work, into
        self._last: tuple[Basis, T] | None = None

    def __call__(self, source: V) -> T:
        if not (self._last and self._last[0].holds(source)):
            reads: list[str] = []
            result = self._work(traced(source, self._into, reads))
            self._last = Basis(source, reads), result
        return self._last[1]


def changes(before: object, after: object, into: Collection[str], path: str = "") -> set[str]:
    """The paths, as `traced` lists them, at which two values may differ."""
    found: set[str] = set()
    for name in _field_names(type(before)):  # type: ignore[arg-type]
        was, now = getattr(before, name), getattr(after, name)
        if was is now:
            continue
        if path + name in into and is_dataclass(was) and type(was) is type(now):
            found |= changes(was, now, into, f"{path}{name}.")
        elif not (isinstance(was, tuple) and was == now):
            found.add(path + name)
    return found


@cache
def _field_names(kind: type) -> list[str]:
    return [each.name for each in fields(kind)]
