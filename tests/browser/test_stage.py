"""The shared screen between rolls."""

import pytest
from playwright.sync_api import expect

from tests.support.api import bearer
from tests.support.bars import THROW_ON_VIOLATION, axe_faults
from tests.support.tour import CHARACTERS

PUBLIC_URL = "https://table.example.org"
TELEVISIONS = ({"width": 1920, "height": 1080}, {"width": 1280, "height": 720})
NAMES = [f"{name} Featherstonehaugh-Marsh" for name in ("Wilhelmina", "Bartholomew", "Clementine", "Maximilian")]
NAMES += ["Great-Aunt Philippa of the Outer Sands", "The Reverend Doctor Aloysius Quill"]
LONG = "the tide takes the causeway before anyone has carried the lamps and the letters back to the house"

#: Each text that is off the screen, clipped, under another, or less than a sixtieth of the screen high.
UNREADABLE = """() => {
  const texts = [...document.querySelectorAll("#setting :is(h2, p), .member h3, .member p, .qr")]
    .filter((each) => each.getBoundingClientRect().height).map((each) => [each, each.getBoundingClientRect()]);
  const within = (a, b) => a.top > b.top - 2 && a.bottom < b.bottom + 2 && a.left > b.left - 2 && a.right < b.right + 2;
  const meet = (a, b) => a.top < b.bottom - 1 && b.top < a.bottom - 1 && a.left < b.right - 1 && b.left < a.right - 1;
  const clipped = (each, box) => each && (getComputedStyle(each).overflow !== "visible"
    && !within(box, each.getBoundingClientRect()) || clipped(each.parentElement, box));
  const tiny = (each) => parseFloat(getComputedStyle(each).fontSize) < innerHeight / 60;
  return texts.filter(([each, box]) => clipped(each, box) || tiny(each) || each.scrollWidth > box.width + 2
    || texts.some(([other, its]) => other !== each && meet(box, its))).map(([each]) => each.textContent);
}"""


def watch(table, device):
    device.context.add_init_script(THROW_ON_VIOLATION)
    link = table.client.post(f"{table.gm.path}/seats/screen/link", headers=bearer(table.gm.token))
    return device.sit(link.json()["url"].replace(PUBLIC_URL, f"http://{table.client.headers['host']}"))


def assert_readable(television):
    for size in sorted(TELEVISIONS, key=lambda size: size != television.page.viewport_size):
        television.page.set_viewport_size(size)
        television.page.evaluate("new Promise(requestAnimationFrame)")
        assert television.page.evaluate(UNREADABLE) == []


def gather_six(table, game):
    for number, name in enumerate(NAMES):
        seat = table.join(f"Player {number}")
        if game == "rookwood":
            seat.play("add_member", name=name, brawn=2, guile=2, weird=1)
        else:
            traits = {"bond_traits": "Never sleeps", "anchor": "Pilot", "anchor_traits": "Reads the tide"}
            seat.play("make_agent", name=name, power="The Lamplighter", bond="An oath", **traits)


@pytest.mark.own_server("--public-url", PUBLIC_URL)
@pytest.mark.parametrize("game", CHARACTERS)
def test_six_long_names_fit_with_a_long_title_or_a_long_page(make_table, laptop, game):
    table = make_table(game)
    gather_six(table, game)
    table.gm.play("new_scene", name=f"When {LONG}")
    table.gm.play("dress_scene", line=f"And so {LONG}, and then {LONG}.")
    table.gm.play("note", text="A line of the log")
    television = watch(table, laptop())
    expect(television.page.locator(".member h3")).to_have_text(NAMES)
    television.sees(f"When {LONG}", "#setting")
    television.does_not_see("A line of the log", "body")
    assert_readable(television)

    table.gm.play("write_page", title="The almanac", text="\n\n".join([f"On Monday {LONG}."] * 8))
    table.gm.play("show_page", page="The almanac")
    table.gm.play("show_invite", shown=True)
    television.sees("Scan to join", "main")
    assert_readable(television)
    television.does_not_see("The rest is in the notebook", "#setting")
    assert axe_faults(television.page) == []


def test_a_page_that_cannot_fit_says_so_and_the_gm_puts_it_away(make_table, laptop, phone):
    table = make_table("rookwood")
    television, gm = watch(table, laptop()), phone().sit(table.gm.url)
    table.gm.play("write_page", title="The almanac", text="\n\n".join([LONG] * 60))
    table.gm.play("show_page", page="The almanac")
    television.sees("The rest is in the notebook", "#setting")
    gm.tap("Put it away")
    television.does_not_see("The almanac", "main")


@pytest.mark.parametrize("game", CHARACTERS)
@pytest.mark.screenshots
def test_the_backdrop_follows_the_light_and_the_stage_stays_dark(make_table, laptop, game):
    table, looks = make_table(game), set()
    page = watch(table, laptop()).page
    page.emulate_media(color_scheme="light")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    for light in ("day", "night"):
        table.gm.play("dress_scene", light=light)
        page.locator(f"#scenery img[src*='/{light}/']").evaluate("image => image.decode()")
        looks.add(page.screenshot(clip={"x": 900, "y": 200, "width": 60, "height": 60}, animations="disabled"))
    assert len(looks) == 2


def test_a_mark_cracks_the_seal_on_the_stage_and_on_the_sheet(make_table, laptop, phone):
    table = make_table("rookwood")
    television, ada = watch(table, laptop()), phone().sit(table.join("Ada", "Hester").url)
    ada.tab("Hester")
    seals = television.page.locator(".member", has_text="Hester"), ada.page.locator("#sheet")
    before = seals[0].locator(".crack").count()
    table.gm.play("act_for", character="Hester")
    table.gm.play("add_mark", mark="Wet hair")
    for seal in seals:
        expect(seal.locator(".crack")).to_have_count(before + 1)
