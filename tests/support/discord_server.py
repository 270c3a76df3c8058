"""A simulated Discord server with a table in it, and people who can do only what Discord's client lets them."""

from contextlib import asynccontextmanager

import simcord

from atstake.bot.cards import parse_custom_id
from atstake.bot.client import Bot
from atstake.bot.sync import POLL_SECONDS
from atstake.host.discord_links import DiscordLinks
from atstake.host.library import Player
from atstake.host.table import Sources
from atstake.host.tables import Tables
from atstake.host.translator import translator_for
from tests.support.databases import store_at
from tests.support.playing import Script


def bot_for(discord_links):
    return Bot(discord_links, lambda table, key: f"http://table.test/t/{table.id}/{key.seat}#{key.token}")


def controls(message):
    rows = (row if isinstance(row, dict) else row.to_dict() for row in message.components)
    return [control for row in rows for control in row["components"]]


def label_of(control):
    return control.get("label") or control["placeholder"]


def control(message, label):
    found = [each for each in controls(message) if label_of(each).startswith(label)]
    assert found, f"no {label!r} among {[*map(label_of, controls(message))]} under {message.content!r}"
    return found[0]


def custom_id(control):
    return parse_custom_id(control["custom_id"])


class Person:
    """`sees` is the latest reply that they were given."""

    def __init__(self, server, name):
        self.server, self.actor = server, server.guild.add_member(server.env.create_user(name))
        self.taps, self.result, self.sees = 0, None, None

    @property
    def seat(self):
        return self.server.discord_links.seat_of(self.server.table, self.actor.id)

    @property
    def on_the_page(self):
        return Player(self.server.table, self.seat)

    @property
    def boxes(self):
        return {each["label"]: each["component"] for each in self.result.modal["components"]}

    @property
    def direct_messages(self):
        channel = self.server.env.backend.dm_channels.get(self.actor.id)
        return [message.content for message in self.server.env.backend.messages.get(channel, {}).values()]

    async def _did(self, doing):
        self.taps += 1
        self.result = await doing
        assert self.result.acknowledged
        self.sees = self.result.response or self.sees
        return self.sees and self.sees.content

    async def slash(self, command, /, where=None, **options):
        return await self._did(self.actor.slash(where or self.server.channel, command, **options))

    async def click(self, button, on=None):
        return await self._did(self.actor.click(on or self.sees, custom_id=button["custom_id"]))

    async def select(self, menu, values, on=None):
        return await self._did(self.actor.select(on or self.sees, values, custom_id=menu["custom_id"]))

    async def submit(self, values):
        return await self._did(self.actor.submit_modal(self.result, values))

    async def tap(self, label, on=None):
        return await self.click(control(on or self.sees, label), on)

    async def choose(self, label, *wanted, on=None):
        menu, values = control(on or self.sees, label), []
        for each in wanted:
            left = [option for option in menu["options"] if option["value"] not in values]
            values.append([option["value"] for option in left if each in option["label"]][0])  # noqa: RUF015
        return await self.select(menu, values, on)

    async def write(self, *texts):
        """Fills in the first boxes of the open modal, and leaves the others as they are."""
        boxes = list(self.boxes.values())
        left = {box["custom_id"]: box.get("value", "") for box in boxes}
        return await self.submit(left | {box["custom_id"]: text for box, text in zip(boxes, texts, strict=False)})

    async def pages(self):
        """Turns through the reply from where it is open to its end."""
        yield self.sees
        while onward := [each for each in controls(self.sees) if label_of(each).endswith("▶")]:
            await self.click(onward[0])
            yield self.sees


class DiscordServer:
    def __init__(self, env, discord_links, table, dice):
        self.env, self.discord_links, self.table, self.dice = env, discord_links, table, dice
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("table")
        self.gm = Person(self, "Gil")

    def code(self, purpose, seat=None):
        return self.discord_links.new_code(self.table, seat or self.table.state().gm, purpose)

    async def open(self):
        await self.gm.slash("link", code=self.code("link"))
        await self.gm.slash("tie", code=self.code("tie"))
        await self.wait()

    async def player(self, name, character=None):
        person = Person(self, name)
        await person.slash("join")
        if character:
            self.gm.on_the_page.play("assign_character", character=character, player=name)
        return person

    async def wait(self, seconds=POLL_SECONDS):
        for _second in range(seconds):
            await self.env.advance_time(1)

    async def restart(self):
        """Restarts the bot and the tables, keeping only the database."""
        self.discord_links = DiscordLinks(Tables(self.discord_links.tables.store, self.table.sources))
        self.table = self.discord_links.tables.get(self.table.id)
        await self.env.restart_bot(bot_for(self.discord_links))

    @property
    def messages(self):
        return self.channel.history()

    @property
    def said(self):
        return "\n".join(message.content for message in self.messages)

    @property
    def card(self):
        """The message of the one open action."""
        [found] = [each for each in self.messages if any(custom_id(it).verb == "main" for it in controls(each))]
        return found

    @property
    def traffic(self):
        return [each for each in self.env.http_requests if each.path.startswith(f"/channels/{self.channel.id}")]

    @property
    def warning(self):
        """What the GM's page says is wrong."""
        gm = self.table.screen(self.table.state().gm).seat
        return translator_for().plain(self.discord_links.status(self.table.id, gm).error or "")

    def pings(self, person):
        return [each.content for each in self.messages if person.actor.id in (user.id for user in each.mentions)]


@asynccontextmanager
async def server_around(tables, table, dice=None, linked=True):
    discord_links = DiscordLinks(tables)
    async with simcord.run(bot_for(discord_links), settle_timeout=30) as env:
        server = DiscordServer(env, discord_links, table, dice)
        await env.settle()
        if linked:
            await server.open()
        yield server


@asynccontextmanager
async def server_for(game, db, linked=True):
    dice, store = Script(), store_at(db)
    tables = Tables(store, Sources(dice))
    try:
        async with server_around(tables, tables.create(game, "", from_example=True), dice, linked) as server:
            yield server
    finally:
        store.close()
