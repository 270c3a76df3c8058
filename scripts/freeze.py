"""Freezes a campaign of each game that holds every kind of event: `python -m scripts.freeze tests/saved/NAME`.

Run it when a release adds or changes an event, into a new folder. A frozen campaign is never regenerated.
"""

import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from atstake.host.games import installed_games
from tests.support.random_player import RandomTable
from tests.support.saved import event_names, facts, stored_names


def freeze(game: str, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        db = Path(scratch) / "tables.db"
        play = RandomTable(game, seed=1, db=db)
        missing = event_names(game)
        while missing:
            for _move in range(20):
                play.step()
            missing -= stored_names("".join(row.events for row in play.store.entries(play.table.id, 0)))
        (folder / f"{game}.json").write_text(facts(play.table), encoding="utf-8")
        play.store.close()
        with closing(sqlite3.connect(db)) as connection:
            (folder / f"{game}.sql").write_text("\n".join(connection.iterdump()) + "\n", encoding="utf-8")


if __name__ == "__main__":
    target = Path(sys.argv[1])
    target.mkdir(parents=True)
    for name in installed_games():
        freeze(name, target)
