"""A random player makes every kind of move through the bot."""

from collections import Counter
from contextlib import asynccontextmanager

import pytest

from atstake.bot.cards import short_name
from atstake.host.access import Access
from atstake.host.features.retelling import ON_A_PASSAGE
from atstake.host.games import game_named
from atstake.host.rules import rules_of
from atstake.host.tables import Tables
from atstake.kit import Answers
from tests.support.discord_forms import fill_in
from tests.support.discord_server import Person, server_around
from tests.support.lost_work import build_on_a_players_step
from tests.support.random_play import close_checkpoints
from tests.support.random_player import RandomTable, answer

OF_THE_GUIDE = "turn_guide", "end_guide"


def as_read(offer, given):
    answers = Answers(offer.fields, given)._values
    return {name: sorted(value) if isinstance(value, tuple) else value for name, value in answers.items()}


@pytest.fixture(autouse=True)
def _quick_undo():
    with close_checkpoints():
        yield


@asynccontextmanager
async def on_discord(play):
    tables = Tables(play.store, play.sources)
    play.table = tables.get(play.table.id)
    async with server_around(tables, play.table) as server:
        people = {seat: Person(server, f"user{place}") for place, seat in enumerate(play.seats)}
        for seat, person in people.items():
            await person.slash("tie", code=server.code("tie", seat))
        yield server, people


async def through_the_bot(person, play, offer):
    wanted, played = {field.name: answer(field, play.rng) for field in offer.fields}, []
    table, length = play.table, play.table.length
    with pytest.MonkeyPatch.context() as patch:
        real = table.play
        patch.setattr(table, "play", lambda *move: played.append(move) or real(*move))
        await person.slash("do", move=short_name(offer.name))
        await fill_in(person, offer, wanted)
    # The move may first have started a session.
    (_seat, key, given, _request), *_made_first = played
    assert (key, as_read(offer, given), table.length) == (offer.key, as_read(offer, wanted), length + len(played))
    play.made[offer.move] += 1


@pytest.mark.parametrize("game", ["beyond", "rookwood"])
async def test_every_kind_of_move_can_be_made_and_arrives_as_it_was_meant(game):
    """Each kind goes through Discord the first time that it comes up. The moves between only get the table there."""
    unmade = set(rules_of(game).by_move) - {"leave_undone", "set_portrait", *ON_A_PASSAGE, *OF_THE_GUIDE}
    made = Counter()
    if not game_named(game).guide.questions:
        unmade.remove("answer_questions")
    for seed in range(20):
        play = RandomTable(game, seed, example=seed % 3 != 1)
        play.made = made
        if "allow_assistant" in unmade:
            Access(play.store).seat_assistant(play.table, play.gm, "helper", "Echo", "")
        async with on_discord(play) as (server, people):
            for turn in range(300):
                seat, offer = play.choose_towards(unmade)
                if offer.move in unmade:
                    await through_the_bot(people[seat], play, offer)
                    unmade.remove(offer.move)
                else:
                    play.play(seat, offer)
                if seed == 0 and turn % 20 == 0:
                    await server.wait()
                    assert server.discord_links.store.link_of(play.table.id).synced == play.table.length
                if not unmade:
                    return
    assert unmade == set()


@pytest.mark.parametrize("game", ["beyond", "rookwood"])
async def test_the_guide_can_be_turned_and_put_away(game):
    """Random play soon ends the guide, so it would need many tables to get here."""
    play = RandomTable(game, 0, example=False)
    async with on_discord(play) as (_server, people):
        for move in OF_THE_GUIDE:
            await through_the_bot(people[play.gm], play, play.table.screen(play.gm).offers.get(move))


async def test_the_gm_hears_of_lost_work_and_can_leave_it_undone(playing):
    """Random play seldom gets here."""
    async with playing("beyond") as server:
        ada = (await server.player("Ada", "Ines")).on_the_page
        build_on_a_players_step("beyond", server.gm.on_the_page, ada)
        ada.play("undo")
        await server.wait()
        assert "secret work rests on" in server.gm.direct_messages[-1]
        assert "secret work" not in server.said
        await server.gm.slash("do", move="Leave it undone")
        await server.gm.tap("Leave it undone")
        assert not server.gm.on_the_page._table.state().lost_work
