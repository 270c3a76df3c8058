import pytest

from tests.support.pages import drawn
from tests.support.playing import choices, moves, offer, refused, screen, state


def warning(player, move, label):
    return next(option.warning for option in offer(player, move).fields[0].options if option.label == label)


def test_a_focus_has_exactly_two_outcomes(heaven):
    heaven.ada.play("declare", text="Stop the priest")
    heaven.gm.play("set_focus", focus="Is it broken off in time?", outcome_for="In time", outcome_against="Too late")
    assert heaven.resolution.frame.intention == "Stop the priest"
    assert list(choices(heaven.ben, "add_bet", "favours")) == ["In time", "Too late"]


@pytest.mark.parametrize(("ruling", "told"), [("impossible", "It cannot be done."), ("certain", "it happens.")])
def test_the_impossible_and_the_certain_take_no_dice(heaven, ruling, told):
    heaven.contest()
    heaven.gm.play("no_roll", ruling=ruling)
    assert heaven.told(told)
    assert not heaven.world.resolutions


def test_a_trait_gives_nothing_until_it_is_bet_and_counts_once(heaven):
    heaven.contest(["Holds firm"])
    assert len(heaven.resolution.bets) == 1
    with refused(heaven.ada, "counts once"):
        heaven.bet(heaven.ada, "Holds firm")


def test_the_table_merges_three_wordings_of_one_reason(heaven):
    heaven.contest()
    wordings = ["Fine swordsman", "Trained young", "Veteran"]
    for text in wordings:
        heaven.ada.play("add_bet", text=text, origin="anchor")
    heaven.gm.play("merge_bets", bets=wordings)
    assert [bet.text for bet in heaven.resolution.bets.values()] == ["Fine swordsman"]


def test_anyone_proposes_and_the_gm_strikes_a_motive(heaven):
    heaven.contest()
    heaven.ben.play("add_bet", text="On a mission", origin="living")
    assert "strike_bet" not in moves(heaven.ada)
    heaven.gm.play("strike_bet", bet="On a mission")
    assert not heaven.resolution.bets


def test_bets_added_at_the_same_moment_are_all_kept_each_under_its_own_prism(heaven):
    heaven.contest()
    seen = [offer(heaven.ada, "bet_trait"), offer(heaven.ben, "bet_trait"), offer(heaven.gm, "add_bet")]
    heaven.ada.play(seen[0], trait="Wings")
    heaven.ben.play(seen[1], trait="Knots")
    heaven.gm.play(seen[2], origin="inert")
    assert heaven.prisms == ["power", "becoming", "neutral"]


def test_an_unwritten_anchor_trait_is_written_for_good_by_rolling_it(heaven):
    heaven.contest()
    heaven.ada.play("bet_unwritten", anchor="Nurse", text="Sleeps anywhere")
    assert heaven.prisms == ["becoming"]
    assert heaven.roll(1)[2] == "tie"
    heaven.ada.play("push_on")
    heaven.gm.play("strike_bet", bet="Sleeps anywhere")
    assert heaven.told("Nadia gains a trait (Anchor): Sleeps anywhere")
    assert "Sleeps anywhere" in heaven.portrait()["anchor"]


def test_an_attribute_is_a_bond_bet_whose_manner_the_gm_says_and_whose_use_is_counted(heaven):
    for _time in range(2):
        heaven.contest()
        heaven.ada.play("bet_attribute", attribute="Judges")
        heaven.gm.play("edit_bet", ruling="Only the guilty feel it")
        assert heaven.roll()[0] == 1
        heaven.gm.play("conclude")
    assert heaven.told("Only the guilty feel it")
    heaven.summon()
    assert "It could become a Bond trait" in drawn(screen(heaven.gm))["stage"]


def test_an_attribute_and_a_trait_drawn_from_it_are_flagged_as_a_likely_duplicate(heaven):
    heaven.on(heaven.ada, "edit_trait", "traits", "Wings", source="Protects")
    heaven.contest(["Wings"])
    assert "same reason" in warning(heaven.ada, "bet_attribute", "Protects")
    heaven.ada.play("bet_attribute", attribute="Protects")
    heaven.ada.play("strike_bet", bet="Wings")
    assert "same reason" in warning(heaven.ada, "bet_trait", "Wings")


@pytest.mark.parametrize(("way", "faces", "noticed"), [("anchor", [2], False), ("bond", [], True)])
def test_a_circumstance_passes_through_the_anchor_unnoticed_or_the_bond_noticed(heaven, way, faces, noticed):
    heaven.contest()
    heaven.ada.play("add_bet", text="Bars the door", origin=way)
    assert heaven.roll(*faces)[0] == 1
    heaven.ada.play("conclude")
    assert heaven.told("saw the Power pass") == noticed


def test_the_powers_manner_is_warned_of_before_and_asked_for_after(heaven):
    heaven.contest(["Holds firm"])
    assert "Light scorches." not in drawn(screen(heaven.ada))["stage"]
    heaven.bet(heaven.ada, "Wings")
    assert "Light scorches." in drawn(screen(heaven.ada))["stage"]
    heaven.roll(1)
    assert "manner" in [field.name for field in offer(heaven.ada, "conclude").fields]


