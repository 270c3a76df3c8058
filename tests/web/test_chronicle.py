import re
import shutil
import subprocess
from base64 import b64encode
from io import BytesIO
from zipfile import ZipFile, is_zipfile

import pytest
from PIL import Image

from atstake.web.render import book
from tests.support.api import RemoteTable, bearer

HOSTILE = "<script>alert(1)</script>"
AWKWARD = (
    f"# A\n{HOSTILE} &nbsp; &#12; &bogus; ]]> \uffff  \n[a](../b c) [d](#e) <http://f.test> ![g](h)\n\n"
    '7. i\n   - j\n\n---\n\n> ```"k\n> <l>\n> ```'
)


def open_page(client, seat):
    page, key = seat.url.split("#")
    client.post(page, json={"key": key}, headers={"Origin": "http://testserver"})
    return lambda query="": client.get(f"{page}/chronicle?{query}").raise_for_status().text.split('class="book"')[1]


@pytest.mark.parametrize("format", ["md", "html", "json"])
def test_each_seat_downloads_what_it_may_know_and_the_gm_also_the_players_edition(table, format):
    ada, ben = table.join("Ada", "Hester"), table.join("Ben")
    ada.play("note", text="ZEBRA", secret=True)
    route = f"/chronicle?format={format}"
    assert ["ZEBRA" in seat.get(route).text for seat in (table.gm, ada, ben)] == [True, True, False]
    assert table.gm.get(f"{route}&edition=players").text == ben.get(route).text
    assert ada.get(f"{route}&edition=players").status_code == ada.get("/backup").status_code == 403


def test_what_people_typed_stays_text_and_the_web_page_needs_nothing_else(table):
    table.gm.play("note", text=f"{HOSTILE} ![x](http://elsewhere.test/x)")
    table.gm.play("new_scene", name=HOSTILE)
    html = table.gm.get("/chronicle?format=html").text
    assert not any(tag in html for tag in ("<script", "<img src", "<link"))
    assert "<script" not in table.gm.get("/chronicle?format=md").text.replace("\\<", "")
    assert table.gm.get("/chronicle?format=json").json()["passages"][-1]["text"] == f"Scene 2: {HOSTILE}"


def test_the_page_holds_the_whole_book_and_searches_and_filters_it(client, table):
    ada, ben = table.join("Ada", "Hester"), table.join("Ben", "Wren")
    table.gm.play("deal_damage", members="Hester")
    ada.play("absorb", pay="mark")
    table.gm.play("new_session")
    for n in range(120):
        ben.post("note", {"text": f"Café {n}!"})
    read, hester = open_page(client, ben), ada.screen["seat"]["characters"][0]
    assert all(words in read("session=&about=") for words in ("takes 1 damage", "Café 0!", "Café 119!"))
    assert ("takes 1 damage" in read("session=2"), "Café" in read("session=1")) == (False, False)
    assert read("q=CAFE+119").count("<article") == 1
    assert "Café" not in read(f"about={hester}")
    story = read(f"about={hester}&milestones=on")
    assert (story.count("<article"), "lets the Curse take the blow" in story) == (1, True)


@pytest.mark.parametrize("format", ["md", "html", "json", "epub"])
def test_the_gms_edition_says_that_it_spoils_in_its_file_name_however_long(client, table, format):
    client.app.state.site.tables.rename(table.id, "Long " * 24)
    ada = table.join("Ada")
    asked = ((table.gm, ""), (table.gm, "&edition=players"), (ada, ""))
    names = [seat.get(f"/chronicle?format={format}{more}").headers["content-disposition"] for seat, more in asked]
    assert [name.endswith(f"spoilers.{format}") for name in names] == [True, False, False]


def test_the_gm_is_offered_the_players_edition_first(client, table):
    page, key = table.gm.url.split("#")
    client.post(page, json={"key": key}, headers={"Origin": "http://testserver"})
    assert re.findall(r"download href=.*?edition=(\w+)", client.get(f"{page}/chronicle").text)[0] == "players"


def test_the_book_offers_to_retell_its_story_and_not_its_appendix(client, table):
    table.gm.play("set_by_post", by_post=True)
    table.gm.play("note", text="Rain.")
    story, appendix = open_page(client, table.gm)("").split('class="chapter appendix"', 1)
    assert ("Retell" in story, "Retell" in appendix) == (True, False)


def test_a_session_or_a_character_that_is_not_there_is_refused(table):
    refused = [table.gm.get(f"/chronicle?{query}") for query in ("session=2", "session=0", "about=nobody", "session=x")]
    assert [each.status_code for each in refused] == [404, 404, 404, 422]


