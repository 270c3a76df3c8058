"""All the tables in one database."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any
from weakref import WeakValueDictionary

from atstake.host import randomness
from atstake.host.deciding import Sources
from atstake.host.errors import NoSuchTable, Unreadable
from atstake.host.feature import Beginning, public
from atstake.host.features import FEATURES
from atstake.host.features.seating import SeatTaken
from atstake.host.files.backup import Backup, backup_lines
from atstake.host.files.campaign import Campaign, empty_table, example, set_up
from atstake.host.games import game_named, installed_games
from atstake.host.log.entries import Entry
from atstake.host.pictures.album import UNUSED_DAYS, check_room, is_id
from atstake.host.rules import rules_of
from atstake.host.store import Credential, Head, Picture, PictureRow, Store, TableRow
from atstake.host.table import LiveTable, entry_row
from atstake.host.translator import translator_for
from atstake.kit import EVERYONE, Game, ScopedEvent, Seat, Text, Words, _

_NAME = Text("name", _("The table’s name"), required=True)


class Tables:
    def __init__(self, store: Store, sources: Sources | None = None) -> None:
        self.store = store
        self._sources = sources or Sources()
        #: Each is given a table's id, and the entry that this process has just added to it.
        self.on_entry: list[Callable[[str, Entry], None]] = []
        #: The database's fault as it was last polled, which is quick to read.
        self.fault: Words | None = None
        # A table stays in memory while somebody holds it: a connection, a request, or `_used` for a while after.
        self._open = WeakValueDictionary[str, LiveTable]()
        self._used: dict[LiveTable, float] = {}
        self._lock = threading.Lock()
        store.database.on_revision = self.refresh

    def create(self, game_name: str, name: str, from_example: bool, language: str = "en") -> LiveTable:
        game = game_named(game_name)
        campaign = example(game, language) if from_example else None
        return self._begin(game, name.strip() or (campaign.name if campaign else ""), campaign, from_example)

    def import_table(self, found: Backup | Campaign) -> LiveTable:
        """Makes a new table from a backup or a campaign, atomically."""
        if isinstance(found, Backup):
            return self._add(found.game, found.name, found.entries, found.pictures)
        return self._begin(found.game, found.name or translator_for().plain(found.game.title), found)

    def backup(self, table_id: str) -> Iterator[str]:
        """Each picture is read only as its line is reached."""
        row, entries = self._head(table_id).table, self.store.entries(table_id, start=0)

        def file_of(picture_id: str) -> bytes:
            if (data := self.store.picture_file(table_id, picture_id, small=False)) is None:
                raise NoSuchTable
            return data

        return backup_lines(row, entries, self.store.used_pictures(table_id), file_of)

    def archive(self, table_id: str, archived: bool) -> None:
        self.store.change_table(table_id, state="archived" if archived else "open")

    def rename(self, table_id: str, name: str) -> None:
        self.store.change_table(table_id, name=_NAME.read(name))

    def get(self, table_id: str) -> LiveTable:
        """As it stands in the database now, whichever process wrote last."""
        return self._opened(self._head(table_id))

    def with_credential(self, table_id: str, token_hash: str) -> tuple[LiveTable, Credential | None]:
        head, credential = self.store.head_and_credential(table_id, token_hash) if is_id(table_id) else (None, None)
        if head is None:
            raise NoSuchTable
        return self._opened(head), credential

    def _opened(self, head: Head) -> LiveTable:
        table_id = head.table.id
        if head.table.game not in installed_games():
            raise Unreadable(_("This table’s game, “{game}”, is not installed.", game=head.table.game))
        with self._lock:
            table = self._open.get(table_id)
            if table is None:
                table = self._open[table_id] = LiveTable(self.store, head, self._sources, self.on_entry)
            self._used[table] = time.monotonic()
        table.notice(head)
        return table

    def refresh(self, table_id: str) -> None:
        if table := self._open.get(table_id):
            table.refresh()

    def refresh_watched(self) -> None:
        with self._lock:
            watched = {table.id: table for table in self._open.values() if table.has_listeners}
        if self.fault is None and (fault := self.store.database.fault):
            self.fault = fault
            for table in watched.values():
                table.wake()
        heads = self.store.heads(list(watched)) if watched else {}
        for table_id, table in watched.items():
            table.notice(heads.get(table_id))

    def evict_idle(self, idle_seconds: float) -> None:
        with self._lock:
            now = time.monotonic()
            self._used = {table: used for table, used in self._used.items() if now - used < idle_seconds}

    def sweep(self) -> None:
        """Remove what an import that was killed half-way left behind, and pictures that no move has used."""
        self.store.delete_unused_pictures((datetime.now(UTC) - timedelta(days=UNUSED_DAYS)).isoformat())
        for table_id in self.store.abandoned_imports((datetime.now(UTC) - timedelta(hours=1)).isoformat()):
            self.store.delete_table(table_id)

    def _head(self, table_id: str) -> Head:
        head = self.store.head(table_id) if is_id(table_id) else None
        if head is None:
            raise NoSuchTable
        return head

    def _begin(self, game: Game[Any], name: str, campaign: Campaign | None, from_example: bool = False) -> LiveTable:
        name = _NAME.read(name)
        gm = Seat(self._sources.new_id(), "", is_gm=True)
        scoped_events = [ScopedEvent(SeatTaken(gm.id, gm.name, is_gm=True), EVERYONE)]
        if campaign:
            scoped_events += set_up(campaign, empty_table(game), gm, self._sources.new_id)
        beginning = Beginning(game, empty=campaign is None, example=from_example)
        scoped_events += public(*(event for feature in FEATURES for event in feature.begin(beginning)))
        entry = self._sources.entry(gm.id, "nobody", scoped_events)
        return self._add(game, name, [entry], campaign.pictures if campaign else ())

    def _add(self, game: Game[Any], name: str, entries: list[Entry], pictures: Sequence[Picture] = ()) -> LiveTable:
        check_room(sum(picture.size for picture in pictures))
        row = TableRow(self._sources.new_id(), game.name, name, randomness.new_invite(), self._sources.now())
        rules = rules_of(game.name)
        self.store.create_table(
            row,
            [entry_row(rules, row.id, position, entry) for position, entry in enumerate(entries)],
            [PictureRow(row.id, "", row.made_at, True, picture) for picture in pictures],
        )
        return self.get(row.id)
