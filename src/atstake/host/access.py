"""Keys: the host's, each table's invite, and the seats' tokens, which are stored only as hashes."""

import hmac
import unicodedata
from dataclasses import dataclass
from hashlib import sha256

from atstake.host import chance
from atstake.host.errors import Forbidden, NoKey, NotFound
from atstake.host.store import Credential, Store
from atstake.host.table import LiveTable
from atstake.host.voice import voice_for
from atstake.kit import Malformed, Text, _

LONGEST_NAME = 40


@dataclass(frozen=True, slots=True)
class Key:
    seat: str
    token: str


@dataclass(frozen=True, slots=True)
class Knock:
    """Another browser asks for a seat. The asker is shown the code too, so the GM can tell who it is."""

    id: str
    seat: str

    @property
    def code(self) -> str:
        return self.id[:4].upper()


class StillKnocking(Forbidden):
    def __init__(self, knock: Knock) -> None:
        super().__init__(_("The GM has not let this browser in yet."))
        self.knock = knock


class Access:
    def __init__(self, store: Store) -> None:
        self._store = store

    def host_key(self) -> str:
        """Kept as it is, not hashed: every start prints it."""
        return self._store.setting("host_key", chance.new_token())

    def invite(self, table: LiveTable) -> str:
        row = self._store.table(table.id)
        if row is None:
            raise NotFound(_("There is no such table here."))
        return row.invite

    def check_invite(self, table: LiveTable, invite: str) -> None:
        if not same_key(invite, self.invite(table)):
            raise Forbidden(_("That invite does not open this table. Ask the GM for the link."))

    def join(self, table: LiveTable, name: str) -> Key:
        token = chance.new_token()
        return Key(table.seat_newcomer(_player_name(name, table), _hashed(token)), token)

    def new_key(self, table: LiveTable, seat_id: str, knock: str | None = None) -> Key:
        token = chance.new_token()
        self._store.add_credential(Credential(_hashed(token), table.id, seat_id, knock))
        return Key(seat_id, token)

    def credential(self, token: str) -> Credential | None:
        return self._store.credential(_hashed(token))

    def seat_of(self, table_id: str, token: str | None) -> str:
        credential = self.credential(token) if token else None
        if credential is None:
            raise NoKey(_("This needs the key to a seat. Ask the GM for the invite."))
        if credential.table_id != table_id:
            raise Forbidden(_("That key belongs to another table."))
        if credential.knock:
            raise StillKnocking(Knock(credential.knock, credential.seat))
        return credential.seat

    def knock(self, table: LiveTable, seat_id: str) -> Key:
        """A key that opens nothing until the GM agrees."""
        if seat_id not in (person.id for person in table.room().players):
            raise NotFound(_("There is no such seat at this table."))
        key = self.new_key(table, seat_id, knock=chance.new_id())
        table.wake_listeners()
        return key

    def knocks(self, table: LiveTable) -> list[Knock]:
        return [Knock(knock, seat) for knock, seat in self._store.knocks(table.id)]

    def answer_knock(self, table: LiveTable, knock: str, let_in: bool) -> None:
        if knock not in (waiting.id for waiting in self.knocks(table)):
            raise NotFound(_("Nobody is waiting under that request any more."))
        self._store.answer_knock(table.id, knock, let_in)
        table.wake_listeners()


def _player_name(given: str, table: LiveTable) -> str:
    name = Text("name", _("Your name"), required=True).read(given)
    if len(name) > LONGEST_NAME or all(unicodedata.category(letter)[0] in "CZM" for letter in name):
        raise Malformed(_("Give a name that the others can read, of at most {most} characters.", most=LONGEST_NAME))
    if name.casefold() == voice_for().plain(table.game.gm_title).casefold():
        raise Malformed(_("“{name}” is what this table calls whoever runs it. Give your own name.", name=name))
    return name


def same_key(given: str, expected: str) -> bool:
    return hmac.compare_digest(_hashed(given), _hashed(expected))


def _hashed(token: str) -> str:
    # Tokens are 256 random bits, so a fast hash is enough.
    return sha256(token.encode(errors="replace")).hexdigest()
