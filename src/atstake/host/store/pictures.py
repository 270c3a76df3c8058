"""The rows and queries for pictures."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Boolean, Column, Executable, ForeignKey, LargeBinary, String, Table, func, select

from atstake.host.errors import NoSuchTable
from atstake.host.store.queries import Queries
from atstake.host.store.rows import metadata, tables
from atstake.kit import NotOffered, _

# The bytes come last, so that SQLite reads the other columns without walking through them.
pictures = Table(
    "pictures",
    metadata,
    Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("id", String, primary_key=True),
    Column("sender", String, nullable=False),
    Column("added_at", String, nullable=False),
    Column("used", Boolean, nullable=False),
    Column("thumbnail", LargeBinary, nullable=False),
    Column("data", LargeBinary, nullable=False),
)


class Picture(NamedTuple):
    id: str
    #: Each is a JPEG or a PNG.
    data: bytes
    thumbnail: bytes

    @property
    def size(self) -> int:
        return len(self.data) + len(self.thumbnail)


def media_type_of(data: bytes) -> str:
    return "image/png" if data.startswith(b"\x89PNG") else "image/jpeg"


class PictureRow(NamedTuple):
    table_id: str
    #: A player's seat. It is empty for the GM.
    sender: str
    added_at: str
    #: Whether any entry names it.
    used: bool
    picture: Picture


def _one(table_id: str, picture_id: str, column: str) -> Executable:
    return select(pictures.c[column]).where(pictures.c.table_id == table_id, pictures.c.id == picture_id)


def deleting_pictures(table_id: str, ids: Collection[str]) -> Executable:
    return pictures.delete().where(pictures.c.table_id == table_id, pictures.c.id.in_(ids))


class PictureQueries(Queries):
    def add_picture(self, row: PictureRow) -> None:
        values = row._asdict()
        values |= values.pop("picture")._asdict()
        with self._writing() as connection:
            state = connection.scalar(select(tables.c.state).where(tables.c.id == row.table_id))
            if state is None:
                raise NoSuchTable
            if state == "archived":
                raise NotOffered(_("This table is archived. It can be read, but not played."))
            connection.execute(pictures.insert(), values)

    def picture_sent_before(self, table_id: str, sender: str, data: bytes) -> str | None:
        # Comparing lengths first saves reading every picture's bytes.
        same = func.length(pictures.c.data) == len(data), pictures.c.data == data
        query = select(pictures.c.id).where(pictures.c.table_id == table_id, pictures.c.sender == sender, *same)
        return self._first(str, query)

    def renew_pictures(self, table_id: str, ids: Collection[str], now: str) -> None:
        """Those that no move has used are kept as long as if they were new."""
        unused = pictures.c.table_id == table_id, pictures.c.id.in_(ids), ~pictures.c.used
        self._write(pictures.update().where(*unused).values(added_at=now))

    def delete_pictures(self, table_id: str, ids: Collection[str]) -> None:
        self._write(deleting_pictures(table_id, ids))

    def picture_file(self, table_id: str, picture_id: str, small: bool) -> bytes | None:
        return self._first(bytes, _one(table_id, picture_id, "thumbnail" if small else "data"))

    def picture_sender(self, table_id: str, picture_id: str) -> str | None:
        return self._first(str, _one(table_id, picture_id, "sender"))

    def picture_sizes(self, table_id: str) -> dict[str, int]:
        """How many bytes each seat has stored."""
        # SQLite takes a length from the row's header, but under `sum` it reads all the bytes first.
        size = func.length(pictures.c.data) + func.length(pictures.c.thumbnail)
        sizes = Counter[str]()
        for sender, each in self._read(select(pictures.c.sender, size).where(pictures.c.table_id == table_id)):
            sizes[sender] += each
        return sizes

    def used_pictures(self, table_id: str) -> list[str]:
        query = select(pictures.c.id).where(pictures.c.table_id == table_id, pictures.c.used).order_by(pictures.c.id)
        return [row.id for row in self._read(query)]

    def mark_pictures_used(self, table_id: str, ids: Collection[str]) -> None:
        unmarked = pictures.c.table_id == table_id, pictures.c.id.in_(ids), ~pictures.c.used
        self._write(pictures.update().where(*unmarked).values(used=True))

    def delete_unused_pictures(self, added_before: str) -> None:
        unused = ~pictures.c.used, pictures.c.added_at < added_before
        for row in self._read(select(pictures.c.table_id, pictures.c.id).where(*unused)):
            self._write(pictures.delete().where(pictures.c.table_id == row.table_id, pictures.c.id == row.id, *unused))
