"""Campaigns frozen by earlier releases must always open, whole."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from atstake.host.features.guide.progress import GuideProgress
from atstake.host.features.notebook.binding import as_written
from atstake.host.features.notes import notes_in
from atstake.host.files.reading import read_file
from atstake.host.games import installed_games
from atstake.host.pictures.album import pictures_in
from atstake.host.store import open_store
from atstake.host.tables import Tables
from tests.support.pages import drawn
from tests.support.saved import event_versions, facts, seated, stored_versions

FROZEN = sorted(Path(__file__).parent.glob("*/*.sql"))


def as_much_as(then, now):
    """`now`, less any field that has been added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: as_much_as(then[key], now[key]) for key in then if key in now}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(as_much_as, then, now))
    return now


def as_it_should_be(known, tables):
    """What a seat knew, less the secrets of a chair that it had left, which older releases went on showing it."""
    known = {**known, "notes": {key: as_written(text) for key, text in known["notes"].items()}}
    for table in (tables.get(row.id) for row in tables.store.tables()):
        state = table.state()
        if known["seat"] in (person.id for person in state.players):
            of_the_chair = {
                note.id for note in notes_in(state).values() if not note.audience.includes(state.seat(known["seat"]))
            }
            assert known["seat"] in state.former_gms or of_the_chair.isdisjoint(known["notes"])
            assert of_the_chair.isdisjoint(notes_in(table.state_of(known["seat"])))
            known = {**known, "notes": {key: text for key, text in known["notes"].items() if key not in of_the_chair}}
    return known


@pytest.mark.parametrize("dump", FROZEN, ids=lambda dump: f"{dump.parent.name}/{dump.stem}")
def test_a_frozen_campaign_opens_as_it_was_and_plays_on(dump, tmp_path):
    with closing(sqlite3.connect(tmp_path / "saved.db")) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    tables = Tables(open_store(tmp_path / "saved.db"))

    then = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))
    then = [as_it_should_be(known, tables) for known in then]
    assert as_much_as(then, json.loads(facts(tables))) == then
    for table in (tables.get(row.id) for row in tables.store.tables()):
        assert GuideProgress.of(table.state()).step is None or "table.guide_began" in dump.read_text(encoding="utf-8")
        assert all(map(table.pictures.get, pictures_in(table.state())))
        table.play(table.state().gm, "note", {"text": "Still here", "secret": False})
        for seat in seated(table):
            assert "Still here" in drawn(table.screen(seat))["log"]


@pytest.mark.parametrize("dump", FROZEN, ids=lambda dump: f"{dump.parent.name}/{dump.stem}")
def test_a_frozen_backup_restores_to_what_its_seats_knew(dump):
    tables = Tables(open_store(None))
    table = tables.import_table(read_file(dump.with_suffix(".atstake.jsonl").read_bytes()))
    assert all(map(table.pictures.get, pictures_in(table.state())))
    then = {known["seat"]: known for known in json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))}
    for now in json.loads(facts(tables)):
        known = as_it_should_be(then[now["seat"]], tables)
        assert as_much_as(known, now) == known


@pytest.mark.parametrize("game", installed_games())
def test_the_present_version_of_every_event_is_in_some_frozen_campaign(game):
    stored = "".join(dump.read_text(encoding="utf-8") for dump in FROZEN if dump.stem == game)
    assert event_versions(game) - stored_versions(stored) == set(), "run python -m scripts.freeze"
