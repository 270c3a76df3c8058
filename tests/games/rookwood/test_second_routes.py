"""A rule holds by every route: another form, an edit after the fact, an undo or a redo."""

import pytest

from atstake.host.files.reading import read_file
from atstake.host.store import open_store
from atstake.host.tables import Tables
from tests.support.playing import choices, moves, offer, refused, state

FAIL = "You might fail"
MARK_RISK = "Your Mark might get in your way: stone skin"


def undoable(player, step):
    return any(each.move == "undo" and step in each.label for each in player.offers)


def owe_a_die(house):
    house.declare()
    house.rule("add_suggested_stake", stake="You might wear yourself out · lose a die")
    house.roll("B1")
    house.ada.play("settle")


@pytest.mark.parametrize("debt", ["damage", "die"])
def test_payment_comes_before_rolling_or_spending_a_die(house, debt):
    house.hurt(amount=1, player=house.ben)
    house.ben.play("go_out")
    if debt == "damage":
        house.hurt(amount=1)
    else:
        owe_a_die(house)
    with refused(house.ada, "spent or owed"):
        house.ada.play("split_dice", brawn=9)
    house.declare()
    for move in ("roll", "suppress", "rescue"):
        with refused(house.ada, "Edith must first"):
            house.ada.play(move)
    house.ada.play("absorb", pay="Guile") if debt == "damage" else house.ada.play("give_up_die", die="Guile")
    assert {"roll", "suppress", "rescue"} <= moves(house.ada)


def test_payment_comes_before_a_push_or_a_reroll(house):
    house.ada.play("add_asset", name="Boots")
    house.declare()
    house.roll("B1")
    house.hurt(amount=1)
    for move in ("push", "reroll"):
        with refused(house.ada, "first absorb the damage"):
            house.ada.play(move)
    house.ada.play("absorb", pay="Weird")
    assert {"push", "reroll"} <= moves(house.ada)


def test_a_payment_cannot_be_undone_from_under_a_roll(house):
    house.hurt("A Mark")
    house.declare()
    assert undoable(house.gm, "take the blow")
    house.roll("B1")
    assert not undoable(house.gm, "take the blow")


def test_a_rescue_cannot_be_undone_from_under_an_action(house):
    house.knock_out()
    house.ben.play("rescue", member="Edith", die="Brawn")
    house.ada.play("recover", restore="Brawn")
    assert undoable(house.gm, "back in play")
    house.declare()
    assert not undoable(house.gm, "back in play")


def test_an_action_does_not_come_back_for_someone_who_has_gone_out(house):
    house.declare()
    house.rule("no_roll")
    assert undoable(house.gm, "needs no roll")
    house.knock_out()
    assert not undoable(house.gm, "needs no roll")


def test_a_settled_roll_does_not_come_back_beside_the_next(house):
    house.declare()
    house.roll("B1")
    house.ada.play("settle")
    house.declare()
    assert undoable(house.gm, "settles")
    house.roll("B2")
    assert not undoable(house.gm, "settles")


@pytest.mark.parametrize("brawn", [0, 2])
def test_a_split_that_leaves_no_die_puts_the_member_out(house, brawn):
    house.hurt("Brawn", "Guile")
    house.declare()
    house.gm.play("act_for", character="Edith")
    assert "2 dice stay spent" in offer(house.gm, "split_dice").warning
    house.gm.play("split_dice", brawn=brawn, guile=0, weird=0)
    assert (house.member().status, state(house.gm).actions) == ("out", {})


def test_a_campaign_file_that_spends_every_die_puts_the_member_out():
    campaign = read_file(b"game: rookwood\nmembers: [{name: Edith, brawn: 1, spent: [brawn]}]")
    (member,) = Tables(open_store(None)).import_table(campaign).state().game_state.members.values()
    assert member.status == "out"


def test_a_player_cannot_choose_their_traits_again_once_an_action_is_open(house):
    house.ada.play("split_dice", brawn=5, guile=0, weird=0)
    house.declare(trait="guile")
    with refused(house.ada, "While an action is open"):
        house.ada.play("split_dice", brawn=0, guile=5, weird=0)
    assert not undoable(house.gm, "now has Brawn 5")


def test_a_sheet_with_no_dice_yet_can_be_split_while_its_action_waits(house):
    cy = house.table.join("Cy")
    cy.play("add_member", name="Pim", brawn=0, guile=0, weird=0)
    house.declare(player=cy)
    cy.play("split_dice", brawn=5)
    assert house.roll("B4", cy).hits == 1


