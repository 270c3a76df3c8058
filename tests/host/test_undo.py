import pytest

from atstake.host.view import CHECKPOINT_EVERY
from tests.support.playing import moves, offer, refused, state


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


def test_the_undo_of_an_old_step_or_of_a_new_character_warns_first(evening):
    ada, gm = evening.ada, evening.gm
    ada.play("note", text="Mine")
    assert offer(ada, "undo").warning is None
    for n in range(4):
        gm.play("note", text=str(n))
    assert "no redo" in offer(ada, "undo").warning
    ada.play("make_human", name="Joss")
    assert "no redo" in offer(ada, "undo").warning
