"""The GM's say over who sits at the table."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from atstake.web import callers
from atstake.web.callers import GmSeat
from atstake.web.site import ThisSite

router = APIRouter(prefix="/api/tables/{table_id}", include_in_schema=False)


class KnockAnswer(BaseModel):
    let_in: bool


class Inviting(BaseModel):
    closed: bool


class FormerGm(BaseModel):
    name: str


@router.post("/knocks/{knock}")
def answer_knock(knock: str, answer: KnockAnswer, caller: GmSeat, site: ThisSite) -> dict[str, str]:
    site.access.answer_knock(caller.table, knock, answer.let_in)
    return {}


@router.post("/invite")
def replace_invite(asked: Inviting, caller: GmSeat, site: ThisSite) -> dict[str, str]:
    site.access.replace_invite(caller.table, asked.closed)
    return {}


@router.post("/seats/{seat_id}/link")
def new_link(seat_id: str, request: Request, caller: GmSeat, site: ThisSite) -> Response:
    """Every other key to that seat stops working."""
    key = site.access.new_key(caller.table, seat_id, revoke_others=True)
    response = JSONResponse({"token": key.token, "url": site.seat_link(request, caller.table, key)})
    if seat_id == caller.seat:
        callers.remember_seat(request, response, caller.table.id, key)
    return response


@router.post("/seats/{seat_id}/removal")
def remove_seat(seat_id: str, caller: GmSeat, site: ThisSite) -> dict[str, str]:
    site.access.remove_seat(caller.table, caller.seat, seat_id)
    return {}


@router.post("/seats/{seat_id}/chair")
def hand_over(seat_id: str, former: FormerGm, caller: GmSeat, site: ThisSite) -> dict[str, str]:
    site.access.hand_over(caller.table, caller.seat, seat_id, former.name)
    return {}
