import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from atstake.host.errors import NotSaved
from atstake.host.store import open_store, opening
from atstake.host.tables import Tables
from atstake.kit import Malformed, NotOffered


@pytest.fixture
def db(tmp_path):
    return tmp_path / "tables.db"


@pytest.fixture
def table(db):
    return Tables(open_store(db)).create("rookwood", "Test", from_example=False)


def notes(table):
    return [passage.note.text for passage in table.journal(table.room().gm)]


def write(table, text, request=None, seat=None):
    return table.play(seat or table.room().gm, "note", {"text": text}, request)


def test_a_repeated_request_counts_once_even_after_a_restart(table, db):
    first = write(table, "Once", "r1")
    assert write(table, "Once", "r1") == first
    assert write(Tables(open_store(db)).get(table.id), "Once", "r1") == first
    assert notes(table) == ["Once"]


def test_a_request_id_belongs_to_its_seat_and_its_body(table):
    write(table, "Mine", "r1")
    write(table, "Hers", "r1", table.seat_newcomer("Ada", "hash"))
    with pytest.raises(Malformed):
        write(table, "Another", "r1")
    assert notes(table) == ["Mine", "Hers"]


def test_a_refusal_is_not_remembered(table):
    with pytest.raises(NotOffered):
        table.play(table.room().gm, "fly", {}, "r1")
    write(table, "Fine", "r1")
    assert notes(table) == ["Fine"]


def test_two_writers_on_one_database_lose_nothing_and_repeat_nothing(table, db):
    other = Tables(open_store(db)).get(table.id)
    jobs = [(each, str(n), f"r{n}") for n in range(40) for each in (table, other)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda job: write(*job), jobs))
    assert notes(table) == notes(other)
    assert sorted(notes(table), key=int) == [str(n) for n in range(40)]


def test_listeners_wake_only_once_the_move_is_on_disk(table, db):
    found = []

    def look():
        with closing(sqlite3.connect(db)) as outside:
            found.extend(outside.execute("SELECT count(*) FROM entries WHERE events LIKE '%Saved%'"))

    table.listen(look)
    write(table, "Saved")
    assert found == [(1,)]


def test_a_move_that_cannot_be_saved_is_not_shown_and_can_be_sent_again(table, db, monkeypatch):
    monkeypatch.setattr(opening, "_BUSY_SECONDS", 0.01)
    table = Tables(open_store(db)).get(table.id)
    with closing(sqlite3.connect(db, isolation_level=None)) as outside:
        outside.execute("BEGIN IMMEDIATE")
        with pytest.raises(NotSaved):
            write(table, "Late", "r1")
        assert notes(table) == []
    write(table, "Late", "r1")
    assert notes(table) == ["Late"]
