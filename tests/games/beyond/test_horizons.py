import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from atstake import Malformed
from atstake.host.files.reading import read_file, read_pages
from atstake.host.games import game_named
from tests.support.page_files import bring_in
from tests.support.playing import Evening, moves, offer, state

ENGLISH, FRENCH = ((Path(__file__).parent / name).read_text("utf-8") for name in ("horizon.md", "horizon.fr.md"))
POWERS = [
    {
        "name": "The Long Rain",
        "attributes": ("Finds every gap", "Falls on all, and evenly", 'Has never heard of "later"'),
    },
    {"name": "Frost", "attributes": ("Stops what moves", "Writes on glass", "Leaves by noon")},
]
FROST = "- *Stops what moves*\n- *Writes on glass*\n- *Leaves by noon*"


def read(text):
    return read_file(text.encode()).setting


def as_a_browser_copies(text):
    """With the site's menu before it, and its table of contents after."""
    text = re.sub(r"(?s)\A---.*?---|:::\w*|\(\w+\.md\)|[*\[\]]", "", text)
    contents = "\n".join(re.findall(r"^##+ (.*)", text, re.MULTILINE))
    text = re.sub(r"(?m)^#+ (.*)\n\n", "\\1\u200b\n", re.sub(r"(?m)^[->] ", "", text))
    return f"Skip to main content\nRules\nHorizons\nOn this page\n{text}\nNext\n{contents}\nCopyright © Somebody."


def test_a_page_gives_its_powers_and_its_families_of_agents():
    horizon = read(ENGLISH)
    assert (horizon.name, horizon.data["powers"], horizon.notices) == ("Weather", POWERS, ())
    assert [tuple(family.values()) for family in horizon.data["families"]] == [
        (
            "Gutter-keepers",
            "The Long Rain",
            "A soaking: one that never dried",
            ["Hears a leak, however small", "Is always damp", "Plays no favourites"],
        ),
        ("Glaziers", "Frost", "A splinter", ["Stills a pond", "Reads any window", "Sleeps through afternoons"]),
        ("Forecasters", "", "An ache", ["Knows tomorrow", "Is blamed for it"]),
    ]


def test_a_power_may_be_named_like_a_secret():
    assert read(ENGLISH.replace("Frost", "The Hidden")).data["powers"][1] == POWERS[1] | {"name": "The Hidden"}


def test_a_french_page_reads_alike():
    campaign = read(FRENCH).campaign
    assert campaign.powers[1].attributes == ("Écrit sur les vitres", "Part à midi, sans un mot")
    [family] = campaign.families
    assert (family.name, family.power, family.bond) == ("Couvreurs", "L'Averse", "Une chute")
    sources = [getattr(trait, "attribute", None) for trait in family.traits]
    assert sources == ["Arrive sans frapper", None, "Trouve chaque fente"]


@pytest.mark.parametrize(
    "attributes",
    [
        "*Stops what moves* · *Writes on glass* · *Leaves by noon*",
        "**Attributes:** Stops what moves • Writes on glass • Leaves by noon.",
        "_Stops what moves_, _Writes on glass_, _Leaves by noon_",
        "*Stops what moves · Writes on glass · Leaves by noon*",
        "*Stops what moves* ·\n*Writes on glass* ·\n*Leaves by noon*",
        "Attributes:\n\n1. Stops what\n   moves\n\n2. Writes on glass\n\n3. **Leaves by noon**",
    ],
)
def test_attributes_may_be_a_list_or_one_line(attributes):
    assert read(ENGLISH.replace(FROST, attributes)).campaign == read(ENGLISH).campaign


@pytest.mark.parametrize("page", [ENGLISH, FRENCH], ids=["en", "fr"])
def test_a_page_copied_from_a_browser_reads_as_its_markdown_does(page):
    assert read(as_a_browser_copies(page)).campaign == read(page).campaign


def test_a_copy_in_which_a_power_could_be_an_attribute_is_refused():
    with pytest.raises(Malformed, match="cannot be told from their Attributes"):
        read(as_a_browser_copies(ENGLISH.replace(FROST, f"{FROST}\n\n### Fog\n\n- *Hides*\n- *Muffles*")))


