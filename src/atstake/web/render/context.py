"""All that a seat's page is drawn from."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from starlette.requests import HTTPConnection

from atstake.host.access import JoinRequest, check_gm, may_take_seat_back
from atstake.host.discord_links import DiscordStatus
from atstake.host.event_log import LOG_LENGTH
from atstake.host.features.shared_screen import SharedScreen
from atstake.host.log.projection import SHARED_SCREEN
from atstake.host.screen.screen import Screen
from atstake.kit import Words
from atstake.web.auth import Caller, is_host, tokens_of_browser
from atstake.web.paths import seat_path
from atstake.web.serving.home import HomeStatus
from atstake.web.serving.tunnel.supervisor import TunnelStatus
from atstake.web.site import Site

#: Beyond this, "Show earlier" gives way to the chronicle's own page.
LONGEST_LOG = 16 * LOG_LENGTH


@dataclass(frozen=True, slots=True)
class Invite:
    """Only the GM and the stewards are shown this, and the shared screen if the GM asks."""

    #: Empty while the invite is closed.
    link: str
    phones_can_join: bool
    tunnel: TunnelStatus | None = None
    #: Whether this browser may open and close the home network and the tunnel.
    is_host: bool = False
    #: Why nothing can be saved. It names paths, so it is for the host alone.
    fault: Words | None = None
    #: Whether it has players and none of them has a key, as after a restore.
    nobody_is_back: bool = False
    home: HomeStatus | None = None
    #: The same invite on the home network, while `link` goes through the tunnel.
    home_link: str = ""


@dataclass(frozen=True, slots=True)
class Forwarding:
    """For a page that came by an earlier address of the tunnel: the present one, and a ticket for its seats."""

    url: str
    ticket: str


class PageContext(NamedTuple):
    screen: Screen
    #: The seat that is looking: the screen's own, or the GM's when viewing the table as a player.
    viewer: str
    invite: Invite | None
    log_length: int = LOG_LENGTH
    discord: DiscordStatus | None = None
    #: Whether an assistant has this seat, and this browser may end that.
    may_take_back: bool = False
    #: Those that this seat answers, also while it hides its secrets.
    join_requests: Sequence[JoinRequest] = ()
    #: Between sessions, when the table was last backed up at the end of one.
    backed_up_at: datetime | None = None
    forwarding: Forwarding | None = None

    @property
    def watching(self) -> bool:
        return self.viewer != self.screen.seat.id

    @property
    def shared(self) -> bool:
        return self.screen.seat.id == SHARED_SCREEN.id

    @property
    def unspoiled(self) -> "PageContext":
        """It differs only for a GM who plays alone."""
        return self._replace(screen=self.screen.unspoiled) if self.screen.unspoiled else self

    @property
    def own_path(self) -> str:
        """The address of this seat's other pages. Empty if it is not to be linked to them."""
        screen = self.screen
        return "" if self.watching or screen.seat.discreet else seat_path(screen.table_id, screen.seat.id)

    def api(self, route: str) -> str:
        return f"/api/tables/{self.screen.table_id}/{route}?seat={self.screen.seat.id}"

    def fits(self, screen: Screen) -> bool:
        """Whether the GM, the seats and the invite's visibility are unchanged on a later screen."""
        was, now = self.screen.state, screen.state
        return (now.gm, now.people) == (was.gm, was.people) and SharedScreen.of(now) == SharedScreen.of(was)


def shown_seat(connection: HTTPConnection, caller: Caller) -> str:
    shown = connection.query_params.get("as", caller.seat)
    if shown != caller.seat:
        check_gm(caller.table.state(), caller.seat)
    return shown


def hides_secrets(connection: HTTPConnection) -> bool:
    return connection.query_params.get("secrets") == "hidden"


def _forwarding(site: Site, connection: HTTPConnection) -> Forwarding | None:
    """The ticket comes with the page, since an old address may carry open connections and take no new request."""
    if site.tunnel is None:
        return None
    status = site.tunnel.status
    if not status.url or f"https://{connection.headers.get('host')}" not in status.earlier_urls:
        return None
    return Forwarding(status.url, site.tunnel.tickets.issue(tokens_of_browser(connection)))


def page_context(site: Site, connection: HTTPConnection, caller: Caller) -> PageContext:
    table, shown = caller.table, shown_seat(connection, caller)
    asked = connection.query_params.get("log", "")
    log_length = min(int(asked), LONGEST_LOG) if asked.isdecimal() and len(asked) < 6 else LOG_LENGTH
    discreet = shown == SHARED_SCREEN.id or hides_secrets(connection)
    screen, invite = table.screen(shown, log_length, discreet), None
    hosting, own = is_host(connection, site), shown == caller.seat and not discreet
    in_charge = shown == caller.seat and (screen.seat.is_gm or screen.state.is_steward(shown))
    if own and in_charge:
        invite = Invite(
            site.invite_link(connection, table),
            bool(site.current_url),
            site.tunnel_status,
            hosting,
            site.tables.fault if hosting else None,
            site.access.nobody_is_back(table),
            site.home_status,
            site.home_invite_link(table),
        )
    elif shown == SHARED_SCREEN.id and SharedScreen.of(screen.state).invite_shown:
        invite = Invite(site.invite_link(connection, table), bool(site.current_url))
    discord = site.discord.status(table.id, screen.seat) if site.discord and own else None
    may_take_back = own and may_take_seat_back(screen.state, shown, hosting)
    join_requests = site.access.join_requests(table) if in_charge else []
    backed_up_at = site.backups.last_session(table.id) if site.backups and screen.ended_at else None
    forwarding = _forwarding(site, connection)
    return PageContext(
        screen, caller.seat, invite, log_length, discord, may_take_back, join_requests, backed_up_at, forwarding
    )
