"""The contract between a game and the host."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any, Generic

from atstake.kit.dice import Dice
from atstake.kit.events import Event, Line, S
from atstake.kit.fields import Answers, Flag, Number, Pick, Text
from atstake.kit.forecasts import Forecast, Grid
from atstake.kit.guide import Guide
from atstake.kit.moves import Move, Turn
from atstake.kit.offers import Offer
from atstake.kit.relations import Relations
from atstake.kit.scenes import SceneHooks
from atstake.kit.seals import Seal
from atstake.kit.seats import Seat
from atstake.kit.setting_up import Roster, SettingReader
from atstake.kit.words import Words, _


class BadGame(ValueError):
    """A fault in how a game is put together, found when it is loaded."""


@dataclass(frozen=True, slots=True)
class Role:
    """What the host needs to know of a character to let a player take it."""

    id: str
    name: str
    about: Words = ""
    playable: bool = True
    #: Why nobody can take them up any more, such as their death.
    gone: Words | None = None
    seal: Seal = field(default_factory=Seal)


@dataclass(frozen=True, slots=True)
class Wait:
    """Someone whom the table is waiting for: a character's player, or else the GM."""

    text: Words
    character: str | None = None
    #: In play by post, the character whose player is waited for in place of the GM.
    by_post: str | None = None
    #: The text as it is shown to the person who is waited for.
    task: Words | None = None
    #: The character whose player is alone with the GM meanwhile. Their posts and notes are then private by default.
    private_to: str = ""


@dataclass(frozen=True, slots=True)
class Thread:
    """Something typed at the table that the oracle may bring up: a trait of someone's, or a debt."""

    owner: str
    text: str
    is_debt: bool = False


@dataclass(frozen=True, slots=True)
class Prompts:
    """The oracle's lists. Their keys are stored. A happening follows a name, and a complication is a sentence."""

    happenings: Mapping[str, Words] = field(default_factory=dict)
    places: Mapping[str, Words] = field(default_factory=dict)
    complications: Mapping[str, Words] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Shortcut:
    """A move that is likely to come next. With a pick, it can be answered by one tap where everyone sees it."""

    move: str
    label: Words
    pick: Pick | None = None


@dataclass(frozen=True, slots=True)
class OpenAction:
    """A roll in progress. An offer belongs to it if the offer's subject begins with its id."""

    id: str
    title: Words
    lines: tuple[Words, ...]
    wait: Wait
    shortcuts: tuple[Shortcut, ...]
    odds: Forecast | None = None


@dataclass(frozen=True, slots=True)
class Reading:
    """A calculator's result: `data` for JSON, and `lines` and `forecast` for people."""

    data: Mapping[str, object]
    lines: tuple[Words, ...] = ()
    forecast: Forecast | None = None


@dataclass(frozen=True, slots=True)
class Calculator:
    """A roll or odds command that needs no table. Bad input raises `Malformed`."""

    fields: tuple[Text | Flag, ...]
    answer: Callable[[Answers, Dice], Reading]


@dataclass(frozen=True, slots=True)
class OddsPage:
    """The odds page: titled groups of fields, and the odds for their answers. Bad input raises `Malformed`."""

    groups: tuple[tuple[Words, tuple[Number | Flag, ...]], ...]
    study: Callable[[Answers], tuple[Forecast, tuple[Grid, ...]]]


@dataclass(frozen=True, slots=True)
class Calculators:
    """What works with no table: the `roll` and `odds` commands, and the odds page."""

    roll: Calculator
    odds: Calculator | None = None
    odds_page: OddsPage | None = None


@dataclass(frozen=True)
class FileFormats(Generic[S]):
    """How campaign files and rosters are read and written."""

    #: The dataclass that a campaign file is read into.
    campaign: type
    #: Records the events that put a campaign on a table.
    set_up: Callable[[Any, Turn[S]], None]
    #: Returns the state as a campaign.
    save: Callable[[S], Any]
    roster: Roster | None = None
    setting: SettingReader | None = None


@dataclass(frozen=True)
class ChronicleHooks(Generic[S]):
    """What the chronicle and its recap ask of a game."""

    #: The characters involved in the thing with this id, such as an action.
    characters_in: Callable[[S, str], Iterable[str]] = lambda state, thing: ()
    #: What the chronicle can be filtered by, besides characters: names by id.
    other_stories: Callable[[S], Mapping[str, str]] = lambda state: {}
    #: What is still unresolved as a session begins.
    loose_ends: Callable[[S], Iterable[Words]] = lambda state: ()
    #: What the sheets hide, for the edition that reveals all: the id of a character or another story, and a secret.
    secrets: Callable[[S], Iterable[tuple[str, Words]]] = lambda state: ()
    #: The title of what is played before any heading.
    first_heading: Words = field(default=_("The beginning"))
    #: The heading of a session with no title, which the book gives a number instead.
    untitled: Words | None = None


