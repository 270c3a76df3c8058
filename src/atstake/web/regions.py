"""A seat's page, as named regions that are redrawn one by one."""

from dataclasses import dataclass

from markupsafe import Markup
from starlette.requests import HTTPConnection

from atstake.host.access import Knock
from atstake.host.errors import Forbidden
from atstake.host.screen import Screen
from atstake.host.table import LOG_LENGTH
from atstake.host.voice import Voice, voice_for
from atstake.kit import _
from atstake.web.callers import Caller
from atstake.web.rendering import templates
from atstake.web.site import Site

REGIONS = ("masthead", "stage", "sheet", "company", "log", "status", "tabs")


@dataclass(frozen=True, slots=True)
class Door:
    """What only the GM is shown of who may come in."""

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
    archived: bool = False

    @property
    def watching(self) -> bool:
        return self.viewer != self.screen.seat.id


def shown_seat(connection: HTTPConnection, caller: Caller) -> str:
    shown = connection.query_params.get("as", caller.seat)
    if shown != caller.seat and not caller.is_gm:
        raise Forbidden(_("Only the {gm} can do that.", gm=caller.table.game.gm_title))
    return shown


def sight(site: Site, connection: HTTPConnection, caller: Caller) -> Sight:
    table, shown = caller.table, shown_seat(connection, caller)
    asked = connection.query_params.get("log", "")
    log_length = int(asked) if asked.isdecimal() and len(asked) < 6 else LOG_LENGTH
    screen, door = table.screen(shown, log_length), None
    if screen.seat.is_gm:
        door = Door(site.invite_link(connection, table), site.shared_url is not None, site.access.knocks(table))
    return Sight(screen, caller.seat, door, log_length, site.tables.is_archived(table.id))


def regions(seen: Sight, voice: Voice | None = None) -> dict[str, Markup]:
    screen = seen.screen
    room = screen.room
    environment = templates(room.game.name, voice or voice_for())
    context = {"seen": seen, "screen": screen, "room": room, "state": room.story, "seat": screen.seat}
    context["offers"] = screen.offers
    return {name: Markup(environment.get_template(f"regions/{name}.html").render(context)) for name in REGIONS}
