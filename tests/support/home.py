"""A server whose address on the home network is whatever the test says. It is on loopback, like all test traffic."""

from functools import partial

from atstake.web.serving import home, network
from tests.support.serving import Server

#: Loopback, but not the address of the first listener.
HOME = "127.0.0.2"


def _read_address_from(file):
    network.home_address = lambda: file.read_text() or None
    home.WATCH_SECONDS = 0.1


class HomeServer(Server):
    def __init__(self, folder, *options):
        self._address = folder / "address"
        self.move_to(HOME)
        self.prepare = partial(_read_address_from, self._address)
        super().__init__(folder / "tables.db", *options)

    def move_to(self, address):
        self._address.write_text(address)

    @property
    def home_url(self):
        return f"http://{HOME}:{self.port}"
