import json
import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.support.assistants import Assistant, ToolRefused
from tests.support.one_screen import assert_one_screen


def seat_an_assistant(gm, role, own_name=None):
    """The seat's link, from the lines that the page gives to paste."""
    gm.tap("Seat an assistant")
    gm.dialog.get_by_role("radio", name=role).check()
    if own_name:
        gm.fill("Your name as a player", own_name)
    gm.tap("Seat it")
    [(name, server)] = json.loads(gm.dialog.get_by_label("MCP settings").input_value())["mcpServers"].items()
    url = server["args"][-1]
    assert f"/t/{name.removeprefix('atstake-')}/" in url
    line = f'claude mcp add --scope user {name} "--" "atstake" mcp "{url}"'
    expect(gm.dialog.get_by_label("Claude Code")).to_have_value(line)
    gm.tap("Close", gm.dialog)
    return url


def test_the_maker_seats_an_assistant_plays_with_it_and_takes_the_chair_back(make_table, phone):
    ada = phone().sit(make_table("rookwood").gm.url)
    with Assistant(seat_an_assistant(ada, "Run the game", "Ada")) as echo:
        ada.sees("Run by Echo (assistant)", "#masthead")
        ada.tap("Hester", ada.stage, exact=False)
        ada.tap("To the table")
        ada.fill("Story or table talk", "Who is there?", ada.stage)
        ada.tap("Say")
        assert "⟦Who is there?⟧" in echo.call("wait")
        echo.play("ask_roll", members="Hester")
        echo.play("post", text="The door will not give easily.")
        assert_one_screen(ada, "#just-written")

        with pytest.raises(ToolRefused, match="for ⟦Ada⟧ to decide"):
            echo.play("act_for", character="Hester")
        ada.tap("Table menu")
        ada.dialog.get_by_role("checkbox", name="Act for me").check()
        ada.tap("Allow what is ticked")
        echo.play("act_for", character="Hester")

        ada.tap("Take the chair back")
        ada.sees("each scene tells you the rest", "#log")
        ada.does_not_see("Run by", "#masthead")
        with pytest.raises(ToolRefused, match="Stop playing"):
            echo.call("look")


def test_the_roles_are_a_list_of_one_width_with_room_between_them(make_table, laptop):
    gm = laptop().sit(make_table("beyond").gm.url)
    gm.tap("Seat an assistant")
    roles = gm.dialog.get_by_role("radio")
    expect(roles).to_have_count(3)
    boxes = roles.evaluate_all("roles => roles.map((role) => role.parentElement.getBoundingClientRect().toJSON())")
    assert len({box["width"] for box in boxes}) == 1
    assert all(below["top"] - above["bottom"] >= 4 for above, below in pairwise(boxes))


def test_a_helper_writes_to_the_gm_who_removes_it_like_any_seat(make_table, laptop):
    gm = laptop().sit(make_table("beyond").gm.url)
    with Assistant(seat_an_assistant(gm, "Help me run it")) as echo:
        echo.play("note", text="Mrs Vane has not spoken yet.")
        gm.sees("Mrs Vane has not spoken yet.", "#log .secret >> nth=0")
        gm.tap("Invite", gm.page.locator("#masthead"))
        gm.sees("Echo (assistant)", "dialog[open]")
        gm.tap("Manage the seat of Echo")
        gm.tap(gm.page.get_by_text("Remove Echo from the table"))
        gm.tap("Remove them")
        with pytest.raises(ToolRefused, match="Stop playing"):
            echo.call("look")


def test_whoever_lent_their_own_seat_takes_it_back_in_a_tap(make_table, phone):
    table = make_table("beyond")
    gm = phone().sit(table.gm.url)
    with Assistant(table.gm.url) as echo:
        gm.sees("An assistant has this seat", "#alerts")
        gm.tap("Take it back")
        gm.sees("A person takes this seat back", "#log")
        with pytest.raises(ToolRefused, match="Stop playing"):
            echo.call("look")


def play_alone(gm, character):
    gm.answer("Play alone", [character])
    expect(gm.page.locator("#first-invite")).to_have_count(0)


def test_alone_in_rookwood_every_step_comes_in_turn_on_one_screen(make_table, phone):
    gm = phone().sit(make_table("rookwood").gm.url)
    play_alone(gm, "Hester")
    gm.answer("Ask the oracle", ["Likely: 4 in 6"], question="Is the door locked?")
    gm.sees("The oracle is asked: Is the door locked?", "#alerts")
    gm.tap("Draw a prompt")
    gm.sees("A prompt:", "#alerts")
    for step in ("Declare an action", "Call for the roll"):
        assert_one_screen(gm)
        gm.tap(step)
    gm.page.locator("#step .tray input").first.check()
    gm.tap("Roll 1 die")
    assert_one_screen(gm, ".play .stake")
    gm.tap("Done", gm.page.locator("#step"), exact=False)
    gm.sees("What does Hester do?")


def test_an_empty_table_offers_an_assistant_and_says_what_playing_alone_needs(make_table, phone):
    gm = phone().sit(make_table("beyond", example=False).gm.url)
    gm.button("Play alone").tap(force=True)
    gm.sees("First make a character", "#toast")
    seat_an_assistant(gm, "Run the game", "Ada")
    gm.sees("Run by Echo (assistant)", "#masthead")


def test_alone_in_beyond_both_sides_bet_from_one_screen(make_table, phone):
    gm = phone().sit(make_table("beyond").gm.url)
    play_alone(gm, "Ines")
    gm.tap("State an Intention")
    gm.tap("Can quiet a room", gm.page.locator("#step"), exact=False)
    gm.tap(gm.page.locator("#step button.inert"))
    for step in ("Close the Bets", "Roll"):
        assert_one_screen(gm)
        gm.tap(step)
    gm.tap(gm.page.locator("#step button[data-offer^=conclude]"))
    gm.sees("What does Ines want?")
    expect(gm.button("Ask the oracle", gm.stage)).to_be_visible()


def test_what_is_said_to_an_assistant_in_a_private_presence_is_a_whisper(make_table, phone):
    table = make_table("beyond")
    ada = phone().sit(table.gm.url)
    with Assistant(seat_an_assistant(ada, "Run the game", "Ada")) as echo:
        ben = phone().sit(table.join("Ben", "Tamsin").url)
        ada.tap("Ines", ada.stage, exact=False)
        ada.tap("To the table")
        step = echo.play("summon", agent="Ines · The Lamplighter")
        echo.play(re.search(r"`(confirm_holder:\S+)`: Confirm that ⟦Ada⟧", step)[1])
        ada.sees("summons Ines")
        ada.fill("Story or table talk", "He is in the hold.", ada.stage)
        ada.tap("Whisper", ada.stage)
        expect(ada.page.locator("#log")).to_contain_text("He is in the hold.")
        echo.play("post", text="The fog thickens.", whisper=[])
        expect(ben.page.locator("#log")).to_contain_text("The fog thickens.")
        expect(ben.page.locator("#log")).not_to_contain_text("He is in the hold.")
