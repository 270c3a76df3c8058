"""Powers and characters. Each part is its own record, since one part may be secret while the rest is not."""

from dataclasses import dataclass
from enum import StrEnum


class Kind(StrEnum):
    HUMAN = "human"
    AGENT = "agent"


@dataclass(frozen=True, slots=True)
class Power:
    id: str
    name: str
    horizon: str = ""
    #: How whatever succeeds through its Bond comes about.
    manner: str = ""


@dataclass(frozen=True, slots=True)
class Attribute:
    id: str
    power: str
    text: str


@dataclass(frozen=True, slots=True)
class Character:
    id: str
    name: str
    about: str = ""
    playable: bool = False
    kind: Kind = Kind.HUMAN


@dataclass(frozen=True, slots=True)
class Bond:
    id: str
    character: str
    power: str
    nature: str


@dataclass(frozen=True, slots=True)
class Anchor:
    id: str
    character: str
    name: str


@dataclass(frozen=True, slots=True)
class Trait:
    id: str
    character: str
    #: The Bond or Anchor that carries it.
    under: str
    text: str
    #: For a Bond trait, the Attribute that it comes from. With none, it comes from the relationship itself.
    attribute: str | None = None
