"""When a step cannot fit a phone, its main control stays in view, and there is room to read."""

import pytest
from playwright.sync_api import expect

from tests.support.one_screen import IS_AT_HAND, IS_VISIBLE, is_at_hand, set_type
from tests.support.tour import tap_in

LONG = "the tide takes the causeway before anyone has carried the lamps and the letters back to the house"
POST = "\n\n".join([f"I wait until {LONG}."] * 6)
#: From the top of the stage down to whatever does not scroll with the story.
READING_HEIGHT = """() => {
  const edge = (selector) => document.querySelector(selector).getBoundingClientRect();
  return edge("#story").height || edge("#step .dock:has(.more)").top - edge("#stage").top;
}"""
#: Of the story, and of the step's buttons.
TOO_WIDE = """() => [...document.querySelectorAll("#stage, #story, #step, #step .dock > button")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.id || each.textContent)"""
#: The step's controls that cannot be scrolled to, or not with the main one still at hand.
OUT_OF_REACH = f"""main => [...document.querySelectorAll("#step :is(button, input, select)")].filter({IS_VISIBLE})
  .filter((control) => {{
    control.scrollIntoView({{ block: "nearest" }});
    return ![control, main].every({IS_AT_HAND});
  }}).map((control) => control.outerHTML)"""


class Scene:
    """A player and the GM, on phones with text at 130%."""

    def __init__(self, table, language, phone, by_post):
        self.master, self.seat = table.gm, table.join("Ada")
        character = self.seat.offer("take_character")["fields"][0]["options"][0]["value"]
        self.seat.play("take_character", character=character)
        self.master.play("confirm_holder")
        if by_post:
            self.master.play("set_by_post", by_post=True)
        self.ada, self.gm = phone(), phone()
        for device, seat in ((self.ada, self.seat), (self.gm, self.master)):
            device.choose_language(language, seat.url.split("/t/")[0])
            set_type(device.sit(seat.url), language, "130%")


def assert_usable(device, move, reading=160):
    """The move's button is at hand, wherever the step is scrolled to, and so can every other control be."""
    page = device.page
    main = page.locator(f"#step button[data-offer^={move}]:not([aria-disabled])").first
    expect(main).to_be_visible()
    assert is_at_hand(main)
    assert page.evaluate(READING_HEIGHT) >= reading
    assert main.evaluate(OUT_OF_REACH) == []
    assert page.evaluate(TOO_WIDE) == []


@pytest.fixture
def begin(make_table, phone):
    return lambda game, language, by_post: Scene(make_table(game), language, phone, by_post)


@pytest.mark.parametrize(("language", "by_post"), [("fr", False), ("en", True)])
def test_rookwood_with_long_stakes(begin, language, by_post):
    scene = begin("rookwood", language, by_post)
    writing = 380 if by_post else 160
    scene.seat.play("declare", text="Force the library door", **({"post": POST} if by_post else {}))
    for kind in ("risk", "risk", "reward", "reward"):
        scene.master.play("add_stake", kind=kind, text=LONG)
    expect(scene.gm.page.locator(".play .stake")).to_have_count(5)
    assert_usable(scene.gm, "call_roll", writing)

    scene.master.play("call_roll")
    scene.ada.page.locator("#step .tray input").first.check()
    assert_usable(scene.ada, "roll")
    expect(scene.ada.page.locator("#step .tray .die[data-face]")).to_have_count(0)

    scene.seat.play("roll", dice=["brawn-1", "guile-1", "weird-1"], own_dice=True)
    tap_in(scene.seat, [4, 4, 2])
    expect(scene.ada.page.locator("button.stake")).to_have_count(5)
    scene.ada.page.locator("#step [name=lose]").first.check()
    assert_usable(scene.ada, "settle", writing)


@pytest.mark.parametrize(("language", "by_post"), [("en", False), ("fr", True)])
def test_beyond_with_eleven_traits(begin, language, by_post):
    scene = begin("beyond", language, by_post)
    writing = 380 if by_post else 160
    *_others, under_an_anchor = (offer for offer in scene.seat.screen["offers"] if offer["move"] == "add_trait")
    for count in range(2, 7):
        scene.seat.post(under_an_anchor["key"], {"text": f"Knows {count} ways across the marsh"}).raise_for_status()
    scene.seat.play("declare", text="Turn the ferry before the steeple", **({"post": POST} if by_post else {}))
    expect(scene.ada.page.locator("#step .trait-grid button")).to_have_count(11)
    scene.ada.tap(scene.ada.page.locator("#step .trait-grid button").last)
    for origin in ("living", "living", "inert"):
        scene.master.play("add_bet", origin=origin, text=LONG)
    expect(scene.gm.page.locator(".bet")).to_have_count(4)
    assert_usable(scene.gm, "close_bets", writing)

    scene.master.play("close_bets")
    assert_usable(scene.ada, "roll")

    scene.seat.play("roll", own_dice=True)
    tap_in(scene.seat, [1])
    tap_in(scene.master, [2, 2, 2])
    assert_usable(scene.ada if by_post else scene.gm, "conclude", writing)
