"""What a large table costs. `benchmarks/sizes.py` has the figures."""

import json
import zipfile
from io import BytesIO

import anyio
import pytest

from atstake.assistant import forms
from atstake.host.store import Store
from atstake.web.routes import pictures
from tests.support.api import RemoteTable
from tests.support.pictures import file_of, two_colours


@pytest.fixture
def illustrated(client):
    table = RemoteTable(client, "rookwood", example=False)
    for number in range(3):
        picture = table.gm.upload(file_of(two_colours((64 + 2 * number, 32)))).json()["id"]
        table.gm.play("write_page", title=f"Map {number}", picture=picture, hidden=False)
    return table


def test_the_zip_reads_each_picture_only_once_the_last_is_sent_and_holds_no_connection(illustrated, monkeypatch):
    client, steps, parts, picture = illustrated.client, [], [], Store.picture_file
    pool = client.app.state.site.tables.store.database.engine.pool
    monkeypatch.setattr(Store, "picture_file", lambda *asked: steps.append("read") or picture(*asked))

    async def send(message):
        if message.get("body"):
            steps.append(f"sent, with {pool.checkedout()} connections")
            parts.append(message["body"])

    headers = [(b"authorization", f"Bearer {illustrated.gm.token}".encode()), (b"accept-encoding", b"gzip")]
    path = f"{illustrated.gm.path}/pages"
    scope = {"type": "http", "method": "GET", "path": path, "query_string": b"", "headers": headers}
    client.portal.call(client.app, scope, anyio.sleep_forever, send)
    assert steps == ["read", "sent, with 0 connections"] * 3 + ["sent, with 0 connections"]
    with zipfile.ZipFile(BytesIO(b"".join(parts))) as archive:
        # Some readers of zips need each member's size before its bytes.
        assert (archive.testzip(), [each.flag_bits & 8 for each in archive.infolist()]) == (None, [0] * 6)


@pytest.mark.parametrize("route", ["/pages", "/chronicle?format=epub"])
def test_a_zip_is_not_compressed_again(illustrated, route):
    answer = illustrated.gm.get(route)
    assert "gzip" in answer.request.headers["accept-encoding"]
    assert (answer.content[:2], answer.headers.get("content-encoding")) == (b"PK", None)


def test_a_large_picture_waits_on_disk_and_is_refused_if_that_fails(table, monkeypatch, tmp_path):
    large = file_of().ljust(pictures._LARGEST_IN_MEMORY + 1, b"\0")
    assert table.gm.upload(large).status_code == 201
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "gone"))
    assert [table.gm.upload(file).status_code for file in (large, file_of())] == [503, 201]


@pytest.mark.parametrize("query", ["", "?typed=marked"])
def test_the_screen_has_each_text_once_and_points_to_it(table, query):
    gm = table.gm
    gm.play("write_page", title="The mill", text="Zebra one, by [[Hester]]", gm_text="Zebra two")
    gm.play("prepare_scene", title="The weir", text="Zebra three", gm_text="Zebra four")
    gm.play("note", text="Zebra five")
    screen = gm.get(query).json()
    assert [json.dumps(screen).count(f"Zebra {each}") for each in ("one", "two", "three", "four", "five")] == [1] * 5
    filled = [
        (offer["move"], field["name"], field["default"].strip("⟦⟧"))
        for offer in forms.with_defaults(screen)["offers"]
        for field in offer["fields"]
        if "Zebra" in str(field["default"])
    ]
    assert set(filled) >= {
        ("edit_page", "text", "Zebra one, by [[Hester]]"),
        ("edit_page", "gm_text", "Zebra two"),
        ("edit_scene", "text", "Zebra three"),
        ("edit_scene", "gm_text", "Zebra four"),
        ("amend_note", "text", "Zebra five"),
    }


@pytest.mark.parametrize("sends_defaults", [False, True])
def test_an_edit_keeps_the_texts_that_it_leaves_out_or_sends_back(table, sends_defaults):
    table.gm.play("write_page", title="The mill", text="Flour.", gm_text="Bones.")
    edit = next(
        each for each in table.gm.screen["offers"] if each["move"] == "edit_page" and "The mill" in each["label"]
    )
    fields = {field["name"]: field["default"] for field in edit["fields"] if sends_defaults}
    assert table.gm.post(edit["key"], fields | {"title": "The old mill"}).status_code == 200
    (page,) = (each for each in table.gm.screen["pages"] if each["title"] == "The old mill")
    assert (page["text"], page["gm_text"]) == ("Flour.", "Bones.")
