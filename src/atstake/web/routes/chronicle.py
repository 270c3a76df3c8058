"""The chronicle as a book to read and search, and as files to keep."""

from collections.abc import AsyncIterator, Callable, Iterator
from functools import partial
from tempfile import TemporaryFile
from typing import IO, Annotated, Any, Literal

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse, StreamingResponse
from pydantic import BeforeValidator
from starlette.requests import ClientDisconnect

from atstake.host.access import check_gm
from atstake.host.chronicle.book import Book, Selection
from atstake.host.chronicle.markdown import as_markdown
from atstake.host.chronicle.search import finds
from atstake.host.chronicle.story_data import story_as_data
from atstake.host.errors import NotFound
from atstake.host.features.revealing import Revealed
from atstake.host.screen.published import as_data
from atstake.host.searching import LONGEST_QUERY, query_words
from atstake.kit import Malformed, _, series
from atstake.web.auth import Caller, PageSeat, page_caller, seat_caller
from atstake.web.language import translator_of
from atstake.web.paths import seat_path
from atstake.web.render.book import write_epub, write_html
from atstake.web.render.environment import page
from atstake.web.routes.api import api_router
from atstake.web.routes.downloads import attachment
from atstake.web.site import ThisSite

Edition = Literal["own", "players", "revealed"]
Dice = Literal["all", "none"]

router, page_router = api_router(), APIRouter(include_in_schema=False)


def in_turn(find: Callable[..., Caller]) -> Any:
    """A long campaign's book takes seconds, so a table has one made at a time, and only if it is still wanted."""

    async def turn(request: Request, site: ThisSite, caller: Annotated[Caller, Depends(find)]) -> AsyncIterator[Caller]:
        async with site.limits.book_of(caller.table.id):
            if await request.is_disconnected():
                raise ClientDisconnect
            yield caller

    # The turn ends before the answer is sent, so a slow download keeps nobody waiting.
    return Depends(turn, scope="function")


SeatInTurn = Annotated[Caller, in_turn(seat_caller)]


def _reader(caller: Caller, edition: Edition) -> str | None:
    if edition == "own":
        return caller.seat
    check_gm(caller.table.state(), caller.seat)
    return None


@router.get("/{table_id}/chronicle", response_class=Response)
def read_chronicle(
    request: Request,
    caller: SeatInTurn,
    format: Literal["md", "html", "json", "epub"] = "md",
    edition: Edition = "own",
    session: int | None = None,
    about: str = "",
    dice: Dice = "all",
) -> Response:
    """All that this seat may know of the story. The GM may ask for the players' edition.

    Once the GM has revealed all, anyone may ask for the edition `revealed`.

    `session` takes one chapter alone, counting from 1, and `about` one character's story. JSON is always whole.
    `dice=none` gives the story alone.
    """
    selection = Selection(session, about, dice=dice == "all")
    table, translator, revealed = caller.table, translator_of(request), edition == "revealed"
    reader = None if revealed else _reader(caller, edition)
    book_of = table.revealed_book if revealed else partial(table.book, reader)
    spoils = _("{gm} edition - spoilers", gm=table.game.gm_title) if reader and caller.is_gm else ""
    spoils = _("all revealed") if revealed else spoils
    named = partial(attachment, extension=format, warning=translator.plain(spoils))
    if format == "json" and not selection.dice:
        story = story_as_data(book_of(Selection(dice=False)), table.game.name, translator)
        return JSONResponse(story, headers=named(table.name))
    if format == "json":
        passages = table.revealed_journal()[0] if revealed else table.journal(reader)
        data = as_data(table.name, table.game.name, passages, translator)
        return JSONResponse(data, headers=named(table.name))
    book = _checked(book_of(selection), selection)
    headers = named(translator.plain(series([book.title, book.subtitle], " - ")))
    if format == "md":
        return Response(as_markdown(book, translator), headers=headers, media_type="text/markdown")
    if format == "html":
        return _from_disk(lambda file: write_html(file, book, table.pictures.get, translator), "text/html", headers)
    write = partial(write_epub, book=book, pictures=table.pictures.get, translator=translator, table_id=table.id)
    return _from_disk(write, "application/epub+zip", headers)


def _checked(book: Book, selection: Selection) -> Book:
    if selection.session is not None and selection.session not in book.sessions:
        raise NotFound(_("There is no such session. The chronicle has {count}.", count=len(book.sessions)))
    if selection.about and selection.about not in book.stories:
        raise NotFound(_("There is no such character. Send the id of one on your screen."))
    return book


def _from_disk(write: Callable[[IO[bytes]], None], media_type: str, headers: dict[str, str]) -> Response:
    """With its pictures, a book can be hundreds of megabytes. It is whole before any of it is sent."""

    def chunks() -> Iterator[bytes]:
        with TemporaryFile() as file:
            write(file)
            headers["Content-Length"] = str(file.tell())
            file.seek(0)
            yield b""
            yield from iter(partial(file.read, 2**20), b"")

    content = chunks()
    next(content)
    return StreamingResponse(content, headers=headers, media_type=media_type)


@page_router.get("/t/{table_id}/{seat_id}/chronicle")
def chronicle_page(
    request: Request,
    caller: Annotated[Caller, in_turn(page_caller)],
    q: str = "",
    about: str = "",
    session: Annotated[int | None, BeforeValidator(lambda given: given or None)] = None,
    milestones: bool = False,
    edition: Literal["own", "players"] = "own",
    dice: Dice = "all",
) -> Response:
    if len(q) > LONGEST_QUERY:
        raise Malformed(_("A search takes at most {most} characters.", most=LONGEST_QUERY))
    table, searching = caller.table, bool(q.strip() or milestones)
    wanted = partial(finds, query_words(q), milestones, translator_of(request)) if searching else None
    book = table.unspoiled_book(_reader(caller, edition), Selection(session, about, wanted, dice == "all"))
    taken = {"session": session in book.sessions and session, "about": about in book.stories and about}
    taken["dice"] = dice == "none" and dice
    return page(
        request,
        "chronicle.html",
        game=table.game,
        table=table,
        seat=caller.seat,
        is_gm=caller.is_gm,
        book=book,
        source=lambda picture, small=False: f"/t/{table.id}/pictures/{picture}{'?small=1' * small}",
        searching=searching,
        # A passage's id is that of its reader's own edition.
        retell=edition == "own" and f"{seat_path(table.id, caller.seat)}/chronicle/",
        revealed=Revealed.of(table.state_of(None)).id,
        asked={"q": q, "milestones": milestones},
        taken={name: value for name, value in taken.items() if value},
    )


@page_router.get("/t/{table_id}/{seat_id}/chronicle/{passage}")
def retelling_page(request: Request, caller: PageSeat, passage: str) -> Response:
    table, screen = caller.table, caller.table.screen(caller.seat)
    found = table.passage(caller.seat, passage)
    if not (found and found.source and screen.offers.get("retell")):
        raise NotFound(_("There is no such passage. Send the id of one in your chronicle."))
    inputs = {"passage": found, "offers": screen.offers, "table_state": screen.state}
    return page(request, "retell.html", game=table.game, table=table, seat=caller.seat, **inputs)