def test_json_keeps_a_roll_and_its_settling_as_entries_of_their_own(table):
    ada = table.join("Ada", "Hester")
    ada.play("declare", text="Force the door")
    table.gm.play("call_roll")
    ada.play("roll", dice="Brawn")
    ada.play("settle")
    passages = ada.get("/chronicle?format=json").json()["passages"]
    assert [each["text"].split()[1] for each in passages[-3:]] == ["plays", "rolls", "settles"]
    fields = "at", "kind", "text", "details", "writer", "secret", "undone", "id", "retelling", "left_out"
    assert {tuple(each) for each in passages} == {fields}
    assert [each["id"] for each in passages[-3:]] == [each["id"] for each in ada.screen["log"][-3:]]
    assert len({each["id"] for each in passages}) == len(passages)


@pytest.mark.parametrize("format", ["md", "html", "json", "epub"])
def test_every_format_has_an_edition_with_the_story_alone(table, format):
    ada = table.join("Ada", "Hester")
    ada.play("declare", text="Force the door")
    table.gm.play("call_roll")
    ada.play("roll", dice="Brawn")
    ada.play("settle")
    whole, alone = (ada.get(f"/chronicle?format={format}{more}").content for more in ("", "&dice=none"))
    if format == "epub":
        whole, alone = (ZipFile(BytesIO(each)).read("book/session-1.xhtml") for each in (whole, alone))
    assert (b"Dice: Brawn" in whole, b"Dice: Brawn" in alone, b"Hester relies on plain Brawn" in alone) == (
        True,
        False,
        True,
    )


def test_the_page_offers_the_story_alone_and_its_downloads_follow(client, table):
    page, key = table.gm.url.split("#")
    client.post(page, json={"key": key}, headers={"Origin": "http://testserver"})
    links = re.findall(r"download href=\S*", client.get(f"{page}/chronicle?dice=none").text)
    assert {"dice=none" in link for link in links} == {True}


def test_the_cover_is_the_drawing_on_the_stage(client, table):
    table.gm.play("dress_scene", backdrop="crypt", light="day")
    drawing = client.get("/games/rookwood/day/crypt.svg").raise_for_status().content
    assert b64encode(drawing) in table.gm.get("/chronicle?format=html").content
    assert drawing in ZipFile(BytesIO(table.gm.get("/chronicle?format=epub").content)).read("book/cover.svg")


def show_picture(client, gm, title, mode, **fields):
    Image.new(mode, (40, 30), len(title)).save(file := BytesIO(), "JPEG" if mode == "RGB" else "PNG")
    picture = client.post(f"{gm.path}/pictures", content=file.getvalue(), headers=bearer(gm.token)).json()["id"]
    gm.play("write_page", title=title, text=f"{AWKWARD} [[Hester|her]]", picture=picture, hidden=True)
    gm.play("show_page", page=title, **fields)
    return picture


def test_a_picture_is_in_the_files_once_and_only_for_those_who_were_shown_it(client, table):
    show_picture(client, table.gm, "The will", "RGB")
    table.gm.play("show_page", page="The will")
    show_picture(client, table.gm, "The crypt", "RGBA", to="Hester")
    for edition, count in (("own", 2), ("players", 1)):
        html, epub = (table.gm.get(f"/chronicle?format={each}&edition={edition}") for each in ("html", "epub"))
        assert html.text.count('<img src="data:image/') == count
        assert sum("picture-" in name for name in ZipFile(BytesIO(epub.content)).namelist()) == count


def test_an_epub_is_valid_under_epubcheck_whatever_was_typed(client, table, tmp_path, monkeypatch):
    monkeypatch.setattr(book, "PARAGRAPHS_A_FILE", 3)
    name = "12. <Earl> & \uffff"
    client.app.state.site.tables.rename(table.id, name)
    ada = table.join(name, "Hester")
    ada.play("declare", text=name)
    table.gm.play("call_roll")
    ada.play("roll", dice="Brawn")
    ada.play("note", text=AWKWARD)
    table.gm.play("new_session", name="\ufffe", recap=AWKWARD)
    ada.play("set_portrait", picture=show_picture(client, table.gm, name, "RGB"))
    show_picture(client, table.gm, "The crypt", "RGBA", to="Hester")
    table.gm.play("new_scene")
    table.gm.play("undo")
    table.gm.play("new_session")
    (path := tmp_path / "book.epub").write_bytes(table.gm.get("/chronicle?format=epub").content)
    program = shutil.which("epubcheck")
    # Debian's command is a bare jar.
    command = ["java", "-XX:TieredStopAtLevel=1", "-jar", program] if is_zipfile(program) else [program]
    checked = subprocess.run([*command, "--failonwarnings", path], capture_output=True, text=True, check=False)
    assert checked.returncode == 0, checked.stdout + checked.stderr
    assert "12. &lt;Earl&gt; &amp; \ufffd" in ZipFile(path).read("book/title.xhtml").decode()
    assert b"<img" in ZipFile(path).read("book/cast.xhtml")


def test_a_powers_story_is_how_its_attributes_were_reworded(client):
    gm = RemoteTable(client, "beyond").gm
    gm.play("edit_attribute", text="Leaves few in the dark")
    power = gm.offer("edit_power")["key"].partition("@")[0].split(":")[1]
    assert "Leaves few in the dark" in open_page(client, gm)(f"about={power}&milestones=on")
