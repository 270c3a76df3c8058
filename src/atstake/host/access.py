"""Keys: the host's, each table's invite, and the seats' tokens, which are stored only as hashes."""

import hmac
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from hashlib import sha256
from typing import Literal, TypeAlias

from atstake.host import randomness
from atstake.host.errors import Forbidden, NoKey, NoSuchSeat, NotFound
from atstake.host.features.assistants.seating import AssistantLeft, AssistantSeated
from atstake.host.features.seating import CharacterFreed, GmChanged, SeatRemoved, SeatTaken
from atstake.host.features.shared_screen import InviteShown, SharedScreen
from atstake.host.log.projection import SHARED_SCREEN
from atstake.host.log.state import TableEvent, TableState
from atstake.host.store import Credential, Store
from atstake.host.table import LiveTable
from atstake.host.translator import in_every_language
from atstake.kit import Malformed, NotOffered, Text, TooMany, _

LONGEST_NAME = 40
MOST_PLAYERS = 60
#: For each seat and not for the table, so that one person's attempts keep nobody else out.
MOST_JOIN_REQUESTS_A_SEAT = 3

AssistantRole: TypeAlias = Literal["gm", "player", "helper"]


@dataclass(frozen=True, slots=True)
class Key:
    seat: str
    token: str


@dataclass(frozen=True, slots=True)
class JoinRequest:
    """Another browser asks for a seat. The asker is shown the code too, so the GM can tell who it is."""

    id: str
    seat: str

    @property
    def code(self) -> str:
        return self.id[:4].upper()


class AwaitingApproval(Forbidden):
    def __init__(self, join_request: JoinRequest) -> None:
        super().__init__(_("The GM has not let this browser in yet."))
        self.join_request = join_request


class Access:
    def __init__(self, store: Store) -> None:
        self._store = store

    def host_key(self) -> str:
        """Stored unhashed, because every start prints it."""
        return self._store.setting("host_key", randomness.new_token())

    def check_invite(self, table: LiveTable, invite: str) -> None:
        if not (table.row.invite and same_key(invite, table.row.invite)):
            raise Forbidden(_("That invite does not open this table. Ask the GM for the link."))

    def replace_invite(self, table: LiveTable, closed: bool) -> None:
        # The old invite may have leaked through the shared screen, so stop showing invites there.
        if SharedScreen.of(table.state()).invite_shown:
            table.reseat(table.state().gm, lambda state: [InviteShown(shown=False)])
        self._store.change_table(table.id, invite="" if closed else randomness.new_invite())

    def join(self, table: LiveTable, name: str) -> Key:
        token = randomness.new_token()
        return Key(self.add_player(table, name, hashed(token)), token)

    def add_player(self, table: LiveTable, name: str, token_hash: str) -> str:
        seat = table.sources.new_id()
        table.reseat(seat, lambda state: [_arrival(state, seat, name)], Credential(token_hash, table.id, seat))
        return seat

    def seat_assistant(self, table: LiveTable, gm: str, role: AssistantRole, name: str, own_name: str) -> Key:
        """A new seat. If it is to be the chair, the GM plays on as `own_name`."""
        seat, token = table.sources.new_id(), randomness.new_token()

        def arrive(state: TableState) -> list[TableEvent]:
            check_gm(state, gm)
            events = [_arrival(state, seat, name), AssistantSeated(seat, lent=False, helper=role == "helper")]
            if role == "gm":
                events.append(GmChanged(seat, _player_name(own_name, state.after(events), gm)))
            return events

        table.reseat(gm, arrive, Credential(hashed(token), table.id, seat))
        return Key(seat, token)

    def lend_to_assistant(self, table: LiveTable, seat_id: str) -> None:
        if not table.state().is_assistant(seat_id):
            table.reseat(seat_id, lambda state: [AssistantSeated(seat_id, lent=True)])

    def take_seat_back(self, table: LiveTable, seat_id: str, is_host: bool) -> Key:
        """For the person who lent it, or the host. Every earlier key to it stops working."""

        def leave(state: TableState) -> list[TableEvent]:
            if not may_take_seat_back(state, seat_id, is_host):
                raise NotOffered(_("This seat is not yours to take back from an assistant."))
            return [AssistantLeft(seat_id)]

        table.reseat(seat_id, leave, revoke=seat_id)
        return self.new_key(table, seat_id)

    def take_chair_back(self, table: LiveTable, steward: str) -> None:
        """The assistant leaves the table, since it knows every secret."""
        chair = table.state().gm

        def leave(state: TableState) -> list[TableEvent]:
            if state.gm != chair or steward == chair or not state.is_steward(steward):
                raise NotOffered(_("No assistant has the chair."))
            freed = map(CharacterFreed, state.seat(steward).characters)
            return [*freed, SeatRemoved(chair), GmChanged(steward, state.people[chair].name)]

        table.reseat(steward, leave, revoke=chair)

    def remove_seat(self, table: LiveTable, steward: str, seat_id: str) -> None:
        def leave(state: TableState) -> list[TableEvent]:
            check_steward(state, steward)
            if state.is_steward(seat_id):
                raise NoSuchSeat
            return [*_free_characters(state, state.gm, seat_id), SeatRemoved(seat_id)]

        table.reseat(steward, leave, revoke=seat_id)

    def hand_over(self, table: LiveTable, gm: str, seat_id: str, name: str) -> None:
        """The GM and a player change places. Each keeps their seat and its keys."""
        if table.state().is_helper(seat_id):
            raise NotOffered(_("A helper cannot take the chair. Seat an assistant to run the game."))

        def change(state: TableState) -> list[TableEvent]:
            return [*_free_characters(state, gm, seat_id), GmChanged(seat_id, _player_name(name, state, gm))]

        table.reseat(gm, change)

    def new_key(
        self, table: LiveTable, seat_id: str, join_request: str | None = None, revoke_others: bool = False
    ) -> Key:
        if not (seat_id == SHARED_SCREEN.id or table.state().is_seated(seat_id)):
            raise NoSuchSeat
        token = randomness.new_token()
        self._store.add_credential(Credential(hashed(token), table.id, seat_id, join_request), revoke_others)
        return Key(seat_id, token)

    def credential(self, token: str) -> Credential | None:
        return self._store.credential(hashed(token))

    def seat_of(self, table_id: str, token: str | None) -> str:
        return seat_for(table_id, self.credential(token) if token else None)

    def ask_to_rejoin(self, table: LiveTable, seat_id: str, held: Iterable[Credential] = ()) -> Key:
        """A key that opens nothing until the GM agrees. It replaces any request among the keys that the asker holds."""
        if seat_id not in (person.id for person in table.state().named if not person.assistant):
            raise NoSuchSeat
        if sum(waiting.seat == seat_id for waiting in self.join_requests(table)) >= MOST_JOIN_REQUESTS_A_SEAT:
            raise TooMany(_("Too many browsers are waiting for that seat. Ask the GM to answer them."))
        self.withdraw_join_requests(table, held)
        return self.new_key(table, seat_id, join_request=randomness.new_id())

    def withdraw_join_requests(self, table: LiveTable, held: Iterable[Credential]) -> None:
        for key in held:
            if key.table_id == table.id and key.join_request:
                self._store.answer_join_request(table.id, key.join_request, let_in=False)

    def join_requests(self, table: LiveTable) -> list[JoinRequest]:
        return [JoinRequest(join_request, seat) for join_request, seat in self._store.join_requests(table.id)]

    def requests_for_host(self, table: LiveTable) -> list[JoinRequest]:
        """The stewards' own requests, which nobody else at the table may be able to answer."""
        return [waiting for waiting in self.join_requests(table) if table.state().is_steward(waiting.seat)]

    def nobody_is_back(self, table: LiveTable) -> bool:
        players = {person.id for person in table.state().players}
        return bool(players) and players.isdisjoint(self._store.seats_with_keys(table.id))

    def answer_join_request(self, table: LiveTable, join_request: str, let_in: bool, as_host: bool = False) -> None:
        among = self.requests_for_host(table) if as_host else self.join_requests(table)
        if join_request not in (waiting.id for waiting in among):
            raise NotFound(_("Nobody is waiting under that request any more."))
        self._store.answer_join_request(table.id, join_request, let_in)

    def let_in(self, table: LiveTable, join_requests: Collection[str]) -> None:
        """A request that no longer waits is passed over."""
        for waiting in self.join_requests(table):
            if waiting.id in join_requests:
                self._store.answer_join_request(table.id, waiting.id, let_in=True)


