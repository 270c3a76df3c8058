"""Reading and writing, with the database's failures turned into refusals."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from sqlalchemy import Connection, Executable, exc

from atstake.host.errors import NoSuchTable, NotSaved, NotWritten
from atstake.host.store.database import Database
from atstake.host.store.rows import tables
from atstake.kit import Malformed, _

T = TypeVar("T")

_FAILURES = (exc.DBAPIError, exc.TimeoutError, TimeoutError)
_UNTRANSLATABLE_CHARACTER = "22P05"

log = logging.getLogger("atstake")


class Queries:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._last_error = ""

    def _bump_revision(self, connection: Connection, table_id: str, **values: str) -> None:
        revision = tables.update().where(tables.c.id == table_id).values(revision=tables.c.revision + 1, **values)
        if not connection.execute(revision).rowcount:
            raise NoSuchTable
        self.database.notify(connection, table_id)

    def _read(self, query: Executable, /, again: bool = True, **values: object) -> Sequence[Any]:
        try:
            with self.database.engine.connect() as connection:
                return connection.execute(query, values).all()
        except _FAILURES as error:
            # A pooled connection may have died while idle, while the database itself has recovered.
            if again and getattr(error, "connection_invalidated", False):
                return self._read(query, again=False, **values)
            self._report(error)
            raise NotSaved(_("The table’s record cannot be reached just now. Try again in a moment.")) from error

    def _all(self, kind: Callable[..., T], query: Executable, /, **values: Any) -> list[T]:
        return [kind(*row) for row in self._read(query, **values)]

    def _first(self, kind: Callable[..., T], query: Executable, /, **values: Any) -> T | None:
        return next(iter(self._all(kind, query, **values)), None)

    def _write(self, *statements: Executable, revising: str | None = None, **values: str) -> None:
        with self._writing(revising, **values) as connection:
            for statement in statements:
                connection.execute(statement)

    @contextmanager
    def _writing(self, revising: str | None = None, **values: str) -> Iterator[Connection]:
        """A transaction. Given a table's id, it first bumps that table's revision, and sets these values in its row."""
        try:
            with self.database.writing() as connection:
                if revising is not None:
                    self._bump_revision(connection, revising, **values)
                yield connection
        except _FAILURES as error:
            self._report(error)
            if getattr(getattr(error, "orig", None), "sqlstate", None) == _UNTRANSLATABLE_CHARACTER:
                reason = _("This server’s database is not UTF-8, and cannot hold one of those characters.")
                raise Malformed(reason) from error
            raise NotWritten from error
        self._last_error = ""
        if revising and self.database.on_revision:
            self.database.on_revision(revising)

    def _scrub(self) -> None:
        """It follows a write that is saved already, so a failure is only logged."""
        try:
            self.database.scrub()
        except _FAILURES as error:
            self._report(error)

    def _report(self, error: Exception) -> None:
        """Players are told only that it is not saved. Whoever runs the server is told why, once."""
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        if cause != self._last_error:
            log.warning("The database failed: %s", cause)
        self._last_error = cause
