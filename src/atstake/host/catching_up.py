"""What has happened since a seat last looked."""

from collections.abc import Iterator
from itertools import islice, takewhile

from atstake.host.by_post import CaughtUp
from atstake.host.journal import Passage, passages_of
from atstake.host.view import View
from atstake.kit import Audience, Happening, Move, Offer, Seat, Turn, _, stamp

#: Of more entries than this, the earlier ones are left to the chronicle.
MOST_UNREAD = 100


def unread(view: View, seat_id: str, odds: bool) -> tuple[Passage, ...]:
    """The latest first, small steps included."""
    since = takewhile(lambda seen: seen.entry.author != seat_id, view.backwards())
    standing = islice((seen for seen in since if seen.told and seen.entry.id not in view.undone), MOST_UNREAD)
    return tuple(passage for seen in standing for passage in reversed(passages_of(view.room, seen, odds)))


class CatchUp(Move[tuple[Passage, ...]], name="catch_up"):
    def offers(self, unread: tuple[Passage, ...], seat: Seat) -> Iterator[Offer]:
        if unread:
            yield self.offer(_("Mark as read"), stamp=stamp(unread[0].id))

    def decide(self, turn: Turn[tuple[Passage, ...]]) -> None:
        turn.happenings.append(Happening(CaughtUp(), Audience(seats=(turn.seat.id,))))
