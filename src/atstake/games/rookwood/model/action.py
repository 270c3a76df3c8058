"""A declared action, from its stakes to its placed hits."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Literal, TypeAlias

from atstake.games.rookwood.model.scoring import Score, hits_of
from atstake.games.rookwood.model.traits import Trait

StakeKind: TypeAlias = Literal["risk", "reward"]


class Scale(StrEnum):
    MOMENT = "moment"
    SCENE = "scene"
    DAY = "day"


@dataclass(frozen=True, slots=True)
class Effect:
    """What a stake does when it comes true."""

    kind: Literal["damage", "die", "reserves", "harm"]
    amount: int = 1
    #: The colour of Reserves.
    trait: Trait | None = None
    #: Whom harm is done to.
    opponent: str | None = None


@dataclass(frozen=True, slots=True)
class Stake:
    id: str
    kind: StakeKind
    text: str = ""
    #: Names a stake that the rules supply, which is worded in each reader's language. A Mark's stake has its text too.
    stock: Literal["", "fail", "hurt", "exhaust", "mark", "faster", "reserves"] = ""
    requires: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()
    repeatable: bool = False
    effect: Effect | None = None


EXHAUSTION = Stake("", "risk", stock="exhaust", effect=Effect("die"))


@dataclass(frozen=True, slots=True)
class Die:
    trait: Trait
    face: int | None = None
    #: Whether the face was tapped in from a real die.
    typed: bool = False


@dataclass(frozen=True)
class Action:
    id: str
    member: str
    text: str
    trait: Trait
    gift: bool = False
    #: The type that the action had without the Gift.
    plain_trait: Trait = Trait.BRAWN
    hope: str = ""
    fear: str = ""
    scale: Scale = Scale.MOMENT
    #: Whether the aim itself is sure to be reached, leaving only side stakes.
    certain: bool = False
    stakes: Mapping[str, Stake] = field(default_factory=dict)
    called: bool = False
    #: It stays true when the stakes are reopened.
    was_called: bool = False
    dice: tuple[Die, ...] = ()
    #: The places of the dice thrown since the roll was last scored.
    in_the_air: tuple[int, ...] = ()
    #: The places of those that were in the air before that.
    landed: tuple[int, ...] = ()
    bonus: bool = False
    spends: int = 0
    #: Whether any of the faces was tapped in.
    typed: bool = False
    score: Score | None = None
    #: A push or a reroll scores the roll again.
    times_scored: int = 0
    had_doubles: bool = False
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
    def all_typed(self) -> bool:
        return all(die.typed for die in self.dice)

    @property
    def mark_risks(self) -> list[Stake]:
        return [stake for stake in self.stakes.values() if stake.stock == "mark"]

    @property
    def hits_left(self) -> int:
        return self.score.hits - len(self.placed) if self.score else 0

    @property
    def hits_so_far(self) -> int:
        """The running total, while real dice are being tapped in."""
        return sum(map(self.hits_of, self.dice)) + self.bonus

    def hits_of(self, die: Die) -> int:
        if self.score:
            return self.score.by_die[self.dice.index(die)]
        return hits_of(die.trait, die.face, self.trait) if die.face else 0

    def picked_up(self, places: tuple[int, ...]) -> tuple[Die, ...]:
        return tuple(Die(die.trait) if place in places else die for place, die in enumerate(self.dice))

    def times_true(self, stake: Stake) -> int:
        """A Risk happens unless a hit removes it. A Reward happens once for each hit that buys it."""
        hits = self.placed.count(stake.id)
        return hits if stake.kind == "reward" else int(not hits)

    def effects(self) -> list[Effect]:
        """One for each time that it comes true."""
        return [
            stake.effect for stake in self.stakes.values() if stake.effect for _time in range(self.times_true(stake))
        ]

    @property
    def dice_lost_to_risks(self) -> int:
        return sum(effect.amount for effect in self.effects() if effect.kind == "die")

    def stock(self, name: str) -> Stake | None:
        return next((stake for stake in self.stakes.values() if stake.stock == name), None)

    def required_by(self, stake: Stake) -> list[Stake]:
        return [self.stakes[required] for required in stake.requires if required in self.stakes]

    def excluded_by(self, stake: Stake) -> list[Stake]:
        return [other for other in self.stakes.values() if other.id in stake.excludes or stake.id in other.excludes]

    def hits_for(self, wanted: list[Stake]) -> int | None:
        """The hits that these stakes take, with all that they require. None if they cannot be had together."""
        needed = [
            stake
            for stake in self.stakes.values()
            if any(stake == each or self.waits_on(each, stake) for each in wanted)
        ]
        return None if any(rival in needed for stake in needed for rival in self.excluded_by(stake)) else len(needed)

    @property
    def hits_to_keep_dice(self) -> int | None:
        """The hits that remove every Risk of losing a die. None if they cannot all be removed."""
        risks = (stake for stake in self.stakes.values() if stake.kind == "risk")
        return self.hits_for([risk for risk in risks if risk.effect and risk.effect.kind == "die"])

    def with_risks(self, risks: Iterable[Stake]) -> "Action":
        """As it would stand with these added."""
        added = (replace(risk, id=f"added-{place}") for place, risk in enumerate(risks))
        return replace(self, stakes={**self.stakes, **{risk.id: risk for risk in added}})

    def waits_on(self, stake: Stake, other: Stake) -> bool:
        """Whether `other` must come first, directly or through other stakes."""
        earlier = self.required_by(stake)
        for first in earlier:
            earlier += [before for before in self.required_by(first) if before not in earlier]
        return other in earlier