@pytest.mark.parametrize(
    ("fields", "status", "pool"),
    [
        ({}, "out", (0, 0, 0)),
        ({"brawn": 0, "guile": 0, "weird": 0, "status": "active"}, "out", (0, 0, 0)),
        ({"brawn": 1, "guile": 0}, "active", (1, 0, 1)),
        ({"status": "active"}, "active", (2, 2, 1)),
    ],
)
def test_correcting_one_who_is_out_saves_the_dice_and_does_not_put_them_out_again(house, fields, status, pool):
    house.knock_out()
    house.gm.play("act_for", character="Edith")
    assert "back in play" in offer(house.gm, "correct_member").warning
    house.gm.play("correct_member", **fields)
    assert (house.member().status, house.pool()) == (status, pool)
    assert house.ben.chronicle().partition("## Session")[2].count("is out of action") == 1


@pytest.mark.parametrize(
    ("move", "fields"),
    [
        ("cancel_recovery", {}),
        ("lose_to_curse", {"member": "Edith"}),
        ("correct_member", {"status": "active"}),
        ("remove_member", {}),
    ],
)
@pytest.mark.parametrize(("spent", "pool"), [((), (2, 2, 1)), (("Brawn", "Brawn", "Guile", "Guile"), (0, 0, 1))])
def test_a_rescue_that_is_called_off_gives_the_rescuer_their_die_back(house, move, fields, spent, pool):
    house.knock_out()
    if spent:
        house.hurt(*spent, player=house.ben)
    house.ben.play("rescue", member="Edith", die="Weird", manner="As a ghost")
    house.gm.play("act_for", character="Edith")
    house.gm.play(move, **fields)
    assert (house.pool(house.ben), house.member(house.ben).status, state(house.gm).recoveries) == (pool, "active", {})
    if move == "cancel_recovery":
        assert (house.member().status, house.member().manner) == ("out", "In the opium den")


def test_mending_the_words_of_a_stake_keeps_every_hit_and_its_effect(house):
    house.gm.play("add_opponent", name="The hound", hidden=False)
    house.declare(rewards=["wund it", "kill", "capture"])
    house.edit_stake("wund it", effect="1 harm to The hound", amount=2, requires=FAIL)
    house.edit_stake("kill", excludes="You could capture")
    house.roll("B6 B5")
    house.place(FAIL, "You could wund it", "You could capture")
    house.gm.play("set_pool", pool=0)
    before = house.action()
    house.edit_stake("wund it", text="wound it")
    house.edit_stake("capture", text="catch it")
    house.rule("set_type", trait="brawn")
    assert (house.action().placed, house.action().effects()) == (before.placed, before.effects())
    house.edit_stake("kill", requires=FAIL)
    assert house.action().placed == ()


def test_mending_the_words_of_a_bone_keeps_its_count(house):
    house.ada.play("add_skeleton", text="The duel", relative="Osric", bones="He lmps in\nA letter comes")
    for bone in ("He lmps in", "He lmps in", "A letter comes"):
        house.gm.play("claim_bone", bone=bone)
    house.ada.play("edit_skeleton", bones="Old wounds ache\nHe limps in")
    (skeleton,) = state(house.gm).skeletons.values()
    assert [(bone.text, bone.times) for bone in skeleton.bones] == [("Old wounds ache", 0), ("He limps in", 2)]


def test_renaming_an_asset_on_an_older_screen_does_not_make_it_ready_again(house):
    house.ada.play("add_resource", name="Libary")
    rename = offer(house.gm, "edit_asset")
    house.declare()
    house.roll("B1", bonus="Libary")
    with refused(house.gm, "changed since you opened it"):
        house.gm.play(rename, name="Library", condition="ready")


def test_ruling_on_an_asset_from_an_older_screen_does_not_take_back_its_new_name(house):
    house.ada.play("add_resource", name="Libary")
    ruling = offer(house.gm, "edit_asset")
    house.ada.play("edit_asset", name="Library")
    with refused(house.gm, "changed since you opened it"):
        house.gm.play(ruling, name="Libary", condition="lost")


@pytest.mark.parametrize("reopened", [False, True])
def test_an_action_set_aside_after_the_call_stays_in_the_chronicle(house, reopened):
    house.ada.play("declare", text="A slip of the finger")
    house.ada.play("cancel_action")
    house.declare(risks=["hang"])
    if reopened:
        house.ada.play("use_gift")
    house.ada.play("cancel_action")
    assert house.told("Set aside after the roll was called: Edith, Try it.\n- At stake: You might fail; You might hang")
    assert not house.told("A slip")


@pytest.fixture
def stone_skin(house):
    house.gm.play("act_for", character="Edith")
    house.gm.play("add_mark", mark="stone skin")
    house.declare()
    house.rule("add_suggested_stake", stake=MARK_RISK)


@pytest.mark.usefixtures("stone_skin")
@pytest.mark.parametrize(
    ("move", "fields"),
    [("suppress", {}), ("correct_member", {"suppressed": True}), ("remove_mark", {"mark": "stone skin"})],
)
def test_a_mark_that_no_longer_shows_is_no_longer_a_risk(house, move, fields):
    house.gm.play(move, **fields)
    assert list(choices(house.gm, "strike_stake", "stake")) == [FAIL]
    assert house.told(f"No longer at stake: {MARK_RISK}")


