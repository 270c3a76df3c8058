"""What a channel is shown besides the story. Every room here is the onlooker's."""

from collections import Counter
from collections.abc import Sequence

from atstake.bot import limits, safety, wording
from atstake.bot.cards import Button, Card, Choice, Row, Select, address, spread
from atstake.bot.limits import batches, digest, short
from atstake.host.news import News
from atstake.host.room import Room
from atstake.host.voice import Voice
from atstake.kit import OpenAction, Wait, _


def greeting(voice: Voice, table_id: str, name: str, room: Room) -> list[Card]:
    text = _(
        "*{table}*, a game of {game}, is played here. Join it, or tie your account to a seat that you have with /tie. "
        "Then /do shows what you may do.",
        table=name,
        game=room.game.title,
    )
    buttons = (Button(address("join", table_id), voice.plain(_("Join")), "primary"), _my_moves(voice, table_id))
    return spread(wording.say(voice, text), [buttons, safety.buttons(voice, table_id)])


def open_action(voice: Voice, table_id: str, room: Room, action: OpenAction) -> list[Card]:
    selects: list[Row] = []
    buttons = []
    for shortcut in action.shortcuts:
        at = address("main", table_id, action.id)._replace(part=short(shortcut.move, 24))
        label, options = voice.plain(shortcut.label), shortcut.pick.options if shortcut.pick else ()
        if 0 < len(options) <= limits.OPTIONS:
            choices = tuple(Choice(short(each.value, limits.LABEL), voice.plain(each.label)) for each in options)
            selects.append(Select(at, label, choices))
        else:
            buttons.append(Button(at, label, "primary" if shortcut is action.shortcuts[-1] else "secondary"))
    # Whatever finds no room here is still among the seat's own moves.
    rows = [*selects, *batches([*buttons, _my_moves(voice, table_id, action.id)], limits.BUTTONS_A_ROW)]
    rows.append(safety.buttons(voice, table_id))
    return spread(wording.action(voice, action, room.shows_odds("")), rows[-limits.ROWS :])


def closing(voice: Voice, action: OpenAction) -> str:
    return "-# " + wording.say(voice, _("Over: {action}", action=action.title))


def awaited(news: News, mentioned: Sequence[str]) -> tuple[list[str], dict[str, list[Wait]]]:
    """A name for each wait that stands, and each seat's waits that it has not been mentioned for."""
    room, alike, standing, new = news.room, Counter[str](), [], dict[str, list[Wait]]()
    mover = next(filter(None, reversed(news.authors.values())), None)
    for wait in room.game.waits(room.story):
        seat = room.awaited(wait)
        alike[kind := f"{seat} {digest(wait)}"] += 1
        standing.append(name := f"{kind} {alike[kind]}")
        # Someone who goes from one step of their turn to the next is at the table already.
        goes_on = seat == mover and any(earlier.startswith(f"{seat} ") for earlier in mentioned)
        if name not in mentioned and not goes_on:
            new.setdefault(seat, []).append(wait)
    return standing, new


def mention(voice: Voice, table_id: str, account: int, waits: Sequence[Wait]) -> list[Card]:
    texts = dict.fromkeys(wording.say(voice, wait.text) for wait in waits)
    return spread(f"<@{account}> " + "\n".join(texts), [(_my_moves(voice, table_id), *safety.buttons(voice, table_id))])


def _my_moves(voice: Voice, table_id: str, action_id: str = "") -> Button:
    return Button(address("panel", table_id, action_id), voice.plain(_("My moves")))
