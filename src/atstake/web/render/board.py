"""What is public, drawn once for all who read one language. It is drawn from the onlooker's state alone."""

from collections.abc import Mapping
from typing import NamedTuple
from weakref import WeakKeyDictionary

from markupsafe import Markup

from atstake.host.chronicle.passages import Passage
from atstake.host.features.arriving import PARTY
from atstake.host.features.portraits import portraits_in
from atstake.host.log.projection import ONLOOKER
from atstake.host.log.state import TableState
from atstake.host.table import LiveTable
from atstake.host.translator import Translator
from atstake.kit import Offer, Role, Seat, Words
from atstake.web.render.environment import render
from atstake.web.render.parts import Parts, split


class NoOffers:
    def get(self, move: str, *subject: str) -> None:
        return None

    def of(self, move: str) -> list[Offer]:
        return []


_NO_OFFERS = NoOffers()


class Player(NamedTuple):
    name: Words
    confirmed: bool


class Variant(NamedTuple):
    translator: Translator
    shows_odds: bool
    #: For the shared screen, which has no buttons.
    shared: bool


def _players(state: TableState) -> dict[str, Player]:
    holders = ((holding, state.holder(character)) for character, holding in state.holdings.items())
    return {holding.id: Player(state.name_of(holder.id), holding.confirmed) for holding, holder in holders if holder}


def game_inputs(state: TableState, seat: Seat, offers: object, shows_odds: bool) -> dict[str, object]:
    """All that a game's templates are given."""
    inputs = {"state": state.game_state, "seat": seat, "offers": offers, "players": state.derived(_players)}
    return inputs | {"portraits": portraits_in(state), "roles": state.roles, "shows_odds": shows_odds}


def party(state: TableState) -> list[Role]:
    playable = [role for role in state.roles.values() if role.playable and (state.holder(role.id) or not role.gone)]
    unheld = [role.id for role in playable if not state.holder(role.id)]
    left_out = set(unheld[max(0, PARTY - len(playable) + len(unheld)) :])
    return [role for role in playable if role.id not in left_out]


class Board:
    def __init__(self, public: TableState, variant: Variant, earlier: "Board | None") -> None:
        self.public, self._translator, self._shared = public, variant.translator, variant.shared
        self._passages: dict[Passage, Markup] = {}
        inputs = game_inputs(public, ONLOOKER, _NO_OFFERS, variant.shows_odds) | {"shared": variant.shared}
        of_party = inputs | {"party": party(public), "state": public.between_rolls.game_state}

        def drawn(name: str, inputs: Mapping[str, object]) -> Parts:
            return split(name, render(public.game, self._translator, f"{name}.html", inputs))

        kept = earlier._party if earlier and earlier._party[0] == of_party else None
        self._party: tuple[object, Parts] = kept or (of_party, drawn("party", of_party))
        self.parts: Parts = drawn("heading", inputs) | drawn("board", inputs) | self._party[1]

    def passage(self, passage: Passage) -> Markup:
        """A passage's HTML. Only that of a public one is kept for the next seat."""
        html = self._passages.get(passage) or render(
            self.public.game, self._translator, "passage.html", {"passage": passage, "linked": not self._shared}
        )
        if not passage.secret:
            self._passages[passage] = html
        return html


class Boards(dict[Variant, Board]):
    """One table's latest boards."""

    def of(self, public: TableState, variant: Variant) -> Board:
        board = self.get(variant)
        if board is None or board.public is not public:
            board = self[variant] = Board(public, variant, board)
        return board


_BOARDS = WeakKeyDictionary[LiveTable, Boards]()


def boards_of(table: LiveTable) -> Boards:
    return _BOARDS.setdefault(table, Boards())
