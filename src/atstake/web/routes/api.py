"""The public JSON API."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Header, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse
from fastapi.security import HTTPBearer
from pydantic import BaseModel, ConfigDict

from atstake.host.screen.published import Screen, publish
from atstake.host.screen.texts_once import with_texts_once
from atstake.web.auth import AnySeat, GmSeat, seat_caller, table_maker
from atstake.web.errors import Problem
from atstake.web.language import translator_of
from atstake.web.live.listener import waking
from atstake.web.render.context import hides_secrets
from atstake.web.routes.downloads import attachment
from atstake.web.site import ThisSite

_PROBLEM = {"description": "Refused", "content": {"application/problem+json": {"schema": Problem.model_json_schema()}}}

_REFUSALS: dict[int | str, dict[str, Any]] = {"4XX": _PROBLEM, 503: _PROBLEM}
_PREFIX = "/api/tables"
_CHUNK = 2**20
#: Proxies give up on a silent request after a minute or so.
LONGEST_WAIT_SECONDS = 25


def api_router() -> APIRouter:
    # The scheme is declared for the OpenAPI description. The key itself is checked in `auth`.
    return APIRouter(prefix=_PREFIX, responses=_REFUSALS, dependencies=[Depends(HTTPBearer(auto_error=False))])


#: It comes first and has no dependencies, since each route and dependency costs every move some time.
moves_router = APIRouter(prefix=_PREFIX, responses=_REFUSALS)
router = api_router()
IdempotencyKey = Annotated[str | None, Header(max_length=128)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class NewTable(Body):
    game: str
    name: str = ""
    example: bool = False


class NewSeat(Body):
    invite: str
    name: str


class NewMove(Body):
    offer: str
    fields: dict[str, Any] = {}


class Named(BaseModel):
    name: str


class SeatMade(BaseModel):
    token: str
    url: str


class TableMade(SeatMade):
    id: str
    invite: str
    invite_url: str


class MoveMade(BaseModel):
    entry: str


class Odds(BaseModel):
    sentences: list[str]


class Version(BaseModel):
    version: int


@router.post("", status_code=201, dependencies=[Depends(table_maker)])
def make_table(new: NewTable, request: Request, site: ThisSite) -> TableMade:
    """Make a table, empty or from its game's example campaign. Takes the host key."""
    table = site.tables.create(new.game, new.name, new.example, translator_of(request).language)
    key = site.access.new_key(table, table.state().gm)
    return TableMade(
        id=table.id,
        token=key.token,
        url=site.seat_link(request, table, key),
        invite=table.row.invite,
        invite_url=site.invite_link(request, table),
    )


@router.post("/{table_id}/seats", status_code=201)
def take_seat(table_id: str, new: NewSeat, request: Request, site: ThisSite) -> SeatMade:
    """Join a table with its invite."""
    table = site.tables.get(table_id)
    site.access.check_invite(table, new.invite)
    key = site.access.join(table, new.name)
    return SeatMade(token=key.token, url=site.seat_link(request, table, key))


@router.get("/{table_id}")
def read_screen(request: Request, caller: AnySeat) -> Screen:
    """What this seat sees, and what it may do now."""
    return with_texts_once(publish(caller.table.screen(caller.seat), translator_of(request)))


@moves_router.post("/{table_id}/moves", openapi_extra={"security": [{"HTTPBearer": []}]})
async def make_move(table_id: str, request: Request, move: NewMove, idempotency_key: IdempotencyKey = None) -> MoveMade:
    """Take up an offer. The answer comes once the move is on disk."""

    def play() -> str:
        caller = seat_caller(table_id, request, request.app.state.site)
        of_a_page = hides_secrets(request), request.query_params.get("for")
        return caller.table.play(caller.seat, move.offer, move.fields, idempotency_key, *of_a_page)

    return MoveMade(entry=await run_in_threadpool(play))


@router.post("/{table_id}/odds")
def read_odds(request: Request, move: NewMove, caller: AnySeat) -> Odds:
    """The odds of a move with these answers, if it has any. Nothing is played."""
    forecast = caller.table.preview(caller.seat, move.offer, move.fields)
    return Odds(sentences=list(map(translator_of(request).plain, forecast.sentences if forecast else ())))


@router.get("/{table_id}/version")
async def read_version(
    caller: AnySeat, after: int | None = None, seconds: Annotated[float, Query(ge=0, le=LONGEST_WAIT_SECONDS)] = 0
) -> Version:
    """A number that differs after each change that this seat can see. While it is `after`, wait up to `seconds`."""
    table, changed, deadline = caller.table, asyncio.Event(), asyncio.get_running_loop().time() + seconds
    with waking(changed, table), suppress(TimeoutError):
        while (version := (await run_in_threadpool(table.screen, caller.seat)).version) == after:
            async with asyncio.timeout_at(deadline):
                await changed.wait()
            changed.clear()
    return Version(version=version)


@router.get("/{table_id}/backup", response_class=Response)
def read_backup(caller: GmSeat, site: ThisSite) -> Response:
    """The whole table, secrets and all, with no token in it."""
    lines, headers = site.tables.backup(caller.table.id), attachment(caller.table.name, "atstake.jsonl")
    return StreamingResponse(_in_chunks(lines), headers=headers, media_type="text/plain")


def _in_chunks(lines: Iterable[str]) -> Iterator[bytes]:
    """Each chunk costs a trip to a worker thread, so short lines go together."""
    chunk = bytearray()
    for line in lines:
        chunk += line.encode()
        if len(chunk) >= _CHUNK:
            yield bytes(chunk)
            chunk.clear()
    yield bytes(chunk)
