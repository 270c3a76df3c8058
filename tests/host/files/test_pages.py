import io
import re
import unicodedata
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from atstake import Malformed
from atstake.host.features.notebook.pages import Notebook
from atstake.host.features.safety import Safety
from atstake.host.files import vault
from atstake.host.files.campaign import written
from atstake.host.files.pages import FiledPage, PageSheet, filed_pages
from atstake.host.files.reading import as_campaign, read_file, read_pages
from atstake.host.files.unzipping import Archive
from atstake.host.games import game_named
from atstake.host.store.pictures import media_type_of
from atstake.host.translator import translator_for
from tests.support.page_files import bring_in, png, zipped
from tests.support.playing import Evening, imported, offer

VAULT = {
    "Notes/.obsidian/workspace.md": "{}",
    "__MACOSX/Notes/._Le curé.md": b"\0\5\26\7",
    "Notes/02 NPCs/": "",
    "Notes/02 NPCs/Le curé.md": (
        "---\naliases: [Father Luc]\nmotive: greed\n---\n# Le curé\n\n![[face.png|200]]\n"
        "He haunts [[Places/Mill#Loft|the loft]]. %%He did it. ![[map.png]]%%"
    ),
    "Notes/Places/Mill.md": "Ask [[Father Luc]], [him](../02%20NPCs/Le%20cur%C3%A9.md) or [[Le curé#^a1]]. ![[Index]]",
    "Notes/Places/Index.md": "See [[#Top]] and [[Nowhere]]. ![[gone.png]]",
    "Notes/Index.md": "---\ntags:\n  - clue\n---\n| [[Mill\\|there]] |",
    "Notes/art/face.png": png(),
    "Notes/art/map.png": png("blue"),
    "Notes/rules.pdf": "%PDF",
}
READ = [
    FiledPage(
        PageSheet(
            "Le curé",
            "person",
            text="He haunts [[Mill|the loft]].",
            gm_text="aliases: [Father Luc]\nmotive: greed\n\nHe did it. [[Le curé (2)]]",
        ),
        "Notes/art/face.png",
    ),
    FiledPage(
        PageSheet(
            "Mill", "place", text="Ask [[Le curé|Father Luc]], [[Le curé|him]] or [[Le curé]]. [[Index (Places)]]"
        )
    ),
    FiledPage(PageSheet("Index (Places)", "place", text="See Top and [[Nowhere]].", gm_text="![[gone.png]]")),
    FiledPage(PageSheet("Index", "clue", text="| [[Mill\\|there]] |", gm_text="tags:\n  - clue")),
    FiledPage(PageSheet("Le curé (2)", "handout"), "Notes/art/map.png"),
]


def on_windows(files):
    def saved(content):
        return content.replace("\n", "\r\n").encode("utf-8-sig") if isinstance(content, str) else content

    return zipped({name.replace("/", "\\"): saved(content) for name, content in files.items()}, "cp850")


def on_a_mac(files):
    return zipped({unicodedata.normalize("NFD", name): content for name, content in files.items()})


def with_bare_returns(files):
    return zipped({name: it.replace("\n", "\r") if isinstance(it, str) else it for name, it in files.items()})


def said(notices):
    return list(map(translator_for().plain, notices))


def sheets(table, seat=None):
    own = table.state_of(seat or table.state().gm)
    return filed_pages(own, own.seat(seat or own.gm))


def download(player):
    return b"".join(vault.written_vault(sheets(player._table, player.id), player._table.pictures.get))


def with_two(game):
    evening = Evening(game)
    for name in ("Io", "Una"):
        evening.gm.play({"beyond": "make_human", "rookwood": "add_member"}[game], name=name)
    evening.ada, evening.ben = evening.seat("Ada", "Io"), evening.seat("Ben", "Una")
    return evening


@pytest.fixture(params=["beyond", "rookwood"])
def played(request):
    evening = with_two(request.param)
    gm, picture = evening.gm, evening.gm._table.pictures.add(evening.gm.id, png())
    gm.play(
        "write_page",
        title="Mill",
        text="It turns.\n\n  At night.",
        kind="place",
        gm_text="Rats",
        picture=picture,
        hidden=False,
    )
    gm.play("write_page", title="Letter", text="Meet at [[Mill]], says [[Who? Him]].", hidden=True)
    gm.play("write_page", title="Who? Him", text="The verger", hidden=True, about="Una")
    gm.play("show_page", page="Letter", to="Io")
    gm.play("pin_page", page="Letter")
    gm.play(offer(gm, "edit_page", "Mill"), title="Old mill")
    evening.ben.play("write_page", title="Doubts", hidden=True)
    evening.ada.play("add_boundary", text="Spiders")
    evening.ada.play("add_boundary", text="No", kind="veil")
    return evening


