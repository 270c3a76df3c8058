import random
from dataclasses import replace

import pytest

from atstake.host.features.notebook.binding import Directory
from atstake.host.features.notebook.events import NamesLinked, PageEdited, PageShown, PageWritten
from atstake.host.features.notebook.linking import mentions
from atstake.host.features.notebook.pages import Notebook, Page
from atstake.host.files.pages import filed_pages
from atstake.host.screen.search import search
from atstake.host.translator import translator_for
from atstake.kit import EVERYONE, GM_ONLY
from atstake.web.render.prose import markdown
from tests.support import playing
from tests.support.pages import Markup
from tests.support.playing import Evening, offer, screen, stored_by_an_earlier_release


@pytest.fixture
def evening(evening):
    return evening.without_pages()


def pages(player):
    return {page.title: page for page in playing.pages(player)}


def rename(player, title, to):
    player.play(offer(player, "edit_page", f"“{title}”"), title=to)


def found(player, query):
    results = search(screen(player), translator_for(), query)
    return len(results.pages) + len(results.notes)


def all_that_is_sent(player):
    seen = screen(player)
    return repr((player.screen, player.chronicle(), filed_pages(seen.state, seen.seat), Markup(seen).html))


def leads_to(player, title):
    """The titles that the links of this page open."""
    state = screen(player).state
    return [
        link.target.name for link in Directory.of(state).links(Notebook.of(state).pages[pages(player)[title].id].text)
    ]


def latest_note(player):
    """As its reader's page shows it."""
    passage = next(passage for passage in screen(player).log if passage.note)
    return markdown(passage.note.text, passage.links)


def test_a_link_to_a_hidden_page_reads_exactly_as_a_link_to_nothing(evening):
    evening.gm.play("note", text="Ask about [[The will]].")
    to_nothing = latest_note(evening.ben)
    evening.gm.play("write_page", title="The will", hidden=True)
    evening.gm.play("note", text="Ask about [[The will]].")
    assert latest_note(evening.ben) == to_nothing == '<p dir="auto">Ask about The will.</p>\n'
    assert 'data-open="page?id=' in latest_note(evening.gm)


@pytest.mark.parametrize("page_first", [True, False])
def test_a_link_survives_the_renaming_of_its_page(evening, page_first):
    steps = [("write_page", {"title": "The mill"}), ("note", {"text": "To [[the MILL]] and [[The mill|back]]"})]
    for move, fields in steps if page_first else reversed(steps):
        evening.ada.play(move, **fields)
    assert ">the MILL</button>" in latest_note(evening.ben)
    rename(evening.ada, "The mill", "The ruin")
    assert ">The ruin</button> and " in latest_note(evening.ben)
    assert ">back</button>" in latest_note(evening.ben)


def test_a_link_survives_the_renaming_of_its_character():
    evening = Evening("rookwood", example=True)
    evening.gm.play("note", text="[[Hester]] waits.")
    evening.gm.play("act_for", character="Hester")
    evening.gm.play(offer(evening.gm, "describe_member"), name="Esther")
    assert ">Esther</button>" in latest_note(evening.table.join("Ada"))


def test_a_link_leads_to_a_power(evening):
    state = screen(evening.gm).state
    power = next(iter(state.game_state.powers.values()))
    evening.ada.play("note", text=f"[[{power.name}]]")
    assert f'data-open="story?id={power.id}"' in latest_note(evening.ben)


def test_links_between_hidden_pages_hold_once_both_are_shown(evening):
    evening.gm.play("write_page", title="Key", text="It opens [[Room 1]].", hidden=True)
    evening.gm.play("write_page", title="Room 1", hidden=True)
    rename(evening.gm, "Room 1", "The nursery")
    for title in ("Key", "The nursery"):
        evening.gm.play("show_page", page=title)
    found = mentions(screen(evening.ben).state, pages(evening.ben)["The nursery"].id)
    assert [page.title for page in found.pages] == ["Key"]


