"""Requests as a page makes them, and what a refusal looks like."""

from http.cookiejar import DefaultCookiePolicy

import pytest
from starlette.websockets import WebSocketDisconnect

from tests.support.api import bearer

OURS = {"Origin": "http://testserver"}


def forgetful(client):
    """The client keeps no cookie, so a request carries only the key that it is given."""
    client.cookies.jar.set_policy(DefaultCookiePolicy(allowed_domains=[]))
    return client


def page_path(seat):
    return "/t/" + seat.url.partition("#")[0].partition("/t/")[2]


def seat_id(seat):
    return page_path(seat).split("/")[-1]


def cookie(seat):
    return {"Cookie": f"atstake-seat-{page_path(seat).removeprefix('/t/').replace('/', '-')}={seat.token}"}


def page(seat, route=""):
    return seat.client.get(page_path(seat) + route, headers=cookie(seat))


def ask(seat, route, **body):
    return seat.client.post(seat.path + route, json=body, headers=bearer(seat.token))


def knock(table, seat):
    """Another browser asks for the seat."""
    return table.client.post(f"/join/{table.id}/{table.invite}", json={"seat": seat_id(seat)}, headers=OURS)


def listening(seat, query=""):
    return seat.client.websocket_connect(f"{seat.path}/live{query}", headers=bearer(seat.token))


def closing_code(socket):
    """The socket must end before it sends anything more."""
    with pytest.raises(WebSocketDisconnect) as closed:
        socket.receive_json()
    return closed.value.code


def heard_until(socket, words):
    heard = ""
    while words not in heard:
        news = socket.receive_json()["regions"]
        assert news, f"Only a heartbeat came, and never {words!r}"
        heard += "".join(news.values())
    return heard


def least_answers(offer):
    def least(field):
        available = [option["value"] for option in field["options"] if not option["unavailable"]]
        return {"text": "Salt", "number": field["min"], "pick": available[: field["min"]]}[field["kind"]]

    return {field["name"]: least(field) for field in offer["fields"] if field["required"]}


def assert_problem(response, status, reason=""):
    assert response.status_code == status, response.text
    assert response.headers["content-type"] == "application/problem+json"
    assert reason in response.json()["detail"]
