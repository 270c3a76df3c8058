import pytest

from atstake.host.access import Access
from atstake.host.log.projection import CHECKPOINT_EVERY
from atstake.host.log.retractions import REACH
from atstake.host.log.undo import OFFERED
from atstake.host.translator import translator_for
from atstake.kit.words import untranslated
from tests.support.lost_work import build_on_a_players_step
from tests.support.playing import Evening, choices, moves, offer, refused, screen, state


@pytest.fixture
def betting(evening):
    evening.ada.play("declare", text="Turn the ferry")
    evening.ada.play("bet_trait", trait="Can quiet a room")
    return evening


def bets(player):
    return [bet.text for resolution in state(player).resolutions.values() for bet in resolution.bets.values()]


def roll(evening, *faces, **fields):
    evening.gm.play("close_bets")
    evening.dice(*faces)
    evening.ada.play("roll", **fields)


def test_another_players_bet_a_note_or_a_secret_does_not_block_an_undo(betting):
    betting.ben.play("bet_trait", trait="Can mend any engine")
    betting.ben.play("note", text="Hold on")
    betting.gm.play("note", text="They are too late", secret=True)
    betting.ada.play("undo")
    assert bets(betting.gm) == bets(betting.ada) == ["Can mend any engine"]


def test_a_step_that_later_play_builds_on_stands(betting):
    betting.gm.play("close_bets")
    with refused(betting.ada, "Later play builds on that"):
        betting.ada.play("undo")


def test_a_player_cannot_undo_anothers_step(betting):
    with refused(betting.ben, "not open to you"):
        betting.ben.play(offer(betting.ada, "undo"))


def test_only_the_gm_voids_a_roll_and_its_faces_stay_struck_through(betting):
    roll(betting, 4)
    with refused(betting.ada, "only the GM can undo"):
        betting.ada.play("undo")
    betting.gm.play("undo")
    assert "roll" in moves(betting.ada)
    assert "Victory, 1 to 0: It succeeds.~~" in betting.ben.chronicle()


def test_a_wrongly_tapped_face_is_the_players_to_undo(betting):
    roll(betting, own_dice=True)
    betting.ada.play("face", face=3)
    betting.ada.play("undo")
    betting.ada.play("face", face=2)
    assert "Victory" in betting.ben.screen.situation[0].text


def test_the_gm_walks_back_to_the_starting_campaign_and_no_further(betting):
    roll(betting, 4)
    while "undo" in moves(betting.gm):
        betting.gm.play("undo")
    assert not state(betting.gm).resolutions
    assert [character.player for character in betting.ada.screen.characters][:4] == [None] * 4


def test_one_undo_sent_twice_takes_back_one_step(betting):
    undo = offer(betting.ada, "undo")
    betting.ada.play(undo)
    with refused(betting.ada, "not open to you"):
        betting.ada.play(undo)


def test_undoing_a_secret_shows_nothing_to_the_others(betting):
    before = betting.ben.screen
    betting.ada.play("note", text="Hush", secret=True)
    betting.ada.play("undo")
    assert betting.ben.screen == before


def test_undo_reaches_back_across_checkpoints(betting):
    states = []
    for n in range(CHECKPOINT_EVERY + 10):
        states.append(state(betting.ben))
        betting.gm.play("add_bet", origin="inert", text=f"Wave {n}")
    for earlier in reversed(states):
        betting.gm.play("undo")
        assert state(betting.ben) == earlier


def test_the_undo_of_an_old_step_or_of_a_new_character_names_it_first(evening):
    ada, gm = evening.ada, evening.gm
    ada.play("note", text="Mine")
    assert offer(ada, "undo").warning is None
    for n in range(4):
        gm.play("note", text=str(n))
    assert offer(ada, "undo").warning == "This takes back an earlier step of yours: Ada writes a note. “Mine”"
    ada.play("make_human", name="Joss")
    assert "Joss" in offer(ada, "undo").warning


@pytest.mark.parametrize("move", ["new_scene", "end_session"])
def test_the_undo_of_a_step_from_a_scene_that_is_over_names_it_first(betting, move):
    roll(betting, 4)
    betting.ada.play("conclude")
    assert offer(betting.ada, "undo").warning is None
    betting.gm.play(move)
    assert "an earlier step of yours" in offer(betting.ada, "undo").warning


def test_the_button_says_what_blocks_the_latest_step_and_does_not_skip_it(betting):
    betting.gm.play("add_situation", name="The weir")
    roll(betting, 4)
    button = screen(betting.gm).own_undo
    assert "Bets" in untranslated(button.label)
    assert untranslated(button.unavailable).startswith("Later play builds on that: ")
    assert all(each.warning for each in betting.gm.offers if each.move == "undo")