PLAYED = [
    PageSheet("Old mill", "place", False, text="It turns.\n\n  At night.", gm_text="Rats"),
    PageSheet("Letter", shown_to=("Io",), pinned=True, text="Meet at [[Old mill]], says [[Who? Him]]."),
    PageSheet("Who? Him", about="Una", text="The verger"),
    PageSheet("Doubts", shown_to=("Una",)),
]


def test_a_campaign_file_keeps_the_pages_and_the_lines_and_veils(played):
    table = imported(written("Again", played.gm._table.state()))
    assert [page.sheet for page in sheets(table)] == PLAYED
    assert [(it.kind, it.text) for it in Safety.of(table.state()).boundaries.values()] == [
        ("line", "Spiders"),
        ("veil", "No"),
    ]
    onlooker = Notebook.of(table.state_of(None))
    assert ([page.title for page in onlooker.pages.values()], onlooker.gm_parts) == (["Old mill"], {})


def test_a_link_that_came_in_a_file_survives_renaming():
    evening = Evening("rookwood")
    bring_in(evening.gm, zipped({"A.md": "[[B]]", "B.md": ""}))
    evening.gm.play(offer(evening.gm, "edit_page", "“B”"), title="C")
    assert sheets(evening.gm._table)[0].sheet.text == "[[C]]"


def test_the_gms_zip_brings_the_notebook_to_another_table(played):
    other = with_two(played.gm._table.game.name)
    bring_in(other.gm, download(played.gm))
    pages = sheets(other.gm._table)
    assert [page.sheet for page in pages] == PLAYED
    assert media_type_of(other.gm._table.pictures.get(pages[0].picture)) == "image/png"


def test_a_players_zip_holds_only_what_they_may_know(played):
    with zipfile.ZipFile(io.BytesIO(download(played.ben))) as archive:
        assert archive.namelist() == ["pictures/Old mill.png", "Old mill.md", "Doubts.md"]
        assert b"Rats" not in archive.read("Old mill.md")


def test_a_page_for_someone_who_is_not_at_this_table_stays_hidden(played):
    other = Evening("rookwood")
    found = bring_in(other.gm, download(played.gm))
    assert said(found.notices) == ["No character here has these names, so they are not used: Io and Una"]
    assert [page.title for page in other.table.join("Cy").screen.pages] == ["Old mill"]


@pytest.mark.parametrize("saved", [zipped, on_windows, on_a_mac, with_bare_returns])
def test_an_obsidian_folder_reads_alike_wherever_it_was_zipped(saved):
    found = read_file(saved(VAULT))
    assert list(found.pages) == READ
    assert said(found.notices) == [
        "The picture “gone.png” is not in the zip.",
        "Left out, as neither pages nor pictures on them: rules.pdf",
    ]


@pytest.mark.parametrize("game", ["beyond", "rookwood"])
def test_a_zip_comes_in_hidden_only_once_and_one_undo_takes_it_back(game):
    evening = with_two(game)
    before = evening.ada.screen
    bring_in(evening.gm, zipped(VAULT))
    assert (len(evening.gm.screen.pages), evening.ada.screen) == (5, before)
    with pytest.raises(Malformed, match="at the table already"):
        bring_in(evening.gm, zipped(VAULT))
    evening.gm.play(offer(evening.gm, "undo", "5 pages are brought in"))
    assert not evening.gm.screen.pages


def test_pages_that_are_made_public_keep_their_secret_parts_and_those_parts_pictures():
    evening = with_two("rookwood")
    bring_in(evening.gm, zipped(VAULT), public=True)
    assert [page.title for page in evening.ada.screen.pages] == ["Le curé", "Mill", "Index (Places)", "Index"]
    assert "did it" not in repr(evening.ada.screen)


