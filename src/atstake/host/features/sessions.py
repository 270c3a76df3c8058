"""Ending a session, and starting the next."""

from collections.abc import Iterator

from atstake.host.feature import Due, Feature, OfferContext, public
from atstake.host.features.notes import NoteWritten, notes_in
from atstake.host.features.recaps import Recap, RecapWritten, SessionEnded, SessionStarted
from atstake.host.features.scenes.plans import Plans
from atstake.host.features.scenes.present import present_scene, starting
from atstake.host.log.state import TableState
from atstake.kit import EVERYONE, RECAP, Move, Offer, Seat, Text, Turn, _, replace, stamp


class LineAdded(NoteWritten, stored_as="table.line_added"):
    """A player's own line on a session that has ended."""

    def apply(self, state: TableState) -> TableState:
        state, recap = super().apply(state), Recap.of(state)
        return Recap.changed(state, lines=(*recap.lines, self.note)) if recap.ended else state


class EndSession(Move[TableState], name="end_session", gm_only=True):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        if not Recap.of(state).ended:
            warning = _("Something is still at stake. It will be waiting next time.") if state.waits else None
            yield self.offer(_("End the session"), replace(RECAP, label=_("A recap of this session")), warning=warning)

    def decide(self, turn: Turn[TableState]) -> None:
        turn.record(SessionEnded(), EVERYONE)
        if text := turn.answers.text(RECAP.name):
            turn.record(RecapWritten(turn.new_id(), turn.seat.id, text, EVERYONE), EVERYONE)


class AddLine(Move[TableState], name="add_line"):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        recap, notes = Recap.of(state), notes_in(state)
        writers = (notes[line].writer for line in recap.lines if line in notes)
        if recap.ended and not seat.is_gm and seat.id not in writers:
            yield self.offer(_("Add a line of your own"), Text("text", _("What will you remember?"), required=True))

    def decide(self, turn: Turn[TableState]) -> None:
        turn.record(LineAdded(turn.new_id(), turn.seat.id, turn.answers.text("text"), EVERYONE), EVERYONE)


class StartSession(Move[TableState], name="start_session", gm_only=True):
    """It opens in the scene where the last one stopped, unless that was an ending."""

    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        if Recap.of(state).ended:
            yield self.offer(_("Start the next session"))

    def decide(self, turn: Turn[TableState]) -> None:
        games = Turn(turn.state.game_state, turn.seat, (), turn.answers, turn.dice, turn.new_id)
        plans = Plans.of(turn.state)
        is_over = plans.present in plans.endings
        turn.state.game.scenes.next_session(games, "" if is_over else present_scene(turn.state).title)
        turn.events += [*games.events, *public(SessionStarted())]
        if is_over:
            turn.events += starting(turn.state, "", turn.new_id)


def _next_session(known: TableState) -> Due | None:
    if not Recap.of(known).ended:
        return None

    def plays_on(offer: Offer) -> bool:
        """With a new scene or roll, or a step of an open one. A chore or a secret starts nothing."""
        begins = offer.move in known.game.scenes.play_moves and offer.readers.audience.everyone
        return begins or (offer.waiting and bool(known.waits))

    return Due(StartSession.name, plays_on)


def _keyed_to_the_end(offer: Offer, context: OfferContext, seat: Seat) -> Offer:
    """What would start a session has a key of its own, so only someone who has seen the end can start one."""
    due = _next_session(context.state)
    return offer._replace(stamp=stamp(offer.stamp, due.move)) if due and due.precedes(offer) else offer


FEATURE = Feature(__name__, before_move=_next_session, narrow=_keyed_to_the_end)
