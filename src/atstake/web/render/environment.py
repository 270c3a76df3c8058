"""Jinja, set up for one game and one language."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache, partial
from importlib.resources import files
from typing import Any

import segno
from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import BaseLoader, ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from atstake.host.chronicle.markdown import dates
from atstake.host.features import FEATURES
from atstake.host.games import game_named
from atstake.host.pictures.encoding import LARGEST_FILE, TOO_LARGE
from atstake.host.prose.html import prose_as_html
from atstake.host.searching import LONGEST_QUERY
from atstake.host.translator import LANGUAGES, Translator
from atstake.kit import FACES, Forecast, Game, Message, Series, Share, _, listed, ngettext, percent, series
from atstake.web.assets.files import game_style, static
from atstake.web.language import translator_of
from atstake.web.render.compiling import QuickEnvironment
from atstake.web.render.controls import Buttons, address, wire
from atstake.web.render.portraits import portrait
from atstake.web.render.prose import linked, markdown

_SENTENCES = (Message, Series)


def page(
    request: Request, name: str, status: int = 200, /, game: Game[Any] | None = None, **context: object
) -> Response:
    return HTMLResponse(fragment(request, name, game, **context), status)


def fragment(request: Request, name: str, /, game: Game[Any] | None = None, **context: object) -> str:
    return templates(game.name if game else None, translator_of(request)).get_template(name).render(context)


def render(game: Game[Any], translator: Translator, name: str, inputs: Mapping[str, object]) -> Markup:
    return Markup(templates(game.name, translator).get_template(name).render(inputs).strip())


@cache
def templates(game_name: str | None, translator: Translator) -> Environment:
    """A game's templates come first. Where it has none, ours show its offers generically."""
    game = game_named(game_name) if game_name else None
    loaders: list[BaseLoader] = list(map(PackageLoader, ("atstake.web", *{feature.package for feature in FEATURES})))
    if game and (files(game.package) / "templates").is_dir():
        loaders.insert(0, PackageLoader(game.package))

    def shown(value: object) -> object:
        return translator.html(value) if isinstance(value, _SENTENCES) else value

    environment = QuickEnvironment(
        loader=ChoiceLoader(loaders),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=shown,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        cache_size=-1,
    )
    environment.filters.update(plain=translator.plain, qr_code=_qr_code)
    environment.filters.update(markdown=markdown, linked=linked, book_prose=prose_as_html)
    environment.globals.update(_=_, ngettext=ngettext, listed=listed, series=series, percent=percent)
    environment.globals.update(date=translator.date, dates=partial(dates, translator=translator))
    environment.globals.update(buttons=Buttons(translator), wire=wire, address=address)
    environment.globals.update(static=static, game_style=game_style, spans=_spans, portrait=portrait)
    environment.globals.update(
        FACES=FACES,
        LANGUAGES=LANGUAGES,
        MENU=[feature.menu for feature in FEATURES if feature.menu],
        LONGEST_QUERY=LONGEST_QUERY,
        LARGEST_PICTURE=LARGEST_FILE,
        PICTURE_TOO_LARGE=TOO_LARGE,
        game=game,
        language=translator.language,
    )
    for feature in FEATURES:
        environment.globals.update(feature.template_globals)
    environment.globals.update(game.page.template_globals if game else {})
    for name in ("fields", "ui", "odds", "pictures"):
        environment.globals[name] = environment.get_template(f"{name}.html").module
    return environment


def forecast_html(game: Game[Any], translator: Translator, forecast: Forecast) -> str:
    odds: Any = templates(game.name, translator).globals["odds"]
    return str(odds.forecast(forecast))


def _spans(forecast: Forecast) -> Iterator[tuple[Share, str, str, str]]:
    """Where each share of a bar starts, how wide it is, and how wide its costly part is, in percent."""
    start = 0.0
    for share in forecast.shares:
        if width := 100 * float(share.chance):
            yield share, f"{start:.2f}", f"{width:.2f}", f"{100 * float(share.costly):.2f}"
        start += width


@lru_cache(maxsize=256)
def _qr_code(link: str) -> Markup:
    return Markup(segno.make(link, error="m", micro=False).svg_inline(omitsize=True, light="#fff", border=3))
