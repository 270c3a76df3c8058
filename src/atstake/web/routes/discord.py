"""The page's side of Discord: one-time codes, and undoing what they did."""

from typing import Annotated

from fastapi import APIRouter, Depends

from atstake.host.discord_links import DiscordLinks
from atstake.host.errors import NotFound
from atstake.kit import _
from atstake.web.auth import AnySeat, GmSeat, HumanGmSeat
from atstake.web.site import ThisSite

router = APIRouter(prefix="/api/tables/{table_id}/discord", include_in_schema=False)


async def _discord_links(site: ThisSite) -> DiscordLinks:
    if site.discord is None:
        raise NotFound(_("This server has no Discord bot."))
    return site.discord


TheLinks = Annotated[DiscordLinks, Depends(_discord_links)]


@router.post("/link")
def code_to_link(caller: HumanGmSeat, discord_links: TheLinks) -> dict[str, str]:
    return {"code": discord_links.new_code(caller.table, caller.seat, "link")}


@router.post("/unlink")
def unlink(caller: HumanGmSeat, discord_links: TheLinks) -> None:
    discord_links.store.unlink(caller.table.id)


@router.post("/dismiss")
def dismiss_error(caller: GmSeat, discord_links: TheLinks) -> None:
    discord_links.store.forget_skipped(caller.table.id)


@router.post("/tie")
def code_to_tie(caller: AnySeat, discord_links: TheLinks) -> dict[str, str]:
    return {"code": discord_links.new_code(caller.table, caller.seat, "tie")}


@router.post("/untie")
def untie(caller: AnySeat, discord_links: TheLinks) -> None:
    discord_links.store.unlink_account(caller.table.id, caller.seat)
