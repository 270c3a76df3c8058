"""A move against the least that it could cost: `python -m benchmarks.one_move`.

A move is timed from its request until the last of six seats has its update. After each roll, `benchmarks.floor` is
handed the very bytes that the seats were sent, and the same requests are timed there, so noise falls on both alike.
The floor's sockets are compressed as ours are.
"""

import argparse
import sys
import tempfile
from functools import partial
from pathlib import Path
from secrets import token_hex
from statistics import mean, median
from time import perf_counter

from benchmarks.driver import Arrivals, Party, Played, make_table
from benchmarks.processes import Server, at_stake
from benchmarks.rolls import GAMES, HOLDERS, SEATS
from benchmarks.wire import Http, Socket, run

TARGET = 3
WARMING_ROLLS = HOLDERS


async def replay(floor: Http, arrivals: Arrivals, roll: list[Played], tokens: list[str]) -> list[float]:
    await floor.post("/script", [[message.decode() for message in move.messages] for move in roll])
    times = []
    for move in roll:
        arrivals.expect()
        once, began = token_hex(16), perf_counter()
        await floor.post("/moves", move.request, tokens[move.seat], once)
        times.append(await arrivals.last() - began)
        assert [arrivals.messages[seat] for seat in range(SEATS)] == move.messages
    return times


async def compare(game: str, rolls: int, ours: Http, floor: Http) -> None:
    arrivals = Arrivals()
    sockets = [Socket(partial(arrivals.add, seat)) for seat in range(SEATS)]
    moves: list[Played] = []
    bare: list[float] = []
    async with Party(ours, await make_table(ours, game)) as party:
        extensions = party.sockets[0].extensions
        for seat, socket in enumerate(sockets):
            await socket.open(floor.port, f"/live/{seat}")
        for n in range(-WARMING_ROLLS, rolls):
            roll = await party.roll()
            times = await replay(floor, arrivals, roll, party.keys.tokens)
            if n >= 0:
                moves += roll
                bare += times
    for socket in sockets:
        socket.close()

    size = mean(len(message) for move in moves for message in move.messages)
    print(f"{game}: {len(moves)} moves, {size:,.0f} bytes a seat a move, {extensions}")
    for average in (mean, median):
        real, least = average(move.seconds for move in moves), average(bare)
        print(
            f"  {average.__name__:<6} {real * 1e3:6.2f} ms, floor {least * 1e3:5.2f} ms:"
            f" {real / least:.2f} times (target: at most {TARGET})"
        )


async def main(games: list[str], rolls: int, folder: Path) -> None:
    with (
        at_stake(folder / "tables.db") as ours,
        Server([sys.executable, "-m", "benchmarks.floor", str(folder / "floor.db")]) as floor,
    ):
        for game in games:
            await compare(game, rolls, Http(ours.port), Http(floor.port))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--rolls", type=int, default=100)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        run(main(options.games, options.rolls, Path(scratch)))
