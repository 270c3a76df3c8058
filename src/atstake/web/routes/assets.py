"""Scripts, style sheets and the games' backdrops."""

from typing import Literal

from fastapi import APIRouter, Request, Response

from atstake.web.assets.files import Asset, game_style, static
from atstake.web.render.backdrops import drawing_of

router = APIRouter(include_in_schema=False)

#: A backdrop has a style of its own, and may neither run nor load anything.
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"


@router.get("/static/{file}")
def static_file(file: str, request: Request) -> Response:
    return _sent(static(file), request)


@router.get("/games/{name}.css")
def game_file(name: str, request: Request) -> Response:
    return _sent(game_style(name), request)


@router.get("/games/{name}/{light}/{backdrop}.svg")
def backdrop_image(name: str, light: Literal["day", "night"], backdrop: str) -> Response:
    lit = drawing_of(name, light, backdrop)
    return Response(lit, media_type="image/svg+xml", headers={"content-security-policy": _POLICY})


def _sent(asset: Asset, request: Request) -> Response:
    """It may be kept for good only under its own digest: a page from before an upgrade may ask with another."""
    headers = {"etag": f'"{asset.digest}"'}
    if request.query_params.get("v") == asset.digest:
        headers["cache-control"] = "max-age=31536000, immutable"
    if headers["etag"] in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(asset.text, media_type=asset.media_type, headers=headers)
