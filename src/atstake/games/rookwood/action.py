"""A declared action, from its stakes to its placed hits."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from atstake.games.rookwood.scoring import Score
from atstake.games.rookwood.traits import Trait

StakeKind: TypeAlias = Literal["risk", "reward"]


@dataclass(frozen=True, slots=True)
class Stake:
    id: str
    kind: StakeKind
    text: str = ""
    #: Names a stake that the rules supply, which is worded in each reader's language.
    stock: Literal["", "fail"] = ""
    requires: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Die:
    trait: Trait
    face: int | None = None


@dataclass(frozen=True, slots=True)
class Action:
    id: str
    member: str
    text: str
    trait: Trait
    gift: bool
    #: The type that the action had without the Gift.
    plain_trait: Trait = Trait.BRAWN
    hope: str = ""
    fear: str = ""
    stakes: Mapping[str, Stake] = field(default_factory=dict)
    called: bool = False
    dice: tuple[Die, ...] = ()
    typed: bool = False
    score: Score | None = None
    #: A stake's id for each hit placed.
    placed: tuple[str, ...] = ()

    @property
    def stage(self) -> Literal["stakes", "dice", "faces", "hits"]:
        if self.score:
            return "hits"
        if self.dice:
            return "faces"
        return "dice" if self.called else "stakes"

    @property
    def next_die(self) -> Die | None:
        return next((die for die in self.dice if die.face is None), None)

    @property
    def hits_left(self) -> int:
        return self.score.hits - len(self.placed) if self.score else 0

    def comes_true(self, stake: Stake) -> bool:
        """A Risk happens unless a hit removes it. A Reward happens only if a hit buys it."""
        return (stake.id in self.placed) == (stake.kind == "reward")

    def required_by(self, stake: Stake) -> list[Stake]:
        return [self.stakes[required] for required in stake.requires if required in self.stakes]

    def waits_on(self, stake: Stake, other: Stake) -> bool:
        """Whether `other` must come first, directly or through other stakes."""
        earlier = self.required_by(stake)
        for first in earlier:
            earlier += [before for before in self.required_by(first) if before not in earlier]
        return other in earlier
