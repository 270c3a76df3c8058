"""At each change to a page, Chromium restyles whatever the last part of any rule with a `:has()` before it could match.

One rule that ends in `*`, `p` or `[id]` would so make a phone restyle most of the page at every tap.
"""

import json

import pytest

_ADD_A_LINE = """() => {
  document.querySelector("#log").append(document.createElement("hr"));
  document.body.getBoundingClientRect();
  return [...document.querySelectorAll("body *")].filter((element) => element.checkVisibility()).length;
}"""


@pytest.mark.parametrize("game", ["beyond", "rookwood"])
def test_a_small_change_restyles_a_small_part_of_the_page(browser, make_table, laptop, game):
    page = laptop().sit(make_table(game).gm.url).page
    page.wait_for_function("() => !document.querySelector('.loading')")
    page.evaluate(_ADD_A_LINE)
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    shown = page.evaluate(_ADD_A_LINE)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = max(event["args"]["elementCount"] for event in events if event["name"] == "UpdateLayoutTree")
    assert restyled < shown / 3
