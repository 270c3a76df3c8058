import pytest
from hypothesis import given
from hypothesis import strategies as st

from atstake.host.access import Access
from atstake.host.errors import NotSaved
from atstake.host.files.backup import save
from atstake.host.files.reading import read_file
from atstake.host.store import open_store, store
from atstake.host.tables import Tables
from atstake.kit import Malformed
from tests.support.random_player import RandomTable

SMALL = RandomTable("rookwood", 0).after(10).backup().encode()


def test_a_backup_holds_no_key():
    play = RandomTable("beyond", 0)
    access = Access(play.store)
    key = access.join(play.table, "Di")
    backup = play.backup()
    keys = [key.token, access.credential(key.token).token_hash, play.table.row.invite, access.host_key()]
    assert not any(each in backup for each in keys)


@pytest.mark.parametrize("saved_as", [lambda data: data.replace(b"\n", b"\r\n"), lambda data: b"\xef\xbb\xbf" + data])
def test_a_backup_survives_being_saved_by_an_editor(saved_as):
    assert read_file(saved_as(SMALL)) == read_file(SMALL)


@given(st.integers(30, len(SMALL) - 2))
def test_a_backup_cut_off_anywhere_is_refused(length):
    with pytest.raises(Malformed, match="cut off"):
        read_file(SMALL[:length])


@given(st.integers(30, len(SMALL) - 2), st.sampled_from(b"#\xff~"))
def test_a_backup_with_any_byte_changed_is_refused(place, byte):
    with pytest.raises(Malformed, match=r"damaged|cut off"):
        read_file(SMALL[:place] + bytes([byte]) + SMALL[place + 1 :])


def test_a_backup_from_a_newer_version_says_so():
    with pytest.raises(Malformed, match="newer At Stake"):
        read_file(SMALL.replace(b'"version": 1', b'"version": 3', 1))


def test_a_failed_write_leaves_the_last_backup_whole(tmp_path):
    def disk_fills_up():
        yield "half"
        raise OSError(28, "No space left on device")

    save(tmp_path / "backup", ["whole"])
    with pytest.raises(Malformed, match="No space left"):
        save(tmp_path / "backup", disk_fills_up())
    assert [path.read_text() for path in tmp_path.iterdir()] == ["whole"]


def test_a_restore_is_hidden_while_it_arrives_and_leaves_nothing_if_it_fails(monkeypatch):
    tables = Tables(open_store(None))

    def fail(table_id, state):
        assert tables.store.entries(table_id, 0)
        assert tables.store.tables() == []
        raise NotSaved("Full")

    monkeypatch.setattr(store, "_BATCH", 3)
    monkeypatch.setattr(tables.store, "change_table", fail)
    with pytest.raises(NotSaved):
        tables.import_table(read_file(SMALL))
    with tables.store.database.engine.connect() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM entries").scalar() == 0


def test_a_backup_moves_a_table_from_sqlite_to_postgres_and_back(opened, postgres, tmp_path):
    play = RandomTable("beyond", seed=3).after(60)
    tables, table = Tables(play.store), play.table
    for db in (postgres.new_database(), tmp_path / "back.db"):
        backup, tables = "".join(tables.backup(table.id)), opened(db)
        table = tables.import_table(read_file(backup.encode()))
        assert play.rooms(table) == play.rooms()
        assert "".join(tables.backup(table.id)) == backup


def test_text_after_the_seal_is_not_called_a_cut():
    with pytest.raises(Malformed, match="text after its seal"):
        read_file(SMALL + b"Sent from my phone\n")
