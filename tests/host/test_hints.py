import pytest

from tests.support.pages import drawn
from tests.support.playing import Evening, moves, screen

ROLLS = {
    "rookwood": (
        "Hester",
        [(1, "declare", {}), (0, "call_roll", {}), (1, "roll", {"dice": "Weird"}), (1, "settle", {})],
    ),
    "beyond": (
        "Ines",
        [
            (1, "declare", {}),
            (1, "add_bet", {"origin": "anchor"}),
            (0, "close_bets", {}),
            (1, "roll", {}),
            (0, "conclude", {}),
        ],
    ),
}


def is_hinted(seat):
    return 'id="hint"' in drawn(screen(seat))["stage"]


@pytest.mark.parametrize("game", ROLLS)
def test_an_example_leads_each_seat_through_one_roll_and_then_keeps_quiet(game):
    evening, (character, steps) = Evening(game, example=True), ROLLS[game]
    seats, later = [evening.gm, evening.seat("Ada", character)], evening.table.join("Ben")
    evening.dice(4)
    for who, move, fields in steps:
        # Rookwood explains its dice beside them, to everyone.
        assert is_hinted(seats[who]) == ((game, move) != ("rookwood", "roll")), move
        seats[who].play(move, **fields)
    assert not any(map(is_hinted, seats))
    later.play("take_character", character=later.screen.characters[1].id)
    assert is_hinted(later)
    later.play("end_hints")
    assert not is_hinted(later)


def test_a_table_of_ones_own_gives_no_hints():
    assert "end_hints" not in moves(Evening("rookwood").gm)


def test_no_hint_is_given_between_sessions():
    gm = Evening("rookwood", example=True).gm
    gm.play("end_session")
    assert not is_hinted(gm)
    gm.play("start_session")
    assert is_hinted(gm)
