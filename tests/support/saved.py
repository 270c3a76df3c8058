"""What a frozen campaign is held to."""

import json
import re

from pydantic_core import to_jsonable_python

from atstake.host.games import game_named
from atstake.host.rules import events_of


def event_names(game):
    return {event.stored_as for event in events_of(game_named(game))}


def stored_names(stored):
    return set(re.findall(r'{"name":"([a-z_.]+)","version"', stored))


def facts(table):
    """What each seat knows, as JSON, a seat to a line."""

    def known(seat):
        room = table.room(seat)
        notes = {note.id: note.text for note in sorted(room.notes.values(), key=lambda note: note.id)}
        return {"seat": seat, "holdings": room.holdings, "notes": notes, "story": room.story}

    return "[\n" + ",\n".join(json.dumps(to_jsonable_python(known(seat))) for seat in table.room().people) + "\n]\n"
