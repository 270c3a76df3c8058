from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from fastapi.telemetry import TelemetryConfig

from atstake.host.upkeep import kept_up
from atstake.web import api, chronicle, discord, keeping, live, pages, seats, workbench
from atstake.web.guards import Guards
from atstake.web.problems import explain_refusals
from atstake.web.site import Site

# Traces would carry invites and what people typed.
_NO_TELEMETRY: TelemetryConfig = {"tracing": False, "metrics": False, "logs": False, "auto_configure": False}


def create_app(site: Site) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with kept_up(site.tables):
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
    explain_refusals(app)
    for router in (
        api.router,
        live.router,
        chronicle.router,
        keeping.router,
        seats.router,
        discord.router,
        pages.router,
        workbench.router,
    ):
        app.include_router(router)
    app.mount("/static", StaticFiles(packages=[("atstake.web", "static")]))
    app.add_middleware(GZipMiddleware, compresslevel=4)
    app.add_middleware(Guards)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        """Answers once the server is ready."""
        return {"status": "ready"}

    return app
