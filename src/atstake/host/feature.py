"""The contract between the host and a feature: something that every game has, such as notes or safety cards."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from atstake.host.log.entries import Entry
from atstake.host.log.state import TableEvent, TableState
from atstake.host.log.undo import Steps
from atstake.host.page_parts import Part, View
from atstake.kit import EVERYONE, Audience, Game, Move, Offer, ScopedEvent, Seat, Turn

Events: TypeAlias = list[ScopedEvent]


class Source(NamedTuple):
    """What a passage tells. Readers number their passages differently, but its key is the same for all."""

    key: str
    audience: Audience
    #: The seats whose own passage it is.
    tellers: frozenset[str]
    #: The id of its note or its page, if it has one.
    thing: str = ""
    is_heading: bool = False

    def may_be_retold_by(self, seat: Seat, state: TableState) -> bool:
        return seat.id in self.tellers or (seat.is_gm and all(state.may_act_for(seat.id, it) for it in self.tellers))


class OfferContext(NamedTuple):
    """All that a seat's offers are judged on."""

    state: TableState
    steps: Steps
    #: The ids of the texts in the seat's recent passages.
    shown: tuple[str, ...] = ()
    #: The id of the latest passage that the seat has yet to read.
    unread: str = ""
    #: Finds one of the seat's passages by its id. Only a move's decision, which holds the table's lock, may call it.
    source_of: Callable[[str], Source | None] = lambda passage: None


class ContextMove(Move[OfferContext]):
    """It is judged on more than the state."""


class OwnViewMove(ContextMove):
    """It is decided on the seat's own context, which has no secret from that seat, so its decision may refuse."""


class OnAText(Move[TableState]):
    """Its subject is one of thousands of texts. Any can be named by its key, but only those shown are listed."""

    @abstractmethod
    def find(self, state: TableState, seat: Seat, subject: tuple[str, ...], /) -> Offer | None: ...

    def offers(self, state: TableState, seat: Seat, shown: Iterable[str] = ()) -> Iterator[Offer]:
        return filter(None, (self.find(state, seat, (text,)) for text in shown))


class Anonymous(Move[TableState]):
    """Its entry has no author and no request id, and no feature adds to it."""


class Made(NamedTuple):
    """A move that has been decided, and the states before it: its seat's, the onlooker's and the whole."""

    offer: Offer
    turn: Turn[Any]
    own: TableState
    public: TableState
    whole: TableState


class Due(NamedTuple):
    """A move of the GM's, which the table makes for them when anyone takes up an offer that it precedes."""

    move: str
    precedes: Callable[[Offer], bool]


class Beginning(NamedTuple):
    """How a new table starts: empty, from the example, or else from a file."""

    game: Game[Any]
    empty: bool
    example: bool


@dataclass(frozen=True)
class Feature:
    #: The name of its module or its folder. Every event and move that is defined there is its own.
    module: str
    #: The names of the moves that a GM can make with the secrets hidden.
    open_moves: tuple[str, ...] = ()
    #: The public events that a new table starts with.
    begin: Callable[[Beginning], Iterable[TableEvent]] = lambda beginning: ()
    #: Given what everyone knows, it may return a move that is to be made before certain others.
    before_move: Callable[[TableState], Due | None] | None = None
    #: Given the events of any move so far, it returns those to store.
    after_move: Callable[[Made, Events], Events] = lambda made, events: events
    #: Limits any offer to any seat, or takes it away.
    narrow: Callable[[Offer, OfferContext, Seat], Offer | None] | None = None
    #: Makes a function that is given every entry of one table, in order, and returns it in today's shape.
    upgrader: Callable[[], Callable[[Entry], Entry]] | None = None
    parts: tuple[Part[View], ...] = ()
    #: The template of its section of the table's menu.
    menu: str = ""
    #: The package whose `templates/` holds those of its parts, and any `forms/MOVE.html` or `panels/NAME.html`.
    package: str = "atstake.host.features"
    template_globals: Mapping[str, object] = field(default_factory=dict)


def public(*events: TableEvent) -> Events:
    return [ScopedEvent(event, EVERYONE) for event in events]
