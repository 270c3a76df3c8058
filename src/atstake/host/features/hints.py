"""An example campaign leads each seat through its first roll."""

from collections.abc import Iterator

from atstake.host.feature import Events, Feature, Made, public
from atstake.host.features.recaps import Recap
from atstake.host.log.state import FeatureState, TableEvent, TableState
from atstake.host.page_parts import Inputs, Part, View
from atstake.kit import EVERYONE, Move, Offer, Seat, TouchesNothing, Turn, Untold, _


class Hints(FeatureState):
    #: The seats that need no more hints, at a table that gives any.
    past: frozenset[str] | None = None

    def lead(self, seat_id: str) -> bool:
        return self.past is not None and seat_id not in self.past


class HintsGiven(TouchesNothing, Untold, TableEvent, stored_as="table.hints_given"):
    def apply(self, state: TableState) -> TableState:
        return Hints.changed(state, past=frozenset())


class HintsEnded(TouchesNothing, Untold, TableEvent, stored_as="table.hints_ended"):
    irreversible = True
    seats: tuple[str, ...]

    def apply(self, state: TableState) -> TableState:
        return Hints.changed(state, past=frozenset((*(Hints.of(state).past or ()), *self.seats)))


class EndHints(Move[TableState], name="end_hints"):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        if Hints.of(state).lead(seat.id):
            yield self.offer(_("No more hints"))

    def decide(self, turn: Turn[TableState]) -> None:
        turn.record(HintsEnded((turn.seat.id,)), EVERYONE)


def _after_a_roll(made: Made, events: Events) -> Events:
    state, holder = made.whole, made.whole.holder(made.turn.has_rolled)
    led = tuple(filter(Hints.of(state).lead, (state.gm, holder.id) if holder else (state.gm,)))
    return events + public(HintsEnded(led)) if made.turn.has_rolled and led else events


def hint(view: View) -> Inputs:
    state, seat = view.state, view.seat
    # A hint tells people to speak, which an assistant in the chair would not hear.
    heard = not (view.shared or view.just_written or (state.is_assistant(state.gm) and not view.waiting))
    is_led = Hints.of(state).lead(seat.id) and not Recap.of(state).ended
    words = is_led and heard and state.game.page.hint(state.game_state, seat)
    return {"words": words, "end": view.offers.get("end_hints")} if words else None


FEATURE = Feature(
    __name__,
    open_moves=("end_hints",),
    begin=lambda beginning: [HintsGiven()] if beginning.example else [],
    after_move=_after_a_roll,
    parts=(Part(hint, "story", 65, follows_rolls=True),),
)
