"""The page's side of Discord: one-time codes, and undoing what they did."""

from typing import Annotated

from fastapi import APIRouter, Depends

from atstake.host.errors import NotFound
from atstake.host.ties import Ties
from atstake.kit import _
from atstake.web.callers import AnySeat, GmSeat
from atstake.web.site import ThisSite

router = APIRouter(prefix="/api/tables/{table_id}/discord", include_in_schema=False)


async def _ties(site: ThisSite) -> Ties:
    if site.discord is None:
        raise NotFound(_("This server has no Discord bot."))
    return site.discord


TheTies = Annotated[Ties, Depends(_ties)]


@router.post("/link")
def code_to_link(caller: GmSeat, ties: TheTies) -> dict[str, str]:
    return {"code": ties.new_code(caller.table, caller.seat, "link")}


@router.post("/unlink")
def unlink(caller: GmSeat, ties: TheTies) -> dict[str, str]:
    ties.unlink(caller.table)
    return {}


@router.post("/tie")
def code_to_tie(caller: AnySeat, ties: TheTies) -> dict[str, str]:
    return {"code": ties.new_code(caller.table, caller.seat, "tie")}


@router.post("/untie")
def untie(caller: AnySeat, ties: TheTies) -> dict[str, str]:
    ties.untie(caller.table, caller.seat)
    return {}
