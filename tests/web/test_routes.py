"""Every route, with every kind of key, against the table of who may use it."""

import json
import sqlite3
from contextlib import closing
from itertools import product
from typing import NamedTuple

import pytest
from fastapi.routing import iter_route_contexts
from starlette.routing import Match
from starlette.websockets import WebSocketDisconnect

from atstake.web.serving import network
from atstake.web.serving.home import HomeNetwork
from tests.support.api import RemoteTable, bearer
from tests.support.page_requests import OURS, ask_to_rejoin, forgetful, seat_id
from tests.support.pictures import file_of
from tests.support.serving import HOST_KEY

SECRET = "Zebra"
KEYS = ("none", "wrong", "other gm", "knocking", "invite", "player", "gm", "host", "screen")
BEARER, COOKIE = WAYS = ("bearer", "cookie")


@pytest.fixture
def client(serve):
    with network.listen(network.LOOPBACK, 0) as listener:
        yield serve(home=HomeNetwork(listener))


class Who(NamedTuple):
    admitted: set[str]
    refusals: dict[str, int] = {}  # noqa: RUF012
    otherwise: int = 401
    ways: tuple[str, ...] = WAYS


NOT_SEATED = {"other gm": 403, "knocking": 403, "screen": 403}
ANYONE = Who(set(KEYS))
HOST = Who({"host"})
INVITED = Who({"invite"}, otherwise=403)
SEAT = Who({"player", "gm"}, NOT_SEATED)
GM = Who({"gm"}, NOT_SEATED | {"player": 403})
SEAT_PAGE, GM_PAGE = SEAT._replace(ways=(COOKIE,)), GM._replace(ways=(COOKIE,))
SEAT_OR_SCREEN = Who({"player", "gm", "screen"}, NOT_SEATED)
SEAT_OR_DOOR = Who({"player", "gm", "screen"}, {"other gm": 403}, otherwise=200, ways=(COOKIE,))

