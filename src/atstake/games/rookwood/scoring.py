"""What faces are worth, and what they cost."""

from collections.abc import Sequence
from dataclasses import dataclass

from atstake.games.rookwood.traits import Trait

MOST_DICE = 3
LOWEST_HIT = 4


@dataclass(frozen=True, slots=True)
class Score:
    #: What each die scored, in the order rolled.
    by_die: tuple[int, ...]
    bonus: bool
    lose_die: bool
    mark: bool

    @property
    def hits(self) -> int:
        return sum(self.by_die) + self.bonus


def hits_of(trait: Trait, face: int, action: Trait) -> int:
    if face == 6 and trait == action:
        return 2
    return int(face >= LOWEST_HIT)


def has_doubles(faces: Sequence[int]) -> bool:
    return len(set(faces)) < len(faces)


def score(dice: Sequence[Trait], faces: Sequence[int], action: Trait, bonus: bool = False) -> Score:
    doubles = has_doubles(faces)
    return Score(
        by_die=tuple(hits_of(trait, face, action) for trait, face in zip(dice, faces, strict=True)),
        bonus=bonus,
        lose_die=doubles,
        mark=doubles and len(dice) == MOST_DICE,
    )
