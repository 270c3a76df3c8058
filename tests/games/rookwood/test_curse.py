import pytest

from atstake.host.files.campaign import written
from tests.support.playing import imported, moves, refused, state


def test_a_weird_die_hides_the_marks_by_day(house):
    house.ada.play("suppress")
    assert (house.pool(), house.member().suppressed) == ((2, 2, 0), True)


def test_marks_cannot_be_hidden_by_night_or_without_a_weird_die(house):
    house.gm.play("change_light")
    with refused(house.ada, "at night"):
        house.ada.play("suppress")
    house.gm.play("change_light")
    house.hurt("Weird")
    with refused(house.ada, "costs a Weird die"):
        house.ada.play("suppress")


@pytest.mark.parametrize("ending", ["new_scene", "new_session", "change_light", "gift"])
def test_hidden_marks_show_again_with_no_refund(house, ending):
    house.ada.play("suppress")
    if ending == "gift":
        house.declare(gift=True)
        house.roll("B1 B2 G3")
    else:
        house.gm.play(ending)
    assert (house.pool(), house.member().suppressed) == ((2, 2, 0), False)


@pytest.mark.parametrize(("limit", "prompted"), [(0, False), (3, False), (2, True)])
def test_reaching_the_tables_limit_of_marks_only_prompts_the_chronicler(house, limit, prompted):
    house.options(marks_until_lost=limit)
    house.hurt("A Mark", "A Mark")
    assert state(house.gm).at_the_brink(house.member()) == prompted
    assert house.member().active


def test_the_lost_cannot_be_rescued(house):
    house.gm.play("lose_to_curse", member="Edith", manner="A statue in the garden")
    with refused(house.ben, "Nobody comes back from the Curse"):
        house.ben.play("rescue", member="Edith", die="Brawn")


def test_marks_are_permanent_except_to_the_chronicler(house):
    house.hurt("A Mark")
    house.gm.play("new_session")
    house.ada.play("describe_mark", mark="antlers")
    assert "remove_mark" not in moves(house.ada)
    house.gm.play("act_for", character="Edith")
    house.gm.play("remove_mark", mark="antlers")
    assert house.member().marks == ()


def test_a_hidden_curse_is_unknown_to_the_others_until_it_is_revealed(house):
    before = house.ben.screen
    house.ada.play("write_curse", curse="Moths", gift="Calls them", known_to="player")
    assert house.ben.screen == before
    house.ada.play("reveal_curse")
    assert house.told("The Curse of Edith comes to light: Moths")
    with refused(house.ada, "a secret was told"):
        house.ada.play("undo")


def test_a_curse_can_be_hidden_even_from_its_bearer(house):
    house.gm.play("act_for", character="Edith")
    before = house.ada.screen, house.ben.screen
    house.gm.play("write_curse", curse="Moths", known_to="chronicler")
    assert (house.ada.screen, house.ben.screen) == before
    house.gm.play("reveal_curse", known_to="player")
    assert house.member().curse.text == "Moths"
    assert house.ben.screen == before[1]


@pytest.mark.parametrize("known_to", ["everyone", "player"])
def test_a_campaign_file_keeps_both_of_a_members_curses_each_with_its_readers(house, known_to):
    house.gm.play("act_for", character="Edith")
    house.gm.play("write_curse", curse="Rime", gift="Cold", known_to="chronicler")
    house.ada.play("write_curse", curse="Moths", gift="Calls them", known_to=known_to)
    table = house.gm._live.state()
    again = imported(written("Again", table))
    saved, read = (next(iter(each.game_state.members.values())) for each in (table, again.state()))
    assert (read.curse, read.dormant) == (saved.curse, saved.dormant)
    assert (read.curse.text, read.dormant.text, "Rime" in repr(again.state_of(None))) == ("Moths", "Rime", False)
