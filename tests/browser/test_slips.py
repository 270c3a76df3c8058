"""Slips of the finger and of the page, each of a kind that no page may have."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.devices import IS_IN_VIEW, PHONE, Device
from tests.support.one_screen import is_at_hand
from tests.support.serving import HOST_KEY


def composer(device):
    return device.page.locator(".composer textarea")


@pytest.mark.own_server
def test_a_double_tap_makes_one_table(server, laptop):
    host = laptop().open(f"{server.url}/#{HOST_KEY}")
    made = []
    host.page.on("request", lambda request: request.url.endswith("/t") and made.append(request))
    host.button("Play The Night Ferry").dblclick(delay=100)
    expect(host.page.locator("#masthead")).to_be_visible()
    assert len(made) == 1


def test_enter_does_not_choose_between_two_buttons(make_table, laptop):
    table = make_table("rookwood")
    table.join("Ada", "Hester").play("declare")
    gm = laptop().sit(table.gm.url)
    words = gm.page.locator("form[data-offer^=add_stake] [name=text]")
    words.fill("You could find the letter")
    words.press("Enter")
    gm.sees("Tap the button that you mean", "#toast")
    expect(words).to_have_value("You could find the letter")
    assert "letter" not in str(table.gm.screen["situation"][0])


def test_a_form_that_is_opened_again_shows_the_present(make_table, laptop):
    table = make_table("rookwood")
    table.gm.play("act_for", character="Hester")
    gm = laptop().sit(table.gm.url)
    gm.fill("Find", "correct dice")
    for opening in range(2):
        gm.tap("Correct dice or status", gm.page.locator("#found"), exact=False)
        expect(gm.dialog.locator("[name=brawn]")).to_have_value("2")
        if not opening:
            gm.dialog.locator("[name=brawn]").fill("1")
            gm.tap("Close", gm.dialog)


def test_tabs_share_a_draft_and_a_sent_note_is_gone_from_both(make_table, laptop):
    ada = laptop().sit(make_table("beyond").join("Ada", "Ines").url)
    second = ada.context.new_page()
    second.goto(ada.page.url)
    composer(ada).fill("Half a thought")
    expect(second.locator(".composer textarea")).to_have_value("Half a thought")
    second.locator("#step [name=text]").fill("Turn the ferry")
    ada.page.reload()
    expect(composer(ada)).to_have_value("Half a thought")
    ada.tap("Post to everyone")
    expect(second.locator(".composer textarea")).to_have_value("")
    second.reload()
    expect(second.locator("#step [name=text]")).to_have_value("Turn the ferry")
    expect(second.locator(".composer textarea")).to_have_value("")


def test_words_whose_form_is_taken_away_stay_in_view(make_table, phone):
    table = make_table("rookwood")
    seat = table.join("Ada", "Hester")
    seat.play("declare")
    gm = phone().sit(table.gm.url)
    gm.page.locator("form[data-offer^=add_stake] [name=text]").fill("wake the dogs")
    seat.play("undo")
    gm.sees("wake the dogs", "#alerts")
    expect(composer(gm)).to_have_value("")


def test_a_form_stays_open_when_its_button_leaves_the_page(make_table, phone):
    table = make_table("rookwood", example=False)
    table.gm.play("end_guide")
    gm = phone().sit(table.gm.url)
    gm.tap("Add a family member", gm.page.locator("#choose"))
    gm.dialog.locator("[name=name]").fill("Edi")
    table.join("Ada").play("add_member", name="Osric")
    expect(gm.page.locator("#choose")).to_have_count(0)
    expect(gm.dialog.locator("[name=name]")).to_have_value("Edi")
    expect(gm.dialog.locator("[name=name]")).to_be_focused()


def test_the_audience_stays_and_the_send_button_names_it(make_table, laptop):
    table = make_table("beyond")
    ada, _ben, cy = laptop().sit(table.join("Ada", "Ines").url), table.join("Ben"), table.join("Cy")
    ada.page.get_by_label("Only the GM and me").check()
    for words in ("Zebra", "Okapi"):
        composer(ada).fill(words)
        ada.tap("Send to the GM")
    for words in ("Quagga", "Tapir"):
        ada.tap("Whisper, or speak in character")
        ada.dialog.locator("textarea").fill(words)
        if words == "Quagga":
            ada.dialog.get_by_label("Ben", exact=True).check()
        ada.tap("Whisper to Ben")
    assert re.search("Zebra.*Okapi.*Quagga.*Tapir", table.gm.get().text)
    assert not re.search("Zebra|Okapi|Quagga|Tapir", cy.get().text)


def test_news_stays_through_a_reload_and_a_first_tap(make_table, phone):
    table = make_table("rookwood")
    table.gm.play("set_by_post", by_post=True)
    table.join("Ada", "Hester").play("declare", post="I put my shoulder to it")
    gm = phone().sit(table.gm.url)
    gm.page.reload()
    table.gm.play("add_stake", kind="risk", text="wake the house")
    gm.sees("wake the house")
    gm.sees("I put my shoulder to it", "#unread")
    table.gm.play("call_roll")
    expect(gm.page.locator("#unread")).to_have_count(0)


def test_what_needs_the_gm_shows_on_every_tab_and_over_a_dialog(make_table, phone):
    table = make_table("beyond")
    ada, gm = table.join("Ada"), phone().sit(table.gm.url)
    ada.play("add_boundary", text="Spiders")
    for tab in ("Chronicle", "World", "Table"):
        gm.tab(tab)
        assert gm.button("Understood").evaluate(IS_IN_VIEW)
    gm.tap("Table menu")
    gm.tap("Understood", gm.dialog)
    stranger = phone().open(table.invite_url)
    stranger.tap("Ada")
    gm.tap("Let them in", gm.dialog)
    stranger.sees("Who will you play?")
    gm.page.reload()
    gm.does_not_see("Spiders", "#alerts")


def test_the_safety_cards_reach_the_other_pages_and_an_open_dialog(make_table, phone):
    table = make_table("beyond")
    gm, ada = phone().sit(table.gm.url), phone().sit(table.join("Ada").url)
    ada.tap("Table menu")
    own_page = gm.page.url
    for page in ("chronicle", "campaign"):
        gm.open(f"{own_page}/{page}").tap("X-card: stop this")
        ada.sees("The X-card is up", "#alerts")
        gm.tap("We are ready to go on")
    ada.tap("Table menu")
    gm.tap("O-card: more of this")
    expect(ada.dialog.locator(".refusal", has_text="someone would like more of this")).to_be_in_viewport()


def test_a_new_step_brings_itself_into_view(make_table, phone):
    table = make_table("rookwood")
    seat = table.join("Ada", "Hester")
    seat.play("declare")
    ada = phone().sit(seat.url)
    ada.tab("Chronicle")
    table.gm.play("call_roll")
    expect(ada.page.locator("#step .primary")).to_be_in_viewport()


def test_the_gm_finds_a_character_a_power_a_note_and_a_chore(make_table, laptop):
    gm = laptop().sit(make_table("beyond").gm.url)
    gm.fill("Find", "forty crates")
    gm.sees("forty crates", "#found")
    for words, name, shown in (
        ("yus", "The sheet of Yusuf", "Act for Yusuf"),
        ("long silt", "The Long Silt", "The Long Silt"),
        ("chapter", "New chapter", "Done"),
    ):
        gm.fill("Find", words)
        gm.tap(gm.button(name, gm.page.locator("#found"), exact=False).first)
        expect(gm.dialog).to_contain_text(shown)
        gm.tap("Close", gm.dialog)


def test_a_slow_form_shows_that_it_is_loading(make_table, phone):
    ada, held = phone(), []

    def hold(socket):
        table = socket.connect_to_server()
        socket.on_message(lambda message: held.append(lambda: table.send(message)))

    ada.page.route_web_socket(re.compile("/live"), hold)
    ada.sit(make_table("beyond").join("Ada").url).button("Table menu").tap()
    expect(ada.dialog).to_contain_text("Loading…")
    while not held:
        ada.page.wait_for_timeout(20)
    held[-1]()
    expect(ada.dialog).to_contain_text("Lines and Veils")


def test_a_table_is_dated_and_can_be_renamed(server, make_table, laptop):
    table = make_table("beyond")
    ada, gm = laptop().sit(table.join("Ada").url), laptop().sit(table.gm.url)
    gm.open(f"{gm.page.url}/campaign").fill("The table’s name", "The Night Ferry, restored")
    gm.tap("Rename")
    ada.sees("The Night Ferry, restored", "#masthead")
    expect(ada.open(server.url).page.locator(".tables")).to_contain_text(re.compile(r"restored: \w+ \d+, \d{4}"))


def test_a_long_name_leaves_the_other_tabs_whole_in_french(make_table, browser, devices):
    seat = make_table("rookwood").join("Ada")
    seat.play("add_member", name="Cornelia Rookwood-Featherstonehaugh")
    devices.append(ada := Device(browser, PHONE, locale="fr-FR"))
    tabs = ada.sit(seat.url).page.locator("#tabs button")
    cut = tabs.evaluate_all("tabs => tabs.map((tab) => tab.scrollWidth > tab.clientWidth)")
    assert cut == [False, True, False, False, False]
    assert tabs.last.evaluate("tab => tab.getBoundingClientRect().right <= innerWidth + 1")


def test_the_odds_page_shows_its_odds_first_and_never_old_ones(server, phone):
    ada = phone().open(f"{server.url}/odds/beyond")
    expect(ada.page.locator(".forecast .bar")).to_be_in_viewport()
    ada.tap(ada.page.locator(".forecast summary"))
    assert set(ada.page.locator(".exact").evaluate_all("all => all.map((each) => each.clientHeight < 24)")) == {True}
    ada.context.set_offline(True)
    ada.button("One more").first.tap()
    ada.sees("cannot be reached", "main")
    expect(ada.page.locator(".forecast")).to_have_count(0)


def test_a_chore_on_any_character_is_three_taps_or_a_search_and_a_tap_away(make_table, phone):
    table = make_table("rookwood")
    ada, gm = table.join("Ada", "Hester"), phone().sit(table.gm.url).count_taps()
    gm.tab("Family")
    gm.tap("The sheet of Hester")
    gm.tap("Who they are", gm.dialog)
    assert gm.taps == 3
    gm.tap("Cancel", gm.dialog)
    gm.tap("Close", gm.dialog)

    gm.fill("Find", "hester asset")
    gm.answer(gm.button("Add an Asset", exact=False), name="A brass key")
    assert "did that for Hester" in ada.screen["log"][-1]["text"]
    assert table.gm.screen["seat"]["characters"] == []


def test_in_a_written_turn_a_roll_is_followed_at_once_by_its_choices(make_table, phone):
    table = make_table("rookwood")
    table.gm.play("set_by_post", by_post=True)
    seat = table.join("Ada", "Hester")
    table.join("Ben", "Wren")
    table.gm.play("ask_roll", members=["Hester", "Wren"])
    table.gm.play("note", text="The wind rises.\n\n" * 20)
    ada = phone().sit(seat.url)
    ada.press(ada.stage.locator("label:has([name=dice])").first)
    ada.tap("Roll 1 die")
    ada.sees("Settle the roll", "#status")
    assert is_at_hand(ada.button("Reroll"))
    own, other = (ada.stage.locator(".play", has_text=name).bounding_box()["y"] for name in ("Hester", "Wren"))
    assert other < own < ada.stage.locator(".controls [name=post]").bounding_box()["y"]
