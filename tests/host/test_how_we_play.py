import pytest

from atstake.host.features.how_we_play import HowWePlay, lessons
from atstake.host.translator import LANGUAGES
from tests.support.playing import Evening, moves, screen

pytestmark = pytest.mark.parametrize("game", ["rookwood", "beyond"])


def test_every_language_has_the_same_parts_in_its_own_words(game):
    texts = [lessons(f"atstake.games.{game}", language) for language in LANGUAGES]
    assert all(len(set(parts)) == len(LANGUAGES) for parts in zip(*texts, strict=True))
    assert texts[0]


@pytest.mark.parametrize("move", ["show_how_we_play", "new_scene", "show_page"])
def test_a_part_keeps_the_stage_until_it_is_put_away_or_replaced_and_undo_brings_it_back(game, move):
    evening = Evening(game)
    gm, ada = evening.gm, evening.table.join("Ada")
    assert "show_how_we_play" not in moves(ada)
    gm.play("show_how_we_play", part="2")
    gm.play("write_page", title="The tide table", hidden=True)
    assert HowWePlay.of(screen(ada).public).part == 2
    gm.play(move, **{"page": "The tide table"} if move == "show_page" else {})
    assert HowWePlay.of(screen(ada).public).part == 0
    gm.play("undo")
    assert HowWePlay.of(screen(ada).public).part == 2


def test_a_package_with_no_folder_for_an_evening_has_no_parts(game):
    assert lessons(f"atstake.games.{game}.moves") == ()