@pytest.mark.parametrize("guessed_first", [True, False])
def test_guessing_a_hidden_pages_old_title_links_to_nothing(evening, guessed_first):
    evening.gm.play("write_page", title="The murderer", hidden=True)
    if guessed_first:
        evening.ben.play("note", text="[[The murderer]]")
    rename(evening.gm, "The murderer", "Mr Crane")
    evening.gm.play("show_page", page="Mr Crane")
    if not guessed_first:
        evening.ben.play("note", text="[[The murderer]]")
    assert latest_note(evening.ben) == '<p dir="auto">The murderer</p>\n'


def test_a_links_words_stay_text(evening):
    evening.ada.play("write_page", title="<b>x</b>")
    evening.ada.play("note", text='[[<b>x</b>]] [[<i>"y]]')
    html = latest_note(evening.ben)
    assert ">&lt;b&gt;x&lt;/b&gt;</button> &lt;i&gt;&#34;y" in html


@pytest.mark.parametrize("target_first", [True, False])
def test_an_outsider_has_a_links_words_and_never_its_targets_name(evening, target_first):
    text = "Ask [[The Zebra|the lace seller]].\n\n| Who |\n|---|\n| [[The Zebra\\|a widow]] |"
    steps = [
        ("write_page", {"title": "The Zebra"}),
        ("write_page", {"title": "Market", "text": text, "hidden": False}),
        ("note", {"text": text}),
        ("write_recap", {"recap": text}),
    ]
    for move, fields in steps if target_first else reversed(steps):
        evening.gm.play(move, **fields)
    assert pages(evening.ben)["Market"].text == "Ask the lace seller.\n\n| Who |\n|---|\n| a widow |"
    assert "zebra" not in (all_that_is_sent(evening.ben) + repr(screen(evening.ben).state)).lower()
    assert (found(evening.ben, "zebra"), found(evening.ben, "lace")) == (0, 3)
    assert pages(evening.gm)["Market"].text == text

    evening.gm.play("show_page", page="The Zebra")
    assert pages(evening.ben)["Market"].text == text


def test_a_link_that_leads_nowhere_yet_stays_as_typed_for_its_writer(evening):
    evening.ada.play("write_page", title="Mine", text="[[Later|soon]], [[Never]]")
    assert [pages(each)["Mine"].text for each in (evening.ada, evening.ben)] == [
        "[[Later|soon]], [[Never]]",
        "soon, Never",
    ]


@pytest.mark.parametrize("target_first", [True, False])
def test_a_new_page_under_an_old_title_takes_no_link(evening, target_first):
    steps = [{"title": "The mill"}, {"title": "Map", "text": "[[The mill]]"}]
    for fields in steps if target_first else reversed(steps):
        evening.gm.play("write_page", **fields, hidden=False)
    rename(evening.gm, "The mill", "The ruin")
    evening.gm.play("write_page", title="The mill", hidden=False)
    assert leads_to(evening.ben, "Map") == ["The ruin"]
    evening.gm.play(offer(evening.gm, "edit_page", "Map"), text=pages(evening.gm)["Map"].text + " or [[The mill]]")
    assert leads_to(evening.ben, "Map") == ["The ruin", "The mill"]


@pytest.mark.parametrize("order", [(0, 1, 2), (1, 0, 2), (2, 0, 1), (0, 2, 1), (1, 2, 0)])
def test_a_players_page_takes_no_link_from_its_namesake(evening, order):
    steps = [
        lambda: evening.gm.play("write_page", title="The spy"),
        lambda: evening.gm.play("write_page", title="Market", text="[[The spy|a widow]]", hidden=False),
        lambda: evening.ben.play("write_page", title="The spy"),
    ]
    for step in order:
        steps[step]()
    assert (leads_to(evening.ben, "Market"), leads_to(evening.gm, "Market")) == ([], ["The spy"])


