"""The X-card, the O-card, and Lines and Veils. Nothing that is stored says who used them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from atstake.host.feature import Anonymous, Feature
from atstake.host.log.state import FeatureState, TableEvent, TableState
from atstake.host.page_parts import Inputs, Part, View
from atstake.kit import (
    EVERYONE,
    Line,
    Move,
    Offer,
    Pick,
    Seat,
    Text,
    TouchesNothing,
    Turn,
    Words,
    _,
    drop,
    limit,
    options,
    put,
)

MOST_BOUNDARIES = 100
BOUNDARIES = {"line": _("A Line: it stays out of the story"), "veil": _("A Veil: it may happen, but out of sight")}


@dataclass(frozen=True, slots=True)
class Boundary:
    id: str
    kind: Literal["line", "veil"]
    text: str


@dataclass(frozen=True, slots=True)
class Lifting:
    boundary: Boundary
    #: The seats that are told of it: not those who join later.
    seats: frozenset[str]


class Safety(FeatureState):
    #: The X-card that is up, and the latest O-card.
    x_card: str | None = None
    o_card: str | None = None
    boundaries: Mapping[str, Boundary] = field(default_factory=dict)
    #: The latest Lines and Veils that were lifted, and have not been drawn again.
    liftings: tuple[Lifting, ...] = ()


class SafetyEvent(TouchesNothing, TableEvent):
    irreversible = True


class CardRaised(SafetyEvent, stored_as="table.card_raised"):
    id: str
    card: Literal["x", "o"]

    def apply(self, state: TableState) -> TableState:
        return Safety.changed(state, x_card=self.id) if self.card == "x" else Safety.changed(state, o_card=self.id)

    def tell(self, state: TableState) -> Line:
        if self.card == "x":
            return Line(_("*The X-card is up.* Stop, and leave that out. Nobody owes a reason."), place="set-up")
        return Line(_("*The O-card:* someone would like more of this."), place="set-up")


class PlayResumed(SafetyEvent, stored_as="table.play_resumed"):
    def apply(self, state: TableState) -> TableState:
        return Safety.changed(state, x_card=None)

    def tell(self, state: TableState) -> Line:
        return Line(_("The X-card is down, and play goes on."), place="set-up")


class BoundaryDrawn(SafetyEvent, stored_as="table.boundary_drawn"):
    boundary: Boundary

    def apply(self, state: TableState) -> TableState:
        liftings = tuple(each for each in Safety.of(state).liftings if not _are_alike(each.boundary, self.boundary))
        return Safety.changed(state, boundaries=put(Safety.of(state).boundaries, self.boundary), liftings=liftings)

    def tell(self, state: TableState) -> Line:
        if self.boundary.kind == "line":
            return Line(_("A Line is drawn: {text}", text=self.boundary.text), place="set-up")
        return Line(_("A Veil is drawn: {text}", text=self.boundary.text), place="set-up")


class BoundaryLifted(SafetyEvent, stored_as="table.boundary_lifted"):
    boundary: str

    def apply(self, state: TableState) -> TableState:
        safety = Safety.of(state)
        if self.boundary not in safety.boundaries:
            return state
        lifting = Lifting(safety.boundaries[self.boundary], frozenset(state.people))
        liftings = (*safety.liftings, lifting)[-MOST_BOUNDARIES:]
        return Safety.changed(state, boundaries=drop(safety.boundaries, self.boundary), liftings=liftings)

    def tell(self, state: TableState) -> Line:
        return Line(_lifting_words(state, Safety.of(state).boundaries[self.boundary]), place="set-up")


def _lifting_words(state: TableState, boundary: Boundary) -> Words:
    return _("The {gm} takes this off the Lines and Veils: {text}", gm=state.game.gm_title, text=boundary.text)


def _are_alike(one: Boundary, other: Boundary) -> bool:
    return (one.kind, one.text) == (other.kind, other.text)


class XCard(Anonymous, name="x_card"):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        yield self.offer(_("X-card: stop this"))

    def decide(self, turn: Turn[TableState]) -> None:
        turn.record(CardRaised(turn.new_id(), "x"), EVERYONE)


class OCard(Anonymous, name="o_card"):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        yield self.offer(_("O-card: more of this"))

    def decide(self, turn: Turn[TableState]) -> None:
        turn.record(CardRaised(turn.new_id(), "o"), EVERYONE)


class Resume(Anonymous, name="resume"):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        if card := Safety.of(state).x_card:
            yield self.offer(_("We are ready to go on"), on=card)

    def decide(self, turn: Turn[TableState]) -> None:
        turn.record(PlayResumed(), EVERYONE)


class AddBoundary(Anonymous, name="add_boundary"):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        full = limit(_("A table keeps at most {most} Lines and Veils.", most=MOST_BOUNDARIES))
        yield self.offer(
            _("Add a Line or a Veil"),
            Text("text", _("What should we keep away from?"), required=True),
            Pick("kind", _("Line or Veil"), options(BOUNDARIES), default=("line",)),
            unavailable=full if len(Safety.of(state).boundaries) >= MOST_BOUNDARIES else None,
        )

    def decide(self, turn: Turn[TableState]) -> None:
        kind: Literal["line", "veil"] = "line" if turn.answers.pick("kind") == "line" else "veil"
        boundary = Boundary(turn.new_id(), kind, turn.answers.text("text"))
        # An anonymous move stores no request id, so a repeat is recognised by its text.
        if not any(_are_alike(each, boundary) for each in Safety.of(turn.state).boundaries.values()):
            turn.record(BoundaryDrawn(boundary), EVERYONE)


class LiftBoundary(Move[TableState], name="lift_boundary", gm_only=True):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        if Safety.of(state).boundaries:
            drawn = options((each.id, each.text) for each in Safety.of(state).boundaries.values())
            warning = _("Somebody asked for this. Everyone will be told that it is gone.")
            yield self.offer(_("Lift a Line or a Veil"), Pick("boundary", _("Line or Veil"), drawn), warning=warning)

    def decide(self, turn: Turn[TableState]) -> None:
        turn.record(BoundaryLifted(turn.answers.pick("boundary")), EVERYONE)


def cards(view: View) -> Inputs:
    x_card, o_card = Safety.of(view.state).x_card, Safety.of(view.state).o_card
    return {"x_card": x_card, "resume": x_card and view.offers.get("resume", x_card), "o_card": o_card}


def boundaries(view: View) -> Inputs:
    """A seat dismisses these notices. The shared screen cannot, so there they stay until the story moves on."""
    safety, lately = Safety.of(view.state), [line.text for line in view.lately]
    lifted = {
        each.boundary.id: words
        for each in (reversed(safety.liftings) if view.shared else safety.liftings)
        for words in [_lifting_words(view.state, each.boundary)]
        if (words in lately if view.shared else view.seat.id in each.seats)
    }
    drawn = list(safety.boundaries.values()) if view.seat.is_gm else []
    return {"lifted": lifted, "boundaries": drawn, "shared": view.shared}


FEATURE = Feature(
    __name__,
    open_moves=("x_card", "o_card", "resume", "add_boundary", "lift_boundary"),
    template_globals={"Safety": Safety},
    parts=(Part(cards, "alerts", 0, "both"), Part(boundaries, "alerts", 20, "both")),
    menu="menu/safety.html",
)
