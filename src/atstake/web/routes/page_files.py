"""The notebook's pages, in and out as files."""

from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.responses import StreamingResponse

from atstake.host.files.pages import filed_pages
from atstake.host.files.reading import read_pages
from atstake.host.files.unzipping import LARGEST_ZIP
from atstake.host.files.vault import written_vault
from atstake.kit import _
from atstake.web import auth
from atstake.web.auth import AnySeat, GmSeat
from atstake.web.encodings import AskedDecoder, encoding_pick
from atstake.web.language import translator_of
from atstake.web.limits import LARGEST_OPEN_FILE
from atstake.web.middleware import body_of_at_most
from atstake.web.render.environment import fragment
from atstake.web.routes.api import IdempotencyKey, api_router
from atstake.web.routes.downloads import attachment
from atstake.web.routes.importing import bring_in
from atstake.web.site import ThisSite

router = api_router()
_BYTES = {"schema": {"type": "string", "format": "binary"}}
_ZIP = {"content": {"application/zip": _BYTES}}
#: A zip, or one Markdown file.
_FILE = {"content": {"application/octet-stream": _BYTES}}


async def _pages_file(request: Request, site: ThisSite, caller: GmSeat) -> bytes:
    stranger = site.open_to_all and not auth.is_host(request, site)
    return await body_of_at_most(LARGEST_OPEN_FILE if stranger else LARGEST_ZIP, request)


@router.get("/{table_id}/pages", response_class=Response, responses={200: _ZIP})
def pages_as_a_zip(request: Request, caller: AnySeat) -> Response:
    """The notebook that this seat may know, as a zip of Markdown."""
    table, own = caller.table, caller.table.state_of(caller.seat)
    parts = written_vault(filed_pages(own, own.seat(caller.seat)), table.pictures.get)
    name = _("{name} - notebook", name=table.name)
    if caller.is_gm:
        name = _("{name} - notebook with spoilers", name=table.name)
    headers = attachment(translator_of(request).plain(name), "zip")
    return StreamingResponse(parts, headers=headers, media_type="application/zip")


@router.post("/{table_id}/pages", openapi_extra={"requestBody": {"required": True, **_FILE}})
def bring_in_pages(
    request: Request,
    caller: GmSeat,
    data: Annotated[bytes, Depends(_pages_file)],
    decoder: AskedDecoder,
    name: str = "",
    public: bool = False,
    setting: bool = False,
    store: bool = False,
    idempotency_key: IdempotencyKey = None,
) -> dict[str, str]:
    """Bring in a zip of Markdown, with `store`. `public` opens the pages that do not say who reads them."""
    table, translator = caller.table, translator_of(request)
    found = read_pages(data, table.game, name, decoder).for_table(table.state(), translator, public, table.pictures.get)
    if store:
        return bring_in(request, caller, found.as_campaign(), idempotency_key, found.heading)
    table.import_events(found.as_campaign(decode=False))
    preview = fragment(request, "incoming_pages.html", table.game, found=found, public=public, setting_expected=setting)
    return {"html": encoding_pick(request, decoder) + preview}
