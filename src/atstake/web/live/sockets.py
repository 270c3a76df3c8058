"""Updates over a WebSocket. Each message from the page lists the panels that it has open."""

import asyncio
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from atstake.web.auth import Caller
from atstake.web.live.listener import Listener, Panels
from atstake.web.site import Site

#: A phone cannot tell a quiet table from a dead line, so something is sent at least this often.
HEARTBEAT_SECONDS = 15
#: A listener that keeps a heartbeat waiting this long is dropped. It gets the whole page when it comes back.
DEAF_SECONDS = 60

_PANELS = TypeAdapter[list[str]](Panels)


async def serve_socket(socket: WebSocket, site: Site, caller: Caller) -> None:
    listener, seat = Listener(socket, site, caller), (caller.table.id, caller.seat)

    async def push() -> None:
        while True:
            await socket.send_text(to_json(await listener.next_update()).decode())

    async def receive() -> None:
        while (message := await socket.receive())["type"] != "websocket.disconnect":
            site.limits.requests.spend(seat)
            with suppress(ValidationError):
                listener.watch(_PANELS.validate_json(message.get("text") or ""))

    async def beat() -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            async with asyncio.timeout(DEAF_SECONDS):
                await socket.send_text('{"regions":{}}')

    with site.limits.connection(*seat), listener.listening(), suppress(WebSocketDisconnect, TimeoutError):
        tasks = [asyncio.create_task(work) for work in (push(), receive(), beat())]
        try:
            done, _pending = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            for task in tasks:
                if not task.cancel():
                    task.exception()
