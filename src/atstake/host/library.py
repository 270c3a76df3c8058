"""A table played from Python, through the same offers as everywhere else."""

import os
from collections.abc import Iterable, Iterator
from typing import Self

from atstake.host import randomness
from atstake.host.access import Access, check_gm, check_person
from atstake.host.chronicle.markdown import as_markdown
from atstake.host.deciding import Sources
from atstake.host.pictures.album import NoSuchPicture
from atstake.host.screen.published import Field, Offer, Screen, publish, publish_offers
from atstake.host.store import Store, location_of, open_store
from atstake.host.table import LiveTable
from atstake.host.tables import Tables
from atstake.host.translator import translator_for
from atstake.kit import FACE, Malformed, NotOffered, _, listed, read_key


class Player:
    """One seat at a table, the GM's included."""

    def __init__(self, table: LiveTable, seat_id: str) -> None:
        self._live = table
        self.id = seat_id

    @property
    def _table(self) -> LiveTable:
        self._live.refresh()
        return self._live

    def __repr__(self) -> str:
        return f"<Player {self.screen.seat.name!r} at {self._live.name!r}>"

    @property
    def screen(self) -> Screen:
        return publish(self._table.screen(self.id), translator_for())

    @property
    def offers(self) -> tuple[Offer, ...]:
        screen = self._table.screen(self.id)
        return publish_offers(screen.offers, screen.state, translator_for())

    def play(self, offer: Offer | str, /, **fields: object) -> None:
        """Take up an offer, given as itself, by its key, or by its move's name when only one offer has it.

        A pick takes one choice or a list, each by its value or its label. `"undo"` and `"redo"` mean the first.
        """
        self._live.refresh()
        if isinstance(offer, str):
            offer = self._named(offer)
        picks = {field.name: field for field in offer.fields if field.kind == "pick"}
        answers = {name: _values(picks[name], given) if name in picks else given for name, given in fields.items()}
        self._live.play(self.id, offer.key, answers)

    def add_picture(self, file: bytes) -> str:
        """Stores a JPEG, PNG, WebP or GIF file, and returns the id that a `picture` field takes."""
        return self._table.pictures.add(self.id, file)

    def picture(self, picture_id: str) -> bytes:
        """A JPEG or a PNG, if this seat added it or may see something that shows it."""
        table = self._table
        if not table.pictures.is_open_to(self.id, table.state_of(self.id), picture_id):
            raise NoSuchPicture
        return table.pictures.file(picture_id)

    def erase(self, *ids: str) -> None:
        """The GM erases pages, notes and pictures for good, by their ids."""
        table = self._table
        check_gm(table.state(), self.id)
        check_person(table.state(), self.id)
        table.erase(self.id, ids)

    def chronicle(self) -> str:
        """All that this seat may know, in Markdown."""
        return as_markdown(self._table.book(self.id), translator_for())

    def _named(self, name: str) -> Offer:
        screen, translator = self._live.screen(self.id), translator_for()
        named = [offer for offer in screen.offers.of(read_key(name)[0]) if name in (offer.key, offer.move)]
        available = publish_offers(named, screen.state, translator)
        found = [offer for offer in available if offer.key == name] or available
        if len(found) > 1 and name not in ("undo", "redo"):
            keys = listed(offer.key for offer in found)
            raise Malformed(_("Several offers are called “{name}”. Name one by its key: {keys}.", name=name, keys=keys))
        if found:
            return found[0]
        reasons = (translator.plain(offer.unavailable) for offer in named if offer.unavailable)
        raise NotOffered(next(reasons, _("“{name}” is not open to this seat now.", name=name)))


class Table:
    """Made by `Table.create` or `Table.open`."""

    def __init__(self, store: Store, table: LiveTable) -> None:
        self._store, self._live = store, table
        self.id, self.name = table.id, table.name

    @property
    def _table(self) -> LiveTable:
        self._live.refresh()
        return self._live

    @classmethod
    def create(
        cls,
        game: str,
        name: str = "",
        *,
        example: bool = False,
        db: str | os.PathLike[str] | None = None,
        faces: Iterable[int] | None = None,
    ) -> Self:
        """A new table, in memory unless `db` names a file or a PostgreSQL address. `faces` scripts the table's dice."""
        tables = _tables(db, faces)
        return cls(tables.store, tables.create(game, name, example))

    @classmethod
    def open(cls, db: str | os.PathLike[str], table_id: str, *, faces: Iterable[int] | None = None) -> Self:
        tables = _tables(db, faces)
        return cls(tables.store, tables.get(table_id))

    def __repr__(self) -> str:
        return f"<Table {self.name!r} of {self._live.game.name}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self._store.close()

    @property
    def gm(self) -> Player:
        return Player(self._live, self._table.state().gm)

    @property
    def players(self) -> dict[str, Player]:
        return {person.name: Player(self._live, person.id) for person in self._table.state().players}

    def join(self, name: str) -> Player:
        return Player(self._live, Access(self._store).join(self._table, name).seat)


def _tables(db: str | os.PathLike[str] | None, faces: Iterable[int] | None) -> Tables:
    sources = Sources(randomness.fair_faces() if faces is None else _Script(faces))
    return Tables(open_store(None if db is None else location_of(db)), sources)


class _Script(Iterator[int]):
    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = iter(faces)

    def __next__(self) -> int:
        face = next(self._faces, None)
        if face is None:
            raise Malformed(_("The scripted faces have run out."))
        return FACE.read(face)


def _values(pick: Field, given: object) -> object:
    chosen = [given] if isinstance(given, str) else given
    if not isinstance(chosen, list | tuple):
        return given
    values: list[object] = []
    for choice in chosen:
        # Options with the same label, such as two Brawn dice, are taken in turn, available ones first.
        named = [option for option in pick.options if choice in (option.value, option.label)]
        named.sort(key=lambda option: (option.value in values, bool(option.unavailable)))
        values.append(named[0].value if named else choice)
    return values
