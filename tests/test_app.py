"""The built program, on whichever system this runs. ATSTAKE_TEST_APP names one that is built already."""

import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx2
import psutil
import pytest
from websockets.sync.client import connect

from tests.support.api import bearer
from tests.support.assistants import Assistant
from tests.support.packaging import copy_of_the_source, play_a_roll_of_each_game, run
from tests.support.pictures import file_of, two_colours
from tests.support.serving import HOST_KEY

WINDOWS = sys.platform == "win32"


@pytest.fixture
def program(tmp_path):
    """Alone in a folder with an awkward name, with its source gone."""
    folder = tmp_path / "Jeux de rôle"
    folder.mkdir()
    if built := os.environ.get("ATSTAKE_TEST_APP"):
        return Path(shutil.copy(built, folder))
    source = copy_of_the_source(tmp_path / "source")
    others = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    sooner = {"PIP_COMPILE": "0", "PYINSTALLER_ZLIB_COMPRESSION_LEVEL": "0"}
    run(sys.executable, "scripts/build_app.py", cwd=source, env=others | sooner)
    [built] = (source / "dist").iterdir()
    moved = Path(shutil.move(built, folder))
    shutil.rmtree(source)
    return moved


@pytest.fixture
def environment(tmp_path):
    """No Python, no desktop, and a browser that prints what it is given."""
    browser = tmp_path / ("browser.bat" if WINDOWS else "browser")
    browser.write_text("@echo Browser: %1 []" if WINDOWS else '#!/bin/sh\necho "Browser: $1 [$LD_LIBRARY_PATH]"')
    browser.chmod(0o700)
    (tmp_path / "unpacked").mkdir()
    return {
        **{name: os.environ[name] for name in ("SYSTEMROOT", "COMSPEC", "WINEPREFIX") if name in os.environ},
        **dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(tmp_path / "unpacked")),
        **dict.fromkeys(("PATH", "HOME", "USERPROFILE"), str(tmp_path)),
        "LANG": "C",
        "BROWSER": str(browser),
        "ATSTAKE_DB": str(tmp_path / "tables.db"),
        "ATSTAKE_HOST_KEY": HOST_KEY,
    }


@contextmanager
def double_clicked(program, environment):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    flags = subprocess.CREATE_NEW_PROCESS_GROUP if WINDOWS else 0
    with subprocess.Popen([program], env=environment, errors="replace", creationflags=flags, **pipes) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                for child in psutil.Process(process.pid).children(recursive=True):
                    child.kill()
                process.kill()


def shown_until(process, *texts):
    shown = ""
    while not all(text in shown for text in texts):
        line = process.stdout.readline()
        assert line, shown
        shown += line
    return shown


# One test, because each of pytest's workers would build the program again.
def test_the_program_builds_and_plays_with_no_python(program, environment, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (tmp_path / "tables.port").write_text(str(port))
    url = f"http://127.0.0.1:{port}"
    opened = f"Browser: {url}/#{HOST_KEY} []"

    def command(*arguments, **settings):
        return run(program, *arguments, cwd=tmp_path, env=environment | settings, stdin=subprocess.DEVNULL)

    with double_clicked(program, environment) as first, httpx2.Client(base_url=url, trust_env=False) as client:
        client.timeout = 120
        shown = shown_until(first, "Browser:", "Ctrl+C")
        assert all(text in shown for text in ("Only this computer can join", "To stop At Stake", opened)), shown

        table = play_a_roll_of_each_game(client, url)
        with connect(
            f"ws://127.0.0.1:{port}{table.gm.path}/live", additional_headers=bearer(table.gm.token), proxy=None
        ) as live:
            assert live.recv(120)
        assert table.gm.upload(file_of(two_colours((2100, 64)), "WEBP")).is_success
        book = table.gm.get("/chronicle?format=epub")
        assert book.content.startswith(b"PK"), book.text
        assert 'lang="fr"' in client.get("/", headers={"Accept-Language": "fr"}).raise_for_status().text

        with Assistant(table.join("Echo").url, stdio=True, program=[str(program)]) as echo:
            assert "You play one character" in echo.brief()

        assert opened in command()
        assert "(archiv" in command("tables", "--archive", table.id, LANG="fr")

        first.send_signal(signal.CTRL_BREAK_EVENT if WINDOWS else signal.SIGTERM)
        assert "Traceback" not in first.stdout.read()
        assert first.wait() == 0
    assert not (tmp_path / "tables.db-wal").exists()
    assert not list((tmp_path / "unpacked").iterdir())
