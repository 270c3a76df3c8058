"""The queries for Discord."""

from sqlalchemy import ColumnElement, Connection, and_, exists, or_, select

from atstake.host.errors import NotFound
from atstake.host.store.discord_rows import Code, LeaseRow, Link, Shown, Trouble, codes, lease, links, messages
from atstake.host.store.queries import Queries
from atstake.host.store.rows import Credential, credentials, entries
from atstake.kit import Refusal, _

_ACCOUNT = "discord:"
_BEHIND = select(links).where(
    links.c.trouble != "channel",
    or_(~links.c.greeted, exists().where(entries.c.table_id == links.c.table_id, entries.c.position == links.c.told)),
)


def account_key(table_id: str, account: int) -> str:
    """It stands where a token's hash would. No token hashes to it, since it is not hexadecimal."""
    return f"{_ACCOUNT}{table_id}:{account}"


def wrong_code() -> Refusal:
    return NotFound(_("That code is wrong, used up or too old. Make a new one on the table’s page, under Discord."))


class DiscordStore(Queries):
    def add_code(self, code: Code, now: int) -> None:
        earlier = and_(codes.c.table_id == code.table_id, codes.c.seat == code.seat, codes.c.purpose == code.purpose)
        with self._writing() as connection:
            connection.execute(codes.delete().where(or_(earlier, codes.c.expires <= now)))
            connection.execute(codes.insert(), code._asdict())

    def code(self, code_hash: str) -> Code | None:
        return next((Code(*row) for row in self._read(select(codes).where(codes.c.code_hash == code_hash))), None)

    def tie(self, code: Code, account: int) -> None:
        """A seat has one account, and an account has one seat at a table."""
        key = account_key(code.table_id, account)
        with self._writing() as connection:
            self._spend(connection, code)
            earlier = or_(credentials.c.token_hash == key, _account_of(code.table_id, code.seat))
            connection.execute(credentials.delete().where(earlier))
            connection.execute(credentials.insert(), Credential(key, code.table_id, code.seat)._asdict())

    def untie(self, table_id: str, seat: str) -> None:
        with self._writing() as connection:
            self._revise(connection, table_id)
            connection.execute(credentials.delete().where(_account_of(table_id, seat)))

    def accounts(self, table_id: str) -> dict[str, int]:
        """By seat."""
        tied = select(credentials).where(
            credentials.c.table_id == table_id, credentials.c.token_hash.startswith(_ACCOUNT)
        )
        return {row.seat: int(row.token_hash.rpartition(":")[2]) for row in self._read(tied)}

    def link(self, code: Code, link: Link) -> None:
        with self._writing() as connection:
            self._spend(connection, code)
            connection.execute(links.delete().where(links.c.table_id == link.table_id))
            connection.execute(links.insert(), link._asdict())

    def unlink(self, table_id: str) -> None:
        with self._writing() as connection:
            self._revise(connection, table_id)
            connection.execute(links.delete().where(links.c.table_id == table_id))

    def link_of(self, table_id: str) -> Link | None:
        return next((Link(*row) for row in self._read(select(links).where(links.c.table_id == table_id))), None)

    def link_in(self, channel: int) -> Link | None:
        return next((Link(*row) for row in self._read(select(links).where(links.c.channel == channel))), None)

    def links_behind(self) -> list[Link]:
        return [Link(*row) for row in self._read(_BEHIND)]

    def caught_up(self, link: Link, told: int, mentioned: list[str]) -> None:
        with self._writing() as connection:
            connection.execute(links.update().where(_same(link)).values(told=told, greeted=True, mentioned=mentioned))

    def note_trouble(self, link: Link, trouble: Trouble) -> None:
        with self._writing() as connection:
            self._revise(connection, link.table_id)
            connection.execute(links.update().where(_same(link)).values(trouble=trouble))

    def shown(self, table_id: str, channel: int, subject: str) -> Shown | None:
        rows = self._read(select(messages).where(_showing(Shown(table_id, channel, subject))))
        return Shown(*rows[0]) if rows else None

    def shown_open(self, table_id: str) -> list[Shown]:
        query = select(messages).where(messages.c.table_id == table_id, messages.c.closing.is_not(None))
        return [Shown(*row) for row in self._read(query)]

    def keep_shown(self, link: Link, shown: Shown) -> None:
        with self._writing() as connection:
            if not connection.execute(select(links.c.told).where(_same(link)).with_for_update()).first():
                raise NotFound(_("This channel is no longer linked to that table."))
            connection.execute(messages.delete().where(_showing(shown)))
            connection.execute(messages.insert(), shown._asdict())

    def lease(self) -> LeaseRow:
        return LeaseRow(*self._read(select(lease))[0])

    def pass_lease(self, seen: LeaseRow, holder: str) -> bool:
        """Of the processes that saw the same beat, only one succeeds."""
        passing = lease.update().where(lease.c.beat == seen.beat).values(holder=holder, beat=seen.beat + 1)
        with self._writing() as connection:
            return bool(connection.execute(passing).rowcount)

    def note_bot_trouble(self, trouble: Trouble) -> None:
        with self._writing() as connection:
            if connection.execute(lease.update().where(lease.c.trouble != trouble).values(trouble=trouble)).rowcount:
                for table_id in connection.scalars(select(links.c.table_id)).all():
                    self._revise(connection, table_id)

    def _spend(self, connection: Connection, code: Code) -> None:
        self._revise(connection, code.table_id)
        if not connection.execute(codes.delete().where(codes.c.code_hash == code.code_hash)).rowcount:
            raise wrong_code()


def _account_of(table_id: str, seat: str) -> ColumnElement[bool]:
    is_account = credentials.c.token_hash.startswith(_ACCOUNT)
    return and_(credentials.c.table_id == table_id, credentials.c.seat == seat, is_account)


def _same(link: Link) -> ColumnElement[bool]:
    """The table may have been linked afresh since this was read."""
    return and_(links.c.table_id == link.table_id, links.c.channel == link.channel, links.c.told == link.told)


def _showing(shown: Shown) -> ColumnElement[bool]:
    return and_(
        messages.c.table_id == shown.table_id, messages.c.channel == shown.channel, messages.c.subject == shown.subject
    )
