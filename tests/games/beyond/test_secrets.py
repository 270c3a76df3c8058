"""Nothing hidden is told unasked."""

import pytest

from atstake.games.beyond.game import GAME
from atstake.games.beyond.text.wording import trait_notes
from atstake.host.files.reading import read_file
from atstake.host.translator import translator_for
from tests.support.marked_words import play_with_marked_words
from tests.support.pages import Markup
from tests.support.playing import Evening, choices, moves, offer, screen, state


@pytest.fixture
def worm(heaven):
    heaven.gm.play("add_power", name="Worm", attributes="Gnaws", hidden=True)
    return heaven.find("powers", "Worm")


def warning(player, move, field, label):
    pick = next(each for each in offer(player, move).fields if each.name == field)
    return next(option.warning for option in pick.options if option.label == label)


def test_no_hidden_word_is_told_without_a_warning():
    told = play_with_marked_words(GAME, reveals=(), warning="will learn|will read", seeds=range(2))
    assert len(told) >= 3


def test_a_secret_bond_to_a_hidden_power_tells_only_its_player(heaven, worm):
    heaven.gm.play("act_for", character="Nadia")
    before = heaven.ben.screen
    assert "will learn of Worm" in warning(heaven.gm, "add_bond", "power", "Worm")
    heaven.gm.play("add_bond", power="Worm", nature="A debt")
    heaven.gm.play(offer(heaven.gm, "add_attribute", worm.id), text="Waits below", hidden=False)
    heaven.on(heaven.gm, "edit_attribute", "attributes", "Gnaws", remove=True)
    assert heaven.ben.screen == before
    assert [each.text for each in state(heaven.ada).attributes_of(worm.id)] == ["Waits below"]
    assert "reveal_power" not in moves(heaven.ada)
    assert "Worm" not in choices(heaven.ada, "make_agent", "power")
    assert "Everyone will learn of Worm" in offer(heaven.ada, "reveal_bond").warning
    heaven.ada.play("reveal_bond")
    assert heaven.told("Nadia is bound to Worm")


@pytest.mark.parametrize("unmet", [False, True])
@pytest.mark.parametrize(("move", "kind"), [("add_avatar", "avatar"), ("add_cast_agent", "agent")])
def test_an_open_agent_of_a_hidden_power_does_not_name_it(heaven, worm, move, kind, unmet):
    heaven.gm.play(move, name="Crawler", power="Worm", masked=False, hidden=unmet)
    if unmet:
        heaven.gm.play("introduce", character="Crawler")
    assert heaven.kind("Crawler") == kind
    assert not any(word in repr(state(heaven.ada)) for word in ("Worm", "Gnaws"))


def test_making_an_agent_marks_a_hidden_power_and_never_ticks_it():
    gm = Evening("beyond").gm
    gm.play("add_power", name="Worm", attributes="Gnaws", hidden=True)
    assert "Everyone will learn of Worm" in warning(gm, "make_agent", "power", "Worm")
    gm.play("make_agent", name="Ira", new_power="Tide")
    gm.play("make_agent", name="Una")
    assert [power.hidden for power in state(gm).powers.values()] == [True, False]


def test_a_change_through_a_secret_bond_warns_that_it_shows(heaven):
    heaven.second_bond()
    heaven.gm.play("summon", agent="Nadia · Prince")
    heaven.gm.play("question", trait="Holds firm", attribute="Tempts")
    heaven.ada.play("admit")
    assert "This Bond is secret" in offer(heaven.ada, "give_up_trait").warning
    heaven.ada.play("plead", wording="Invites")
    assert "This Bond is secret" in offer(heaven.gm, "accept_change").warning
    heaven.gm.play("accept_change", tests=["others_true", "still_protects"])
    assert "This Bond is secret" in offer(heaven.ada, "pass_trait").warning


def test_a_trait_moved_out_of_a_secret_bond_warns_and_does_not_say_where_it_came_from(heaven):
    heaven.second_bond("Silver tongue", "Cold")
    heaven.gm.play("act_for", character="Nadia")
    assert "This Bond is secret" in warning(heaven.gm, "move_trait", "under", "Bond · Prince")
    assert "everyone will read" in warning(heaven.gm, "move_trait", "trait", "Cold")
    heaven.gm.play("move_trait", trait="Cold", under="Anchor · Nurse")
    assert heaven.told("Nadia gains a trait (Anchor): Cold")