def test_an_edit_keeps_a_link_on_its_target_when_another_has_its_name(evening):
    evening.gm.play("write_page", title="Clue", text="first")
    evening.gm.play("write_page", title="Map", text="[[Clue]]")
    first = pages(evening.gm)["Clue"].id
    evening.gm.play("write_page", title="Clue", text="second")
    evening.gm.play(offer(evening.gm, "edit_page", "Map"), text="See [[Clue]]")
    assert [page.title for page in mentions(screen(evening.gm).state, first).pages] == ["Map"]


def test_a_rename_is_followed_in_the_book_the_recap_and_search(evening):
    evening.gm.play("write_page", title="The mill", hidden=False)
    evening.gm.play("write_page", title="Map", text="To [[The mill]]", hidden=False)
    evening.ada.play("note", text="At [[The mill]]")
    evening.gm.play("new_chapter", recap="We burned [[The mill]]")
    rename(evening.gm, "The mill", "The ruin")
    assert evening.ben.screen.last_time.recap == "We burned [[The ruin]]"
    assert all(f"{words} The ruin" in evening.ben.chronicle() for words in ("To", "At", "We burned"))
    assert (found(evening.ben, "ruin"), found(evening.ben, "mill")) == (4, 0)


def test_the_gms_edit_does_not_turn_a_players_guess_into_a_link(evening):
    evening.ben.play("write_page", title="Guesses", text="[[The murderer]]")
    evening.gm.play("write_page", title="The murderer")
    evening.gm.play(offer(evening.gm, "edit_page", "Guesses"), text="Is it [[The murderer]]?")
    rename(evening.gm, "The murderer", "Mr Crane")
    for title in ("Guesses", "Mr Crane"):
        evening.gm.play("show_page", page=title)
    assert leads_to(evening.ben, "Guesses") == []


def test_links_that_an_earlier_release_stored_are_bound_as_they_are_read(evening):
    spy, market = Page("spy", "The Zebra"), Page("market", "Market", "[[The Zebra|a widow]], [[Later zebra|soon]]")
    stored_by_an_earlier_release(evening, (PageWritten(spy, GM_ONLY), GM_ONLY))
    names = NamesLinked({"the zebra": ("spy",), "later zebra": ()})
    stored_by_an_earlier_release(evening, (names, EVERYONE), (PageWritten(market, EVERYONE), EVERYONE))
    stored_by_an_earlier_release(evening, (PageEdited(replace(spy, title="Berthe")), GM_ONLY))
    stored_by_an_earlier_release(evening, (PageWritten(Page("new", "The Zebra"), GM_ONLY), GM_ONLY))
    names = NamesLinked({"the zebra": ("spy", "new"), "later zebra": ()})
    stored_by_an_earlier_release(evening, (names, EVERYONE), (PageShown(market, EVERYONE, evening.gm.id), EVERYONE))

    assert pages(evening.ben)["Market"].text == "a widow, soon"
    assert "zebra" not in (all_that_is_sent(evening.ben) + repr(screen(evening.ben).state)).lower()
    assert pages(evening.gm)["Market"].text == "[[Berthe|a widow]], [[Later zebra|soon]]"


def test_whatever_is_typed_its_writer_gets_it_back_and_nobody_is_sent_a_bound_link(evening):
    rng, pieces = random.Random(0), ["[[", "]]", "[", "]", "|", "\\|", "\\", "#", "Ines", "Plot", "x", " ", "\n", "*"]
    evening.gm.play("write_page", title="Plot")
    evening.gm.play("write_page", title="Open", hidden=False)
    for _round in range(150):
        text = "".join(rng.choices(pieces, [5, 5, *[1] * 12], k=14)).strip()
        evening.gm.play(offer(evening.gm, "edit_page", "Open"), text=text)
        edit, version = offer(evening.gm, "edit_page", "Open"), screen(evening.ben).version
        evening.gm.play(edit)
        assert (offer(evening.gm, "edit_page", "Open"), screen(evening.ben).version) == (edit, version), text
        assert "\x02" not in pages(evening.gm)["Open"].text + pages(evening.ben)["Open"].text, text
