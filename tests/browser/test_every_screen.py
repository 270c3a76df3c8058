"""Every main screen fits, can be touched and read, and asks nothing of another host."""

import pytest

from tests.support.bars import NARROW, THROW_ON_VIOLATION, axe_faults, layout_faults
from tests.support.devices import Device
from tests.support.tour import CHARACTERS, tour


@pytest.fixture
def narrow(browser, devices, server):
    def make(locale="en"):
        device = Device(browser, {"viewport": NARROW, "has_touch": True}, locale=locale, reduced_motion="reduce")
        device.context.add_init_script(THROW_ON_VIOLATION)
        device.context.on("request", lambda sent: sent.url.startswith(f"{server.url}/") or device.errors.append(sent))
        devices.append(device)
        return device

    return make


@pytest.mark.own_server
@pytest.mark.parametrize("game", CHARACTERS)
@pytest.mark.parametrize("locale", ["en", "fr"])
def test_no_screen_scrolls_sideways_has_a_small_target_or_fails_axe(server, make_table, narrow, game, locale):
    faults, legible = {}, {}
    for name, page in tour(server, make_table(game), game, narrow(locale), narrow(locale)):
        assert page.evaluate("[document.documentElement.lang, location.hash]") == [locale, ""], name
        for fault in layout_faults(page) + (axe_faults(page, legible) if locale == "en" else []):
            faults.setdefault(fault, name)
    assert not faults, "\n".join(f"{name}: {fault}" for fault, name in faults.items())


def test_each_check_finds_a_fault_that_is_planted(server, narrow):
    device = narrow().open(server.url)
    page = device.page
    page.evaluate("""() => {
        document.querySelector("main").innerHTML = `<h1>Planted</h1><button id="tiny"></button>
            <p id="faint">Faint in the dark</p><div id="region"><p id="wide">Wide</p></div>`;
        tiny.style.cssText = "min-height: 0; height: 43px";
        faint.style.color = "#222";
        region.style.overflowY = "auto";
        wide.style.width = "700px";
    }""")
    faults = "\n".join(layout_faults(page) + axe_faults(page))
    for fault in ("320 px, div#region scrolls", "680 px, div#region", "by 43 px", "button-name", "dark, color-con"):
        assert fault in faults
    page.evaluate("region.style.overflowY = 'visible'")
    assert any("html# scrolls" in fault for fault in layout_faults(page))

    with device.context.expect_event("weberror"):
        page.evaluate("faint.setAttribute('style', 'color: red')")
    assert "style-src" in str(device.errors.pop())


def test_a_text_that_has_passed_is_measured_again_when_it_or_what_is_behind_it_changes(server, narrow):
    page, legible = narrow().open(server.url).page, {}
    page.evaluate("""document.querySelector("main").innerHTML = `<div id="box"><p id="words">Legible</p></div>`""")
    assert axe_faults(page, legible) == []
    for style, value in (("words.style.color", "#222"), ("box.style.background", "#ddd"), ("box.style.opacity", ".2")):
        page.evaluate(f"{style} = '{value}'")
        assert any("in dark, color-contrast" in fault for fault in axe_faults(page, legible)), style
        page.evaluate(f"{style} = ''")
