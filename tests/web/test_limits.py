from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from atstake.games.beyond.moves import betting
from atstake.host import access
from atstake.host.errors import TooOften
from atstake.web import limits
from atstake.web.routes import backups, chronicle
from tests.support.api import RemoteTable, bearer
from tests.support.page_requests import (
    OURS,
    ask_to_rejoin,
    assert_problem,
    closing_code,
    cookie,
    forgetful,
    least_answers,
    listening,
    page,
)
from tests.support.serving import HOST_KEY

NEW_TABLE = {"game": "beyond", "name": "Test"}


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


def narrow(client, rate, burst):
    getattr(client.app.state.site.limits, rate).burst = burst


def assert_too_often(response, reason, seconds):
    assert_problem(response, 429, reason)
    assert response.headers["retry-after"] == str(seconds)


def test_a_rate_refills_up_to_its_burst_and_refusals_cost_nothing(clock):
    rate = limits.Rate(3, 2, "Wait.")

    def allowed(who="Ada"):
        for spent in range(10):
            try:
                rate.spend(who)
            except TooOften:
                return spent
        return None

    assert (allowed(), allowed(), allowed("Ben")) == (3, 0, 3)
    clock.now += 1
    assert allowed() == 2
    clock.now += 1000
    assert allowed() == 3


def test_a_seat_that_asks_too_often_waits_and_the_others_do_not(client, table, clock):
    ada = table.join("Ada")
    narrow(client, "requests", 2)
    assert [ada.get().status_code for _ in range(2)] == [200, 200]
    assert_too_often(ada.post("note", {"text": "Hurry"}), "too many requests", 1)
    with listening(ada) as socket:
        assert closing_code(socket) == 4429
    assert "Hurry" not in table.gm.get().raise_for_status().text
    clock.now += 1
    assert ada.get().status_code == 200


def test_the_odds_page_is_limited_by_address(client):
    narrow(client, "requests", 1)
    assert client.get("/odds/beyond").status_code == 200
    assert_too_often(client.get("/odds/beyond"), "too many requests", 1)


def test_strangers_at_one_address_do_not_use_up_the_odds_page_of_its_players(client, table):
    ada = table.join("Ada")
    narrow(client, "requests", 1)
    assert [client.get("/odds/beyond").status_code for _ in range(2)] == [200, 429]
    assert client.get("/odds/beyond", headers=cookie(ada)).status_code == 200


def test_wrong_keys_never_lock_out_a_right_one(client, table):
    assert {forgetful(client).get(table.gm.path, headers=bearer("wrong")).status_code for _ in range(150)} == {401}
    assert client.post("/api/tables", json=NEW_TABLE, headers=bearer("wrong")).status_code == 401
    assert client.post("/", json={"key": "wrong"}, headers=OURS).status_code == 401
    assert client.get(f"/join/{table.id}/wrong").status_code == 403
    with client.websocket_connect(f"{table.gm.path}/live", headers=bearer("wrong")) as socket:
        assert closing_code(socket) == 4401

    ada = RemoteTable(client, "rookwood").join("Ada", "Hester")
    assert page(ada).status_code == client.post("/", json={"key": HOST_KEY}, headers=OURS).status_code == 200
    with listening(table.gm) as socket:
        assert socket.receive_json()["regions"]


def test_an_open_server_limits_how_fast_strangers_make_tables(serve):
    client = serve(open_to_all=True)
    narrow(client, "new_tables", 1)
    assert client.post("/api/tables", json=NEW_TABLE).status_code == 201
    for route in ("/api/tables", "/t", "/t/from/file"):
        assert_too_often(client.post(route, json=NEW_TABLE, headers=OURS), "Too many tables", 60)
    assert client.post("/api/tables", json=NEW_TABLE, headers=bearer(HOST_KEY)).status_code == 201


def test_a_full_open_server_makes_tables_only_for_the_host(serve, monkeypatch):
    monkeypatch.setattr(limits, "MOST_TABLES", 1)
    client = serve(open_to_all=True)
    assert client.post("/api/tables", json=NEW_TABLE).status_code == 201
    assert_problem(client.post("/api/tables", json=NEW_TABLE), 422, "at most 1 tables")
    assert client.post("/api/tables", json=NEW_TABLE, headers=bearer(HOST_KEY)).status_code == 201


@pytest.mark.parametrize(("limit", "others_get_in"), [("MOST_CONNECTIONS_A_SEAT", True), ("MOST_CONNECTIONS", False)])
def test_sockets_are_limited_until_one_closes(table, monkeypatch, limit, others_get_in):
    monkeypatch.setattr(limits, limit, 2)
    ada = table.join("Ada")
    with ExitStack() as stack:
        for _ in range(2):
            stack.enter_context(listening(ada)).receive_json()
        assert closing_code(stack.enter_context(listening(ada))) == 4429
        other = stack.enter_context(listening(table.gm))
        assert other.receive_json() if others_get_in else closing_code(other) == 4429
    with listening(ada) as socket:
        assert socket.receive_json()["regions"]


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_takes_at_most_256_kb(client, table, chunked):
    def post(size):
        body = b'{"offer": "note", "fields": {"text": "Hi"}}'.ljust(size)
        headers = bearer(table.gm.token) | {"Content-Type": "application/json"}
        return client.post(f"{table.gm.path}/moves", content=iter([body]) if chunked else body, headers=headers)

    assert post(256 * 1024).status_code == 200
    assert_problem(post(256 * 1024 + 1), 413, "256 KB")


