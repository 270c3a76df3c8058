"""From a seat's link to a live table, in a browser that has never been here."""

import re
import socket
import socketserver
import threading
import time
from contextlib import closing, suppress
from http.client import HTTPConnection

import pytest
from playwright.sync_api import expect

from tests.support.bars import THROW_ON_VIOLATION
from tests.support.sockets import passing_between
from tests.support.tour import CHARACTERS

MOST_BYTES = 150_000
#: A browser opens this many to one host, so one file more would wait for a further round trip.
CONNECTIONS = 6


@pytest.fixture
def wire(server):
    """A relay that keeps the bytes that go both ways, since a browser does not tell a WebSocket's compressed size."""

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", server.port)) as table, suppress(ConnectionError):
                for data in passing_between(self.request, table):
                    relay.carried.append(data)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads, relay.carried = True, []
        threading.Thread(target=relay.serve_forever, args=[0.05]).start()
        yield relay
        relay.shutdown()


@pytest.mark.parametrize("game", CHARACTERS)
def test_a_first_load_is_small_from_one_host_and_leaves_no_token_behind(make_table, server, wire, phone, game):
    table, port = make_table(game), f":{wire.server_address[1]}/"
    player = table.join("Ada", CHARACTERS[game])
    player.play("declare")
    for role, seat in (("GM", table.gm), ("player", player)):
        device, asked = phone(), []
        device.context.add_init_script(THROW_ON_VIOLATION)
        device.context.on("request", lambda request, asked=asked: asked.append(request.url))
        wire.carried.clear()
        link = seat.url.replace(f":{server.port}/", port)
        with device.page.expect_websocket() as opened:
            device.open(link)
        seat.play("note", text=f"The {role} is live")
        expect(device.page.locator("#log")).to_contain_text(f"The {role} is live")
        device.page.wait_for_load_state("networkidle")

        size = sum(map(len, wire.carried))
        print(f"{game}, {role}: {size} bytes")
        assert 20_000 < size <= MOST_BYTES
        assert {url.split("/")[2] for url in [*asked, opened.value.url]} == {link.split("/")[2]}
        assert seat.token in link
        assert seat.token not in device.page.url
        device.page.go_back()
        assert seat.token not in device.page.url


def files_asked_for(wire):
    """Pictures do not hold the page up."""
    asked = re.findall(rb"GET (/[\w/]+\.(?:css|js)\S*) HTTP/1.1", b"".join(wire.carried))
    wire.carried.clear()
    return sorted(address.decode() for address in asked)


def test_a_first_visit_asks_for_all_its_files_at_once_and_a_later_one_for_none(make_table, server, wire, phone):
    seat, ada = make_table("rookwood").join("Ada", "Hester"), phone()
    link = seat.url.replace(f":{server.port}/", f":{wire.server_address[1]}/")
    named = re.findall(r'"(/[\w/]+\.(?:css|js)\?[^"]*)"', seat.client.get("/" + link.split("/", 3)[3]).text)
    ada.follow(link)
    assert files_asked_for(wire) == sorted(named)
    assert 0 < len(named) <= CONNECTIONS
    ada.open("about:blank").follow(link)
    assert files_asked_for(wire) == []


def test_a_links_key_is_sent_once_and_does_not_wait_for_the_pages_other_files(make_table, phone):
    seat, ada, held, posted = make_table("rookwood").join("Ada", "Hester"), phone(), [], []
    ada.page.on("request", lambda request: request.method == "POST" and posted.append(request.post_data_json))
    ada.page.route("**/rookwood.css?*", lambda route: held.append(route), times=1)
    with ada.page.expect_response(lambda response: response.request.method == "POST"):
        ada.page.goto(seat.url, wait_until="commit")
    held[0].continue_()
    expect(ada.page.locator("#masthead")).to_be_visible()
    assert posted == [{"key": seat.token}]


def test_a_name_can_be_typed_while_the_script_is_on_its_way(make_table, phone):
    table, ada, held = make_table("rookwood"), phone(), []
    ada.page.route("**/page.js?*", lambda route: held.append(route), times=1)
    ada.page.goto(table.invite_url, wait_until="commit")
    ada.fill("Your name", "Ada")
    ada.page.keyboard.press("Enter")
    expect(ada.button("Join the table")).to_have_count(0)
    held[0].continue_()
    ada.tap("Join the table")
    expect(ada.page.locator("#masthead")).to_be_visible()
    assert "Ada" in table.gm.get().text


def test_a_tap_counts_before_the_socket_has_answered(make_table, phone):
    table, ada = make_table("rookwood"), phone()
    seat = table.join("Ada")
    ada.page.route_web_socket(re.compile("/live"), lambda socket: None)
    ada.sit(seat.url)
    with ada.page.expect_response("**/moves?*") as answer:
        ada.button("Hester", exact=False, within=ada.page.locator("#choose")).first.tap()
    assert answer.value.ok


def test_a_tap_after_a_pause_needs_no_new_connection(server):
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        # uvicorn's own limit is five seconds.
        for pause in (0, 6):
            time.sleep(pause)
            connection.request("GET", "/healthz")
            assert b"ready" in connection.getresponse().read()
