import pytest
from anyio.from_thread import start_blocking_portal
from fastapi.testclient import TestClient

from atstake.host.access import Access
from atstake.host.discord_links import DiscordLinks
from atstake.host.files.backup_folder import BackupFolder
from atstake.host.tables import Tables
from atstake.web.app import create_app
from atstake.web.site import Site
from tests.support.api import RemoteTable
from tests.support.databases import store_at
from tests.support.serving import HOST_KEY


@pytest.fixture(scope="session")
def portal():
    """A client that is given no event loop starts one, and its threads, for each request."""
    with start_blocking_portal() as portal:
        yield portal


@pytest.fixture
def serve(tmp_path, portal):
    stores = []

    def serve(**options):
        stores.append(store := store_at(tmp_path / "tables.db"))
        tables = Tables(store)
        options = {"discord": DiscordLinks(tables), "backups": BackupFolder(tmp_path / "backups"), **options}
        client = TestClient(create_app(Site(tables, Access(store), HOST_KEY, **options)))
        client.portal = portal
        return client

    yield serve
    for store in stores:
        store.close()


@pytest.fixture
def client(serve):
    return serve()


@pytest.fixture
def table(client):
    return RemoteTable(client, "rookwood")
