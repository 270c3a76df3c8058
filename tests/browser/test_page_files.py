import zipfile
from pathlib import Path

from playwright.sync_api import expect

from tests.support.page_files import png, zipped

HORIZON = (Path(__file__).parent.parent / "games" / "beyond" / "horizon.md").read_text("utf-8")
VAULT = {"Places/Mill.md": "![[mill.png]] Ask [[Curé]]. %%Rats%%", "NPCs/Curé.md": "He lies.", "mill.png": png()}


def test_a_zip_is_previewed_brought_in_for_everyone_and_taken_away_by_a_player(make_table, laptop, phone):
    table = make_table("rookwood", example=False)
    gm, ada = laptop().sit(table.gm.url), phone().sit(table.join("Ada").url)
    gm.open(f"{gm.page.url}/campaign")
    file = {"name": "Notes.zip", "mimeType": "application/zip", "buffer": zipped(VAULT)}
    gm.page.locator("#pages [type=file]").set_input_files(file)
    gm.sees("Only the Chronicler", "#pages")
    expect(gm.page.locator("#pages th").first).to_be_in_viewport()
    assert table.gm.screen["pages"] == []
    gm.tap(gm.page.get_by_label("Let everyone read these 2 pages"))
    gm.does_not_see("Only the Chronicler", "#pages")
    gm.tap("Add these 2 pages")

    ada.tab("Notebook")
    ada.tap("Mill")
    expect(ada.dialog.locator("img")).to_be_visible()
    expect(ada.button("Curé", ada.dialog)).to_be_visible()
    ada.tap("Close", ada.dialog)
    with ada.page.expect_download() as started:
        ada.page.get_by_role("link", name="Download the notebook").click()
    with zipfile.ZipFile(started.value.path()) as archive:
        assert archive.read("Mill.md").decode().endswith("Ask [[Curé]].\n")


def test_a_late_preview_does_not_replace_the_news_that_the_file_is_stored(make_table, laptop):
    gm, held = laptop().sit(make_table("rookwood", example=False).gm.url), []
    gm.open(f"{gm.page.url}/campaign")
    file = {"name": "Notes.zip", "mimeType": "application/zip", "buffer": zipped(VAULT)}
    gm.page.locator("#pages [type=file]").set_input_files(file)
    gm.sees("Only the Chronicler", "#pages")
    gm.page.route("**/*store=false*", lambda route: held.append(route))
    gm.page.get_by_label("Let everyone read these 2 pages").check()
    gm.tap("Add these 2 pages")
    with gm.page.expect_request_finished():
        held[0].continue_()
    gm.page.evaluate("new Promise((drawn) => setTimeout(drawn, 50))")
    gm.sees("Go to the table", "#pages")


def test_a_file_that_is_too_large_does_not_leave_the_form_waiting_for_the_one_before(make_table, laptop):
    gm, held = laptop().sit(make_table("rookwood", example=False).gm.url), []
    gm.open(f"{gm.page.url}/campaign")
    gm.page.route("**/*store=false*", lambda route: held.append(route))
    form = gm.page.locator("#pages")
    form.evaluate("form => Object.assign(form.dataset, { largest: 10, tooLarge: 'Too large' })")
    for text in (b"Tea", b"Far too much tea"):
        form.locator("[type=file]").set_input_files({"name": "Mill.md", "mimeType": "text/markdown", "buffer": text})
    expect(form.locator(".refusal")).not_to_be_empty()
    held[0].continue_()
    expect(form.locator("[data-progress]")).to_be_hidden(timeout=5000)


def test_a_horizon_is_pasted_and_a_player_starts_from_one_of_its_families(make_table, laptop, phone):
    table = make_table("beyond", example=False)
    gm = laptop().sit(table.gm.url)
    gm.open(f"{gm.page.url}/campaign")
    gm.fill("Or the page, copied and pasted", HORIZON[:200])
    gm.sees("No setting was recognised", "#setting")
    gm.paste(gm.page.get_by_label("Or the page, copied and pasted"), HORIZON)
    gm.sees("Stops what moves · Writes on glass", "#setting")
    gm.sees("AleaScript, under CC BY 4.0", "#setting")
    gm.tap("Add all this")

    ada = phone().sit(table.join("Ada").url)
    ada.tap("Make an Agent", ada.page.locator("#choose"))
    ada.tap(ada.dialog.get_by_text("Start from a family of Agents"))
    ada.tap("Make an Agent: Glaziers")
    ada.sees("Those who rise first", "dialog[id*=make_from_family]")
    ada.dialog.locator("[name=name]").fill("Io")
    for _question in range(5):
        ada.tap("Next", ada.dialog)
    ada.tap("Done", ada.dialog)
    expect(ada.page.locator("dialog[open]")).to_have_count(0)
    ada.tap(ada.page.locator("[data-tab-to=sheet]"))
    ada.sees("Stills a pond", "#sheet")
