"""Tables played through seats, with scripted faces."""

from collections import deque
from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

import pytest

from atstake import NotOffered, Table
from atstake.host.files.reading import read_file
from atstake.host.screen.published import _pages, log_line, publish_offers
from atstake.host.store import open_store
from atstake.host.tables import Tables
from atstake.host.translator import translator_for
from atstake.kit import ScopedEvent
from tests.support.examples import examples


@cache
def _in_memory():
    """One database for many tests' tables, since a new one compiles each of its queries again."""
    return open_store(None)


def _opened(db):
    return open_store(db) if db else _in_memory()


def imported(text):
    """A new table, from the text of a file."""
    return Tables(_in_memory()).import_table(read_file(text.encode()))


class Script:
    """The faces that the table's dice will show next."""

    def __init__(self):
        self.faces = deque()

    def __call__(self, *faces):
        self.faces.extend(faces)

    def __iter__(self):
        return self

    def __next__(self):
        if not self.faces:
            raise StopIteration
        return self.faces.popleft()


class Evening:
    def __init__(self, game, example=False, whole=False, **options):
        self.dice = Script()
        with examples(whole), patch("atstake.host.library.open_store", _opened):
            self.table = Table.create(game, "" if example else "Test", example=example, faces=self.dice, **options)
        self.gm = self.table.gm

    def seat(self, name, character, confirmed=True):
        player = self.table.join(name)
        player.play("take_character", character=character)
        if confirmed:
            self.gm.play(offer(self.gm, "confirm_holder", name))
        return player

    def without_pages(self):
        for page in pages(self.gm):
            self.gm.play("remove_page", page=page.title)
        return self


def screen(player):
    return player._live.screen(player.id)


def state(player):
    return player._live.state_of(player.id).game_state


def pages(player):
    """As `player.screen.pages`, with none of the rest put into words."""
    return _pages(screen(player), translator_for())


def last_line(player):
    """As `player.screen.log[-1]`, with none of the rest put into words."""
    return log_line(screen(player).log[0], translator_for())


def moves(player):
    return {offer.move for offer in screen(player).offers if not offer.unavailable}


def offer(player, move, about=""):
    """The first offer of a move whose key or label holds `about`."""
    seen = screen(player)
    offers = publish_offers(seen.offers.of(move), seen.state, translator_for())
    return next(each for each in offers if about in f"{each.key} {each.label}")


def choices(player, move, field):
    """Each option's label, with the reason why it cannot be had, or None."""
    pick = next(each for each in offer(player, move).fields if each.name == field)
    return {option.label: option.unavailable for option in pick.options}


@contextmanager
def refused(player, reason, kind=NotOffered):
    """The move inside is refused with this reason, and changes nothing."""
    before = player.screen, state(player)
    with pytest.raises(kind, match=reason):
        yield
    assert (player.screen, state(player)) == before


def stored_by_an_earlier_release(evening, *scoped_events):
    """Appends the GM's entry of these pairs of an event and its audience, as they are."""
    table, events = evening.gm._table, [ScopedEvent(*each) for each in scoped_events]
    table._commit(evening.gm.id, None, lambda: table.sources.entry(evening.gm.id, "author", events))