def test_a_roster_takes_at_most_5_mb(client, table):
    sent = client.post(f"{table.gm.path}/roster", content=bytes(5 * 2**20 + 1), headers=bearer(table.gm.token))
    assert_problem(sent, 413, "5 MB")


def test_a_stranger_may_bring_a_smaller_file_than_the_host(serve, monkeypatch):
    monkeypatch.setattr(backups, "LARGEST_OPEN_FILE", 1024)
    monkeypatch.setattr(backups, "LARGEST_BACKUP", 300 * 1024)
    client, campaign = serve(open_to_all=True), b"game: rookwood\nname: New\n"

    def bring(size, headers):
        return client.post("/t/from/file", content=campaign.ljust(size), headers=headers)

    assert bring(1024, OURS).status_code == bring(300 * 1024, bearer(HOST_KEY)).status_code == 200
    assert_problem(bring(1025, OURS), 413, "is 1 KB")
    assert_problem(bring(300 * 1024 + 1, bearer(HOST_KEY)), 413, "300 KB")


def join(table, name):
    return table.client.post(f"{table.gm.path}/seats", json={"invite": table.invite, "name": name})


def test_a_table_seats_at_most_60_players(table):
    assert {join(table, f"Player {number}").status_code for number in range(60)} == {201}
    assert_problem(join(table, "Late"), 422, "at most 60 players")


def test_only_so_many_browsers_wait_for_a_seat_and_they_keep_nobody_from_another(table):
    ada, ben = table.join("Ada"), table.join("Ben")
    forgetful(table.client)
    assert {ask_to_rejoin(table, ada).status_code for _ in range(access.MOST_JOIN_REQUESTS_A_SEAT)} == {200}
    assert_problem(ask_to_rejoin(table, ada), 422, "Too many browsers")
    assert ask_to_rejoin(table, ben).status_code == 200


def test_each_kind_of_text_has_its_length(client, table):
    def name_table(name):
        return client.post("/api/tables", json=NEW_TABLE | {"name": name}, headers=bearer(HOST_KEY))

    for send, most in (
        (lambda name: join(table, name), 40),
        (name_table, 300),
        (lambda name: table.gm.post(table.gm.offer("new_scene")["key"], {"name": name}), 300),
        (lambda text: table.gm.post("note", {"text": text}), 20_000),
        (lambda key: table.gm.post("note", {"text": "Hi"}, key), 128),
    ):
        assert_problem(send("x" * (most + 1)), 422, f"at most {most} characters")
        assert send("x" * most).is_success


def assert_takes_at_most(most, seat, move, reason):
    offer = seat.offer(move)
    fields = least_answers(offer)
    assert [seat.post(offer["key"], fields).status_code for _ in range(most)] == [200] * most
    assert_problem(seat.post(offer["key"], fields), 422, reason)
    assert any(reason in barred["reason"] for barred in seat.screen["unavailable"])


@pytest.mark.parametrize(("game", "character"), [("rookwood", "Hester"), ("beyond", "Ines")])
def test_at_most_50_actions_are_open(client, game, character):
    assert_takes_at_most(50, RemoteTable(client, game).join("Ada", character), "declare", "At most 50")


def test_a_roll_takes_at_most_50_stakes(table):
    table.join("Ada", "Hester").play("declare")
    already = len(
        next(iter(table.client.app.state.site.tables.get(table.id).state().game_state.actions.values())).stakes
    )
    assert_takes_at_most(50 - already, table.gm, "add_stake", "at most 50 stakes")


def test_a_resolution_takes_only_so_many_bets(client, monkeypatch):
    monkeypatch.setattr(betting, "MOST_BETS", 3)
    ada = RemoteTable(client, "beyond").join("Ada", "Ines")
    ada.play("declare")
    assert_takes_at_most(3, ada, "add_bet", "at most 3 Bets")


@pytest.mark.parametrize(("query", "status"), [("", 200), ("?session=9", 404)])
def test_a_book_holds_its_tables_turn_only_while_it_is_made(client, table, monkeypatch, query, status):
    turn, checked, held = client.app.state.site.limits.book_of(table.id), chronicle._checked, []
    monkeypatch.setattr(chronicle, "_checked", lambda *book: held.append(turn.locked()) or checked(*book))
    answer = client.get(f"{table.gm.path}/chronicle{query}", headers=bearer(table.gm.token))
    assert (answer.status_code, held, turn.locked()) == (status, [True], False)