NEW_TABLE, NOTE = {"game": "beyond", "name": "New"}, {"offer": "note", "fields": {"text": "Hi"}}
ROSTER = "Name,Brawn,Guile,Weird\nOsric,2,2,1"
API = "/api/tables/{table_id}"
#: Who may use each route, and a body that it takes. The key that is tried also stands in for KEY and {invite}.
ROUTES = {
    "GET /": (ANYONE, None),
    "GET /healthz": (ANYONE, None),
    "GET /follow": (ANYONE, None),
    "GET /openapi.json": (ANYONE, None),
    "HEAD /openapi.json": (ANYONE, None),
    "GET /odds": (ANYONE, None),
    "GET /odds/{name}": (ANYONE, None),
    "GET /sheets/{name}": (ANYONE, None),
    "GET /games/{name}.css": (ANYONE, None),
    "GET /games/{name}/{light}/{backdrop}.svg": (ANYONE, None),
    "GET /static/{file}": (ANYONE, None),
    "POST /": (HOST, {"key": "KEY"}),
    "POST /t": (HOST, NEW_TABLE),
    "POST /t/from/file": (HOST, "game: rookwood\nname: New\n"),
    "POST /t/from/backup": (HOST, {"file": "BACKUP"}),
    "GET /t/{table_id}": (HOST, None),
    "POST /t/{table_id}": (HOST, {"seat": "CHAIR"}),
    f"POST {API}/chair/link": (HOST, {"seat": "CHAIR"}),
    "POST /api/tables": (HOST, NEW_TABLE),
    "POST /api/sharing": (HOST, {"shared": False}),
    "POST /api/home-network": (HOST, {"open": False}),
    "GET /join/{table_id}/{invite}": (INVITED, None),
    "POST /join/{table_id}/{invite}": (INVITED, {"name": "Eve"}),
    f"POST {API}/seats": (INVITED, {"invite": "KEY", "name": "Eve"}),
    "GET /t/{table_id}/{seat_id}": (SEAT_OR_DOOR, None),
    "POST /t/{table_id}/{seat_id}": (SEAT_OR_SCREEN, {"key": "KEY"}),
    "GET /t/{table_id}/{seat_id}/chronicle": (SEAT_PAGE, None),
    "GET /t/{table_id}/{seat_id}/chronicle/{passage}": (SEAT_PAGE, None),
    "GET /t/{table_id}/{seat_id}/campaign": (GM_PAGE, None),
    f"GET {API}": (SEAT, None),
    f"GET {API}/chronicle": (SEAT, None),
    f"GET {API}/take-home": (SEAT, None),
    f"GET {API}/sheets": (SEAT, None),
    f"SOCKET {API}/live": (SEAT_OR_SCREEN, None),
    f"POST {API}/live": (SEAT_OR_SCREEN, {"page": "one"}),
    f"POST {API}/moves": (SEAT, NOTE),
    f"POST {API}/previews": (SEAT, NOTE),
    f"POST {API}/odds": (SEAT, NOTE),
    f"GET {API}/version": (SEAT, None),
    f"GET {API}/brief": (SEAT, None),
    f"POST {API}/assistant": (SEAT, None),
    f"POST {API}/assistants": (GM, {"role": "player", "name": "Echo"}),
    f"POST {API}/pictures": (SEAT, file_of()),
    f"GET {API}/pictures/{{picture}}": (SEAT, None),
    "GET /t/{table_id}/pictures/{picture}": (Who({"player", "gm", "screen"}, otherwise=404, ways=(COOKIE,)), None),
    f"GET {API}/backup": (GM, None),
    f"GET {API}/campaign": (GM, None),
    f"POST {API}/roster": (GM, ROSTER),
    f"GET {API}/pages": (SEAT, None),
    f"POST {API}/pages": (GM, "# The mill"),
    "GET /t/{table_id}/{seat_id}/erase": (GM_PAGE, None),
    f"GET {API}/erasable": (GM, None),
    f"POST {API}/erase": (GM, {"ids": ["PICTURE"]}),
    f"POST {API}/archive": (GM, {"archived": True}),
    f"POST {API}/name": (GM, {"name": "Renamed"}),
    f"POST {API}/delete": (GM, {"name": "A new table"}),
    f"POST {API}/invite": (GM, {"closed": True}),
    f"POST {API}/join-requests": (GM, {"let_in": []}),
    f"POST {API}/join-requests/{{join_request}}": (GM, {"let_in": True}),
    f"POST {API}/seats/{{seat_id}}/link": (GM, None),
    f"POST {API}/seats/{{seat_id}}/removal": (GM, None),
    f"POST {API}/seats/{{seat_id}}/chair": (GM, {"name": "Gil"}),
    f"POST {API}/discord/link": (GM, None),
    f"POST {API}/discord/unlink": (GM, None),
    f"POST {API}/discord/dismiss": (GM, None),
    f"POST {API}/discord/tie": (SEAT, None),
    f"POST {API}/discord/untie": (SEAT, None),
}
#: What the GM alone may ask of a route that is open to every seat.
GM_QUERIES = {
    "GET /t/{table_id}/{seat_id}?as={gm}": (
        SEAT_OR_DOOR._replace(admitted={"gm"}, refusals={"other gm": 403, "player": 403, "screen": 403}),
        None,
    ),
    "GET /t/{table_id}/{seat_id}/chronicle?edition=players": (GM_PAGE, None),
    f"GET {API}/chronicle?edition=players": (GM, None),
    f"SOCKET {API}/live?as={{gm}}": (GM, None),
    f"POST {API}/live?as={{gm}}": (GM, {"page": "one"}),
    f"POST {API}/previews?as={{gm}}": (GM, NOTE),
}
RULES = ROUTES | GM_QUERIES
#: These need an assistant at the table, so test_assistants.py tries their keys.
ON_ASSISTANTS = {f"POST {API}/{route}" for route in ("assistants/{seat_id}/link", "chair/return", "assistant/return")}
#: This needs a GM who is locked out, so test_chairs.py tries its keys.
ON_A_LOCKED_OUT_GM = f"POST {API}/chair/join-requests/{{join_request}}"
#: This takes a ticket and no key, so test_following.py tries it.
ON_A_TICKET = "POST /follow"
SHOW_THE_GM_SECRETS = {
    "GET /t/{table_id}/{seat_id}",
    "GET /t/{table_id}/{seat_id}/chronicle",
    f"SOCKET {API}/live",
    f"POST {API}/live",
    *(f"GET {API}{route}" for route in ("", "/chronicle", "/take-home", "/backup", "/campaign")),
}
# Joining over the API neither reads a cookie nor sets one.
ACT_ON_COOKIES = [route for route in ROUTES if route.startswith(("POST", "SOCKET")) and route != f"POST {API}/seats"]


