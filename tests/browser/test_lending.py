"""Nothing that one test does to a lent device reaches the next."""

from contextlib import closing

import pytest

from tests.support.devices import PHONE

_LEFT_OVER = "[localStorage.length, sessionStorage.length, navigator.onLine, new Date().getFullYear() === 1970]"
CHANGES = {
    "storage": lambda device: device.page.evaluate("localStorage.word = sessionStorage.word = 'left'"),
    "context": lambda device: device.context.set_offline(True),
    "clock": lambda device: device.page.clock.install(time=0),
    "tab": lambda device: device.page.context.new_page(),
    "origin": lambda device: device.open(device.page.url.replace("table.test", "127.0.0.1")),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_context_is_lent_again_only_if_it_can_be_emptied(lender, server, change):
    first = lender.lend(PHONE).open(f"{server.url}/healthz")
    first.choose_language("fr", server.url)
    CHANGES[change](first)
    first.close()

    second = lender.lend(PHONE).open(f"{server.url}/healthz")
    with closing(second):
        assert (second.page.context is first.page.context) == (change == "storage")
        assert second.page.context.cookies() == []
        assert second.page.evaluate(_LEFT_OVER) == [0, 0, True, False]
