import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.api import bearer
from tests.support.pictures import BLUE, RED, file_of, image_of, two_colours, upload
from tests.support.twins import CHARACTERS


def choose(device, **file):
    device.dialog.locator("[type=file]").set_input_files(upload(**file))


def shows(within, width=64):
    expect(within.locator("img").filter(visible=True)).to_have_js_property("naturalWidth", width)


def new_page(device):
    device.tab("Notebook")
    device.tap("New page")


def test_a_picture_is_refused_with_a_reason_chosen_kept_as_a_draft_and_removed(make_table, phone):
    table = make_table("rookwood")
    gm = phone().sit(table.gm.url)
    new_page(gm)
    gm.dialog.locator("[name=title]").fill("The map")
    choose(gm, name="map.svg", data=b"<svg/>")
    expect(gm.dialog).to_contain_text("That is an SVG drawing")
    choose(gm)
    shows(gm.dialog)
    expect(gm.dialog).not_to_contain_text("SVG")

    gm.page.reload()
    new_page(gm)
    shows(gm.dialog)
    gm.tap("Save it hidden")
    gm.tap("The map", exact=False)
    shows(gm.dialog)

    gm.tap("Edit", gm.dialog)
    gm.tap("Remove the picture")
    gm.tap("Done")
    expect(gm.page.locator("img:visible")).to_have_count(0)
    assert [page["picture"] for page in table.gm.screen["pages"] if page["title"] == "The map"] == [None]


@pytest.mark.parametrize("arrives", [True, False])
def test_a_page_that_is_saved_while_its_picture_is_on_its_way_waits_for_it(make_table, phone, arrives):
    table, held = make_table("beyond", example=False), []
    gm = phone().sit(table.gm.url)
    gm.page.route("**/pictures?*", lambda route: held.append(route))
    new_page(gm)
    gm.dialog.locator("[name=title]").fill("The map")
    choose(gm)
    expect(gm.dialog.get_by_role("progressbar")).to_be_visible()
    gm.press(gm.button("Save it hidden"))
    expect(gm.button("Save it hidden")).to_have_attribute("aria-busy", "true")
    if arrives:
        held[0].continue_()
        shows(gm.page.locator("#notebook-tab"))
    else:
        gm.page.route("**/pictures?*", lambda route: route.abort())
        held[0].abort()
        expect(gm.dialog).to_contain_text("cannot be reached")
        expect(gm.dialog.locator("[name=title]")).to_have_value("The map")
        assert table.gm.screen["pages"] == []


def test_a_shown_picture_comes_up_on_the_phones_and_the_shared_screen(make_table, phone, laptop):
    table = make_table("beyond")
    link = table.client.post(f"{table.gm.path}/seats/screen/link", headers=bearer(table.gm.token)).json()["url"]
    ada, wall = phone().sit(table.join("Ada", "Ines").url), laptop().sit(link)
    picture = table.gm.upload(file_of(two_colours((900, 600)))).json()["id"]
    table.gm.play("write_page", title="The map", picture=picture, hidden=True)
    table.gm.play("show_page", page="The map")
    shows(ada.page.locator("#alerts"), 900)
    shows(wall.page.locator("#setting"), 900)


@pytest.mark.parametrize("game", CHARACTERS)
def test_a_player_taps_their_monogram_to_give_it_a_portrait(game, make_table, phone, laptop):
    table, name = make_table(game), CHARACTERS[game][0]
    ada, gm = phone().sit(table.join("Ada", name).url), laptop().sit(table.gm.url)
    ada.tab(name)
    ada.tap(f"Portrait: {name}", exact=False)
    choose(ada)
    ada.tap("Done")
    shows(ada.page.locator("#sheet"))
    shows(gm.page.locator("#company"))


@pytest.mark.screenshots
def test_a_tall_portrait_keeps_its_head(make_table, phone):
    ada = phone().sit(make_table("rookwood").join("Ada", "Hester").url)
    figure = Image.new("RGB", (64, 640), BLUE)
    figure.paste(RED, (0, 0, 64, 64))
    ada.tab("Hester")
    ada.tap("Portrait: Hester", exact=False)
    choose(ada, data=file_of(figure))
    ada.tap("Done")
    cameo = image_of(ada.page.locator("#sheet img.cameo").screenshot()).convert("RGB")
    assert cameo.getpixel((cameo.width // 2, cameo.height // 2)) == pytest.approx(RED, abs=20)
