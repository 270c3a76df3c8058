"""The story so far, as one seat may know it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from atstake.host.room import Note, Room
from atstake.host.view import Seen, View
from atstake.kit import Audience, Line, Words, _, listed


@dataclass(frozen=True, slots=True)
class Passage:
    id: str
    line: Line
    #: Who may read it, if not everyone.
    secret: Words | None
    undone: bool
    note: Note | None = None
    writer: Words = ""


def journal(view: View, odds: bool) -> list[Passage]:
    return [passage for seen in view.seen for passage in _passages(view.room, seen, odds)]


def latest(view: View, count: int, odds: bool) -> list[Passage]:
    """The last passages, the latest first."""
    backwards = (passage for seen in reversed(view.seen) for passage in reversed([*_passages(view.room, seen, odds)]))
    return list(islice(backwards, count))


def _passages(room: Room, seen: Seen, odds: bool) -> Iterator[Passage]:
    for index, told in enumerate(seen.told):
        passage_id = f"{seen.entry.id}-{index}"
        if told.note:
            # A note reads as it stands now. One that was withdrawn or undone leaves nothing behind.
            if note := room.notes.get(told.note):
                yield Passage(
                    passage_id, told.line, _readers(room, told.audience), False, note, room.name_of(note.writer)
                )
        elif told.line.kind != "step":
            line = told.line
            if odds and line.odds:
                line = replace(line, details=(*line.details, line.odds))
            yield Passage(passage_id, line, _readers(room, told.audience), seen.undone)


def _readers(room: Room, audience: Audience) -> Words | None:
    if audience.everyone:
        return None
    seats = (room.name_of(seat) for seat in audience.seats if seat != room.gm)
    gm = _("the {gm}", gm=room.game.gm_title)
    return _("Only {readers}", readers=listed([*seats, *map(room.character_name, audience.holders), gm]))
