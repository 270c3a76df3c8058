"""Freezes a campaign of each game that holds every kind of event: `python -m scripts.freeze tests/saved/NAME`.

Run it when a release adds or changes an event, into a new folder. A frozen campaign is never regenerated.
"""

import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from atstake.host.games import installed_games
from tests.support.random_player import RandomTable, answer
from tests.support.saved import event_names, facts, stored_names

MOST_MOVES = 1500


def steer(play: RandomTable, missing: set[str]) -> None:
    """Make a random move, but one that brings a missing event if a few tries find any."""
    for _try in range(8):
        seat, offer = play.choose()
        fields = {field.name: answer(field, play.rng) for field in offer.fields}
        entry = play.table._decide(seat, offer.key, fields)
        if any(happening.event.stored_as in missing for happening in entry.happenings):
            break
    play.made[offer.move] += 1
    play.table.play(seat, offer.key, fields)


def freeze(game: str, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        db = Path(scratch) / "tables.db"
        play = RandomTable(game, seed=1, db=db)
        missing = event_names(game) - stored_names(play.store.entries(play.table.id, 0)[0].events)
        for _move in range(MOST_MOVES):
            if not missing:
                break
            steer(play, missing)
            missing -= {happening.event.stored_as for happening in play.table._entries[-1].happenings}
        if missing:
            sys.exit(f"{game}: never happened: {sorted(missing)}")
        (folder / f"{game}.json").write_text(facts(play.table), encoding="utf-8")
        play.store.close()
        with closing(sqlite3.connect(db)) as connection:
            (folder / f"{game}.sql").write_text("\n".join(connection.iterdump()) + "\n", encoding="utf-8")


if __name__ == "__main__":
    target = Path(sys.argv[1])
    target.mkdir(parents=True)
    for name in installed_games():
        freeze(name, target)
