"""Two served campaigns that get the same open play, of which only one also gets secret play."""

import json
import random
import re
from collections import Counter
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from io import BytesIO
from itertools import chain, count, product, takewhile
from unittest.mock import patch
from urllib.parse import urlencode, urlsplit
from zipfile import ZipFile

from atstake.host.access import Access
from atstake.host.deciding import Sources
from atstake.host.features.notebook.pages import Notebook
from atstake.host.features.notes import notes_in
from atstake.host.features.retelling import ON_A_PASSAGE
from atstake.host.tables import Tables
from atstake.host.translator import translator_for
from atstake.kit import Dice, Move, Offer, Pick, Refusal, Turn
from atstake.web.app import create_app
from atstake.web.render.board import boards_of
from atstake.web.render.page import FirstDrawing
from atstake.web.render.panels import draw_panel
from atstake.web.site import Site
from tests.support.api import RemoteTable, bearer
from tests.support.databases import store_at
from tests.support.in_process import AppClient, event_loop
from tests.support.page_files import zipped
from tests.support.page_requests import ask, listening, seat_id, whole_page
from tests.support.pages import REGIONS, context
from tests.support.random_player import WEIGHTS, answer
from tests.support.repeats import Repeats
from tests.support.serving import HOST_KEY

CHARACTERS = {"beyond": ("Ines", "Yusuf", "Tamsin"), "rookwood": ("Hester", "Wren", "Uncle Ambrose")}
# These could make the outsider an insider.
SEATING = {"assign_character", "confirm_holder", "free_character"}
# These can tell the table a secret on purpose, with no event that is marked as revealing.
TELLING = {"edit_entry"}
SECRET = "secret"
NOW = "2026-01-01T20:00:00+00:00"
ID = re.compile(r"[a-z]+\d*n\d+x")


class Chance:
    """Ids and faces start afresh at each step, so that a secret step shifts none of those that follow."""

    def __init__(self):
        self.begin("start")

    def begin(self, step):
        self.step, self.numbers, self.dice = step, count(), random.Random(step)

    def new_id(self):
        return f"{self.step}n{next(self.numbers)}x"

    def __iter__(self):
        return self

    def __next__(self):
        return self.dice.randint(1, 6)


@dataclass
class Choice:
    seat: str
    offer: Offer
    fields: dict
    step: str


