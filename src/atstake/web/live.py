"""Live updates: the whole screen on connecting, then only the regions that changed."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool

from atstake.kit import Refusal
from atstake.web.callers import seat_caller
from atstake.web.problems import status_of
from atstake.web.regions import regions, sight
from atstake.web.site import Site, ThisSite

#: A phone cannot tell a quiet table from a dead line, so something is sent at least this often.
HEARTBEAT_SECONDS = 15

router = APIRouter()


@router.websocket("/api/tables/{table_id}/live")
async def live(table_id: str, socket: WebSocket, site: ThisSite) -> None:
    await socket.accept()
    tasks = [asyncio.create_task(_push(table_id, socket, site)), asyncio.create_task(_until_closed(socket))]
    try:
        done, _pending = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        with suppress(WebSocketDisconnect):
            done.pop().result()
    except Refusal as refusal:
        with suppress(WebSocketDisconnect):
            await socket.close(4000 + status_of(refusal))
    finally:
        for task in tasks:
            task.cancel()


async def _until_closed(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass


async def _push(table_id: str, socket: WebSocket, site: Site) -> None:
    loop, changed = asyncio.get_running_loop(), asyncio.Event()

    def wake() -> None:
        loop.call_soon_threadsafe(changed.set)

    def draw() -> dict[str, str]:
        # The key is checked at every drawing, so one that is revoked sees nothing more.
        return dict(regions(sight(site, socket, seat_caller(table_id, socket, site))))

    table = (await run_in_threadpool(seat_caller, table_id, socket, site)).table
    table.listen(wake)
    try:
        shown: dict[str, str] = {}
        heartbeat = 0.0
        while True:
            changed.clear()
            drawn = await run_in_threadpool(draw)
            news = {name: html for name, html in drawn.items() if shown.get(name) != html}
            # A secret move wakes everyone. It must neither send anything nor shift the heartbeat.
            if news or loop.time() >= heartbeat:
                await socket.send_json({"regions": news})
                shown, heartbeat = drawn, loop.time() + HEARTBEAT_SECONDS
            with suppress(TimeoutError):
                async with asyncio.timeout_at(heartbeat):
                    await changed.wait()
    finally:
        table.stop_listening(wake)
