"""A GM prepares an evening and runs it from the desk."""

import pytest
from playwright.sync_api import expect

from tests.support.devices import IS_IN_VIEW

CHARACTERS = {"rookwood": "Hester", "beyond": "Ines"}


@pytest.mark.parametrize("game", CHARACTERS)
def test_a_laptop_shows_the_words_the_things_the_cues_and_one_main_button(game, make_table, laptop):
    gm = laptop().sit(make_table(game).gm.url)
    for part in (".aloud > p:first-child", "#things", "#cues", "#step .dock"):
        assert gm.stage.locator(part).evaluate(IS_IN_VIEW), part
    expect(gm.stage.locator(".primary:visible")).to_have_count(1)


@pytest.mark.parametrize("game", CHARACTERS)
def test_a_scene_is_prepared_edited_started_and_dressed_and_its_roll_is_asked_for(game, make_table, laptop):
    table = make_table(game)
    table.join("Ada", CHARACTERS[game])
    gm = laptop().sit(table.gm.url)

    def send(button, **texts):
        gm.tap(button, gm.dialog)
        for name, text in texts.items():
            gm.dialog.locator(f"[name={name}]").fill(text)
        gm.tap("Done", gm.dialog)

    gm.tap("Scenes")
    send("Prepare a scene", title="The mill", text="The wheel turns.")
    gm.tap("Move “The mill” up", gm.dialog)
    expect(gm.dialog.locator(".scenes > li").nth(-2)).to_contain_text("The mill")
    gm.tap(gm.dialog.locator(".tile", has_text="The mill"))
    send("Prepare a roll", name="Creep")
    send("Edit “Creep”", name="Creep in", won="The dog sleeps on.")
    send("Edit", text="The wheel has stopped.")
    gm.tap("Start this scene", gm.dialog)
    gm.sees("The wheel has stopped.", "#desk")
    expect(gm.page.locator("dialog[open]")).to_have_count(0)
    gm.tap("Scenes")
    gm.answer("The look of this scene", ["Day"], line="Flour hangs in the air.")

    gm.tap("Ask for this roll: Creep in")
    gm.tap(CHARACTERS[game], gm.dialog)
    gm.sees("Creep in", ".play")
    table.gm.play("cancel_action" if game == "rookwood" else "back_to_story")
    gm.sees("The dog sleeps on.", "#desk")


def test_by_post_a_mark_is_risked_from_the_desk_which_goes_with_the_secrets(make_table, laptop):
    table = make_table("rookwood")
    ada = table.join("Ada", "Hester")
    table.gm.play("set_by_post", by_post=True)
    table.gm.play("deal_damage", members="Hester", amount=1)
    ada.play("absorb", pay="mark")
    gm = laptop().sit(table.gm.url)
    gm.answer(gm.button("Risk it", exact=False), finish=gm.dialog.locator("[type=submit]"))
    gm.sees("Mark", ".play")
    table.gm.play("cancel_action")
    gm.sees("not yet a Risk tonight", "#cues")
    gm.tap("Hide secrets")
    expect(gm.page.locator("#desk, #at-hand, .going-on")).to_have_count(0)


def test_a_prepared_roll_answers_a_player_who_declares_first(make_table, laptop):
    table = make_table("rookwood")
    ada = table.join("Ada", "Hester")
    gm = laptop().sit(table.gm.url)
    ada.play("declare")
    gm.tap("Pick the lock · Guile", exact=False)
    gm.sees("a Guile action", ".play")
    gm.sees("Now the player chooses dice")
    ada.play("roll", dice=["Guile"])
    gm.does_not_see("Now the player chooses dice")
    ada.play("settle")
    gm.sees("Pick the lock", "#desk .after")


def test_the_columns_keep_their_width_when_a_roll_opens(make_table, laptop):
    table = make_table("rookwood")
    gm = laptop().sit(table.gm.url)
    before = gm.stage.bounding_box()
    table.gm.play("ask_roll", members="Hester", text="Creep in")
    gm.sees("Creep in", ".play")
    assert gm.stage.bounding_box() == before


def test_a_form_names_what_its_opener_chose(make_table, laptop):
    table = make_table("beyond")
    table.join("Ada", "Ines")
    gm = laptop().sit(table.gm.url)
    gm.tap("Summon: Keeps her brother", exact=False)
    expect(gm.dialog).to_contain_text("Ines · The Lamplighter")
