"""Sheets to print, and the file to take home."""

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import HTMLResponse

from atstake.host.games import installed_games
from atstake.host.sheets import sheets_of
from atstake.kit import _, series
from atstake.web.language import translator_of
from atstake.web.render.paper import paper
from atstake.web.render.take_home import take_home
from atstake.web.routes.api import api_router
from atstake.web.routes.chronicle import SeatInTurn
from atstake.web.routes.downloads import attachment

router = api_router()
page_router = APIRouter(include_in_schema=False)


@router.get("/{table_id}/take-home", response_class=HTMLResponse)
def read_take_home(request: Request, caller: SeatInTurn) -> Response:
    """One HTML file that needs no script and no network: this seat's sheets, secrets, pages and story."""
    table, translator = caller.table, translator_of(request)
    own = table.state_of(caller.seat)
    if caller.is_gm and not own.own_character:
        spoils = _("{gm} edition - spoilers", gm=table.game.gm_title)
        headers = attachment(table.name, "html", translator.plain(spoils))
    else:
        headers = attachment(translator.plain(series([table.name, own.name_of(caller.seat)], " - ")), "html")
    return HTMLResponse(take_home(table, caller.seat, translator), headers=headers)


@router.get("/{table_id}/sheets", response_class=HTMLResponse)
def read_sheets(request: Request, caller: SeatInTurn) -> Response:
    """HTML that prints this seat's characters, or for the GM the party, each on a page of A4 or Letter."""
    table = caller.table
    return paper(table.game, translator_of(request), table.name, sheets_of(table, caller.seat), table.pictures.get)


@page_router.get("/sheets/{name}")
def blank_sheet(name: str, request: Request) -> Response:
    if (game := installed_games().get(name)) is None:
        raise HTTPException(404)
    return paper(game, translator_of(request), game.title)
