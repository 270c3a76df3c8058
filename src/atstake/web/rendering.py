"""Jinja, set up for one game and one language."""

from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

import segno
from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import BaseLoader, ChoiceLoader, Environment, PackageLoader, StrictUndefined, Template
from jinja2.runtime import Context
from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from atstake.host.games import game_named
from atstake.host.voice import LANGUAGES, Voice
from atstake.kit import FACES, Forecast, Game, Message, Series, Share, _, listed, ngettext, percent, series
from atstake.web.compiling import PlainPython
from atstake.web.language import voice_of
from atstake.web.portraits import portrait
from atstake.web.wiring import Buttons, wire

# Files of macros that every template may use, and those macros that are most of a page's markup, seldom change, and
# depend on nothing but their arguments.
_REMEMBERED = {
    "fields": ("field",),
    "ui": ("ask", "passage", "opener", "line", "die", "safety_cards"),
    "odds": ("forecast",),
}
_SENTENCES = (Message, Series)
# An image in a note would make every reader's browser call another host.
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).disable("image")


def page(
    request: Request, name: str, status: int = 200, /, game: Game[Any] | None = None, **context: object
) -> Response:
    environment = templates(game.name if game else None, voice_of(request))
    return HTMLResponse(environment.get_template(name).render(context), status)


def draw(game_name: str, voice: Voice, name: str, context: dict[str, object]) -> str:
    """As `Template.render`, less the copying of its context, which costs more than many a part does."""
    template, known = _prepared(game_name, voice, name)
    return "".join(template.root_render_func(Context(template.environment, known | context, name, template.blocks)))


@cache
def _prepared(game_name: str, voice: Voice, name: str) -> tuple[Template, dict[str, object]]:
    template = templates(game_name, voice).get_template(name)
    return template, dict(template.globals)


@cache
def templates(game_name: str | None, voice: Voice) -> Environment:
    """A game's templates come first. Where it has none, ours show its offers generically."""
    game = game_named(game_name) if game_name else None
    loaders: list[BaseLoader] = [PackageLoader("atstake.web")]
    if game and (files(game.package) / "templates").is_dir():
        loaders.insert(0, PackageLoader(game.package))

    def shown(value: object) -> Markup:
        if type(value) is Markup:
            return value
        return voice.html(value) if isinstance(value, _SENTENCES) else escape(value)

    environment = Environment(
        loader=ChoiceLoader(loaders),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=shown,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.code_generator_class = PlainPython
    environment.globals["buttons"] = Buttons(voice)
    environment.filters.update(plain=voice.plain, markdown=_markdown, qr_code=_qr_code)
    environment.globals.update(
        _=_, ngettext=ngettext, listed=listed, series=series, wire=wire, FACES=FACES, game=game, language=voice.language
    )
    environment.globals.update(game.words if game else {})
    environment.globals.update(percent=percent, spans=_spans, portrait=portrait, LANGUAGES=LANGUAGES)
    for name, macros in _REMEMBERED.items():
        module = environment.globals[name] = environment.get_template(f"{name}.html").module
        for macro in macros:
            setattr(module, macro, lru_cache(maxsize=512, typed=True)(getattr(module, macro)))
    return environment


def forecast_html(game: Game[Any], voice: Voice, forecast: Forecast) -> str:
    odds: Any = templates(game.name, voice).globals["odds"]
    return str(odds.forecast(forecast))


def _spans(forecast: Forecast) -> Iterator[tuple[Share, str, str, str]]:
    """Where each share of a bar starts, how wide it is, and how wide its costly part is, in percent."""
    start = 0.0
    for share in forecast.shares:
        if width := 100 * float(share.chance):
            yield share, f"{start:.2f}", f"{width:.2f}", f"{100 * float(share.costly):.2f}"
        start += width


@cache
def stylesheet(game_name: str) -> str:
    style = files(game_named(game_name).package) / "style.css"
    return style.read_text(encoding="utf-8") if style.is_file() else ""


@lru_cache(maxsize=1024)
def _markdown(text: str) -> Markup:
    return Markup(_MARKDOWN.render(text))


@lru_cache(maxsize=256)
def _qr_code(link: str) -> Markup:
    return Markup(segno.make(link, error="m", micro=False).svg_inline(omitsize=True, light="#fff", border=3))
