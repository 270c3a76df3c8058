import re

import pytest

from atstake.host.chronicle.markdown import as_markdown
from atstake.host.translator import translator_for
from tests.support.playing import choices, moves, offer, refused, screen, state

FAIL = "You might fail"


def test_an_action_takes_place_even_with_no_hits(house):
    house.declare()
    assert house.roll("B2").hits == 0
    assert "push" in moves(house.ada)
    house.ada.play("settle")
    assert house.told("Try it. Edith relies on plain Brawn, and fails.\n")
    assert house.told("- You might fail: it happens")


def test_the_player_says_what_a_miss_looks_like(house):
    house.declare()
    assert house.roll("G3").hits == 0
    house.ada.play("settle", narration="He stoops for his hat as I fire.")
    assert house.told("He stoops for his hat as I fire.")


def test_hope_fear_and_a_wide_scale_are_kept_with_one_roll(house):
    house.declare(trait="guile")
    house.ada.play("word_action", hope="the ledger", fear="the watchman", scale="a whole scene")
    assert house.roll("G6 B3").hits == 2
    assert house.told("- Hope: the ledger\n- Fear: the watchman\n- Edith rolls")
    assert house.told("(a Guile action, a whole scene).")


def test_a_stake_can_require_another_first(house):
    house.declare(rewards=["hit the eye"])
    house.edit_stake("hit the eye", requires=FAIL)
    assert house.roll("B5").hits == 1
    with refused(house.ada, "First place a hit on “You might fail”"):
        house.place("You could hit the eye")
    house.place(FAIL)
    with refused(house.ada, "no hit left"):
        house.place("You could hit the eye")


def test_the_two_hits_of_a_six_can_be_split_and_lifting_the_first_lifts_what_rests_on_it(house):
    house.declare(rewards=["hit the eye"])
    house.edit_stake("hit the eye", requires=FAIL)
    house.roll("B6")
    house.place(FAIL, "You could hit the eye")
    assert house.action().hits_left == 0
    house.ada.play("lift_hit", stake=FAIL)
    assert house.action().hits_left == 2


def test_stakes_cannot_require_each_other(house):
    house.declare(rewards=["win", "gloat"])
    house.edit_stake("gloat", requires="You could win")
    with refused(house.gm, "does not have that choice"):
        house.edit_stake("win", requires="You could gloat")


@pytest.mark.parametrize(("first", "second"), [("kill", "capture"), ("capture", "kill")])
def test_stakes_can_exclude_each_other(house, first, second):
    house.declare(rewards=["kill", "capture"])
    house.edit_stake("kill", excludes="You could capture")
    house.roll("B6")
    house.place(f"You could {first}")
    with refused(house.ada, "cannot have both"):
        house.place(f"You could {second}")


@pytest.mark.parametrize(("dice", "avoided"), [("B4 G5", 2), ("B6 B4", 3), ("B1 B2", 0)])
def test_a_certain_aim_is_rolled_for_its_side_risks_alone(house, dice, avoided):
    risks = ["be seen", "get cut", "break the glass"]
    house.declare(risks=risks, certain=True)
    assert house.roll(dice).hits == avoided
    house.place(*(f"You might {risk}" for risk in risks[:avoided]))
    house.ada.play("settle")
    assert house.told("The aim itself is certain.")
    assert not house.told(FAIL)
    assert house.ben.chronicle().count("it happens") == 3 - avoided


def test_no_stakes_means_no_roll(house):
    house.declare()
    house.rule("strike_stake", stake=FAIL)
    with refused(house.ada, "Nothing is at stake"):
        house.ada.play("roll", dice="Brawn")
    house.rule("no_roll")
    assert house.told("Edith needs no roll")


def test_spare_hits_lapse_unless_a_reward_is_repeatable(house):
    house.declare(rewards=["take a spoon"])
    house.roll("B6 B5")
    house.place("You could take a spoon")
    with refused(house.ada, "already has its hit"):
        house.place("You could take a spoon")
    house.edit_stake("take a spoon", repeatable=True)
    house.place(*["You could take a spoon"] * 3)
    house.ada.play("settle")
    assert house.told("gained 3 times")


def test_a_risk_deals_its_damage_only_if_it_happens(house):
    house.declare(risks=["fall", "be bitten"])
    house.edit_stake("fall", effect="damage", amount=2)
    house.edit_stake("be bitten", effect="damage")
    house.roll("B4")
    house.place("You might be bitten")
    assert house.member().damage == 0
    house.ada.play("settle")
    assert house.member().damage == 2


