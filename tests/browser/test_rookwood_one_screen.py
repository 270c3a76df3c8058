"""Every step of Rookwood fits one phone screen: in the example, with its hints on and an alert showing."""

import pytest
from playwright.sync_api import expect

from tests.support.one_screen import assert_one_screen, holding_still, set_type
from tests.support.tour import tap_in

STAKES = ".play h2", ".play .stake"
RESULT = *STAKES, ".total", ".rolled figure"
ODDS = "#step .forecast"


class Scene:
    """Ada plays Hester and Ben plays Wren. Both wait to be confirmed, which the Chronicler's alert says."""

    def __init__(self, table, language, ada, gm):
        self.table, self.chronicler = table, table.gm
        self.hester, self.wren = table.join("Ada", "Hester"), table.join("Ben", "Wren")
        self.ada, self.gm = ada, gm
        for device, seat in ((ada, self.hester), (gm, table.gm)):
            device.choose_language(language, seat.url.split("/t/")[0])
            set_type(device.sit(seat.url), language)

    def fits(self, *wanted, ada=(), gm=()):
        assert_one_screen(self.ada, *wanted, *ada)
        assert_one_screen(self.gm, "#alerts .notice:not([hidden])", *wanted, *gm)

    def call_a_roll(self):
        self.hester.play("declare", text="Force the library door")
        self.add_stakes()
        self.chronicler.play("call_roll")

    def add_stakes(self):
        self.chronicler.play("add_suggested_stake", stake="hurt")
        self.chronicler.play("add_stake", kind="reward", text="reach the will first")

    def roll(self, dice, faces):
        self.hester.play("roll", dice=dice, own_dice=True)
        tap_in(self.hester, faces)


def offer(move):
    return f"#step button[data-offer^={move}]"


def tap(device, selector, nth=0):
    device.tap(device.page.locator(selector).filter(visible=True).nth(nth))


def shows(device, selector, count):
    expect(device.page.locator(selector)).to_have_count(count)


@pytest.fixture(params=["en", "fr"])
def scene(request, make_table, phone):
    return Scene(make_table("rookwood"), request.param, phone(), phone())


def test_a_roll_with_the_tables_dice(scene):
    ada, gm = scene.ada, scene.gm
    scene.fits("#hint", ada=[offer("declare")], gm=[offer("ask_roll")])
    tap(ada, offer("declare"))
    scene.fits("#hint", *STAKES, ada=["#step .tray"], gm=[offer("call_roll")])

    tap(ada, "#step .tray input")
    tap(ada, "#step .tray input", 1)
    expect(ada.page.locator(ODDS)).to_contain_text("75")
    with holding_still(ada), holding_still(gm):
        scene.add_stakes()
        for device in (ada, gm):
            shows(device, ".play .stake", 3)
    scene.fits("#hint", *STAKES, ada=[ODDS], gm=[offer("call_roll")])

    with holding_still(ada):
        tap(gm, offer("call_roll"))
        shows(ada, "#step .primary[aria-disabled]", 0)
    tap(ada, "#step .tray input", 4)
    scene.fits(*STAKES, ada=[ODDS, offer("roll")], gm=["#hint", offer("act_for")])

    with holding_still(gm):
        tap(ada, "#step .primary")
        shows(gm, ".total", 1)
    scene.fits(*RESULT, ada=[offer("settle")])


def test_real_dice_a_push_a_reroll_and_a_mark(scene):
    ada = scene.ada
    scene.call_a_roll()
    scene.hester.play("roll", dice=["brawn-1", "guile-1"], own_dice=True)
    scene.fits(*RESULT, "#step .keypad")
    with holding_still(ada):
        tap_in(scene.hester, [1])
        shows(ada, ".rolled [data-face='1']", 1)
    tap(ada, "#step .key", 1)
    scene.fits(*RESULT, ada=["#hint", offer("push"), offer("reroll"), offer("settle")])

    tap(ada, offer("push"))
    tap(ada, "dialog[open] .tray input", 2)
    assert_one_screen(ada, "dialog[open] :is(.stake, .tray, .forecast, [name=risk], .sending)", "dialog .forecast")
    ada.page.keyboard.press("Escape")
    tap(ada, offer("reroll"))
    tap(ada, "dialog[open] .tray input")
    assert_one_screen(ada, "dialog[open] :is(.stake, .tray, .forecast, .choice, .sending)", "dialog .forecast")
    tap(ada, "dialog[open] .choice input")
    tap(ada, "dialog[open] .sending button", 1)
    tap(ada, "#step .key", 3)
    scene.fits(*RESULT, ada=["#hint", "button.stake.open", offer("settle")])

    scene.chronicler.play("cancel_action")
    scene.call_a_roll()
    scene.roll(["brawn-1", "guile-1", "weird-1"], [4, 4, 2])
    scene.fits(*RESULT, ".play .aside", ada=["button.stake.open", "[name=lose]", "[name=mark]", offer("settle")])


def test_damage_and_a_recovery(scene):
    ada = scene.ada
    scene.chronicler.play("deal_damage", members="Hester", amount=2)
    scene.fits(".harm", ada=[offer("absorb"), offer("go_out")], gm=[offer("act_for")])
    with holding_still(ada):
        scene.chronicler.play("give_reserves")
        shows(ada, "#scene", 1)
    scene.fits(".harm", ada=[offer("absorb")])
    tap(ada, "#step .tray button")
    tap(ada, "#step .tray button", 1)

    scene.hester.play("claim_desire", relative="Wren")
    scene.fits(gm=["#step .told", offer("agree")])
    tap(scene.gm, offer("agree"))
    scene.fits(".recovery", ada=[offer("recover")])
    tap(ada, offer("recover"))
    shows(ada, ".recovery", 0)


def test_a_roll_asked_of_everyone(scene):
    ada, gm = scene.ada, scene.gm.count_taps()
    others = [scene.table.join(name, name) for name in ("Uncle Ambrose", "Cousin Tobias")]
    tap(gm, offer("ask_roll"))
    tap(gm, "dialog[open] [name=stakes][value=hurt]")
    tap(gm, "dialog[open] .primary")
    assert gm.taps == 3
    scene.fits(*STAKES, ada=["#step .tray"])
    shows(gm, ".play", 1)

    scene.roll(["guile-1"], [5])
    stake = ada.page.locator("button.stake.open").first
    place = stake.bounding_box()
    with holding_still(ada):
        for seat in (scene.wren, *others):
            seat.play("roll", dice="Weird")
        shows(ada, ".total", 4)
    assert stake.bounding_box() == place
    assert_one_screen(ada, "button.stake", offer("settle"))
    assert_one_screen(gm)
