"""Notes, open or secret."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace

from atstake.host.room import Note, Room, RoomEvent
from atstake.kit import EVERYONE, Audience, Flag, Line, Move, Offer, Path, Seat, Text, Turn, _, step


class NoteEvent(RoomEvent):
    note: str

    def touches(self) -> list[Path]:
        return [(self.note,)]


class NoteWritten(NoteEvent, stored_as="table.note_written"):
    writer: str
    text: str
    readers: Audience

    def apply(self, room: Room) -> Room:
        notes = room.notes.insert(self.note, Note(self.note, self.writer, self.text, self.readers))
        return replace(room, notes=notes)

    def tell(self, room: Room) -> Line:
        return step(_("{name} writes a note.", name=room.name_of(self.writer)))


class NoteAmended(NoteEvent, stored_as="table.note_amended"):
    text: str

    def apply(self, room: Room) -> Room:
        if self.note not in room.notes:
            return room
        note = replace(room.notes[self.note], text=self.text, amended=True)
        return replace(room, notes=room.notes.insert(self.note, note))

    def tell(self, room: Room) -> Line:
        return step(_("A note is amended."))


class NoteWithdrawn(NoteEvent, stored_as="table.note_withdrawn"):
    def apply(self, room: Room) -> Room:
        return replace(room, notes=room.notes.discard(self.note))

    def tell(self, room: Room) -> Line:
        return step(_("A note is withdrawn."))


class WriteNote(Move[Room], name="note"):
    def offers(self, room: Room, seat: Seat) -> Iterator[Offer]:
        secret = _("Only me") if seat.is_gm else _("Only the {gm} and me", gm=room.game.gm_title)
        yield self.offer(_("Add a note"), Text("text", _("Note"), required=True, long=True), Flag("secret", secret))

    def decide(self, turn: Turn[Room]) -> None:
        readers = Audience(seats=(turn.seat.id,)) if turn.answers.flag("secret") else EVERYONE
        turn.record(NoteWritten(turn.new_id(), turn.seat.id, turn.answers.text("text"), readers), readers)


class ChangeNote(Move[Room]):
    """Open to a note's writer and to the GM."""

    @abstractmethod
    def offer_on(self, note: Note) -> Offer: ...

    def offers(self, room: Room, seat: Seat) -> Iterator[Offer]:
        return self.offers_on(room, seat, room.notes)

    def offers_on(self, room: Room, seat: Seat, notes: Iterable[str]) -> Iterator[Offer]:
        return filter(None, (self.find(room, seat, (note,)) for note in notes))

    def find(self, room: Room, seat: Seat, subject: tuple[str, ...]) -> Offer | None:
        note = room.notes.get(":".join(subject))
        return self.offer_on(note) if note and (seat.is_gm or note.writer == seat.id) else None


class AmendNote(ChangeNote, name="amend_note"):
    def offer_on(self, note: Note) -> Offer:
        return self.offer(_("Amend"), Text("text", _("Note"), required=True, default=note.text, long=True), on=note.id)

    def decide(self, turn: Turn[Room]) -> None:
        note = turn.state.notes[turn.subject[0]]
        turn.record(NoteAmended(note.id, turn.answers.text("text")), note.audience)


class WithdrawNote(ChangeNote, name="withdraw_note"):
    def offer_on(self, note: Note) -> Offer:
        return self.offer(_("Withdraw"), on=note.id)

    def decide(self, turn: Turn[Room]) -> None:
        note = turn.state.notes[turn.subject[0]]
        turn.record(NoteWithdrawn(note.id), note.audience)
