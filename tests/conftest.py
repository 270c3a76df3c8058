import gc
import os
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import settings

from atstake.host.store import open_store
from atstake.host.tables import Tables

pytest.register_assert_rewrite("tests.support")

# No server that a test starts may reach Discord.
os.environ.pop("ATSTAKE_DISCORD_TOKEN", None)
# Nor a public relay.
os.environ["ATSTAKE_RELAY"] = "nobody@127.0.0.1:9"
os.environ.pop("ATSTAKE_RELAY_PORT", None)
# The command speaks the language of the locale, and the tests read English.
os.environ.pop("LC_ALL", None)
os.environ["LC_MESSAGES"] = "C"

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

QUICK_FOLDERS = {"games", "host", "kit", "saved"}
#: Each of these plays thousands of random moves.
NOT_QUICK = ("test_random_play.py::", "_a_hidden_word", "_no_hidden_word_")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="the rules and the host: no PostgreSQL, no long random play")


def pytest_configure():
    gc.set_threshold(20_000)
    if sys.platform == "linux":
        # Browsers and servers inherit this. Their many threads then stop interrupting each other at every message.
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


def pytest_ignore_collect(collection_path, config):
    if config.getoption("quick") and collection_path.parent == Path(__file__).parent:
        return collection_path.name not in QUICK_FOLDERS
    return None


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    from tests.support.ordering import in_order

    if config.getoption("quick"):
        config.hook.pytest_deselected(items=[item for item in items if not _is_quick(item)])
        items[:] = filter(_is_quick, items)
    items[:] = in_order(items, workers=int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1")))


def _is_quick(item):
    database = item.callspec.params.get("each_db") if hasattr(item, "callspec") else None
    return "postgres" not in (database, *item.fixturenames) and not any(part in item.nodeid for part in NOT_QUICK)


def pytest_collection_finish():
    # The collector would otherwise walk every imported library again and again.
    gc.freeze()


def pytest_sessionfinish():
    # On their way out, pytest and Python would each walk all that is left several times.
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _own_data_folder(tmp_path_factory):
    """A server on PostgreSQL keeps its dated backups in the user's data folder."""
    os.environ["XDG_DATA_HOME"] = str(tmp_path_factory.mktemp("data"))


@pytest.fixture(scope="session")
def postgres():
    from tests.support.postgres import Postgres

    with Postgres(durable=False) as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def each_db(request, tmp_path):
    """An empty database of each kind."""
    return tmp_path / "tables.db" if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()


@pytest.fixture
def relays(tmp_path, monkeypatch):
    # Imported here, since few tests need its libraries.
    from tests.support.relays import Relays

    with Relays(tmp_path, monkeypatch) as relays:
        yield relays


@pytest.fixture
def opened():
    """Opens a database as another process would."""
    stores = []
    yield lambda db: stores.append(open_store(db)) or Tables(stores[-1])
    for store in stores:
        store.close()
