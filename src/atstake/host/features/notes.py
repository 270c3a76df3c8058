"""Notes and posts: open, secret or whispered."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field

from rpds import HashTrieMap

from atstake.host.feature import Events, Feature, Made, OnAText, public
from atstake.host.features.notebook.binding import first_words, typed_text
from atstake.host.log.state import Brought, FeatureState, TableEvent, TableState
from atstake.kit import (
    EVERYONE,
    GM_ONLY,
    POST,
    PUBLIC,
    Audience,
    Flag,
    Line,
    Move,
    Offer,
    Pick,
    Readers,
    Seat,
    Text,
    TouchesRecord,
    Turn,
    _,
    options,
    replace,
    step,
)

#: The choice that whispers to the GM. It names no seat, so it holds after a change of GM.
THE_GM = "gm"


@dataclass(frozen=True, slots=True)
class Note:
    id: str
    writer: str
    #: Its links are bound, as a page's are.
    text: str
    audience: Audience
    #: The character, if it is spoken as one.
    speaker: str = ""
    amended: bool = False
    #: The seat that amended it, if that was ever someone other than its writer.
    rewritten_by: str = ""
    #: The seat that last revealed it, if that was not its writer.
    revealed_by: str = ""
    is_recap: bool = field(default=False, kw_only=True)
    by_assistant: bool = field(default=False, kw_only=True)
    by_gm: bool = field(default=False, kw_only=True)


class Notes(FeatureState):
    # A campaign gathers thousands of notes, so adding one must not copy the rest.
    by_id: "HashTrieMap[str, Note]" = field(default_factory=HashTrieMap)


def notes_in(state: TableState) -> "HashTrieMap[str, Note]":
    return Notes.of(state).by_id


def with_note(state: TableState, note: Note) -> TableState:
    return Notes.changed(state, by_id=notes_in(state).insert(note.id, note))


def without_note(state: TableState, note: str) -> TableState:
    return Notes.changed(state, by_id=notes_in(state).discard(note))


class NoteEvent(TouchesRecord, TableEvent):
    note: str


class NoteWritten(NoteEvent, stored_as="table.note_written"):
    writer: str
    text: str
    readers: Audience
    speaker: str = ""

    def apply(self, state: TableState) -> TableState:
        return self._with(Note(self.note, self.writer, self.text, self.readers, self.speaker), state)

    def _with(self, note: Note, state: TableState) -> TableState:
        note = replace(note, by_assistant=state.is_assistant(self.writer), by_gm=self.writer == state.gm)
        return with_note(state, note)

    def tell(self, state: TableState) -> Line:
        return step(_("{name} writes a note.", name=state.name_of(self.writer)))

    def brings(self, before: TableState) -> Brought | None:
        if self.note in notes_in(before):
            return None
        spoken = [role.id for role in before.roles.values() if role.name == self.speaker] if self.speaker else []
        return Brought(self.note, tuple(spoken or (it.id for it in before.holdings.values() if it.seat == self.writer)))

    def quotation(self, state: TableState) -> str:
        note = notes_in(state).get(self.note)
        return first_words(state, note.text) if note else ""


class NoteRevealed(NoteWritten, stored_as="table.note_revealed"):
    """It restates the note as it stands, for its old readers and its new ones together."""

    reveals = True
    by: str = ""
    amended: bool = False
    rewritten_by: str = ""

    def apply(self, state: TableState) -> TableState:
        by = "" if self.by == self.writer else self.by
        note = Note(self.note, self.writer, self.text, self.readers, self.speaker, self.amended, self.rewritten_by, by)
        return self._with(note, state)

    def tell(self, state: TableState) -> Line:
        return Line(_("{name} reveals a secret note.", name=state.name_of(self.by)))


class NoteAmended(NoteEvent, stored_as="table.note_amended"):
    text: str
    by: str = ""

    def apply(self, state: TableState) -> TableState:
        if self.note not in notes_in(state):
            return state
        note = notes_in(state)[self.note]
        rewritten_by = note.rewritten_by if self.by == note.writer else self.by
        note = replace(note, text=self.text, amended=True, rewritten_by=rewritten_by)
        return with_note(state, note)

    def tell(self, state: TableState) -> Line:
        return step(_("A note is amended."))


class NoteWithdrawn(NoteEvent, stored_as="table.note_withdrawn"):
    def apply(self, state: TableState) -> TableState:
        return without_note(state, self.note)

    def tell(self, state: TableState) -> Line:
        return step(_("A note is withdrawn."))


def own_audience(seat: Seat) -> Audience:
    """A GM's secrets pass to the next GM."""
    return GM_ONLY if seat.is_gm else Audience(seats=(seat.id,))


_NOTE = Text("text", _("Note"), required=True, long=True)


class WriteNote(Move[TableState], name="note"):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        secret = _("Only me") if seat.is_gm else _("Only the {gm} and me", gm=state.game.gm_title)
        readers = PUBLIC.unless("secret", state.readers(own_audience(seat)))
        yield self.offer(
            _("Add a note"), _NOTE, Flag("secret", secret, bool(_usual_whisper(state, seat))), readers=readers
        )

    def decide(self, turn: Turn[TableState]) -> None:
        readers = own_audience(turn.seat) if turn.answers.flag("secret") else EVERYONE
        turn.record(NoteWritten(turn.new_id(), turn.seat.id, turn.answers.text("text"), readers), readers)


