"""No input gives a 500. The client raises whatever the app does, and a table that cannot be read gives a 503."""

import json
import random
from copy import copy
from itertools import product
from urllib.parse import quote

import pytest
import schemathesis
from fastapi.openapi.utils import get_openapi
from fastapi.routing import APIRoute, iter_route_contexts
from hypothesis import HealthCheck, Phase, given, settings
from starlette.websockets import WebSocketDisconnect

from tests.support.api import RemoteTable, bearer
from tests.support.page_requests import (
    OURS,
    ask,
    ask_to_rejoin,
    cookie,
    forgetful,
    least_answers,
    listening,
    page,
    page_path,
    seat_id,
)
from tests.support.pictures import file_of
from tests.support.serving import HOST_KEY

#: As JSON, since Python would not write them all.
HOSTILE = [
    *map(json.dumps, ["\0", "a\ud800", "\udfff", "", "\u202e", "{0} {x} %s", "x" * 20_001, "9" * 5000]),
    *map(json.dumps, [None, True, -1, 2**63, 10**400, 1.5, {}, {"\ud800": 1}, [], [[]], [None], ["\0"], ["\ud800"]]),
    *["NaN", "-Infinity", "1e999", "9" * 5000, "[" * 900 + "]" * 900, '{"a":' * 5000 + "1" + "}" * 5000],
]
ODD_QUERIES = ["", "0", "-1", "1.5", "99999", "999999", "9" * 5000, "%00", "%ED%A0%80", "%C2%B2", "%D9%A3", "a/../b"]
ODD_HEADERS = [b"", b"[", b"[::1", b"a:b", b"a:99999999", b"a/b?c#d", b"\xff\xfe", b'"\\', b"=;=;", b"%ff", b"a" * 9000]
JSON = {"Content-Type": "application/json"}


@pytest.fixture
def client(serve):
    client = forgetful(serve())
    limits = client.app.state.site.limits
    limits.requests.burst = 10**9
    return client


def whole_schema(app):
    """With the routes that only the pages use."""
    routes = [copy(each.route) for each in iter_route_contexts(app.routes) if isinstance(each.route, APIRoute)]
    for route in routes:
        route.include_in_schema = True
    schema = schemathesis.openapi.from_dict(get_openapi(title="At Stake", version="0", routes=routes))
    schema.config.generation.update(with_security_parameters=False)
    return schema


class Insider:
    """Holds every key to a table, and knows its ids."""

    def __init__(self, client, path):
        self.client, table = client, RemoteTable(client, "rookwood", example=False)
        ada = table.join("Ada")
        ask_to_rejoin(table, ada)
        [(asked, _seat)] = client.app.state.site.tables.store.join_requests(table.id)
        seat = seat_id(ada if "/seats/" in path else table.gm)
        if "/assistants/" in path:
            seat = ask(table.gm, "/assistants", role="player", name="Echo").json()["url"].split("#")[0].split("/")[-1]
        ids = {"table_id": table.id, "seat_id": seat, "invite": table.invite, "join_request": asked, "name": "beyond"}
        ids |= {"light": "day", "backdrop": "water", "file": "icon.svg"}
        if "{passage}" in path:
            table.gm.play("note", text="Thunder.")
            ids["passage"] = table.gm.screen["log"][-1]["id"]
        ids["picture"] = table.gm.upload(file_of()).json()["id"] if "{picture}" in path else ""
        self.path = f"{path.format(**ids)}?seat={seat_id(table.gm)}"
        self.headers = OURS | JSON | {"Cookie": f"{cookie(table.gm)['Cookie']}; atstake-host={HOST_KEY}"}
        key = HOST_KEY if path == "/" else table.gm.token
        self.known = {"invite": table.invite, "key": key, "game": "beyond", "offer": "note", "seat": seat_id(ada)}

    def send(self, method, body, query="", headers=None):
        headers = self.headers | (headers or {})
        status = self.client.request(method, self.path + query, content=body, headers=headers).status_code
        assert status < 500, (method, self.path, query, body)
        return status


def operations(client):
    return [found.ok() for found in whole_schema(client.app).get_all_operations()]


