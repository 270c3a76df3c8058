"""Character sheets as one HTML page, to print."""

from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from fastapi import Response
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from atstake.host.sheets import Sheet
from atstake.host.translator import Translator
from atstake.kit import Game, Words
from atstake.web.render.embedding import Pictures, data_url, styles
from atstake.web.render.environment import render

#: It is inline, so that the page still works once it is saved.
_SCRIPT = 'const button = document.querySelector("button"); button.hidden = false; button.onclick = () => print();'
_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; frame-ancestors 'none'; "
    f"script-src 'sha256-{b64encode(sha256(_SCRIPT.encode()).digest()).decode()}'"
)


def paper(
    game: Game[Any],
    translator: Translator,
    title: Words,
    sheets: Sequence[Sheet] = (),
    pictures: Pictures = lambda picture, small: None,
) -> Response:
    """With no sheets, it is a blank one."""
    inputs = {
        "title": title,
        "sheets": sheets or [Sheet(None, game.first_state)],
        "source": lambda picture, small: data_url(pictures(picture, small)),
        "style": styles("sheet.css", "paper.css"),
        "script": Markup(_SCRIPT),
    }
    return HTMLResponse(render(game, translator, "sheets.html", inputs), headers={"content-security-policy": _POLICY})
