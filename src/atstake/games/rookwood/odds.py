"""Exact odds. There are at most 216 rolls, so each goes through the real scoring: hits and doubles are correlated."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from atstake.games.rookwood.action import Die
from atstake.games.rookwood.scoring import Terms, score
from atstake.kit import FACES


@dataclass(frozen=True, slots=True, order=True)
class Outcome:
    hits: int
    lose_die: bool
    mark: bool


@dataclass(frozen=True, slots=True)
class Odds:
    joint: Mapping[Outcome, Fraction]

    @property
    def lose_die(self) -> Fraction:
        return sum((chance for outcome, chance in self.joint.items() if outcome.lose_die), Fraction())


def odds_of(dice: Sequence[Die], terms: Terms) -> Odds:
    """Dice that have a face keep it, and the rest are rolled."""
    traits = [die.trait for die in dice]
    rolls = list(product(*([die.face] if die.face else FACES for die in dice)))
    ways = Counter(
        Outcome(each.hits, each.lose_die, each.mark) for each in (score(traits, faces, terms) for faces in rolls)
    )
    return Odds({outcome: Fraction(count, len(rolls)) for outcome, count in sorted(ways.items())})
