"""The queries for Discord."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import ColumnElement, Connection, and_, exists, or_, select

from atstake.host.errors import NotFound
from atstake.host.store.discord_rows import (
    ChannelLink,
    Code,
    LeaseRow,
    SentMessages,
    Trouble,
    codes,
    lease,
    links,
    messages,
)
from atstake.host.store.queries import Queries
from atstake.host.store.rows import Credential, credentials, entries
from atstake.kit import Refusal, _

_ACCOUNT = "discord:"
#: The subject of a row that is no message: its one part says why a message was last skipped.
_SKIPPED = "skipped"
_IS_ACCOUNT = credentials.c.token_hash.startswith(_ACCOUNT)
_BEHIND = select(links).where(
    links.c.error_code != "channel",
    or_(~links.c.greeted, exists().where(entries.c.table_id == links.c.table_id, entries.c.position == links.c.synced)),
)


def account_key(table_id: str, account: int) -> str:
    """An account's `token_hash` among the credentials. No token hashes to it, since it is not hexadecimal."""
    return f"{_ACCOUNT}{table_id}:{account}"


def wrong_code() -> Refusal:
    return NotFound(_("That code is wrong, used up or too old. Make a new one on the table’s page, under Discord."))


class DiscordStore(Queries):
    def add_code(self, code: Code, now: int) -> None:
        earlier = and_(codes.c.table_id == code.table_id, codes.c.seat == code.seat, codes.c.purpose == code.purpose)
        self._write(codes.delete().where(or_(earlier, codes.c.expires <= now)), codes.insert().values(code._asdict()))

    def code(self, code_hash: str) -> Code | None:
        return self._first(Code, select(codes).where(codes.c.code_hash == code_hash))

    def link_account(self, code: Code, account: int) -> None:
        """A seat has one account, and an account has one seat at a table."""
        key = account_key(code.table_id, account)
        with self._spending(code) as connection:
            earlier = or_(credentials.c.token_hash == key, _account_of(code.table_id, code.seat))
            connection.execute(credentials.delete().where(earlier))
            connection.execute(credentials.insert(), Credential(key, code.table_id, code.seat)._asdict())

    def unlink_account(self, table_id: str, seat: str) -> None:
        self._write(credentials.delete().where(_account_of(table_id, seat)), revising=table_id)

    def accounts(self, table_id: str) -> dict[str, int]:
        """Each linked account's id, by seat."""
        rows = self._read(select(credentials).where(credentials.c.table_id == table_id, _IS_ACCOUNT))
        return {row.seat: int(row.token_hash.rpartition(":")[2]) for row in rows}

    def link(self, code: Code, link: ChannelLink) -> None:
        with self._spending(code) as connection:
            connection.execute(links.delete().where(links.c.table_id == link.table_id))
            connection.execute(links.insert(), link._asdict())

    def unlink(self, table_id: str) -> None:
        self._write(links.delete().where(links.c.table_id == table_id), revising=table_id)

    def link_of(self, table_id: str) -> ChannelLink | None:
        return self._first(ChannelLink, select(links).where(links.c.table_id == table_id))

    def link_in(self, channel: int) -> ChannelLink | None:
        return self._first(ChannelLink, select(links).where(links.c.channel == channel))

    def links_behind(self) -> list[ChannelLink]:
        return self._all(ChannelLink, _BEHIND)

    def record_synced(self, link: ChannelLink, synced: int, mentioned: list[str]) -> None:
        self._write(links.update().where(_same(link)).values(synced=synced, greeted=True, mentioned=mentioned))

    def record_error(self, link: ChannelLink, trouble: Trouble) -> None:
        self._write(links.update().where(_same(link)).values(error_code=str(trouble)), revising=link.table_id)

    def record_skipped(self, link: ChannelLink, reason: str) -> None:
        self.record_sent(link, SentMessages(link.table_id, link.channel, _SKIPPED, [(0, reason)]))
        self._write(revising=link.table_id)

    def skipped(self, link: ChannelLink) -> Trouble:
        row = self.sent(link.table_id, link.channel, _SKIPPED)
        return Trouble("skipped", row.parts[0][1]) if row else Trouble()

    def forget_skipped(self, table_id: str) -> None:
        rows = messages.delete().where(messages.c.table_id == table_id, messages.c.subject == _SKIPPED)
        self._write(rows, revising=table_id)

    def sent(self, table_id: str, channel: int, subject: str) -> SentMessages | None:
        return self._first(SentMessages, select(messages).where(_sent_as(SentMessages(table_id, channel, subject))))

    def open_sent_messages(self, table_id: str) -> list[SentMessages]:
        query = select(messages).where(messages.c.table_id == table_id, messages.c.closing.is_not(None))
        return self._all(SentMessages, query)

    def record_sent(self, link: ChannelLink, sent: SentMessages) -> None:
        with self._writing() as connection:
            if not connection.execute(select(links.c.synced).where(_same(link)).with_for_update()).first():
                raise NotFound(_("This channel is no longer linked to that table."))
            connection.execute(messages.delete().where(_sent_as(sent)))
            connection.execute(messages.insert(), sent._asdict())

    def lease(self) -> LeaseRow:
        return LeaseRow(*self._read(select(lease))[0])

    def pass_lease(self, last_read: LeaseRow, holder: str) -> bool:
        """Of the processes that saw the same beat, only one succeeds."""
        passing = lease.update().where(lease.c.beat == last_read.beat).values(holder=holder, beat=last_read.beat + 1)
        with self._writing() as connection:
            return bool(connection.execute(passing).rowcount)

    def record_bot_error(self, trouble: Trouble) -> None:
        change = lease.update().where(lease.c.error_code != str(trouble)).values(error_code=str(trouble))
        with self._writing() as connection:
            if connection.execute(change).rowcount:
                for table_id in connection.scalars(select(links.c.table_id)).all():
                    self._bump_revision(connection, table_id)

    @contextmanager
    def _spending(self, code: Code) -> Iterator[Connection]:
        """A transaction that uses the code up."""
        with self._writing(revising=code.table_id) as connection:
            if not connection.execute(codes.delete().where(codes.c.code_hash == code.code_hash)).rowcount:
                raise wrong_code()
            yield connection


def _account_of(table_id: str, seat: str) -> ColumnElement[bool]:
    return and_(credentials.c.table_id == table_id, credentials.c.seat == seat, _IS_ACCOUNT)


def _same(link: ChannelLink) -> ColumnElement[bool]:
    """Matches the link's row only if it has not changed since it was read."""
    return and_(links.c.table_id == link.table_id, links.c.channel == link.channel, links.c.synced == link.synced)


def _sent_as(sent: SentMessages) -> ColumnElement[bool]:
    return and_(
        messages.c.table_id == sent.table_id, messages.c.channel == sent.channel, messages.c.subject == sent.subject
    )
