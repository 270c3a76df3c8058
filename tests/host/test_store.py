import json
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from atstake import Refusal, Table
from atstake.host.access import Access
from atstake.host.entries import Codec
from atstake.host.store import open_store
from atstake.host.store.opening import VERSION_TABLE
from atstake.host.store.rows import metadata
from atstake.host.tables import Tables
from atstake.kit import Event


def run_sql(db, statement):
    with closing(sqlite3.connect(db)) as connection, connection:
        connection.execute(statement)


def test_the_migrations_build_the_schema_that_the_queries_expect(tmp_path):
    with open_store(tmp_path / "a.db")._engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, metadata) == []


def test_every_commit_is_synced_to_a_write_ahead_log(tmp_path):
    with open_store(tmp_path / "a.db")._engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2


def test_tokens_are_long_and_stored_only_as_hashes(tmp_path):
    store = open_store(tmp_path / "a.db")
    key = Access(store).join(Tables(store).create("beyond", "Test", False), "Ada")
    store.close()
    assert len(key.token) > 40
    assert key.token.encode() not in (tmp_path / "a.db").read_bytes()


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        ("""UPDATE entries SET events = replace(events, '"version":1', '"version":9')""", "newer At Stake"),
        ("UPDATE entries SET events = replace(events, 'table.seat_taken', 'table.unheard_of')", "table.unheard_of"),
        ("UPDATE entries SET events = substr(events, 1, 30)", "damaged"),
        ("UPDATE tables SET game = 'chess'", "not installed"),
        (f"UPDATE {VERSION_TABLE} SET version_num = '9999'", "newer At Stake"),
    ],
)
def test_what_this_version_cannot_read_stops_the_load_with_the_cause(tmp_path, damage, reason):
    with Table.create("rookwood", "Test", db=tmp_path / "a.db") as table:
        run_sql(tmp_path / "a.db", damage)
    with pytest.raises(Refusal, match=reason):
        Table.open(tmp_path / "a.db", table.id).gm.chronicle()


def test_an_older_shape_is_upgraded_as_it_is_read():
    class Rang(Event, stored_as="test.rang"):
        upgrades = (lambda body: {"times": body["count"]}, lambda body: {**body, "bell": "hall"})
        times: int
        bell: str

        apply = touches = tell = None

    stored = [{"name": "test.rang", "version": 1, "audience": "gm", "body": {"count": 2}}]
    codec = Codec([Rang])
    happenings = codec.read(json.dumps(stored))
    assert happenings[0].event == Rang(2, "hall")
    assert json.loads(codec.write(happenings))[0]["version"] == 3
