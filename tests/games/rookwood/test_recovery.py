import pytest

from atstake import Malformed, NotOffered
from tests.support.playing import choices, moves, offer, refused, state


def follow_desire(house, relative="Osric"):
    house.ada.play("claim_desire", relative=relative)
    house.gm.play("agree")


def test_desire_that_troubles_a_relative_restores_a_die_every_time(house):
    house.ada.play("add_relative", name="Aunt Maud")
    house.hurt("Brawn", "Weird")
    follow_desire(house)
    house.ada.play("recover", restore="Weird")
    assert house.pool() == (1, 2, 1)
    follow_desire(house, "Aunt Maud")
    assert house.pool() == (2, 2, 1)


def test_desire_restores_nothing_past_the_maximum(house):
    follow_desire(house)
    assert (house.pool(), state(house.ada).recoveries) == ((2, 2, 1), {})


def test_desire_restores_nothing_without_trouble_or_without_the_chronicler(house):
    house.hurt("Brawn")
    with refused(house.ada, "Who suffered", Malformed):
        house.ada.play("claim_desire")
    house.ada.play("claim_desire", relative="Osric")
    assert "agree" not in moves(house.ada)
    house.gm.play("drop_claim")
    assert house.pool() == (1, 2, 1)


def test_a_bone_lets_each_of_the_two_choose_a_die_or_an_asset_and_can_occur_again(house):
    house.ada.play("add_skeleton", text="The duel", relative="Osric", bones="He limps in", hidden=False)
    house.ben.play("add_asset", name="Cane")
    house.hurt("Brawn", "Guile")
    house.hurt("Weird", "Cane", player=house.ben)
    house.ben.play("claim_bone")
    house.gm.play("agree")
    house.ada.play("recover", restore="Guile")
    house.ben.play("recover", restore="Cane")
    assert (house.pool(), house.pool(house.ben), house.condition("Cane")) == ((1, 2, 1), (2, 2, 0), "ready")
    house.gm.play("claim_bone")
    assert house.pool() == house.pool(house.ben) == (2, 2, 1)


def test_a_recovery_that_the_new_session_makes_needless_is_refused_as_stale(house):
    house.ada.play("add_skeleton", text="The duel", relative="Osric", bones="He limps in", hidden=False)
    for name in ("Cane", "Flask"):
        house.ben.play("add_asset", name=name)
        house.declare(player=house.ben)
        house.roll("B1", house.ben, bonus=name)
        house.ben.play("settle")
    house.ben.play("claim_bone")
    house.gm.play("agree")
    house.gm.play("end_session")
    with pytest.raises(NotOffered, match="changed just before you tapped"):
        house.ben.play("recover", restore="Cane")
    assert (house.condition("Cane"), offer(house.ben, "recover").label) == ("ready", "Nothing is left to restore")


def test_a_hidden_skeleton_stays_hidden_through_its_bones_and_its_burial(house):
    house.hurt("Brawn", player=house.ben)
    before = house.ben.screen
    house.ada.play("add_skeleton", text="ZEBRA", bones="ZEBRA bone")
    house.ada.play("claim_bone", relative="Osric")
    assert house.ben.screen == before
    house.gm.play("agree")
    house.ada.play("bury", text="ZEBRA end")
    house.gm.play("agree")
    assert house.pool(house.ben) == (2, 2, 1)
    assert "ZEBRA" not in f"{house.ben.screen} {state(house.ben)} {house.ben.chronicle()}"
    house.ada.play("reveal_skeleton")
    assert house.told("ZEBRA")


@pytest.mark.parametrize(("adds_die", "pool", "full"), [(False, (2, 1, 1), 5), (True, (2, 1, 1), 6)])
def test_burying_a_skeleton_restores_a_die_or_by_option_adds_one(house, adds_die, pool, full):
    house.options(burying_adds_die=adds_die)
    house.ada.play("add_skeleton", text="The duel", bones="He limps in", hidden=False)
    house.hurt("Brawn", "Guile")
    house.ada.play("bury", grave="shallow", text="We never speak of it")
    house.gm.play("agree")
    house.ada.play("recover", restore="Brawn")
    assert (house.pool(), len(house.member().full)) == (pool, full)
    assert house.told("left in a shallow grave")
    assert not {"bury", "claim_bone"} & moves(house.ada)


def test_only_a_relatives_die_brings_back_someone_who_is_out(house):
    house.hurt("Weird", player=house.ben)
    house.knock_out()
    with refused(house.ada, "out of action"):
        house.ada.play("claim_desire", relative="Osric")
    house.ben.play("rescue", member="Edith", die="Brawn", manner="As a ghost")
    house.ada.play("recover", restore="Weird")
    assert (house.pool(house.ben), house.pool(), house.member().manner) == ((1, 2, 0), (0, 0, 1), "As a ghost")
    house.declare()
    with refused(house.ada, "needs three dice; you have 1"):
        house.ada.play("use_gift")


def test_a_bone_does_nothing_for_someone_who_is_out(house):
    house.ben.play("add_skeleton", text="The duel", bones="She mentions it", hidden=False)
    house.knock_out()
    house.gm.play("claim_bone", relative="Edith")
    assert (house.pool(), state(house.ada).recoveries) == ((0, 0, 0), {})


def test_a_rescuer_is_warned_before_giving_their_last_die(house):
    house.knock_out()
    house.hurt("Brawn", "Brawn", "Guile", "Guile", player=house.ben)
    assert "last die" in offer(house.ben, "rescue").warning
    house.ben.play("rescue", member="Edith", die="Weird")
    house.ada.play("recover", restore="Brawn")
    assert (house.member().status, house.member(house.ben).status) == ("active", "out")
    assert list(choices(house.ada, "rescue", "member")) == ["Osric"]


@pytest.mark.parametrize(("restores", "pool"), [(False, (1, 2, 1)), (True, (2, 2, 1))])
def test_a_new_session_restores_dice_only_by_option_and_never_to_someone_out(house, restores, pool):
    house.options(session_restores_dice=restores)
    house.hurt("Brawn", player=house.ben)
    house.knock_out()
    house.gm.play("new_session")
    assert (house.pool(house.ben), house.pool()) == (pool, (0, 0, 0))


def test_a_skeleton_holds_still_while_a_claim_on_it_waits(house):
    house.ada.play("add_skeleton", text="The duel")
    house.ada.play("bury")
    for move in ("reveal_skeleton", "edit_skeleton"):
        with refused(house.ada, "before the Chronicler"):
            house.ada.play(move)
