"""Servers in processes of their own, on loopback."""

import os
import re
import subprocess
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Self

import psutil

from tests.support.serving import ATSTAKE, HOST_KEY


class Server:
    """A command that prints its address once it is listening."""

    def __init__(self, command: Sequence[str], **environment: str) -> None:
        self._process = subprocess.Popen(command, env=os.environ | environment, stdout=subprocess.PIPE, text=True)
        output = self._process.stdout
        assert output
        for line in output:
            if found := re.search(r"http://127\.0\.0\.1:(\d+)", line):
                self.port = int(found[1])
                threading.Thread(target=output.read, daemon=True).start()
                return
        raise RuntimeError(f"The server did not start: it ended with status {self._process.wait()}.")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._process.terminate()
        try:
            self._process.wait(10)
        except subprocess.TimeoutExpired:
            self.kill()

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self._family())

    def resident_bytes(self) -> int:
        return sum(process.memory_info().rss for process in self._family())

    def own_resident_bytes(self) -> int:
        return int(psutil.Process(self._process.pid).memory_info().rss)

    def _family(self) -> list[psutil.Process]:
        process = psutil.Process(self._process.pid)
        return [process, *process.children(recursive=True)]


def at_stake(db: Path | str) -> Server:
    command = [*ATSTAKE, "--db", str(db), "--no-browser", "--port", "0"]
    return Server(command, ATSTAKE_HOST_KEY=HOST_KEY)
