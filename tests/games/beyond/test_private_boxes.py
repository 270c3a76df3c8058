"""Who reads a post or a note whose writer does not say."""

import pytest

from tests.support.playing import Evening, offer


def readers(heaven, writer, move, **fields):
    writer.play(move, text=(text := f"Word {len(heaven.gm.chronicle())}."), **fields)
    return [name for name in ("ada", "ben", "gm") if heaven.told(text, getattr(heaven, name))]


ALL = ["ada", "ben", "gm"]


@pytest.mark.parametrize(
    ("writer", "move", "read_by"),
    [
        ("ada", "post", ["ada", "gm"]),
        ("ada", "note", ["ada", "gm"]),
        ("gm", "post", ["ada", "gm"]),
        ("gm", "note", ["gm"]),
        ("ben", "post", ALL),
        ("ben", "note", ALL),
    ],
)
def test_what_is_written_in_a_private_presence_stays_in_it_unless_its_writer_says_so(heaven, writer, move, read_by):
    writer = getattr(heaven, writer)
    heaven.question()
    assert (offer(writer, move).fields[0].readers == "everyone") == (read_by == ALL)
    assert readers(heaven, writer, move) == read_by
    assert readers(heaven, writer, move, **({"whisper": []} if move == "post" else {"secret": False})) == ALL
    heaven.ada.play("admit")
    heaven.ada.play("give_up_trait")
    heaven.gm.play("end_presence")
    assert readers(heaven, writer, move) == ALL


def test_a_presence_before_the_whole_table_changes_nothing(heaven):
    heaven.summon(public=True)
    assert readers(heaven, heaven.ada, "post") == readers(heaven, heaven.gm, "post") == ALL


def test_a_gm_who_is_alone_with_two_players_must_say_which(heaven):
    heaven.summon()
    heaven.ben.play("seek_presence")
    assert readers(heaven, heaven.gm, "post") == ["gm"]


def test_a_player_who_is_not_yet_confirmed_is_whispered_nothing():
    evening = Evening("beyond", example=True)
    ada = evening.seat("Ada", "Ines", confirmed=False)
    evening.gm.play("summon", agent="Ines · The Lamplighter")
    evening.gm.play("post", text="Zebra")
    assert ("Zebra" in evening.gm.chronicle(), "Zebra" in ada.chronicle()) == (True, False)
