"""A roll by post is three visits to the page, with nobody else there."""

import re
from contextlib import contextmanager
from unittest.mock import ANY

import pytest
from playwright.sync_api import expect

from tests.support.one_screen import is_at_hand


@contextmanager
def visit(device, url):
    """The tab is closed afterwards."""
    yield device.sit(url)
    tab, device.page = device.page, device.page.context.new_page()
    tab.close()


@pytest.fixture
def by_post(make_table):
    def begin(game, character):
        table = make_table(game)
        seat = table.join("Ada", character)
        table.gm.play("set_by_post", by_post=True)
        return table, seat

    return begin


def turn_to_post(gm, table):
    with visit(gm, table.gm.url):
        gm.tap("Table menu")
        gm.tap("By post")


def test_a_rookwood_roll_takes_three_turns(make_table, laptop, phone):
    table, gm = make_table("rookwood"), laptop()
    seat = table.join("Ada", "Hester")
    turn_to_post(gm, table)
    with visit(phone(), seat.url) as ada:
        ada.tap(ada.stage.get_by_text("What does Hester do?"))
        form = ada.stage.locator("details[open]")
        ada.fill("Your post", "I put my **shoulder** to it.", form)
        ada.fill("What do you do?", "Force the door")
        ada.fill("Risks that you propose, one a line", "wake the house\ncut your hand")
        ada.fill("Rewards that you propose, one a line", "find the will")
        ada.tap("Declare an action")

    with visit(gm, table.gm.url):
        expect(gm.page).to_have_title(re.compile("Your turn"))
        expect(gm.page.locator("#unread strong")).to_have_text("shoulder")
        gm.tap("More", gm.stage)
        gm.tap("Strike: You might cut your hand")
        gm.tap("Close", gm.dialog)
        gm.fill("Your post", "The wood is swollen.", gm.stage.locator(".controls"))
        gm.tap("Call for the roll")
        expect(gm.page).not_to_have_title(re.compile("Your turn"))

    with visit(ada, seat.url):
        ada.sees("The wood is swollen.", "#unread")
        ada.sees("Choose your dice", "#unread")
        ada.does_not_see("shoulder", "#unread")
        ada.tap(ada.stage.get_by_label("Brawn", exact=True).first)
        ada.tap("Roll 1 die")
        ada.sees("Settle the roll", "#status")
        ada.fill("Your post", "It gives.", ada.stage.locator(".controls"))
        ada.tap("Done", ada.stage.locator(".dock"), exact=False)
        ada.sees("What does Hester do?")
    assert seat.screen["waiting"] == []
    assert re.search("shoulder.*swollen.*wake the house.*It gives", seat.get("/chronicle").text, re.DOTALL)


@pytest.mark.parametrize("button", ["It needs no roll", "Set aside"])
def test_the_chroniclers_reply_is_sent_when_there_is_no_roll(by_post, laptop, button):
    table, seat = by_post("rookwood", "Hester")
    seat.play("declare", post="I knock.")
    gm = laptop().sit(table.gm.url)
    gm.fill("Your post", "It was never locked.", gm.stage.locator(".controls"))
    gm.tap(button)
    expect(gm.stage.locator(".play")).to_have_count(0)
    assert "It was never locked." in seat.get("/chronicle").text


def test_a_resolution_takes_three_turns(make_table, laptop, phone):
    table, gm = make_table("beyond"), laptop()
    seat = table.join("Ada", "Ines")
    turn_to_post(gm, table)
    with visit(phone(), seat.url) as ada:
        ada.tap(ada.stage.get_by_text("What does Ines want?"))
        ada.fill("Your post", "I raise the lamp.", ada.stage.locator("details[open]"))
        ada.tap(ada.stage.get_by_label("Bond · Sees what is being hidden"))
        ada.fill("What else do you bring to it? An Anchor Bet a line", "A steady hand")
        ada.tap("State an Intention")

    with visit(gm, table.gm.url):
        gm.sees("A steady hand")
        gm.tap("Inert Bet for “It fails”", exact=False)
        gm.tap("Close the Bets")

    with visit(ada, seat.url):
        ada.tap("Roll")
        ada.sees("Success")
        expect(ada.page).to_have_title(re.compile("Your turn"))
        ada.fill("Your post", "There it is.", ada.stage.locator(".telling"))
        ada.tap(ada.stage.locator("[type=submit][data-offer^=conclude]"))
        ada.sees("What does Ines want?")
    assert seat.screen["waiting"] == []


@pytest.mark.parametrize("button", ["It just happens", "It cannot be done", "Set aside"])
def test_the_gms_reply_is_sent_with_whatever_ends_a_resolution(by_post, laptop, button):
    table, seat = by_post("beyond", "Ines")
    seat.play("declare", text="Open the hatch")
    gm = laptop().sit(table.gm.url)
    gm.fill("Your post", "The hatch is ajar.", gm.page.locator("#step"))
    gm.tap(button)
    expect(gm.stage.locator(".resolution")).to_have_count(0)
    assert "The hatch is ajar." in [passage["text"] for passage in seat.screen["log"]]


