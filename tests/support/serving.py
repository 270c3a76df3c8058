"""A real `atstake` process on a port of its own."""

import os
import re
import subprocess
import sys
import threading
import time
from queue import SimpleQueue

import httpx2
from websockets.sync.client import ClientConnection, connect

from tests.support.forking import Fork

ATSTAKE = sys.executable, "-m", "atstake"
HOST_KEY = "the-test-host-key"
# Phones reach a table over plain http, where browsers withhold features that they grant to localhost.
NAME = "table.test"


class Listener(ClientConnection):
    def hears(self, text):
        """Every message up to the first that holds this text."""
        heard, deadline = [], time.monotonic() + 20
        while not heard or text not in heard[-1]:
            heard.append(self.recv(deadline - time.monotonic()))
        return heard


class Server:
    """With no `command` it is a fork, which starts sooner and has only the games that are installed."""

    #: What a fork calls before it runs the command. It is pickled.
    prepare = None

    def __init__(self, db, *options, command=ATSTAKE if sys.platform == "win32" else None):
        self.command, self.options = command, ["--db", str(db), "--no-browser", *options]
        self.port = 0
        self.start()

    def start(self):
        arguments = [*self.options, "--port", str(self.port)]
        env = {**os.environ, "ATSTAKE_HOST_KEY": HOST_KEY, "PYTHONIOENCODING": "utf-8"}
        if self.command:
            self.process = subprocess.Popen(
                [*self.command, *arguments], env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
            )
        else:
            self.process = Fork(arguments, env, self.prepare)
        self.output = ""
        for line in self.process.stdout:
            self.output += line
            if "Ctrl+C" in line:
                break
        found = re.search(r"http://127\.0\.0\.1:(\d+)", self.output)
        assert found, self.output
        self.port = int(found[1])

    def kill(self):
        self.process.kill()
        complaints = self.process.communicate()[0]
        self.output += complaints
        assert "Traceback" not in complaints, complaints

    @property
    def url(self):
        return f"http://{NAME}:{self.port}"

    def client(self):
        headers = {"Host": f"{NAME}:{self.port}"}
        # It speaks plain http, and loading the certificates would take longer than most requests.
        address = f"http://127.0.0.1:{self.port}"
        return httpx2.Client(base_url=address, headers=headers, trust_env=False, timeout=30, verify=False)

    def listen(self, seat, **options):
        address, key = f"ws://127.0.0.1:{self.port}{seat.path}/live", {"Authorization": f"Bearer {seat.token}"}
        return connect(
            address, additional_headers=key, proxy=None, max_size=None, create_connection=Listener, **options
        )

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()


class SharedServer(Server):
    """One that many tests use in turn. Its output is read as it comes, so that each test can answer for its own."""

    def __init__(self, db):
        super().__init__(db)
        self._unchecked = SimpleQueue()
        self._reader = threading.Thread(target=lambda: list(map(self._unchecked.put, self.process.stdout)), daemon=True)
        self._reader.start()

    def check_output(self):
        complaints = "".join(self._unchecked.get() for _line in range(self._unchecked.qsize()))
        assert "Traceback" not in complaints, complaints

    def kill(self):
        raise AssertionError("Other tests use this server. Mark this one with @pytest.mark.own_server.")

    def __exit__(self, *error):
        with self.process:
            self.process.kill()
            self._reader.join()
        self.check_output()
