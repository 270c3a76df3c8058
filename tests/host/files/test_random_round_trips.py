"""Whatever is played comes back from a file."""

from itertools import product

import pytest

from atstake.host.chronicle.markdown import as_markdown
from atstake.host.files.campaign import written
from atstake.host.translator import translator_for
from tests.support.playing import imported
from tests.support.random_player import RandomTable


@pytest.fixture(scope="module", params=list(product(["beyond", "rookwood"], range(3))), ids="{0[0]}-{0[1]}".format)
def play(request):
    return RandomTable(*request.param).after(250)


def test_a_backup_comes_back_with_every_seats_chronicle_and_state_unchanged(play):
    restored = imported(play.backup())
    assert restored.id != play.table.id
    assert play.rooms(restored) == play.rooms()
    for reader in (*play.seats, None):
        assert len({as_markdown(each.book(reader), translator_for()) for each in (play.table, restored)}) == 1


def test_a_table_saved_as_a_campaign_file_reads_back_as_it_stood(play):
    text = written("No", play.table.state())
    again = imported(text)
    assert written(again.name, again.state()) == text
