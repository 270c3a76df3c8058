"""What is open at the table, in the order in which one seat's page takes it up."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from atstake.games.beyond import narrator
from atstake.games.beyond.model.presence import Stage
from atstake.games.beyond.model.resolution import Resolution, Side
from atstake.games.beyond.model.state import World
from atstake.games.beyond.text import presence_wording, wording
from atstake.kit import Seat, Words, _, series

_ASKED, _AWAITED, _OWN, _WATCHED, _WHEN_FREE = range(5)


class Item(NamedTuple):
    kind: Literal["resolution", "presence", "crossroads", "request", "price", "sharing"]
    id: str


def items(world: World, seat: Seat) -> list[Item]:
    """First what waits for this seat, then its own, then the rest."""
    return [item for _rank, item in sorted(_ranked(world, seat), key=lambda ranked: ranked[0])]


def _ranked(world: World, seat: Seat) -> Iterator[tuple[int, Item]]:
    def rank(character: str, players_move: bool) -> int:
        if seat.plays(character) if players_move else seat.is_gm:
            return _AWAITED
        return _OWN if seat.plays(character) else _WATCHED

    def presences(under_way: bool) -> Iterator[tuple[int, Item]]:
        for presence in world.presences.values():
            if (presence.stage != Stage.ASKED) == under_way:
                yield rank(presence.character, presence.is_agents_move), Item("presence", presence.id)

    # A new Intention does not interrupt a Presence, nor does asking for a Presence interrupt a resolution.
    yield from presences(under_way=True)
    for resolution in world.resolutions.values():
        yield _rank_of(resolution, seat), Item("resolution", resolution.id)
    yield from presences(under_way=False)
    for crossroads in world.crossroads.values():
        yield rank(crossroads.id, crossroads.carried), Item("crossroads", crossroads.id)
    if seat.is_gm:
        yield from ((_AWAITED, Item("request", each.id)) for each in world.open_requests)
        yield from ((_WHEN_FREE, Item("price", each.id)) for each in world.ledger.values() if each.unpriced)
        yield from ((_WHEN_FREE, Item("sharing", each)) for each in world.sharings)


def _rank_of(resolution: Resolution, seat: Seat) -> int:
    stage, leads = resolution.stage, resolution.is_led_by(seat)
    # The GM closes a round of asked rolls one after another, and an early result must not come in between.
    if stage == "bets" and resolution.asked and (seat.is_gm or leads):
        return _ASKED
    if stage == "roll":
        awaited = leads
    elif stage == "faces":
        awaited = bool((leads and resolution.next_bet(Side.FOR)) or (seat.is_gm and resolution.next_bet(Side.AGAINST)))
    elif seat.by_post:
        awaited = leads if stage == "verdict" else seat.is_gm
    else:
        awaited = seat.is_gm or (leads and stage == "bets")
    if awaited:
        return _AWAITED
    return _OWN if any(map(resolution.involves, seat.characters)) else _WATCHED


def title(world: World, item: Item) -> Words:
    if item.kind == "resolution":
        return narrator.heading(world, world.resolutions[item.id])
    if item.kind == "presence":
        return presence_wording.title(world, world.presences[item.id])
    if item.kind == "crossroads":
        return _("{name} has lost their Bond", name=world.name_of(item.id))
    if item.kind == "request":
        return wording.request(world, world.requests[item.id])
    if item.kind == "price":
        entry = world.ledger[item.id]
        return series([world.name_of(entry.character), wording.entry(entry)], ". ")
    trait, power = world.sharings[item.id].text, world.name_of(world.sharings[item.id].power)
    return _("*{trait}* now belongs to {power}. Its other Agents may receive it.", trait=trait, power=power)