class Twin:
    """Ben is the outsider."""

    def __init__(self, game, db, stack):
        self.chance, self.scripted = Chance(), Counter()
        store = store_at(db)
        stack.callback(store.close)
        tables = Tables(store, Sources(self.chance, self.chance.new_id, lambda: NOW))
        app = create_app(Site(tables, Access(store), HOST_KEY))
        self.client = AppClient(app, stack.enter_context(event_loop()), headers={"Accept-Encoding": "identity"})
        self.remote = RemoteTable(self.client, game)
        self.table, self.gm = tables.get(self.remote.id), self.remote.gm
        seats = []
        for name, character in zip(("Ada", "Ben", "Cy"), CHARACTERS[game], strict=True):
            seats.append(self.remote.join(name, character))
            self.gm.play("confirm_holder")
        self.ada, self.ben, self.cy = seats
        gm, ada, self.outsider, cy = map(seat_id, (self.gm, *seats))
        self.insiders = [gm, gm, ada, cy]
        self.page, key = self.ben.url.split("#")
        self.client.post(self.page, json={"key": key}, headers={"Origin": "http://testserver"}).raise_for_status()

    def offers(self, seat):
        return [offer for offer in self.table.screen(seat).offers if offer.move not in SEATING | ON_A_PASSAGE]

    def play(self, choice):
        self.chance.begin(choice.step)
        self.table.play(choice.seat, choice.offer.key, choice.fields)

    def do(self, seat, move, **fields):
        """A scripted move. Its ids depend on its name, and not on the other moves that this twin was given."""
        self.scripted[move] += 1
        self.chance.begin(f"{move.replace('_', '')}{self.scripted[move]}")
        seat.play(move, **fields)

    def bring_in(self, files, query=""):
        self.chance.begin("import")
        path = f"{self.gm.path}/pages?store=true{query}"
        with patch("atstake.host.pictures.encoding.randomness", self.chance):
            self.client.post(path, content=zipped(files), headers=bearer(self.gm.token)).raise_for_status()

    def hand_over(self, giver, taker):
        self.scripted["chair"] += 1
        self.chance.begin(f"chair{self.scripted['chair']}")
        ask(giver, f"/seats/{seat_id(taker)}/chair", name="Gwen" if giver is self.gm else "Ben").raise_for_status()

    def search(self, query):
        """The outsider's panels that take a query."""
        screen = context(self.table.screen(self.outsider))
        panels = (f"{name}?{urlencode({'q': query})}" for name in ("search", "pages", "completions"))
        return [draw_panel(screen, translator_for(), panel) for panel in panels]

    def notebook_zip(self):
        with ZipFile(BytesIO(self.ben.get("/pages").raise_for_status().content)) as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    def rehearse(self, choice):
        """The events of one of the game's moves that the outsider would be shown. Nothing is stored."""
        state, offer = self.table.state(), choice.offer
        self.chance.begin(choice.step)
        answers, dice = offer.accept(offer.key, choice.fields), Dice(self.chance, typed=False)
        turn = Turn(state.game_state, state.seat(choice.seat), offer.subject, answers, dice, self.chance.new_id)
        next(move for move in state.game.moves if move.name == offer.move).decide(turn)
        return [each.event for each in turn.events if each.audience.includes(state.seat(self.outsider))]

    def is_the_games(self, offer):
        return any(move.name == offer.move for move in self.table.state().game.moves)

    def is_secret(self, choice):
        offer = choice.offer
        if self.is_the_games(offer):
            return not self.rehearse(choice)
        if offer.move == "act_for":
            state = self.table.state()
            playable = {role.id for role in state.game.roles(state.game_state) if role.playable}
            return playable.isdisjoint([*choice.fields["character"], *state.seat(choice.seat).characters])
        if offer.move == "note":
            return choice.fields["secret"]
        if offer.move == "write_page":
            return choice.fields["hidden"]
        if offer.move == "pin_page":
            return True
        if offer.move in ("edit_page", "remove_page", "show_page"):
            page = (*offer.subject, *choice.fields.get("page", ()))[0]
            known = self.table.state_of(self.outsider)
            told = offer.move == "show_page" and (
                not choice.fields["to"] or any(map(known.seat(self.outsider).knows, choice.fields["to"]))
            )
            return page not in Notebook.of(known).pages and not told
        return offer.move in ("undo", "amend_note", "withdraw_note") and offer.subject[0].startswith(SECRET)

    def first_drawing(self):
        """The outsider's page, drawn just after the GM's, who is the first to need each board."""
        for seat in (self.insiders[0], self.outsider):
            page = FirstDrawing(context(self.table.screen(seat)), translator_for(), boards_of(self.table))
        return [page[name] for name in REGIONS]

    def whole_page(self):
        """The outsider's page with every panel, drawn just after the insiders' and from the same board."""
        for seat in (self.gm, self.ada, self.cy, self.ben):
            with listening(seat) as socket:
                heard = whole_page(socket) if seat is self.ben else socket.receive_text()
        return heard

    def read(self, path, seat=None):
        response = self.client.get(path, headers=bearer(seat.token) if seat else {})
        assert response.status_code == 200, response.text
        return self._heard(response)

    def send(self, route, key, fields):
        body = {"offer": key, "fields": fields}
        response = self.client.post(f"{self.ben.path}/{route}", json=body, headers=bearer(self.ben.token))
        return self._heard(response)

    def _heard(self, response):
        # Keys are the only things that differ by chance.
        headers = {name: value for name, value in response.headers.items() if name != "set-cookie"}
        return response.status_code, response.text.replace(self.remote.invite, "INVITE"), headers

    @contextmanager
    def listening(self, step):
        """Yields a list that ends up with every live message, down to that of a closing public note."""
        with listening(self.gm) as insider, listening(self.ben) as socket:
            insider.receive_json()
            messages, sentinel = [socket.receive_json()], f"sentinel{step}"
            yield messages
            self.chance.begin(step)
            self.table.play(self.insiders[0], "note", {"text": sentinel, "secret": False})
            while sentinel not in json.dumps(messages[-1]):
                messages.append(socket.receive_json())
                assert messages[-1] != {"regions": {}}, "Only a heartbeat came, and never the closing note"