@dataclass(frozen=True)
class PageHooks(Generic[S]):
    """What the table's web page asks of a game."""

    #: What to tell a newcomer who is being led through a first roll.
    hint: Callable[[S, Seat], Words | None] = lambda state, seat: None
    #: What a GM can do with the secrets hidden. A move that edits would blank the secrets that it was not shown.
    open_moves: tuple[Move[S], ...] = ()
    create_character_move: str = ""
    #: The state without its open rolls. The party is drawn from that, and so not again at each step of a roll.
    between_rolls: Callable[[S], S] = lambda state: state
    #: Whether a seat's step is as it would be with no roll open. It is then not drawn again at each step of a roll.
    stands_by: Callable[[S, Seat], bool] = lambda state, seat: False
    template_globals: Mapping[str, object] = field(default_factory=dict)
    #: Who is tied to whom, on one seat's state, and the name of the panel that draws it.
    relations: Callable[[S], Relations] | None = None
    relations_title: Words = ""


@dataclass(frozen=True)
class ChatHooks(Generic[S]):
    """What a front end with no templates, such as Discord, asks of a game."""

    #: The move that opens an action.
    declare_move: str = ""
    open_actions: Callable[[S], Iterable[OpenAction]] = lambda state: ()
    #: The id and name of whatever an offer's subject may name, besides characters.
    subject_names: Callable[[S], Iterable[tuple[str, Words]]] = lambda state: ()


@dataclass(frozen=True)
class AssistantHooks(Generic[S]):
    """What a seat for an assistant asks of a game, besides `brief.md` in its package."""

    #: What is going on, besides the open actions.
    scene: Callable[[S], Iterable[Line]] = lambda state: ()
    #: The moves that are part of a seat's step whenever they are offered, and those for when nobody is waited for.
    step_moves: tuple[str, ...] = ()
    idle_moves: tuple[str, ...] = ()
    #: Whether an offer would set aside or change a roll whose dice are thrown.
    voids_roll: Callable[[S, Offer], bool] = lambda state, offer: False
    #: The character for whom an offer would decide. The last argument is the value of one of its choices, or empty.
    decides_for: Callable[[S, Offer, str], str | None] = lambda state, offer, choice: None


@dataclass(frozen=True)
class Game(Generic[S]):
    name: str
    title: Words
    blurb: Words
    credit: Words
    gm_title: Words
    #: The name of the page that lists everyone, such as “Family”.
    company_title: Words
    #: The package that holds `evening/example.yaml`, `style.css` and `templates/`.
    package: str
    first_state: S
    events: tuple[type[Event[S]], ...]
    moves: tuple[Move[S], ...]
    roles: Callable[[S], Iterable[Role]]
    waits: Callable[[S], Iterable[Wait]]
    #: The state as sentences, for front ends that have no templates.
    describe: Callable[[S], Iterable[Line]]
    files: FileFormats[S]
    calculators: Calculators
    chronicle: ChronicleHooks[S] = field(default_factory=ChronicleHooks)
    page: PageHooks[S] = field(default_factory=PageHooks)
    chat: ChatHooks[S] = field(default_factory=ChatHooks)
    scenes: SceneHooks[S] = field(default_factory=SceneHooks)
    guide: Guide[S] = field(default_factory=Guide)
    assistant: AssistantHooks[S] = field(default_factory=AssistantHooks)
    #: What the oracle draws its prompts from.
    threads: Callable[[S], Iterable[Thread]] = lambda state: ()
    prompts: Prompts = field(default_factory=Prompts)

    def __post_init__(self) -> None:
        for name, times in Counter(kind.stored_as for kind in set(self.events)).items():
            if times > 1 or not name or name.startswith("table."):
                raise BadGame(f"{self.name}: each event needs a stored name of its own, and {name!r} is not one")


def events_in(*modules: ModuleType) -> tuple[type[Event[Any]], ...]:
    return tuple(kind for kind in _classes_in(modules) if issubclass(kind, Event) and kind.stored_as)


def moves_in(*modules: ModuleType) -> tuple[Move[Any], ...]:
    return tuple(kind() for kind in _classes_in(modules) if issubclass(kind, Move) and kind.name)


def _classes_in(modules: Iterable[ModuleType]) -> list[type[Any]]:
    return [
        value
        for module in modules
        for value in vars(module).values()
        if isinstance(value, type) and value.__module__ == module.__name__
    ]
