import pytest
from hypothesis import given
from hypothesis import strategies as st

from atstake.host.files.markdown import read_document, unescaped, written_document
from atstake.host.files.pages import PageSheet
from atstake.host.files.reading import read_file, read_pages
from atstake.host.games import game_named
from atstake.host.translator import translator_for
from tests.support.page_files import bring_in, png, zipped
from tests.support.playing import Evening

SECRETS = [
    "%% POISON %%",
    "%%\nIt is\n\nPOISON\n%%",
    "%%\n```mermaid\n%% a chart\n```\nPOISON\n%%",
    "    %% POISON %%",
    "<!-- POISON -->",
    "<!--\n```\nA --> B\n```\nPOISON\n-->",
    "<!-- gm-only -->\nPOISON\n<!-- /gm-only -->",
    "<!--GM ONLY: start-->\n<!-- secret -->a<!-- /secret -->\n\nPOISON\n<!-- end GM only -->",
    "> [!secret]\n> POISON",
    "> [!gmnotes]\n> POISON",
    "<details>\n<summary><b>GM only</b></summary>\n\nPOISON\n</details>",
    ">[!SECRET]- POISON\n>\n>POISON\nPOISON",
    "> [!gm-only|wide]+ Title\n> > [!note]\n> > POISON\n>\n> POISON",
    "> [!note] Tea\n> > [!secret]\n> > POISON",
    "> [!warning] GM only\n> POISON",
    "> [!note] Secrets and clues\n> POISON",
    "- Tea\n  > [!spoiler]\n  > POISON",
    "> " * 30 + "[!secret]\n" + "> " * 30 + "POISON",
    '<section class="secret">POISON</section>',
    "<SECTION id=a\n CLASS='wide Secret'>\n\n<section>a</section>\n\nPOISON</SECTION>",
    "<span class=gm-only>a `</span>` POISON</span>",
    "```ad-secret\nPOISON\n\nPOISON\n```",
    "~~~ AD-note\ncollapse: open\ntitle: GM only\nPOISON\n~~~",
    "````ad-secret\n```\ncode\n```\nPOISON\n````",
    "````ad-note\nTea %% POISON %%\n```ad-spoiler\nPOISON\n```\n````",
    "| Name | Secret |\n|---|:-:|\n| Ann | POISON |\n| Bo | POISON |",
    "> Name | **GM notes** | Age\n> - | - | -\n> Ann | POISON | 3",
]
CODE = ["```mermaid\n%% a chart\n```", "~~~\n<!--\n~~~", "Type `%%` here", "    %% a chart", "> ```\n> %%\n> ```"]
CODE += ["````ad-note\n```mermaid\n%% a chart\n```\n````"]


def halves(text):
    sheet = read_document(text, "Page").sheet
    return sheet.text, sheet.gm_text


def read(files):
    return [page.sheet for page in read_file(zipped(files)).pages]


@pytest.mark.parametrize("secret", SECRETS)
def test_what_a_file_marks_as_secret_is_the_gms_and_the_rest_is_not(secret):
    text, gm_text = halves(f"Before\n\n{secret}\n\nAfter")
    assert "POISON" not in text
    assert gm_text.count("POISON") == secret.count("POISON")
    assert (text[:6], text[-5:]) == ("Before", "After")


@pytest.mark.parametrize(
    "heading",
    [
        "## Secrets",
        "## Clues & GM notes",
        "##\t**DM's notes** ##",
        "## 🔒 Notes du MJ",
        "## Game Master notes",
        "## Her secret",
    ],
)
@pytest.mark.parametrize("within", ["### Motive", "```\n# code\n```", "%%\n# Aside\n%%", "```ad-note\n# A\n```"])
@pytest.mark.parametrize("after", ["", "## After\nTea", "# After"])
def test_a_section_headed_as_secret_is_the_gms_up_to_the_next_of_its_rank(heading, within, after):
    text, gm_text = halves(f"Before\n{heading}\nPOISON\n{within}\nPOISON\n{after}")
    assert (text, gm_text.count("POISON")) == (f"Before\n{after}".strip(), 2)


