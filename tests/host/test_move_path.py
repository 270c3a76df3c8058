from concurrent.futures import ThreadPoolExecutor

import pytest

from atstake.host.access import Access
from atstake.kit import Malformed, NotOffered, Refusal
from tests.support.databases import run_sql


@pytest.fixture
def table(each_db, opened):
    return opened(each_db).create("rookwood", "Test", from_example=False)


def notes(table):
    table.refresh()
    return [passage.note.text for passage in table.journal(table.state().gm)]


def write(table, text, request=None, seat=None):
    return table.play(seat or table.state().gm, "note", {"text": text}, request)


def test_a_repeated_request_counts_once_even_after_a_restart(table, each_db, opened):
    first = write(table, "Once", "r1")
    assert write(table, "Once", "r1") == first
    assert write(opened(each_db).get(table.id), "Once", "r1") == first
    assert notes(table) == ["Once"]


def test_a_request_id_belongs_to_its_seat_and_its_body(table):
    write(table, "Mine", "r1")
    write(table, "Hers", "r1", Access(table._store).join(table, "Ada").seat)
    with pytest.raises(Malformed):
        write(table, "Another", "r1")
    assert notes(table) == ["Mine", "Hers"]


def test_a_refusal_is_not_remembered(table):
    with pytest.raises(NotOffered):
        table.play(table.state().gm, "fly", {}, "r1")
    write(table, "Fine", "r1")
    assert notes(table) == ["Fine"]


def test_two_writers_on_one_database_lose_nothing_and_repeat_nothing(table, each_db, opened):
    other = opened(each_db).get(table.id)
    jobs = [(each, str(n), f"r{n}") for n in range(40) for each in (table, other)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda job: write(*job), jobs))
    assert notes(table) == notes(other)
    assert sorted(notes(table), key=int) == [str(n) for n in range(40)]


def test_listeners_wake_only_once_the_move_is_on_disk(table, each_db):
    found = []
    table.listen(lambda: found.extend(run_sql(each_db, "SELECT count(*) FROM entries WHERE events LIKE '%Saved%'")))
    write(table, "Saved")
    assert found == [(1,)]


def test_a_table_archived_or_deleted_elsewhere_takes_no_move(table, each_db, opened):
    gm, elsewhere = table.state().gm, opened(each_db)
    elsewhere.archive(table.id, True)
    with pytest.raises(NotOffered, match="archived"):
        write(table, "Late", seat=gm)
    elsewhere.store.delete_table(table.id)
    with pytest.raises(Refusal, match="no such table"):
        write(table, "Later", seat=gm)
    assert run_sql(each_db, "SELECT * FROM entries") == []


def test_when_the_database_goes_back_play_goes_on_from_what_is_left(table, each_db, opened):
    for text in ("Kept", "Lost", "Lost too"):
        write(table, text)
    run_sql(each_db, "DELETE FROM entries WHERE position > 1")
    write(table, "After")
    assert notes(table) == notes(opened(each_db).get(table.id)) == ["Kept", "After"]


def test_a_seat_can_be_removed_from_an_archived_table(table, each_db, opened):
    access, elsewhere = Access(table._store), opened(each_db)
    key = access.join(table, "Ada")
    elsewhere.archive(table.id, True)
    access.remove_seat(table, table.state().gm, key.seat)
    assert access.credential(key.token) is None
