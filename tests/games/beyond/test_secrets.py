"""Two campaigns that differ only in a secret give an outsider the same everything."""

import random
import re

import pytest

from atstake.host.chronicle import as_markdown
from atstake.host.library import Player
from atstake.host.voice import voice_for
from atstake.kit import Refusal
from tests.support.playing import offer
from tests.support.random_play import drawn
from tests.support.random_player import RandomTable, answer

# What the GM does in the open, for the outsider to respond to.
OPEN_MOVES = {"close_bets", "roll", "face", "conclude", "push_on", "strike_bet", "declare", "no_roll", "set_focus"}
HUMAN_TRAITS = {"Smooth", "Has the paperwork"}


def hidden_agent(twin, secret):
    bond = {"power": "The Long Silt", "bond_traits": "Claws"} if secret else {}
    twin.gm.play(
        "add_cast_agent" if secret else "add_cast", name="Stranger", anchor="Lawyer", anchor_traits="Smooth", **bond
    )


def lie(twin, secret):
    twin.gm.play("summon", agent="Ines · The Lamplighter", public=True)
    twin.gm.play("question")
    twin.ada.play("lie", text="Never")
    twin.gm.play("judge_lie", ruling="seen_in_silence" if secret else "holds")
    twin.gm.play("end_presence")


def situation(twin, secret):
    if secret:
        twin.gm.play("add_situation", name="The plot", novelty="A new sin", vector="It spreads")


def private_presence(twin, secret):
    if secret:
        twin.ada.play("seek_presence")
        twin.gm.play("answer_call")
        twin.gm.play("give_mission", text="Spy on Ben")
        twin.gm.play("end_presence")


def second_bond(twin, secret):
    if secret:
        twin.ada.play("add_bond", power="The Long Silt", nature="A debt")


class Twin:
    def __init__(self, seed, plant, secret):
        self.play = RandomTable("beyond", seed)
        self.table = self.play.table
        self.gm, self.ada, self.ben = (Player(self.table, seat) for seat in self.play.seats[:3])
        for player, character in ((self.ada, "Ines"), (self.ben, "Yusuf")):
            player.play("take_character", character=character)
            self.gm.play(offer(self.gm, "confirm_holder"))
        plant(self, secret)

    def shown(self):
        screen = self.table.screen(self.ben.id)
        return self.ben.screen, drawn(screen), as_markdown("", self.table.journal(self.ben.id), voice_for())

    def attempt(self, seat, key, fields):
        try:
            self.table.play(seat.id, key, fields)
        except Refusal as refusal:
            return type(refusal), refusal.reason
        return None


def canonical(shown):
    """Ids are random, so they are compared by their order of first appearance."""
    numbers = {}
    return re.sub(r"id\d+x|@\w{10}", lambda found: str(numbers.setdefault(found[0], len(numbers))), repr(shown))


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("plant", [hidden_agent, lie, situation, private_presence, second_bond])
def test_an_outsider_cannot_tell_whether_there_is_a_secret(plant, seed):
    twins = [Twin(seed, plant, secret) for secret in (False, True)]
    assert twins[0].gm.screen != twins[1].gm.screen
    for turn in range(40):
        assert canonical(twins[0].shown()) == canonical(twins[1].shown())
        assert act(twins[0], f"{seed}/{turn}") == act(twins[1], f"{seed}/{turn}")


def act(twin, seed):
    """The same choice in either twin: a move of the outsider's, even a barred one, or an open move of the GM's."""
    rng = random.Random(seed)
    seat = rng.choice([twin.ben, twin.ben, twin.gm])
    offers = [each for each in twin.table.screen(seat.id).offers if seat is twin.ben or each.move in OPEN_MOVES]
    if seat is twin.gm and rng.random() < 0.4 and (bets := twin.table.screen(seat.id).offers.of("bet_trait")):
        trait = next(each.value for each in reversed(bets[0].fields[0].options) if each.label in HUMAN_TRAITS)
        return twin.attempt(seat, bets[0].key, {"trait": [trait]})
    chosen = rng.choices(offers, [6 if each.move in OPEN_MOVES else 1 for each in offers])[0]
    return twin.attempt(seat, chosen.key, {} if chosen.unavailable else {f.name: answer(f, rng) for f in chosen.fields})
