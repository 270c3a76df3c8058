"""Safety cards, a television, and a table with no phones."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.devices import PHONE, Device

SECRETS = {"rookwood": "each scene tells you the rest", "beyond": "Never skip the church door"}


@pytest.mark.parametrize("game", SECRETS)
def test_the_x_card_is_one_tap_from_anywhere_and_stops_everyone(make_table, laptop, phone, game):
    table = make_table(game)
    gm, ada, ben = laptop().sit(table.gm.url), *(phone().sit(table.join(name).url) for name in ("Ada", "Ben"))
    ben.tab("Chronicle")
    ben.tap("Table menu")
    ben.fill("What should we keep away from? (needed)", "Spid")
    ada.tap("Table menu")
    ada.tap("X-card: stop this", ada.dialog)
    for device in (gm, ada, ben):
        expect(device.page.get_by_role("heading", name="The X-card is up")).to_be_in_viewport()
    gm.tap("We are ready to go on")
    ben.does_not_see("The X-card is up", "#alerts")

    ben.tap("Table menu")
    expect(ben.dialog.locator("[name=text]")).to_have_value("Spid")
    ben.fill("What should we keep away from? (needed)", "Spiders")
    ben.tap("Add a Line or a Veil")
    ben.sees("Line Spiders", "#menu")
    gm.sees("A Line is drawn: Spiders", "#log")
    ada.tap("O-card: more of this")
    gm.sees("someone would like more of this", "#toast")


@pytest.mark.parametrize(("game", "character"), [("rookwood", "Hester"), ("beyond", "Ines")])
def test_the_shared_screen_shows_the_action_and_no_secret_and_can_do_nothing(make_table, laptop, game, character):
    table = make_table(game)
    ada, gm = table.join("Ada", character), laptop().sit(table.gm.url)
    gm.tap("Table menu")
    gm.tap("Make a link for the shared screen")
    link = gm.dialog.get_by_label("The new link").input_value()
    television = laptop().follow(link)
    ada.play("declare", text="Force the door")
    television.sees("Force the door")
    assert SECRETS[game] in gm.page.content()
    assert not re.search(f"{SECRETS[game]}|{table.invite}|data-offer", television.page.content())

    gm.tap("Show the invite on it")
    television.sees("Phones cannot join yet", "main")
    assert table.invite not in television.page.content()
    gm.tap("Show the invite on it")
    television.does_not_see("Phones cannot join yet", "main")

    ada.token = link.partition("#")[2]
    refused = [ada.post("x_card"), *map(ada.get, ("", "/chronicle", "/backup"))]
    assert {(each.status_code, each.json()["detail"]) for each in refused} == {(403, "This link can only watch.")}


@pytest.mark.parametrize(
    ("game", "taps"),
    [
        ("rookwood", ["Hester", "Declare an action", "Call for the roll", "Weird", "Roll 1 die", "Done"]),
        ("beyond", ["Ines", "State an Intention", "Sees what is being hidden", "Close the Bets", "Resolve", "Done"]),
    ],
)
def test_one_device_runs_a_whole_roll_with_the_secrets_hidden_in_one_tap(make_table, phone, game, taps):
    table = make_table(game)
    gm = phone().sit(table.gm.url)
    assert SECRETS[game] in gm.page.content()
    gm.tap("Hide secrets")
    gm.sees("Secrets are hidden", "#banners")
    for name in taps:
        gm.tap(gm.stage.get_by_role("checkbox" if name == "Weird" else "button", name=name).first)
        assert SECRETS[game] not in gm.page.content()
    gm.sees(f"What does {taps[0]}")
    assert table.gm.screen["waiting"] == []

    gm.page.reload()
    gm.tap("Show secrets")
    assert SECRETS[game] not in gm.page.content()
    gm.tap("Show secrets", gm.dialog)
    expect(gm.button("Hide secrets")).to_be_visible()
    assert SECRETS[game] in gm.page.content()


def test_each_seat_reads_its_own_language_and_can_switch(make_table, browser, devices, phone):
    table = make_table("beyond")
    devices.append(zoe := Device(browser, PHONE, locale="fr-FR"))
    zoe.sit(table.join("Zoé", "Ines").url)
    ada = phone().sit(table.join("Ada", "Tamsin").url)
    ada.tap("State an Intention")
    zoe.sees("En attente : Tamsin doit miser", "#status")
    ada.sees("Your turn · Place your Bets", "#status")
    zoe.tap(zoe.page.locator("[data-open=menu]"))
    zoe.tap("English")
    zoe.sees("Waiting for Tamsin to bet", "#status")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_dice_land_with_a_motion_unless_that_is_unwanted(make_table, browser, devices, motion, moves):
    table = make_table("rookwood")
    seat = table.join("Ada", "Hester")
    devices.append(ada := Device(browser, PHONE, reduced_motion=motion))
    ada.sit(seat.url)
    ada.page.evaluate("""() => {
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...given) { window.moved = true; return animate.apply(this, given) };
    }""")
    seat.play("declare")
    table.gm.play("call_roll")
    seat.play("roll", dice="Weird")
    ada.sees("Settle the roll", "#status")
    assert ada.page.evaluate("Boolean(window.moved)") == moves


def test_a_whisper_calls_its_reader_and_a_players_done_does_not_end_the_gms_telling(make_table, laptop, phone):
    table = make_table("beyond")
    seat = table.join("Ada", "Ines")
    gm, ada = laptop().sit(table.gm.url), phone().sit(seat.url)
    table.gm.play("post", text="Behind you", whisper="Ada")
    ada.sees("A private word from GM", "#toast")

    for who, move, fields in (
        (seat, "declare", {}),
        (seat, "add_bet", {"origin": "bond"}),
        (table.gm, "close_bets", {}),
    ):
        who.play(move, **fields)
    seat.play("roll")
    gm.stage.locator("[name=narration]").fill("The lamp gutters")
    seat.play("conclude")
    expect(gm.page.locator("#unsent textarea")).to_be_focused()
    gm.page.keyboard.type(" and dies")
    gm.tap("Post to everyone", gm.page.locator("#unsent"))
    expect(gm.page.locator("#unsent")).to_be_hidden()
    assert "The lamp gutters and dies" in seat.get("/chronicle").text
