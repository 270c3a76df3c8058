"""Writing, showing, hiding and pinning pages. A page is changed and shown by its writer or the GM."""

from collections.abc import Iterable, Iterator
from typing import cast

from atstake.host.features.notebook.binding import page_texts, typed_text
from atstake.host.features.notebook.events import (
    GmPartWritten,
    PageEdited,
    PageHidden,
    PageKept,
    PagePinned,
    PageRemoved,
    PageShown,
    PageWritten,
)
from atstake.host.features.notebook.pages import KINDS, MOST_PAGES, Kind, Notebook, Page, keeps, owner
from atstake.host.features.notes import own_audience
from atstake.host.features.picture_field import picture_field
from atstake.host.log.state import TableEvent, TableState
from atstake.kit import (
    EVERYONE,
    GM_ONLY,
    PRIVATE,
    PUBLIC,
    Audience,
    Field,
    Flag,
    Move,
    Offer,
    Pick,
    Seat,
    Text,
    Turn,
    Words,
    _,
    limit,
    options,
    replace,
)

_BLANK = Page("", "")


def _fields(state: TableState, seat: Seat, page: Page) -> list[Field | None]:
    text, gm_part = page_texts(state, page)
    return [
        Text("title", _("Title"), required=True, default=page.title),
        Text("text", _("Text"), default=text, hint=_("Markdown works. [[Name]] makes a link."), long=True),
        Pick("kind", _("Kind"), options(KINDS.items()), default=(page.kind,)),
        picture_field(page.picture),
        Text("gm_text", _("For you alone, even once shown"), default=gm_part, long=True, readers=PRIVATE)
        if seat.is_gm
        else None,
    ]


def answered(turn: Turn[TableState], page: Page) -> Page:
    text, kind = turn.answers.text, cast(Kind, turn.answers.pick("kind") or page.kind)
    return replace(page, title=text("title"), text=text("text"), kind=kind, picture=text("picture"))


def record_the_edit(turn: Turn[TableState]) -> Page:
    """A change to the GM's part alone must not reach the page's readers."""
    was = Notebook.of(turn.state).pages[turn.subject[0]]
    page = answered(turn, was)
    if not turn.seat.is_gm or page != replace(was, text=typed_text(turn.state, was.text)):
        tell_readers(turn, page, PageEdited(page))
    return page


def no_room(state: TableState) -> Words | None:
    full = len(Notebook.of(state).pages) >= MOST_PAGES
    return limit(_("A notebook holds at most {most} pages.", most=MOST_PAGES)) if full else None


def _write_gm_part(turn: Turn[TableState], page: Page) -> None:
    _text, was = page_texts(turn.state, page)
    if turn.seat.is_gm and turn.answers.text("gm_text") != was:
        turn.record(GmPartWritten(page.id, turn.answers.text("gm_text")), GM_ONLY)


def tell_readers(turn: Turn[TableState], page: Page, event: TableEvent) -> None:
    book = Notebook.of(turn.state)
    for audience in (EVERYONE,) if book.is_public(page.id) else book.readers[page.id]:
        turn.record(event, audience)


def page_pick(pages: Iterable[Page]) -> Pick:
    return Pick("page", _("Page"), options((page.id, page.title) for page in pages))


class WritePage(Move[TableState], name="write_page"):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        hidden = _("Only me, until I show it") if seat.is_gm else _("Only the {gm} and me", gm=state.game.gm_title)
        everyone = options((role.id, role.name) for role in state.roles.values())
        yield self.offer(
            _("New page"),
            *_fields(state, seat, _BLANK),
            Pick("about", _("Keep it on the sheet of"), everyone, 0, 1) if everyone else None,
            Flag("hidden", hidden, default=seat.is_gm),
            unavailable=no_room(state),
            readers=PUBLIC.unless("hidden", state.readers(own_audience(seat))),
        )

    def decide(self, turn: Turn[TableState]) -> None:
        page = answered(turn, Page(turn.new_id(), "", about=turn.answers.pick("about"), writer=owner(turn.seat)))
        readers = own_audience(turn.seat) if turn.answers.flag("hidden") else EVERYONE
        turn.record(PageWritten(page, readers), readers)
        _write_gm_part(turn, page)


class EditPage(Move[TableState], name="edit_page"):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        return filter(None, (self.find(state, seat, (page,)) for page in Notebook.of(state).pages))

    def find(self, state: TableState, seat: Seat, subject: tuple[str, ...]) -> Offer | None:
        page = Notebook.of(state).pages.get(":".join(subject))
        if page is None or not keeps(seat, page):
            return None
        readers = state.readers(Notebook.of(state).audience(page.id))
        label = _("Edit “{title}”", title=page.title)
        return self.offer(label, *_fields(state, seat, page), on=page.id, readers=readers)

    def decide(self, turn: Turn[TableState]) -> None:
        page = record_the_edit(turn)
        _write_gm_part(turn, page)
        if not turn.events:
            turn.record(PageEdited(page), own_audience(turn.seat))


class ShowPage(Move[TableState], name="show_page"):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        if pages := Notebook.of(state).kept_by(seat):
            party = options((role.id, role.name) for role in state.roles.values() if role.playable)
            hint = _("Choose nobody, and everyone sees it.")
            to = Pick("to", _("Show it to"), party, 0, len(party), hint=hint)
            warning = _("Those you show it to will read it, and it enters their chronicle.")
            yield self.offer(_("Show a page"), page_pick(pages), to, warning=warning)

    def decide(self, turn: Turn[TableState]) -> None:
        page, to = Notebook.of(turn.state).pages[turn.answers.pick("page")], turn.answers.picks("to")
        # Its writer is told of every showing, also one that the GM makes.
        readers = Audience(seats=(page.writer,) if page.writer else (), holders=to) if to else EVERYONE
        turn.record(PageShown(page, readers, turn.seat.id), readers)


class PinPage(Move[TableState], name="pin_page"):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        if pages := Notebook.of(state).pages.values():
            yield self.offer(_("Pin a page"), page_pick(pages), Flag("pinned", _("Pinned"), default=True))

    def decide(self, turn: Turn[TableState]) -> None:
        pinned = PagePinned(turn.answers.pick("page"), owner(turn.seat), turn.answers.flag("pinned"))
        turn.record(pinned, own_audience(turn.seat))


class RemovePage(Move[TableState], name="remove_page"):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        if pages := Notebook.of(state).kept_by(seat):
            warning = _("It leaves the notebook and the chronicle, for everyone.")
            yield self.offer(_("Remove a page"), page_pick(pages), warning=warning)

    def decide(self, turn: Turn[TableState]) -> None:
        page = Notebook.of(turn.state).pages[turn.answers.pick("page")]
        tell_readers(turn, page, PageRemoved(page.id))


class HidePage(Move[TableState], name="hide_page", gm_only=True):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        book = Notebook.of(state)
        if shown := [page for page in book.pages.values() if book.audience(page.id) != _keepers(page)]:
            warning = _("It leaves the notebook and the chronicle of everyone but you and its writer.")
            yield self.offer(_("Hide a page again"), page_pick(shown), warning=warning)

    def decide(self, turn: Turn[TableState]) -> None:
        page = Notebook.of(turn.state).pages[turn.answers.pick("page")]
        tell_readers(turn, page, PageHidden(page.id))
        turn.record(PageKept(page, _keepers(page)), _keepers(page))


def _keepers(page: Page) -> Audience:
    return Audience(seats=(page.writer,)) if page.writer else GM_ONLY
