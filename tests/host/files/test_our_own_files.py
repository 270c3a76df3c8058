"""What a table writes, it reads."""

import random

import pytest

from atstake import Malformed
from atstake.host.features.notebook.pages import MOST_PAGES
from atstake.host.files import campaign, folder, unzipping
from atstake.host.files.limits import LARGEST_NOTEBOOK
from atstake.host.files.markdown import written_document
from atstake.host.files.pages import FiledPage, PageSheet
from atstake.host.files.reading import read_file
from atstake.host.files.values import dumped, plain
from atstake.host.files.vault import written_vault
from atstake.host.pictures.album import MOST_A_TABLE
from atstake.host.pictures.encoding import prepared
from atstake.kit.fields import LINE_LIMIT, PROSE_LIMIT
from tests.support.page_files import png
from tests.support.playing import imported


def table_with(**lists):
    text = "game: rookwood\n" + "".join(f"{name}: [{', '.join(things)}]\n" for name, things in lists.items())
    return imported(text)


@pytest.mark.parametrize("character", ["🕯", "%", "\n "], ids=ascii)
def test_the_limits_have_room_for_the_fullest_notebook(character):
    line, text = "🕯" * LINE_LIMIT, (character * PROSE_LIMIT)[:PROSE_LIMIT]
    sheet = PageSheet(line, "handout", True, (line,) * 20, line, True, text, text)
    for file in (written_document(sheet), dumped({"pages": [plain(sheet)]})):
        assert len(file.encode()) * MOST_PAGES < LARGEST_NOTEBOOK
    assert MOST_A_TABLE < folder.LARGEST_PICTURES <= unzipping.LARGEST_ZIP - LARGEST_NOTEBOOK


def test_a_zip_of_many_pictures_and_much_text_comes_back():
    dice, picture = random.Random(1), prepared(png()).data
    sheets = [PageSheet(f"P{n}", text=dice.choice("🕯🗝") * dice.randint(3000, 7000)) for n in range(600)]
    data = b"".join(written_vault([FiledPage(sheet, sheet.title) for sheet in sheets], lambda _id: picture))
    found = read_file(data)
    assert len(data) > 10 * 2**20
    assert ([page.sheet for page in found.pages], len(found.pictures)) == (sheets, 600)


@pytest.mark.parametrize("seed", range(2))
def test_a_campaign_file_with_long_lists_comes_back(seed):
    dice = random.Random(seed)
    names = [f"N{number}" for number in range(dice.randint(1001, 1200))]
    text = campaign.written("A", table_with(**{dice.choice(["resources", "hidden_resources"]): names}).state())
    assert campaign.written("A", imported(text).state()) == text


def test_a_campaign_file_that_would_be_refused_is_not_written(monkeypatch):
    table = table_with(resources="abc")
    monkeypatch.setattr("atstake.host.files.composing.LONGEST_LIST", 2)
    with pytest.raises(Malformed, match="Take a backup"):
        campaign.written("A", table.state())
