"""Most tests want an example's characters, and not its whole evening, which is slower to set up and to show."""

from contextlib import nullcontext
from dataclasses import replace
from functools import cache
from unittest.mock import patch

from atstake.host.files.campaign import example
from atstake.host.games import game_named


@cache
def _opening(game_name, language):
    whole = example(game_named(game_name), language)
    known = tuple(page for page in whole.pages if page.sheet.shown_to or not page.sheet.hidden)
    return replace(whole, scenes=whole.scenes[:1], pages=known)


def examples(whole):
    """Unless `whole`, an example that is made inside has only its first scene, and the pages that a player knows."""
    opening = patch("atstake.host.tables.example", lambda game, language: _opening(game.name, language))
    return nullcontext() if whole else opening
