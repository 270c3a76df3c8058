"""Whether odds are shown: the GM's switch for the table, and each player's own."""

from collections.abc import Iterator

from atstake.host.feature import Feature
from atstake.host.log.state import FeatureState, TableEvent, TableState
from atstake.kit import EVERYONE, Audience, Flag, Line, Move, Offer, Path, Seat, Turn, _, step

_SHOWN = Flag("shown", _("Show the odds"))


class OddsShown(FeatureState):
    #: Seat ids. None means that the odds are off for the whole table.
    hidden_from: frozenset[str | None] = frozenset()


def shows_odds(state: TableState, reader: str | None) -> bool:
    return OddsShown.of(state).hidden_from.isdisjoint((None, reader))


class OddsSwitched(TableEvent, stored_as="table.odds_switched"):
    #: With no seat, for the whole table.
    seat: str | None
    shown: bool

    def apply(self, state: TableState) -> TableState:
        hidden = OddsShown.of(state).hidden_from
        return OddsShown.changed(state, hidden_from=hidden - {self.seat} if self.shown else hidden | {self.seat})

    def touches(self) -> list[Path]:
        return [("odds", self.seat or "table")]

    def tell(self, state: TableState) -> Line:
        return step(_("The odds are shown.") if self.shown else _("The odds are hidden."))


class SetTableOdds(Move[TableState], name="set_table_odds", gm_only=True):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        yield self.offer(_("Odds for the whole table"), _SHOWN)

    def decide(self, turn: Turn[TableState]) -> None:
        turn.record(OddsSwitched(None, turn.answers.flag("shown")), EVERYONE)


class SetMyOdds(Move[TableState], name="set_my_odds"):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        off = _("The {gm} has turned the odds off for this table.", gm=state.game.gm_title)
        yield self.offer(_("Odds for me"), _SHOWN, unavailable=off if None in OddsShown.of(state).hidden_from else None)

    def decide(self, turn: Turn[TableState]) -> None:
        turn.record(OddsSwitched(turn.seat.id, turn.answers.flag("shown")), Audience(seats=(turn.seat.id,)))


FEATURE = Feature(__name__, template_globals={"OddsShown": OddsShown}, menu="menu/odds.html")
