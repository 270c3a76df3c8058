"""All that a seat's page is drawn from."""

from dataclasses import dataclass, replace

from starlette.requests import HTTPConnection

from atstake.host.access import Knock, check_gm
from atstake.host.record import LOG_LENGTH
from atstake.host.screen import Screen
from atstake.host.shared_screen import SHARED_SCREEN
from atstake.host.ties import Standing
from atstake.web.callers import Caller
from atstake.web.site import Site

#: Beyond this, "Show earlier" gives way to the chronicle's own page.
LONGEST_LOG = 16 * LOG_LENGTH


@dataclass(frozen=True, slots=True)
class Door:
    """Who may come in. Only the GM is shown this, and the shared screen if the GM asks."""

    #: Empty while the invite is closed.
    invite_link: str
    phones_can_join: bool
    knocks: list[Knock]


@dataclass(frozen=True, slots=True)
class Sight:
    screen: Screen
    #: The seat that is looking: the screen's own, or the GM's when viewing the table as a player.
    viewer: str
    door: Door | None
    log_length: int = LOG_LENGTH
    discord: Standing | None = None

    @property
    def watching(self) -> bool:
        return self.viewer != self.screen.seat.id

    @property
    def longer_log(self) -> int | None:
        return 2 * self.log_length if len(self.screen.log) == self.log_length < LONGEST_LOG else None

    @property
    def shared(self) -> bool:
        return self.screen.seat.id == SHARED_SCREEN.id

    def suits(self, screen: Screen) -> bool:
        """Whether the same people would be shown the same door."""
        return (screen.room.gm, screen.room.invite_shown) == (self.screen.room.gm, self.screen.room.invite_shown)

    def of(self, screen: Screen) -> "Sight":
        return replace(self, screen=screen)


def shown_seat(connection: HTTPConnection, caller: Caller) -> str:
    shown = connection.query_params.get("as", caller.seat)
    if shown != caller.seat:
        check_gm(caller.table.room(), caller.seat)
    return shown


def hides_secrets(connection: HTTPConnection) -> bool:
    return connection.query_params.get("secrets") == "hidden"


def sight(site: Site, connection: HTTPConnection, caller: Caller) -> Sight:
    table, shown = caller.table, shown_seat(connection, caller)
    asked = connection.query_params.get("log", "")
    log_length = min(int(asked), LONGEST_LOG) if asked.isdecimal() and len(asked) < 6 else LOG_LENGTH
    discreet = shown == SHARED_SCREEN.id or hides_secrets(connection)
    screen, door = table.screen(shown, log_length, discreet), None
    if screen.seat.is_gm and not discreet:
        door = Door(site.invite_link(connection, table), site.shared_url is not None, site.access.knocks(table))
    elif shown == SHARED_SCREEN.id and screen.room.invite_shown:
        door = Door(site.invite_link(connection, table), site.shared_url is not None, [])
    own = shown == caller.seat and not discreet
    discord = site.discord.standing(table.id, screen.seat) if site.discord and own else None
    return Sight(screen, caller.seat, door, log_length, discord)
