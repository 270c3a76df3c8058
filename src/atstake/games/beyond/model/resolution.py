"""A question put to the dice, from its Intention to its verdict."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Literal

from atstake.games.beyond.model.pool import Strength
from atstake.games.beyond.model.portrait import Character
from atstake.games.beyond.model.scoring import Chain, Origin, Prism, Result, as_recoveries, next_to_roll, prism_of
from atstake.kit import Seat

BEFORE_THE_ROLL = ("bets", "roll")
_ROLLED_IN_ORDER = tuple(Origin)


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
    attribute: str | None = None
    bond: str | None = None
    #: Whether it favours the other outcome than the one that its character stands for.
    hinders: bool = False
    #: Whether it stands for a side pushing on after a tie.
    pushing: bool = False
    #: The GM's word: what it allows and how, and any prism set by hand.
    ruling: str = ""
    prism: Prism | None = None

    @property
    def reason(self) -> str:
        """Two Bets with the same reason are one."""
        return self.trait or (f"{self.bond}/{self.attribute}" if self.attribute else self.id)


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

    @property
    def dominated(self) -> bool:
        return self.result in (Result.DOMINATED_VICTORY, Result.DOMINATED_DEFEAT)

    def total(self, side: Side) -> int:
        return self.total_for if side == Side.FOR else self.total_against


@dataclass(frozen=True)
class Resolution:
    id: str
    character: str | None
    frame: Frame
    bets: Mapping[str, Bet] = field(default_factory=dict)
    #: Where a character stands, if not where one would expect.
    sides: Mapping[str, Side] = field(default_factory=dict)
    #: How many ties were pushed to reach this.
    pushes: int = 0
    closed: bool = False
    #: Each Bet's prism and dice, from the moment of the roll.
    chains: Mapping[str, Chain] = field(default_factory=dict)
    typed: bool = False
    recovering: bool = False
    verdict: Verdict | None = None
    #: Whether the Intention is that of one of the cast, whom players then oppose unless they say otherwise.
    by_cast: bool = False
    #: `opponents`, as it stood at the roll.
    opponents_at_roll: tuple[str, ...] = ()
    #: Whether the GM asked for it.
    asked: bool = False

    @property
    def stage(self) -> Literal["bets", "roll", "faces", "verdict"]:
        if self.verdict:
            return "verdict"
        if self.chains:
            return "faces"
        return "roll" if self.closed else "bets"

    @property
    def awaits_first_bet(self) -> bool:
        """Whether the Bets are open, and the player's character whose resolution it is has yet to bet."""
        bettors = {bet.character for bet in self.bets.values()}
        return bool(self.character) and not (self.by_cast or self.closed) and self.character not in bettors

    def bets_on(self, side: Side) -> list[Bet]:
        """In the order that their dice are rolled."""
        return [bet for bet in self._in_order if bet.favours == side]

    @cached_property
    def _in_order(self) -> list[Bet]:
        return sorted(self.bets.values(), key=lambda bet: _ROLLED_IN_ORDER.index(bet.origin))

    @cached_property
    def opponents(self) -> tuple[str, ...]:
        """The characters whose every Bet hinders their own side. The Intention's owner is never one."""
        if self.chains:
            return self.opponents_at_roll
        return tuple(
            character
            for character in self.characters
            if character != self.character
            and all(bet.hinders for bet in self.bets.values() if bet.character == character)
        )

    def works_against_bearer(self, bet: Bet) -> bool:
        return bet.hinders and bet.character not in self.opponents

    def commitments(self, side: Side) -> list[Bet]:
        return [bet for bet in self.bond_bets if bet.favours == side]

    def commits_bond(self, side: Side) -> bool:
        return bool(self.commitments(side))

    def may_answer(self, character: Character) -> bool:
        """Whether someone else has committed a Bond against their side, and nobody has answered it."""
        side = self.side_of(character)
        return not self.commits_bond(side) and any(
            bet.character != character.id for bet in self.commitments(side.other)
        )

    @cached_property
    def both_commit_bonds(self) -> bool:
        return all(map(self.commits_bond, Side))

    def prism(self, bet: Bet) -> Prism:
        if bet.id in self.chains:
            return self.chains[bet.id].prism
        return bet.prism or prism_of(bet.origin, self.both_commit_bonds)

    @cached_property
    def strengths(self) -> tuple[Strength, Strength]:
        """For, then against."""
        bets = self.bets.values()
        ours, theirs = (Strength.of((self.prism(bet), 1) for bet in bets if bet.favours == side) for side in Side)
        return ours, theirs

    def next_bet(self, side: Side) -> Bet | None:
        """The Bet whose die is to be read next."""
        bets = self.bets_on(side)
        index = next_to_roll([self.chains[bet.id] for bet in bets]) if self.chains else None
        return None if index is None else bets[index]

    def dice_shown(self, bet: Bet) -> list[list[int]]:
        """A Bet's dice as this table shows them, each as the faces that it has had."""
        if not self.recovering or self.prism(bet) != Prism.BECOMING:
            return [[face] for face in self.chains[bet.id].faces]
        same = [each for each in self.bets_on(bet.favours) if each.character == bet.character]
        own = [each.id for each in same if self.prism(each) == Prism.BECOMING]
        return as_recoveries([self.chains[each] for each in own])[own.index(bet.id)]

    @cached_property
    def reasons(self) -> dict[str, Bet]:
        return {bet.reason: bet for bet in reversed([*self.bets.values()])}

    def traits_bet_by(self, character: str) -> dict[str, str]:
        """Each with the id of its Bet."""
        return {bet.trait: bet.id for bet in self.bets.values() if bet.trait and bet.character == character}

    def not_yet_among(self, recent: Iterable[Bet]) -> list[Bet]:
        here = {bet.text for bet in self.bets.values()}
        return [bet for bet in recent if bet.text not in here]

    def side_of(self, character: Character) -> Side:
        usual = Side.FOR if character.playable != self.by_cast or character.id == self.character else Side.AGAINST
        return self.sides.get(character.id, usual)

    @property
    def gm_side(self) -> Side:
        """The side of the cast and of the world."""
        return Side.FOR if self.by_cast else Side.AGAINST

    def side_of_seat(self, seat: Seat, characters: Mapping[str, Character]) -> Side:
        """A seat stands with a character of its own, and first with one who takes part."""
        own = sorted(seat.characters, key=lambda each: (each != self.character, not self.involves(each)))
        if own and (self.involves(own[0]) or not seat.is_gm):
            return self.side_of(characters[own[0]])
        return self.gm_side if seat.is_gm else self.gm_side.other

    @cached_property
    def characters(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, (self.character, *(bet.character for bet in self.bets.values())))))

    def involves(self, character: str) -> bool:
        return character in self.characters

    @cached_property
    def bond_bets(self) -> list[Bet]:
        """The Bond Bets that are someone's commitment."""
        return [bet for bet in self.bets.values() if bet.origin == Origin.BOND and not self.works_against_bearer(bet)]

    @property
    def bonds_that_prevailed(self) -> list[Bet]:
        """Whatever these achieve is achieved in their Power's manner."""
        verdict = self.verdict
        if verdict is None or verdict.winner is None:
            return []
        return [bet for bet in self.bets_on(verdict.winner) if bet.origin == Origin.BOND and verdict.successes[bet.id]]

    def is_led_by(self, seat: Seat) -> bool:
        return seat.plays(self.character) if self.character else seat.is_gm

    def takes_part(self, seat: Seat) -> bool:
        return seat.is_gm or any(map(self.involves, seat.characters))
