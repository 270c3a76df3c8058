"""Opens a database, makes sure that it is ours, and brings its schema up to date."""

import errno
import os
import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Engine, StaticPool, create_engine, event, inspect
from sqlalchemy.exc import DBAPIError

from atstake.host.errors import Unreadable
from atstake.host.store.store import Store, writing
from atstake.kit import _

VERSION_TABLE = "atstake_version"
_BUSY_SECONDS = 5


def default_database() -> Path:
    return user_data_path("atstake", appauthor=False) / "atstake.db"


def open_store(path: Path | None, may_upgrade: bool = True) -> Store:
    """With no path, the tables last as long as the process. A command beside a running server must not upgrade."""
    engine = _engine(path)
    try:
        if path:
            _make_private(path)
        _prepare(engine, str(path), may_upgrade)
    except (OSError, DBAPIError, Unreadable) as error:
        engine.dispose()
        raise _explained(error, str(path)) from error
    return Store(engine)


def _engine(path: Path | None) -> Engine:
    driver = {"isolation_level": None, "timeout": _BUSY_SECONDS, "check_same_thread": False}
    if path is None:
        engine = create_engine("sqlite://", connect_args=driver, poolclass=StaticPool)
    else:
        engine = create_engine(
            URL.create("sqlite", database=str(path.absolute())), connect_args=driver, max_overflow=-1
        )
    event.listen(engine, "connect", _configure)
    return engine


def _configure(connection: sqlite3.Connection, record: object) -> None:
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA foreign_keys=ON")


def _make_private(path: Path) -> None:
    """The file holds every secret and the host key."""
    if not path.parent.exists():
        path.parent.mkdir(parents=True, mode=0o700)
    if not path.exists():
        path.touch(mode=0o600)
    elif not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))


def _prepare(engine: Engine, name: str, may_upgrade: bool) -> None:
    config = Config()
    config.set_main_option("script_location", "atstake.host.store:migrations")
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    with engine.connect() as connection:
        # Nothing is written until the file is known to be ours.
        found = inspect(connection).get_table_names()
        if found and VERSION_TABLE not in found:
            raise _not_ours(name)
        version = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE}).get_current_revision()
        if version and version not in known:
            raise Unreadable(_("{path} was saved by a newer At Stake. Upgrade to open it.", path=name))
        if version and version != known[0] and not may_upgrade:
            raise Unreadable(_("{path} is from an earlier At Stake. Start the server once to upgrade it.", path=name))
        connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    if version != known[0]:
        with writing(engine) as connection:
            config.attributes.update(connection=connection, version_table=VERSION_TABLE)
            command.upgrade(config, "head")


def _not_ours(name: str) -> Unreadable:
    return Unreadable(_("{path} is not an At Stake database. Name another file with --db.", path=name))


def _explained(error: OSError | DBAPIError | Unreadable, name: str) -> Unreadable:
    if isinstance(error, Unreadable):
        return Unreadable(error.reason)
    cause = error.orig if isinstance(error, DBAPIError) else error
    if getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_NOTADB:
        return _not_ours(name)
    why = getattr(cause, "strerror", None) or str(cause)
    return Unreadable(_("Cannot keep tables in {path}: {why}. Name another file with --db.", path=name, why=why))
