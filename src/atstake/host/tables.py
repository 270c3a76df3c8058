"""All the tables in one database."""

import threading
from collections.abc import Iterator
from typing import Any

from atstake.host import chance
from atstake.host.entries import Entry
from atstake.host.errors import NotFound, Unreadable
from atstake.host.files.backup import Backup, backup_lines
from atstake.host.files.campaign import Campaign, example, set_up
from atstake.host.games import game_named, installed_games
from atstake.host.rules import Rules
from atstake.host.seating import SeatTaken
from atstake.host.store import Store, TableRow
from atstake.host.table import LiveTable, Sources, entry_row, new_entry
from atstake.host.voice import voice_for
from atstake.kit import EVERYONE, Game, Happening, Seat, Text, _


class Tables:
    def __init__(self, store: Store, sources: Sources | None = None) -> None:
        self.store = store
        self._sources = sources or Sources()
        self._open: dict[str, LiveTable] = {}
        self._lock = threading.Lock()

    def create(self, game_name: str, name: str, from_example: bool) -> LiveTable:
        game = game_named(game_name)
        campaign = example(game) if from_example else None
        return self._begin(game, name.strip() or (campaign.name if campaign else ""), campaign)

    def bring_in(self, found: Backup | Campaign) -> LiveTable:
        """As a new table, whole or not at all."""
        if isinstance(found, Backup):
            return self._add(found.game, found.name, found.entries)
        return self._begin(found.game, found.name or voice_for().plain(found.game.title), found)

    def backup(self, table_id: str) -> Iterator[str]:
        return backup_lines(self._row(table_id), self.store.entries(table_id, start=0))

    def is_archived(self, table_id: str) -> bool:
        return self._row(table_id).state == "archived"

    def archive(self, table_id: str, archived: bool) -> None:
        self.store.set_state(table_id, "archived" if archived else "open")
        self._wake(table_id)

    def delete(self, table_id: str) -> None:
        self.store.delete_table(table_id)
        self._wake(table_id)
        self._open.pop(table_id, None)

    def get(self, table_id: str) -> LiveTable:
        # The row is read every time, since another process may have deleted it.
        row = self._row(table_id)
        if row.game not in installed_games():
            raise Unreadable(_("This table’s game, “{game}”, is not installed.", game=row.game))
        with self._lock:
            if table_id not in self._open:
                self._open[table_id] = LiveTable(self.store, row, game_named(row.game), self._sources)
            return self._open[table_id]

    def _row(self, table_id: str) -> TableRow:
        row = self.store.table(table_id) if table_id.isascii() and table_id.isalnum() else None
        if row is None:
            raise NotFound(_("There is no such table here."))
        return row

    def _wake(self, table_id: str) -> None:
        if table := self._open.get(table_id):
            table.wake_listeners()

    def _begin(self, game: Game[Any], name: str, campaign: Campaign | None) -> LiveTable:
        name = Text("name", _("The table’s name"), required=True).read(name)
        gm = Seat(self._sources.new_id(), "", is_gm=True)
        happenings = [Happening(SeatTaken(gm.id, gm.name, is_gm=True), EVERYONE)]
        if campaign:
            happenings += set_up(campaign, game.first_state, gm, self._sources.new_id)
        return self._add(game, name, [new_entry(self._sources, gm.id, "nobody", happenings)])

    def _add(self, game: Game[Any], name: str, entries: list[Entry]) -> LiveTable:
        row, rules = (
            TableRow(self._sources.new_id(), game.name, name, chance.new_invite(), self._sources.now()),
            Rules(game),
        )
        self.store.create_table(
            row, [entry_row(rules, row.id, position, entry) for position, entry in enumerate(entries)]
        )
        return self.get(row.id)
