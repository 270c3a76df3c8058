from atstake.games.rookwood.game import GAME
from atstake.games.rookwood.traits import Trait
from tests.support.random_play import play_at_random


def check(family):
    for member in family.members.values():
        assert all(0 <= member.dice[trait] <= member.full[trait] for trait in Trait)
        assert member.active or not (member.dice or member.damage or member.dice_owed)
    for action in family.actions.values():
        assert action.hits_left >= 0
        assert len(action.dice) <= 3


def test_random_play_breaks_no_rule_and_reaches_every_move_from_the_page():
    assert play_at_random(GAME, check) == ([], [])
