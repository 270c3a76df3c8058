"""Play by post: a table's pace, and what each seat has yet to read."""

from collections.abc import Iterator
from dataclasses import replace

from atstake.host.room import Room, RoomEvent
from atstake.kit import EVERYONE, Flag, Line, Move, Offer, Path, Seat, Turn, _


class PaceSet(RoomEvent, stored_as="table.pace_set"):
    by_post: bool

    def apply(self, room: Room) -> Room:
        return replace(room, by_post=self.by_post)

    def touches(self) -> list[Path]:
        return [("pace",)]

    def tell(self, room: Room) -> Line:
        return Line(_("The table plays by post.") if self.by_post else _("The table plays live."))


class CaughtUp(RoomEvent, stored_as="table.caught_up"):
    """Any entry of a seat's shows that it has looked at the table. This one does nothing else."""

    for_good = True

    def apply(self, room: Room) -> Room:
        return room

    def touches(self) -> list[Path]:
        return []

    def tell(self, room: Room) -> None:
        return None


class SetByPost(Move[Room], name="set_by_post"):
    def offers(self, room: Room, seat: Seat) -> Iterator[Offer]:
        if seat.is_gm:
            yield self.offer(_("Set the pace"), Flag("by_post", _("Play by post"), room.by_post))

    def decide(self, turn: Turn[Room]) -> None:
        turn.record(PaceSet(turn.answers.flag("by_post")), EVERYONE)