class Invite:
    """A table with a secret, two players and a browser that waits to be let in."""

    def __init__(self, client):
        self.client, table = forgetful(client), RemoteTable(client, "rookwood", example=False)
        table.gm.play("add_resource", name=SECRET, hidden=True)
        table.gm.play("note", text=SECRET, secret=True)
        ada, ben = table.join("Ada"), table.join("Ben")
        waiting = ask_to_rejoin(table, ben).headers["set-cookie"].split(";")[0].partition("=")[2]
        other = RemoteTable(client, "rookwood", example=False)
        screen = client.post(f"{table.gm.path}/seats/screen/link", headers=bearer(table.gm.token)).json()["token"]
        keys = ("", "wrong", other.gm.token, waiting, table.invite, ada.token, table.gm.token, HOST_KEY, screen)
        self.keys = dict(zip(KEYS, keys, strict=True))
        self.gm, self.ben = seat_id(table.gm), seat_id(ben)
        [(knock_id, _seat)] = client.app.state.site.tables.store.join_requests(table.id)
        self.names = {"table_id": table.id, "join_request": knock_id, "name": "rookwood", "gm": self.gm}
        self.names |= {"light": "day", "backdrop": "house", "file": "page.js"}
        self.names["picture"] = table.gm.upload(file_of()).json()["id"]
        table.gm.play("write_page", title="A map", picture=self.names["picture"], hidden=False)
        self.names["passage"] = table.gm.screen["log"][-1]["id"]
        site = client.app.state.site
        site.backups.add(site.tables.get(other.id).row, 1, site.tables.backup(other.id), "pause")
        self.backup = site.backups.listed()[0].path.name

    def send(self, route, holder, way, origin=OURS):
        """The status, or the socket's closing code as one, and all that came back."""
        (method, path), body, key = route.split(), RULES[route][1], self.keys[holder]
        path = path.format(**self.names, seat_id=self.ben if "/seats/" in path else self.gm, invite=key or "-")
        path += f"{'&' if '?' in path else '?'}seat={self.gm}&store=true"
        cookies = {"Cookie": f"atstake-host={key}; atstake-seat-{self.names['table_id']}-{self.gm}={key}"}
        headers = {} if not key else bearer(key) if way == BEARER else cookies
        headers |= {} if key and way == BEARER else origin
        if method == "SOCKET":
            with self.client.websocket_connect(path, headers=headers) as socket:
                try:
                    return 200, socket.receive_text()
                except WebSocketDisconnect as closed:
                    return closed.code - 4000, closed.reason
        if isinstance(body, dict):
            body = json.dumps(body).replace("BACKUP", self.backup).replace("CHAIR", self.gm).replace("KEY", key)
            body = body.replace("PICTURE", self.names["picture"])
            headers["Content-Type"] = "application/json"
        answer = self.client.request(method, path, content=body, headers=headers)
        return answer.status_code, f"{answer.text} {answer.headers.multi_items()}"

    def leaks(self, answer, holder):
        secrets = [SECRET, *(self.keys[name] for name in ("invite", "player", "gm", "host") if name != holder)]
        return [secret for secret in secrets if secret in answer]


@pytest.fixture
def stored(client, tmp_path):
    with closing(sqlite3.connect(tmp_path / "tables.db")) as database:
        yield database.serialize


def test_every_route_has_a_rule(client):
    found = {
        f"{method} {route.path}"
        for route in iter_route_contexts(client.app.routes)
        for method in route.methods or ["SOCKET" if "Socket" in type(route.route).__name__ else "MOUNT"]
    }
    assert found == set(ROUTES) | ON_ASSISTANTS | {ON_A_LOCKED_OUT_GM, ON_A_TICKET}


@pytest.mark.parametrize("route", RULES)
def test_a_route_lets_in_its_own_keys_and_the_others_learn_and_change_nothing(client, stored, route):
    who, door = RULES[route][0], Invite(client)
    admitted, before = set(product(who.admitted, who.ways)), stored()
    for holder, way in sorted(set(product(KEYS, WAYS)) - admitted):
        status, answer = door.send(route, holder, way)
        assert status == (who.refusals if way in who.ways else {}).get(holder, who.otherwise), (holder, way, answer)
        assert not door.leaks(answer, holder), (holder, way)
        assert "set-cookie" not in answer, (holder, way)
        assert stored() == before, (holder, way)

    for holder, way in sorted(admitted):
        door = door if stored() == before else Invite(client)
        status, answer = door.send(route, holder, way)
        assert status in (200, 201), (holder, way, answer)
        if who is ANYONE or holder not in ("gm", "host"):
            assert not door.leaks(answer, holder), (holder, way)
        elif route in SHOW_THE_GM_SECRETS:
            assert SECRET in answer, way


@pytest.mark.parametrize("route", ACT_ON_COOKIES)
def test_a_cookie_acts_only_from_our_own_pages(client, stored, route):
    door, holder = Invite(client), min(ROUTES[route][0].admitted)
    before = stored()
    for origin in (None, "null", "http://elsewhere.test", "http://testserver.elsewhere.test", "http://testserver:81"):
        status, answer = door.send(route, holder, COOKIE, {"Origin": origin} if origin else {})
        assert (status, "set-cookie" in answer, door.leaks(answer, holder)) == (403, False, []), origin
    assert stored() == before
    assert door.send(route, holder, COOKIE)[0] in (200, 201)


def test_an_open_server_lets_anyone_make_a_table_but_open_none(serve):
    door = Invite(serve(open_to_all=True))
    for route in ("POST /api/tables", "POST /t", "POST /t/from/file"):
        assert door.send(route, "none", COOKIE)[0] in (200, 201), route
    assert door.send("POST /t/{table_id}", "none", COOKIE)[0] == 401


def test_the_home_page_lists_a_table_only_for_its_seats_and_the_host(client):
    door = Invite(client)
    listed = {holder for holder in KEYS if door.names["table_id"] in door.send("GET /", holder, COOKIE)[1]}
    assert listed == {"player", "gm", "host"}


def test_no_route_hides_a_later_one(client):
    routes = [route for route in client.app.routes if getattr(route, "methods", None)]
    for route in routes:
        request = {"type": "http", "method": min(route.methods), "path": route.path}
        assert next(each for each in routes if each.matches(request)[0] == Match.FULL) is route
