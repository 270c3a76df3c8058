"""All that a seat's page is drawn from."""

from dataclasses import dataclass, replace

from starlette.requests import HTTPConnection

from atstake.host.access import Knock, check_gm
from atstake.host.record import LOG_LENGTH
from atstake.host.screen import Screen
from atstake.host.ties import Standing
from atstake.web.callers import Caller
from atstake.web.site import Site

#: Beyond this, "Show earlier" gives way to the chronicle's own page.
LONGEST_LOG = 16 * LOG_LENGTH


@dataclass(frozen=True, slots=True)
class Door:
    """What only the GM is shown of who may come in."""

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

    def of(self, screen: Screen) -> "Sight":
        return replace(self, screen=screen)


def shown_seat(connection: HTTPConnection, caller: Caller) -> str:
    shown = connection.query_params.get("as", caller.seat)
    if shown != caller.seat:
        check_gm(caller.table.room(), caller.seat)
    return shown


def sight(site: Site, connection: HTTPConnection, caller: Caller) -> Sight:
    table, shown = caller.table, shown_seat(connection, caller)
    asked = connection.query_params.get("log", "")
    log_length = min(int(asked), LONGEST_LOG) if asked.isdecimal() and len(asked) < 6 else LOG_LENGTH
    screen, door = table.screen(shown, log_length), None
    if screen.seat.is_gm:
        door = Door(site.invite_link(connection, table), site.shared_url is not None, site.access.knocks(table))
    discord = site.discord.standing(table.id, screen.seat) if site.discord and shown == caller.seat else None
    return Sight(screen, caller.seat, door, log_length, discord)
