from playwright.sync_api import expect


def seated(table, name, character):
    seat = table.join(name, character)
    table.gm.play("confirm_holder")
    return seat


def readers(gm):
    return gm.dialog.locator(".readers span:visible")


def test_a_chronicler_prepares_a_relative_and_an_opponent_and_reveals_them(make_table, phone):
    table = make_table("rookwood")
    ada, gm = phone().sit(seated(table, "Ada", "Hester").url), phone().sit(table.gm.url)
    gm.tab("Family")
    gm.tap("New members and table options")
    gm.tap("Add a relative whom nobody plays")
    expect(readers(gm)).to_have_text(["Unless marked, read by the Chronicler alone", "Read by the Chronicler alone"])
    gm.dialog.get_by_label("Hidden until you reveal them").uncheck()
    expect(readers(gm)).to_have_text(["Unless marked, read by everyone", "Read by the Chronicler alone"])
    gm.dialog.get_by_label("Hidden until you reveal them").check()
    gm.dialog.locator("[name=name]").fill("Lucius")
    gm.dialog.locator("[name=desire]").fill("To hide that he poisoned the vicar")
    gm.tap("Done", gm.dialog)
    gm.tap("Reveal Lucius")
    gm.tap("Go ahead", gm.dialog)

    gm.tab("Table")
    gm.tap("More", gm.stage)
    gm.tap("Add an opponent")
    expect(readers(gm)).to_have_text("Read by the Chronicler alone")
    gm.dialog.locator("[name=name]").fill("The sexton’s hound")
    gm.tap("Done", gm.dialog)
    ada.tab("Chronicle")
    ada.sees("A relative comes to light: Lucius", "#log")
    assert not any(word in ada.page.content() for word in ("poisoned", "sexton’s hound"))
    gm.tap("More", gm.stage)
    gm.tap("Reveal The sexton’s hound")
    gm.tap("Go ahead", gm.dialog)
    ada.sees("An opponent appears. The sexton’s hound", "#log")


def test_a_gm_keeps_notes_on_a_known_power_and_reveals_them(make_table, phone):
    table = make_table("beyond")
    ada, gm = phone().sit(seated(table, "Ada", "Ines").url), phone().sit(table.gm.url)
    gm.tab("World")
    gm.tap(gm.page.locator("[id^='power/'] summary", has_text="The Lamplighter"))
    gm.tap("More about The Lamplighter")
    gm.tap("Change The Lamplighter", gm.dialog)
    gm.dialog.locator("[name=notes]").fill("Its oil is running out.")
    gm.dialog.get_by_label("Hide the notes").check()
    expect(readers(gm)).to_have_text(["Unless marked, read by everyone", "Read by the GM alone"])
    gm.tap("Done", gm.dialog)
    assert "running out" not in str(table.join("Ben").screen)
    gm.tap("Reveal these notes")
    gm.tap("Go ahead", gm.dialog)
    ada.tab("Chronicle")
    ada.sees("Its oil is running out.", "#log")


def test_a_secret_note_is_revealed_to_one_player(make_table, phone):
    table = make_table("beyond")
    ada, ben = phone().sit(seated(table, "Ada", "Ines").url), seated(table, "Ben", "Tamsin")
    table.gm.play("note", text="The bell has no tongue.", secret=True)
    gm = phone().sit(table.gm.url)
    gm.tab("Chronicle")
    gm.tap("Reveal this note", gm.page.locator("#log .passage", has_text="no tongue"))
    gm.tap(gm.dialog.get_by_label("Ada"))
    gm.tap("Reveal it to Ada", gm.dialog)
    ada.tab("Chronicle")
    ada.sees("The bell has no tongue.", "#log")
    gm.sees("Only Ada and the GM", "#log")
    assert "no tongue" not in str(ben.screen)


def test_a_typed_power_stays_chosen_when_someone_else_adds_the_first_one(make_table, phone):
    table = make_table("beyond", example=False)
    ada = phone().sit(table.join("Ada").url)
    ada.tap("Make an Agent", ada.stage)
    for field, words in {"name": "Maren", "new_power": "The Tide"}.items():
        ada.dialog.locator(f"[name={field}]").fill(words)
        ada.tap("Next", ada.dialog)
    table.gm.play("add_power", name="The Bell")
    expect(ada.dialog.locator("[name=power]")).to_have_count(2)
    for button in ("Next", "Next", "Next", "Done"):
        ada.tap(button, ada.dialog)
    ada.tab("Maren")
    ada.sees("The Tide", "#sheet")


def test_a_guided_form_opens_again_at_the_last_question_answered(make_table, phone):
    ada = phone().sit(make_table("beyond", example=False).join("Ada").url)
    ada.tap("Make an Agent", ada.stage)
    for field, words in {"name": "Maren", "new_power": "The Tide"}.items():
        ada.dialog.locator(f"[name={field}]").fill(words)
        ada.tap("Next", ada.dialog)
    ada.page.reload()
    ada.tap("Make an Agent", ada.stage)
    expect(ada.dialog.locator("[name=new_power]")).to_be_visible()
    ada.tap("Back", ada.dialog)
    expect(ada.dialog.locator("[name=name]")).to_be_visible()


def test_an_agent_serves_the_power_picked_last_and_has_the_traits_that_forbid(make_table, phone):
    table = make_table("beyond", example=False)
    table.gm.play("add_power", name="The Bell")
    ada = phone().sit(table.join("Ada").url)
    ada.tap("Make an Agent", ada.stage)
    ada.dialog.locator("[name=name]").fill("Maren")
    ada.tap("Next", ada.dialog)
    name, so_far = ada.dialog.locator("[name=new_power]"), ada.dialog.locator(".so-far .either")
    expect(name).to_be_hidden()
    ada.dialog.get_by_label("A new Power", exact=True).check()
    name.fill("The Tide")
    expect(so_far).to_have_text("The Tide", use_inner_text=True)
    ada.dialog.get_by_label("The Bell").check()
    expect(so_far).to_have_text("The Bell", use_inner_text=True)
    expect(name).to_be_hidden()
    ada.tap("Next", ada.dialog)
    ada.dialog.locator("[name=forbids]").fill("Never whispers")
    for button in ("Next", "Next", "Next", "Done"):
        ada.tap(button, ada.dialog)
    ada.tab("Maren")
    expect(ada.button("Override “Never whispers”")).to_be_visible()
    assert "The Tide" not in str(table.gm.screen)


def test_an_unticked_box_makes_an_opponent_known(make_table, phone):
    table = make_table("rookwood")
    ada, gm = table.join("Ada"), phone().sit(table.gm.url)
    gm.tap("More", gm.stage)
    gm.answer("Add an opponent", ["Hidden until you reveal them"], name="The sexton’s hound")
    assert "The sexton’s hound" in str(ada.screen)
