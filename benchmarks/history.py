"""Long campaigns, played through the library with no server running: rolls, and a note after each."""

import random
from itertools import count
from pathlib import Path

from atstake import Table
from benchmarks.driver import Keys, make_table
from benchmarks.processes import at_stake
from benchmarks.rolls import PLAYERS, roll
from benchmarks.wire import Http


def play_history(table: Table, game: str, entries: int) -> None:
    """Add that many entries, and up to a roll's worth more, to a table where `PLAYERS` have their characters."""
    seats = [table.gm.id, *(table.players[name].id for name in PLAYERS)]
    for n in count():
        steps = roll(game, n)
        for seat, move, fields in steps:
            table._table.play(seats[seat], table._table.screen(seats[seat]).offers.of(move)[0].key, fields)
        table._table.play(seats[n % len(seats)], "note", {"text": f"Nothing behind door {n}."})
        if (n + 1) * (len(steps) + 1) >= entries:
            return


async def campaigns(db: Path, wanted: list[tuple[str, int]]) -> list[Keys]:
    """A table for each game and number of entries. They are made over HTTP, since only that gives out tokens."""
    with at_stake(db) as server:
        http = Http(server.port)
        tables = [await make_table(http, game) for game, _entries in wanted]
        http.close()
    dice = random.Random(0)
    for keys, (game, entries) in zip(tables, wanted, strict=True):
        with Table.open(db, keys.id, faces=iter(lambda: dice.randint(1, 6), 0)) as table:
            play_history(table, game, entries)
    return tables
