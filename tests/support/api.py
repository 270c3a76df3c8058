"""Plays through the JSON API, as an outside script would."""

from dataclasses import asdict

from atstake.host.screen.published import publish_offers
from atstake.host.translator import translator_for
from tests.support.serving import HOST_KEY


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


class RemoteSeat:
    def __init__(self, client, table_id, made):
        self.client, self.token, self.url = client, made["token"], made["url"]
        self.path = f"/api/tables/{table_id}"

    def get(self, route=""):
        return self.client.get(self.path + route, headers=bearer(self.token))

    @property
    def screen(self):
        return self.get().raise_for_status().json()

    def offer(self, move):
        return next(offer for offer in self.screen["offers"] if offer["move"] == move)

    def post(self, key, fields=None, request=None):
        headers = bearer(self.token) | ({"Idempotency-Key": request} if request else {})
        return self.client.post(f"{self.path}/moves", json={"offer": key, "fields": fields or {}}, headers=headers)

    def upload(self, file):
        return self.client.post(f"{self.path}/pictures", content=file, headers=bearer(self.token))

    def play(self, move, **fields):
        """Picks are given by label or by value."""
        offer = self._offer_in_this_process(move) if hasattr(self.client, "app") else self.offer(move)
        for field in offer["fields"]:
            if field["kind"] == "pick" and field["name"] in fields:
                given = fields[field["name"]]
                values = {option["label"]: option["value"] for option in field["options"]}
                fields[field["name"]] = [values.get(one, one) for one in ([given] if isinstance(given, str) else given)]
        response = self.post(offer["key"], fields)
        assert response.status_code == 200, response.text

    def _offer_in_this_process(self, move):
        """The whole screen would cost several times as much as the move."""
        site, table_id = self.client.app.state.site, self.path.rpartition("/")[2]
        screen = site.tables.get(table_id).screen(site.access.seat_of(table_id, self.token))
        return asdict(publish_offers(screen.offers.of(move), screen.state, translator_for())[0])


class RemoteTable:
    def __init__(self, client, game, example=True):
        body = {"game": game, "name": "" if example else "A new table", "example": example}
        made = client.post("/api/tables", json=body, headers=bearer(HOST_KEY)).raise_for_status().json()
        self.client, self.id, self.invite, self.invite_url = client, made["id"], made["invite"], made["invite_url"]
        self.gm = RemoteSeat(client, self.id, made)

    def join(self, name, character=None):
        made = self.client.post(f"/api/tables/{self.id}/seats", json={"invite": self.invite, "name": name})
        seat = RemoteSeat(self.client, self.id, made.raise_for_status().json())
        if character:
            seat.play("take_character", character=character)
        return seat
