"""What one seat is shown. Every front end draws from this and from nothing else."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from atstake.host.journal import LastTime, Passage
from atstake.host.room import Room
from atstake.kit import Offer, Seat, Wait


class Offers:
    def __init__(self, offers: Iterable[Offer]) -> None:
        self._named = {offer.name: offer for offer in offers}

    def __iter__(self) -> Iterator[Offer]:
        return iter(self._named.values())

    def get(self, move: str, *subject: str) -> Offer | None:
        return self._named.get(":".join((move, *subject)))

    def of(self, move: str) -> list[Offer]:
        return [offer for offer in self if offer.move == move]


@dataclass(frozen=True, slots=True)
class Screen:
    table_id: str
    table_name: str
    seat: Seat
    room: Room
    offers: Offers
    #: The undo of this seat's own latest step.
    own_undo: Offer | None
    log: list[Passage]
    last_time: LastTime | None

    @property
    def waits(self) -> list[Wait]:
        return list(self.room.game.waits(self.room.story))

    @property
    def my_turn(self) -> bool:
        return any(offer.waiting for offer in self.offers)

    @property
    def lately(self) -> list[Passage]:
        """The last few passages that still stand."""
        return [passage for passage in self.log if not passage.undone][:4]

    @property
    def shows_odds(self) -> bool:
        return self.room.shows_odds(self.seat.id)