@pytest.mark.parametrize(
    "mark", ["## Chronicler's notes", "## Notes du Chroniqueur", "> [!danger] For the Chronicler", "Chronicler only:"]
)
def test_a_games_own_title_for_its_gm_marks_a_secret(mark):
    text, gm_text = halves(f"Before\n\n{mark}\nPOISON")
    assert (text, gm_text.count("POISON")) == ("Before", 1)


@pytest.mark.parametrize("margin", [" ", "\t", "> ", "> > "])
def test_a_section_headed_as_secret_is_the_gms_wherever_its_line_begins(margin):
    lines = ["## GM notes", "POISON", "  ## Deeper", "POISON", "## After"]
    text, gm_text = halves("Before\n" + "".join(f"{margin}{line}\n" for line in lines))
    assert (text, gm_text.count("POISON")) == (f"Before\n{margin}## After", 2)


@pytest.mark.parametrize("rule", ["---", "=====", "- "])
def test_an_underlined_heading_marks_a_secret_too(rule):
    text, gm_text = halves(f"Tea\n{rule}\n\nGM notes\n{rule}\nPOISON\n\n# After")
    assert (text.split(), gm_text.endswith("POISON")) == (["Tea", rule.strip(), "#", "After"], True)


BOLD_LABELS = ["**Secret:** POISON", "- **GM notes**: POISON", "**Spoilers**", "**MJ** : POISON"]
OTHER_LABELS = ["GM note: POISON", "- Secret : POISON", "*GM only:* POISON", "*DM*: POISON", "_Secret:_", "secret:: a"]
OTHER_LABELS += ["| **Secret** | POISON |"]


@pytest.mark.parametrize("label", [*BOLD_LABELS, *OTHER_LABELS])
def test_a_label_marks_a_secret_up_to_the_next_heading_in_any_emphasis(label):
    text, gm_text = halves(f"**Voice:** low\n{label}\n\nPOISON\n###### After")
    assert (text, gm_text) == ("**Voice:** low\n###### After", f"{label}\n\nPOISON")


@pytest.mark.parametrize(
    "heading",
    [
        *("## The secretary", "```\n## Secrets\n```", "%%\n## Secrets\n%%", "#secret"),
        *("**Secret** doors", "**Hidden Inn**", "Secret doors: two", "It is no secret: she left", "Secret"),
        *("```ad-note\nNo secret\n```", "| Name | Life |\n|-|-|\n| Secret doors | Private |"),
    ],
)
def test_no_other_heading_hides_what_follows(heading):
    assert halves(f"{heading}\nTea")[0].endswith("Tea")


@pytest.mark.parametrize(("name", "public"), [("2 Hidden Valley", True), ("", True), ("Mill", False)])
def test_a_pages_own_title_may_have_such_a_word(name, public):
    assert read_document("# Hidden Valley\nTea", name).sheet.text.endswith("Tea") == public


@given(st.lists(st.sampled_from([*SECRETS, *CODE]), max_size=6))
def test_no_mix_of_secrets_and_code_swaps_the_halves(blocks):
    text, gm_text = halves("".join(f"Open\n\n{block}\n\n" for block in blocks))
    assert "POISON" not in text
    assert "Open" not in gm_text


@pytest.mark.parametrize("opener", ["%%", "100%% sure %%  %%", "<!--", "<!-- gm-only -->", '<div class="secret">'])
def test_a_secret_that_is_never_closed_runs_to_the_end_and_says_so(opener):
    found = read_file(zipped({"Tea.md": f"Before {opener} POISON\n\nPOISON"}))
    assert "POISON" not in found.pages[0].sheet.text
    assert translator_for().plain(found.notices[0]).endswith("the rest of the page is for you alone: Tea")


@pytest.mark.parametrize("text", ["50%% off. %% POISON %%", "```\n%% POISON %%", "~~~\n> [!secret]\n> POISON"])
def test_a_stray_mark_or_fence_publishes_nothing(text):
    assert "POISON" not in halves(text)[0]


