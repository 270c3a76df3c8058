"""A table can be played with no pointer, and followed with no screen."""

import re

from playwright.sync_api import expect

from tests.support.tour import tap_in

UNCOVERED = """control => {
    const box = control.getBoundingClientRect();
    return control.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
}"""


def press(device, target, key="Enter", within=30):
    """Tabs on to a control, presses it, and checks that the focus is still in the play."""
    control = device.button(target, device.stage, exact=False).first if isinstance(target, str) else target
    expect(control).to_be_visible()
    for _stop in range(within):
        if control.evaluate("control => control === document.activeElement"):
            break
        device.page.keyboard.press("Tab")
    expect(control).to_be_focused()
    assert control.evaluate(UNCOVERED)
    device.page.keyboard.press(key)
    expect(device.page.locator("[aria-busy]")).to_have_count(0)
    expect(device.page.locator("#stage:focus-within")).to_be_visible()


def hears(device, text):
    expect(device.page.locator("#announcer[aria-live]")).to_contain_text(text)


def test_a_rookwood_roll_is_played_by_keyboard_and_announced(make_table, phone, laptop):
    table = make_table("rookwood")
    ada, gm = phone().sit(table.join("Ada", "Hester").url), laptop().sit(table.gm.url)
    press(ada, "Declare an action")
    expect(ada.stage.locator(".play h2").first).to_be_focused()
    press(gm, "+ Reward")
    press(gm, "Call for the roll")
    press(ada, ada.stage.get_by_role("checkbox", name="Guile").first, "Space")
    press(ada, "I rolled my own")
    press(ada, ada.button("4"), within=5)
    expect(ada.stage.locator(".rolled")).to_be_focused()
    for device in (ada, gm):
        hears(device, "Hester rolls 1 hit")
        hears(device, " Own dice, tapped in: Guile 4")
    press(ada, "You might fail", within=2)
    press(ada, "Done")
    ada.sees("What does Hester do?")
    hears(gm, "Hester settles")
    press(ada, "Declare an action", within=5)


def test_a_resolution_is_played_by_keyboard_and_announced(make_table, phone, laptop):
    table = make_table("beyond")
    ada, gm = phone().sit(table.join("Ada", "Ines").url), laptop().sit(table.gm.url)
    press(ada, "State an Intention")
    press(ada, "The lost walk towards her")
    press(ada, "Can quiet a room", "Space")
    gm.sees("1 certain, 1 die")
    press(gm, "Close the Bets", within=60)
    press(ada, ada.button("Roll"))
    for device in (ada, gm):
        hears(device, re.compile(r"ictory, \d+ to 0: It succeeds\. +For “It succeeds”"))
    expect(ada.stage.locator("[data-moment]")).to_be_focused()
    press(gm, gm.button("Done", gm.stage))
    ada.sees("What does Ines want?")
    expect(ada.page.locator("#story")).to_be_focused()


def test_the_focus_stays_through_updates_and_moves_nearby_if_its_control_is_taken_away(make_table, laptop):
    table = make_table("rookwood")
    seat = table.join("Ada", "Hester")
    seat.play("declare")
    gm = laptop().sit(table.gm.url)
    gm.button("Guile", gm.stage).focus()
    seat.play("add_stake", kind="reward", text="find the will")
    gm.sees("find the will")
    expect(gm.button("Guile", gm.stage)).to_be_focused()

    gm.tap("More", gm.stage)
    gm.button("Strike: You could find the will").focus()
    seat.play("undo")
    expect(gm.dialog.locator(".stakes")).to_be_focused()
    seat.play("add_stake", kind="reward", text="find the key")
    gm.sees("find the key", "dialog[open]")
    expect(gm.dialog.locator(".stakes")).to_be_focused()


def test_a_result_that_comes_behind_a_dialog_is_announced_once_that_closes(make_table, phone):
    table = make_table("rookwood")
    seat = table.join("Ada", "Hester")
    seat.play("declare")
    table.gm.play("call_roll")
    gm = phone().sit(table.gm.url)
    gm.tap("Table menu")
    seat.play("roll", dice="Weird", own_dice=True)
    tap_in(seat, [5])
    gm.sees("1 hit")
    # A screen reader hears nothing from behind a modal dialog.
    expect(gm.page.locator("#announcer")).to_be_empty()
    gm.page.keyboard.press("Escape")
    hears(gm, "Hester rolls 1 hit")
    expect(gm.button("Table menu")).to_be_focused()


def test_a_choice_shows_the_focus_of_its_transparent_input(make_table, laptop):
    gm = laptop().sit(make_table("beyond").gm.url)
    gm.tap("Seat an assistant")
    gm.dialog.get_by_role("radio", name="Run the game").press("ArrowDown")
    expect(gm.dialog.locator(".choice", has_text="Play a character")).to_have_css("outline-style", "solid")
    expect(gm.dialog.locator(".choice", has_text="Run the game")).to_have_css("outline-style", "none")
