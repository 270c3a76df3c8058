import pytest

from atstake.host.access import Access
from atstake.host.discord_links import DiscordLinks
from atstake.host.files.backup_folder import BackupFolder
from atstake.host.tables import Tables
from atstake.web.app import create_app
from atstake.web.site import Site
from tests.support.api import RemoteTable
from tests.support.databases import store_at
from tests.support.in_process import AppClient, event_loop
from tests.support.serving import HOST_KEY


@pytest.fixture(scope="session")
def portal():
    with event_loop() as portal:
        yield portal


@pytest.fixture
def serve(tmp_path, portal):
    stores = []

    def serve(**options):
        stores.append(store := store_at(tmp_path / "tables.db"))
        tables = Tables(store)
        options = {"discord": DiscordLinks(tables), "backups": BackupFolder(tmp_path / "backups"), **options}
        return AppClient(create_app(Site(tables, Access(store), HOST_KEY, **options)), portal)

    yield serve
    for store in stores:
        store.close()


@pytest.fixture
def client(serve):
    return serve()


@pytest.fixture
def table(client):
    return RemoteTable(client, "rookwood")
