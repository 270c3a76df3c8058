"""A fault in a game is found when it is loaded, or costs as little as it can."""

from dataclasses import replace

import pytest

from atstake.games.rookwood.game import GAME
from atstake.host.features.notes import NoteWritten
from atstake.host.rules import Rules
from atstake.host.tables import Tables
from atstake.kit import BadGame, Line, _
from tests.support.playing import Evening


@pytest.mark.parametrize("name", [GAME.moves[0].name, "undo"])
def test_a_move_needs_a_name_of_its_own(name):
    class Twin(type(GAME.moves[0]), name=name):
        pass

    with pytest.raises(BadGame, match=f"two moves have one name, {name}"):
        Rules(replace(GAME, moves=(*GAME.moves, Twin())))


@pytest.mark.parametrize("name", [GAME.events[0].stored_as, "table.undone", ""])
def test_an_event_needs_a_stored_name_of_its_own(name):
    class Twin(GAME.events[0], stored_as=name):
        pass

    with pytest.raises(BadGame, match="a stored name of its own"):
        replace(GAME, events=(*GAME.events, Twin))


def test_an_event_that_could_not_be_read_is_never_written(monkeypatch):
    class Stray(NoteWritten, stored_as="elsewhere.stray"):
        pass

    evening = Evening("rookwood")
    monkeypatch.setattr("atstake.host.features.notes.NoteWritten", Stray)
    with pytest.raises(BadGame, match="Stray"):
        evening.gm.play("note", text="Lost")
    assert evening.table._table.length == 1


@pytest.mark.parametrize("tell", [lambda event, state: 1 / 0, lambda event, state: Line(_("{missing}", other=1))])
def test_an_entry_that_cannot_be_worded_costs_one_line(monkeypatch, tell):
    evening = Evening("rookwood")
    before = len(evening.gm.screen.log)
    for kind in GAME.events:
        if "scene" in kind.stored_as:
            monkeypatch.setattr(kind, "tell", tell)
    evening.gm.play("new_scene")
    evening.gm.play("note", text="Still here")
    reopened = Tables(evening.table._store).get(evening.table.id)
    assert len(reopened.screen(evening.gm.id).log) == before + 2
    assert "Still here" in evening.gm.chronicle()


def test_a_line_with_a_missing_value_does_not_cost_the_chronicle(monkeypatch):
    evening = Evening("rookwood", example=True)
    for kind in GAME.events:
        if "scene" in kind.stored_as:
            monkeypatch.setattr(kind, "tell", lambda event, before: Line(_("Enter {name}.", name=None)))
    evening.gm.play("new_scene")
    assert "Enter None." in evening.gm.chronicle()
