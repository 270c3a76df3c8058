"""What the GM prepares is hidden unless they say otherwise. Secret words are marked ZEBRA."""

import re

import pytest

from atstake.host.access import Access
from tests.support.playing import Evening, imported, offer
from tests.support.preparing import unnoticed_by

BOUND = {"power": "The Long Silt", "about": "ZEBRA"}
PREPARED = {
    "beyond": [
        ("write_page", {"title": "ZEBRA page"}),
        ("edit_power", {"notes": "ZEBRA notes"}),
        ("add_attribute", {"text": "ZEBRA attribute"}),
        ("add_power", {"name": "ZEBRA power"}),
        ("add_cast", {"name": "ZEBRA human"}),
        ("add_cast_agent", {"name": "ZEBRA agent", **BOUND}),
        ("add_avatar", {"name": "ZEBRA avatar", **BOUND}),
        ("add_situation", {"name": "ZEBRA situation"}),
    ],
    "rookwood": [
        ("write_page", {"title": "ZEBRA page"}),
        ("add_opponent", {"name": "ZEBRA opponent"}),
        ("add_relative", {"name": "ZEBRA relative", "desire": "ZEBRA desire"}),
    ],
}
FILES = [
    "game: beyond\npowers: [{name: Frost, notes: ZEBRA one, hidden_notes: ZEBRA two, public_notes: Known}]",
    "game: beyond\ncast: [{name: ZEBRA one, about: ZEBRA two}, {name: Known, hidden: false}]",
    "game: beyond\npowers: [{name: Frost}]\ncast: [{name: Known, hidden: false, bonds: {power: Frost, nature: ZEBRA}}]",
    "game: rookwood\nopponents: [{name: ZEBRA one}, {name: Known, hidden: false}]",
    "game: rookwood\nmembers: [{name: A, playable: no, desire: ZEBRA}, {name: B, playable: no, public_desire: Known}]",
]


def secrets_in(value):
    return set(re.findall(r"ZEBRA(?: \w+)?", repr(value)))


def table_from(text):
    return imported(text)


@pytest.mark.parametrize(("game", "character"), [("beyond", "Ines"), ("rookwood", "Hester")])
def test_a_player_is_sent_nothing_that_an_assistant_in_the_chair_prepares_with_defaults(game, character):
    evening = Evening(game, example=True)
    ada = evening.seat("Ada", character)
    Access(evening.table._store).lend_to_assistant(evening.table._live, evening.gm.id)
    for move, fields in PREPARED[game]:
        with unnoticed_by(ada):
            evening.gm.play(offer(evening.gm, move), **fields)
    assert secrets_in(evening.table._live.state()) >= secrets_in(PREPARED[game])


@pytest.mark.parametrize("text", FILES)
def test_a_file_hides_what_the_gms_forms_hide(text):
    table = table_from(text)
    public = table.state_of(None).game_state
    assert secrets_in(table.state().game_state) >= secrets_in(text)
    assert not secrets_in(public)
    assert "Known" in repr(public)


@pytest.mark.parametrize(("key", "hidden"), [("desire", True), ("hidden_desire", True), ("public_desire", False)])
def test_the_desire_of_a_hidden_relative_in_a_file_stays_hidden_unless_it_is_called_public(key, hidden):
    family = table_from(f"game: rookwood\nhidden_relatives: [{{name: Maud, {key}: Gold}}]").state().game_state
    [maud] = family.hidden_relatives.values()
    assert (maud.description.desire, maud.desire_hidden) == ("Gold", hidden)