@pytest.mark.usefixtures("stone_skin")
def test_hiding_the_marks_after_the_roll_warns_that_their_risk_stands(house):
    house.roll("B1")
    assert "stands" in offer(house.ada, "suppress").warning
    house.ada.play("suppress")
    assert MARK_RISK in choices(house.gm, "strike_stake", "stake")


@pytest.mark.usefixtures("stone_skin")
def test_a_marks_risk_follows_its_words(house):
    house.ada.play("describe_mark", mark="granite")
    assert [stake.text for stake in house.action().mark_risks] == ["granite"]


def test_rewriting_the_sheet_in_mid_roll_does_not_save_the_gift_from_its_mark(house):
    house.declare(gift=True)
    house.ada.play("roll", dice=["Brawn", "Brawn", "Weird"], own_dice=True)
    house.ada.play("describe_member", by_marriage=True)
    for face in (2, 2, 5):
        house.ada.play("face", face=face)
    assert house.action().score.mark


def test_a_mark_taken_for_damage_asks_to_be_described(house):
    house.hurt(amount=1)
    house.ada.play("absorb", pay="A Mark", mark="antlers")
    assert house.told("Edith lets the Curse take the blow: antlers.")


def test_the_limit_of_marks_is_put_to_the_chronicler_at_each_new_mark(house):
    house.options(marks_until_lost=1)
    for _mark in range(2):
        house.hurt("A Mark")
        assert house.gm.screen.waiting == ("Waiting for the Chronicler to say whether Edith is lost to the Curse",)
        assert {each.move for each in house.gm.offers if each.waiting} == {"lose_to_curse", "spare"}
        assert "spare" not in moves(house.ada)
        house.gm.play("spare")
        assert (house.gm.screen.waiting, house.member().status) == ((), "active")


def test_a_second_tap_for_the_same_die_is_refused(house):
    house.declare()
    house.ada.play("roll", dice=["Brawn", "Brawn"], own_dice=True)
    same_die = offer(house.gm, "face")
    house.ada.play("face", face=6)
    with refused(house.gm, "changed just before"):
        house.gm.play(same_die, face=6)
    house.gm.play("face", face=2)
    assert [die.face for die in house.action().dice] == [6, 2]


def test_a_late_tap_is_not_taken_for_the_reroll_of_its_die(house):
    house.ada.play("add_asset", name="Boots")
    house.declare()
    house.ada.play("roll", dice="Brawn", own_dice=True)
    late = offer(house.gm, "face")
    house.ada.play("face", face=1)
    house.ada.play("reroll", dice="Brawn 1", spend="Boots", own_dice=True)
    with refused(house.gm, "changed just before"):
        house.gm.play(late, face=1)


def test_each_die_is_recorded_as_typed_or_rolled_through_a_push_and_a_reroll(house):
    house.ada.play("add_asset", name="Boots")
    house.declare()
    house.ada.play("roll", dice="Brawn", own_dice=True)
    house.ada.play("face", face=2)
    house.push("G3")
    assert house.told("- Dice: Brawn 2 (miss, tapped in), Guile 3 (miss)\n")
    house.reroll({"Brawn 2": 1}, "Boots")
    assert house.told("- Dice: Brawn 1 (miss), Guile 3 (miss)\n")
    assert not house.action().typed
    house.ada.play("push", dice="Weird", own_dice=True)
    house.ada.play("face", face=5)
    assert house.told("- Dice: Brawn 1 (miss), Guile 3 (miss), Weird 5 (1 hit, tapped in)\n")


@pytest.mark.parametrize("work", ["dormant Curse", "their Skeleton", "another's Skeleton"])
def test_secret_work_on_a_relative_comes_back_after_a_players_undo(house, work):
    house.ada.play("add_relative", name="Aunt Maud")
    house.gm.play("act_for", character="Osric" if work == "another's Skeleton" else "Aunt Maud")
    if work == "dormant Curse":
        house.gm.play("write_curse", curse="Moths", known_to="chronicler")
    else:
        house.gm.play("add_skeleton", text="The will", relative="Edith" if work == "their Skeleton" else "Aunt Maud")
    before = state(house.gm)
    house.ada.play("undo")
    assert "Secret work rests on this step" in offer(house.gm, "redo").warning
    house.gm.play("redo")
    assert state(house.gm) == before


def test_a_player_cannot_escape_the_limit_of_marks_by_disowning_the_curse(house):
    house.options(marks_until_lost=1)
    house.hurt("A Mark")
    house.ada.play("describe_member", by_marriage=True)
    assert house.gm.screen.waiting == ("Waiting for the Chronicler to say whether Edith is lost to the Curse",)
    house.gm.play("lose_to_curse", member="Edith")
    assert house.member().status == "lost"
