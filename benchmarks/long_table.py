"""What a long past costs a table and its neighbours: `python -m benchmarks.long_table`.

Opening is the first request for a player's screen on a server just started, while another table plays there without
pause. Each length is opened on its own fresh server, in turn, and the median is given. Moves are timed until the last
of six seats has its update, a roll at the short table and a roll at the long one in turn.
"""

import argparse
import asyncio
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median
from time import perf_counter

from benchmarks.driver import Keys, Party
from benchmarks.history import campaigns
from benchmarks.processes import at_stake
from benchmarks.rolls import GAMES, HOLDERS
from benchmarks.wire import Http, run

MOVE_TARGET = 1.5
OPENING_TARGET = 12


@dataclass(frozen=True, slots=True)
class Opening:
    seconds: float
    #: The times of the neighbour's moves: just before the opening, and those that overlapped it.
    before: list[float]
    meanwhile: list[float]


async def open_beside(db: Path, keys: Keys, neighbour: Keys) -> Opening:
    async def first_screen() -> float:
        began = perf_counter()
        await http.get(keys.path, keys.tokens[1])
        return perf_counter() - began

    with at_stake(db) as server:
        http = Http(server.port)
        async with Party(http, neighbour) as party:
            await party.roll()
            before = [move.seconds for move in await party.roll()]
            opening, meanwhile = asyncio.create_task(first_screen()), []
            while not opening.done():
                meanwhile.append((await party.move()).seconds)
            # The next party at this table starts with a new roll.
            await party.roll()
        return Opening(await opening, before, meanwhile)


async def compare_openings(db: Path, tables: dict[int, Keys], neighbour: Keys, repeats: int) -> None:
    openings: dict[int, list[Opening]] = {length: [] for length in tables}
    for _repeat in range(repeats):
        for length, keys in tables.items():
            openings[length].append(await open_beside(db, keys, neighbour))
    times = {length: median(opening.seconds for opening in found) for length, found in openings.items()}
    for length, found in openings.items():
        print(
            f"  opening {length:,} entries: {times[length]:.3f} s;"
            f" meanwhile another table made {median(len(opening.meanwhile) for opening in found):g} moves,"
            f" the worst in {max(max(opening.meanwhile) for opening in found) * 1e3:.1f} ms"
            f" (usually {median(median(opening.before) for opening in found) * 1e3:.1f} ms)"
        )
    print(f"  opening: {times[max(times)] / times[min(times)]:.1f} times (target: at most {OPENING_TARGET})")


async def compare_moves(db: Path, tables: dict[int, Keys], rolls: int) -> None:
    short, long = sorted(tables)
    times: dict[int, list[float]] = {short: [], long: []}
    with at_stake(db) as server:
        http = Http(server.port)
        async with Party(http, tables[short]) as young, Party(http, tables[long]) as old:
            for n in range(-HOLDERS, rolls):
                for length, party in ((short, young), (long, old)):
                    played = await party.roll()
                    times[length] += [move.seconds for move in played if n >= 0]
    for average in (mean, median):
        little, much = average(times[short]), average(times[long])
        print(
            f"  {average.__name__} move: {little * 1e3:.2f} ms at {short:,} entries, {much * 1e3:.2f} ms at {long:,}:"
            f" {much / little:.2f} times (target: at most {MOVE_TARGET})"
        )


async def main(game: str, long: int, rolls: int, repeats: int, db: Path) -> None:
    short, middling = long // 100, long // 10
    neighbour, young, grown, old = await campaigns(db, [(game, length) for length in (short, short, middling, long)])
    print(f"{game}:")
    await compare_openings(db, {middling: grown, long: old}, neighbour, repeats)
    await compare_moves(db, {short: young, long: old}, rolls)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--entries", type=int, default=50_000, help="the others have a tenth and a hundredth of it")
    parser.add_argument("--rolls", type=int, default=24)
    parser.add_argument("--openings", type=int, default=3)
    given = parser.parse_args()
    for name in given.games:
        with tempfile.TemporaryDirectory() as scratch:
            run(main(name, given.entries, given.rolls, given.openings, Path(scratch) / "tables.db"))
