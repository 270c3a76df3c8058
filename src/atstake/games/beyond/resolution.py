"""A question put to the dice, from its Intention to its verdict."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from atstake.games.beyond.scoring import Chain, Origin, Prism, Result, next_to_roll, prism_of


class Side(StrEnum):
    """One of the two outcomes: the one that the Intention hopes for, or the other."""

    FOR = "for"
    AGAINST = "against"

    @property
    def other(self) -> "Side":
        return Side.AGAINST if self == Side.FOR else Side.FOR


class Zoom(StrEnum):
    ACT = "act"
    SEQUENCE = "sequence"
    BROAD = "broad"


@dataclass(frozen=True, slots=True)
class Frame:
    intention: str = ""
    focus: str = ""
    outcome_for: str = ""
    outcome_against: str = ""
    zoom: Zoom = Zoom.ACT


@dataclass(frozen=True, slots=True)
class Bet:
    id: str
    text: str
    origin: Origin
    favours: Side
    #: The seat that added it, and the character that it passes through.
    seat: str
    character: str | None = None
    trait: str | None = None


@dataclass(frozen=True, slots=True)
class Verdict:
    successes: Mapping[str, int]
    total_for: int
    total_against: int
    result: Result

    @property
    def winner(self) -> Side | None:
        if self.result == Result.TIE:
            return None
        return Side.FOR if self.result in (Result.VICTORY, Result.DOMINATED_VICTORY) else Side.AGAINST

    def total(self, side: Side) -> int:
        return self.total_for if side == Side.FOR else self.total_against


@dataclass(frozen=True, slots=True)
class Resolution:
    id: str
    character: str | None
    frame: Frame
    bets: Mapping[str, Bet] = field(default_factory=dict)
    closed: bool = False
    #: Each Bet's prism and dice, from the moment of the roll.
    chains: Mapping[str, Chain] = field(default_factory=dict)
    typed: bool = False
    verdict: Verdict | None = None

    @property
    def stage(self) -> Literal["bets", "roll", "faces", "verdict"]:
        if self.verdict:
            return "verdict"
        if self.chains:
            return "faces"
        return "roll" if self.closed else "bets"

    def bets_on(self, side: Side) -> list[Bet]:
        """In the order that their dice are rolled."""
        return [bet for origin in Origin for bet in self.bets.values() if (bet.origin, bet.favours) == (origin, side)]

    def commits_bond(self, side: Side) -> bool:
        return any(bet.origin == Origin.BOND for bet in self.bets_on(side))

    @property
    def both_commit_bonds(self) -> bool:
        return all(map(self.commits_bond, Side))

    def prism(self, bet: Bet) -> Prism:
        return self.chains[bet.id].prism if bet.id in self.chains else prism_of(bet.origin, self.both_commit_bonds)

    def certain(self, side: Side) -> int:
        return sum(self.prism(bet) == Prism.POWER for bet in self.bets_on(side))

    def dice(self, side: Side) -> int:
        return len(self.bets_on(side)) - self.certain(side)

    def next_bet(self, side: Side) -> Bet | None:
        """The Bet whose die is to be read next."""
        bets = self.bets_on(side)
        index = next_to_roll([self.chains[bet.id] for bet in bets]) if self.chains else None
        return None if index is None else bets[index]

    def bet_of(self, trait: str) -> Bet | None:
        return next((bet for bet in self.bets.values() if bet.trait == trait), None)

    def involves(self, character: str) -> bool:
        return character == self.character or any(bet.character == character for bet in self.bets.values())
