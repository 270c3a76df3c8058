"""All the tables in one database."""

import threading

from atstake.host import chance
from atstake.host.campaign import example, opening
from atstake.host.errors import NotFound, Unreadable
from atstake.host.games import game_named, installed_games
from atstake.host.rules import Rules
from atstake.host.seating import SeatTaken
from atstake.host.store import Store, TableRow
from atstake.host.table import LiveTable, Sources, entry_row, new_entry
from atstake.kit import EVERYONE, Happening, Seat, Text, _


class Tables:
    def __init__(self, store: Store, sources: Sources | None = None) -> None:
        self.store = store
        self._sources = sources or Sources()
        self._open: dict[str, LiveTable] = {}
        self._lock = threading.Lock()

    def create(self, game_name: str, name: str, from_example: bool) -> LiveTable:
        game, sources = game_named(game_name), self._sources
        campaign = example(game) if from_example else None
        name = name.strip() or (campaign.name if campaign else "")
        name = Text("name", _("The table’s name"), required=True).read(name)

        gm = Seat(sources.new_id(), "", is_gm=True)
        happenings = [Happening(SeatTaken(gm.id, gm.name, is_gm=True), EVERYONE)]
        if campaign:
            happenings += opening(game, campaign, gm, sources.new_id)
        entry = new_entry(sources, gm.id, "nobody", happenings)
        row = TableRow(sources.new_id(), game.name, name, chance.new_invite(), entry.at)
        self.store.create_table(row, entry_row(Rules(game), row.id, 0, entry))
        return self.get(row.id)

    def get(self, table_id: str) -> LiveTable:
        with self._lock:
            if table_id not in self._open:
                self._open[table_id] = self._load(table_id)
            return self._open[table_id]

    def _load(self, table_id: str) -> LiveTable:
        row = self.store.table(table_id) if table_id.isascii() and table_id.isalnum() else None
        if row is None:
            raise NotFound(_("There is no such table here."))
        if row.game not in installed_games():
            raise Unreadable(_("This table’s game, “{game}”, is not installed.", game=row.game))
        return LiveTable(self.store, row, game_named(row.game), self._sources)