def test_a_reward_can_wear_down_an_opponents_pool(house):
    house.gm.play("add_opponent", name="The hound", pool=2, hidden=False)
    house.declare(rewards=["wound it"])
    house.edit_stake("wound it", effect="1 harm to The hound", repeatable=True)
    house.roll("B6")
    house.place("You could wound it", "You could wound it")
    house.ada.play("settle")
    assert house.told("The hound is beaten.")
    assert not state(house.ada).opponents


def test_marks_are_suggested_as_risks_unless_the_gift_is_used_or_they_are_hidden(house):
    def suggested():
        return any("stone skin" in label for label in choices(house.gm, "add_suggested_stake", "stake"))

    house.gm.play("act_for", character="Edith")
    house.gm.play("add_mark", mark="stone skin")
    house.declare()
    assert suggested()
    house.ada.play("use_gift")
    assert not suggested()
    house.ada.play("hold_gift")
    house.ada.play("suppress")
    assert not suggested()


def test_recent_stakes_come_back_with_their_effects(house):
    house.declare(risks=["fall"])
    house.edit_stake("fall", effect="damage")
    house.rule("cancel_action")
    house.declare()
    house.rule("add_suggested_stake", stake="You might fall · 1 damage")
    assert [effect.kind for effect in house.action().effects()] == ["damage"]


def test_a_player_proposes_stakes_only_until_the_roll_is_called(house):
    house.ada.play("declare")
    house.ada.play("add_stake", kind="reward", text="look splendid")
    assert "add_stake" not in moves(house.ben)
    house.rule("call_roll")
    assert "add_stake" not in moves(house.ada)


def test_a_roll_tapped_on_older_stakes_is_refused(house):
    house.declare()
    roll = offer(house.ada, "roll")
    house.rule("add_stake", kind="risk", text="die")
    with refused(house.ada, "changed just before you tapped"):
        house.ada.play(roll, dice="Brawn")


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("trip", "You might trip"),
        ("might trip", "You might trip"),
        ("you might trip", "You might trip"),
        ("You might trip", "You might trip"),
        ("you’re seen", "You’re seen"),
        ("the dogs wake", "The dogs wake"),
        ("grandmother might hear", "Grandmother might hear"),
        ("anger the cook", "You might anger the cook"),
        ("trébucher", "Vous pourriez trébucher"),
        ("vous blesser", "Vous pourriez vous blesser"),
        ("vous y perdre", "Vous pourriez vous y perdre"),
        ("la réveiller", "Vous pourriez la réveiller"),
        ("vous pourriez trébucher", "Vous pourriez trébucher"),
        ("vous tombez", "Vous tombez"),
        ("tu pourrais tomber", "Tu pourrais tomber"),
        ("la porte cède", "La porte cède"),
    ],
)
def test_a_stake_completes_the_sentence_unless_it_is_one(house, typed, read):
    house.declare(risks=[typed], certain=True)
    house.roll("B4")
    language = "fr" if read.startswith(("Vous", "Tu", "La")) else "en"
    chronicle = as_markdown(house.table._table.book(house.ben.id), translator_for(language))
    assert re.search(rf":\s{read}\n", chronicle.replace("*", ""))


def test_a_stake_can_change_kind_which_drops_its_effect_and_gives_the_hits_back(house):
    house.declare(risks=["You could find the letter"])
    house.edit_stake("You could find the letter", effect="damage")
    house.roll("B4")
    house.place("You could find the letter")
    house.edit_stake("You could find the letter", kind="Reward")
    assert house.action().hits_left == 1
    house.ada.play("settle")
    assert house.told("You could find the letter: passed up")
    assert house.member().damage == 0


def test_while_several_actions_are_open_a_change_says_whose_it_is(house):
    house.gm.play("set_by_post", by_post=True)
    house.ada.play("declare", text="Take the letter")
    house.ben.play("declare", text="Bar the door")
    house.rule("set_type", trait="guile")
    house.rule("add_stake", kind="risk", text="be seen")
    house.rule("call_roll")
    assert [translator_for("en").plain(passage.line.text) for passage in reversed(screen(house.ben).unread)] == [
        "Edith · It becomes a Guile action.",
        "Edith · At stake: You might be seen",
        "Edith · The Chronicler calls for the roll.",
    ]
    assert list(map(translator_for("en").plain, screen(house.ada).on_others)) == ["Waiting for the stakes of Osric"]


def test_by_post_everyone_who_is_asked_for_a_roll_is_named(house):
    house.gm.play("set_by_post", by_post=True)
    house.gm.play("ask_roll", members=["Edith", "Osric"])
    [line] = (passage.line for passage in screen(house.ben).unread)
    assert list(map(translator_for("en").plain, (line.text, *line.details))) == [
        "The Chronicler asks Edith for a roll.",
        "The Chronicler asks Osric for a roll.",
    ]
