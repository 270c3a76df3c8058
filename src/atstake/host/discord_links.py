"""Which Discord channel a table is played in, and which account sits in which seat."""

import time
from dataclasses import dataclass

from atstake.host import randomness
from atstake.host.access import Access, check_gm, hashed
from atstake.host.errors import Forbidden
from atstake.host.store.discord import DiscordStore, account_key, wrong_code
from atstake.host.store.discord_rows import ChannelLink, Code, ErrorCode, Purpose, Trouble, parse_trouble
from atstake.host.table import LiveTable
from atstake.host.tables import Tables
from atstake.kit import NotOffered, Seat, Words, _, series

CODE_MINUTES = 15

_ADVICE: dict[ErrorCode, Words] = {
    "token": _(
        "Discord refused the bot’s token. Put the right one in ATSTAKE_DISCORD_TOKEN, and start At Stake again."
    ),
    "gateway": _("Discord will not let the bot connect. It stays off until At Stake is started again."),
    "access": _(
        "The bot cannot see the channel. In a private thread, mention the bot to add it. "
        "Elsewhere, check that it is still on the server and has View Channel."
    ),
    "locked": _("The thread is locked. Unlock it, or give the bot Manage Threads."),
    "skipped": _("Discord refused a message, so the channel lacks it. The table’s page has all of it."),
    "away": _("Discord cannot be reached. The bot keeps trying, and will catch up."),
    "permission": _(
        "The bot may not write in the channel. Give it View Channel and Send Messages there, "
        "or Send Messages in Threads for a thread."
    ),
    "channel": _("The linked channel has been deleted. Link another."),
}


def explained(trouble: Trouble) -> Words:
    reason = _("The reason given: {reason}", reason=trouble.reason) if trouble.reason else None
    return series([_ADVICE.get(trouble.code), reason], " ")


@dataclass(frozen=True, slots=True)
class DiscordStatus:
    """What a seat's page says of Discord."""

    linked: bool
    account_linked: bool
    #: Only the GM is told.
    error: Words | None = None
    #: Whether the error is over, and stays only until the GM has read it.
    dismissible: bool = False


class DiscordLinks:
    def __init__(self, tables: Tables) -> None:
        self.tables, self.access, self.store = tables, Access(tables.store), DiscordStore(tables.store.database)

    def status(self, table_id: str, seat: Seat) -> DiscordStatus:
        link, account_linked = self.store.link_of(table_id), seat.id in self.store.accounts(table_id)
        trouble = self._trouble(link) if seat.is_gm else Trouble()
        return DiscordStatus(link is not None, account_linked, explained(trouble) or None, trouble.code == "skipped")

    def _trouble(self, link: ChannelLink | None) -> Trouble:
        if stored := self.store.lease().error_code or (link and link.error_code):
            return parse_trouble(stored)
        return self.store.skipped(link) if link else Trouble()

    def new_code(self, table: LiveTable, seat_id: str, purpose: Purpose) -> str:
        code, now = randomness.new_id(), int(time.time())
        self.store.add_code(Code(_hashed(code), table.id, seat_id, purpose, now + 60 * CODE_MINUTES), now)
        return code

    def link(self, given: str, channel: int, language: str) -> LiveTable:
        code, table = self._redeemable(given, "link")
        check_gm(table.state(), code.seat)
        if (taken := self.store.link_in(channel)) and taken.table_id != table.id:
            raise NotOffered(_("Another table is played in this channel. Unlink it on its page, or use a thread."))
        self.store.link(code, ChannelLink(table.id, channel, language, synced=table.length))
        return table

    def link_account(self, given: str, account: int) -> tuple[LiveTable, str]:
        code, table = self._redeemable(given, "tie")
        self.store.link_account(code, account)
        return table, code.seat

    def join(self, table: LiveTable, name: str, account: int) -> str:
        """Seats a new player. Anyone in the channel may join while the invite is open."""
        if not table.row.invite:
            raise Forbidden(_("The invite is closed, so nobody new can join."))
        return self.access.add_player(table, name, account_key(table.id, account))

    def seat_of(self, table: LiveTable, account: int) -> str | None:
        credential = self.tables.store.credential(account_key(table.id, account))
        return credential.seat if credential else None

    def _redeemable(self, given: str, purpose: Purpose) -> tuple[Code, LiveTable]:
        code = self.store.code(_hashed(given))
        if code is None or code.purpose != purpose or code.expires <= time.time():
            raise wrong_code()
        return code, self.tables.get(code.table_id)


def _hashed(code: str) -> str:
    return hashed(code.strip().lower())
