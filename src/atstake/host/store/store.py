"""The queries for tables, entries and keys. A write returns only once it is on disk."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import Boolean, Connection, bindparam, exc, exists, func, or_, select

from atstake.host.errors import NoSuchTable, NotSaved
from atstake.host.store.discord_rows import codes
from atstake.host.store.pictures import PictureQueries, PictureRow, deleting_pictures
from atstake.host.store.rows import Credential, EntryRow, Head, TableRow, credentials, entries, settings, tables
from atstake.kit import NotOffered, _

_BATCH = 1000
_TABLES = select(tables).where(tables.c.state != "arriving")
_HEADS = _TABLES.add_columns(
    select(func.coalesce(func.max(entries.c.position) + 1, 0))
    .where(entries.c.table_id == tables.c.id)
    .scalar_subquery()
)
_HEAD = _HEADS.where(tables.c.id == bindparam("table_id"))
_HEAD_AND_CREDENTIAL = _HEAD.add_columns(credentials).outerjoin(
    credentials, credentials.c.token_hash == bindparam("token_hash")
)
_BEFORE = entries.alias()
_APPEND = (
    entries.insert()
    .from_select(
        list(entries.c),
        select(*(bindparam(column.name, type_=column.type) for column in entries.c)).where(
            tables.c.id == bindparam("table_id"),
            or_(tables.c.state == "open", bindparam("even_if_archived", type_=Boolean)),
            exists().where(
                _BEFORE.c.table_id == tables.c.id,
                _BEFORE.c.position == bindparam("last_position"),
                _BEFORE.c.id == bindparam("last_id"),
            ),
        ),
    )
    .execution_options(preserve_rowcount=True)
)
_ENTRIES_FROM = (
    select(entries)
    .where(entries.c.table_id == bindparam("table_id"), entries.c.position >= bindparam("start"))
    .order_by(entries.c.position)
)
_ENTRY_FOR = select(entries).where(
    *(entries.c[name] == bindparam(name) for name in ("table_id", "author", "request_id"))
)
_CREDENTIAL = select(credentials).where(credentials.c.token_hash == bindparam("token_hash"))
_JOIN_REQUESTS = (
    select(credentials.c.join_request, credentials.c.seat)
    .where(credentials.c.table_id == bindparam("table_id"), credentials.c.join_request.is_not(None))
    .order_by(credentials.c.join_request)
)


class PositionTaken(Exception):
    """Another process added to this table first."""


class LogRewound(Exception):
    """The database no longer has the entry that this one follows, as after a restore or a failover."""


class Erasure(NamedTuple):
    #: The events that replace the stored ones, by position.
    events: Mapping[int, str]
    #: The pictures among these ids are deleted.
    ids: Collection[str]


class Store(PictureQueries):
    def close(self) -> None:
        self.database.close()

    def setting(self, name: str, first_value: str) -> str:
        query = select(settings.c.value).where(settings.c.name == name)
        if not self._read(query):
            with self._writing() as connection, suppress(exc.IntegrityError), connection.begin_nested():
                connection.execute(settings.insert(), {"name": name, "value": first_value})
        return str(self._read(query)[0].value)

    def change_setting(self, name: str, value: str) -> None:
        if self.setting(name, value) != value:
            self._write(settings.update().where(settings.c.name == name).values(value=value))

    def create_table(self, table: TableRow, rows: Sequence[EntryRow], pictures: Sequence[PictureRow] = ()) -> None:
        """In batches, so that a running server is not kept waiting. The table shows only once it is whole."""
        self._write(tables.insert().values(table._replace(state="arriving")._asdict()))
        try:
            for start in range(0, len(rows), _BATCH):
                with self._writing() as connection:
                    connection.execute(entries.insert(), [row._asdict() for row in rows[start : start + _BATCH]])
            for picture in pictures:
                self.add_picture(picture)
            self.change_table(table.id, state=table.state)
        except BaseException:
            with suppress(NotSaved):
                self.delete_table(table.id)
            raise

    def abandoned_imports(self, begun_before: str) -> list[str]:
        query = select(tables.c.id).where(tables.c.state == "arriving", tables.c.made_at < begun_before)
        return [row.id for row in self._read(query)]

    def change_table(self, table_id: str, **values: str) -> None:
        self._write(revising=table_id, **values)

    def delete_table(self, table_id: str) -> None:
        columns = credentials.c.table_id, entries.c.table_id, tables.c.id
        with suppress(NoSuchTable):
            self._write(*(column.table.delete().where(column == table_id) for column in columns), revising=table_id)

    def head(self, table_id: str) -> Head | None:
        return next(map(_head, self._read(_HEAD, table_id=table_id)), None)

    def head_and_credential(self, table_id: str, token_hash: str) -> tuple[Head | None, Credential | None]:
        """In one query, since every request of a seat needs both."""
        for row in self._read(_HEAD_AND_CREDENTIAL, table_id=table_id, token_hash=token_hash):
            head, credential = row[: -len(credentials.c)], Credential(*row[-len(credentials.c) :])
            return _head(head), credential if credential.token_hash else None
        return None, None

    def heads(self, table_ids: Collection[str]) -> dict[str, Head]:
        return {row.id: _head(row) for row in self._read(_HEADS.where(tables.c.id.in_(table_ids)))}

    def all_heads(self) -> list[Head]:
        return list(map(_head, self._read(_HEADS)))

    def tables(self) -> list[TableRow]:
        return self._all(TableRow, _TABLES.order_by(tables.c.state.desc(), tables.c.made_at.desc()))

    def count_tables(self) -> int:
        return int(self._read(select(func.count()).select_from(tables))[0][0])

    def append(
        self,
        entry: EntryRow,
        after: str,
        credential: Credential | None = None,
        revoke: str | None = None,
        erasure: Erasure | None = None,
    ) -> None:
        """A newcomer's key is added with their entry, and a leaver's keys are revoked with theirs."""
        terms = {"last_position": entry.position - 1, "last_id": after, "even_if_archived": revoke is not None}
        with self._writing() as connection:
            try:
                added = connection.execute(_APPEND, entry._asdict() | terms).rowcount
            except exc.IntegrityError as error:
                raise PositionTaken from error
            if not added:
                if (table := connection.execute(_HEAD, {"table_id": entry.table_id}).first()) is None:
                    raise NoSuchTable
                if table.state == "archived" and not revoke:
                    raise NotOffered(_("This table is archived. It can be read, but not played."))
                raise LogRewound
            if credential:
                connection.execute(credentials.insert(), credential._asdict())
            if revoke:
                self._revoke(connection, entry.table_id, revoke)
            if erasure:
                self._erase(connection, entry.table_id, erasure)
            self.database.notify(connection, entry.table_id)
        if erasure:
            self._scrub()

    def _erase(self, connection: Connection, table_id: str, erasure: Erasure) -> None:
        for position, events in erasure.events.items():
            row = entries.update().where(entries.c.table_id == table_id, entries.c.position == position)
            # A request's digest would confirm a guess at its text.
            connection.execute(row.values(events=events, request_digest=None))
        connection.execute(deleting_pictures(table_id, erasure.ids))

    def entries(self, table_id: str, start: int, most: int | None = None) -> list[EntryRow]:
        return self._all(EntryRow, _ENTRIES_FROM.limit(most), table_id=table_id, start=start)

    def entry_for(self, table_id: str, author: str, request_id: str) -> EntryRow | None:
        return self._first(EntryRow, _ENTRY_FOR, table_id=table_id, author=author, request_id=request_id)

    def add_credential(self, credential: Credential, revoke_others: bool = False) -> None:
        with self._writing(revising=credential.table_id) as connection:
            if revoke_others:
                self._revoke(connection, credential.table_id, credential.seat)
            connection.execute(credentials.insert(), credential._asdict())

    def credential(self, token_hash: str) -> Credential | None:
        return self._first(Credential, _CREDENTIAL, token_hash=token_hash)

    def join_requests(self, table_id: str) -> list[tuple[str, str]]:
        return [(join_request, seat) for join_request, seat in self._read(_JOIN_REQUESTS, table_id=table_id)]

    def seats_with_keys(self, table_id: str) -> set[str]:
        return {row.seat for row in self._read(select(credentials.c.seat).where(credentials.c.table_id == table_id))}

    def answer_join_request(self, table_id: str, join_request: str, let_in: bool) -> None:
        answer = credentials.update().values(join_request=None) if let_in else credentials.delete()
        asked = credentials.c.table_id == table_id, credentials.c.join_request == join_request
        self._write(answer.where(*asked), revising=table_id)

    def _revoke(self, connection: Connection, table_id: str, seat: str) -> None:
        self._bump_revision(connection, table_id)
        connection.execute(credentials.delete().where(credentials.c.table_id == table_id, credentials.c.seat == seat))
        # Whoever held a revoked key may have asked for a code with it.
        connection.execute(codes.delete().where(codes.c.table_id == table_id, codes.c.seat == seat))


def _head(row: Sequence[Any]) -> Head:
    return Head(TableRow(*row[:-1]), row[-1])
