"""A Bet is judged as it stands, whoever entered it and whatever has happened since."""

import html

import pytest

from atstake import Malformed
from tests.support.pages import Markup
from tests.support.playing import choices, moves, offer, refused, screen


def texts(heaven):
    return [bet.text for bet in heaven.resolution.bets.values()]


def tie(heaven):
    heaven.contest(["Wings", "Holds firm"], ["inert"])
    assert heaven.roll(1, 2)[2] == "tie"
    heaven.gm.play("act_for", character="Nadia")


@pytest.mark.parametrize("route", ["added", "edited", "edited by the GM", "added by the GM", "changed sides"])
def test_an_agent_whose_bets_all_favour_the_other_outcome_opposes(heaven, route):
    heaven.contest(["Wings", "Voice"])
    if route == "added by the GM":
        heaven.gm.play("act_for", character="Osk")
    player = heaven.gm if "GM" in route else heaven.ben
    if route.startswith("edited"):
        heaven.bet(heaven.ben, "Sword")
        player.play(offer(player, "edit_bet", list(heaven.resolution.bets)[-1]), favours="against")
    elif route == "changed sides":
        heaven.ben.play("change_side", character="Osk")
        heaven.bet(heaven.ben, "bond")
    else:
        player.play("add_bet", origin="bond", favours="against")
    assert heaven.prisms == ["neutral"] * 3
    with refused(heaven.ada, "has been answered"):
        heaven.ada.play("strike_bet", bet="Wings")
    assert heaven.roll(2, 1, 2) == (1, 1, "tie")
    assert heaven.told("Both sides commit a Bond")


def test_an_agent_with_bets_on_both_sides_only_hinders_until_one_side_is_struck(heaven):
    heaven.contest(["Wings"])
    heaven.bet(heaven.ben, "Knots")
    heaven.ben.play("add_bet", origin="bond", favours="against")
    assert heaven.prisms == ["power", "becoming", "power"]
    heaven.gm.play("strike_bet", bet="Knots")
    assert heaven.prisms == ["neutral", "neutral"]


def test_an_opponent_who_changes_sides_leaves_their_bets_where_they_are(heaven):
    heaven.contest()
    heaven.ben.play("add_bet", origin="anchor", favours="against")
    heaven.ben.play("change_side", character="Osk")
    heaven.bet(heaven.ben, "Knots")
    assert [bet.favours for bet in heaven.resolution.bets.values()] == ["against", "against"]


@pytest.mark.parametrize(
    ("move", "fields"), [("lose_bond", {}), ("remove_bond_trait", {"trait": "Wings", "why": "Torn off"})]
)
def test_what_was_lost_after_a_tie_does_not_count_in_the_push(heaven, move, fields):
    tie(heaven)
    heaven.gm.play(move, **fields)
    heaven.ada.play("push_on")
    assert texts(heaven) == ["Holds firm", ""]


@pytest.mark.parametrize("pushed", [False, True])
def test_a_bet_follows_its_trait_into_the_bond(heaven, pushed):
    tie(heaven)
    if pushed:
        heaven.ada.play("push_on")
    heaven.gm.play("move_trait", trait="Holds firm", under="Bond · Archangel")
    if not pushed:
        heaven.ada.play("push_on")
    assert heaven.roll(1) == (2, 0, "dominated_victory")


def test_a_bet_falls_rather_than_follow_its_trait_into_a_secret_bond(heaven):
    heaven.second_bond()
    heaven.contest(["Holds firm"])
    heaven.gm.play("act_for", character="Nadia")
    heaven.gm.play("move_trait", trait="Holds firm", under="Bond · Prince")
    assert texts(heaven) == []


def test_a_bet_follows_the_wording_of_its_trait_or_attribute_and_falls_with_the_attribute(heaven):
    heaven.contest(["Holds firm"])
    heaven.ada.play("bet_attribute", attribute="Burns")
    heaven.on(heaven.ada, "edit_trait", "traits", "Holds firm", text="Stands")
    heaven.on(heaven.gm, "edit_attribute", "attributes", "Burns", text="Warms")
    assert texts(heaven) == ["Stands", "Warms"]
    heaven.on(heaven.gm, "edit_attribute", "attributes", "Warms", remove=True)
    assert texts(heaven) == ["Stands"]


def test_a_tie_can_be_pushed_without_an_ally_who_has_died(heaven):
    heaven.contest(["Holds firm"])
    heaven.bet(heaven.ben, "Knots")
    heaven.roll(1, 1)
    heaven.gm.play("act_for", character="Osk")
    heaven.gm.play("describe_character", dead=True)
    heaven.ada.play("push_on")
    assert texts(heaven) == ["Holds firm"]


@pytest.mark.parametrize("ending", ["roll", "back_to_story"])
def test_no_undo_brings_back_a_bet_whose_trait_has_gone_since(heaven, ending):
    heaven.contest(["Holds firm"])
    heaven.roll(2) if ending == "roll" else heaven.gm.play(ending)
    undo = offer(heaven.gm, "undo")
    heaven.on(heaven.ada, "edit_trait", "traits", "Holds firm", remove=True)
    with refused(heaven.gm, "Later play builds on that"):
        heaven.gm.play(undo)


def test_a_bet_that_the_gm_enters_for_a_player_is_that_players(heaven):
    heaven.contest()
    heaven.gm.play("act_for", character="Nadia")
    heaven.gm.play("add_bet", text="Her light", origin="bond")
    heaven.bet(heaven.gm, "Wings", "inert")
    nadia = heaven.bond().character
    owners = [(bet.character, bet.favours) for bet in heaven.resolution.bets.values()]
    assert owners == [(nadia, "for"), (nadia, "for"), (None, "against")]
    for bet in ("Her light", "Wings"):
        heaven.ada.play("strike_bet", bet=bet)
    assert texts(heaven) == [""]


