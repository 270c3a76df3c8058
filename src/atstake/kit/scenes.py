"""What the GM's desk and the stage ask of a game."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Generic, NamedTuple

from atstake.kit.events import S
from atstake.kit.fields import Answers, Pick, Text
from atstake.kit.moves import Turn
from atstake.kit.words import Words


class Cue(NamedTuple):
    """Something that the table remembers and a GM forgets, with the move that uses it."""

    text: Words
    #: Whose it is, or why it matters now.
    about: Words
    action: Words
    move: str
    subject: tuple[str, ...] = ()
    #: Answers that are given in advance, by field.
    answers: Mapping[str, object] = {}
    #: The character whom it concerns. The cues of those who have a player come first.
    character: str = ""


@dataclass(frozen=True, slots=True)
class PreparedRolls:
    """A prepared roll is some answers to the move that asks for a roll."""

    move: str
    #: The names of that move's pick of who rolls, and of its text that names the roll.
    who: str
    name: str
    #: Its other fields that can be prepared, by their key in a campaign file.
    fields: Mapping[str, Text | Pick]
    #: A few words for the desk, such as “Brawn · 2 Risks”.
    summary: Callable[[Answers], Words]
    #: A move that takes the same answers, on a roll that a player has already declared.
    answering: str = ""


@dataclass(frozen=True)
class SceneHooks(Generic[S]):
    #: The moves that start a scene, the usual one first. The field `name` of each takes the title of a prepared one.
    moves: tuple[str, ...] = ()
    #: Records that a table from a file opens on the scene of this name.
    open_on: Callable[[Turn[S], str], None] = lambda turn, name: None
    #: Records the start of a session after one was ended. It is given the title of the scene that goes on, if any.
    next_session: Callable[[Turn[S], str], None] = lambda turn, scene: None
    #: The moves that begin a scene or a roll. After a session's end, each starts the next session first.
    play_moves: tuple[str, ...] = ()
    #: Labels, by the name of a file `page/art/NAME.svg`. The first is the usual one.
    backdrops: Mapping[str, Words] = field(default_factory=dict)
    rolls: PreparedRolls | None = None
    #: What is waiting to be used, the most pressing first, on the GM's state.
    cues: Callable[[S], Iterable[Cue]] = lambda state: ()
    #: For a game whose rules keep the scene's name, or tell night from day.
    title: Callable[[S], str] | None = None
    is_night: Callable[[S], bool] | None = None
    set_night: Callable[[Turn[S], bool], None] = lambda turn, night: None
