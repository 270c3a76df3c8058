"""The host and the GMs' seats. The host can let a GM back in without seeing a secret."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse

from atstake.host.access import JoinRequest
from atstake.host.errors import NotFound, Unreadable
from atstake.host.store import TableRow
from atstake.host.table import LiveTable
from atstake.kit import NotOffered, Words, _
from atstake.web import auth
from atstake.web.render.environment import page
from atstake.web.routes.posted import Posted
from atstake.web.site import Site, ThisSite

router = APIRouter(include_in_schema=False, dependencies=[Depends(auth.host_only)])


class LockedOut(NamedTuple):
    table: TableRow
    name: Words
    request: JoinRequest


def locked_out(site: Site, rows: Iterable[TableRow]) -> Iterator[LockedOut]:
    """For the home page. Only a table with someone at its door is read."""
    for row in rows:
        with suppress(Unreadable, NotFound):
            if site.tables.store.join_requests(row.id):
                table = site.tables.get(row.id)
                for request in site.access.requests_for_host(table):
                    yield LockedOut(row, table.state().name_of(request.seat), request)


def to_the_chair(request: Request, site: Site, table: LiveTable) -> Response:
    """After a restore. A browser that had the GM's seat at the original table is seated, and any other is asked."""
    gm = table.state().gm
    if any(key.seat == gm for key in auth.seats_of_browser(request, site)):
        return auth.seated(request, table, site.access.new_key(table, gm))
    return JSONResponse({"go": f"/t/{table.id}"})


@router.get("/t/{table_id}")
def ask_first(table_id: str, request: Request, site: ThisSite) -> Response:
    table = site.tables.get(table_id)
    state = table.state()
    gm = state.people[state.gm]
    name = state.name_of(gm.id) if gm.name else None
    return page(request, "chair.html", game=table.game, table=table.row, gm=gm, name=name)


@router.post("/t/{table_id}")
def enter_chair(table_id: str, seat: Posted[str], request: Request, site: ThisSite) -> Response:
    table = _with_chair(site, table_id, seat)
    return auth.seated(request, table, site.access.new_key(table, seat))


@router.post("/api/tables/{table_id}/chair/link")
def link_to_chair(table_id: str, seat: Posted[str], request: Request, site: ThisSite) -> dict[str, str]:
    table = _with_chair(site, table_id, seat)
    return {"url": site.seat_link(request, table, site.access.new_key(table, seat))}


@router.post("/api/tables/{table_id}/chair/join-requests/{join_request}")
def answer_gm(table_id: str, join_request: str, let_in: Posted[bool], site: ThisSite) -> dict[str, str]:
    site.access.answer_join_request(site.tables.get(table_id), join_request, let_in, as_host=True)
    return {"go": "/"}


def _with_chair(site: Site, table_id: str, seat: str) -> LiveTable:
    """The seat is that of the GM whom the host was told of."""
    table = site.tables.get(table_id)
    if table.state().gm != seat:
        raise NotOffered(_("Someone else runs this table now. Reload the page."))
    return table