def test_the_manner_is_not_asked_for_when_no_bond_die_scored_but_the_bond_is_still_noticed(heaven):
    heaven.contest(["Wings", "Holds firm"], ["bond"])
    assert heaven.roll(1, 2, 3) == (1, 0, "victory")
    assert "manner" not in [field.name for field in offer(heaven.gm, "conclude").fields]
    heaven.gm.play("conclude")
    assert heaven.told("saw the Power pass")


def test_ones_own_bond_trait_can_work_against_one_without_being_the_other_sides_commitment(heaven):
    heaven.contest(["Wings"])
    heaven.ada.play("edit_bet", favours="against")
    heaven.bet(heaven.ada, "Voice")
    assert heaven.prisms == ["power", "power"]
    heaven.bet(heaven.gm, "bond")
    assert heaven.prisms == ["neutral"] * 3


def test_the_gm_can_set_a_prism_by_hand_on_the_record(heaven):
    heaven.contest(["Wings"])
    heaven.gm.play("edit_bet", prism="becoming")
    assert heaven.roll(6, 2)[0] == 2
    assert heaven.told("prism set by the GM")


def test_after_the_close_a_player_may_only_answer_a_bond_bet_and_that_voids_an_older_roll(heaven):
    heaven.contest(["Holds firm"], ["living"])
    heaven.gm.play("close_bets")
    with refused(heaven.ada, r"^The Bets are closed\.$"):
        heaven.bet(heaven.ada, "Wings")
    roll = offer(heaven.ada, "roll")
    heaven.bet(heaven.gm, "bond")
    with refused(heaven.ada, "changed just before"):
        heaven.ada.play(roll)
    with refused(heaven.ada, "The Bets are closed"):
        heaven.bet(heaven.ada, "Tends wounds")
    heaven.bet(heaven.ada, "Wings")
    assert heaven.resolution.both_commit_bonds


def test_a_bond_bet_can_be_taken_back_only_until_it_is_answered(heaven):
    heaven.contest(["Wings", "Voice"])
    heaven.ada.play("strike_bet", bet="Voice")
    heaven.bet(heaven.ada, "Voice")
    heaven.bet(heaven.gm, "bond")
    with refused(heaven.ada, "has been answered"):
        heaven.ada.play("strike_bet", bet="Wings")
    with refused(heaven.ada, "Later play builds on that"):
        heaven.ada.play("undo")


def test_a_tie_can_be_left(heaven):
    heaven.contest(["Holds firm"])
    heaven.roll(1)
    heaven.ada.play("conclude")
    assert heaven.told("Things stay as they were.")


def test_a_pushed_tie_rolls_the_same_bets_anew_with_one_more_for_who_pushes(heaven):
    heaven.contest(["Holds firm"], ["inert"])
    assert heaven.roll(2, 2)[2] == "tie"
    heaven.ada.play("push_on", pushing="for")
    heaven.bet(heaven.ada, "Tends wounds")
    assert heaven.roll(2, 4, 2, 1) == (3, 0, "dominated_victory")
    heaven.gm.play("conclude", amplify="exploit")
    assert heaven.told("An Exploit")
    assert not heaven.told("A Fiasco")


def test_a_hidden_agent_who_holds_back_stays_hidden_and_leaves_the_other_certain(heaven):
    heaven.demon()
    heaven.contest(["Wings", "Voice", "Holds firm"], ["Smooth"])
    assert heaven.roll(1, 4) == (2, 1, "victory")
    assert heaven.kind("Demon") == "human"


def test_a_bond_bet_reveals_an_agent_but_not_which_power_until_the_gm_says(heaven):
    heaven.demon(hidden=True)
    heaven.contest([], ["Claws"])
    demon = heaven.find("characters", "Demon").id
    assert (heaven.kind("Demon"), state(heaven.ada).bonds_of(demon)) == ("agent", [])
    assert "Lies" not in repr(state(heaven.ada))
    heaven.gm.play("reveal_bond")
    assert heaven.told("Demon is bound to Prince.")


def test_an_avatar_has_no_anchor_to_pass_a_circumstance_through(heaven):
    heaven.gm.play("add_avatar", name="The Prince", power="Prince", hidden=False)
    heaven.gm.play("act_for", character="The Prince")
    heaven.contest([], ["bond", "anchor", "inert"])
    assert [bool(bet.character) for bet in heaven.resolution.bets.values()] == [True, False, False]
    assert "Archangel" not in choices(heaven.gm, "change_side", "character")


def test_whoever_states_an_intention_shares_the_turn_with_the_gm_until_their_first_bet(heaven):
    heaven.contest(theirs=["inert"])
    heaven.bet(heaven.ben, "anchor")
    assert [bool(screen(seat).on_me) for seat in (heaven.ada, heaven.ben, heaven.gm)] == [True, False, True]
    heaven.bet(heaven.ada, "Wings")
    assert [bool(screen(seat).on_me) for seat in (heaven.ada, heaven.ben, heaven.gm)] == [False, False, True]


def test_the_question_for_a_real_die_says_whose_bet_it_is_when_it_is_a_helpers(heaven):
    heaven.contest()
    for player in (heaven.ada, heaven.ben):
        player.play("add_bet", origin="anchor", text="Rope")
    heaven.gm.play("close_bets")
    heaven.ada.play("roll", own_dice=True)
    for asked in ("die for “Rope” show", "die for “Rope (Osk)” show", "“Rope” rolled 6", "“Rope (Osk)” rolled 6"):
        assert asked in drawn(screen(heaven.ada))["stage"]
        heaven.ada.play("face", face=6)
