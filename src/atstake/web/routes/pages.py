"""The pages, and the requests that only they make."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Literal

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse
from pydantic import BaseModel

from atstake.host.access import AwaitingApproval, Key, same_key
from atstake.host.errors import NoKey, NotFound, Unreadable
from atstake.host.files.campaign import example
from atstake.host.games import installed_games
from atstake.host.screen.screen import Screen
from atstake.kit import _
from atstake.web import auth
from atstake.web.auth import AnySeat
from atstake.web.language import translator_of
from atstake.web.middleware import TooLarge
from atstake.web.paths import invite_path, seat_path
from atstake.web.render.board import boards_of
from atstake.web.render.context import hides_secrets, page_context, shown_seat
from atstake.web.render.environment import forecast_html, page
from atstake.web.render.page import FirstDrawing
from atstake.web.routes.api import Named, NewMove, NewTable
from atstake.web.routes.backups import largest_table_file
from atstake.web.routes.chairs import locked_out
from atstake.web.routes.dated_backups import storage_context
from atstake.web.routes.posted import Posted
from atstake.web.site import Site, ThisSite

router = APIRouter(include_in_schema=False)
from_our_pages = [Depends(auth.check_origin)]


class Returning(BaseModel):
    seat: str


class Withdrawing(BaseModel):
    withdraw: Literal[True]


@router.get("/")
def home(request: Request, site: ThisSite) -> Response:
    is_host = auth.is_host(request, site)
    mine = list(_own_seats(request, site))
    held = {screen.table_id for screen in mine if screen.seat.is_gm}
    hosted = site.tables.store.tables() if is_host else []
    others = [row for row in hosted if row.id not in held]
    mine.sort(key=lambda screen: (screen.archived, not screen.on_me, not screen.unread))
    games, language = installed_games(), translator_of(request).language
    examples = {name: example(game, language).name for name, game in games.items()}
    context = {"games": games, "examples": examples, "is_host": is_host, "open_to_all": site.open_to_all}
    context |= storage_context(site, is_host) | {"too_large": TooLarge(largest_table_file(is_host))}
    return page(
        request, "home.html", 200, None, mine=mine, others=others, locked_out=locked_out(site, hosted), **context
    )


def _own_seats(request: Request, site: Site) -> Iterator[Screen]:
    for key in auth.seats_of_browser(request, site):
        # One damaged table must not take the list of the others with it.
        with suppress(Unreadable, NotFound):
            yield site.tables.get(key.table_id).screen(key.seat)


@router.post("/", dependencies=from_our_pages)
def give_host_key(key: Posted[str], request: Request, site: ThisSite) -> Response:
    if not same_key(key, site.host_key):
        raise NoKey(_("That is not this server’s host key."))
    response = _go("/")
    auth.remember(request, response, auth.HOST_COOKIE, key)
    return response


@router.post("/t", dependencies=[*from_our_pages, Depends(auth.table_maker)])
def make_table(new: NewTable, request: Request, site: ThisSite) -> Response:
    table = site.tables.create(new.game, new.name, new.example, translator_of(request).language)
    return auth.seated(request, table, site.access.new_key(table, table.state().gm))


@router.get("/join/{table_id}/{invite}")
def invitation(table_id: str, invite: str, request: Request, site: ThisSite, another: bool = False) -> Response:
    table = site.tables.get(table_id)
    site.access.check_invite(table, invite)
    state = table.state()
    keys = (key for key in auth.seats_of_browser(request, site) if key.table_id == table.id)
    mine = [key.seat for key in keys if state.is_seated(key.seat)]
    if len(mine) == 1 and mine != [state.gm] and not another:
        return RedirectResponse(seat_path(table.id, mine[0]), 303)
    seats = [(seat_path(table.id, seat), state.name_of(seat)) for seat in mine]
    people = [person for person in state.named if not person.assistant]
    return page(
        request, "join.html", game=table.game, name=table.name, players=people, mine=seats, here=request.url.path
    )


@router.post("/join/{table_id}/{invite}", dependencies=from_our_pages)
def join(
    table_id: str, invite: str, who: Named | Returning | Withdrawing, request: Request, site: ThisSite
) -> Response:
    table = site.tables.get(table_id)
    site.access.check_invite(table, invite)
    held = auth.keys_of_browser(request, site)
    if isinstance(who, Named):
        key = site.access.join(table, who.name)
        site.access.withdraw_join_requests(table, held)
        return auth.seated(request, table, key)
    if isinstance(who, Withdrawing):
        site.access.withdraw_join_requests(table, held)
        return _go(request.url.path)
    known = site.access.credential(auth.seat_cookie(request, table_id, who.seat) or "")
    if known and not known.join_request:
        return _go(seat_path(table.id, who.seat))
    asked = None if known else site.access.ask_to_rejoin(table, who.seat, held)
    # The page that knocks needs the invite for its way back.
    response = _go(f"{seat_path(table.id, who.seat)}?invite={invite}")
    if asked:
        auth.remember_seat(request, response, table.id, asked)
    return response


@router.get("/t/{table_id}/{seat_id}")
def seat_page(table_id: str, seat_id: str, request: Request, site: ThisSite, invite: str = "") -> Response:
    table, token = site.tables.get(table_id), auth.seat_cookie(request, table_id, seat_id)
    try:
        caller = auth.caller_with(table_id, token, site)
    except AwaitingApproval as waiting:
        return page(
            request,
            "no_key.html",
            game=table.game,
            join_request=waiting.join_request,
            table=table.row,
            name=table.state().name_of(waiting.join_request.seat),
            way_back=invite_path(table.id, invite) if invite and same_key(invite, table.row.invite) else None,
            for_gm=table.state().is_steward(waiting.join_request.seat),
        )
    except NoKey:
        return page(request, "no_key.html", game=table.game, join_request=None, turned_away=token is not None)
    context = page_context(site, request, caller)
    response = page(
        request,
        "shared.html" if context.shared else "table.html",
        game=table.game,
        page=context,
        regions=FirstDrawing(context, translator_of(request), boards_of(table)),
    )
    auth.remember_seat(request, response, table.id, Key(caller.seat, token or ""))
    return response


@router.post("/t/{table_id}/{seat_id}", dependencies=from_our_pages)
def give_seat_key(table_id: str, key: Posted[str], request: Request, site: ThisSite) -> Response:
    return auth.seated(request, site.tables.get(table_id), Key(site.access.seat_of(table_id, key), key))


@router.post("/api/tables/{table_id}/previews")
def preview(move: NewMove, request: Request, caller: AnySeat) -> dict[str, str]:
    forecast = caller.table.preview(shown_seat(request, caller), move.offer, move.fields, hides_secrets(request))
    return {"html": forecast_html(caller.table.game, translator_of(request), forecast) if forecast else ""}


def _go(path: str) -> Response:
    return JSONResponse({"go": path})
