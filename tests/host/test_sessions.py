from datetime import timedelta

import pytest

from atstake import Malformed
from atstake.host.access import Access
from atstake.host.features.scenes.plans import Plans
from atstake.host.features.scenes.present import present_scene
from atstake.web.render.closing import NEXT_OPENING, closing
from tests.support.pages import Markup, context
from tests.support.playing import Evening, moves, offer, refused, screen, state


@pytest.fixture(params=[("rookwood", "new_session", "Hester"), ("beyond", "new_chapter", "Ines")], ids=lambda it: it[0])
def table(request):
    game, move, character = request.param
    evening = Evening(game, example=True)
    evening.ada, evening.new_session = evening.seat("Ada", character), move
    return evening


def headings(player):
    return sum(passage.line.kind == "heading" and not passage.undone for passage in screen(player).log)


def test_the_next_session_opens_with_the_recap_and_each_players_line(table):
    table.gm.play("end_session", recap="We ran.")
    table.ada.play("add_line", text="I fell.")
    assert ("add_line" in moves(table.ada), "end_session" in moves(table.gm)) == (False, False)
    assert table.ada.screen.last_time is None
    table.gm.play("start_session")
    last = table.ada.screen.last_time
    assert (last.recap, last.lines) == ("We ran.", ("Ada: I fell.",))
    assert table.ada.chronicle().count("We ran.") == 1


@pytest.mark.parametrize(("recap", "kept"), [("", "We ran."), ("We walked.", "We walked.")])
def test_the_games_own_new_session_follows_an_end_once(table, recap, kept):
    before = headings(table.ada)
    table.gm.play("end_session", recap="We ran.")
    table.gm.play(table.new_session, recap=recap)
    assert (headings(table.ada), table.ada.screen.last_time.recap) == (before + 1, kept)
    assert "end_session" in moves(table.gm)


@pytest.mark.parametrize(("who", "move", "fields"), [("ada", "declare", {"text": "Run"}), ("gm", "new_scene", {})])
def test_playing_on_starts_the_next_session_first(table, who, move, fields):
    before = headings(table.ada)
    table.gm.play("end_session")
    getattr(table, who).play(move, **fields)
    assert (headings(table.ada), screen(table.ada).ended_at) == (before + 1, None)
    assert screen(table.ada).waits or screen(table.ada).log[0].line.kind == "subheading"


@pytest.mark.parametrize(("ending", "goes_on"), [(False, "The mill"), (True, "")])
@pytest.mark.parametrize(("who", "move", "fields"), [("gm", "start_session", {}), ("ada", "declare", {"text": "Run"})])
def test_the_last_scene_goes_on_in_the_next_session_unless_it_was_an_ending(table, ending, goes_on, who, move, fields):
    table.gm.play("prepare_scene", title="The mill", ending=ending)
    table.gm.play("new_scene", name="The mill")
    table.gm.play("end_session")
    getattr(table, who).play(move, **fields)
    assert present_scene(screen(table.ada).state).title == goes_on
    assert bool(Plans.of(screen(table.gm).state).present) == bool(goes_on)


def test_a_move_offered_before_the_end_is_stale_and_starts_nothing(table):
    declare, note = (offer(table.ada, move) for move in ("declare", "note"))
    table.gm.play("end_session")
    with refused(table.ada, "changed just before you tapped"):
        table.ada.play(declare, text="Run")
    table.ada.play(note, text="Good night")
    assert screen(table.ada).ended_at


def test_a_chore_or_a_refused_move_starts_nothing(table):
    table.gm.play("end_session")
    table.ada.play("note", text="Good night")
    table.gm.play("write_page", title="Next week")
    with refused(table.ada, "takes text", Malformed):
        table.ada.play("declare", text=3)
    assert screen(table.ada).ended_at


def test_an_open_roll_waits_and_its_next_step_starts_the_session():
    evening = Evening("rookwood", example=True)
    evening.seat("Ada", "Hester").play("declare", text="Run")
    assert screen(evening.gm).offers.get("end_session").warning
    evening.gm.play("end_session")
    evening.gm.play("call_roll")
    assert state(evening.gm).clock.session == 2
    assert screen(evening.gm).waits


def test_spent_assets_are_ready_at_the_next_session_and_not_before():
    evening = Evening("rookwood", example=True)
    ada = evening.seat("Ada", "Hester")

    def spent():
        return sum(asset.condition == "spent" for asset in state(ada).assets.values())

    ada.play("declare", text="Run")
    evening.gm.play("call_roll")
    evening.dice(6, 5)
    asset = next(asset for asset in state(ada).assets.values() if asset.owner in screen(ada).seat.characters)
    ada.play("roll", dice=["Brawn", "Guile"], bonus=[asset.id])
    evening.gm.play("end_session")
    assert spent() == 1
    evening.gm.play("start_session")
    assert spent() == 0


@pytest.mark.parametrize("keep", [True, False])
def test_reserves_outlast_a_session_and_the_next_scene_asks_about_them(keep):
    evening = Evening("rookwood", example=True)
    evening.gm.play("give_reserves", count=2)
    evening.gm.play("end_session")
    evening.gm.play("new_scene", keep=list(state(evening.gm).reserves) if keep else [])
    assert (state(evening.gm).clock.session, bool(state(evening.gm).reserves)) == (2, keep)


def test_an_end_and_a_start_can_be_undone(table):
    table.gm.play("end_session", recap="We ran.")
    table.gm.play("start_session")
    table.gm.play("undo")
    assert screen(table.ada).ended_at
    table.gm.play("undo")
    assert (screen(table.ada).ended_at, "We ran." in table.ada.chronicle()) == (None, False)


def test_only_a_backup_taken_since_the_end_is_spoken_of(table):
    table.gm.play("end_session")
    page = context(screen(table.ada))
    times = (None, page.screen.ended_at - timedelta(seconds=1), page.screen.ended_at)
    assert [closing(page._replace(backed_up_at=time))["backed_up"] for time in times] == [False, False, True]


def test_a_page_starts_the_next_session_only_hours_later_and_not_by_post(table):
    def starts(age):
        seen = screen(table.gm)
        return closing(context(seen._replace(ended_at=seen.ended_at - age)))["starts_itself"]

    table.gm.play("end_session")
    assert (starts(NEXT_OPENING / 2), starts(NEXT_OPENING)) == (False, True)
    table.gm.play("set_by_post", by_post=True)
    assert not starts(NEXT_OPENING)


def test_between_sessions_the_list_of_scenes_starts_none(table):
    def offered():
        listed = Markup(screen(table.gm)).panels["scenes"]
        return [words in listed for words in (">Start<", "New scene", "The look of this scene", "Prepare a scene")]

    table.gm.play("prepare_scene", title="The mill")
    assert offered() == [True, True, True, True]
    table.gm.play("end_session")
    assert offered() == [False, False, False, True]


def test_the_gm_reaches_the_scenes_between_sessions(table):
    table.gm.play("end_session")
    assert ["scenes" in Markup(screen(seat)).panels for seat in (table.gm, table.ada)] == [True, False]


def test_the_recap_that_closes_a_session_says_that_an_assistant_wrote_it(table):
    Access(table.table._store).lend_to_assistant(table.table._live, table.gm.id)
    table.gm.play("end_session", recap="We ran.")
    (recap,) = (line for line in table.ada.screen.log if line.text == "We ran.")
    assert recap.writer.endswith("(assistant)")
