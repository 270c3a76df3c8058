import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.api import RemoteTable
from tests.support.serving import ATSTAKE, Server


@pytest.fixture(scope="module", autouse=True)
def installed():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(Path(__file__).parent / "toy"), prepend=os.pathsep)
        yield


def test_a_third_game_is_one_folder_and_an_entry_point(tmp_path):
    with Server(tmp_path / "tables.db", command=ATSTAKE) as server, server.client() as client:
        ada = RemoteTable(client, "coin").join("Ada", "No")
        page, key = ada.url.removeprefix(server.url).split("#")
        client.post(page, json={"key": key}, headers={"Origin": server.url})
        assert "Toss the coin" in client.get(page).text

        ada.play("toss")
        assert "No tosses" in ada.get("/chronicle").text


def test_a_third_game_gets_its_roll_command():
    output = subprocess.check_output([sys.executable, "-m", "atstake", "roll", "coin", "--json"])
    assert json.loads(output)["heads"] in (True, False)


@pytest.fixture(scope="module")
def before_it_broke(tmp_path_factory):
    """A folder with a table of the third game, and the page and cookies of its GM."""
    folder = tmp_path_factory.mktemp("coin")
    with Server(folder / "tables.db", command=ATSTAKE) as server, server.client() as client:
        return folder, sit_down(server, client, "coin"), dict(client.cookies)


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("__init__.py", "import a_missing_library"),
        ("__init__.py", "GAME = None"),
        ("__init__.py", "GAME.moves[0].__class__.name = 'undo'"),
        ("templates/ui.html", "{% if %}"),
    ],
)
def test_a_game_that_breaks_does_not_stop_the_others(before_it_broke, tmp_path, monkeypatch, file, fault):
    folder, page, cookies = before_it_broke
    shutil.copytree(folder, tmp_path, dirs_exist_ok=True)
    shutil.copytree(Path(__file__).parent / "toy", tmp_path / "toy")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "toy"), prepend=os.pathsep)

    broken = tmp_path / "toy/coin_toss" / file
    broken.parent.mkdir(exist_ok=True)
    with broken.open("a", encoding="utf-8") as source:
        source.write(fault)

    with Server(tmp_path / "tables.db", command=ATSTAKE) as server, server.client() as client:
        client.cookies.update(cookies)
        for game in ("beyond", "rookwood"):
            assert client.get(sit_down(server, client, game)).status_code == 200
        assert client.get("/").status_code == 200
        assert client.get(page).is_error
        server.process.terminate()
        assert "Traceback" in server.output + server.process.stdout.read()


def sit_down(server, client, game):
    page, key = RemoteTable(client, game).gm.url.removeprefix(server.url).split("#")
    client.post(page, json={"key": key}, headers={"Origin": server.url})
    return page
