"""A GM on a laptop and two players on phones, over plain http, from making the table to the end of a roll."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.serving import HOST_KEY


@pytest.fixture
def gather(server, laptop, phone):
    def gather(game, *characters):
        gm = laptop().open(f"{server.url}/#{HOST_KEY}")
        gm.tap("Play ", gm.page.get_by_role("article", name=game), exact=False)
        invite = gm.stage.get_by_label("Invite link").input_value()
        assert gm.page.evaluate("isSecureContext") is False
        players = []
        for name, character in zip(("Ada", "Ben"), characters, strict=True):
            player = phone().open(invite).count_taps()
            player.taps += 1  # The scan.
            player.fill("Your name", name)
            player.tap("Join the table")
            player.tap(character, player.stage, exact=False)
            player.sees(character, "#tabs")
            assert player.taps <= 3
            gm.tap(f"Confirm that {name} plays {character}")
            player.tap("To the table")
            players.append(player)
        for device in (gm, *players):
            device.count_taps()
        return gm, *players

    return gather


@pytest.fixture
def seated(make_table, laptop, phone):
    """Where `gather` ends, by a shorter way."""

    def seated(game, *characters):
        table = make_table(game)
        seats = [table.join(name, character) for name, character in zip(("Ada", "Ben"), characters, strict=True)]
        for _seat in seats:
            table.gm.play("confirm_holder")
        return laptop().sit(table.gm.url), *(phone().sit(seat.url).count_taps() for seat in seats)

    return seated


def restart(server, *devices):
    server.kill()
    for device in devices:
        expect(device.page.locator("#offline")).to_be_visible()
    server.start()
    for device in devices:
        expect(device.page.locator("#offline")).to_be_hidden()


def faces(device):
    return device.stage.locator(".rolled .die, .chain .die").evaluate_all("dice => dice.map(die => die.dataset.face)")


def set_a_plain_roll(gm, player):
    player.tap("Declare an action")
    gm.tap("Guile", gm.stage)
    gm.tap("+ Reward")
    gm.tap("Call for the roll")
    for die in player.stage.get_by_role("checkbox", name="Guile").all():
        player.tap(die)


@pytest.mark.own_server
def test_a_rookwood_roll_keeps_its_budget_and_survives_a_killed_server(gather, server):
    gm, ada, ben = gather("Rookwood", "Hester", "Wren")
    set_a_plain_roll(gm, ada)
    ben.sees("Waiting for Hester to choose dice", "#status")
    ada.sees("Your turn · Choose your dice", "#status")
    ada.tap("Roll 2 dice")
    expect(ben.stage.locator(".total")).to_be_visible()
    rolled = faces(ben)

    restart(server, gm, ada, ben)
    assert faces(ada) == faces(gm) == rolled
    if max(rolled) >= "4":
        ada.tap("You might fail", exact=False)
    ada.tap("Done", ada.stage, exact=False)
    for device in (gm, ben):
        expect(device.stage.locator(".play")).to_have_count(0)
    gm.sees("Hester settles", "#log")
    assert ada.taps <= 6
    assert gm.taps <= 4


@pytest.mark.own_server
def test_real_dice_cost_a_tap_a_face_and_a_half_spent_roll_comes_back(seated, server):
    gm, ada, ben = seated("rookwood", "Hester", "Wren")
    set_a_plain_roll(gm, ada)
    for button in ("I rolled my own", "4", "4"):
        ada.tap(button)
    ada.tap("You might fail", exact=False)
    assert ada.taps == 5 + 2

    seat = ada.page.url
    ada.page.close()
    restart(server, gm, ben)
    ada.page = ada.context.new_page()
    ada.sit(seat).sees("1 left to place")
    assert faces(ada) == ["4", "4"]
    ada.sees("Doubles: the effort costs a die")
    ada.tap("Reward", exact=False)
    ada.tap("Done")
    ben.tab("Family")
    for device in (gm, ben):
        expect(device.page.locator("#company .pips").first).to_have_attribute("aria-label", "Brawn 2, Guile 1, Weird 1")


def bet_three_a_side(gm, player):
    player.tap("State an Intention")
    for trait in ("The lost walk towards her", "Knows every channel in the estuary", "Can quiet a room"):
        player.tap(trait)
    for button in (
        "The cast",
        "Takes orders from nobody",
        "Close",
        "living Bet for “It fails”",
        "inert Bet for “It fails”",
    ):
        gm.tap(button)
    gm.tap("Close the Bets")


@pytest.mark.own_server
def test_a_resolution_keeps_its_budget_and_a_roll_tapped_while_the_server_is_down_lands_once(gather, server):
    gm, ada, ben = gather("Between & Beyond", "Ines", "Yusuf")
    bet_three_a_side(gm, ada)
    ben.sees("1 certain, 2 dice")
    expect(ada.button("Roll")).to_be_visible()

    server.kill()
    ada.press(ada.button("Roll"))
    ada.taps += 1
    expect(ada.page.locator("#unsaved")).to_be_visible()
    server.start()
    for device in (gm, ada, ben):
        expect(device.stage.locator(".verdict")).to_contain_text(re.compile(r"\d+ to \d+"))
    assert faces(ada) == faces(ben) == faces(gm)
    gm.tap(gm.stage.locator("[type=submit][data-offer^=conclude]"))
    ada.sees("What does Ines want?")
    assert gm.page.locator("#log").inner_text().count("For “It succeeds”") == 1
    assert ada.taps <= 5
    assert gm.taps <= 7


@pytest.mark.own_server
def test_a_chain_of_real_sixes_is_finished_after_a_restart(seated, server):
    gm, ada, ben = seated("beyond", "Ines", "Yusuf")
    bet_three_a_side(gm, ada)
    ada.tap("I rolled my own")
    for face in "63":
        ada.tap(face, ada.stage.locator(".keypad").first)

    restart(server, gm, ada, ben)
    ada.sees("adds a die")
    for face in "62":
        ada.tap(face, ada.stage.locator(".keypad").first)
    for face in "613":
        gm.tap(face, gm.stage.locator(".keypad").first)
    ben.sees("Dominated victory, 4 to 1")
    assert [die.get_attribute("data-face") for die in ben.stage.locator(".chain").first.locator(".die").all()] == [
        *"662"
    ]
    assert ada.taps == 5 + 4
