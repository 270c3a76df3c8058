"""Kill the server again and again in mid-play, and see that no move is harmed: `python -m benchmarks.crash`.

At tables of both games, rolls are played while other seats write notes. At a seeded random moment the server gets
SIGKILL, and is started again. A move left unanswered is sent again under its Idempotency-Key. So are some that were
answered, which must get the same answer. At the end, what each table's backup has gained must be exactly the answered
moves, each once and whole, and the backup must restore.

A killed process leaves the operating system's buffers intact, so this does not test a loss of power.
"""

import argparse
import asyncio
import json
import os
import random
import tempfile
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from secrets import token_hex
from typing import Any, TypeVar

from benchmarks.driver import Keys, entries_in, make_table
from benchmarks.rolls import GAMES, GM, SEATS, Step, rolls
from benchmarks.wire import Http, Refused
from tests.support.forking import Fork
from tests.support.postgres import Postgres
from tests.support.serving import Server

T = TypeVar("T")
TABLES = 4
#: The longest that a server lives after its first answer to a move.
LONGEST_LIFE = 0.5
PATIENCE_SECONDS = 120
#: The fewest events in a whole move, where that is more than one.
EVENTS = {("rookwood", "declare"): 2, ("rookwood", "roll"): 3, ("beyond", "roll"): 3}


@dataclass(slots=True)
class Report:
    kills: int = 0
    answered: int = 0
    #: Answered moves that are made of several events.
    of_several_events: int = 0
    #: Moves sent and not yet answered, summed over the kills.
    in_flight: int = 0
    #: Answered moves that were sent again after a kill.
    repeated: int = 0
    restored: int = 0
    problems: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Answered:
    step: Step
    request: dict[str, object]
    once: str
    entry: str


