import pytest

from atstake import Malformed
from tests.support.pages import Browser
from tests.support.playing import Evening, moves, offer, refused, screen


def by_post(game, *characters):
    evening = Evening(game, example=True)
    players = [evening.seat(name, character) for name, character in zip(("Ada", "Ben", "Cy"), characters, strict=False)]
    evening.gm.play("set_by_post", by_post=True)
    return evening, evening.gm, *players


def whose_turn(*seats):
    return [seat.screen.seat.name for seat in seats if screen(seat).on_me]


def unread(seat):
    return [passage.note.text for passage in reversed(screen(seat).unread) if passage.note]


def test_a_rookwood_roll_is_three_turns_and_one_undo_takes_back_a_whole_post():
    evening, gm, ada = by_post("rookwood", "Hester")
    turn = {"post": "I *lean* on it.", "text": "Force the door", "risks": "wake him\n\nbreak it", "rewards": "get in"}
    before = gm.screen.situation, gm.chronicle()
    ada.play("declare", **turn)
    assert "Hester declares" in offer(ada, "undo").label
    ada.play("undo")
    assert (gm.screen.situation, gm.chronicle()) == before

    ada.play("declare", **turn, gift=True)
    assert whose_turn(gm, ada) == ["Chronicler"]
    assert len(gm.screen.situation[0].details) == 4
    gm.play("call_roll", post="The hinges groan.")
    assert whose_turn(gm, ada) == ["Ada"]
    evening.dice(1, 2, 6)
    ada.play("roll", dice=["Brawn", "Guile", "Weird"])
    ada.play("settle", post="It gives.")
    assert whose_turn(gm, ada) == []
    assert "> **Hester (Ada)**\n>\n> I *lean* on it.\n\nThe hinges groan." in gm.chronicle()
    assert "Gift" in gm.chronicle().partition("The hinges groan.")[2]


def test_the_call_to_take_a_turn_leaves_the_page_once_its_step_is_taken():
    _evening, gm, ada = by_post("rookwood", "Hester")
    ada.play("declare", text="Force the door")
    gm.play("catch_up")
    page = Browser(gm._table, gm.id)
    page.follow()
    assert "story unread" in page.parts
    gm.play("call_roll")
    page.follow()
    assert "story unread" not in page.parts


def test_by_post_it_is_the_player_who_tells_what_happens_after_a_resolution():
    evening, gm, ada = by_post("beyond", "Ines")
    ada.play("declare", traits="Bond · Sees what is being hidden", bets="A lantern\nA lantern")
    gm.play("close_bets")
    evening.dice(2)
    ada.play("roll")
    assert "2 to 0" in ada.screen.log[-1].text + str(ada.screen.log[-1].details)
    assert whose_turn(gm, ada) == ["Ada"]
    gm.play("set_by_post", by_post=False)
    assert whose_turn(gm, ada) == ["GM"]


@pytest.mark.parametrize("risks", ["x" * 301, "\n".join(map(str, range(21)))])
def test_proposed_stakes_keep_to_the_limits_of_any_other(risks):
    _evening, _gm, ada = by_post("rookwood", "Hester")
    with refused(ada, "at most 20 lines of 300", Malformed):
        ada.play("declare", risks=risks)


def test_a_whisper_reaches_those_chosen_and_the_gm():
    _evening, gm, ada, ben, cy = by_post("beyond", "Ines", "Old Bram", "Tamsin")
    before = cy.screen
    ada.play("post", text="Meet me aft.", whisper="Ben")
    assert [("Meet me aft." in seat.chronicle()) for seat in (gm, ada, ben)] == [True] * 3
    assert "Only Ada, Ben and the GM" in ben.chronicle()
    assert cy.screen == before


def test_a_post_is_spoken_as_ones_character_or_out_of_it_and_the_gm_voices_anyone():
    _evening, gm, ada = by_post("beyond", "Ines")
    ada.play("post", text="One")
    ada.play("post", text="Two", character=[])
    gm.play("post", text="Three", speaker="The ferryman")
    assert [line.writer for line in ada.screen.log[-3:]] == ["Ines (Ada)", "Ada", "The ferryman (GM)"]


def test_what_is_unread_ends_with_ones_own_post_or_with_catching_up():
    _evening, gm, ada = by_post("beyond", "Ines")
    gm.play("post", text="Seen")
    ada.play("post", text="Mine")
    gm.play("post", text="One")
    gm.play("note", text="Hush", secret=True)
    stale = offer(ada, "catch_up")
    gm.play("post", text="Two")
    assert (unread(ada), unread(gm)) == (["One", "Two"], [])
    with refused(ada, "changed"):
        ada.play(stale)
    before = gm.screen
    ada.play("catch_up")
    assert (unread(ada), "catch_up" in moves(ada)) == ([], False)
    assert gm.screen == before
