"""The GM's side: Situations and the ledger."""

from atstake.games.beyond import wording
from atstake.games.beyond.ledger import Entry, Sharing
from atstake.games.beyond.situation import Piece, Revelation, Situation
from atstake.games.beyond.world import World
from atstake.kit import Event, Line, Path, _, series, step


class SituationEvent(Event[World]):
    situation: Situation

    def touches(self) -> list[Path]:
        return [(self.situation.id,)]


class SituationWritten(SituationEvent, stored_as="beyond.situation_written"):
    def apply(self, world: World) -> World:
        return world.plus(self.situation)

    def tell(self, world: World) -> Line:
        return step(_("{name} is written down.", name=self.situation.name))


class SituationRemoved(SituationEvent, stored_as="beyond.situation_removed"):
    def apply(self, world: World) -> World:
        pieces = world.pieces_of(self.situation.id)
        return world.minus(Situation, self.situation.id).minus(Piece, *(piece.id for piece in pieces))

    def tell(self, world: World) -> Line:
        return step(_("{name} is rubbed out.", name=self.situation.name))


class PieceEvent(Event[World]):
    piece: Piece

    def touches(self) -> list[Path]:
        return [(self.piece.situation, self.piece.id)]


class PieceWritten(PieceEvent, stored_as="beyond.piece_written"):
    def apply(self, world: World) -> World:
        return world.plus(self.piece)

    def tell(self, world: World) -> Line:
        piece, before = self.piece, world.pieces.get(self.piece.id)
        if before and (before.course, before.carried, before.owner) != (piece.course, piece.carried, piece.owner):
            return Line(series([wording.PARTS[piece.part], piece.text], ": "), (wording.piece_notes(world, piece),))
        return step(_("{name} is written down.", name=piece.text))


class PieceRemoved(PieceEvent, stored_as="beyond.piece_removed"):
    def apply(self, world: World) -> World:
        return world.minus(Piece, self.piece.id)

    def tell(self, world: World) -> Line:
        return step(_("{name} is rubbed out.", name=self.piece.text))


class PieceRevealed(Event[World], stored_as="beyond.piece_revealed"):
    revelation: Revelation

    @property
    def reveals(self) -> bool:
        return True

    def apply(self, world: World) -> World:
        return world.plus(self.revelation)

    def touches(self) -> list[Path]:
        return [("revelations", self.revelation.id)]

    def tell(self, world: World) -> Line:
        return Line(_("It comes to light: *{text}*", text=self.revelation.text))


class EntryEvent(Event[World]):
    entry: Entry

    def touches(self) -> list[Path]:
        return [(self.entry.character, "ledger", self.entry.id)]


class EntryWritten(EntryEvent, stored_as="beyond.entry_written"):
    def apply(self, world: World) -> World:
        return world.plus(self.entry) if self.entry.character in world.characters else world

    def tell(self, world: World) -> Line:
        name = world.name_of(self.entry.character)
        return Line(_("In the ledger for {name}. {entry}", name=name, entry=wording.entry(self.entry)))


class EntrySettled(EntryEvent, stored_as="beyond.entry_settled"):
    def apply(self, world: World) -> World:
        return world.minus(Entry, self.entry.id)

    def tell(self, world: World) -> Line:
        name = world.name_of(self.entry.character)
        return Line(_("Settled for {name}. {entry}", name=name, entry=wording.entry(self.entry)))


class SharingEvent(Event[World]):
    sharing: Sharing

    def touches(self) -> list[Path]:
        return [(self.sharing.id,)]

    def tell(self, world: World) -> None:
        return None


class SharingOpened(SharingEvent, stored_as="beyond.sharing_opened"):
    def apply(self, world: World) -> World:
        return world.plus(self.sharing) if self.sharing.power in world.powers else world


class SharingClosed(SharingEvent, stored_as="beyond.sharing_closed"):
    def apply(self, world: World) -> World:
        return world.minus(Sharing, self.sharing.id)


class ChapterBegan(Event[World], stored_as="beyond.chapter_began"):
    name: str

    def apply(self, world: World) -> World:
        return world

    def touches(self) -> list[Path]:
        return []

    def tell(self, world: World) -> Line:
        return Line(self.name or _("A new chapter"), kind="heading")
