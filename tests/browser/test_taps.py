"""Which taps count, where messages stand, and what Back does."""

import pytest
from playwright.sync_api import expect

#: Where each control in view stands, and whether it is on top there.
CONTROLS = """() => [...(document.querySelector("dialog[open]") ?? document)
  .querySelectorAll("button, input, textarea")]
  .filter((each) => each.checkVisibility() && !each.closest("#alerts"))
  .map((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return [Math.round(x), Math.round(y), each.contains(document.elementFromPoint(x + width / 2, y + height / 2))];
  })"""


def centre(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_before_any_answer(device, *controls):
    held = []
    device.page.route("**/moves?*", lambda route: held.append(route), times=1)
    for place in [centre(control) for control in controls]:
        device.page.touchscreen.tap(*place)
    while not held:
        device.page.wait_for_timeout(10)
    held[0].continue_()


def stop_the_clock(device):
    device.page.evaluate("() => { const now = performance.now(); performance.now = () => now }")


@pytest.fixture
def called(make_table):
    table = make_table("rookwood")
    seat = table.join("Ada", "Hester")
    seat.play("declare")
    table.gm.play("call_roll")
    return seat


def test_faces_typed_faster_than_the_table_answers_are_all_kept_in_order(called, phone):
    called.play("roll", dice=["brawn-1", "brawn-2", "guile-1"], own_dice=True)
    ada = phone().sit(called.url)
    tap_before_any_answer(ada, *(ada.button(face, ada.page.locator(".keypad")) for face in "661"))
    expect(ada.page.locator(".keypad")).to_have_count(0)
    faces = ada.page.locator("#story .rolled .die[role=img]").evaluate_all("dice => dice.map(die => die.dataset.face)")
    assert faces == ["6", "6", "1"]


@pytest.mark.parametrize("hangs", [False, True])
def test_a_face_shows_at_once_and_counts_only_for_the_die_that_it_was_tapped_for(called, phone, hangs):
    called.play("roll", dice=["brawn-1", "brawn-2", "guile-1"], own_dice=True)
    ada = phone().sit(called.url)
    keypad, held = ada.page.locator(".keypad"), []
    if hangs:
        ada.page.route("**/moves?*", lambda route: held.append(route), times=1)
    ada.context.set_offline(not hangs)
    for face, taken in (("6", "6"), ("6", "6 · 6"), ("3", "6 · 6 · 3")):
        ada.press(ada.button(face, keypad))
        assert keypad.get_by_role("status").inner_text() == f"Saving {taken}"
        expect(ada.page.locator("#unsaved")).to_be_visible()
    called.play("face", face=5)
    ada.context.set_offline(False)
    for route in held:
        route.continue_()
    expect(keypad).to_have_count(0)
    faces = ada.page.locator("#story .rolled .die[role=img]").evaluate_all("dice => dice.map(die => die.dataset.face)")
    assert faces == ["5", "6", "3"]


def test_three_taps_are_three_bets_and_the_words_go_with_the_first(make_table, phone):
    table = make_table("beyond")
    table.join("Ada", "Ines").play("declare")
    gm = phone().sit(table.gm.url)
    gm.page.locator("#step .new-bet [name=text]").fill("Fog")
    tap_before_any_answer(gm, *[gm.page.locator("#step .new-bet button.inert")] * 3)
    expect(gm.page.locator("#story .bet.inert")).to_have_count(3)
    expect(gm.page.locator("#story .bet.inert", has_text="Fog")).to_have_count(1)


def test_a_second_tap_on_roll_does_not_settle_the_roll(called, phone):
    ada = phone().sit(called.url)
    ada.tap(ada.page.locator(".tray input").first)
    roll = ada.page.locator("#step .primary")
    place = centre(roll)
    ada.page.wait_for_timeout(700)
    stop_the_clock(ada)
    ada.page.touchscreen.tap(*place)
    expect(ada.page.locator("#step button[data-offer^=settle]")).to_be_visible()
    under = ada.page.evaluate("([x, y]) => document.elementFromPoint(x, y).dataset.offer", place)
    assert under.startswith("settle")
    ada.page.touchscreen.tap(*place)
    expect(ada.page.locator("html[data-tap-ignored]")).to_have_count(1)
    assert called.offer("settle")


def test_a_control_that_is_not_meant_to_be_repeated_counts_a_doubled_tap_once(make_table, phone):
    ada = phone().sit(make_table("beyond").join("Ada", "Ines").url)
    moves = []
    ada.page.on("request", lambda request: "/moves" in request.url and moves.append(request))
    stop_the_clock(ada)
    ada.tap("O-card: more of this")
    ada.button("O-card: more of this").tap()
    expect(ada.page.locator("html[data-tap-ignored]")).to_have_count(1)
    assert len(moves) == 1


@pytest.mark.parametrize("in_a_dialog", [False, True])
def test_a_message_covers_no_control_and_moves_none(make_table, phone, in_a_dialog):
    table = make_table("rookwood")
    seat = table.join("Ada", "Hester")
    gm = phone().sit(table.gm.url)
    gm.tab("Notebook")
    new_page = gm.page.locator("#notebook-tab [data-offer=write_page]")
    new_page.wait_for()
    if in_a_dialog:
        gm.tap(new_page)
    before = gm.page.evaluate(CONTROLS)
    seat.play("o_card")
    expect(gm.page.get_by_role("alert").filter(has_text="more of this")).to_be_in_viewport(ratio=1)
    assert gm.page.evaluate(CONTROLS) == before


def test_an_alert_moves_no_control_of_a_dialog(make_table, phone):
    table = make_table("rookwood")
    ada = phone().sit(table.join("Ada", "Hester").url)
    ada.tab("Chronicle")
    ada.tap("Whisper, or speak in character")
    send = ada.dialog.locator("[type=submit]")
    before = centre(send)
    table.gm.play("write_page", title="Spiders", text="Many")
    table.gm.play("show_page", page="Spiders")
    ada.sees("Spiders", "dialog #alerts")
    assert centre(send) == pytest.approx(before, abs=1)


def test_back_closes_the_top_dialog_and_leaves_only_when_none_is_open(make_table, phone):
    gm = phone().sit(make_table("beyond").gm.url)
    dialogs = gm.page.locator("dialog[open]")
    gm.tap("Table menu")
    gm.tap(gm.dialog.locator("[data-open=seats]").first)
    for left in (1, 0):
        gm.page.go_back()
        expect(dialogs).to_have_count(left)
        expect(gm.page.locator("#masthead")).to_be_visible()
    gm.tap("Table menu")
    gm.tap("Close", gm.dialog)
    gm.page.evaluate("history.back()")
    gm.page.wait_for_url("about:blank")