def test_what_is_not_understood_is_named_and_the_gm_has_it_in_the_notebook_with_the_credit():
    evening = Evening("beyond")
    found = bring_in(evening.gm, ENGLISH.replace(FROST, "It has no Attributes yet.").encode())
    assert [dict(notice.values) for notice in found.notices][1] == {"title": "Glaziers — Frost"}
    [page] = evening.gm.screen.pages
    for words in ("It has no Attributes yet.", "> **Design note**", "not Luck, which", "AleaScript, under CC BY 4.0"):
        assert words in page.text
    assert not evening.table.join("Ada").screen.pages


def test_a_page_with_no_powers_is_only_a_page():
    found = read_pages(b"# Moods\n\n## Powers\n\nAnything may be one.", game_named("beyond"))
    assert (found.setting, [page.sheet.title for page in found.pages]) == (None, ["Moods"])


def test_an_agent_starts_from_a_family_and_its_player_may_change_the_answers():
    evening = Evening("beyond")
    bring_in(evening.gm, ENGLISH.encode())
    ada = evening.table.join("Ada")
    start = offer(ada, "make_from_family", "Gutter-keepers")
    ada.play(start, name="Io")
    ada.play(start, name="Una", power="Frost", bond_traits="Plays no favourites")
    world = state(ada)
    bonds = [(world.name_of(bond.power), bond.nature) for bond in world.bonds.values()]
    assert bonds == [(power, "A soaking: one that never dried") for power in ("The Long Rain", "Frost")]
    assert [(it.text, it.attribute and world.attributes[it.attribute].text) for it in world.traits.values()] == [
        ("Hears a leak, however small", "Finds every gap"),
        ("Is always damp", None),
        ("Plays no favourites", "Falls on all, and evenly"),
        ("Plays no favourites", None),
    ]


def test_a_horizon_comes_in_once_and_one_undo_takes_it_all_back():
    evening = Evening("beyond")
    before = state(evening.gm)
    bring_in(evening.gm, ENGLISH.encode())
    with pytest.raises(Malformed, match="at the table already"):
        bring_in(evening.gm, ENGLISH.encode())
    evening.gm.play(offer(evening.gm, "undo", "Weather is brought in"))
    assert (state(evening.gm), evening.gm.screen.pages) == (before, ())
    assert "make_from_family" not in moves(evening.gm)


@pytest.mark.parametrize("front", ["hidden: true", "tags: [secret]", "shown_to: [Io]"])
def test_players_get_nothing_of_a_horizon_that_says_it_is_private(front):
    evening = Evening("beyond")
    ada = evening.table.join("Ada")
    before = ada.screen, state(ada)
    bring_in(evening.gm, ENGLISH.replace("---\n", f"---\n{front}\n", 1).encode(), public=True)
    assert (ada.screen, state(ada)) == before
    evening.gm.play("reveal_power", power="Frost")
    assert offer(ada, "make_from_family", "Glaziers")


@pytest.mark.parametrize("added", ["#### GM notes\n\n- POISON", "## Secrets and clues\n\nPOISON"])
def test_a_secret_section_of_a_horizon_is_the_gms(added):
    evening = Evening("beyond")
    bring_in(evening.gm, ENGLISH.replace(FROST, f"{FROST}\n\n{added}").encode(), public=True)
    ada = evening.table.join("Ada")
    assert "Leaves by noon" in ada.screen.pages[0].text
    assert "POISON" not in repr((ada.screen, state(ada)))
    assert "POISON" in evening.gm.screen.pages[0].gm_text


def test_the_family_of_a_hidden_power_is_known_only_with_it():
    evening = Evening("beyond")
    evening.gm.play("add_power", name="frost", hidden=True)
    bring_in(evening.gm, ENGLISH.encode())
    ada = evening.table.join("Ada")
    assert "Glaziers" not in repr(state(ada))
    evening.gm.play("reveal_power", power="frost")
    assert offer(ada, "make_from_family", "Glaziers")


@given(
    st.sampled_from([ENGLISH, as_a_browser_copies(ENGLISH)]),
    st.floats(0, 1),
    st.integers(0, 200),
    st.text("\n #*_-·—:;.,[]>a", max_size=6),
)
def test_any_slip_gives_pages_or_a_clear_error(text, where, cut, typed):
    place, evening = int(where * len(text)), Evening("beyond")
    try:
        bring_in(evening.gm, (text[:place] + typed + text[place + cut :]).encode())
    except Malformed as refusal:
        assert len(str(refusal)) > 20  # noqa: PT017
    else:
        assert evening.gm.screen.pages
