"""The relay gives a new address while the old one still carries the open pages."""

import json
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.support.api import RemoteTable
from tests.support.devices import LAPTOP, NO_PIXELS, PHONE, Device, launch
from tests.support.page_requests import ask, cookie, page_path, seat_id
from tests.support.relays import DOMAIN, until
from tests.support.serving import Server


@pytest.fixture
def device(browser):
    own, made = launch(browser.browser_type, f"*.{DOMAIN}", flags=[NO_PIXELS]), []
    yield lambda kind: made.append(Device(own, kind, ignore_https_errors=True)) or made[-1]
    own.close()
    assert [error for each in made for error in each.errors] == []


@pytest.fixture
def table(relays, tmp_path):
    relays.start_proxy()
    relays.use_public_sshd()
    relays.announce("first")
    server = relays.enter_context(Server(tmp_path / "tables.db", "--share"))
    client = relays.enter_context(server.client())
    until(lambda: RemoteTable(client, "beyond", example=False).invite_url.startswith(relays.url()))
    table = RemoteTable(client, "beyond")
    table.ada, table.ben = table.join("Ada", "Ines"), table.join("Ben", "Yusuf")
    table.at_home = server.url
    return table


def move_to(relays, name, *devices):
    """Each must end on the page that it was on."""
    pages = [each.page.url.partition(str(relays.port))[2] for each in devices]
    relays.announce(name)
    for each, page in zip(devices, pages, strict=True):
        expect(each.page).to_have_url(relays.url(name) + page)
        expect(each.page.locator("body.ready[data-seat]")).to_be_attached()


def test_open_pages_follow_with_no_tap_and_no_new_request_to_the_old_address(relays, table, device):
    ada, gm = device(PHONE).sit(table.ada.url), device(LAPTOP).sit(table.gm.url)
    television = device(LAPTOP).sit(ask(table.gm, "/seats/screen/link").json()["url"])
    at_home = device(PHONE).sit(table.ben.url.replace(relays.url(), table.at_home))
    table.ada.play("declare", text="Turn the ferry")
    for each in (ada, gm, television):
        each.sees("Turn the ferry")
        each.context.route(f"{relays.url()}/**", lambda route: route.abort())
    sent = []
    ada.context.on("request", lambda request: sent.append(request))

    move_to(relays, "second", ada, gm, television)
    move_to(relays, "third", ada, gm, television)
    table.gm.play("add_bet", origin="inert", text="Thick fog")
    for each in (ada, gm, television, at_home):
        each.sees("Thick fog")
    assert at_home.page.url.startswith(table.at_home)
    tickets = [
        request.post_data_json["ticket"]
        for request in sent
        if request.method == "POST" and request.url.endswith("/follow")
    ]
    logged = " ".join(request.url.partition("#")[0] + request.headers.get("referer", "") for request in sent)
    assert len(tickets) == 2
    assert [key for key in (*tickets, table.ada.token) if key in logged] == []


def test_a_page_that_polls_follows_too(relays, table, device):
    ada = device(PHONE)
    ada.context.route_web_socket("**/live?*", lambda socket: None)
    with ada.page.expect_response("**/live?*", timeout=30_000):
        ada.sit(table.ada.url)
    move_to(relays, "second", ada)


def test_typed_text_an_open_form_an_unsent_move_and_the_language_come_along(relays, table, device):
    table.ada.play("declare", text="Turn the ferry")
    ada = device(PHONE).sit(table.ada.url)
    ada.context.route(f"{relays.url()}/**/moves?*", lambda route: route.abort())
    ada.tab("Chronicle")
    ada.fill("Note", "The bell rings")
    ada.press(ada.button("Post to everyone"))
    ada.sees("not saved yet", "#banners")
    ada.press(ada.button("Table", ada.page.locator("#tabs"), exact=False))
    ada.press(ada.button("More", ada.stage))
    ada.press(ada.button("Set the Focus"))
    ada.fill("Focus: the question that the dice answer", "Où va-t-il ? 100% #sûr")
    ada.context.add_cookies([{"name": "atstake-language", "value": "fr", "url": relays.url()}])

    move_to(relays, "second", ada)
    expect(ada.dialog.locator("[name=focus]")).to_have_value("Où va-t-il ? 100% #sûr")
    expect(ada.page.locator("html")).to_have_attribute("lang", "fr")
    expect(ada.page.locator("#log .passage", has_text="The bell rings")).to_have_count(1)


def test_a_browser_keeps_all_its_seats_and_gains_none_by_viewing_as_a_player(relays, table, device):
    gm = device(LAPTOP).sit(table.ben.url).sit(table.gm.url)
    gm.sit(f"{gm.page.url}?as={seat_id(table.ada)}")
    move_to(relays, "second", gm)
    gm.sees("This is what Ada sees", "#banners")
    assert {each["value"] for each in gm.context.cookies(relays.url("second"))} == {table.gm.token, table.ben.token}


def test_a_link_brings_no_move_for_a_seat_that_its_ticket_does_not_open(relays, table, device):
    gm = device(LAPTOP).sit(table.gm.url)
    move_to(relays, "second", gm)
    path, bens = page_path(table.gm), page_path(table.ben)
    ben = relays.enter_context(relays.client())
    page = ben.get(bens, headers=cookie(table.ben)).text
    lists = [[f"outbox {path}", [{"id": "planted", "offer": "note", "fields": {"text": "Planted"}}]]]
    carried = {"ticket": page.partition('data-ticket="')[2].partition('"')[0], "pathname": path, "search": ""}
    carried |= {"open": {}, "lists": lists}

    for _used in range(2):
        gm.sit(f"{relays.url('second')}/follow#{quote(json.dumps(carried))}")
        assert gm.page.evaluate("key => localStorage.getItem(key)", f"outbox {path}") is None
    assert table.ben.token in [each["value"] for each in gm.context.cookies(relays.url("second"))]

    late = device(PHONE).open(f"{relays.url('second')}/follow#{quote(json.dumps(carried | {'pathname': bens}))}")
    late.sees("I was here before", "main")
