"""A tunnel may answer in the table's place, before or after the table has acted."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.api import bearer
from tests.support.pictures import upload
from tests.support.serving import HOST_KEY

PAGE = {"content_type": "text/html", "body": "<h1 id='pages'>No tunnel here</h1>"}
FOREIGN = [
    *({"status": status, **PAGE} for status in (404, 502, 520, 530, 403, 200)),
    {"status": 200, "json": {"ok": True, "go": "/elsewhere"}},
    {"status": 409, "content_type": "application/problem+json", "body": '{"status": 409, "detail": "No"}'},
    {"status": 302, "headers": {"Location": "/healthz"}},
    {"status": 404, "headers": {"At-Stake-Status": "200"}, "json": {}},
    {"status": 200, "headers": {"At-Stake-Status": "200"}, "body": '{"cut sh'},
]


@pytest.fixture
def tunnel(server):
    """Gives these answers to a device's next requests, and returns those that are left."""

    def intercept(device, address, answers, method="POST", delivers=True):
        left = list(answers)

        def answer(route):
            request = route.request
            if request.method != method or not left:
                return route.fallback()
            if delivers:
                with server.client() as client:
                    path = request.url.removeprefix(server.url)
                    client.request(
                        method, path, headers=request.all_headers(), content=request.post_data_buffer
                    ).raise_for_status()
            return route.fulfill(**left.pop(0))

        device.page.route(re.compile(address), answer)
        return left

    return intercept


def hurry(device):
    """Just after the network comes back, a page does not back off."""
    device.page.evaluate("setInterval(() => dispatchEvent(new Event('online')), 1000)")


@pytest.mark.parametrize("delivers", [True, False])
def test_a_move_counts_once_whatever_answers_in_the_tables_place(make_table, laptop, tunnel, delivers):
    table = make_table("rookwood")
    gm = laptop().sit(table.gm.url)
    left = tunnel(gm, "/moves", FOREIGN, delivers=delivers)
    hurry(gm)
    gm.page.locator(".composer textarea").fill("A knock.")
    gm.tap(gm.page.locator(".composer [type=submit]"))
    expect(gm.page.locator(".composer textarea")).to_have_value("")
    assert left == []
    assert table.gm.get("/chronicle?format=md").text.count("A knock.") == 1


def test_a_join_whose_answers_are_lost_makes_one_seat_even_on_a_second_tap(make_table, phone, tunnel):
    table = make_table("rookwood")
    ada = phone().open(table.invite_url)
    tunnel(ada, "/join/", FOREIGN[:8])
    hurry(ada)
    ada.fill("Your name", "Ada")
    ada.tap("Join the table")
    ada.sees("cannot be reached", "#toast")
    ada.tap("Join the table")
    expect(ada.page.locator("#choose")).to_be_visible()


def test_a_seats_link_is_offered_until_the_table_answers(make_table, phone, tunnel):
    table, gm = make_table("rookwood"), phone()
    gm.page.add_init_script("setInterval(() => dispatchEvent(new Event('online')), 1000)")
    left = tunnel(gm, "/t/", FOREIGN[:7], delivers=False)
    gm.follow(table.gm.url)
    assert left == []


def test_the_wait_to_be_let_in_outlasts_a_foreign_page(make_table, phone, tunnel):
    table = make_table("rookwood")
    table.join("Ada")
    gm, ada = phone().sit(table.gm.url), phone().open(table.invite_url)
    ada.tap(ada.page.get_by_text("I was here before"))
    ada.tap("Ada")
    ada.sees("Knocking", "main")
    tunnel(ada, "/t/", [{"status": 200, **PAGE}] * 2, "GET", delivers=False)
    gm.tap("Let them in")
    expect(ada.page.locator("#choose")).to_be_visible()


def test_a_page_whose_key_is_refused_does_not_reload_into_a_foreign_page(make_table, phone, tunnel):
    table = make_table("rookwood")
    ada = phone().sit(table.join("Ada").url)
    tunnel(ada, "/t/", FOREIGN[:1], "GET", delivers=False)
    seat = ada.page.url.rsplit("/")[-1]
    table.client.post(f"{table.gm.path}/seats/{seat}/link", headers=bearer(table.gm.token)).raise_for_status()
    ada.sees("signed it out", "h1")


def test_a_picture_is_sent_again_and_fetched_again(make_table, phone, tunnel):
    gm = phone().sit(make_table("rookwood").gm.url)
    tunnel(gm, r"/pictures\?", [FOREIGN[8], {"status": 201, "json": {"id": "theirs"}}], delivers=False)
    tunnel(gm, "/pictures/", FOREIGN[:1], "GET", delivers=False)
    gm.tab("Notebook")
    gm.tap("New page")
    gm.dialog.locator("[type=file]").set_input_files(upload())
    expect(gm.dialog.locator("img")).to_have_js_property("naturalWidth", 64)


def test_odds_and_a_search_are_asked_for_again(make_table, phone, tunnel):
    table = make_table("rookwood")
    seat = table.join("Ada", "Hester")
    seat.play("declare", text="Force the door")
    table.gm.play("call_roll")
    for text in ("Thunder.", "Rain."):
        table.gm.play("note", text=text)
    ada = phone().sit(seat.url)
    tunnel(ada, "/previews", [{"status": 200, "json": {"html": "Theirs"}}])
    ada.tap(ada.page.locator(".tray input").first)
    ada.sees("%", "[data-preview]")

    ada.open(f"{ada.page.url}/chronicle")
    tunnel(ada, r"/chronicle\?", [{"status": 200, **PAGE}], "GET", delivers=False)
    ada.page.locator("[role=search] [name=q]").fill("Thunder")
    ada.does_not_see("Rain.", "#pages")
    ada.sees("Thunder.", "#pages")


@pytest.mark.own_server
def test_a_file_whose_answer_is_lost_makes_one_table(make_table, server, laptop, tunnel):
    table = make_table("rookwood")
    file = {"name": "A.yaml", "mimeType": "text/yaml", "buffer": table.gm.get("/campaign").content}
    host = laptop().open(f"{server.url}/#{HOST_KEY}")
    expect(host.page.locator("body.ready .games")).to_be_visible()
    with host.page.expect_request("**/t/from/file*") as asked:
        held = []
        host.page.route("**/t/from/file*", lambda route: held.append(route), times=1)
        host.page.locator("[data-takes-file^='/t/from/file'] [type=file]").set_input_files(file)
    expect(host.page.locator("[data-takes-file][aria-busy]")).to_have_count(1)
    # Playwright cannot see the body of a request that is a file.
    path, headers = asked.value.url.removeprefix(server.url), bearer(HOST_KEY) | asked.value.headers
    table.client.post(path, content=file["buffer"], headers=headers).raise_for_status()
    held[0].fulfill(**FOREIGN[2])
    expect(host.page.locator("#masthead")).to_be_visible()
    expect(host.open(server.url).page.locator(".tables > li")).to_have_count(2)


@pytest.mark.own_server
def test_an_address_that_stays_dead_is_said_to_have_perhaps_changed(make_table, server, phone):
    ada = phone()
    ada.page.clock.install()
    ada.sit(make_table("rookwood").join("Ada").url)
    server.kill()
    ada.sees("Offline", "#offline")
    ada.does_not_see("new address", "#offline")
    ada.page.clock.fast_forward(30_000)
    ada.sees("or have a new address. Ask for the invite.", "#offline")
    server.start()
    expect(ada.page.locator("#offline")).to_be_hidden()