def test_after_a_line_the_undo_of_an_earlier_post_names_it(evening):
    evening.ada.play("post", text="I wait by the weir")
    evening.ada.play("add_boundary", text="Spiders")
    assert "I wait by the weir" in offer(evening.ada, "undo").warning


def test_after_removing_a_seat_the_button_says_that_it_cannot_be_undone(evening):
    gm = evening.gm
    gm.play("post", text="Rain")
    Access(evening.table._store).remove_seat(gm._table, gm.id, evening.ben.id)
    assert untranslated(screen(gm).own_undo.unavailable).startswith("That cannot be undone")
    assert "Rain" in offer(gm, "undo").warning


def test_anothers_step_and_a_second_step_back_are_named_first(betting):
    assert offer(betting.gm, "undo").warning.startswith("This takes back a step by Ada: ")
    assert offer(betting.ada, "undo").warning is None
    betting.ada.play("undo")
    assert "an earlier step of yours" in offer(betting.ada, "undo").warning


def test_a_redone_roll_has_the_same_faces_and_only_the_gm_redoes_it(betting):
    roll(betting, 4)
    rolled = state(betting.ben), betting.ben.chronicle()
    betting.gm.play("undo")
    assert "redo" not in moves(betting.ada)
    betting.gm.play("redo")
    assert (state(betting.ben), betting.ben.chronicle()) == rolled
    assert "redo" not in moves(betting.gm)


def test_steps_are_redone_in_the_order_that_they_were_made(betting):
    before = state(betting.ada)
    betting.ada.play("undo")
    betting.ada.play("undo")
    assert "redo" not in moves(betting.ben)
    assert len([each for each in betting.ada.offers if each.move == "redo"]) == 1
    betting.ada.play("redo")
    betting.ada.play("redo")
    assert state(betting.ada) == before


def test_a_step_is_not_redone_over_what_has_replaced_it(betting):
    betting.ada.play("undo")
    betting.gm.play("back_to_story")
    with refused(betting.ada, "has changed since it was undone"):
        betting.ada.play("redo")
    betting.gm.play("undo")
    betting.ada.play("redo")
    assert bets(betting.gm) == ["Can quiet a room"]


@pytest.fixture(params=["beyond", "rookwood"])
def orphaned(request):
    evening = Evening(request.param, example=True)
    evening.ada = evening.table.join("Ada")
    build_on_a_players_step(request.param, evening.gm, evening.ada)
    return evening


def test_an_undo_that_takes_secret_work_tells_the_gm_alone_who_can_bring_it_back(orphaned):
    ada, gm, whole = orphaned.ada, orphaned.gm, state(orphaned.gm)
    ada.play("undo")
    assert "secret work" not in f"{ada.screen} {ada.chronicle()}".lower()
    assert "Ada undid a step that secret work rests on" in gm.screen.log[-1].text
    assert gm.screen.log[-1].secret
    for n in range(2 * REACH):
        ada.play("note", text=str(n))
    assert "Secret work rests on this step" in offer(gm, "redo").warning
    gm.play("redo")
    assert state(gm) == whole
    assert "leave_undone" not in moves(gm)


@pytest.fixture
def indebted():
    """Ada has undone her Agent, for whom the GM had a secret debt in the ledger."""
    evening = Evening("beyond")
    evening.ada = evening.table.join("Ada")
    evening.ada.play("add_power", name="The Frost")
    evening.ada.play("make_agent", name="Rime", power="The Frost")
    evening.gm.play("add_entry", character="Rime", text="A winter owed")
    evening.ada.play("undo")
    return evening


def debts(gm):
    return [entry.text for entry in state(gm).ledger.values()]


@pytest.mark.parametrize("hand_over", [False, True])
def test_every_step_on_the_way_back_to_lost_work_can_still_be_redone(indebted, hand_over):
    gm, ada = indebted.gm, indebted.ada
    ada.play("undo")
    for n in range(2 * REACH):
        ada.play("note", text=str(n))
    for _step in range(OFFERED):
        ada.play("undo")
    if hand_over:
        former, gm = gm, indebted.table.join("Ben")
        Access(indebted.table._store).hand_over(indebted.table._live, former.id, gm.id, "Gwen")
    assert any("Redo this first: The Frost" in each.reason for each in gm.screen.unavailable)
    gm.play(offer(gm, "redo", "The Frost"))
    gm.play(offer(gm, "redo", "Rime"))
    assert debts(gm) == ["A winter owed"]


def test_rewording_a_power_does_not_bar_the_way_back_to_lost_work(indebted):
    indebted.gm.play("edit_power", manner="Something always cracks")
    indebted.gm.play("redo")
    assert debts(indebted.gm) == ["A winter owed"]
    assert [power.manner for power in state(indebted.gm).powers.values()] == ["Something always cracks"]


