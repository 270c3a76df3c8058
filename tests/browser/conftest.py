import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.api import RemoteTable
from tests.support.devices import LAPTOP, NO_PIXELS, PHONE, Device, launch
from tests.support.lending import ONE_RENDERER, Lender
from tests.support.serving import Server, SharedServer

expect.set_options(timeout=15_000)


# No longer than this folder: Playwright keeps an event loop running in this thread, and other tests start their own.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright.chromium, flags=[*ONE_RENDERER, NO_PIXELS])


@pytest.fixture(scope="package")
def painting_browser(browser):
    return launch(browser.browser_type)


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with SharedServer(tmp_path_factory.mktemp("shared") / "tables.db") as server:
        yield server


@pytest.fixture
def server(request, tmp_path):
    """It holds other tests' tables too, unless the test is marked `own_server`, which may give options."""
    if own := request.node.get_closest_marker("own_server"):
        with Server(tmp_path / "tables.db", *own.args) as server:
            yield server
    else:
        server = request.getfixturevalue("shared_server")
        yield server
        server.check_output()


@pytest.fixture
def make_table(server):
    with server.client() as client:
        yield lambda game, example=True: RemoteTable(client, game, example)


@pytest.fixture
def devices(browser, server):
    made = []
    yield made
    for device in made:
        device.close()
    assert [error for device in made for error in device.errors] == []


@pytest.fixture(scope="package")
def lender(browser, shared_server):
    return Lender(browser, shared_server)


@pytest.fixture
def take_device(request, browser, server, devices):
    def take(kind):
        if request.node.get_closest_marker("screenshots"):
            devices.append(Device(request.getfixturevalue("painting_browser"), kind))
        elif isinstance(server, SharedServer):
            devices.append(request.getfixturevalue("lender").lend(kind))
        else:
            devices.append(Device(browser, kind))
        return devices[-1]

    return take


@pytest.fixture
def phone(take_device):
    return lambda: take_device(PHONE)


@pytest.fixture
def laptop(take_device):
    return lambda: take_device(LAPTOP)
