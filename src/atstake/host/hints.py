"""An example campaign leads each seat through its first roll."""

from collections.abc import Iterator
from dataclasses import replace

from atstake.host.room import Room, RoomEvent
from atstake.kit import EVERYONE, Move, Offer, Path, Seat, Turn, _


class HintsGiven(RoomEvent, stored_as="table.hints_given"):
    def apply(self, room: Room) -> Room:
        return replace(room, past_hints=frozenset())

    def touches(self) -> list[Path]:
        return []

    def tell(self, room: Room) -> None:
        return None


class HintsEnded(RoomEvent, stored_as="table.hints_ended"):
    for_good = True
    seats: tuple[str, ...]

    def apply(self, room: Room) -> Room:
        return replace(room, past_hints=frozenset((*(room.past_hints or ()), *self.seats)))

    def touches(self) -> list[Path]:
        return []

    def tell(self, room: Room) -> None:
        return None


class EndHints(Move[Room], name="end_hints"):
    def offers(self, room: Room, seat: Seat) -> Iterator[Offer]:
        if room.gives_hints(seat.id):
            yield self.offer(_("No more hints"))

    def decide(self, turn: Turn[Room]) -> None:
        turn.record(HintsEnded((turn.seat.id,)), EVERYONE)


def after_a_roll(room: Room, character: str | None) -> Iterator[HintsEnded]:
    holder = room.holder(character)
    if led := tuple(filter(room.gives_hints, (room.gm, holder.id) if holder else (room.gm,))):
        yield HintsEnded(led)
