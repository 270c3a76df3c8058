"""Forms, sheets and menus: parts that are drawn only while a page has them open.

A panel's address is `name?key=value`. It comes from the browser, and is drawn from that seat's own screen.
"""

import json
from functools import cache, partial
from typing import Any
from urllib.parse import parse_qsl

from markupsafe import Markup

from atstake.host.features.recaps import ends_session
from atstake.host.rules import rules_of
from atstake.host.screen.notebook import NotebookView
from atstake.host.screen.search import search
from atstake.host.translator import Translator, translator_for
from atstake.kit import read_key
from atstake.web.render.board import game_inputs
from atstake.web.render.client_lines import client_lines
from atstake.web.render.context import PageContext
from atstake.web.render.environment import render, templates


def draw_panel(page: PageContext, translator: Translator, address: str) -> str:
    """Empty if there is no such panel, or if what it shows is gone.

    A GM who plays alone gets it unspoiled, with a link to the whole. A panel that is all secret is drawn whole.
    """
    name, _mark, query = address.partition("?")
    args, game = dict(parse_qsl(query)), page.screen.state.game
    whole = _draw(page, translator, name, args)
    # Any other form may edit, and would blank the secrets that it was not shown.
    may_spare = name != "form" or read_key(args.get("offer", ""))[0] in rules_of(game.name).open_moves
    if page.screen.unspoiled is None or "secrets" in args or not may_spare:
        return whole
    unspoiled = _draw(page.unspoiled, translator, name, args)
    if not whole or unspoiled in ("", whole):
        return whole or unspoiled
    return unspoiled + render(game, translator, "spoilers.html", {"panel": name, "args": args})


def _draw(page: PageContext, translator: Translator, name: str, args: dict[str, str]) -> str:
    screen, game = page.screen, page.screen.state.game
    own = _names(game.name) - _names(None)

    # On a character's sheet, and in whatever is opened from it, the GM has that character's chores.
    offers = screen.offers.on_behalf_of(args.get("character" if name == "sheet" else "for"))

    def of_the_game(template: str, **more: object) -> Markup:
        html = render(
            game, translator, template, game_inputs(screen.state, offers.seat, offers, screen.shows_odds) | more
        )
        if offers is screen.offers or not html:
            return html
        return Markup('<div class="stack" data-for="{}">{}</div>').format(*offers.seat.characters, html)

    if name == "form":
        offer, preset = offers.find(args.get("offer", "")), _preset(args.get("fields", "{}"))
        if offer is None or preset is None or not all(map(offer.field, preset)):
            return ""
        template = f"forms/{offer.move}.html"
        template = template if template in _names(game.name) else "form.html"
        so_far = screen.so_far if ends_session(offer) else None
        hosts = {} if template in own else {"table": screen.state}
        return of_the_game(template, offer=offer, preset=preset, so_far=so_far, **hosts)
    template = f"panels/{name}.html"
    if template in own:
        return of_the_game(template, args=args)
    if template not in _names(None):
        return ""
    find = partial(search, screen, translator)
    inputs = {"page": page, "screen": screen, "table": screen.state, "seat": screen.seat, "offers": screen.offers}
    inputs |= {"args": args, "of_the_game": of_the_game, "search": find, "notebook": NotebookView(screen)}
    inputs |= {"client_lines": client_lines}
    return render(game, translator, template, inputs)


@cache
def _names(game_name: str | None) -> frozenset[str]:
    return frozenset(templates(game_name, translator_for()).list_templates())


def _preset(text: str) -> dict[str, Any] | None:
    """The answers that a form's opener gives in advance."""
    try:
        return {name: tuple(value) if isinstance(value, list) else value for name, value in json.loads(text).items()}
    except (ValueError, AttributeError, RecursionError):
        return None
