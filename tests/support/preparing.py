"""Checks on what a GM prepares. Secret words are marked ZEBRA."""

from contextlib import contextmanager

from atstake.host.files.campaign import written
from tests.support.pages import Markup
from tests.support.playing import imported, screen, state


def shown_to(player):
    return repr((player.screen, Markup(screen(player)).html, player.chronicle()))


@contextmanager
def unnoticed_by(player):
    before = shown_to(player)
    yield
    assert shown_to(player) == before


def check_undo_and_redo(gm, player, words):
    """The GM's last move told these words."""
    told = state(gm), state(player)
    assert words in repr(state(player))
    gm.play("undo")
    assert words not in repr(state(player)) + player.chronicle()
    assert words in repr(state(gm))
    gm.play("redo")
    assert (state(gm), state(player)) == told


def through_a_file(gm):
    """The GM's state and an onlooker's, at a table made from this one's campaign file."""
    text = written("Saved", gm._table.state())
    table = imported(text)
    return table.state().game_state, table.state_of(None).game_state
