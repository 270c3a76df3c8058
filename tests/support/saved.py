"""The states that a frozen campaign must still open to."""

import json
import re

from pydantic_core import to_jsonable_python

from atstake.host.features.notebook.binding import as_written
from atstake.host.features.notes import notes_in
from atstake.host.games import game_named
from atstake.host.rules import events_of


def event_versions(game):
    return {(event.stored_as, len(event.upgrades) + 1) for event in events_of(game_named(game))}


def stored_versions(stored):
    return {(name, int(version)) for name, version in re.findall(r'{"name":"([a-z_.]+)","version":(\d+)', stored)}


def seated(table):
    return list(filter(table.state().is_seated, table.state().people))


def facts(tables):
    """What each seat of each table knows, as JSON, a seat to a line."""

    def known(table, seat):
        state = table.state_of(seat)
        notes = {note.id: as_written(note.text) for note in sorted(notes_in(state).values(), key=lambda note: note.id)}
        # A set has another order in each process.
        sets = {name: sorted(value) for name, value in vars(state.game_state).items() if isinstance(value, frozenset)}
        story = to_jsonable_python(state.game_state) | sets
        return json.dumps(
            to_jsonable_python({"seat": seat, "holdings": state.holdings, "notes": notes, "story": story})
        )

    opened = map(tables.get, sorted(row.id for row in tables.store.tables()))
    return "[\n" + ",\n".join(known(table, seat) for table in opened for seat in seated(table)) + "\n]\n"
