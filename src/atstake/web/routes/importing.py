"""What the routes that take a file share: saying what came in, and naming a restored table."""

from dataclasses import replace

from fastapi import Request

from atstake.host.features.notebook.events import ImportBegun
from atstake.host.features.notebook.pages import Notebook
from atstake.host.files.backup import Backup
from atstake.host.files.campaign import Campaign
from atstake.host.files.incoming import some_of
from atstake.kit import _
from atstake.kit.fields import LINE_LIMIT
from atstake.web import auth
from atstake.web.auth import Caller
from atstake.web.language import translator_of
from atstake.web.paths import seat_path
from atstake.web.render.environment import fragment
from atstake.web.site import Site


def bring_in(
    request: Request, caller: Caller, campaign: Campaign, request_id: str | None, heading: ImportBegun | None = None
) -> dict[str, str]:
    """Stores it, and answers with what is new at the table."""
    table, before = caller.table, caller.table.state()
    table.import_campaign(caller.seat, campaign, request_id, heading)
    after = table.state()
    html = fragment(
        request,
        "brought_in.html",
        table.game,
        setting=heading and heading.setting,
        characters=[role.name for role in after.roles.values() if role.id not in before.roles],
        pages=[page.title for page in Notebook.of(after).pages.values() if page.id not in Notebook.of(before).pages],
        some_of=some_of,
        own_path=seat_path(table.id, caller.seat),
    )
    return {"html": html}


def named_apart(backup: Backup, request: Request, site: Site) -> Backup:
    """Under a name that none of the asker's tables has."""
    held = {key.table_id for key in auth.seats_of_browser(request, site)}
    is_host = auth.is_host(request, site)
    taken = {row.name for row in site.tables.store.tables() if is_host or row.id in held}
    name, stem, number = backup.name, backup.name[: LINE_LIMIT - 20], 1
    while name in taken:
        marked = _("{name} (restored {number})", name=stem, number=number)
        name = translator_of(request).plain(marked if number > 1 else _("{name} (restored)", name=stem))
        number += 1
    return replace(backup, name=name)
