"""Linking a channel, and how a Discord account comes to sit in a seat."""

import time

import pytest
from simcord import ChannelHandle

from atstake.host.discord_links import CODE_MINUTES
from atstake.host.errors import NoKey
from atstake.host.store.discord import account_key
from tests.support.databases import everything
from tests.support.discord_server import Person


async def test_a_code_works_once_for_its_own_purpose_and_not_for_long(playing, monkeypatch, tmp_path):
    async with playing("rookwood", linked=False) as server:
        gm, code = server.gm, server.code("link")
        assert code not in everything(tmp_path / "tables.db")
        assert "wrong, used up or too old" in await gm.slash("tie", code=code)
        assert "is linked" in await gm.slash("link", code=f" {code.upper()} ")
        assert "wrong, used up or too old" in await gm.slash("link", code=code)

        code, later = server.code("tie"), time.time() + 60 * CODE_MINUTES + 1
        monkeypatch.setattr("atstake.host.discord_links.time.time", lambda: later)
        assert "too old" in await gm.slash("tie", code=code)


async def test_a_thread_can_hold_a_table_and_a_channel_holds_only_one(playing):
    async with playing("rookwood") as server:
        other = server.discord_links.tables.create("beyond", "Second", from_example=False)
        code = server.discord_links.new_code(other, other.state().gm, "link")
        assert "Another table" in await server.gm.slash("link", code=code)
        made = server.env.backend.create_thread(server.channel.id, "second", server.gm.actor.id)
        thread = ChannelHandle(server.env, server.guild, made)
        await server.gm.slash("link", thread, code=code)
        await server.wait()
        assert "*Second*" in thread.last_message.content
        assert "Second" not in server.said


async def test_joining_takes_one_tap_and_respects_a_closed_invite(playing):
    async with playing("rookwood") as server:
        ada, eve, greeting = Person(server, "Ada"), Person(server, "Eve"), server.messages[0]
        await ada.tap("Join", on=greeting)
        await ada.choose("Take a character", "Wren")
        server.discord_links.access.replace_invite(server.table, closed=True)
        assert "invite is closed" in await eve.tap("Join", on=greeting)
        await ada.slash("join")
        assert [player.name for player in server.table.state().players] == ["Ada"]
        assert (await ada.slash("sheet")).startswith("**Wren**")


@pytest.mark.parametrize("how", ["new link", "removal", "untie"])
async def test_an_account_loses_its_seat_as_any_other_key_does(playing, how):
    async with playing("rookwood") as server:
        access, ben = server.discord_links.access, Person(server, "Ben")
        seat = access.join(server.table, "Benedict").seat
        assert "You are Benedict" in await ben.slash("tie", code=server.code("tie", seat))
        await ben.slash("do")
        spare = server.code("tie", seat)
        if how == "new link":
            access.new_key(server.table, seat, revoke_others=True)
        elif how == "removal":
            access.remove_seat(server.table, server.gm.seat, seat)
        else:
            server.discord_links.store.unlink_account(server.table.id, seat)
        assert "no seat" in await ben.tap("Refresh")
        assert ("wrong, used up" in await ben.slash("tie", code=spare)) == (how != "untie")


async def test_an_account_is_no_token_and_is_in_no_backup(playing):
    async with playing("rookwood") as server:
        ada = await server.player("Ada")
        key = account_key(server.table.id, ada.actor.id)
        assert server.discord_links.tables.store.credential(key).seat == ada.seat
        for token in (key, str(ada.actor.id)):
            with pytest.raises(NoKey):
                server.discord_links.access.seat_of(server.table.id, token)
        assert str(ada.actor.id) not in "".join(server.discord_links.tables.backup(server.table.id))


async def test_the_link_to_my_page_is_private_and_opens_my_seat(playing):
    async with playing("rookwood") as server:
        ada = await server.player("Ada")
        token = (await ada.slash("page")).rpartition("#")[2].removesuffix(">")
        assert (server.discord_links.access.seat_of(server.table.id, token), ada.sees.ephemeral) == (ada.seat, True)


async def test_a_deleted_table_leaves_no_row_behind(playing, each_db):
    async with playing("rookwood", db=each_db) as server:
        (await server.player("Ada", "Hester")).on_the_page.play("declare")
        server.code("link")
        await server.wait()
        assert "Hester" in server.card.content
        server.discord_links.tables.store.delete_table(server.table.id)
        assert server.table.id not in everything(each_db)
        assert "No table is played" in await server.gm.tap("Call for the roll", on=server.card)


async def test_a_button_of_one_table_does_nothing_at_the_next_in_that_channel(playing):
    async with playing("rookwood") as server:
        ada, greeting = Person(server, "Ada"), server.messages[0]
        server.discord_links.store.unlink(server.table.id)
        server.table = server.discord_links.tables.create("rookwood", "Next", from_example=False)
        await server.open()
        assert "no longer linked" in await ada.tap("Join", on=greeting)