def fuzz(insider, operation):
    statuses = set()
    # The insider has the real ids and keys, so none is drawn.
    ids = {parameter.name: "id" for parameter in operation.path_parameters}
    positive, negative = (
        operation.as_strategy(generation_mode=mode, path_parameters=ids) for mode in schemathesis.GenerationMode
    )

    @settings(max_examples=12, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(positive | negative)
    def send(case):
        query = "".join(f"&{quote(str(name))}={quote(str(value))}" for name, value in (case.query or {}).items())
        headers = {
            name: str(value).encode() for name, value in (case.headers or {}).items() if name == "idempotency-key"
        }
        informed = case.body
        if isinstance(case.body, dict):
            informed = {name: insider.known.get(name, value) for name, value in case.body.items()}
        for body in (case.body, informed):
            statuses.add(insider.send(operation.method, json.dumps(body, default=repr), query, headers))

    send()
    return statuses


def test_no_request_drawn_from_the_schema_gives_a_500(client):
    found = operations(client)
    assert len(found) > 30
    for operation in found:
        assert fuzz(Insider(client, operation.path), operation) - {401, 403, 404}, f"{operation.label} let nothing in"


def test_no_hostile_value_in_a_body_gives_a_500(client):
    schemas = whole_schema(client.app).raw_schema["components"]["schemas"]
    for operation in operations(client):
        body = json.dumps(operation.definition.raw.get("requestBody"))
        for fields in (schema["properties"] for name, schema in schemas.items() if f'/{name}"' in body):
            insider = Insider(client, operation.path)
            usual = {"name": "Gil", "fields": {"text": "Hi"}} | insider.known
            usual = {name: usual.get(name, False) for name in fields}
            for name, value in product([*fields, "\ud800"], HOSTILE):
                sent = json.dumps(usual | {name: "HOSTILE"}).replace('"HOSTILE"', value)
                insider.send("POST", sent, headers={"Accept": "text/html"})


@pytest.mark.parametrize(("game", "character"), [("rookwood", "Hester"), ("beyond", "Ines")])
def test_no_hostile_answer_to_a_real_offer_gives_a_500(client, game, character):
    table, rng, statuses = RemoteTable(client, game), random.Random(0), set()
    ada = table.join("Ada", character)
    ada.play("declare")
    for seat in (ada, table.gm):
        for offer in {offer["move"]: offer for offer in seat.screen["offers"]}.values():
            for field, route in product(offer["fields"], ("moves", "previews")):
                for value in rng.sample(HOSTILE, 2):
                    body = {"offer": offer["key"], "fields": least_answers(offer) | {field["name"]: "HOSTILE"}}
                    sent = json.dumps(body).replace('"HOSTILE"', value)
                    headers = bearer(seat.token) | JSON | {"Idempotency-Key": str(rng.random())}
                    statuses.add(client.post(f"{seat.path}/{route}", content=sent, headers=headers).status_code)
    assert statuses == {200, 409, 422}
    for seat in (ada, table.gm):
        assert page(seat).status_code == seat.get("/chronicle").status_code == 200


@pytest.mark.parametrize("value", ODD_QUERIES, ids=lambda value: value[:10])
def test_no_odd_query_or_address_gives_a_500(client, table, value):
    gm = table.gm
    for route in ("?log=", "?as=", "/chronicle?back=", "/chronicle?q=", "/chronicle?about=", "/chronicle?edition="):
        assert page(gm, route + value).status_code < 500, route
    for path in ("/odds/rookwood?hits=", "/odds/", "/static/", "/api/tables/", f"/t/{table.id}/", f"/join/{table.id}/"):
        assert client.get(path + value, headers={"Accept": "text/html"}).status_code < 500, path
    for route in ("/join-requests/{}", "/seats/{}/link", "/seats/{}/removal"):
        sent = client.post(gm.path + route.format(value), json={"let_in": True}, headers=bearer(gm.token))
        assert sent.status_code < 500, route
    for name in ("log", "as"):
        with listening(gm, f"?{name}={value}") as socket:
            try:
                socket.receive_json()
            except WebSocketDisconnect as closed:
                assert closed.code == 4404  # noqa: PT017


@pytest.mark.parametrize("name", ["Host", "Cookie", "Authorization", "Origin", "Accept-Language", "Content-Type"])
def test_no_odd_header_gives_a_500(client, table, name):
    gm = table.gm
    seat_cookie = cookie(gm)["Cookie"].partition("=")[0].encode() + b"="
    starts = {"Cookie": [b"", b"atstake-host=", seat_cookie], "Authorization": [b"", b"Bearer "]}.get(name, [b""])
    for start, value in product(starts, ODD_HEADERS):
        headers = cookie(gm) | OURS | {name: start + value}
        for path in ("/", "/odds", "/odds/", "/nowhere", page_path(gm), f"/join/{table.id}/{table.invite}"):
            assert client.get(path, headers=headers, follow_redirects=False).status_code < 500, (path, value)
        assert client.post(page_path(gm), json={"key": gm.token}, headers=headers).status_code < 500, value


@pytest.mark.parametrize("seat", ["a b", "a,b", "(a)"])
def test_a_key_under_an_odd_cookie_name_gives_no_500(client, table, seat):
    headers = {"Cookie": f"atstake-seat-{table.id}-{seat}={table.gm.token}"}
    assert client.get(f"/t/{table.id}/{seat}", headers=headers).status_code < 500
