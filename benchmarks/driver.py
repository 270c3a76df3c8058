"""Plays at a real server as six pages would: over HTTP and WebSockets, with offer keys from the HTML pushed to them.

Every move played is public, so it is over when each of the six sockets has had a message that is not a heartbeat.
"""

import asyncio
import html
import json
import re
from dataclasses import dataclass
from functools import partial
from secrets import token_hex
from time import perf_counter
from typing import Any, Self

from benchmarks.rolls import HOLDERS, PLAYERS, SEATS, rolls
from benchmarks.wire import Http, Socket
from tests.support.serving import HOST_KEY

PATIENCE_SECONDS = 120


@dataclass(frozen=True, slots=True)
class Keys:
    """A table, and its seats' tokens with the GM's first."""

    game: str
    id: str
    tokens: list[str]

    @property
    def path(self) -> str:
        return f"/api/tables/{self.id}"


async def make_table(http: Http, game: str) -> Keys:
    made = await http.post("/api/tables", {"game": game, "example": True}, HOST_KEY)
    keys = Keys(game, made["id"], [made["token"]])
    for name in PLAYERS:
        keys.tokens.append((await http.post(f"{keys.path}/seats", {"invite": made["invite"], "name": name}))["token"])
    for token in keys.tokens[1 : 1 + HOLDERS]:
        screen = json.loads(await http.get(keys.path, token))
        offer = next(offer for offer in screen["offers"] if offer["move"] == "take_character")
        free = next(option["value"] for option in offer["fields"][0]["options"] if not option["unavailable"])
        await http.post(f"{keys.path}/moves", {"offer": offer["key"], "fields": {"character": [free]}}, token)
    return keys


def entries_in(backup: bytes) -> list[dict[str, Any]]:
    return [json.loads(line) for line in backup.splitlines()[1:-1]]


class Arrivals:
    """Waits for one message at each seat."""

    def __init__(self) -> None:
        self.messages: dict[int, bytes] = {}
        self.total_bytes = 0
        self._complete: asyncio.Future[float] = asyncio.get_running_loop().create_future()
        self._extra = 0

    def expect(self) -> None:
        # A second message for one move could be taken for the next move's, and make that look fast.
        if self._extra:
            raise RuntimeError("A seat had two updates for one move, so moves cannot be timed.")
        self.messages, self._complete = {}, asyncio.get_running_loop().create_future()

    def add(self, seat: int, message: bytes) -> None:
        self._extra += seat in self.messages
        self.messages[seat] = message
        self.total_bytes += len(message)
        if len(self.messages) == SEATS and not self._complete.done():
            self._complete.set_result(perf_counter())

    async def last(self) -> float:
        """When the last seat had its message."""
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await self._complete
        except TimeoutError:
            raise RuntimeError(f"An update was lost: only seats {sorted(self.messages)} had it.") from None


class Page:
    """One seat's regions. Messages are only parsed when the seat has to act, outside the time of any move."""

    def __init__(self) -> None:
        self.unread: list[bytes] = []
        self._regions: dict[str, str] = {}

    def key(self, move: str) -> str:
        for message in self.unread:
            for name, markup in json.loads(message)["regions"].items():
                self._regions.pop(name, None)
                self._regions[name] = markup or ""
        self.unread.clear()
        for markup in reversed(self._regions.values()):
            if found := re.search(rf'data-offer="({move}\b[^"]*)"', markup):
                return html.unescape(found[1])
        raise LookupError(f"The page does not offer {move}.")


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    request: dict[str, object]
    entry: str
    #: What each seat was sent.
    messages: list[bytes]
    began: float
    ended: float

    @property
    def seconds(self) -> float:
        return self.ended - self.began


class Party:
    """A table's six connected seats."""

    def __init__(self, http: Http, keys: Keys) -> None:
        self.keys, self.arrivals = keys, Arrivals()
        self.sockets = [Socket(partial(self._hear, seat)) for seat in range(SEATS)]
        self._http, self._steps = http, rolls(keys.game)
        self._pages = {seat: Page() for seat in range(1 + HOLDERS)}
        self._midway = False

    async def __aenter__(self) -> Self:
        for socket, token in zip(self.sockets, self.keys.tokens, strict=True):
            await socket.open(self._http.port, f"{self.keys.path}/live", token)
        await self.arrivals.last()
        return self

    async def __aexit__(self, *error: object) -> None:
        for socket in self.sockets:
            socket.close()

    async def move(self) -> Played:
        seat, move, fields = next(self._steps)
        request: dict[str, object] = {"offer": self._pages[seat].key(move), "fields": fields}
        self._midway = move not in ("settle", "conclude")
        self.arrivals.expect()
        once, began = token_hex(16), perf_counter()
        answer = await self._http.post(f"{self.keys.path}/moves", request, self.keys.tokens[seat], once)
        ended = await self.arrivals.last()
        messages = [self.arrivals.messages[seat] for seat in range(SEATS)]
        return Played(seat, request, answer["entry"], messages, began, ended)

    async def roll(self) -> list[Played]:
        """Play to the end of a roll."""
        played = [await self.move()]
        while self._midway:
            played.append(await self.move())
        return played

    def _hear(self, seat: int, message: bytes) -> None:
        if len(message) > 100 or json.loads(message)["regions"]:
            self.arrivals.add(seat, message)
            if seat in self._pages:
                self._pages[seat].unread.append(message)
