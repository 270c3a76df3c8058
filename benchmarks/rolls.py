"""What is played: whole rolls of either game, by each of four characters in turn, for ever."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

GAMES = ("beyond", "rookwood")
PLAYERS = ("Ada", "Ben", "Cy", "Di", "Eve")
#: How many of the players hold a character. The last one watches.
HOLDERS = 4
SEATS = 1 + len(PLAYERS)
GM = 0


class Step(NamedTuple):
    #: The GM, then the players in order.
    seat: int
    move: str
    fields: dict[str, object]


def roll(game: str, n: int) -> list[Step]:
    player = 1 + n % HOLDERS
    declare = Step(player, "declare", {"text": f"Try door {n} of the long gallery"})
    outcome: dict[str, object] = {"narration": f"Door {n} gives, and the lamp gutters."}
    if game == "rookwood":
        return [
            declare,
            Step(GM, "add_stake", {"kind": ["risk"], "text": f"Someone hears hinge {n}"}),
            Step(GM, "add_stake", {"kind": ["reward"], "text": f"You find letter {n}"}),
            Step(GM, "call_roll", {}),
            # One die cannot show doubles, so none is ever lost.
            Step(player, "roll", {"dice": [("brawn-1", "guile-1", "weird-1")[n % 3]]}),
            Step(player, "settle", outcome),
        ]
    return [
        declare,
        Step(player, "add_bet", {"origin": ["living"], "text": f"I have picked {n} locks"}),
        Step(GM, "add_bet", {"origin": ["inert"], "text": f"Lock {n} has rusted"}),
        Step(player, "add_bet", {"origin": ["anchor"], "text": f"I promised to open door {n}"}),
        Step(GM, "add_bet", {"origin": ["living"], "text": f"Watchman {n} is near"}),
        Step(GM, "close_bets", {}),
        Step(player, "roll", {}),
        Step(GM, "conclude", outcome),
    ]


def rolls(game: str) -> Iterator[Step]:
    for n in count():
        yield from roll(game, n)
