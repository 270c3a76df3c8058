import os

import pytest
from hypothesis import settings

from atstake.host.store import open_store
from atstake.host.tables import Tables
from scripts.postgres import Postgres

pytest.register_assert_rewrite("tests.support")

# No server that a test starts may reach Discord.
os.environ.pop("ATSTAKE_DISCORD_TOKEN", None)
# The command speaks the language of the locale, and the tests read English.
os.environ.pop("LC_ALL", None)
os.environ["LC_MESSAGES"] = "C"

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def each_db(request, tmp_path):
    """An empty database of each kind."""
    return tmp_path / "tables.db" if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()


@pytest.fixture
def opened():
    """Opens a database as another process would."""
    stores = []
    yield lambda db: stores.append(open_store(db)) or Tables(stores[-1])
    for store in stores:
        store.close()