def seat_for(table_id: str, credential: Credential | None) -> str:
    if credential is None:
        raise NoKey(_("This needs the key to a seat. Ask the GM for the invite."))
    if credential.table_id != table_id:
        raise Forbidden(_("That key belongs to another table."))
    if credential.join_request:
        raise AwaitingApproval(JoinRequest(credential.join_request, credential.seat))
    return credential.seat


def check_gm(state: TableState, seat_id: str) -> None:
    if seat_id != state.gm:
        raise Forbidden(_("Only the {gm} can do that.", gm=state.game.gm_title))


def check_steward(state: TableState, seat_id: str) -> None:
    check_person(state, seat_id)
    if not state.is_steward(seat_id):
        check_gm(state, seat_id)


def check_person(state: TableState, seat_id: str) -> None:
    if state.is_assistant(seat_id):
        raise Forbidden(_("An assistant has this seat, and only a person can do that."))


def may_take_seat_back(state: TableState, seat_id: str, is_host: bool) -> bool:
    return state.is_assistant(seat_id) and (state.people[seat_id].lent or is_host)


def _arrival(state: TableState, seat_id: str, name: str) -> TableEvent:
    if len(state.players) >= MOST_PLAYERS:
        raise TooMany(_("A table seats at most {most} players.", most=MOST_PLAYERS))
    return SeatTaken(seat_id, _player_name(name, state), is_gm=False)


def _free_characters(state: TableState, gm: str, seat_id: str) -> list[TableEvent]:
    check_gm(state, gm)
    if seat_id not in (person.id for person in state.players):
        raise NoSuchSeat
    return [CharacterFreed(character) for character in state.seat(seat_id).characters]


def _player_name(given: str, state: TableState, own_seat: str = "") -> str:
    name = Text("name", _("Your name"), required=True).read(given)
    if len(name) > LONGEST_NAME or all(unicodedata.category(letter)[0] in "CZM" for letter in name):
        raise Malformed(_("Give a name that the others can read, of at most {most} characters.", most=LONGEST_NAME))
    if _normalised(name) in map(_normalised, in_every_language(state.game.gm_title)):
        raise Malformed(_("“{name}” is what this table calls whoever runs it. Give your own name.", name=name))
    if any(_normalised(person.name) == _normalised(name) for person in state.named if person.id != own_seat):
        raise NotOffered(_("{name} is already at this table. Use “I was here before”, or another name.", name=name))
    return name


def _normalised(name: str) -> str:
    return "".join(
        each for each in unicodedata.normalize("NFKC", name).casefold() if unicodedata.category(each) != "Cf"
    )


def same_key(given: str, expected: str) -> bool:
    return hmac.compare_digest(hashed(given), hashed(expected))


def hashed(token: str) -> str:
    # Tokens are 256 random bits, so a fast hash is enough.
    return sha256(token.encode(errors="replace")).hexdigest()