def test_the_gm_is_told_which_step_bars_the_way_back_to_lost_work(indebted):
    indebted.gm.play("remove_power")
    with refused(indebted.gm, "Undo this first: The Frost is rubbed out"):
        indebted.gm.play("redo")
    assert "this first" not in str(indebted.ada.screen)
    indebted.gm.play("undo")
    indebted.gm.play(offer(indebted.gm, "redo", "Rime"))
    assert debts(indebted.gm) == ["A winter owed"]


@pytest.mark.parametrize("secret_since", [False, True])
def test_with_secrets_hidden_the_button_names_the_step_that_it_takes(evening, secret_since):
    gm = evening.gm
    gm.play("post", text="The ferry docks")
    if secret_since:
        gm.play("add_situation", name="The wreck")
    warning = translator_for().plain(gm._table.screen(gm.id, discreet=True).own_undo.warning)
    assert warning == "This leaves your secret steps alone, and takes back: GM writes a note. “The ferry docks”"


def test_the_gm_can_leave_lost_work_undone(orphaned):
    orphaned.ada.play("undo")
    before = orphaned.ada.screen
    orphaned.gm.play("leave_undone")
    assert "leave_undone" not in moves(orphaned.gm)
    assert orphaned.ada.screen == before


def test_an_undone_reveal_leaves_every_chronicle_but_the_gms():
    evening = Evening("rookwood", example=True)
    gm, ada = evening.gm, evening.table.join("Ada")
    gm.play("act_for", character="Hester")
    gm.play("add_skeleton", text="She forged the will")
    known = ada.chronicle()
    gm.play(offer(gm, "reveal_skeleton"))
    told = gm.screen.log[-1].text
    assert told in ada.screen.log[-1].text
    gm.play("undo")
    assert ada.chronicle() == evening.table.join("Ben").chronicle() == known
    assert told not in str(gm._table.screen(gm.id, discreet=True).offers.of("redo"))
    assert (gm.screen.log[-1].text, gm.screen.log[-1].secret, gm.screen.log[-1].undone) == (told, True, True)
    assert offer(gm, "redo").warning == "This reveals the secret again."
    gm.play("redo")
    assert ada.screen.log[-1].text == told


def test_what_was_built_on_an_undone_reveal_is_hidden_with_it():
    evening = Evening("rookwood", example=True)
    gm, ada = evening.gm, evening.seat("Ada", "Hester")
    gm.play("reveal_resource", resource="The smugglers' stair to the crypt")
    ada.play("declare")
    gm.play("call_roll")
    evening.dice(5)
    ada.play("roll", dice="Brawn", bonus=next(each for each in choices(ada, "roll", "bonus") if "smugglers" in each))
    while "smugglers" in repr(state(ada)):
        gm.play("undo")
    assert "smugglers" not in f"{ada.chronicle()} {ada.screen}"
    assert "smugglers" in gm.chronicle()


def test_redo_is_ones_own_and_the_gm_is_told_when_it_is_not(evening):
    gm, ada = evening.gm, evening.ada
    for seat, text in ((gm, "Rain"), (ada, "Second thoughts")):
        seat.play("note", text=text)
        seat.play("undo")
    assert screen(gm).own_redo.key == offer(gm, "redo").key != screen(ada).own_redo.key
    gm.play("redo")
    assert ("Rain" in ada.chronicle(), "Second thoughts" in ada.chronicle()) == (True, False)
    assert screen(gm).own_redo is None
    assert offer(gm, "redo").warning == "This brings back a step that Ada undid."


def test_a_player_cannot_redo_what_the_gm_undid(evening):
    evening.ada.play("note", text="Too far")
    evening.gm.play("undo")
    assert "redo" not in moves(evening.ada)


def test_the_undo_of_a_large_step_names_it_first(evening):
    evening.gm.play("add_situation", name="The weir", force="\n".join(f"Force {n}" for n in range(10)))
    warning = offer(evening.gm, "undo").warning
    assert warning.startswith("This takes back all of this: The weir is written down.")
    assert warning.endswith("And 3 more.")


def test_after_the_guide_has_moved_on_an_undo_names_its_step():
    gm = Evening("beyond").gm
    gm.play("write_page", title="The weir")
    assert offer(gm, "undo").warning is None
    gm.play("turn_guide", step=list(choices(gm, "turn_guide", "step"))[1])
    assert "The weir" in offer(gm, "undo").warning


def test_an_undo_quotes_the_start_of_a_note_in_a_script_with_no_spaces(evening):
    evening.ada.play("note", text="渡し船" * 100)
    assert "“渡し船渡し船" in offer(evening.gm, "undo").warning
