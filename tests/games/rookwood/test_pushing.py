import pytest

from tests.support.playing import choices, offer, refused

EXHAUSTION = "You might wear yourself out"


@pytest.fixture(autouse=True)
def declared(house):
    house.declare()


def test_each_added_die_adds_a_risk_which_a_new_hit_can_remove(house):
    house.roll("B2")
    score = house.push("G5")
    assert (score.hits, score.lose_die, len(house.action().stakes)) == (1, False, 2)
    house.place(EXHAUSTION)
    house.ada.play("settle")
    assert house.member().dice_owed == 0


def test_the_fallback_risk_costs_a_die_on_top_of_the_doubles(house):
    house.roll("B2")
    assert house.push("G2").hits == 0
    house.ada.play("settle", lose="Brawn")
    house.ada.play("give_up_die", die="Weird")
    assert house.pool() == (1, 2, 0)


def test_pushing_to_three_dice_risks_a_mark(house):
    house.roll("B1 G3")
    score = house.push("W3", risk="wake the house")
    assert (score.hits, score.lose_die, score.mark) == (0, True, True)
    house.ada.play("settle", lose="Weird")
    assert house.told("You might wake the house: it happens")
    assert (house.pool(), len(house.member().marks), house.member().dice_owed) == ((2, 2, 0), 1, 0)


@pytest.mark.parametrize(
    ("dice", "chance"), [("B1", "4 times in 9"), ("B1 G2", "1 time in 3"), ("B1 G1", "is sure to")]
)
def test_the_chance_of_a_mark_is_shown_before_a_push(house, dice, chance):
    house.roll(dice)
    assert chance in offer(house.ada, "push").warning


@pytest.mark.parametrize(("dice", "reason"), [("B4", "no hits"), ("B1 G2 W3", "all the dice that it can take")])
def test_a_roll_with_a_hit_or_with_three_dice_cannot_be_pushed(house, dice, reason):
    house.roll(dice)
    with refused(house.ada, reason):
        house.ada.play("push", dice="Guile")


def test_a_push_adds_only_dice_that_have_not_been_rolled_and_may_go_one_at_a_time(house):
    house.roll("W1")
    assert "Weird" not in choices(house.ada, "push", "dice")
    house.push("B2", spoken=True)
    assert house.push("B6", spoken=True).hits == 2
    assert house.action().effects() == []


def test_real_dice_keep_their_face_through_a_push_of_two(house):
    house.ada.play("roll", dice="Brawn", own_dice=True)
    house.ada.play("face", face=2)
    house.ada.play("push", dice=["Guile", "Guile"], own_dice=True)
    for face in (5, 3):
        house.ada.play("face", face=face)
    action = house.action()
    assert ([die.face for die in action.dice], len(action.stakes), action.score.hits) == ([2, 5, 3], 3, 1)


def test_a_push_and_a_reroll_come_in_either_order(house):
    house.ada.play("add_asset", name="Boots")
    house.ada.play("add_asset", name="Rope")
    house.roll("B1")
    house.reroll({"Brawn 1": 2}, "Boots")
    house.push("G3")
    assert house.reroll({"Guile 3": 4}, "Rope").hits == 1
