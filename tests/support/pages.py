"""A seat's page with no browser: as it is sent, and with every panel that can be opened from it."""

import re
from collections import Counter
from copy import copy
from functools import lru_cache
from html import unescape
from html.parser import HTMLParser
from unittest.mock import patch

from atstake.host.event_log import LOG_LENGTH
from atstake.host.games import game_named
from atstake.host.screen.builders import ScreenBuilder
from atstake.host.translator import translator_for
from atstake.web.render.board import Boards, boards_of
from atstake.web.render.context import Invite, PageContext
from atstake.web.render.controls import address
from atstake.web.render.environment import render
from atstake.web.render.page import FirstDrawing, Page
from atstake.web.render.panels import draw_panel
from atstake.web.render.parts import joined

REGIONS = ("masthead", "alerts", "stage", "people", "log", "status", "tabs")
_MAY_LIST_NOTHING = "search", "answering"


def context(screen):
    invited = screen.seat.is_gm and not screen.seat.discreet
    return PageContext(screen, screen.seat.id, Invite("http://table.test/join", True) if invited else None)


def drawn(screen, translator=None):
    page = FirstDrawing(context(screen), translator or translator_for(), Boards())
    return {name: str(page[name]) for name in REGIONS}


class _Tag(HTMLParser):
    """One opening or closing tag, a comment or a doctype."""

    def __init__(self, source):
        super().__init__()
        self.opens = self.closes = None
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self.opens, self.key, self.untranslated = tag, attributes.get("data-offer"), attributes.get("translate") == "no"
        self.ids = [attributes["id"]] if "id" in attributes else []
        said = ("aria-label", "placeholder", "title", "data-why", "data-title")
        self.texts = list(filter(None, map(attributes.get, said)))
        self.panels = list(filter(None, (attributes.get("data-open"), attributes.get("data-panel"))))
        if "data-form" in attributes:
            name = attributes["data-offer"].partition("@")[0]
            self.panels.append(address("form", offer=name, fields=attributes.get("data-fields", "{}")))

    def handle_endtag(self, tag):
        self.closes = tag


# Random play reads thousands of pages, which are mostly made of the same tags.
_tag = lru_cache(maxsize=20_000)(_Tag)
_TAG = re.compile(r"""(<(?:[^>"']+|"[^"]*"|'[^']*')*+>)""")


class Html:
    """What a piece of a page holds."""

    def __init__(self, html):
        self.keys, self.ids, self.texts, self.panels, self.elements = set(), [], [], [], 0
        first, *pieces = _TAG.split(html)
        self.texts += [unescape(first)] if first else []
        forms_open, untranslated = 0, False
        for tag, text in zip(map(_tag, pieces[::2]), pieces[1::2], strict=True):
            if tag.opens:
                self.elements += 1
                self.keys.add(tag.key)
                self.ids += tag.ids
                self.texts += tag.texts
                self.panels += tag.panels
                untranslated = tag.untranslated
            forms_open += (tag.opens == "form") - (tag.closes == "form")
            assert forms_open < 2, "a form inside a form"
            if text and not untranslated:
                self.texts.append(unescape(text))


_html = lru_cache(maxsize=2000)(Html)


def _render_forms_once(game, translator, name, inputs):
    """Most of a page's forms were on the last page too. The plain one is given only what it is remembered by."""
    if name != "form.html" or inputs["so_far"]:
        return render(game, translator, name, inputs)
    return _plain_form(game.name, translator, inputs["offer"], tuple(inputs["preset"].items()))


@lru_cache(maxsize=2000)
def _plain_form(game_name, translator, offer, preset):
    return render(game_named(game_name), translator, "form.html", {"offer": offer, "preset": dict(preset)})


class Markup:
    """What a page holds once every panel has been opened, and every panel within those.

    `opens` is given the screen and an address, and may leave that panel shut.
    """

    @patch("atstake.web.render.panels.render", _render_forms_once)
    def __init__(self, screen, translator=None, opens=lambda screen, address: True):
        translator = translator or translator_for()
        self.html = "".join(drawn(screen, translator).values())
        pieces, self.panels, met, first_sheet = [Html(self.html)], {}, set(), None
        for piece in pieces:
            for where in piece.panels:
                is_new = where not in met
                met.add(where)
                if is_new and opens(screen, where):
                    html = self.panels[where] = draw_panel(context(screen), translator, where)
                    assert html or where.startswith(_MAY_LIST_NOTHING), f"{where} opens nothing"
                    pieces.append(inner := copy(_html(html)))
                    # The GM has the same chores on every sheet, so only one sheet's are opened.
                    if found := re.search('data-for="(.+?)"', html):
                        first_sheet = first_sheet or found[1]
                        chores = (f"{each}{'&' if '?' in each else '?'}for={found[1]}" for each in inner.panels)
                        inner.panels = list(chores) if found[1] == first_sheet else []
        self.html += "".join(self.panels.values())
        self.keys = set().union(*(piece.keys for piece in pieces))
        self.texts = [text for piece in pieces for text in piece.texts]
        self.repeated_ids = [each for piece in pieces for each, count in Counter(piece.ids).items() if count > 1]


class Browser:
    """Keeps a page up to date from its updates alone, as the page's script does."""

    def __init__(self, table, seat):
        self.table, self.seat = table, seat
        self.page, self.parts, self.log = Page(translator_for(), boards_of(table)), {}, []

    def follow(self):
        if update := self.page.update(context(self.table.screen(self.seat))):
            self.parts = {key: html for key, html in (self.parts | update["regions"]).items() if html is not None}
            if "log" in update:
                self.log = update["log"] + self.log[: update["keep"]]
            self.parts["passages"] = "".join(self.log)

    def regions(self):
        return {name: joined(self.parts, name) for name in REGIONS}

    def drawn_afresh(self):
        """With no passage or drawing taken over from before, or from another seat."""
        projections = self.table._projections
        builder = ScreenBuilder(projections.read_by(self.seat).copy(), self.seat, discreet=False)
        unspoiled = self.table.screen(self.seat).unspoiled
        return drawn(builder.screen(self.table.row, LOG_LENGTH, projections.read_by(None).projection, unspoiled))
