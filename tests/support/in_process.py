"""A client for an app in this process."""

import sys

import httpx2
from anyio.from_thread import start_blocking_portal
from fastapi.testclient import TestClient


def event_loop():
    """Of the kind that the server runs on, in a thread of its own."""
    return start_blocking_portal(backend_options={"use_uvloop": sys.platform != "win32"})


class AppClient(httpx2.Client):
    """It raises whatever the app does. `TestClient` would cross to the event loop ten times for each request."""

    def __init__(self, app, portal, **options):
        self.app, self.portal = app, portal
        transport = httpx2.MockTransport(lambda request: portal.call(self._answer, request))
        super().__init__(base_url="http://testserver", follow_redirects=True, transport=transport, **options)
        sockets = TestClient(app, cookies=self.cookies.jar)
        sockets.portal = portal
        self.websocket_connect = sockets.websocket_connect

    async def _answer(self, request):
        answer = await httpx2.ASGITransport(self.app, client=("testclient", 50000)).handle_async_request(request)
        body = httpx2.ByteStream(b"".join([chunk async for chunk in answer.aiter_raw()]))
        return httpx2.Response(answer.status_code, headers=answer.headers, stream=body)
