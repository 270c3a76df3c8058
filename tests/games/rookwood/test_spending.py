"""Assets, Resources and Reserves on a roll."""

import pytest

from atstake import Malformed
from tests.support.playing import choices, moves, offer, refused, state


@pytest.fixture(autouse=True)
def possessions(house):
    house.ada.play("add_asset", name="Boots")
    for resource in ("Library", "Butler"):
        house.ben.play("add_resource", name=resource)


def test_an_asset_spent_before_is_one_automatic_hit(house):
    house.declare()
    score = house.roll("B6 B5", bonus="Boots")
    assert (score.hits, score.lose_die, house.condition("Boots")) == (4, False, "spent")


def test_an_automatic_hit_rules_out_a_push(house):
    house.declare()
    assert house.roll("G1", bonus="Boots").hits == 1
    with refused(house.ada, "Only a roll with no hits"):
        house.ada.play("push", dice="Brawn")


@pytest.mark.parametrize(("stick", "lose_die"), [(False, False), (True, True)])
def test_a_reroll_cures_doubles_unless_the_table_says_that_they_stick(house, stick, lose_die):
    house.options(doubles_stick=stick)
    house.declare()
    house.roll("B3 G3")
    score = house.reroll({"Guile 3": 5}, "Boots")
    assert (score.hits, score.lose_die) == (1, lose_die)


def test_a_reroll_can_cause_doubles_and_clears_the_hits_placed(house):
    house.declare()
    house.roll("B5 G2")
    house.place("You might fail")
    score = house.reroll({"Guile 2": 5}, "Boots")
    assert (score.hits, score.lose_die, house.action().hits_left) == (2, True, 2)


def test_a_reroll_spends_its_asset_once_and_leaves_no_push(house):
    house.declare()
    house.roll("B1 G2")
    reroll = offer(house.ada, "reroll")
    assert house.reroll({"Brawn 1": 4, "Guile 2": 5}, "Boots").hits == 2
    assert "push" not in moves(house.ada)
    with refused(house.ada, "changed just before"):
        house.ada.play(reroll, dice="Brawn 1", spend="Library")


def test_each_asset_is_spent_once_a_session(house):
    house.declare()
    house.roll("B1", bonus="Boots")
    house.ada.play("settle")
    house.gm.play("new_scene")
    house.declare()
    with refused(house.ada, "already spent Boots this session"):
        house.ada.play("roll", dice="Brawn", bonus="Boots")
    house.gm.play("new_session")
    assert house.roll("B1", bonus="Boots").hits == 1


def test_only_one_automatic_hit_comes_from_all_sources_together(house):
    house.gm.play("give_reserves", owner="Edith", count=2)
    house.declare()
    for two in (["Library", "Butler"], ["Boots", "2 Brawn Reserves"]):
        with refused(house.ada, "from 0 to 1", Malformed):
            house.ada.play("roll", dice="Brawn", bonus=two)


def test_a_reserve_adds_one_hit_and_buys_no_reroll(house):
    house.gm.play("give_reserves", count=2, trait="guile")
    house.declare()
    assert house.roll("B1", bonus="2 Guile Reserves").hits == 1
    assert [reserve.count for reserve in state(house.ben).reserves.values()] == [1]
    assert list(choices(house.ada, "reroll", "spend")) == ["Boots", "Library", "Butler"]


def test_each_other_resource_may_buy_a_reroll(house):
    house.declare()
    house.roll("B1", bonus="Library")
    house.reroll({"Brawn 1": 2}, "Butler")
    assert house.reroll({"Brawn 2": 6}, "Boots").hits == 3


def test_a_table_can_allow_one_spend_a_roll(house):
    house.options(one_spend=True)
    house.declare()
    house.roll("B1", bonus="Library")
    with refused(house.ada, "one spend a roll"):
        house.ada.play("reroll", dice="Brawn 1", spend="Butler")


def test_of_two_who_reach_for_one_resource_the_second_is_told_who_has_it(house):
    house.declare()
    house.declare(player=house.ben)
    his_roll = offer(house.ben, "roll")
    assert list(choices(house.ben, "roll", "bonus")) == ["Library", "Butler"]
    house.roll("B1", bonus="Library")
    with refused(house.ben, "Edith has already spent Library"):
        house.ben.play(his_roll, dice="Brawn", bonus="Library")


def test_hits_on_the_gift_buy_reserves_that_end_with_the_scene(house):
    house.declare(gift=True)
    house.rule("add_suggested_stake", stake="reserves-guile")
    house.roll("W5 G4 B1")
    house.place("You could gain an edge", "You could gain an edge")
    house.ada.play("settle")
    assert [(reserve.trait, reserve.count) for reserve in state(house.ada).reserves.values()] == [("guile", 2)]
    house.gm.play("new_scene")
    assert not state(house.ada).reserves


def test_the_chronicler_can_keep_reserves_into_the_next_scene(house):
    house.gm.play("give_reserves", reason="cover")
    house.gm.play("give_reserves", reason="a map")
    house.gm.play("new_scene", keep="1 Brawn Reserve: a map")
    assert [reserve.reason for reserve in state(house.ada).reserves.values()] == ["a map"]
