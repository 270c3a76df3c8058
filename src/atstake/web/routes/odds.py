"""The odds page, which needs no table. All of its state is in its address, so a link shares it."""

from collections.abc import Mapping

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import RedirectResponse

from atstake.host.games import installed_games
from atstake.kit import Answers, Flag, Malformed, Number
from atstake.web.auth import seat_or_address
from atstake.web.render.environment import page
from atstake.web.site import ThisSite

router = APIRouter(include_in_schema=False)


@router.get("/odds")
def first_odds_page() -> Response:
    first = next(name for name, game in installed_games().items() if game.calculators.odds_page)
    return RedirectResponse(f"/odds/{first}", 303)


@router.get("/odds/{name}")
def odds_page(name: str, request: Request, site: ThisSite) -> Response:
    site.limits.requests.spend(seat_or_address(request, site))
    games = {each.name: each for each in installed_games().values() if each.calculators.odds_page}
    if name not in games or not (form := games[name].calculators.odds_page):
        raise HTTPException(404)
    fields = [field for _title, group in form.groups for field in group]
    values = {field.name: _value(field, request.query_params) for field in fields}
    try:
        study, reason = form.study(Answers(fields, values)), None
    except Malformed as refusal:
        study, reason = None, refusal.reason
    link = f"{site.base(request)}/odds/{name}"
    context = {"games": games, "values": values, "study": study, "reason": reason, "link": link}
    return page(request, "odds_page.html", 422 if reason else 200, games[name], **context)


def _value(field: Number | Flag, query: Mapping[str, str]) -> object:
    given = query.get(field.name)
    if isinstance(field, Flag):
        return given in ("on", "True")
    if given is None:
        return field.default
    return int(given) if given.isdecimal() and len(given) < 10 else given
