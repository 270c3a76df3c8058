"""All of our own words go through gettext."""

import gettext
import re
from importlib.resources import files

import pytest
from babel.messages.extract import extract_from_dir

from atstake.host.chronicle import as_markdown
from atstake.host.voice import Voice
from tests.support import random_player
from tests.support.random_play import Markup
from tests.support.random_player import RandomTable


class Wordless(gettext.NullTranslations):
    """Translates every message to its placeholders alone."""

    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        return " ".join(re.findall(r"{\w+}", message))

    def ngettext(self, singular, plural, n):
        return self.gettext(singular)


@pytest.fixture(scope="module")
def catalogue():
    methods = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]
    found = extract_from_dir(str(files("atstake")), methods, {"**.html": {"silent": "false"}})
    return {message if isinstance(message, str) else message[0] for _file, _line, message, *_rest in found}


@pytest.mark.parametrize("game", ["beyond", "rookwood"])
def test_no_word_on_a_page_or_in_the_chronicle_escapes_the_catalogue(game, catalogue, monkeypatch):
    monkeypatch.setattr(random_player, "WORDS", ["1", "2", "3"])
    translations = Wordless()
    voice = Voice("xx", translations)
    play = RandomTable(game, seed=1, example=False, players=("4", "5"))
    shown = []
    for turn in range(400):
        seat, offer = play.choose()
        play.play(seat, offer)
        if turn % 3 == 0:
            shown += Markup(play.table.screen(seat), voice).texts
    shown.append(as_markdown("", play.table.journal(play.gm), voice))
    assert set(re.findall(r"[A-Za-z]{2,}", " ".join(shown))) == {play.table.name}
    assert translations.asked - catalogue == set()
