"""The parts of a seat's page that the host and its features fill."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from atstake.host.log.state import TableState
from atstake.kit import Line, Offer, Seat

V = TypeVar("V")

#: All that a part's template may read. The part is drawn again when these change, and None leaves it empty.
Inputs: TypeAlias = Mapping[str, object] | None


class OfferFinder(Protocol):
    def get(self, move: str, *subject: str) -> Offer | None: ...

    def of(self, move: str) -> list[Offer]: ...


class View(NamedTuple):
    """What a feature's parts are drawn from."""

    table_name: str
    state: TableState
    seat: Seat
    offers: OfferFinder
    #: Whether the table waits for anyone.
    waiting: bool
    archived: bool
    #: Whether it is the shared screen.
    shared: bool
    #: How many passages the page has, and the last few that stand.
    passages: int
    lately: Sequence[Line]
    #: Whether a note stands on the page in place of speech.
    just_written: bool
    #: For templates: the invite if this seat is shown it, the address of its other pages, and that of a route.
    invite: Any
    own_path: str
    api: Callable[[str], str]
    #: For a GM who plays alone, the view with every secret. A part that draws from it must fold them away.
    whole: "View | None" = None


@dataclass(frozen=True)
class Part(Generic[V]):
    """Its template is `regions/NAME.html`, after the function that gives its inputs."""

    inputs: Callable[[V], Inputs]
    #: With none, the page's own templates place it by name.
    place: Literal["alerts", "story", "steps"] | None = None
    #: Within a place, the lowest comes first. The game's own board and step stand at 50.
    rank: int = 0
    on: Literal["seats", "gm", "shared screen", "both"] = "seats"
    #: Whether it reads the open rolls, or the undo of their steps. No other part is asked for its inputs at each step.
    follows_rolls: bool = False

    @cached_property
    def name(self) -> str:
        return self.inputs.__name__

    @cached_property
    def key(self) -> str:
        """Among the parts of a page. Its place keeps it apart from a game's slot of the same name."""
        return f"{self.place} {self.name}" if self.place else self.name
