"""A family as a campaign file describes it. Things refer to each other by name."""

import re
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from atstake.games.rookwood.model.assets import Condition
from atstake.games.rookwood.model.house_rules import HouseRules
from atstake.games.rookwood.model.member import KnownTo, Status
from atstake.games.rookwood.model.state import FIRST_LEGACY
from atstake.games.rookwood.model.traits import Trait

#: A Mark that nobody has described yet.
UNDESCRIBED = "?"


@dataclass(frozen=True, slots=True)
class AssetSheet:
    name: str
    condition: Condition = Condition.READY


@dataclass(frozen=True, slots=True)
class SkeletonSheet:
    text: str
    relative: str = ""
    bones: tuple[str, ...] = ()
    hidden: bool = True
    buried: Literal["", "rest", "shallow"] = ""
    ending: str = ""


@dataclass(frozen=True, slots=True)
class KinSheet:
    name: str
    known_to: KnownTo = KnownTo.EVERYONE


Relatives: TypeAlias = tuple[KinSheet | str, ...]


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    adjective: str = ""
    role: str = ""
    age: str = ""
    playable: bool = True
    cursed: bool = True
    brawn: int = 0
    guile: int = 0
    weird: int = 0
    spent: tuple[Trait, ...] = ()
    curse: str = ""
    gift: str = ""
    curse_known_to: KnownTo = KnownTo.EVERYONE
    undiscovered_curse: str = ""
    undiscovered_gift: str = ""
    desire: str = ""
    marks: tuple[str, ...] = ()
    status: Status = Status.ACTIVE
    manner: str = ""
    assets: tuple[AssetSheet | str, ...] = ()
    skeletons: tuple[SkeletonSheet | str, ...] = ()
    parents: Relatives = ()
    partners: Relatives = ()
    children: Relatives = ()
    hidden_desire: str = ""
    public_desire: str = ""


@dataclass(frozen=True, slots=True)
class RelativeSheet:
    name: str
    adjective: str = ""
    role: str = ""
    age: str = ""
    cursed: bool = True
    desire: str = ""
    hidden_desire: str = ""
    public_desire: str = ""


@dataclass(frozen=True, slots=True)
class OpponentSheet:
    name: str
    pool: int = 3
    hidden: bool = True


@dataclass(frozen=True, slots=True)
class Campaign:
    #: With 0, the table's clock is left alone.
    session: int = 1
    scene: str = ""
    night: bool = False
    generation: int = 1
    legacy: int = FIRST_LEGACY
    options: HouseRules = field(default_factory=HouseRules)
    members: tuple[Sheet, ...] = ()
    resources: tuple[AssetSheet | str, ...] = ()
    hidden_resources: tuple[str, ...] = ()
    hidden_relatives: tuple[RelativeSheet, ...] = ()
    opponents: tuple[OpponentSheet, ...] = ()


def marks_in(marks: tuple[str, ...]) -> tuple[str, ...]:
    """Marks may be given by their number."""
    count = re.fullmatch(r"(\d{1,2})([.,]0+)?|no", marks[0], re.IGNORECASE) if len(marks) == 1 else None
    return (UNDESCRIBED,) * int(count[1] or 0) if count else marks
