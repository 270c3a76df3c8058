"""The GM's recap of a session. It is a note that closes that session, or else opens the next."""

from collections.abc import Iterator, Sequence

from atstake.host.feature import Events, Feature, Made, public
from atstake.host.features.notebook.binding import typed_text
from atstake.host.features.notes import Note, NoteAmended, NoteWithdrawn, NoteWritten, notes_in, with_note
from atstake.host.log.state import FeatureState, TableEvent, TableState
from atstake.kit import EVERYONE, RECAP, Line, Move, Offer, Path, ScopedEvent, Seat, Turn, Untold, _, replace, step


class Recap(FeatureState):
    #: The id of the note on the last session to end.
    note: str = ""
    #: The ids of the notes that players added to it.
    lines: tuple[str, ...] = ()
    #: Whether a session has ended, and the next has yet to start.
    ended: bool = False


def recap_in(state: TableState) -> Note | None:
    return notes_in(state).get(Recap.of(state).note)


class RecapWritten(NoteWritten, stored_as="table.recap_written"):
    def apply(self, state: TableState) -> TableState:
        opens, by_assistant = not Recap.of(state).ended, state.is_assistant(self.writer)
        note = Note(self.note, self.writer, self.text, self.readers, is_recap=opens, by_assistant=by_assistant)
        return Recap.changed(with_note(state, note), note=self.note)

    def touches(self) -> list[Path]:
        return [(self.note,), ("recap",)]

    def tell(self, state: TableState) -> Line:
        return step(_("The recap is written."))


class SessionEvent(TableEvent):
    def touches(self) -> list[Path]:
        return [("recap",)]


class RecapSkipped(Untold, SessionEvent, stored_as="table.recap_skipped"):
    """A session opens, and the last one's recap is put away."""

    def apply(self, state: TableState) -> TableState:
        return Recap.changed(state, note="", lines=())


class SessionEnded(SessionEvent, stored_as="table.session_ended"):
    ends_session = True

    def apply(self, state: TableState) -> TableState:
        return Recap.changed(state, note="", lines=(), ended=True)

    def tell(self, state: TableState) -> Line:
        return Line(_("The session ends."), place="set-up")


class SessionStarted(Untold, SessionEvent, stored_as="table.session_started"):
    """It comes with the game's own heading, after a session that was ended."""

    def apply(self, state: TableState) -> TableState:
        return Recap.changed(state, ended=False)


class WriteRecap(Move[TableState], name="write_recap", gm_only=True):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        note = recap_in(state)
        label = _("Edit the recap") if note else _("Write a recap")
        text = typed_text(state, note.text) if note else ""
        yield self.offer(label, replace(RECAP, default=text, required=not note))

    def decide(self, turn: Turn[TableState]) -> None:
        note, text = recap_in(turn.state), turn.answers.text(RECAP.name)
        if note is None:
            turn.record(RecapWritten(turn.new_id(), turn.seat.id, text, EVERYONE), EVERYONE)
        else:
            turn.record(NoteAmended(note.id, text, turn.seat.id) if text else NoteWithdrawn(note.id), EVERYONE)


def ends_session(offer: Offer) -> bool:
    return offer.move != WriteRecap.name and offer.field(RECAP.name) is not None


def ended_session(events: Sequence[ScopedEvent]) -> bool:
    return any(isinstance(scoped.event, SessionEnded | RecapSkipped) for scoped in events)


def _open_the_session(made: Made, events: Events) -> Events:
    if not ends_session(made.offer) or ended_session(events):
        return events
    turn, text = made.turn, made.turn.answers.text(RECAP.name)
    opening = public(SessionStarted() if Recap.of(made.whole).ended else RecapSkipped())
    return events + opening + (public(RecapWritten(turn.new_id(), turn.seat.id, text, EVERYONE)) if text else [])


FEATURE = Feature(__name__, after_move=_open_the_session)
