from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import APIRouter, FastAPI, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.telemetry import TelemetryConfig
from starlette.middleware.gzip import DEFAULT_EXCLUDED_CONTENT_TYPES

from atstake.host.background import background_work
from atstake.host.modules import modules_in
from atstake.web.errors import explain_refusals
from atstake.web.live.polls import Polls
from atstake.web.middleware import Middleware
from atstake.web.serving.identity import CHALLENGE_HEADER, proof
from atstake.web.site import Site

# Traces would carry invites and what people typed.
_NO_TELEMETRY: TelemetryConfig = {"tracing": False, "metrics": False, "logs": False, "auto_configure": False}
_ALREADY_PACKED = (*DEFAULT_EXCLUDED_CONTENT_TYPES, "application/epub+zip")
_ROUTERS = [it for each in modules_in("atstake.web.routes") for it in vars(each).values() if isinstance(it, APIRouter)]


def create_app(site: Site) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with background_work(site.tables):
            yield

    # FastAPI's own documentation pages load scripts from another host.
    app = FastAPI(
        title="At Stake",
        version=version("atstake"),
        docs_url=None,
        redoc_url=None,
        telemetry=_NO_TELEMETRY,
        lifespan=lifespan,
    )
    app.state.site = site
    app.state.polls = Polls()
    explain_refusals(app)
    # `include_router` would analyse every route a second time, during the first request.
    app.router.routes += [route for router in _ROUTERS for route in router.routes]
    app.add_middleware(GZipMiddleware, compresslevel=4, exclude_content_types=_ALREADY_PACKED)
    app.add_middleware(Middleware)

    @app.get("/healthz")
    async def health(request: Request) -> dict[str, str]:
        """Answers once the server is ready."""
        if challenge := request.headers.get(CHALLENGE_HEADER):
            host, port = request.scope["server"]
            return {"status": "ready", "proof": await run_in_threadpool(proof, site.access, challenge, host, port)}
        return {"status": "ready"}

    return app
