"""Play by post: a table's pace, and what each seat has yet to read."""

from collections.abc import Iterator
from dataclasses import replace

from atstake.host.feature import ContextMove, Events, Feature, Made, OfferContext
from atstake.host.log.state import TableEvent, TableState
from atstake.host.page_parts import Inputs, Part, View
from atstake.kit import (
    EVERYONE,
    POST,
    Audience,
    Flag,
    Line,
    Move,
    Offer,
    OnlyTold,
    Path,
    ScopedEvent,
    Seat,
    TouchesNothing,
    Turn,
    Untold,
    _,
    stamp,
)


class PaceSet(TableEvent, stored_as="table.pace_set"):
    by_post: bool

    def apply(self, state: TableState) -> TableState:
        return replace(state, by_post=self.by_post)

    def touches(self) -> list[Path]:
        return [("pace",)]

    def tell(self, state: TableState) -> Line:
        return Line(_("The table plays by post.") if self.by_post else _("The table plays live."), place="set-up")


class CaughtUp(OnlyTold, TouchesNothing, Untold, TableEvent, stored_as="table.caught_up"):
    """Marks all earlier entries as read by this entry's author."""

    irreversible = True


class SetByPost(Move[TableState], name="set_by_post", gm_only=True):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        yield self.offer(_("Set the pace"), Flag("by_post", _("Play by post"), state.by_post))

    def decide(self, turn: Turn[TableState]) -> None:
        turn.record(PaceSet(turn.answers.flag("by_post")), EVERYONE)


class CatchUp(ContextMove, name="catch_up"):
    def offers(self, context: OfferContext, seat: Seat) -> Iterator[Offer]:
        if context.unread:
            yield self.offer(_("Mark as read"), stamp=stamp(context.unread))

    def decide(self, turn: Turn[OfferContext]) -> None:
        turn.events.append(_caught_up(turn.seat))


def _caught_up(seat: Seat) -> ScopedEvent:
    return ScopedEvent(CaughtUp(), Audience(seats=(seat.id,)))


def _end_the_turn(made: Made, events: Events) -> Events:
    """A move that can carry a post ends its seat's turn, with or without words."""
    silent = made.offer.field(POST.name) and not made.turn.answers.text(POST.name)
    return [*events, _caught_up(made.turn.seat)] if silent else events


def posting(view: View) -> Inputs:
    """By post, and wherever an assistant plays, the story is written and not spoken."""
    post = view.offers.get("post") if view.seat.by_post or view.state.is_written else None
    return {"post": post, "by_post": view.seat.by_post} if post else None


FEATURE = Feature(__name__, after_move=_end_the_turn, parts=(Part(posting, "story", 85),), menu="menu/pace.html")