def test_last_time_does_not_come_between_a_roll_and_the_reply(by_post, laptop):
    table, seat = by_post("beyond", "Ines")
    table.gm.play("end_session", recap="We ran aground.")
    seat.play("declare", text="Open the hatch")
    gm = laptop().sit(table.gm.url)
    gm.sees("We ran aground.", "[id^='last-time/']")
    tops = [gm.stage.locator(each).bounding_box()["y"] for each in (".play", "[name=post]", "[id^='last-time/']")]
    assert tops == sorted(tops)


def test_on_a_laptop_much_to_read_takes_no_room_from_the_step(make_table, laptop):
    table = make_table("beyond", example=False)
    table.gm.play("set_by_post", by_post=True)
    table.join("Ada").play("post", text="Fog.\n\n" * 20)
    gm = laptop().sit(table.gm.url)
    gm.sees("Fog.", "#unread")
    assert is_at_hand(gm.button("Next"))


def test_a_draft_waits_and_the_home_page_says_where_there_is_news(by_post, phone, server):
    (quiet, here), (busy, there) = by_post("beyond", "Ines"), by_post("rookwood", "Wren")
    with visit(phone(), here.url) as ada:
        ada.fill("Story or table talk (needed)", "Half a thought")
    there.play("declare")
    with visit(ada, there.url):
        ada.sees("Waiting for the Chronicler", "#status")
    busy.gm.play("call_roll", post="Well?")

    tables = ada.open(server.url).page.locator(".tables li")
    expect(tables).to_have_text(
        [re.compile("Saltmarrow.*Your turn · 2 new", re.DOTALL), re.compile(r"Night Ferry(?!.*new)", re.DOTALL)]
    )
    with visit(ada, here.url):
        expect(ada.stage.locator(".posting textarea")).to_have_value("Half a thought")
        ada.tap(ada.stage.get_by_text("Whisper instead"))
        ada.tap(ada.stage.get_by_label("GM", exact=True))
        ada.tap("Whisper to GM")
    assert quiet.gm.screen["log"][-1] == {
        "id": ANY,
        "text": "Half a thought",
        "details": [],
        "writer": "Ines (Ada)",
        "secret": True,
        "undone": False,
        "left_out": False,
        "retelling": None,
    }


def test_what_a_player_writes_in_a_private_presence_goes_to_the_gm_alone(by_post, laptop, phone):
    table, seat = by_post("beyond", "Ines")
    gm = laptop().sit(table.gm.url)
    gm.tap("Confirm", exact=False)
    ada, ben = phone().sit(seat.url), phone().sit(table.join("Ben", "Tamsin").url)
    gm.answer("Summon an Agent", ["Ines · The Lamplighter"])
    ada.sees("summons Ines")
    ada.stage.get_by_label("Story or table talk").fill("He is in the hold.")
    ada.tap("Whisper to", ada.stage, exact=False)
    ada.tab("Chronicle")
    ada.fill("Note", "I lied.")
    ada.tap("Send to the GM")
    gm.sees("I lied.", "#log")
    gm.sees("He is in the hold.", "#log")

    ben.stage.get_by_label("Story or table talk").fill("Where is Ines?")
    ben.tap("Post to everyone", ben.stage)
    ben.sees("Where is Ines?", "#log")
    for words in ("I lied.", "He is in the hold."):
        ben.does_not_see(words, "#log")


def test_the_next_of_two_like_steps_brings_its_own_roll_into_view(by_post, laptop):
    table, ada = by_post("rookwood", "Hester")
    ada.play("declare", text="Force the tomb", risks="A fall\nA noise\nA witness")
    table.join("Ben", "Wren").play("declare", text="Lie to the notary")
    gm = laptop().sit(table.gm.url)
    gm.stage.evaluate("stage => stage.scrollTo(0, stage.scrollHeight)")
    gm.tap("Call for the roll of Hester")
    expect(gm.button("Call for the roll of Wren")).to_be_visible()
    assert is_at_hand(gm.stage.get_by_role("heading", name="Lie to the notary"))


def test_on_a_laptop_the_first_button_under_a_written_post_sends_it(by_post, laptop):
    table, _ada = by_post("rookwood", "Hester")
    gm = laptop().sit(table.gm.url)
    box = gm.stage.locator(".posting textarea")
    box.fill("The tide turns.")
    box.evaluate("box => box.scrollIntoView({ block: 'end' })")
    assert is_at_hand(box)
    assert is_at_hand(gm.button("Post to everyone", gm.stage))
