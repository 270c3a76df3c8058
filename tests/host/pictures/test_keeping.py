import json
import sqlite3
import zipfile
from base64 import b64encode
from hashlib import sha256
from io import BytesIO

import pytest

from atstake import Malformed, NotOffered, Table
from atstake.host.deciding import Sources
from atstake.host.files.reading import LARGEST_BACKUP, read_file
from atstake.host.log.retractions import REACH
from atstake.host.pictures import album
from atstake.host.pictures.encoding import prepared
from atstake.host.store import Picture, PictureRow, open_store
from atstake.host.store.pictures import media_type_of
from atstake.host.tables import Tables
from atstake.host.translator import translator_for
from tests.support.databases import run_sql
from tests.support.pictures import file_of, two_colours
from tests.support.playing import offer


def numbered(n):
    return file_of(two_colours((64 + 2 * n, 32)))


def illustrated(tables):
    """A table with a picture on a page, and one that nothing names."""
    table = tables.create("beyond", "Test", from_example=False)
    gm = table.state().gm
    used, unused = (table.pictures.add(gm, file_of(kind=kind)) for kind in ("JPEG", "PNG"))
    table.play(gm, "write_page", {"title": "The map", "picture": used, "hidden": False})
    return table, used, unused


def test_a_backup_brings_back_the_same_files_even_of_a_page_that_was_undone(opened, each_db):
    tables = opened(each_db)
    table, used, unused = illustrated(tables)
    table.play(table.state().gm, table.screen(table.state().gm).own_undo.key, {})
    backup = "".join(tables.backup(table.id))
    for saved in (backup.encode(), backup.replace("\n", "\r\n").encode("utf-16")):
        restored = tables.import_table(read_file(saved))
        assert (restored.pictures.file(used), restored.pictures.get(unused)) == (table.pictures.file(used), None)
        assert "".join(tables.backup(restored.id)) == backup


@pytest.mark.parametrize("content", ["not base64!", b64encode(b"<svg/>").decode()])
def test_a_backup_whose_picture_is_none_is_refused(content):
    tables = Tables(open_store(None))
    *lines, picture, seal = (line.strip() for line in tables.backup(illustrated(tables)[0].id))
    lines.append(json.dumps(json.loads(picture) | {"base64": content}))
    lines.append(json.dumps(json.loads(seal) | {"sha256": sha256("".join(lines).encode()).hexdigest()}))
    with pytest.raises(Malformed, match="line 4 is not a picture"):
        read_file("\n".join(lines).encode())


def test_a_table_full_of_pictures_leaves_room_in_a_backup_for_a_long_log():
    assert album.MOST_A_TABLE * 4 / 3 + 150 * 2**20 < LARGEST_BACKUP


def test_deleting_a_table_deletes_its_pictures_and_no_others(opened, each_db):
    tables = opened(each_db)
    gone, staying = illustrated(tables)[0], illustrated(tables)[0]
    tables.store.delete_table(gone.id)
    assert run_sql(each_db, "SELECT table_id FROM pictures") == [(staying.id,)] * 2


def test_a_picture_that_no_move_names_is_removed_after_a_week(opened, each_db):
    tables = opened(each_db)
    _old, used, _unused = illustrated(Tables(tables.store, Sources(now=lambda: "2020-01-01")))
    _new, *recent = illustrated(tables)
    tables.sweep()
    assert {picture for (picture,) in run_sql(each_db, "SELECT id FROM pictures")} == {used, *recent}


def test_a_table_is_bounded_and_one_player_cannot_fill_it(each_db, monkeypatch):
    size = max(prepared(numbered(n)).size for n in range(3))
    monkeypatch.setattr(album, "MOST_A_PLAYER", size)
    monkeypatch.setattr(album, "MOST_A_TABLE", 3 * size)
    with Table.create("beyond", "Test", db=each_db) as table:
        for player, room, reason in ((table.join("Ada"), 1, "A player can add"), (table.gm, 2, "A table keeps")):
            for n in range(room):
                player.add_picture(numbered(n))
            with pytest.raises(Malformed, match=reason):
                player.add_picture(numbered(room))


def test_adding_a_picture_reads_the_bytes_of_no_other():
    tables = Tables(open_store(None))
    table = tables.create("beyond", "Test", from_example=False)
    tables.store.add_picture(PictureRow(table.id, album.CHAIR, "2020", True, Picture("large", bytes(10**6), b"")))
    with tables.store.database.engine.connect() as connection:
        # SQLite then fails any query that reads a longer value.
        connection.connection.driver_connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, 10**5)
    added = table.pictures.add(table.state().gm, file_of())
    size = len(table.pictures.file(added)) + len(table.pictures.file(added, small=True))
    assert tables.store.picture_sizes(table.id) == {album.CHAIR: 10**6 + size}


@pytest.fixture
def full(each_db, monkeypatch):
    """A table with room for one picture, which a page shows."""
    monkeypatch.setattr(album, "MOST_A_TABLE", prepared(numbered(0)).size * 3 // 2)
    with Table.create("beyond", "Test", db=each_db) as table:
        table.picture = table.gm.add_picture(numbered(0))
        table.gm.play("write_page", title="The map", picture=table.picture)
        yield table


def test_a_picture_sent_twice_counts_once_and_erasing_frees_its_room(full):
    assert full.gm.add_picture(numbered(0)) == full.picture
    with pytest.raises(Malformed, match="A table keeps"):
        full.gm.add_picture(numbered(1))
    full.gm.erase(full.picture)
    assert full.gm.picture(full.gm.add_picture(numbered(1)))


def test_an_undone_picture_gives_up_its_room_once_it_cannot_be_redone(full):
    full.gm.play("undo")
    with pytest.raises(Malformed, match="A table keeps"):
        full.gm.add_picture(numbered(1))
    for n in range(REACH):
        full._live.play(full.gm.id, "note", {"text": str(n)})
    assert full.gm.picture(full.gm.add_picture(numbered(1)))


def test_an_import_that_was_undone_comes_in_again_in_the_same_room(full):
    with zipfile.ZipFile(file := BytesIO(), "w") as archive:
        archive.writestr("Chart.md", "![[chart.png]]")
        archive.writestr("chart.png", numbered(0))
    live = full._live
    for _attempt in range(2):
        pages = read_file(file.getvalue()).for_table(live.state(), translator_for())
        live.import_campaign(full.gm.id, pages.as_campaign(), None, pages.heading)
        assert [page.picture for page in full.gm.screen.pages] == [full.picture] * 2
        assert offer(full.gm, "undo").warning
        full.gm.play("undo")


def test_sending_a_copy_of_a_secret_picture_tells_nothing_and_opens_nothing():
    with Table.create("beyond", "Test") as table:
        ada, secret = table.join("Ada"), table.gm.add_picture(file_of())
        assert ada.add_picture(file_of()) != secret
        with pytest.raises(album.NoSuchPicture):
            ada.picture(secret)


def test_an_archived_table_shows_its_pictures_and_takes_no_more():
    tables = Tables(open_store(None))
    table, used, _unused = illustrated(tables)
    tables.archive(table.id, True)
    assert media_type_of(table.pictures.get(used)) == "image/jpeg"
    with pytest.raises(NotOffered, match="archived"):
        table.pictures.add(table.state().gm, numbered(1))
