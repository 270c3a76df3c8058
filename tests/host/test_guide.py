import re

import pytest

from atstake import Table
from atstake.host.features.guide.showing import guide_view
from atstake.web.render.regions import view_of
from tests.support.pages import Markup, context, drawn
from tests.support.playing import Evening, imported, moves, screen

each_game = pytest.mark.parametrize("game", ["rookwood", "beyond"])


def shown(seat):
    view = guide_view(view_of(context(screen(seat))))
    return view and view.step.key


@each_game
def test_every_step_can_be_skipped_and_the_players_follow_without_steering(game):
    evening = Evening(game)
    gm, ada = evening.gm, evening.table.join("Ada")
    chronicle, others = gm.chronicle(), moves(gm) - {"turn_guide", "end_guide"}
    for step in screen(gm).state.game.guide.steps:
        gm.play("turn_guide", step=step.key)
        assert shown(gm) == shown(ada) == step.key
        assert {each.move for each in step.moves} <= moves(gm)
        assert moves(gm) == others | {"turn_guide", "end_guide"}
        assert moves(ada).isdisjoint({"turn_guide", "end_guide"})
        assert Markup(screen(gm)).repeated_ids == []
    assert gm.chronicle() == chronicle


@pytest.mark.parametrize(
    ("game", "move"),
    [
        ("rookwood", "end_guide"),
        ("rookwood", "first_scene"),
        ("rookwood", "new_scene"),
        ("beyond", "end_guide"),
        ("beyond", "new_scene"),
    ],
)
def test_the_guide_ends_when_put_away_or_at_the_first_scene_and_undo_brings_it_back(game, move):
    gm = Evening(game).gm
    gm.play("turn_guide", step="opening")
    gm.play(move)
    assert shown(gm) is None
    assert "turn_guide" not in moves(gm)
    gm.play("undo")
    assert shown(gm) == "opening"
    gm.play("turn_guide", step="tone")
    gm.play("redo")
    assert shown(gm) is None


@each_game
def test_the_guides_last_button_starts_the_prepared_scene_in_one_tap(game):
    gm = Evening(game).gm
    gm.play("prepare_scene", title="The mill")
    gm.play("turn_guide", step="opening")
    [button] = re.findall("<button[^>]*>Start the first scene", drawn(screen(gm))["stage"])
    assert ("The mill" in button, "data-form" in button) == (True, False)


def test_a_first_scene_with_no_name_adds_no_heading():
    gm = Evening("rookwood").gm
    gm.play("first_scene")
    gm.play("first_scene", name="The mill")
    assert re.findall("Scene.*", gm.chronicle()) == ["Scene 1: The mill"]


def test_undo_takes_back_what_was_made_and_leaves_the_guide_where_it_is():
    gm = Evening("beyond").gm
    gm.play("add_power", name="The Bell")
    gm.play("turn_guide", step="horizon")
    assert guide_view(view_of(context(screen(gm)))).so_far == ("The Bell",)
    gm.play("undo")
    assert (shown(gm), guide_view(view_of(context(screen(gm)))).so_far) == ("horizon", ())


def test_the_guide_stands_aside_for_an_action_and_ends_with_its_roll():
    evening = Evening("rookwood")
    gm, ada = evening.gm, evening.table.join("Ada")
    ada.play("add_member", name="Edith")
    ada.play("declare")
    assert shown(gm) is None
    ada.play("undo")
    assert shown(gm) == "players"
    ada.play("declare")
    gm.play("call_roll")
    evening.dice(4)
    ada.play("roll", dice="Weird")
    ada.play("settle")
    assert (screen(gm).waits, shown(gm)) == ((), None)


def test_what_the_gm_hides_is_not_in_a_players_step():
    evening = Evening("rookwood")
    gm, ada = evening.gm, evening.table.join("Ada")
    gm.play("turn_guide", step="house")
    before = Markup(screen(ada)).html
    gm.play("add_resource", name="The priest hole", hidden=True)
    gm.play("write_page", title="The crypt", kind="place", hidden=True)
    view = guide_view(view_of(context(screen(gm))))
    assert (len(view.so_far), len(view.pages)) == (1, 1)
    assert Markup(screen(ada)).html == before


def test_the_first_questions_are_answered_once_on_a_page_for_everyone_and_undo_asks_them_again():
    evening = Evening("beyond")
    gm, ada = evening.gm, evening.table.join("Ada")
    gm.play("turn_guide", step="questions")
    gm.play("answer_questions", together="The same Power", own_together="And a boat", language="fr")
    (page,) = guide_view(view_of(context(screen(ada)))).pages
    assert page.title == "Ce que nous avons décidé"
    assert "La même Puissance\n\nAnd a boat" in page.text
    assert (page.text.count("Pas encore décidé."), "AleaScript" in page.text) == (3, True)
    assert "answer_questions" not in moves(gm)
    gm.play("undo")
    assert "answer_questions" in moves(gm) - moves(ada)


@each_game
def test_an_example_and_a_campaign_file_have_no_guide(game):
    assert shown(Evening(game, example=True).gm) is None
    table = imported(f"game: {game}\nname: Ours\n")
    assert guide_view(view_of(context(table.screen(table.state().gm)))) is None


def test_the_guide_is_at_the_same_step_after_a_restart(tmp_path):
    with Table.create("beyond", "Ours", db=tmp_path / "a.db") as table:
        table.gm.play("turn_guide", step="agents")
    with Table.open(tmp_path / "a.db", table.id) as again:
        assert shown(again.gm) == "agents"