@pytest.mark.parametrize("how", ["plain", "override"])
def test_one_who_cannot_lie_cannot_before_their_other_power_either(heaven, how):
    heaven.second_bond("Plain speech")
    heaven.on(heaven.ada, "edit_trait", "traits", "Plain speech", forbids="lying")
    heaven.summon(public=True)
    heaven.gm.play("question", trait="Holds firm", attribute="Judges")
    heaven.ada.play("lie", how=how)
    assert (heaven.told("cannot lie, and"), heaven.ledger()) == ((True, []) if how == "plain" else (False, ["harm"]))
    assert not heaven.told("Plain speech")


def test_one_who_loses_the_open_one_of_two_bonds_is_not_human_again(heaven):
    heaven.second_bond()
    heaven.gm.play("act_for", character="Nadia")
    losing = offer(heaven.gm, "lose_bond", heaven.bond().id)
    assert "A secret Bond remains" in losing.warning
    heaven.gm.play(losing)
    assert "judge_fate" not in moves(heaven.gm)
    assert (heaven.kind(viewer=heaven.ada), heaven.told("Prince")) == ("agent", False)


def test_a_revealed_piece_that_is_reworded_is_not_known_until_it_is_revealed_again(heaven):
    heaven.gm.play("add_situation", name="The ward", now="A bell rings")
    heaven.gm.play("reveal_piece", piece="A bell rings")
    heaven.gm.play("edit_piece", text="A bell cracks")
    assert "the players have the old words" in Markup(screen(heaven.gm)).html
    assert GAME.files.save(heaven.world).situations[0].now == ("A bell cracks",)
    heaven.gm.play("reveal_piece", piece="A bell cracks")
    assert heaven.told("It comes to light: A bell cracks")
    assert "old words" not in Markup(screen(heaven.gm)).html


def test_an_entry_that_is_revealed_and_undone_leaves_the_players_chronicle(heaven):
    heaven.gm.play("add_entry", character="Nadia", text="An old debt")
    heaven.gm.play("edit_entry", known_to="everyone")
    assert heaven.told("An old debt")
    heaven.gm.play("undo")
    assert not heaven.told("An old debt")


@pytest.mark.parametrize("work", ["bond", "novelty"])
def test_the_gm_is_told_when_an_undone_power_takes_secret_work_with_it(heaven, work):
    heaven.gm.play("add_situation", name="The ward", novelty="Healing")
    heaven.ada.play("add_power", name="Tide")
    heaven.demon(power="Tide", hidden=True) if work == "bond" else heaven.gm.play("edit_piece", owner="Tide")
    heaven.ada.play("undo")
    assert heaven.told("secret work rests on", heaven.gm)


def undo_with_secrets_hidden(gm):
    gm._table.play(gm.id, gm._table.screen(gm.id, discreet=True).own_undo.key, {}, discreet=True)


def test_a_secret_judgment_falls_with_the_loss_of_the_bond_that_it_judged(heaven):
    heaven.gm.play("add_avatar", name="The Prince", power="Prince", hidden=False)
    heaven.gm.play("act_for", character="The Prince")
    heaven.gm.play("set_kind", kind="agent")
    heaven.gm.play("lose_bond")
    heaven.gm.play("judge_fate", fate="carried")
    undo_with_secrets_hidden(heaven.gm)
    assert "judge_fate" not in moves(heaven.gm)


def test_a_presence_that_an_undo_brings_back_displaces_a_secret_one_begun_since(heaven):
    heaven.summon(public=True)
    heaven.gm.play("end_presence")
    heaven.summon(public=False)
    undo_with_secrets_hidden(heaven.gm)
    assert [presence.public for presence in state(heaven.gm).presences.values()] == [True]


PASSES_FOR_HUMAN = b"""
game: beyond
powers: [{name: Prince, attributes: [Tempts]}]
agents:
  - name: Ilse
    bonds: [{power: Prince, known_to: player}]
    anchors: [{name: Nun, traits: [{text: Fasts, contradicts: [Tempts], interests: true}]}]
"""


@pytest.fixture
def convent():
    evening = Evening("beyond")
    evening.gm._table.import_campaign(evening.gm.id, read_file(PASSES_FOR_HUMAN), None)
    return evening


def notes(player):
    (trait,) = state(player).traits.values()
    return translator_for().plain(trait_notes(state(player), trait))


def test_the_notes_under_a_trait_tell_of_a_bond_only_to_those_who_know_of_it(convent):
    assert notes(convent.seat("Ada", "Ilse")) == "contradicts Tempts · interests the Power"
    assert notes(convent.table.join("Ben")) == ""


def test_editing_a_trait_keeps_what_its_form_does_not_ask(convent):
    convent.seat("Ada", "Ilse").play("edit_trait", forbids="something")
    assert notes(convent.gm) == "forbids · contradicts Tempts · interests the Power"
