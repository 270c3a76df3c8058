"""Freezes campaigns that hold every kind of event: `python -m scripts.freeze tests/saved/NAME`.

Run it when a release adds or changes an event, into a new folder. A frozen campaign is never regenerated.
Each game gets one random campaign, and the fewest tables from the rule tests that hold the events which no frozen
campaign has yet in their present version.
"""

import sqlite3
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path
from unittest.mock import patch

import pytest

from atstake import Table
from atstake.host.errors import NotSaved
from atstake.host.files.backup import save
from atstake.host.games import installed_games
from atstake.host.store import EntryRow, Picture, PictureRow, Store, TableRow, open_store
from atstake.host.tables import Tables
from tests.support.pictures import file_of
from tests.support.random_player import RandomTable
from tests.support.saved import event_versions, facts, stored_versions

Played = tuple[TableRow, list[EntryRow], list[PictureRow]]
_RULE_TESTS = "not random and not hidden_word and not sqlite and not postgres"


def played_in(store: Store, row: TableRow) -> Played:
    pictures = [
        Picture(each, data, thumbnail)
        for each in store.used_pictures(row.id)
        if (data := store.picture_file(row.id, each, False)) and (thumbnail := store.picture_file(row.id, each, True))
    ]
    return row, store.entries(row.id, 0), [PictureRow(row.id, "", row.made_at, True, each) for each in pictures]


def events_in(played: Played) -> set[tuple[str, int]]:
    return stored_versions("".join(entry.events for entry in played[1]))


def from_the_rule_tests() -> list[Played]:
    tables: list[Table] = []
    begin = Table.__init__

    def keep(table: Table, *arguments: object) -> None:
        begin(table, *arguments)
        tables.append(table)

    with patch.object(Table, "__init__", keep):
        if pytest.main(["--quiet", "tests/games", "tests/host", "-k", _RULE_TESTS]):
            sys.exit("The rule tests must pass first.")
    played = []
    for table in tables:
        # A table in memory is gone once its test has closed it.
        with suppress(NotSaved):
            played.append(played_in(table._store, table._live.row))
    return played


def freeze(game: str, tested: list[Played], folder: Path) -> None:
    play = RandomTable(game, seed=0).after(40)
    picture = play.table.pictures.add(play.gm, file_of())
    play.table.play(play.gm, "write_page", {"title": "A map", "picture": picture, "hidden": False})
    chosen = [played_in(play.store, play.table.row)]
    frozen = "".join(dump.read_text(encoding="utf-8") for dump in folder.parent.glob(f"*/{game}.sql"))
    missing = event_versions(game) - events_in(chosen[0]) - stored_versions(frozen)
    while missing:
        chosen.append(
            max((each for each in tested if each[0].game == game), key=lambda each: len(events_in(each) & missing))
        )
        if not events_in(chosen[-1]) & missing:
            sys.exit(f"No test of {game} makes these happen: {sorted(missing)}")
        missing -= events_in(chosen[-1])

    with tempfile.TemporaryDirectory() as scratch:
        db = Path(scratch) / "tables.db"
        with closing(open_store(db)) as store:
            for played in chosen:
                store.create_table(*played)
            illustrated = [row for row, _entries, pictures in chosen if pictures]
            save(folder / f"{game}.atstake.jsonl", Tables(store).backup(illustrated[-1].id))
            (folder / f"{game}.json").write_text(facts(Tables(store)), encoding="utf-8")
        with closing(sqlite3.connect(db)) as connection:
            (folder / f"{game}.sql").write_text("\n".join(connection.iterdump()) + "\n", encoding="utf-8")


if __name__ == "__main__":
    target, played = Path(sys.argv[1]), from_the_rule_tests()
    target.mkdir(parents=True)
    for name in installed_games():
        freeze(name, played, target)