class Twins:
    def __init__(self, game, seed, folder, stack):
        self.plain, self.secretive = (Twin(game, folder / f"{name}.db", stack) for name in ("plain", "secretive"))
        self.rng, self.steps = random.Random(seed), count()
        self.open_moves, self.secret_moves, self.repeats = Counter(), Counter(), Repeats()

    def __iter__(self):
        return iter((self.plain, self.secretive))

    def same(self, ask, about):
        plain, secretive = map(ask, self)
        assert plain == secretive, f"{about}\n{_difference(plain, secretive)}"
        return plain

    def play_secretly(self, moves):
        with ExitStack() as stack:
            step = f"open{next(self.steps)}"
            heard = [stack.enter_context(twin.listening(step)) for twin in self]
            for _ in range(moves):
                self._secret_move()
        assert heard[0] == heard[1], f"live messages\n{_difference(*heard)}"

    def _secret_move(self):
        twin, step = self.secretive, f"{SECRET}{next(self.steps)}"
        seat = self.rng.choice(twin.insiders)
        for offer in self._shuffled(twin.offers(seat), self.secret_moves):
            choice = self._choice(seat, offer, step)
            if twin.is_secret(choice):
                twin.play(choice)
                self.secret_moves[offer.move] += 1
                return

    def play_openly(self):
        """One move in both twins."""
        step, outsider = f"open{next(self.steps)}", self.plain.outsider
        if self.rng.random() < 0.35:
            choice = self._choice(outsider, self._shuffled(self.plain.offers(outsider), self.open_moves)[0], step)
            for twin in self:
                twin.chance.begin(step)
            status, *_ = self.same(lambda twin: twin.send("moves", choice.offer.key, choice.fields), choice)
            assert status == 200, choice
        else:
            choice = self._insiders_choice(step)
            for twin in self:
                twin.play(choice)
        self.open_moves[choice.offer.move] += 1
        if self.repeats.is_due(choice.offer.move):
            self.compare_screens(choice)

    def compare_screens(self, about):
        self.same(Twin.first_drawing, about)
        self.same(lambda twin: twin.read(twin.ben.path, twin.ben), about)
        game = self.plain.table.state().game
        with_odds = {move.name for move in game.moves if type(move).preview is not Move.preview}
        for offer in self.plain.offers(self.plain.outsider):
            if offer.move in with_odds and not offer.unavailable:
                self._preview(offer.key, self._choice("", offer, "").fields)

    def _insiders_choice(self, step):
        seat = self.rng.choice(self.plain.insiders)
        theirs = {offer.key: offer for offer in self.secretive.offers(seat)}
        for offer in self._shuffled(self.plain.offers(seat), self.open_moves):
            choice = self._choice(seat, offer, step)
            if offer.key in theirs and self._is_same_move(choice, replace(choice, offer=theirs[offer.key])):
                return choice
        raise AssertionError("no move is open in both twins")

    def _is_same_move(self, plain, secretive):
        """Not if it is refused or private in one twin alone, or if it tells the table a secret on purpose."""
        try:
            secretive.offer.accept(plain.offer.key, plain.fields)
        except Refusal:
            return False
        if plain.offer.move == "reveal_note":
            return len({notes_in(twin.table.state())[plain.offer.subject[0]].text for twin in self}) == 1
        if not self.plain.is_the_games(plain.offer):
            return True
        shown = self.plain.rehearse(plain), self.secretive.rehearse(secretive)
        if shown[0] == shown[1]:
            return True
        tells = plain.offer.move in TELLING or any(event.reveals for event in chain(*shown))
        # To bet a trait of the cast is to read it out, however the GM has secretly worded it.
        tells |= plain.offer.move == "bet_trait" and _chosen_words(plain) != _chosen_words(secretive)
        return all(shown) and not tells

    def _shuffled(self, offers, made):
        """One offer of each move, those waited for and those seldom made tending to come first."""
        offers = [offer for offer in offers if not offer.unavailable]
        by_move = {offer.move: offer for offer in sorted(offers, key=lambda offer: (offer.waiting, self.rng.random()))}

        def delay(offer):
            weight = WEIGHTS.get(offer.move, 1) * (1 + 40 / (1 + made[offer.move]) ** 2)
            return self.rng.expovariate(weight + 60 * offer.waiting)

        return sorted(by_move.values(), key=delay)

    def _choice(self, seat, offer, step):
        return Choice(seat, offer, {field.name: answer(field, self.rng) for field in offer.fields}, step)

    def _preview(self, key, fields):
        self.same(lambda twin: twin.send("previews", key, fields), (key, fields))

    def pry(self, tries):
        """The outsider names what only insiders were offered. In the plain twin, most of those ids are made up."""
        twin = self.secretive
        theirs = [offer for seat in dict.fromkeys(twin.insiders) for offer in twin.offers(seat)]
        own = twin.offers(twin.outsider)
        names = {offer.name for offer in own if not offer.unavailable}
        barred = [offer for offer in theirs if offer.name not in names and not _on_open_note(offer)]
        ids = self._unknown_ids()
        offered = [(offer.key, {}) for offer in barred if not set(ids).isdisjoint(offer.subject)]
        keys = [(f"{offer.move}:{self.rng.choice(ids)}", {}) for offer in own if offer.subject]
        picks = [
            (offer.key, self._choice("", offer, "").fields | {field.name: [self.rng.choice(ids)]})
            for offer in own
            for field in offer.fields
            if isinstance(field, Pick) and not offer.unavailable
        ]
        for kind in (offered, keys, picks, [(offer.key, {}) for offer in barred]):
            for key, fields in self.rng.sample(kind, min(tries, len(kind))):
                self._preview(key, fields)
                status, *_ = self.same(lambda twin, move=(key, fields): twin.send("moves", *move), (key, fields))
                assert 400 <= status < 500, (key, fields)

    def _unknown_ids(self):
        """Ids in the secretive twin's record that are nowhere in the plain one's."""
        found = [set(ID.findall(twin.gm.get("/backup").text)) for twin in self]
        return sorted(found[1] - found[0])

    def compare_pages(self):
        self.same(Twin.whole_page, "the page and its panels")
        self.same(Twin.notebook_zip, "the notebook's zip")
        for query in ("zebra", "widow", "the"):
            self.same(lambda twin, query=query: twin.search(query), f"a search for {query}")
        page = self.plain.page
        searches = [{}, {"q": "salt"}, {"q": "zebra"}, {"milestones": "true"}, {"dice": "none"}]
        searches += [{"about": each} for each in self.rng.sample(self._unknown_ids() or ["nothing"], 1)]
        searches += [{"about": self.rng.choice(self.plain.ben.screen["characters"])["id"]}]
        for path in (page, "/", *(f"{page}/chronicle?{urlencode(search)}" for search in searches)):
            self.same(lambda twin, path=path: twin.read(path), path)
        self.same(lambda twin: twin.read(f"{urlsplit(twin.remote.invite_url).path}?another=true"), "the join page")
        for path in (f"{self.plain.ben.path}/take-home", f"{self.plain.ben.path}/sheets"):
            self.same(lambda twin, path=path: twin.read(path, twin.ben), path)
        for format, dice in product(("md", "html", "json"), ("all", "none")):
            path = f"{self.plain.ben.path}/chronicle?format={format}&dice={dice}"
            self.same(lambda twin, path=path: twin.read(path, twin.ben), path)
            self.same(lambda twin, path=path: twin.read(f"{path}&edition=players", twin.gm), "the players' edition")


def _chosen_words(choice):
    return choice.offer.field("trait").option(*choice.fields["trait"]).label


def _difference(plain, secretive):
    plain, secretive = repr(plain), repr(secretive)
    shared = sum(takewhile(bool, map(str.__eq__, plain, secretive)))
    start = max(0, shared - 100)
    return f"plain:     {plain[start : start + 300]}\nsecretive: {secretive[start : start + 300]}"


def _on_open_note(offer):
    """The outsider may change a note of their own even when it is too old to be listed."""
    return offer.move in ("amend_note", "withdraw_note") and not offer.subject[0].startswith(SECRET)
