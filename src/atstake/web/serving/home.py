"""Lets the home network in and shuts it out again, while the server runs.

It has a listener and a uvicorn server of its own, so closing it ends its connections and no others.
"""

import asyncio
import socket
from dataclasses import dataclass, replace

import uvicorn

from atstake.web.serving import network
from atstake.web.serving.watched import Watched

#: The stored setting that holds when the host let the home network in, until they shut it out.
HOME_OPENED_AT = "home_opened_at"
#: After closing, answers that are under way have this long to finish.
GRACE_SECONDS = 1
#: How often it looks whether this computer's address has changed.
WATCH_SECONDS = 5


@dataclass(frozen=True, slots=True)
class HomeStatus:
    is_open: bool = False
    #: Unset while it is closed, or this computer is on no network.
    url: str | None = None
    #: When an earlier run opened it, if that run left it open and this one has not opened it.
    left_open: str | None = None


class HomeNetwork(Watched[HomeStatus]):
    """Once the server has started, `open` and `close` belong on its event loop."""

    def __init__(self, loopback: socket.socket, left_open: str | None = None) -> None:
        super().__init__(HomeStatus(left_open=left_open))
        self._loopback = loopback
        self._config: uvicorn.Config | None = None
        self._socket: socket.socket | None = None
        self._server: uvicorn.Server | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, config: uvicorn.Config) -> None:
        self._config = config
        self._serve()

    def open(self) -> None:
        if self._socket is None:
            self._socket = network.listen_everywhere_beside(self._loopback)
            self._publish(HomeStatus(is_open=True, url=network.home_url(self._socket)))
            self._serve()

    async def close(self) -> None:
        """Returns once nothing listens. It does not wait for answers, since its caller's may be one of them."""
        if (server := self._server) and (listener := self._socket):
            server.should_exit = True
            while listener.fileno() >= 0:
                await asyncio.sleep(0.02)
            if server is self._server:
                self._socket = self._server = None
                self._publish(HomeStatus())

    async def stop(self) -> None:
        """For the end of the process. Listeners are not told."""
        if self._server:
            self._server.should_exit = True
        await asyncio.gather(*self._tasks)

    def _serve(self) -> None:
        if self._config and self._socket:
            self._server = uvicorn.Server(self._config)
            task = asyncio.create_task(self._run(self._server, self._socket))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _run(self, server: uvicorn.Server, listener: socket.socket) -> None:
        """Serves, and meanwhile follows this computer's address."""
        with listener:
            port, serving = listener.getsockname()[1], asyncio.create_task(server.serve([listener]))
            while not serving.done():
                await asyncio.wait([serving], timeout=WATCH_SECONDS)
                url = await asyncio.to_thread(network.home_url_on, port)
                if not server.should_exit:
                    self._publish(replace(self.status, url=url))
