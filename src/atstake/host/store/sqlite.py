"""One file, with one writer at a time."""

import errno
import glob
import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, StaticPool, create_engine

from atstake.host.disk import make_private
from atstake.host.errors import NotSaved
from atstake.host.store import database
from atstake.host.store.file_guard import FileGuard, rescued_before
from atstake.kit import Words, _


class Sqlite(database.Database):
    def __init__(self, path: Path | None) -> None:
        """With no path, the tables last as long as the process."""
        self._path, self.name, self._writer = path, str(path), threading.Lock()
        self._guard: FileGuard | None = None
        if path:
            _create_private(path)
        self._file = str(path.absolute()) if path else ":memory:"
        url = URL.create("sqlite", database=self._file)
        # The connection that wrote last is the only one whose cache is still filled.
        pool = {"max_overflow": -1, "pool_use_lifo": True} if path else {"poolclass": StaticPool}
        self.engine = create_engine(url, creator=self._connect, hide_parameters=True, **pool)

    @property
    def fault(self) -> Words | None:
        return self._guard.fault if self._guard and not self._guard.is_whole() else None

    def warnings(self) -> list[Words]:
        return [fault] if (fault := self.fault) else rescued_before(Path(self._file)) if self._path else []

    def watch(self) -> None:
        self._guard = FileGuard(Path(self._file)) if self._path else None

    def close(self) -> None:
        super().close()
        if self._guard:
            self._guard.close()
        self._guard = None

    def dump(self) -> str:
        with closing(self.engine.raw_connection()) as connection:
            return "\n".join(connection.iterdump())

    def load(self, dump: str) -> None:
        with closing(self.engine.raw_connection()) as connection:
            connection.executescript(dump)

    def _connect(self) -> sqlite3.Connection:
        file = self._guard.readable if self._guard and self.fault else self._file
        timeout = database.LOCK_TIMEOUT_SECONDS
        connection = sqlite3.connect(file, timeout, isolation_level=None, check_same_thread=False)
        connection.execute("PRAGMA synchronous=FULL")
        # On macOS, a plain fsync leaves the data in the drive's cache.
        connection.execute("PRAGMA fullfsync=ON")
        connection.execute("PRAGMA foreign_keys=ON")
        connection.execute("PRAGMA secure_delete=ON")
        # Each write empties the other connections' caches, so a large cache would only waste memory.
        connection.execute("PRAGMA cache_size=-256")
        return connection

    @contextmanager
    def write_lock(self) -> Iterator[None]:
        # SQLite's own waiting is a sleep in a loop, so this process's writers queue here instead.
        if not self._writer.acquire(timeout=database.LOCK_TIMEOUT_SECONDS):
            raise TimeoutError("database is locked")
        try:
            self._check_file()
            yield
            self._check_file()
        finally:
            self._writer.release()

    def _check_file(self) -> None:
        if self.fault:
            raise NotSaved(_("The tables’ file was deleted or replaced. Whoever started At Stake is told what to do."))

    def begin(self, connection: Connection) -> None:
        # Taking the write lock first makes another process wait its turn, where it would otherwise fail mid-way.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def configure(self, connection: Connection) -> None:
        if self._path:
            make_private(_files_of(self._path))
        connection.exec_driver_sql("PRAGMA journal_mode=WAL")

    def is_in_use(self) -> bool:
        self.engine.dispose()
        with closing(sqlite3.connect(self.name, timeout=0, isolation_level=None)) as alone:
            try:
                alone.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
            except sqlite3.OperationalError:
                return True
        return False

    def back_up(self, connection: Connection, version: str) -> None:
        copy, unfinished = Path(f"{self._path}.schema-{version}"), Path(f"{self._path}.copying")
        unfinished.unlink(missing_ok=True)
        _create_private(unfinished)
        with closing(sqlite3.connect(self.name)) as source, closing(sqlite3.connect(unfinished)) as target:
            source.backup(target)
        unfinished.replace(copy)

    def scrub(self) -> None:
        # The write-ahead log holds earlier copies of the file's pages.
        with self.write_lock(), self.engine.connect() as connection:
            if connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                raise TimeoutError("database is locked")

    def notifications(self, seconds: float) -> Iterator[str]:
        time.sleep(seconds)
        # A server that nobody is using notices a lost file too, while its tables can still be rescued.
        if self._guard:
            self._guard.is_whole()
        return iter(())


def _files_of(path: Path) -> list[Path]:
    """The database, SQLite's files beside it, and the copies made before upgrades."""
    beside = [Path(f"{path.resolve()}{ending}") for ending in ("", "-wal", "-shm", "-journal")]
    return [*beside, *path.parent.glob(f"{glob.escape(path.name)}.schema-*")]


def _create_private(path: Path) -> None:
    """The file holds every secret and the host key."""
    if not path.parent.exists():
        path.parent.mkdir(parents=True, mode=0o700)
    if not path.exists():
        path.touch(mode=0o600)
    elif not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
