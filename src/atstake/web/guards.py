"""What holds for every request: a bound on its size, and the headers of its answer."""

from collections.abc import Awaitable, Callable

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LARGEST_BODY = 256 * 1024
_ALLOWANCE = "atstake.largest_body"

_HEADERS = {
    # Older Safari does not count a WebSocket to the same host as 'self'.
    "Content-Security-Policy": (
        "default-src 'self'; connect-src 'self' ws: wss:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guards:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        received = 0

        async def bounded() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > scope.get(_ALLOWANCE, LARGEST_BODY):
                raise HTTPException(413)
            return message

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers["Cache-Control"] = "no-cache" if "etag" in headers else "no-store"
            await send(message)

        await self._app(scope, bounded, with_headers)


def body_of_at_most(size: int) -> Callable[[Request], Awaitable[bytes]]:
    """For a route that takes a file. Put it after the check of the caller's key."""

    async def body(request: Request) -> bytes:
        request.scope[_ALLOWANCE] = size
        return await request.body()

    return body
