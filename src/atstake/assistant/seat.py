"""The tools of one seat. Their docstrings are what the assistant is told of them."""

import json
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from itertools import dropwhile
from typing import Annotated, Any
from uuid import uuid4

import anyio
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import Field

from atstake.assistant import forms, wording
from atstake.assistant.api import Api, Json, Refused
from atstake.assistant.marks import comparable, fitted, item

_LONG_POLL_SECONDS = 20
_LONGEST_WAIT_SECONDS = 50
_MOST_FORMS = 6
_CHRONICLE_ROOM = 12_000


@dataclass(frozen=True, slots=True)
class _Sent:
    request_id: str
    body: Json
    label: str


@dataclass(frozen=True, slots=True)
class Told:
    """The screen that the assistant was last told of, and the version at which a wait last ended."""

    screen: Json = field(default_factory=dict)
    woken_at: int | None = None


class Seat:
    def __init__(self, api: Api) -> None:
        self._api = api
        self.told = Told()
        self._waiting: anyio.CancelScope | None = None
        #: The moves whose outcome the assistant has not been given, by the call that made each.
        self._unanswered: dict[str, _Sent] = {}
        self._playing = anyio.Lock()

    async def screen(self) -> Json:
        """Marks the seat as an assistant's before anything else is done with it."""
        screen = await self._read_screen()
        if not screen["seat"]["assistant"]:
            try:
                await self._api.post("/assistant", {})
            except Refused as refusal:
                # An archived table takes no mark, and can still be read.
                if refusal.status != 409:
                    raise
            screen = await self._read_screen()
        if not self.told.screen:
            self.told = Told(screen)
        return screen

    async def _read_screen(self) -> Json:
        """The version is read first, so that a change in between is not missed."""
        version: Json = (await self._api.get("/version")).json()
        return {**version, **forms.with_defaults((await self._api.get("")).json())}

    async def brief(self) -> str:
        """How to play this seat of this game."""
        await self.screen()
        return (await self._api.get("/brief")).text

    async def look(self) -> str:
        """The scene, what is going on, who is waited for, your step, and the names of other moves, sheets and pages."""
        self._end_wait()
        screen = await self.screen()
        self.told = replace(self.told, screen=screen)
        return wording.overview(screen)

    async def form(
        self,
        move: Annotated[str, Field(description="A move's name, or an offer's key")],
        fields: Annotated[dict[str, Any] | None, Field(description="Answers, to be told their odds")] = None,
    ) -> str:
        """The offers of a move, with their keys, fields and choices. With answers, also the odds. Nothing is played."""
        found = _named(await self.screen(), move)
        if len(found) > _MOST_FORMS:
            return "\n".join(["Ask for one of these by its key.", *(item(forms.title(each)) for each in found)])
        told = "\n".join(item(forms.in_full(each)) for each in found)
        if fields and len(found) == 1 and "fields" in found[0]:
            asked = {"offer": found[0]["key"], "fields": forms.answers(found[0], fields)}
            odds = (await self._api.post("/odds", asked)).json()["sentences"]
            told += f"\nOdds with those answers: {' / '.join(odds)}" if odds else ""
        return told

    async def play(
        self,
        offer: Annotated[str, Field(description="An offer's key, or a move's name if only one offer has it")],
        fields: Annotated[
            dict[str, Any] | None, Field(description="Answers by name. A pick takes values or labels")
        ] = None,
    ) -> str:
        """Make a move. It answers with what happened and your next step. If no answer comes, repeat the same call."""
        self._end_wait()
        async with self._playing:
            call = json.dumps([offer, fields or {}], sort_keys=True)
            if call not in self._unanswered:
                self._unanswered[call] = await self._prepared(offer, fields or {})
            sent = self._unanswered[call]
            try:
                await self._api.post("/moves", sent.body, sent.request_id)
            except Refused as refusal:
                del self._unanswered[call]
                raise await self._explained(refusal, sent.body["offer"]) from None
            told = self._update(await self.screen())
            del self._unanswered[call]
            return f"Done: {sent.label}\n\n{told}"

    async def _prepared(self, name: str, fields: Json) -> _Sent:
        screen = await self.screen()
        found = _named(screen, name)
        offer = found[0]
        if "reason" in offer:
            raise ToolError(f"{offer['reason']}\n\n{self._update(screen)}")
        if name in ("undo", "redo"):
            # Only the latest step of this seat's own has no warning.
            if offer["warning"]:
                raise ToolError(f"{offer['warning']} If you mean that, play `{offer['key']}`. `form` has others.")
        elif len(found) > 1:
            keys = fitted((item(forms.title(each)) for each in found), 3000, more="more: `form`")
            raise ToolError(f"Several offers have that name. Play one by its key:\n{keys}")
        # A key changes with the stakes. The one that the assistant was shown is sent, so a stale choice is refused.
        subject = offer["key"].partition("@")[0]
        shown = (each["key"] for each in self.told.screen["offers"] if each["key"].partition("@")[0] == subject)
        key = name if "@" in name else next(shown, offer["key"])
        return _Sent(uuid4().hex, {"offer": key, "fields": forms.answers(offer, fields)}, offer["label"])

    async def _explained(self, refusal: Refused, key: str) -> ToolError:
        screen = await self.screen()
        if refusal.status == 422 and (found := forms.offers_named(screen, key)):
            return ToolError(f"{refusal} Nothing was done. Answer this form:\n{item(forms.in_full(found[0]))}")
        return ToolError(f"{refusal} Nothing was done.\n\n{self._update(screen)}")

    async def wait(
        self,
        seconds: Annotated[
            float, Field(ge=0, description=f"At most this long, and never over {_LONGEST_WAIT_SECONDS}")
        ] = _LONGEST_WAIT_SECONDS,
    ) -> str:
        """Wait until the table needs you or someone writes, and be told what happened meanwhile."""
        self._end_wait()
        self._waiting = anyio.CancelScope()
        with self._waiting:
            return await self._wait_until(anyio.current_time() + min(seconds, _LONGEST_WAIT_SECONDS))
        return "A later call has ended this wait, and tells what happened."

    def _end_wait(self) -> None:
        """A client may give up on a wait without saying so. Left running, that wait would take the next news."""
        if self._waiting:
            self._waiting.cancel()

    async def _wait_until(self, deadline: float) -> str:
        screen = await self.screen()
        while not self._is_needed(screen):
            if (left := deadline - anyio.current_time()) <= 0:
                changed = screen["version"] != self.told.screen["version"] or screen["tasks"] or screen["x_card"]
                return "Nothing new needs you. Call `wait` again." + (f"\n\n{self._update(screen)}" if changed else "")
            polled = await self._api.get("/version", after=screen["version"], seconds=min(left, _LONG_POLL_SECONDS))
            screen = screen if polled.json()["version"] == screen["version"] else await self.screen()
        self.told = replace(self.told, woken_at=screen["version"])
        return self._update(screen)

    def _is_needed(self, screen: Json) -> bool:
        """Whether to end a wait. The seat's turn ends only one, so that it can wait for others during its turn."""
        if self.told.screen["x_card"] or screen["x_card"]:
            return bool(self.told.screen["x_card"] != screen["x_card"])
        if screen["tasks"] or any(offer["waiting"] for offer in screen["offers"]):
            return bool(screen["version"] != self.told.woken_at)
        news = _news(self.told.screen, screen)
        return any(line["writer"] for line in news) or bool(news and not screen["waiting"])

    def _update(self, screen: Json) -> str:
        news = _news(self.told.screen, screen)
        scene = wording.scene(screen) if screen["scene"]["title"] != self.told.screen["scene"]["title"] else ""
        self.told = replace(self.told, screen=screen)
        return "\n\n".join(filter(None, [_passages(news, "## What happened"), scene, wording.present(screen)]))

    async def read(self, name: Annotated[str, Field(description="Leave it out to list them all")] = "") -> str:
        """A character's sheet, a page of the notebook, or "brief", by its name or a part of it."""
        if comparable(name) == "brief":
            return await self.brief()
        texts, wanted = wording.readable(await self.screen()), comparable(name)
        found = [each for each in texts if comparable(each) == wanted]
        found = found or [each for each in texts if wanted in comparable(each)]
        if not found:
            raise ToolError(f"Nothing that you may read has that name. These do: {fitted(texts, 3000, ', ')}")
        return ", ".join(found) if not wanted or len(found) > 3 else "\n\n".join(texts[each] for each in found)

    async def chronicle(
        self,
        search: Annotated[str, Field(description="Only the passages that hold these words")] = "",
        skip: Annotated[int, Field(ge=0, description="How many of the latest passages to leave out")] = 0,
    ) -> str:
        """The story so far, as this seat may know it, with its secret notes. It gives the latest part that fits."""
        await self.screen()
        passages = (await self._api.get("/chronicle", format="json")).json()["passages"]
        words = comparable(search).split()
        found = [each for each in passages if all(word in comparable(wording.passage(each)) for word in words)]
        return _passages(found[: max(0, len(found) - skip)], "## The chronicle", skip) or "Nothing is written there."


