import asyncio
import gc
import logging
import os
import socket
import sys
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial

import uvicorn

from atstake.host.translator import LANGUAGES, translator_for
from atstake.web.app import create_app
from atstake.web.limits import MOST_CONNECTIONS
from atstake.web.serving.home import GRACE_SECONDS
from atstake.web.serving.stopping import on_stop_request
from atstake.web.site import Site

if sys.platform == "win32":
    from atstake.web.serving.windows_loop import Loop as new_event_loop  # noqa: N813
else:
    from uvloop import new_event_loop

# The last is how a proxy on 127.0.0.1 looks to a server on "::".
_LOCAL_PROXIES = "127.0.0.1,::1,::ffff:127.0.0.1"
ALLOCATIONS_BETWEEN_COLLECTIONS = 20_000


def run(site: Site, listener: socket.socket, ready: Callable[[], None]) -> None:
    """Returns once it is asked to stop: by Ctrl+C, by SIGTERM, or by the closing of its window."""
    app = create_app(site)
    # No access log: an invite is part of its address.
    config = partial(
        uvicorn.Config,
        app,
        log_level="warning",
        access_log=False,
        # A tap after a pause would otherwise need a new connection, which costs a round trip.
        timeout_keep_alive=120,
        forwarded_allow_ips=os.environ.get("FORWARDED_ALLOW_IPS", _LOCAL_PROXIES),
        ws_max_size=32 * 1024,
    )
    _allow_many_sockets()
    # Loading a catalogue takes a moment, which no player should wait for.
    threading.Thread(target=lambda: list(map(translator_for, LANGUAGES)), daemon=True).start()
    # Every table waits while the collector runs. See `benchmarks/collector.py`.
    gc.freeze()
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
    # A thread that is opening a long campaign must give way often, or every other table would crawl.
    sys.setswitchinterval(0.001)
    server = uvicorn.Server(config(timeout_graceful_shutdown=3))
    home_config = config(timeout_graceful_shutdown=GRACE_SECONDS, lifespan="off")
    logging.getLogger("uvicorn.error").addFilter(_is_no_cancellation)

    async def serve() -> None:
        serving = asyncio.create_task(server.serve([listener]))
        if site.home:
            site.home.start(home_config)
        while not (server.should_exit or serving.done()):
            await asyncio.wait([serving], timeout=0.1)
        app.state.polls.stop()
        await asyncio.gather(serving, *([site.home.stop()] if site.home else []))
        app.state.polls.close()

    _on_a_thread(serve(), server, ready)


def _is_no_cancellation(record: logging.LogRecord) -> bool:
    """uvicorn says how many requests a stop has cut short. A traceback for each would only alarm the host."""
    return not (record.exc_info and record.exc_info[0] is asyncio.CancelledError)


def _on_a_thread(serve: Coroutine[None, None, None], server: uvicorn.Server, ready: Callable[[], None]) -> None:
    """On the main thread uvicorn would take the signals, and skip its clean-up when one Ctrl+C comes twice."""

    def run_loop() -> None:
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(serve)

    def stop() -> None:
        server.should_exit = True

    on_stop_request(stop)
    serving = threading.Thread(target=run_loop, daemon=True)
    serving.start()
    with suppress(KeyboardInterrupt):
        while serving.is_alive() and not server.started:
            serving.join(0.01)
        if server.started:
            ready()
        # On Windows, no signal is handled during a join.
        while serving.is_alive():
            serving.join(0.2)
    if not server.should_exit:
        sys.exit(1)


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(usual, min(2 * MOST_CONNECTIONS, most % 2**63)), most))
