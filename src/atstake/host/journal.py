"""The story so far, as one seat may know it. All that one move made happen reads as one passage."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, islice, takewhile

from atstake.host.room import Note, Room
from atstake.host.view import Seen, Told, View
from atstake.kit import Audience, Line, Words, _, listed, series

#: "Last time" stays up for this many passages of a new session.
_OPENING_PASSAGES = 8


@dataclass(frozen=True, slots=True)
class Passage:
    id: str
    at: str
    line: Line
    #: Who may read it, if not everyone.
    secret: Words | None
    undone: bool
    #: The ids of the characters, and of anything else with a story, that it concerns.
    about: frozenset[str]
    #: Those of its sentences that tell of a lasting change.
    milestones: tuple[Words, ...] = ()
    note: Note | None = None
    writer: Words = ""


@dataclass(frozen=True, slots=True)
class LastTime:
    heading: str
    changed: tuple[Words, ...]
    still_open: tuple[Words, ...]


def backwards(view: View, odds: bool) -> Iterator[Passage]:
    return (passage for seen in reversed(view.seen) for passage in reversed([*_passages(view.room, seen, odds)]))


def last_time(view: View) -> LastTime | None:
    """What the session before changed, while the new one is young."""
    passages = (passage for passage in backwards(view, odds=False) if not passage.undone)
    heading = next((each for each in islice(passages, _OPENING_PASSAGES) if each.line.kind == "heading"), None)
    before = list(takewhile(lambda passage: passage.line.kind != "heading", passages)) if heading else []
    if not heading or not before:
        return None
    changed = tuple(milestone for passage in reversed(before) for milestone in passage.milestones)
    return LastTime(heading.id, changed, tuple(view.room.game.loose_ends(view.room.story)))


def _passages(room: Room, seen: Seen, odds: bool) -> Iterator[Passage]:
    worth_telling = [told for told in seen.told if told.note or told.line.kind != "step"]
    for index, (_key, group) in enumerate(groupby(worth_telling, _belongs_with)):
        told, passage_id = list(group), f"{seen.entry.id}-{index}"
        first, readers = told[0], _readers(room, told[0].audience)
        if not first.note:
            lines = [each.line for each in told]
            milestones = tuple(line.text for line in lines if line.kind == "milestone")
            yield Passage(passage_id, seen.entry.at, _joined(lines, odds), readers, seen.undone, seen.about, milestones)
        elif note := room.notes.get(first.note):
            # A note reads as it stands now. One that was withdrawn or undone leaves nothing behind.
            held = (holding.id for holding in room.holdings.values() if holding.seat == note.writer)
            about = frozenset((*note.audience.holders, *held))
            yield Passage(
                passage_id, seen.entry.at, first.line, readers, False, about, (), note, room.name_of(note.writer)
            )


def _belongs_with(told: Told) -> object:
    return told.note or (id(told) if told.line.kind in ("heading", "subheading") else told.audience)


def _joined(lines: list[Line], odds: bool) -> Line:
    """Sentences run on until one has details. Whatever follows that is a further detail."""
    lead = next((place for place, line in enumerate(lines) if line.details), len(lines) - 1)
    details = list(lines[lead].details)
    for line in lines[lead + 1 :]:
        details += [line.text, *line.details]
    details += [line.odds for line in lines if odds and line.odds]
    return Line(series((line.text for line in lines[: lead + 1]), " "), tuple(details), lines[0].kind)


def _readers(room: Room, audience: Audience) -> Words | None:
    if audience.everyone:
        return None
    seats = (room.name_of(seat) for seat in audience.seats if seat != room.gm)
    gm = _("the {gm}", gm=room.game.gm_title)
    return _("Only {readers}", readers=listed([*seats, *map(room.character_name, audience.holders), gm]))
