"""The parts of a seat's page that belong to no feature: its frame, the door, and what is told from the chronicle."""

from collections import Counter

from atstake.host.chronicle.passages import Passage
from atstake.host.page_parts import Inputs, Part, View
from atstake.host.screen.screen import Screen
from atstake.kit import Offer, Words
from atstake.web.render.changes import changes
from atstake.web.render.closing import closing, ended
from atstake.web.render.context import LONGEST_LOG, PageContext


def masthead(page: PageContext) -> Inputs:
    seat = page.screen.seat
    return {
        "name": page.screen.table_name,
        "is_gm": seat.is_gm,
        "discreet": seat.discreet,
        "shared": page.shared,
        "invites": seat.is_gm and bool(page.invite),
        "discord": page.discord,
        "assistant": page.screen.state.is_assistant(gm := page.screen.state.gm) and page.screen.state.name_of(gm),
    }


def news(page: PageContext) -> Inputs:
    screen = page.screen
    return {
        "fault": page.invite and page.invite.fault,
        "archived": screen.archived,
        "oracles_answer": screen.oracles_answer if screen.seat.is_gm else None,
    }


def showings(page: PageContext) -> Inputs:
    screen = page.screen
    shown = [(each, _unconfirmed(screen, each)) for each in screen.just_shown]
    return {"showings": shown, "reader": screen.seat.id} if shown else None


def upkeep(page: PageContext) -> Inputs:
    """The alerts that can wait for the others."""
    screen, invite = page.screen, page.invite
    return {
        "tunnel": invite and invite.tunnel,
        "home": invite and invite.home,
        "is_host": invite and invite.is_host,
        "take_back": page.may_take_back and page.api("assistant/return"),
        "restored": invite and invite.nobody_is_back and not screen.archived,
    }


def losses(page: PageContext) -> Inputs:
    offers = page.screen.offers
    return {"losses": [(leave, offers.get("redo", *leave.subject)) for leave in offers.of("leave_undone")]}


def forwarding(page: PageContext) -> Inputs:
    return {"url": page.forwarding.url, "ticket": page.forwarding.ticket} if page.forwarding else None


def _unconfirmed(screen: Screen, shown: Passage) -> list[tuple[Words, Words, Offer | None]]:
    """The players whom a showing has yet to reach, each with their character and the offer to confirm them."""
    state = screen.state
    return [
        (state.name_of(holder.id), state.character_name(each), screen.offers.get("confirm_holder", each, holder.id))
        for each in shown.audience.holders
        if (holder := state.holder(each)) and not state.holdings[each].confirmed
    ]


def join_requests(page: PageContext) -> Inputs:
    """Several may be let in at once, but never two for one seat, nor one for the GM's."""
    state, asking = page.screen.state, page.join_requests
    if not asking:
        return None
    claims = Counter(each.seat for each in asking)
    rows = [(each, state.name_of(each.seat), page.api(f"join-requests/{each.id}")) for each in asking]
    plain = [row for row in rows if claims[row[0].seat] == 1 and row[0].seat != state.gm]
    together = plain if len(plain) > 1 else []
    return {
        "together": together,
        "let_all_in": page.api("join-requests"),
        "join_requests": [row for row in rows if row not in together],
        "contested": {seat for seat, count in claims.items() if count > 1},
    }


def unread(page: PageContext) -> Inputs:
    screen = page.screen
    if not (screen.seat.by_post and (screen.unread or screen.on_me)):
        return None
    return {"passages": screen.unread, "done": screen.offers.get("catch_up"), "tasks": screen.tasks}


def opening(page: PageContext) -> Inputs:
    """“Last time” leads until the new session has something of its own."""
    return None if page.screen.lately else _recap(page)


def last_time(page: PageContext) -> Inputs:
    return _recap(page) if page.screen.lately else None


def _recap(page: PageContext) -> Inputs:
    last = page.screen.last_time
    return {"last": last, "write": page.screen.offers.get("write_recap")} if last else None


def just_written(page: PageContext) -> Inputs:
    """In the middle of a roll, what would otherwise have been said aloud."""
    screen = page.screen
    latest = screen.lately[:1] if screen.waits and not screen.unread and screen.state.is_written else []
    return {"passage": latest[0]} if latest and latest[0].note else None


def lately(page: PageContext) -> Inputs:
    """Recent passages, for when nothing is at stake."""
    screen = page.screen
    return {"passages": screen.lately} if screen.lately and not (screen.unread or screen.waits) else None


def people(page: PageContext) -> Inputs:
    return {"characters": page.screen.seat.characters, "is_gm": page.screen.seat.is_gm, "shared": page.shared}


def log(page: PageContext) -> Inputs:
    screen = page.screen
    return {
        "own_path": page.own_path,
        "is_gm": screen.seat.is_gm,
        "note": screen.offers.get("note"),
        "whispers": not (screen.seat.by_post or screen.seat.discreet or screen.state.is_helper(screen.seat.id)),
        "longer": 2 * page.log_length if len(screen.log) == page.log_length < LONGEST_LOG else None,
        "empty": not screen.log,
    }


def status(page: PageContext) -> Inputs:
    screen = page.screen
    return {
        "tasks": screen.tasks,
        "on_others": screen.on_others,
        "awaited": [wait.character for wait in screen.waits if wait.character],
        "undone": screen.own_undone,
    }


def undo(page: PageContext) -> Inputs:
    return {"undo": page.screen.own_undo, "redo": page.screen.own_redo}


def tabs(page: PageContext) -> Inputs:
    return {"names": list(map(page.screen.state.character_name, page.screen.seat.characters))}


def view_of(page: PageContext) -> View:
    screen = page.screen
    return View(
        table_name=screen.table_name,
        state=screen.state,
        seat=screen.seat,
        offers=screen.offers,
        waiting=bool(screen.waits),
        archived=screen.archived,
        shared=page.shared,
        passages=len(screen.log),
        lately=[passage.line for passage in screen.lately],
        just_written=bool(just_written(page)),
        invite=page.invite,
        own_path=page.own_path,
        api=page.api,
    )


PARTS: tuple[Part[PageContext], ...] = (
    Part(masthead, on="both"),
    Part(people, on="both"),
    Part(status, on="both", follows_rolls=True),
    Part(undo, follows_rolls=True),
    Part(changes, on="both"),
    Part(log),
    Part(tabs),
    Part(news, "alerts", 10, "both"),
    Part(join_requests, "alerts", 12, "both"),
    Part(showings, "alerts", 14),
    Part(upkeep, "alerts", 30, "both"),
    Part(losses, "alerts", 32, "gm", follows_rolls=True),
    Part(forwarding, "alerts", 90, "both"),
    Part(ended, on="shared screen"),
    Part(closing, "story", 5),
    Part(unread, "story", 10, follows_rolls=True),
    Part(just_written, "story", 55),
    Part(opening, "story", 60),
    Part(lately, "story", 90),
    Part(last_time, "story", 95),
)