PIECES = ["\n", "\n\n", "%%", "\\", "`", "```", "~~~", "> ", "[!secret]", "[!note]", "![", "<p class=gm>", "<!--", "a"]
PIECES += ["## ", "## Secrets\n", "\n ## Secrets\n", "> ## Secrets\n", "\nSecrets\n---\n", "gm"]
PIECES += ["\n**Secret:** ", "\n- **GM**", "\n---", " #secret ", "\nSecret: ", "\n- *GM*", ":"]
PIECES += ["\n```ad-secret\n", "\n~~~ad-note\ntitle: ", "\n| a | GM |", "\n|-|-|\n", "\n| GM |"]
TYPED = st.lists(st.sampled_from(PIECES), max_size=8).map("".join).map(str.strip)


@given(TYPED, TYPED)
def test_marks_that_were_typed_at_a_table_come_back_as_text(text, gm_text):
    sheet = PageSheet("Page", text=text, gm_text=gm_text)
    assert unescaped(read_document(written_document(sheet)).sheet) == sheet


@pytest.mark.parametrize(
    "front",
    [
        '---\n{"hidden": false, "cure": "POISON"}\n---',
        '{\n  "cure": "POISON",\n  "hidden": false\n}',
        "---\n🕯 cure: POISON\nhidden: no\n---",
    ],
)
def test_front_matter_is_never_taken_for_text(front):
    [sheet] = read({"Tea.md": f"{front}\nHot."})
    assert (sheet.text, sheet.hidden, "POISON" in sheet.gm_text) == ("Hot.", False, True)


UNREADABLE = [
    "---\nhidden: no\ncure: [\n---",
    "---\nhidden: perhaps\n---",
    "---\nhidden: yes\nhidden: no\n---",
    "+++\nhidden = true\n+++",
    "---\nhidden: yes",
]
PRIVATE = ["hidden: true", "hidden: no\nshown_to: [Io]", "GM-only: yes", "publish: false", "tags: [inn, secret]"]


@pytest.mark.parametrize("front", [*UNREADABLE, *(f"---\n{fields}\n---" for fields in PRIVATE)])
def test_letting_everyone_read_leaves_a_page_that_its_file_keeps_from_them(front):
    evening = Evening("rookwood")
    files = {"Tea.md": f"{front}\n![[a.png]] ![[b.png]]", "Cake.md": "", "a.png": png(), "b.png": png("blue")}
    said = map(translator_for().plain, bring_in(evening.gm, zipped(files), public=True).notices)
    assert [page.title for page in evening.table.join("Cy").screen.pages] == ["Cake"]
    assert ("Kept hidden, since the front matter cannot be read: Tea" in said) == (front in UNREADABLE)


@pytest.mark.parametrize(
    ("path", "text"), [("All/GM Only/Plots/Tea.md", ""), ("DM notes.md", ""), ("Tea.md", "Hot.\n\n#inn #gm-only")]
)
def test_letting_everyone_read_leaves_a_page_whose_folder_name_or_tag_says_that_it_is_secret(path, text):
    evening = Evening("rookwood")
    files = {path: text, "Hidden Valley/Cake.md": "#inn %% #secret %%", "Secrets.md": "---\nhidden: no\n---"}
    bring_in(evening.gm, zipped(files), public=True)
    assert [page.title for page in evening.table.join("Cy").screen.pages] == ["Cake", "Secrets"]


def test_a_long_secret_adds_no_page_that_players_read():
    evening = Evening("rookwood")
    bring_in(evening.gm, zipped({"Tea.md": f"Hot. %% {'POISON ' * 4000} %%"}), public=True)
    assert [(page.title, page.text) for page in evening.table.join("Cy").screen.pages] == [("Tea", "Hot.")]
    assert len(evening.gm.screen.pages) == 2


def test_a_long_text_is_never_cut_within_a_link():
    pages = read({"Tea.md": "[[cook]]" * 3000, "Ann the Poisoner.md": "---\naliases: cook\n---"})
    assert sum(sheet.text.count("[[Ann the Poisoner|cook]]") for sheet in pages) == 3000


