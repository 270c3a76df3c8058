"""Changes to the mappings that states are made of. A state is never changed in place."""

from collections.abc import Callable, Mapping
from typing import Protocol, TypeVar


class Identified(Protocol):
    @property
    def id(self) -> str: ...


R = TypeVar("R", bound=Identified)


def put(records: Mapping[str, R], record: R) -> Mapping[str, R]:
    return {**records, record.id: record}


def change(records: Mapping[str, R], key: str, how: Callable[[R], R]) -> Mapping[str, R]:
    """A record that an undo has taken away stays gone."""
    return {**records, key: how(records[key])} if key in records else records


def drop(records: Mapping[str, R], *keys: str) -> Mapping[str, R]:
    return {key: record for key, record in records.items() if key not in keys}
