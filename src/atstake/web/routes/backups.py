"""Bringing a campaign in, taking it away, and putting a table to rest, from the page."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse

from atstake.host.files.campaign import Campaign, written
from atstake.host.files.incoming import Pages
from atstake.host.files.reading import LARGEST_BACKUP, LARGEST_ROSTER, as_campaign, read_file
from atstake.host.files.roster import Characters
from atstake.kit import Malformed, _
from atstake.web import auth
from atstake.web.auth import GmSeat, HumanGmSeat, PageSeat
from atstake.web.encodings import AskedDecoder, encoding_pick
from atstake.web.language import translator_of
from atstake.web.limits import LARGEST_OPEN_FILE
from atstake.web.middleware import body_of_at_most
from atstake.web.paths import seat_path
from atstake.web.render.environment import fragment, page
from atstake.web.routes.api import IdempotencyKey, Named
from atstake.web.routes.downloads import attachment
from atstake.web.routes.importing import bring_in, named_apart
from atstake.web.routes.posted import Posted
from atstake.web.site import ThisSite

router = APIRouter(include_in_schema=False)


async def _roster_file(request: Request) -> bytes:
    return await body_of_at_most(LARGEST_ROSTER, request)


def largest_table_file(is_host: bool) -> int:
    return LARGEST_BACKUP if is_host else LARGEST_OPEN_FILE


async def _table_file(request: Request, site: ThisSite) -> bytes:
    return await body_of_at_most(largest_table_file(auth.is_host(request, site)), request)


@router.get("/t/{table_id}/{seat_id}/campaign")
def campaign_page(request: Request, caller: PageSeat) -> Response:
    table = auth.gm_caller(caller).table
    archived = table.row.state == "archived"
    return page(request, "campaign.html", game=table.game, table=table, seat=caller.seat, archived=archived)


@router.get("/api/tables/{table_id}/campaign")
def campaign_file(caller: GmSeat) -> Response:
    table = caller.table
    text = written(table.name, table.state())
    return Response(text, headers=attachment(table.name, "yaml"), media_type="application/yaml")


@router.post("/api/tables/{table_id}/roster")
def roster(
    request: Request,
    caller: GmSeat,
    data: Annotated[bytes, Depends(_roster_file)],
    decoder: AskedDecoder,
    split: bool = False,
    store: bool = False,
    idempotency_key: IdempotencyKey = None,
) -> dict[str, str]:
    table, found = caller.table, read_file(data, caller.table.game, split, decoder=decoder)
    if isinstance(found, Pages):
        raise Malformed(_("That file holds pages, and no roster. Give it under “Bring in pages”."))
    if not isinstance(found, Characters):
        raise Malformed(_("That file is a whole campaign. Bring it in from “All my tables”, as a new table."))
    campaign = as_campaign(found, translator_of(request))
    if store:
        return bring_in(request, caller, campaign, idempotency_key)
    table.import_events(campaign)
    preview = fragment(request, "roster.html", table.game, found=found, split=split)
    return {"html": encoding_pick(request, decoder) + preview}


@router.post("/t/from/file", dependencies=[Depends(auth.check_origin), Depends(auth.table_maker)])
def table_from_file(
    request: Request,
    site: ThisSite,
    data: Annotated[bytes, Depends(_table_file)],
    decoder: AskedDecoder,
    store: bool = True,
) -> Response:
    """With `store` false, the table is still made at once, unless the file's encoding is to be checked."""
    found = read_file(data, decoder=decoder)
    if isinstance(found, Characters):
        raise Malformed(_("That is a roster. Start an empty table, and bring it in from the table’s menu."))
    if isinstance(found, Pages):
        if found.game is None:
            raise Malformed(_("Those are pages. Start an empty table, and bring them in from the table’s menu."))
        found = as_campaign(found, translator_of(request))
    if decoder.sample and not store:
        return JSONResponse({"html": encoding_pick(request, decoder, starts_table=True)})
    if isinstance(found, Campaign):
        found = found.with_notices_noted(translator_of(request))
    else:
        found = named_apart(found, request, site)
    table = site.tables.import_table(found)
    return auth.seated(request, table, site.access.new_key(table, table.state().gm))


@router.post("/api/tables/{table_id}/archive")
def archive(archived: Posted[bool], caller: HumanGmSeat, site: ThisSite) -> dict[str, str]:
    site.tables.archive(caller.table.id, archived)
    return {"go": seat_path(caller.table.id, caller.seat)}


@router.post("/api/tables/{table_id}/name")
def rename(asked: Named, caller: HumanGmSeat, site: ThisSite) -> dict[str, str]:
    site.tables.rename(caller.table.id, asked.name)
    return {"go": seat_path(caller.table.id, caller.seat)}


@router.post("/api/tables/{table_id}/delete")
def delete(asked: Named, caller: HumanGmSeat, site: ThisSite) -> dict[str, str]:
    if asked.name.strip().casefold() != caller.table.name.casefold():
        raise Malformed(_("To delete this table, type its name: {name}", name=caller.table.name))
    site.tables.store.delete_table(caller.table.id)
    return {"go": "/"}
