"""Whether odds are shown: the GM's switch for the table, and each player's own."""

from collections.abc import Iterator
from dataclasses import replace

from atstake.host.room import Room, RoomEvent
from atstake.kit import EVERYONE, Audience, Flag, Line, Move, Offer, Path, Seat, Turn, _, step

_SHOWN = Flag("shown", _("Show the odds"))


class OddsSwitched(RoomEvent, stored_as="table.odds_switched"):
    #: With no seat, for the whole table.
    seat: str | None
    shown: bool

    def apply(self, room: Room) -> Room:
        hidden = room.odds_hidden_from
        return replace(room, odds_hidden_from=hidden - {self.seat} if self.shown else hidden | {self.seat})

    def touches(self) -> list[Path]:
        return [("odds", self.seat or "table")]

    def tell(self, room: Room) -> Line:
        return step(_("The odds are shown.") if self.shown else _("The odds are hidden."))


class SetTableOdds(Move[Room], name="set_table_odds"):
    def offers(self, room: Room, seat: Seat) -> Iterator[Offer]:
        if seat.is_gm:
            yield self.offer(_("Odds for the whole table"), _SHOWN)

    def decide(self, turn: Turn[Room]) -> None:
        turn.record(OddsSwitched(None, turn.answers.flag("shown")), EVERYONE)


class SetMyOdds(Move[Room], name="set_my_odds"):
    def offers(self, room: Room, seat: Seat) -> Iterator[Offer]:
        off = _("The {gm} has turned the odds off for this table.", gm=room.game.gm_title)
        yield self.offer(_("Odds for me"), _SHOWN, unavailable=off if None in room.odds_hidden_from else None)

    def decide(self, turn: Turn[Room]) -> None:
        turn.record(OddsSwitched(turn.seat.id, turn.answers.flag("shown")), Audience(seats=(turn.seat.id,)))