def test_a_file_too_long_for_a_page_goes_on_in_further_ones():
    paragraphs = [f"Paragraph {number}." + " la" * 100 for number in range(150)]
    pages = [page.sheet for page in read_file(zipped({"Lore.md": "\n\n".join(paragraphs)})).pages]
    assert [page.title for page in pages] == ["Lore", "Lore (2/3)", "Lore (3/3)"]
    assert pages[0].text.endswith("[[Lore (2/3)]]")
    assert [part for page in pages for part in page.text.split("\n\n") if "[[" not in part] == paragraphs


def test_a_picture_that_cannot_be_used_is_named_and_its_page_still_comes_in():
    found = read_file(zipped({"A.md": "![](map.svg)", "map.svg": "<svg/>"}))
    assert found.pages == (FiledPage(PageSheet("A", gm_text="![](map.svg)")),)
    assert said(found.notices)[0].startswith("“map.svg” is left out. That is an SVG")


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({f"{number}.md": "" for number in range(2001)}, "at most 2000 pages"),
        ({"A.md": " " * (10 * 2**20 + 1)}, "may hold 10 MB of Markdown"),
        ({f"{number}": "" for number in range(20_001)}, "hold at most 20000 files"),
        ({"A.txt": "Hello"}, "holds no Markdown file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_zip_past_a_limit_is_refused_before_anything_is_unpacked(files, reason, monkeypatch):
    monkeypatch.delattr(Archive, "read")
    with pytest.raises(Malformed, match=reason):
        read_pages(zipped(files), game_named("rookwood"))


@given(st.floats(0, 1), st.binary(min_size=1, max_size=4))
def test_a_damaged_zip_gives_pages_or_a_clear_error(where, damage):
    data = zipped(VAULT)
    place = int(where * len(data))
    try:
        found = as_campaign(read_file(data[:place] + damage + data[place + len(damage) :], game_named("rookwood")))
    except Malformed as refusal:
        assert len(str(refusal)) > 20  # noqa: PT017
    else:
        assert found.pages


TYPED = st.lists(st.sampled_from([*"\n\t :#-%\\<>'\"é🕯/.*a", "---", "<!--", "-->", "CON", "\u2028"]), max_size=8).map(
    "".join
)


@given(st.lists(st.tuples(TYPED, TYPED, TYPED), min_size=1, max_size=3))
def test_whatever_is_typed_comes_back_from_both_kinds_of_file(typed):
    evening = Evening("rookwood")
    for title, text, gm_text in typed:
        evening.gm.play("write_page", title=title.strip() or "~", text=text, gm_text=gm_text, hidden=False)
    table = evening.gm._table
    assert list(read_file(download(evening.gm)).pages) == sheets(table)
    assert list(read_file(written("A", table.state()).encode()).pages) == sheets(table)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("pages:\n  - {title: A, kind: plaice}", "Line 3: “kind” takes one of"),
        ("pages:\n  - {title: A, shown_to: Io}", "Line 3: shown_to: there is no “Io”."),
        ("pages:\n  - {title: A, shown_to: Io, hidden: no}", "Line 3: A page that everyone reads"),
        ("pages:\n  - text: Hello", "Line 3: “title” is missing."),
        ("lines: [" + "a," * 101 + "]", "at most 100 Lines and Veils"),
    ],
)
def test_a_fault_in_a_campaign_files_pages_names_its_line(text, reason):
    with pytest.raises(Malformed, match=re.escape(reason)):
        read_file(f"game: rookwood\n{text}".encode())


@pytest.mark.parametrize("game", ["beyond", "rookwood"])
@pytest.mark.parametrize("secret", ["GM notes", "Notes (spoilers)"])
def test_a_rosters_notes_go_to_the_characters_sheet_for_their_player_and_the_gm(game, secret):
    evening = Evening(game)
    cells = f'Name,Notes,{secret}\nIo,"=Owes [[Una]];\nfears dogs",Is adopted\nUna,-,\n'
    evening.gm._table.import_campaign(evening.gm.id, as_campaign(read_file(cells.encode(), game_named(game))), None)
    ada, ben = evening.seat("Ada", "Io"), evening.seat("Ben", "Una")
    notes = PageSheet("Notes on Io", "person", True, ("Io",), "Io", text="=Owes [[Una]];\nfears dogs")
    assert (sheets(ada._table, ada.id), ben.screen.pages) == ([FiledPage(notes)], ())
    assert sheets(ada._table)[0].sheet.gm_text == "Is adopted"
