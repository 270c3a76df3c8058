"""A new GM and one player, both on phones, follow the guide from an empty table to its first scene."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.bars import axe_faults, layout_faults
from tests.support.one_screen import assert_one_screen, holding_still
from tests.support.serving import HOST_KEY

HORIZON = Path(__file__).parents[1] / "games" / "beyond" / "horizon.md"


def at_step(title, *devices):
    for device in devices:
        device.sees(title, "#guide-title")
        assert_one_screen(device, "#guide")


def go_on(gm, player, title):
    at_step("", gm)
    gm.tap("Next")
    at_step(title, gm, player)


def answer(device, button, finish="Done", **texts):
    device.answer(button, within=device.page.locator("#guide"), finish=finish, **texts)


def make_a_character(player, button, name):
    player.tap(button, player.page.locator("#choose"))
    player.dialog.locator("[name=name]").fill(name)
    for _question in range(6):
        player.tap(player.dialog.locator(".primary:visible"))
    player.sees(name, "#tabs")


@pytest.fixture
def begin(server, phone):
    def begin(game):
        gm = phone().open(f"{server.url}/#{HOST_KEY}")
        gm.tap(gm.page.get_by_role("article", name=game).get_by_text("Start our own"))
        gm.fill("The table’s name", "Thursdays")
        gm.tap("Make the table")
        at_step("Gather the players", gm)
        ada = phone().open(gm.stage.get_by_label("Invite link").input_value())
        ada.fill("Your name", "Ada")
        ada.tap("Join the table")
        at_step("Gather the players", ada)
        gm.sees("So far: Ada", "#guide")

        go_on(gm, ada, "Tone, Lines and Veils")
        answer(ada, "Add a Line or a Veil", text="Harm to animals")
        answer(gm, "Write down the tone", "Save it for everyone", text="Slow dread")
        gm.sees("Harm to animals (Line)", "#guide")
        ada.tap("The tone of our story", ada.page.locator("#guide"))
        ada.sees("Slow dread", "dialog[open]")
        ada.tap("Close", ada.dialog)
        return gm, ada

    return begin


def assert_play_has_begun(gm, ada, scene):
    ada.sees(scene)
    for device in (gm, ada):
        expect(device.page.locator("#guide")).to_have_count(0)


def test_the_guide_leads_from_the_house_to_a_prepared_scene(begin):
    gm, ada = begin("Rookwood")
    go_on(gm, ada, "The house")
    answer(gm, "Describe the house", "Save it for everyone", title="Gallowmere", text="It leans.")
    with holding_still(gm):
        answer(ada, "Add a Resource", name="The library")
        gm.sees("The library", "#guide")
    assert layout_faults(gm.page) + axe_faults(gm.page) == []

    go_on(gm, ada, "The family")
    make_a_character(ada, "Add a family member", "Edith")
    gm.sees("Edith (Ada)", "#guide")

    go_on(gm, ada, "The opening")
    answer(gm, "Prepare a scene", "Save it hidden", title="The wake", text="The coffin is empty.")
    gm.tap("The wake", gm.page.locator("#guide"))
    assert "The wake" not in ada.page.content()
    gm.tap("Start this scene", gm.dialog)
    assert_play_has_begun(gm, ada, "Scene 1: The wake")
    ada.sees("What does Edith do?")


def test_the_guide_leads_from_the_horizon_to_a_first_scene(begin):
    gm, ada = begin("Between & Beyond")
    go_on(gm, ada, "The Horizon")
    gm.tap(gm.page.locator("#guide a"))
    expect(gm.page.locator("#setting textarea")).to_be_in_viewport()
    gm.paste(gm.page.locator("#setting textarea"), HORIZON.read_text(encoding="utf-8"))
    gm.tap("Add all this")
    gm.tap(gm.page.get_by_role("link", name="Go to the table"))
    ada.sees("So far", "#guide")
    at_step("The Horizon", gm)
    answer(gm, "Add a Power", name="The Bell", attributes="Is always heard")
    ada.sees("The Bell", "#guide")

    go_on(gm, ada, "Settle these first")
    gm.answer("Answer the questions", ["The same Power"], gm.page.locator("#guide"), own_presence="At every dawn")
    ada.tap("What we have settled", ada.page.locator("#guide"))
    ada.sees("The same Power", "dialog[open]")
    ada.sees("At every dawn", "dialog[open]")
    ada.tap("Close", ada.dialog)

    go_on(gm, ada, "The Agents")
    make_a_character(ada, "Make an Agent", "Maren")
    gm.sees("Maren (Ada)", "#guide")

    go_on(gm, ada, "The opening")
    answer(gm, "Prepare a Situation", name="The silent belfry")
    gm.sees("The silent belfry", "#guide")
    assert "belfry" not in ada.page.content()
    gm.answer("Start the first scene", name="The quay at dawn")
    assert_play_has_begun(gm, ada, "The quay at dawn")
    ada.sees("What does Maren want?")
