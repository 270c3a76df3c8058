"""Lends browser contexts to one test after another. A page opens for much less in a renderer that has run before."""

from collections import defaultdict
from urllib.parse import urlsplit

from tests.support.devices import Device, new_context

#: With these, all the pages of a context share one renderer.
ONE_RENDERER = "--process-per-site", "--renderer-process-limit=1"

_TRADE_KEY = """async ([path, key]) => {
  const headers = { "Content-Type": "application/json" };
  const answer = await fetch(path, { method: "POST", headers, body: JSON.stringify({ key }) });
  return answer.ok && (await answer.json()).go;
}"""
_HAS_OWN_CLOCK = "!setTimeout.toString().includes('[native code]')"


class Lender:
    """Each of its contexts has one idle page of the server's, the keeper, which keeps the renderer running."""

    def __init__(self, browser, server):
        self._browser, self._server, self._keepers = browser, server, defaultdict(list)

    def lend(self, kind):
        spare = self._keepers[str(kind)]
        keeper = spare.pop() if spare else self._new_keeper(kind)
        keeper.context.clear_cookies()
        keeper.evaluate("localStorage.clear()")
        return LentDevice(keeper, kind, give_back=spare.append)

    def _new_keeper(self, kind):
        keeper = new_context(self._browser, kind).new_page()
        keeper.goto(f"{self._server.url}/healthz")
        return keeper


class LentDevice(Device):
    """It has a new page, no cookies and empty storage, but may have the server's files in its cache.

    Its context is not lent again if the test used `context`, set the clock, opened a tab or went to another origin.
    """

    def __init__(self, keeper, kind, give_back):
        self._keeper, self._give_back, self._is_changed = keeper, give_back, False
        self._start(keeper.context, kind)
        self.page.on("framenavigated", self._note_origin)

    @property
    def context(self):
        self._is_changed = True
        return self._context

    def _is_at_home(self, url):
        return urlsplit(url)[:2] == urlsplit(self._keeper.url)[:2]

    def _note_origin(self, frame):
        self._is_changed |= not self._is_at_home(frame.url)

    def sit(self, url):
        """The keeper trades the first link's key for a cookie, which saves loading the page that does so."""
        link = urlsplit(url)
        if self.page.url == "about:blank" and self._is_at_home(url) and link.path.startswith("/t/") and link.fragment:
            seat = self._keeper.evaluate(_TRADE_KEY, [link.path, link.fragment])
            assert seat, f"The table refuses {url}"
            url = f"{link.scheme}://{link.netloc}{seat}"
        return self.follow(url)

    def close(self):
        if (
            self._is_changed
            or self._context.pages != [self._keeper, self.page]
            or self._keeper.evaluate(_HAS_OWN_CLOCK)
        ):
            super().close()
        else:
            self.page.close()
            self._context.remove_listener("weberror", self._note_error)
            self._give_back(self._keeper)