def test_a_player_cannot_withdraw_a_trait_that_the_gm_set_against_them(heaven):
    heaven.contest(["Wings"])
    heaven.gm.play("edit_bet", favours="against")
    with refused(heaven.ada, "set against you"):
        heaven.ada.play("strike_bet", bet="Wings")


def test_the_enemys_recent_bet_is_never_offered_as_ones_own(heaven):
    heaven.contest()
    heaven.gm.play("act_for", character="Nadia")
    heaven.gm.play("add_bet", text="Hellfire", origin="bond-other")
    assert [(bet.character, bet.favours) for bet in heaven.resolution.bets.values()] == [(None, "against")]
    heaven.gm.play("back_to_story")
    heaven.contest()
    assert "Hellfire" not in Markup(screen(heaven.ada)).html
    assert '"Hellfire","origin":["bond-other"]' in html.unescape(Markup(screen(heaven.gm)).html)


@pytest.mark.parametrize(
    ("who", "move", "fields"),
    [
        ("gm", "strike_bet", {"bet": "Sleeps anywhere"}),
        ("ada", "strike_bet", {"bet": "Sleeps anywhere"}),
        ("gm", "merge_bets", {"bets": ["Holds firm", "Sleeps anywhere"]}),
        ("ada", "back_to_story", {}),
        ("gm", "no_roll", {"ruling": "impossible"}),
    ],
)
def test_a_trait_that_was_never_used_is_not_written(heaven, who, move, fields):
    before = heaven.portrait()
    heaven.contest(["Holds firm"])
    heaven.ada.play("bet_unwritten", anchor="Nurse", text="Sleeps anywhere")
    getattr(heaven, who).play(move, **fields)
    assert heaven.portrait() == before
    assert not heaven.told("gains a trait")


def test_an_unwritten_trait_is_used_by_what_just_happens(heaven):
    heaven.contest()
    heaven.ada.play("bet_unwritten", anchor="Nurse", text="Sleeps anywhere")
    heaven.gm.play("no_roll", ruling="certain")
    assert "Sleeps anywhere" in heaven.portrait()["anchor"]


def test_after_the_close_a_side_answers_a_bond_bet_once_and_only_for_itself(heaven):
    heaven.contest(["Holds firm"], ["bond"])
    heaven.gm.play("close_bets")
    with refused(heaven.ada, "The Bets are closed"):
        heaven.ada.play("add_bet", origin="bond", favours="against")
    heaven.bet(heaven.ada, "Wings")
    for player, bet in ((heaven.ada, "Voice"), (heaven.ada, "bond"), (heaven.ben, "Sword")):
        with refused(player, "The Bets are closed"):
            heaven.bet(player, bet)
    assert "bet_attribute" not in moves(heaven.ada)


def test_a_player_cannot_shed_a_closed_bet_by_removing_its_trait_or_anchor(heaven):
    heaven.contest(["Holds firm"])
    heaven.ada.play("edit_bet", favours="against")
    trait = offer(heaven.ada, "edit_trait", heaven.find("traits", "Holds firm").id)
    heaven.gm.play("close_bets")
    with refused(heaven.ada, "waiting to be rolled"):
        heaven.ada.play(trait, remove=True)
    with refused(heaven.ada, "remove", Malformed):
        heaven.ada.play("edit_anchor", remove=True)


@pytest.mark.parametrize("origin", ["inert", "living", "anchor"])
def test_only_a_bond_bet_takes_the_power_prism(heaven, origin):
    heaven.contest([], [origin])
    with refused(heaven.gm, "only for Bond Bets"):
        heaven.gm.play("edit_bet", prism="power")
    assert choices(heaven.gm, "edit_bet", "prism")["Neutral"] is None


def test_the_keys_of_a_sides_dice_count_up_through_the_dice_that_sixes_add(heaven):
    heaven.contest(["Holds firm", "Tends wounds"])
    heaven.gm.play("close_bets")
    heaven.ada.play("roll", own_dice=True)
    throw = offer(heaven.ada, "face").key.removesuffix("0")
    for read in range(4):
        assert offer(heaven.ada, "face").key == f"{throw}{read}"
        heaven.ada.play("face", face=6)


def test_a_second_tap_for_the_same_die_is_refused(heaven):
    heaven.contest(["Holds firm", "Tends wounds"])
    heaven.gm.play("close_bets")
    heaven.ada.play("roll", own_dice=True)
    for face in (6, 6, 6):
        same_die = offer(heaven.gm, "face")
        heaven.ada.play("face", face=face)
        with refused(heaven.gm, "changed just before"):
            heaven.gm.play(same_die, face=face)


@pytest.mark.parametrize("recovering", [False, True])
def test_each_face_tapped_in_changes_the_question(heaven, recovering):
    heaven.gm.play("show_sixes", recovering=recovering)
    heaven.contest(["Holds firm", "Tends wounds"])
    heaven.gm.play("close_bets")
    heaven.ada.play("roll", own_dice=True)
    questions = []
    for face in (6, 6, 6, 6, 6, 1, 2):
        questions.append(str(offer(heaven.ada, "face").label))
        heaven.ada.play("face", face=face)
    assert len(set(questions)) == len(questions)


def test_dice_that_the_table_rolls_after_a_typed_tie_are_not_recorded_as_typed(heaven):
    heaven.contest(["Holds firm"])
    heaven.gm.play("close_bets")
    heaven.ada.play("roll", own_dice=True)
    heaven.ada.play("face", face=1)
    heaven.ada.play("push_on")
    heaven.roll(2)
    assert heaven.ben.chronicle().count("Own dice") == 1