class Post(Move[TableState], name="post"):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        own = options((character, state.character_name(character)) for character in seat.characters)
        seated = (each for each in state.people if each != seat.id and state.is_seated(each))
        others = options((THE_GM if each == state.gm else each, state.name_of(each)) for each in seated)
        usual = _usual_whisper(state, seat)
        if seat.is_gm and THE_GM in usual:
            others += options({THE_GM: _("Only me")})
        overheard = _("Choose nobody, and everyone reads it. The {gm} reads whispers too.", gm=state.game.gm_title)
        hint = _("Choose nobody, and everyone reads it.") if seat.is_gm else overheard
        chosen = _("those you whisper to, and the {gm}", gm=state.game.gm_title)
        yield self.offer(
            _("Post"),
            replace(POST, name="text", label=_("Story or table talk"), required=True),
            Text("speaker", _("Spoken by"), hint=_("Anyone, or leave it empty to narrate")) if seat.is_gm else None,
            Pick("character", _("Spoken as"), own, 0, 1, (own[0].value,)) if own and not seat.is_gm else None,
            Pick("whisper", _("Whisper to"), others, 0, len(others), usual, hint) if others else None,
            readers=PUBLIC.unless("whisper", Readers(own_audience(seat), chosen, "whisper")),
        )

    def decide(self, turn: Turn[TableState]) -> None:
        answers, seat = turn.answers, turn.seat
        players = tuple(each for each in answers.picks("whisper") if each != THE_GM)
        readers = own_audience(seat) | Audience(seats=players) if answers.picks("whisper") else EVERYONE
        speaker = answers.text("speaker") or speaker_of(turn.state, answers.pick("character"))
        turn.record(NoteWritten(turn.new_id(), seat.id, answers.text("text"), readers, speaker), readers)


def _usual_whisper(state: TableState, seat: Seat) -> tuple[str, ...]:
    """In a private wait, player and GM whisper to each other. If the GM's reader is unclear, only the GM reads."""
    alone = [state.holdings[wait.private_to] for wait in state.waits if state.holder(wait.private_to)]
    if seat.is_gm and len(alone) == 1 and alone[0].confirmed:
        return (alone[0].seat,)
    return (THE_GM,) if any(seat.is_gm or each.seat == seat.id for each in alone) else ()


def speaker_of(state: TableState, character: str | None) -> str:
    role = state.roles.get(character or "")
    return role.name if role else ""


class ChangeNote(OnAText):
    """Open to a note's writer and to the GM."""

    @abstractmethod
    def offer_on(self, state: TableState, note: Note, /) -> Offer | None: ...

    def find(self, state: TableState, seat: Seat, subject: tuple[str, ...]) -> Offer | None:
        note = notes_in(state).get(":".join(subject))
        return self.offer_on(state, note) if note and (seat.is_gm or note.writer == seat.id) else None


class AmendNote(ChangeNote, name="amend_note"):
    def offer_on(self, state: TableState, note: Note) -> Offer:
        text = Text("text", _("Note"), required=True, default=typed_text(state, note.text), long=True)
        return self.offer(_("Amend"), text, on=note.id, readers=state.readers(note.audience))

    def decide(self, turn: Turn[TableState]) -> None:
        note = notes_in(turn.state)[turn.subject[0]]
        turn.record(NoteAmended(note.id, turn.answers.text("text"), turn.seat.id), note.audience)


class WithdrawNote(ChangeNote, name="withdraw_note"):
    def offer_on(self, state: TableState, note: Note) -> Offer:
        return self.offer(_("Withdraw"), on=note.id)

    def decide(self, turn: Turn[TableState]) -> None:
        note = notes_in(turn.state)[turn.subject[0]]
        turn.record(NoteWithdrawn(note.id), note.audience)


class RevealNote(ChangeNote, name="reveal_note"):
    def offer_on(self, state: TableState, note: Note) -> Offer | None:
        if note.audience.everyone:
            return None
        others = options(
            (each.id, each.name) for each in state.players if not note.audience.includes(state.seat(each.id))
        )
        return self.offer(
            _("Reveal this note"),
            Pick("to", _("Reveal it to"), others, 0, len(others)),
            on=note.id,
            warning=_("Whoever you choose will read it. Choose nobody, and everyone will."),
        )

    def decide(self, turn: Turn[TableState]) -> None:
        note, to = notes_in(turn.state)[turn.subject[0]], turn.answers.picks("to")
        readers = replace(note.audience, seats=(*note.audience.seats, *to)) if to else EVERYONE
        restated = note.id, note.writer, note.text, readers, note.speaker
        turn.record(NoteRevealed(*restated, turn.seat.id, note.amended, note.rewritten_by), readers)


def _with_the_post(made: Made, events: Events) -> Events:
    turn = made.turn
    if not (words := turn.answers.text(POST.name)):
        return events
    post = NoteWritten(turn.new_id(), turn.seat.id, words, EVERYONE, speaker_of(made.own, turn.speaker))
    return public(post) + events


FEATURE = Feature(__name__, after_move=_with_the_post, template_globals={"notes_in": notes_in})