def _named(screen: Json, name: str) -> list[Json]:
    """A key that has gone stale still names its offer."""
    if found := forms.offers_named(screen, name) or forms.offers_named(screen, name.partition("@")[0]):
        return found
    close = get_close_matches(name.partition(":")[0], {offer["move"] for offer in screen["offers"]})
    hint = f"See `form` for {', '.join(close)}, or `look`" if close else "`look` names those that are"
    raise ToolError(f"That move is not open to you now. {hint}.\n\n{wording.present(screen)}")


def _news(told: Json, screen: Json) -> list[Json]:
    """The passages that are new, amended or undone. One older than all those told has only come back in view."""
    was = {line["id"]: wording.passage(line) for line in told["log"]}
    since = list(dropwhile(lambda line: line["id"] not in was, screen["log"])) or screen["log"]
    return [line for line in since if was.get(line["id"]) != wording.passage(line)]


def _passages(lines: list[Json], heading: str, skipped: int = 0) -> str:
    """The latest that fit, in their order. The very latest is whole, however long."""
    kept, room = list[str](), _CHRONICLE_ROOM
    for text in map(wording.passage, reversed(lines)):
        if (room := room - len(text)) < 0 and kept:
            kept.append(f"(For what came before, call `chronicle` with skip={skipped + len(kept)}.)")
            break
        kept.append(text)
    return "\n".join([heading, *reversed(kept)]) if kept else ""
