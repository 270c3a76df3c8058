from playwright.sync_api import expect

from tests.support.devices import LAPTOP, Device
from tests.support.serving import Server

INES_SECRET = "forty crates"


def test_scanning_again_brings_back_the_same_seat_and_no_key_stays_in_the_address(make_table, phone):
    table = make_table("beyond")
    ada = phone().follow(table.join("Ada", "Ines").url)
    assert "#" not in ada.page.url
    ada.sit(table.invite_url).sees("What does Ines want?")


def test_another_browser_gets_the_seat_only_once_the_gm_agrees(make_table, phone, laptop):
    table = make_table("beyond")
    table.join("Ada", "Ines")
    gm = laptop().sit(table.gm.url)
    for answer, outcome in (("Refuse", "did not let this browser in"), ("Let them in", "What does Ines want?")):
        stranger = phone().open(table.invite_url)
        stranger.tap("Ada")
        gm.sees(f"Their code is {stranger.page.locator('.code').inner_text()}", "#alerts")
        gm.tap(answer)
        stranger.sees(outcome, "main")


def test_the_gm_confirms_views_as_reassigns_and_frees(make_table, phone, laptop):
    table = make_table("beyond")
    ada = phone().sit(table.join("Ada", "Ines").url)
    table.join("Ben")
    gm = laptop().sit(table.gm.url)
    ada.does_not_see(INES_SECRET)
    gm.tap("Confirm that Ada plays Ines")
    ada.sees(INES_SECRET)

    gm.tap("Invite")
    gm.tap(gm.page.get_by_role("link", name="View as Ada"))
    gm.sees(INES_SECRET, "#log")
    gm.does_not_see("Never skip the church door", "#log")
    gm.tap("State an Intention")
    gm.sees("You are only looking", "#toast")
    gm.tap(gm.page.get_by_role("link", name="Back to your seat"))

    gm.tap("Invite")
    gm.tap(gm.button("Give to…").first)
    gm.tap(gm.dialog.get_by_role("radio", name="Ben"))
    gm.tap("Done", gm.dialog)
    ada.sees("Played by Ben")
    ada.does_not_see(INES_SECRET)
    gm.tap("Free")
    ada.does_not_see("Played by Ben")


def test_a_gm_who_tries_the_invite_keeps_their_own_seat(make_table, laptop):
    table = make_table("rookwood")
    gm = laptop().sit(table.gm.url)
    own_page = gm.page.url
    gm.open(table.invite_url).fill("Your name", "Ada")
    gm.tap("Join the table")
    gm.sees("Who will you play?")
    gm.sit(own_page).sees("Invite", "#masthead")


def test_the_invite_is_copied_over_plain_http_and_says_when_phones_cannot_join(make_table, laptop):
    table = make_table("rookwood")
    gm = laptop().sit(table.gm.url)
    gm.sees("Phones cannot join yet")
    gm.tap("Copy", gm.stage)
    note = gm.page.get_by_placeholder("Write a note…")
    note.press("ControlOrMeta+V")
    expect(note).to_have_value(table.invite_url)


def test_the_invite_is_a_qr_code_once_phones_can_join(browser, tmp_path):
    with Server(tmp_path / "a.db", "--public-url", "https://table.example.org", "--open") as server:
        gm = Device(browser, LAPTOP).open(server.url)
        gm.tap("Play The Night Ferry")
        expect(gm.stage.get_by_role("img", name="QR code").locator("svg")).to_be_visible()
        assert gm.stage.get_by_label("Invite link").input_value().startswith("https://table.example.org/join/")
        gm.context.close()


def test_a_note_is_written_amended_and_withdrawn(make_table, phone, laptop):
    table = make_table("rookwood")
    ada, gm = phone().sit(table.join("Ada", "Wren").url), laptop().sit(table.gm.url)
    ada.tab("Chronicle")
    ada.fill("Note", "The bell *again*")
    ada.tap("Post to everyone")
    expect(gm.page.locator("#log .passage").first.locator("em").first).to_have_text("again")
    expect(ada.page.get_by_placeholder("Write a note…")).to_have_value("")
    ada.tap("Amend")
    ada.dialog.get_by_role("textbox").fill("The bell has stopped")
    ada.tap("Done", ada.dialog)
    gm.sees("The bell has stopped", "#log")
    ada.tap("Withdraw")
    gm.does_not_see("The bell has stopped", "#log")


def test_the_gm_decides_who_keeps_a_seat(make_table, laptop, phone):
    table = make_table("rookwood")
    gm, ada, ben = laptop().sit(table.gm.url), *(phone().sit(table.join(name).url) for name in ("Ada", "Ben"))
    gm.tap("Invite")
    gm.tap("Manage the seat of Ada")
    gm.tap("Make a new link", gm.dialog)
    ada.sees("has signed it out", "main")
    ada.sit(gm.dialog.get_by_label("The new link").input_value())
    gm.tap("Close", gm.dialog)

    gm.tap("Close the invite")
    gm.sees("The invite is closed", "#seats")
    phone().open(table.invite_url).sees("does not open this table", "main")
    gm.tap("Open a new one", gm.dialog)
    phone().open(gm.dialog.get_by_label("Invite link").input_value()).sees("Join the table", "main")

    gm.tap("Manage the seat of Ben")
    gm.tap(gm.dialog.get_by_text("Remove Ben from the table"))
    gm.tap("Remove them", gm.dialog)
    ben.sees("has signed it out", "main")

    gm.tap("Manage the seat of Ada")
    gm.tap(gm.dialog.get_by_text("Make Ada the Chronicler"))
    gm.fill("Your name as a player", "Gil")
    gm.tap("Hand over the chair", gm.dialog)
    ada.sees("Ask for a roll")
    gm.does_not_see("Ask for a roll")
    gm.tap("Hester", gm.stage, exact=False)
    gm.tap("To the table")
    gm.sees("What does Hester do?")
