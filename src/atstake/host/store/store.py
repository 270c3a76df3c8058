"""Every query. A write returns only once it is on disk."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from sqlalchemy import Connection, Engine, Executable, bindparam, select
from sqlalchemy.exc import DBAPIError, IntegrityError

from atstake.host.errors import NotFound, NotSaved
from atstake.host.store.rows import Credential, EntryRow, TableRow, credentials, entries, settings, tables
from atstake.kit import NotOffered, _

_BATCH = 1000
_TABLES = select(tables).where(tables.c.state != "arriving")
_TABLE = _TABLES.where(tables.c.id == bindparam("table_id"))
_ENTRIES_FROM = (
    select(entries)
    .where(entries.c.table_id == bindparam("table_id"), entries.c.position >= bindparam("start"))
    .order_by(entries.c.position)
)
_ENTRY_FOR = select(entries).where(
    *(entries.c[name] == bindparam(name) for name in ("table_id", "author", "request_id"))
)
_CREDENTIAL = select(credentials).where(credentials.c.token_hash == bindparam("token_hash"))
_KNOCKS = (
    select(credentials.c.knock, credentials.c.seat)
    .where(credentials.c.table_id == bindparam("table_id"), credentials.c.knock.is_not(None))
    .order_by(credentials.c.knock)
)


class PositionTaken(Exception):
    """Another process added to this table first."""


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writer = threading.Lock()

    def close(self) -> None:
        self._engine.dispose()

    def setting(self, name: str, first_value: str) -> str:
        with self._writing() as connection:
            value: str | None = connection.scalar(select(settings.c.value).where(settings.c.name == name))
            if value is None:
                connection.execute(settings.insert(), {"name": name, "value": first_value})
        return value or first_value

    def create_table(self, table: TableRow, rows: Sequence[EntryRow]) -> None:
        """In batches, so that a running server is not kept waiting. The table shows only once it is whole."""
        with self._writing() as connection:
            connection.execute(tables.insert(), table._replace(state="arriving")._asdict())
        try:
            for start in range(0, len(rows), _BATCH):
                with self._writing() as connection:
                    connection.execute(entries.insert(), [row._asdict() for row in rows[start : start + _BATCH]])
            self.set_state(table.id, table.state)
        except BaseException:
            with suppress(NotSaved):
                self.delete_table(table.id)
            raise

    def set_state(self, table_id: str, state: str) -> None:
        with self._writing() as connection:
            connection.execute(tables.update().where(tables.c.id == table_id).values(state=state))

    def delete_table(self, table_id: str) -> None:
        with self._writing() as connection:
            for column in (credentials.c.table_id, entries.c.table_id, tables.c.id):
                connection.execute(column.table.delete().where(column == table_id))

    def table(self, table_id: str) -> TableRow | None:
        return next((TableRow(*row) for row in self._read(_TABLE, table_id=table_id)), None)

    def tables(self) -> list[TableRow]:
        return [TableRow(*row) for row in self._read(_TABLES.order_by(tables.c.state.desc(), tables.c.made_at.desc()))]

    def append(self, entry: EntryRow, credential: Credential | None = None) -> None:
        with self._writing() as connection:
            table = connection.execute(_TABLE, {"table_id": entry.table_id}).first()
            if table is None:
                raise NotFound(_("There is no such table here."))
            if table.state == "archived":
                raise NotOffered(_("This table is archived. It can be read, but not played."))
            try:
                connection.execute(entries.insert(), entry._asdict())
            except IntegrityError as error:
                raise PositionTaken from error
            if credential:
                connection.execute(credentials.insert(), credential._asdict())

    def entries(self, table_id: str, start: int) -> list[EntryRow]:
        return [EntryRow(*row) for row in self._read(_ENTRIES_FROM, table_id=table_id, start=start)]

    def entry_for(self, table_id: str, author: str, request_id: str) -> EntryRow | None:
        rows = self._read(_ENTRY_FOR, table_id=table_id, author=author, request_id=request_id)
        return EntryRow(*rows[0]) if rows else None

    def add_credential(self, credential: Credential) -> None:
        with self._writing() as connection:
            connection.execute(credentials.insert(), credential._asdict())

    def credential(self, token_hash: str) -> Credential | None:
        rows = self._read(_CREDENTIAL, token_hash=token_hash)
        return Credential(*rows[0]) if rows else None

    def knocks(self, table_id: str) -> list[tuple[str, str]]:
        return [(knock, seat) for knock, seat in self._read(_KNOCKS, table_id=table_id)]

    def answer_knock(self, table_id: str, knock: str, let_in: bool) -> None:
        answer = credentials.update().values(knock=None) if let_in else credentials.delete()
        with self._writing() as connection:
            connection.execute(answer.where(credentials.c.table_id == table_id, credentials.c.knock == knock))

    def _read(self, query: Executable, **values: object) -> Sequence[Any]:
        try:
            with self._engine.connect() as connection:
                return connection.execute(query, values).all()
        except DBAPIError as error:
            raise NotSaved(_("The table’s record cannot be reached just now. Nothing was changed.")) from error

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        try:
            with self._writer, writing(self._engine) as connection:
                yield connection
        except DBAPIError as error:
            raise NotSaved(_("That was not saved: the disk may be full or busy. Nothing was changed.")) from error


@contextmanager
def writing(engine: Engine) -> Iterator[Connection]:
    with engine.begin() as connection:
        # Taking the write lock first makes a second writer wait its turn, where it would otherwise fail mid-way.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection
