"""Moves a second against boardgame.io: `python -m benchmarks.against_boardgame_io`. Needs Node and npm.

Each server in turn has the same number of new tables, with six sockets each. Every table moves again as soon as all six
have the last update. One light client drives both, and its own share of a core is printed, to show that it is not the
limit. Ours plays both games. boardgame.io plays a game with no rules, whose state is sized so that a seat is sent as
many bytes a move as ours.

Both have their default settings. So boardgame.io does not compress, sends its update before it stores the move, and its
FlatFile store never syncs to disk.
"""

import argparse
import asyncio
import json
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from time import perf_counter, process_time
from typing import Self

from benchmarks.driver import Arrivals, Party, make_table
from benchmarks.processes import Server, at_stake
from benchmarks.rolls import GAMES, SEATS
from benchmarks.wire import Http, Socket, run

# Later versions of FlatFile's node-persist hold writes in a timed queue, which would slow boardgame.io unfairly.
PACKAGES = ("boardgame.io@0.50.2", "node-persist@3.1.0")
WARMING_MOVES = 4
#: The most of a core that the client may use before the figures are in doubt.
BUSY = 0.8


class Match:
    """A boardgame.io match's six seats, speaking Socket.IO as its own client does."""

    def __init__(self, http: Http, padding: int) -> None:
        self.arrivals = Arrivals()
        self.sockets = [Socket(partial(self._hear, seat)) for seat in range(SEATS)]
        self._http, self._padding = http, padding
        self._credentials: list[str] = []
        self._moves = 0

    async def __aenter__(self) -> Self:
        setup = {"numPlayers": SEATS, "setupData": {"text": "x" * self._padding}}
        self._id = (await self._http.post("/games/table/create", setup))["matchID"]
        for seat in range(SEATS):
            player = {"playerID": str(seat), "playerName": f"Seat {seat}"}
            joined = await self._http.post(f"/games/table/{self._id}/join", player)
            self._credentials.append(joined["playerCredentials"])
        for socket in self.sockets:
            await socket.open(self._http.port, "/socket.io/?EIO=4&transport=websocket")
        await self.arrivals.last()
        return self

    async def __aexit__(self, *error: object) -> None:
        for socket in self.sockets:
            socket.close()

    async def move(self) -> None:
        seat = self._moves % SEATS
        payload = {"type": "say", "args": ["Try a door"], "playerID": str(seat), "credentials": self._credentials[seat]}
        self.arrivals.expect()
        self._emit(seat, "update", {"type": "MAKE_MOVE", "payload": payload}, self._moves, self._id, str(seat))
        await self.arrivals.last()
        self._moves += 1

    def _emit(self, seat: int, *event: object) -> None:
        self.sockets[seat].send(b"42/table," + json.dumps(event).encode())

    def _hear(self, seat: int, message: bytes) -> None:
        if message.startswith((b'42/table,["update"', b'42/table,["sync"')):
            self.arrivals.add(seat, message)
        elif message.startswith(b"0"):
            self.sockets[seat].send(b"40/table,")
        elif message.startswith(b"40"):
            self._emit(seat, "sync", self._id, str(seat), self._credentials[seat], SEATS)
        elif message == b"2":
            self.sockets[seat].send(b"3")


@dataclass(frozen=True, slots=True)
class Figures:
    moves: int
    seconds: float
    server_cpu: float
    client_cpu: float
    sent: float
    on_the_wire: float

    @property
    def rate(self) -> float:
        return self.moves / self.seconds

    def __str__(self) -> str:
        doubt = " (the client may be the limit)" if self.client_cpu > BUSY * self.seconds else ""
        return (
            f"{self.rate:.0f} moves a second, {self.server_cpu / self.moves * 1e3:.2f} ms of CPU a move,"
            f" {self.sent:,.0f} bytes a seat a move ({self.on_the_wire:,.0f} on the wire);"
            f" of a core, the server used {self.server_cpu / self.seconds:.0%}"
            f" and the client {self.client_cpu / self.seconds:.0%}{doubt}"
        )


async def flat_out(server: Server, tables: Sequence[Party | Match], seconds: float) -> Figures:
    def meters() -> tuple[float, ...]:
        sent = sum(table.arrivals.total_bytes for table in tables)
        wire = sum(socket.wire_bytes for table in tables for socket in table.sockets)
        return perf_counter(), server.cpu_seconds(), process_time(), sent, wire

    async def play(table: Party | Match, until: float) -> int:
        moves = 0
        while perf_counter() < until:
            await table.move()
            moves += 1
        return moves

    for _move in range(WARMING_MOVES):
        await asyncio.gather(*(table.move() for table in tables))
    before = meters()
    moves = sum(await asyncio.gather(*(play(table, before[0] + seconds) for table in tables)))
    taken, server_cpu, client_cpu, sent, wire = (now - then for now, then in zip(meters(), before, strict=True))
    return Figures(moves, taken, server_cpu, client_cpu, sent / moves / SEATS, wire / moves / SEATS)


async def ours(tables: int, seconds: float, folder: Path) -> Figures:
    with at_stake(folder / "tables.db") as server:
        http = Http(server.port)
        made = [await make_table(http, GAMES[n % len(GAMES)]) for n in range(tables)]
        async with AsyncExitStack() as stack:
            parties = [await stack.enter_async_context(Party(http, keys)) for keys in made]
            return await flat_out(server, parties, seconds)


async def theirs(tables: int, seconds: float, size: int, folder: Path) -> Figures:
    command = ["node", str(Path(__file__).with_name("boardgame_io.cjs")), str(folder / "matches")]
    with Server(command, NODE_PATH=str(folder / "node_modules"), NODE_ENV="production") as server:
        http = Http(server.port)
        async with Match(http, 0) as empty:
            await empty.move()
            padding = max(0, size - len(empty.arrivals.messages[0]))
        async with AsyncExitStack() as stack:
            matches = [await stack.enter_async_context(Match(http, padding)) for _table in range(tables)]
            return await flat_out(server, matches, seconds)


async def main(tables: int, seconds: float, folder: Path) -> None:
    print(f"{tables} tables, {tables * SEATS:,} sockets")
    mine = await ours(tables, seconds, folder)
    print(f"At Stake: {mine}")
    other = await theirs(tables, seconds, round(mine.sent), folder)
    print(f"boardgame.io: {other}")
    print(f"At Stake makes {mine.rate / other.rate:.2f} times as many moves a second")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=20)
    given = parser.parse_args()
    if not (npm := shutil.which("npm")):
        raise SystemExit("This benchmark needs Node and npm.")
    with tempfile.TemporaryDirectory() as scratch:
        quietly = ("--no-audit", "--no-fund", "--ignore-scripts", "--loglevel=error")
        subprocess.run([npm, "install", "--prefix", scratch, *quietly, *PACKAGES], check=True)
        run(main(given.tables, given.seconds, Path(scratch)))
