import pytest

from atstake import Malformed
from tests.support.playing import choices, moves, offer, refused


@pytest.mark.parametrize(("die", "hits"), [("B3", 0), ("B4", 1), ("G5", 1), ("G6", 1), ("B6", 2)])
def test_four_and_up_is_a_hit_and_a_six_of_the_right_colour_is_two(house, die, hits):
    house.declare()
    assert house.roll(die).hits == hits
    house.ada.play("settle")
    assert house.pool() == (2, 2, 1)


def test_doubles_on_two_dice_cost_a_die_and_no_mark_and_its_hits_still_count(house):
    house.declare()
    assert house.roll("B6 B6").hits == 4
    house.ada.play("settle")
    assert house.pool() == (1, 2, 1)
    assert house.member().marks == ()


def test_doubles_cross_colours_and_cost_the_rolled_die_that_the_player_picks(house):
    house.declare()
    assert house.roll("B2 G2").hits == 0
    assert list(choices(house.ada, "settle", "lose")) == ["Brawn", "Guile"]
    with refused(house.ada, "choose one", Malformed):
        house.ada.play("settle")
    house.ada.play("settle", lose="Guile")
    assert house.pool() == (2, 1, 1)


@pytest.mark.parametrize(("dice", "hits", "cost"), [("W6 B6 G1", 3, 1), ("W4 B4 G4", 3, 1), ("W6 B5 G4", 4, 0)])
def test_the_gift_is_weird_and_doubles_or_triples_cost_one_die_and_one_mark(house, dice, hits, cost):
    house.declare(gift=True)
    assert house.roll(dice).hits == hits
    house.ada.play("settle", **({"lose": "Brawn", "mark": "grey fingers"} if cost else {}))
    assert house.pool() == (2 - cost, 2, 1)
    assert [mark.text for mark in house.member().marks] == ["grey fingers"] * cost


def test_a_roll_takes_one_to_three_dice_and_the_gift_exactly_three(house):
    house.declare()
    with refused(house.ada, "from 1 to 3", Malformed):
        house.ada.play("roll", dice=["Brawn", "Brawn", "Guile", "Guile"])
    house.ada.play("use_gift")
    with refused(house.ada, "still setting the stakes"):
        house.ada.play("roll", dice=["Brawn", "Guile", "Weird"])
    house.rule("call_roll")
    with refused(house.ada, "choose 3", Malformed):
        house.ada.play("roll", dice=["Brawn", "Guile"])


def test_the_gift_takes_any_three_dice_and_doubles_then_lock_it(house):
    house.hurt("Weird", "Guile")
    house.gm.play("give_reserves", count=3)
    house.declare(gift=True)
    house.roll("B1 B1 G5")
    house.ada.play("settle", lose="Brawn")
    house.declare()
    with refused(house.ada, "Your Gift needs three dice; you have 2"):
        house.ada.play("use_gift")


def test_a_gift_roll_is_refused_with_the_reason_if_a_die_is_lost_meanwhile(house):
    house.hurt("Weird", "Guile")
    house.declare(gift=True)
    roll = offer(house.ada, "roll")
    house.hurt("Brawn")
    with refused(house.ada, "Your Gift needs three dice; you have 2"):
        house.ada.play(roll, dice=["Brawn", "Brawn", "Guile"])


def test_a_spent_die_cannot_be_rolled(house):
    house.hurt("Weird")
    house.declare()
    with refused(house.ada, "That Weird die is spent"):
        house.ada.play("roll", dice="Weird")


@pytest.mark.parametrize(("option", "mark"), [("risk_a_mark", True), ("no_mark", False)])
def test_three_dice_without_the_gift_risk_a_mark_unless_the_table_says_not(house, option, mark):
    house.options(three_dice=option)
    house.declare()
    score = house.roll("B1 B1 G5")
    assert (score.lose_die, score.mark) == (True, mark)
    house.rule("cancel_action")
    house.declare(gift=True)
    assert house.roll("B1 B1 G5").mark


def test_a_table_can_keep_three_dice_for_the_gift_and_then_a_push_stops_at_two(house):
    house.options(three_dice="gift_only")
    house.declare()
    with refused(house.ada, "from 1 to 2", Malformed):
        house.ada.play("roll", dice=["Brawn", "Brawn", "Guile"])
    house.roll("B1")
    house.push("G2")
    assert "push" not in moves(house.ada)
    house.rule("cancel_action")
    house.declare(gift=True)
    assert house.roll("B4 G5 W6").hits == 4


def test_a_relative_by_marriage_has_no_gift_and_takes_no_mark(house):
    house.ada.play("describe_member", by_marriage=True)
    house.declare()
    with refused(house.ada, "no Curse"):
        house.ada.play("use_gift")
    assert not house.roll("B1 B1 G5").mark


def test_bad_faces_are_refused_and_the_good_ones_are_kept(house):
    house.declare()
    house.ada.play("roll", dice=["Brawn", "Guile"], own_dice=True)
    house.ada.play("face", face=6)
    for face in (7, 0, 2.5):
        with refused(house.ada, "from 1 to 6", Malformed):
            house.ada.play("face", face=face)
    house.gm.play("face", face=4)
    assert house.told("Own dice, tapped in: Brawn 6 (2 hits), Guile 4 (1 hit)")


def test_one_undo_brings_back_the_die_and_the_mark_together(house):
    house.declare(gift=True)
    house.roll("W1 B1 G1")
    house.ada.play("settle", lose="Weird")
    house.ada.play("undo")
    assert (house.pool(), house.member().marks, house.action().stage) == ((2, 2, 1), (), "hits")


def test_a_member_settles_one_roll_before_making_another(house):
    house.declare(gift=True)
    house.roll("W1 B1 G1")
    house.declare()
    with refused(house.ada, "First settle"):
        house.ada.play("roll", dice="Brawn")


def test_correcting_the_type_after_the_roll_scores_the_same_faces_again(house):
    house.declare()
    house.roll("G6")
    house.rule("set_type", trait="guile")
    assert house.action().score.hits == 2
