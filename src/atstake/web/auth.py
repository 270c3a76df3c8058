"""Who is calling: a script with a Bearer key, or a browser with a cookie for each of its seats."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import quote, unquote

from fastapi import Depends, Request, Response
from fastapi.responses import JSONResponse
from starlette.requests import HTTPConnection

from atstake.host.access import Key, check_gm, check_person, check_steward, hashed, same_key, seat_for
from atstake.host.errors import Forbidden, NoKey
from atstake.host.log.projection import SHARED_SCREEN
from atstake.host.store import Credential
from atstake.host.table import LiveTable
from atstake.kit import TooMany, _
from atstake.web import limits
from atstake.web.paths import seat_path
from atstake.web.site import Site, ThisSite

HOST_COOKIE = "atstake-host"
_SEAT_COOKIE = "atstake-seat-"
# The longest that browsers allow. A cookie, because Safari clears a script's own storage after a week away.
_COOKIE_SECONDS = 400 * 24 * 3600


@dataclass(frozen=True, slots=True)
class Caller:
    table: LiveTable
    seat: str

    @property
    def is_gm(self) -> bool:
        return self.seat == self.table.state().gm


def looking_caller(table_id: str, connection: HTTPConnection, site: ThisSite) -> Caller:
    """A seat, or the shared screen."""
    token = _bearer(connection)
    if token is None and (token := seat_cookie(connection, table_id, connection.query_params.get("seat", ""))):
        check_origin(connection, site)
    return caller_with(table_id, token, site)


def seat_caller(table_id: str, connection: HTTPConnection, site: ThisSite) -> Caller:
    return _at_the_table(looking_caller(table_id, connection, site))


def page_caller(table_id: str, seat_id: str, request: Request, site: ThisSite) -> Caller:
    return _at_the_table(caller_with(table_id, seat_cookie(request, table_id, seat_id), site))


def caller_with(table_id: str, token: str | None, site: Site) -> Caller:
    table, credential = site.tables.with_credential(table_id, hashed(token) if token else "")
    caller = Caller(table, seat_for(table_id, credential))
    site.limits.requests.spend((table_id, caller.seat))
    return caller


def _at_the_table(caller: Caller) -> Caller:
    if caller.seat == SHARED_SCREEN.id:
        raise Forbidden(_("This link can only watch."))
    return caller


def gm_caller(caller: Annotated[Caller, Depends(seat_caller)]) -> Caller:
    check_gm(caller.table.state(), caller.seat)
    return caller


def human_gm_caller(caller: Annotated[Caller, Depends(gm_caller)]) -> Caller:
    check_person(caller.table.state(), caller.seat)
    return caller


def steward_caller(caller: Annotated[Caller, Depends(seat_caller)]) -> Caller:
    check_steward(caller.table.state(), caller.seat)
    return caller


def is_host(connection: HTTPConnection, site: Site) -> bool:
    key = _bearer(connection) or unquote(connection.cookies.get(HOST_COOKIE, ""))
    return same_key(key, site.host_key)


def host_only(connection: HTTPConnection, site: ThisSite) -> None:
    if not is_host(connection, site):
        raise NoKey(_("This needs the host key. It is in the link that At Stake prints when it starts."))
    check_origin(connection, site)


def table_maker(connection: HTTPConnection, site: ThisSite) -> None:
    if not site.open_to_all or is_host(connection, site):
        host_only(connection, site)
        return
    site.limits.new_tables.spend(limits.address(connection))
    if site.tables.store.count_tables() >= limits.MOST_TABLES:
        raise TooMany(_("This server is full: it keeps at most {most} tables.", most=limits.MOST_TABLES))


def check_origin(connection: HTTPConnection, site: ThisSite) -> None:
    """A browser sends its cookies whichever page asks, so whatever acts on one must come from our own."""
    if connection.scope.get("method") == "GET" or _bearer(connection):
        return
    origin, host = connection.headers.get("origin", ""), connection.headers.get("host")
    if origin not in (site.current_url, site.shared_url) and origin.partition("://")[2] != host:
        raise Forbidden(_("That request came from another site."))


def check_browser(connection: HTTPConnection) -> None:
    if _bearer(connection):
        raise NoKey(_("Open the seat’s link in a browser to do that."))


def seat_cookie(connection: HTTPConnection, table_id: str, seat_id: str) -> str | None:
    # A restored table has the seats of the one that it was saved from, so the table is part of the name.
    return connection.cookies.get(f"{_SEAT_COOKIE}{table_id}-{seat_id}")


def tokens_of_browser(connection: HTTPConnection) -> list[str]:
    return [token for name, token in connection.cookies.items() if name.startswith(_SEAT_COOKIE)]


def keys_of_browser(request: Request, site: Site) -> list[Credential]:
    """With those that still wait to be let in."""
    return list(filter(None, map(site.access.credential, tokens_of_browser(request))))


def seats_of_browser(request: Request, site: Site) -> list[Credential]:
    return [key for key in keys_of_browser(request, site) if not key.join_request]


def seat_or_address(request: Request, site: Site) -> Hashable:
    """Whose rate a request to a public page counts against. Behind a tunnel, everyone may have one address."""
    seats = ((key.table_id, key.seat) for key in seats_of_browser(request, site))
    return next(seats, None) or limits.address(request)


def callers_of_browser(table_id: str, request: Request, site: Site) -> list[Caller]:
    """Each of this browser's seats at one table, the shared screen included."""
    callers = []
    for name, token in request.cookies.items():
        if name.startswith(f"{_SEAT_COOKIE}{table_id}-"):
            with suppress(NoKey, Forbidden):
                callers.append(caller_with(table_id, token, site))
    return callers


def remember_seat(request: Request, response: Response, table_id: str, key: Key) -> None:
    remember(request, response, f"{_SEAT_COOKIE}{table_id}-{key.seat}", key.token)


def seated(request: Request, table: LiveTable, key: Key) -> Response:
    """Sends a page's script on to this seat, with its cookie."""
    response = JSONResponse({"go": seat_path(table.id, key.seat)})
    remember_seat(request, response, table.id, key)
    return response


def remember(request: Request, response: Response, name: str, key: str) -> None:
    secure = _came_over_https(request)
    response.set_cookie(name, quote(key, safe=""), _COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)


def _came_over_https(request: Request) -> bool:
    """A relay may send no X-Forwarded-Proto, so a request to our own https address counts too."""
    origin = request.headers.get("origin") or f"https://{request.headers.get('host')}"
    return request.url.is_secure or (origin.startswith("https://") and origin == request.app.state.site.current_url)


def _bearer(connection: HTTPConnection) -> str | None:
    scheme, _space, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() or None if scheme.lower() == "bearer" else None


AnySeat = Annotated[Caller, Depends(seat_caller)]
GmSeat = Annotated[Caller, Depends(gm_caller)]
HumanGmSeat = Annotated[Caller, Depends(human_gm_caller)]
StewardSeat = Annotated[Caller, Depends(steward_caller)]
PageSeat = Annotated[Caller, Depends(page_caller)]
