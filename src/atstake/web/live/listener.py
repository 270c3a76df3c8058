"""One open page's updates, whatever carries them: the whole page first, then only the parts that changed."""

import asyncio
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Annotated, Any, NamedTuple

from fastapi.concurrency import run_in_threadpool
from pydantic import Field
from starlette.requests import HTTPConnection

from atstake.host.table import LiveTable
from atstake.kit import Words
from atstake.web.auth import Caller, looking_caller
from atstake.web.language import translator_of
from atstake.web.render.board import boards_of
from atstake.web.render.context import PageContext, page_context
from atstake.web.render.copies import Copies
from atstake.web.render.page import Page, Update
from atstake.web.serving.home import HomeStatus
from atstake.web.serving.tunnel.supervisor import TunnelStatus
from atstake.web.serving.watched import Watched
from atstake.web.site import Site

MOST_PANELS = 32
#: Copies are drawn again once the seat has seen no change for this long, so that no move waits for them.
QUIET_SECONDS = 1.0

Panels = Annotated[list[str], Field(max_length=MOST_PANELS)]


class _Revision(NamedTuple):
    """What a page depends on besides the log."""

    keys: int
    tunnel: TunnelStatus | None
    home: HomeStatus | None
    fault: Words | None
    backups: int


@contextmanager
def waking(changed: asyncio.Event, *sources: LiveTable | Watched[Any]) -> Iterator[None]:
    """Sets the event at each change of a source, whichever thread makes it."""
    loop = asyncio.get_running_loop()

    def wake() -> None:
        loop.call_soon_threadsafe(changed.set)

    for source in sources:
        source.listen(wake)
    try:
        yield
    finally:
        for source in sources:
            source.stop_listening(wake)


class Listener:
    def __init__(self, connection: HTTPConnection, site: Site, caller: Caller) -> None:
        self._connection, self._site, self._table = connection, site, caller.table
        self._page = Page(translator_of(connection), boards_of(caller.table))
        self._copies = Copies(translator_of(connection)) if "copies" in connection.query_params else None
        self._changed = asyncio.Event()
        self._changed.set()
        self._panels: list[str] = []
        #: What was last drawn, and the revision that it was checked against.
        self._last: tuple[PageContext, _Revision] | None = None
        #: The version that the seat last saw, and when its copies are due.
        self._seen: int | None = None
        self._quiet_at = 0.0

    def listening(self) -> AbstractContextManager[None]:
        sources = (source for source in (self._site.tunnel, self._site.home) if source)
        return waking(self._changed, self._table, *sources)

    def watch(self, panels: list[str]) -> None:
        """The panels that the page has open."""
        if panels != self._panels:
            self._panels, self._last = panels, None
            self._changed.set()

    async def next_update(self) -> Update:
        """Waits for a change that this seat can see. Nothing is drawn between calls, however much is missed."""
        while True:
            if self._changed.is_set():
                self._changed.clear()
                update = await self._update()
            elif self._copies and self._copies.are_due:
                update = await self._copy_when_quiet(self._copies)
            else:
                await self._changed.wait()
                continue
            if update:
                return update

    async def whole_page(self) -> Update:
        """In place of the first update: the same, with the copies that would follow it."""
        update = await self.next_update()
        if self._copies:
            while self._copies.are_due:
                await run_in_threadpool(self._copies.draw_next)
            update["regions"] |= self._copies.changes()
        return update

    async def _copy_when_quiet(self, copies: Copies) -> Update | None:
        """One at a time, so that a move can come between any two."""
        with suppress(TimeoutError):
            async with asyncio.timeout_at(self._quiet_at):
                await self._changed.wait()
                return None
        await run_in_threadpool(copies.draw_next)
        changes = {} if copies.are_due else copies.changes()
        return Update(regions=changes) if changes else None

    async def _update(self) -> Update | None:
        context, update = await self._draw()
        if self._copies:
            # A move that this seat cannot see changes neither of these, and so does not put off the copies.
            if update or context.screen.version != self._seen:
                self._quiet_at = asyncio.get_running_loop().time() + (0 if self._seen is None else QUIET_SECONDS)
                self._seen = context.screen.version
                self._copies.follow(context)
            if update:
                update["regions"] |= self._copies.of_closed_panels(update["regions"])
        return update

    async def _draw(self) -> tuple[PageContext, Update | None]:
        """Draws on the event loop if it can. A wait, or new keys, seats or panels, sends it to a worker thread."""
        if self._last:
            context, revision = self._last
            screen = self._table.screen_if_ready(context.screen.seat, context.log_length)
            if screen and self._revision() == revision and context.fits(screen):
                if screen is context.screen:
                    return context, None
                context = context._replace(screen=screen)
                self._last = context, revision
                return context, self._page.update(context, self._panels)
        panels = self._panels
        context, revision, update = await run_in_threadpool(self._checked_update, panels)
        self._last = (context, revision) if panels is self._panels else None
        return context, update

    def _revision(self) -> _Revision:
        site = self._site
        backups = site.backups.written if site.backups else 0
        return _Revision(self._table.row.revision, site.tunnel_status, site.home_status, site.tables.fault, backups)

    def _checked_update(self, panels: list[str]) -> tuple[PageContext, _Revision, Update | None]:
        """Checks the key again, so one that is revoked sees nothing more."""
        site, connection = self._site, self._connection
        while True:
            before = self._revision(), self._table.state().gm
            context = page_context(site, connection, looking_caller(self._table.id, connection, site))
            if before == (self._revision(), context.screen.state.gm):
                return context, before[0], self._page.update(context, panels)
