"""By post, a seat's step is one that the table waits for from that seat."""

import pytest

from atstake.games.beyond.page import agenda
from tests.support.playing import offer, screen, state


def step(seat):
    return agenda.items(state(seat), screen(seat).seat)[0].id


@pytest.fixture
def by_post(heaven):
    heaven.gm.play("set_by_post", by_post=True)
    return heaven


def test_a_result_that_its_player_has_to_tell_does_not_take_the_gms_step_from_open_bets(by_post):
    by_post.contest(theirs=["inert"])
    by_post.roll(3)
    by_post.contest(player=by_post.ben)
    hers, his = by_post.world.resolutions
    assert [step(by_post.gm), step(by_post.ada)] == [his, hers]


def test_bets_that_the_gm_has_to_close_do_not_take_a_players_step_from_their_roll(by_post):
    by_post.contest()
    by_post.contest()
    first, second = by_post.world.resolutions
    by_post.gm.play(offer(by_post.gm, "add_bet", second), origin="inert")
    by_post.gm.play(offer(by_post.gm, "close_bets", second))
    assert [step(by_post.gm), step(by_post.ada)] == [first, second]