class Trial:
    def __init__(self, db: Path | str) -> None:
        self.report = Report()
        self.server = Server(db)
        self._db, self._http = db, Http(self.server.port)
        self._up, self._playing = asyncio.Event(), asyncio.Event()
        self._up.set()
        self._in_flight = 0
        self._over = False

    async def run(self, kills: int, rng: random.Random, scratch: Path) -> None:
        tables = [await make_table(self._http, GAMES[n % len(GAMES)]) for n in range(TABLES)]
        before = {keys.id: entries_in(await self._backup(keys)) for keys in tables}
        answered: dict[str, list[Answered]] = {keys.id: [] for keys in tables}
        try:
            async with asyncio.TaskGroup() as group:
                for keys in tables:
                    for steps in (rolls(keys.game), notes(GM), notes(SEATS - 1)):
                        group.create_task(self._play(keys, steps, answered[keys.id]))
                for _kill in range(kills):
                    await asyncio.wait_for(self._playing.wait(), PATIENCE_SECONDS)
                    await asyncio.sleep(rng.uniform(0, LONGEST_LIFE))
                    await self._kill_and_restart()
                self._over = True
        except* Exception as failed:
            self.report.problems += [f"Play stopped: {error!r}" for error in failed.exceptions]
        if self.report.problems:
            return
        for keys in tables:
            backup = await self._backup(keys)
            problems = list(faults(keys.game, before[keys.id], entries_in(backup), answered[keys.id]))
            if refusal := restore(backup, scratch):
                problems.append(f"the backup does not restore: {refusal}")
            self.report.restored += not refusal
            self.report.problems += [f"Table {keys.id} ({keys.game}): {problem}" for problem in problems]
        self._http.close()

    async def _kill_and_restart(self) -> None:
        self._up.clear()
        self.report.in_flight += self._in_flight
        self.server.kill()
        self.report.kills += 1
        self._http.close()
        await asyncio.to_thread(self._start)
        self._http = Http(self.server.port)
        self._playing.clear()
        self._up.set()

    def _start(self) -> None:
        self.server = Server(self._db)

    async def _play(self, keys: Keys, steps: Iterator[Step], answered: list[Answered]) -> None:
        while not self._over:
            step, kills = next(steps), self.report.kills
            move = await self._make(keys, step)
            answered.append(move)
            self.report.answered += 1
            self.report.of_several_events += (keys.game, step.move) in EVENTS
            self._playing.set()
            if self.report.kills > kills and len(answered) > 1:
                await self._repeat(keys, answered[-2])

    async def _make(self, keys: Keys, step: Step) -> Answered:
        key = "note"
        if step.move != key:
            screen = json.loads(await self._persist(lambda: self._http.get(keys.path, keys.tokens[step.seat])))
            key = next((offer["key"] for offer in screen["offers"] if offer["move"] == step.move), "")
            if not key:
                raise LookupError(f"Table {keys.id} does not offer {step.move}, which follows from the moves answered.")
        request: dict[str, object] = {"offer": key, "fields": step.fields}
        once = token_hex(16)
        return Answered(step, request, once, await self._send(keys, step.seat, request, once))

    async def _repeat(self, keys: Keys, move: Answered) -> None:
        entry = await self._send(keys, move.step.seat, move.request, move.once, new=False)
        self.report.repeated += 1
        if entry != move.entry:
            raise ValueError(f"Table {keys.id} answered one {move.step.move} as {move.entry}, and then as {entry}.")

    async def _send(self, keys: Keys, seat: int, request: dict[str, object], once: str, new: bool = True) -> str:
        async def attempt() -> str:
            self._in_flight += new
            try:
                return str((await self._http.post(f"{keys.path}/moves", request, keys.tokens[seat], once))["entry"])
            finally:
                self._in_flight -= new

        return await self._persist(attempt)

    async def _persist(self, attempt: Callable[[], Awaitable[T]]) -> T:
        """Try until there is an answer. Only a kill excuses a broken connection."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                await self._up.wait()
                kills = self.report.kills
                try:
                    return await attempt()
                except (OSError, asyncio.IncompleteReadError):
                    if self._up.is_set() and self.report.kills == kills:
                        raise
                except Refused as refused:
                    if refused.status != 503:
                        raise
                    await asyncio.sleep(0.05)

    async def _backup(self, keys: Keys) -> bytes:
        return await self._http.get(f"{keys.path}/backup", keys.tokens[GM])


def notes(seat: int) -> Iterator[Step]:
    for n in count():
        yield Step(seat, "note", {"text": f"Note {n} of seat {seat}.", "secret": n % 3 == 0})


def faults(
    game: str, before: list[dict[str, Any]], after: list[dict[str, Any]], answered: list[Answered]
) -> Iterator[str]:
    if after[: len(before)] != before:
        yield "the entries from before the first kill have changed"
    gained = after[len(before) :]
    stored, claimed = Counter(entry["id"] for entry in gained), Counter(move.entry for move in answered)
    yield from (f"entry {entry} is there {times} times" for entry, times in stored.items() if times > 1)
    yield from (f"entry {entry} was the answer to {times} moves" for entry, times in claimed.items() if times > 1)
    yield from (f"entry {entry} answers no move, so one counted twice" for entry in stored if entry not in claimed)
    events = {entry["id"]: entry["events"] for entry in gained}
    for move in answered:
        name, fields = move.step.move, move.step.fields
        typed = fields.get("text") or fields.get("narration")
        if move.entry not in events:
            yield f"{name} was answered as entry {move.entry}, which is lost"
        elif len(events[move.entry]) < EVENTS.get((game, name), 1):
            yield f"{name} is half there: entry {move.entry} has {len(events[move.entry])} events"
        elif typed and json.dumps(typed) not in json.dumps(events[move.entry]):
            yield f"entry {move.entry} lacks what was typed for its {name}: {typed}"


def restore(backup: bytes, scratch: Path) -> str | None:
    """Why the backup does not restore, if it does not."""
    file = scratch / "backup.jsonl"
    file.write_bytes(backup)
    process = Fork(["import", str(file), "--db", str(scratch / "restored.db")], dict(os.environ))
    said = process.communicate()[0]
    return f"status {status}: {said.strip()}" if (status := process.wait()) else None


def crash(kills: int = 200, db: Path | str | None = None, seed: int = 0) -> Report:
    """All is well if the report has no `problems`. The tables that were played stay in `db`."""

    async def main(scratch: Path) -> Report:
        trial = Trial(db or scratch / "tables.db")
        try:
            await trial.run(kills, random.Random(seed), scratch)
        finally:
            # A restart may still be under way in its thread if play stopped.
            await asyncio.get_running_loop().shutdown_default_executor()
            trial.server.kill()
        return trial.report

    with tempfile.TemporaryDirectory() as scratch:
        return asyncio.run(main(Path(scratch)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--postgres", action="store_true", help="on a temporary PostgreSQL, and not a SQLite file")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    with Postgres() if given.postgres else nullcontext() as postgres:
        report = crash(given.kills, postgres and postgres.new_database(), given.seed)
    print(f"{report.kills} kills, with {report.in_flight} moves in flight")
    print(f"{report.answered} moves answered, {report.of_several_events} of them of several events")
    print(f"{report.repeated} answered moves sent again; {report.restored} backups restored")
    if report.problems:
        raise SystemExit("\n".join(["FAILED", *report.problems]))
    print("None lost, none twice, none half there.")
