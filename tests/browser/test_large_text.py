"""With the browser's text at twice its size, a phone can still be read and played."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.support.devices import IS_IN_VIEW, PHONE, Device
from tests.support.one_screen import is_at_hand

#: Words that are cut across two lines, and boxes that scroll sideways.
FAULTS = """(place) => {
  const faults = [...document.querySelectorAll("#tabs, #stage, #people, #log, dialog")]
    .filter((box) => box.scrollWidth > box.clientWidth).map((box) => `<${box.id || box.localName}>`);
  const texts = document.createTreeWalker(place, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    if (text.parentElement.closest(".unseen")) continue;
    for (const { 0: word, index } of text.data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1) faults.push(word);
    }
  }
  return faults;
}"""


@pytest.fixture
def ada(browser, devices):
    """The browser's own setting, which media queries follow. They do not follow a size set on the page's root."""
    devices.append(device := Device(browser, PHONE))
    device.context.new_cdp_session(device.page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    return device


def assert_legible(device):
    place = device.dialog if device.dialog.count() else device.page.locator("main")
    assert place.evaluate(FAULTS) == []


def test_a_roll_is_read_whole_and_no_control_covers_another(make_table, ada):
    table = make_table("rookwood")
    hester = table.join("Ada", "Hester")
    hester.play("declare", text="Force the door")
    table.gm.play("add_suggested_stake", stake="hurt")
    table.gm.play("call_roll")
    page = ada.sit(hester.url).page
    for part in page.locator(".play .stake, #step :is(.tray label, .dock > button)").filter(visible=True).all():
        part.evaluate("part => part.scrollIntoView({ block: 'center' })")
        assert is_at_hand(part), part.inner_text()
    assert_legible(ada)

    hester.play("roll", dice=["brawn-1"], own_dice=True)
    keys = page.locator("#step .key .die")
    expect(keys).to_have_count(6)
    assert all(is_at_hand(key) for key in keys.all())
    boxes = [key.bounding_box() for key in keys.all()]
    assert all(left["x"] + left["width"] <= right["x"] for left, right in pairwise(boxes))

    ada.tap(keys.first)
    ada.tap("Push your luck")
    assert_legible(ada)
    page.keyboard.press("Escape")
    for tab in ("Hester", "Chronicle"):
        ada.tab(tab)
        assert_legible(ada)


def test_each_page_of_a_guided_form_opens_at_its_question(make_table, ada):
    ada.sit(make_table("rookwood", example=False).join("Ada").url).tap("Add a family member")
    ada.dialog.locator("[name=name]").fill("Agatha")
    for question in ("What are they good at?", "What is the Curse doing to them?", "What do they want most?"):
        ada.tap("Next", ada.dialog)
        assert ada.dialog.get_by_text(question).evaluate(IS_IN_VIEW)
        header = ada.dialog.locator("header").bounding_box()
        assert ada.dialog.get_by_text(question).bounding_box()["y"] >= header["y"] + header["height"]
        assert_legible(ada)


def test_a_resolution_keeps_its_words_whole_and_what_follows_comes_into_view(make_table, ada):
    table = make_table("beyond")
    seat = table.join("Ada")
    seat.play("take_character", character=seat.offer("take_character")["fields"][0]["options"][0]["value"])
    seat.play("declare", text="Turn the ferry")
    ada.sit(seat.url).tap(ada.page.locator("#step .trait-grid button").last)
    assert_legible(ada)
    assert ada.page.locator("#status > p").evaluate("line => line.scrollHeight <= line.clientHeight + 2")
    table.gm.play("add_bet", origin="living", text="The undertow")
    table.gm.play("close_bets")
    expect(ada.button("Roll")).to_be_enabled()
    expect(ada.page.locator("#step .trait-grid button").filter(visible=True)).to_have_count(1)
    seat.play("roll", own_dice=True)
    expect(ada.page.locator("#step .keypad")).to_be_visible()
    assert_legible(ada)

    column = ada.page.locator("#stage")
    column.evaluate("column => column.scrollTo(0, column.scrollHeight)")
    table.gm.play("back_to_story")
    expect(ada.page.locator("#step h2")).to_be_in_viewport(ratio=1)
    column.evaluate("column => column.scrollTo(0, column.scrollHeight)")
    table.gm.play("end_session")
    expect(ada.page.locator("#closing-title")).to_be_in_viewport(ratio=1)
