"""The campaign that a table starts from."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from ruamel.yaml import YAML

from atstake.host.entries import adapter
from atstake.host.notes import NoteWritten
from atstake.kit import EVERYONE, Answers, Audience, Game, Happening, Seat, Turn, holders_of, typed


@dataclass(frozen=True, slots=True)
class OpeningNote:
    text: str
    secret: bool = False
    #: The names of the characters whose players may read it.
    to: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Campaign:
    name: str
    notes: tuple[OpeningNote, ...]
    #: An instance of the game's own `campaign` class.
    content: Any


def example(game: Game[Any]) -> Campaign:
    # The base loader reads every value as text, and the schema says which are numbers or flags: "No" stays a name.
    data = YAML(typ="base").load((files(game.package) / "example.yaml").read_text(encoding="utf-8"))
    notes = tuple(adapter(OpeningNote).validate_python(note) for note in data.pop("notes", ()))
    return Campaign(data.pop("name"), notes, adapter(game.campaign).validate_python(data))


def opening(game: Game[Any], campaign: Campaign, gm: Seat, new_id: Callable[[], str]) -> list[Happening]:
    turn = Turn(game.first_state, gm, (), Answers((), {}), typed(), new_id)
    game.set_up(campaign.content, turn)
    characters = {role.name: role.id for role in game.roles(turn.state)}

    def written(note: OpeningNote) -> Happening:
        readers = Audience(seats=(gm.id,)) if note.secret else EVERYONE
        if note.to:
            readers = holders_of(*(characters[name] for name in note.to))
        return Happening(NoteWritten(new_id(), gm.id, note.text.strip(), readers), readers)

    return [*turn.happenings, *map(written, campaign.notes)]
