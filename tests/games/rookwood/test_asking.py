import pytest

from atstake import Malformed
from tests.support.playing import choices, moves, offer, refused, state


def stakes_of(player):
    return list(choices(player, "place_hit", "stake"))


def test_the_chronicler_asks_everyone_for_a_roll_with_the_stakes_set_once(house):
    house.gm.play("ask_roll", members=["Edith", "Osric"], trait="Guile", stakes=["fail", "hurt"], rewards="see a face")
    assert house.roll("G6").hits == 2
    assert house.roll("B6", player=house.ben).hits == 1
    for player in (house.ada, house.ben):
        assert stakes_of(player) == ["You might fail", "You might get hurt", "You could see a face"]
    house.place("You might fail", "You might get hurt")
    house.place("You might fail", player=house.ben)
    for player in (house.ada, house.ben):
        player.play("settle")
    assert (house.member().damage, house.member(house.ben).damage) == (0, 1)


def test_asking_is_neither_declaring_nor_acting_for_them(house):
    house.gm.play("ask_roll", members="Edith")
    assert house.gm.screen.seat.characters == ()
    assert "roll" in moves(house.ada) - moves(house.ben) - moves(house.gm)
    assert "The Chronicler asks Edith for a roll." in offer(house.gm, "undo").label
    assert "ask_roll" not in moves(house.ada)


def test_one_undo_takes_back_a_roll_asked_of_everyone(house):
    house.gm.play("ask_roll", members=["Edith", "Osric"])
    house.gm.play("undo")
    assert state(house.gm).actions == {}


@pytest.mark.parametrize(
    ("chosen", "stakes", "certain"), [([], ["You might fail"], False), (["risk"], ["Unnamed Risk 1"], True)]
)
def test_an_asked_roll_has_a_stake_and_its_aim_is_certain_without_the_risk_of_failing(house, chosen, stakes, certain):
    house.gm.play("ask_roll", members="Edith", stakes=chosen)
    house.roll("B4")
    assert (stakes_of(house.ada), house.action().certain) == (stakes, certain)


def test_someone_out_of_action_cannot_be_asked(house):
    house.knock_out()
    with refused(house.gm, "out of action"):
        house.gm.play("ask_roll", members=["Edith", "Osric"])


def test_asking_keeps_to_the_limit_of_open_actions(house):
    for _action in range(49):
        house.ada.play("declare")
    with refused(house.gm, "choose one", Malformed):
        house.gm.play("ask_roll", members=["Edith", "Osric"])


@pytest.mark.parametrize(("declared", "named"), [("", "Pick the lock"), ("I use a hatpin", "I use a hatpin")])
def test_a_declared_action_is_answered_in_one_move_and_keeps_the_players_words(house, declared, named):
    house.ada.play("declare", text=declared)
    assert "answer_action" not in moves(house.ada)
    house.gm.play("answer_action", text="Pick the lock", trait="Guile", risks="be heard", rewards="see a face")
    assert (house.roll("G6").hits, house.action().text) == (2, named)
    assert stakes_of(house.ada) == ["You might fail", "You might be heard", "You could see a face"]


def test_by_post_an_answer_carries_the_chroniclers_words(house):
    house.ada.play("declare")
    house.gm.play("set_by_post", by_post=True)
    house.gm.play("answer_action", post="The lock is rusted.")
    assert "The lock is rusted." in house.ada.chronicle()


def test_an_answer_keeps_the_gift_and_is_given_once(house):
    house.ada.play("declare")
    house.ada.play("use_gift")
    house.gm.play("answer_action", trait="Guile")
    assert (house.action().gift, house.action().trait) == (True, "weird")
    house.ada.play("hold_gift")
    assert {"call_roll", "answer_action"} & set(moves(house.gm)) == {"call_roll"}


@pytest.mark.parametrize("move", ["ask_roll", "answer_action"])
def test_a_written_risk_of_damage_deals_it_unless_it_is_avoided(house, move):
    if move == "answer_action":
        house.ada.play("declare")
    who = {"members": "Edith"} if move == "ask_roll" else {}
    house.gm.play(move, risks="be heard", hurts="be cut\nbe burnt", **who)
    house.roll("B4")
    house.place("You might be cut")
    house.ada.play("settle")
    assert house.member().damage == 1


def test_a_recap_gives_a_reward_with_the_action_that_won_it(house):
    house.gm.play("ask_roll", members="Edith", text="Pick the lock", rewards="see a face")
    house.roll("B4")
    house.place("You could see a face")
    house.ada.play("settle")
    house.gm.play("new_session")
    assert [line.text for line in house.ben.screen.last_time.found] == ["Edith · Pick the lock: see a face"]
