import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from atstake.web.app import create_app
from atstake.web.site import Site


def run(site: Site, listener: socket.socket, ready: Callable[[], None]) -> None:
    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            ready()

    # No access log: an invite is part of its address.
    config = uvicorn.Config(
        create_app(site), log_level="warning", access_log=False, ws_max_size=4096, timeout_graceful_shutdown=3
    )
    with suppress(KeyboardInterrupt):
        Server(config).run([listener])