def test_a_callout_is_a_quote_under_its_title():
    text = "> [!tip]- Knock twice\n> Then wait.\n\n>[!NOTE]\n>>[!quote] *He* said\n>>No."
    assert halves(text)[0] == "> **Knock twice**\n> Then wait.\n\n> **Note**\n> > *He* said\n> > No."


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("[[the cook]]", "[[Ann the Poisoner|the cook]]"),
        ("[[the cook#Her past]]", "[[Ann the Poisoner|the cook]]"),
        ("[[Villains/Ann the Poisoner#Her past|her]]", "[[Ann the Poisoner|her]]"),
        ("![[Ann the Poisoner]]", "[[Ann the Poisoner|…]]"),
        ("[](Villains/Ann%20the%20Poisoner.md)", "[[Ann the Poisoner|…]]"),
        (
            "| [[Ann the Poisoner\\|her]] | [[the cook]] |",
            "| [[Ann the Poisoner\\|her]] | [[Ann the Poisoner\\|the cook]] |",
        ),
        ("\\[[the cook]]", "\\[[the cook]]"),
        ("[[Nowhere#Top]] and [[Room #9]]", "[[Nowhere]] and [[Room #9]]"),
        ('![A cup](poison.png)![[poison.png|200]]<img src="poison.png">', "A cup"),
    ],
)
def test_a_link_reads_as_the_words_that_its_author_wrote(typed, stored):
    files = {"Tea.md": f"---\nhidden: no\n---\n{typed}", "Villains/Ann the Poisoner.md": "---\naliases: the cook\n---"}
    assert read(files)[0].text == stored


def test_a_single_file_keeps_a_pictures_name_for_the_gm():
    [(sheet, _picture)] = read_pages(b"![A cup](poison.png) of tea", game_named("rookwood")).pages
    assert sheet == PageSheet("A cup of tea", text="A cup of tea", gm_text="![A cup](poison.png)")


def test_namesakes_are_told_apart_by_their_folders():
    files = dict.fromkeys(["All/Inn/map.md", "All/Fen/North/map.md", "All/map.md", "All/Inn/Tea.md"], "")
    assert [sheet.title for sheet in read(files)] == ["map (Inn)", "map (Fen/North)", "map", "Tea"]


def test_a_different_picture_under_a_name_already_seen_is_no_duplicate():
    evening = Evening("rookwood")
    for colour in ("red", "blue"):
        bring_in(evening.gm, zipped({"Map.md": "![[map.png]]", "map.png": png(colour)}))
    bring_in(evening.gm, zipped({"Map.md": "![[other.png]]", "other.png": png("blue"), "Tea.md": ""}))
    assert [page.title for page in evening.gm.screen.pages] == ["Map", "Map", "Tea"]


@pytest.mark.parametrize(
    "text",
    [
        "![a door][D] and [her][w]\n\n[d]: art/Poison%20(1).png\n[w]: <Poison spy.md#Past> 'Title'",
        "![a door][] and [her]\n\n%%\n[a door]: <art/Poison (1).png>\n%%\n\n[her]:\n  Poison%20spy.md",
        "![a door](art/Poison%20(1).png 'Title') and <a href='Poison spy.md'>her</a>\n\n[unused]: Poison.png",
        "![a door](<art/Poison (1).png>) ![and](Poison.mp3) [her](Poison.pdf)",
    ],
)
def test_no_way_of_naming_a_file_gives_players_its_name(text):
    evening = Evening("beyond")
    files = {"Poison spy.md": "Hush", "art/Poison (1).png": png(), "Poison.pdf": "%PDF"}
    bring_in(evening.gm, zipped(files | {"Market.md": f"---\nhidden: false\n---\n{text}"}))
    (page,) = evening.table.join("Ada").screen.pages
    assert (page.text, bool(page.picture)) == ("a door and her", True)


def test_a_definition_typed_at_a_table_comes_back_as_typed():
    sheet = PageSheet("Page", text="[a][b]\n\n[b]: map.png\n[c]\\: map.png", gm_text="[d]: Notes.md")
    assert unescaped(read_document(written_document(sheet)).sheet) == sheet
