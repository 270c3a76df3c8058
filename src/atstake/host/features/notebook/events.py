"""What happens to pages. A change is recorded once for each of the page's audiences."""

from collections.abc import Mapping
from typing import Any, cast

from atstake.host.features.notebook.pages import Notebook, Page
from atstake.host.log.state import TableEvent, TableState
from atstake.kit import (
    Audience,
    Event,
    Line,
    Message,
    OnlyTold,
    Path,
    TouchesNothing,
    TouchesRecord,
    Untold,
    _,
    drop,
    name_key,
    ngettext,
    put,
    replace,
    step,
)


class PageEvent(TableEvent):
    """The `title` in its line is shown as the page's present title so that an earlier one is gone."""

    page: Page | str

    @property
    def page_id(self) -> str:
        return self.page if isinstance(self.page, str) else self.page.id

    def as_it_stands(self, line: Line, audience: Audience, state: TableState) -> Line | None:
        book, key = Notebook.of(state), self.page_id
        if key not in book.pages or (line.kind != "step" and audience not in book.readers[key]):
            return None
        title, text = book.pages[key].title, cast(Message, line.text)
        values = tuple((name, title if name == "title" else value) for name, value in text.values)
        return replace(line, text=text._replace(values=values), found=(title,) if line.found else ())


def page_of(event: Event[Any]) -> str:
    """The id of the page that an event is about, if any."""
    return event.page_id if isinstance(event, PageEvent) else ""


def _title(state: TableState, page_id: str) -> str:
    page = Notebook.of(state).pages.get(page_id)
    return page.title if page else ""


class PageWritten(TouchesRecord, PageEvent, stored_as="table.page_written"):
    page: Page
    readers: Audience

    def apply(self, state: TableState) -> TableState:
        book, page = Notebook.of(state), self.page
        readers = tuple(dict.fromkeys((*book.readers.get(page.id, ()), self.readers)))
        return Notebook.changed(state, pages=put(book.pages, page), readers={**book.readers, page.id: readers})

    def tell(self, state: TableState) -> Line | None:
        name = state.name_of(self.page.writer or state.gm)
        text = _("{name} writes the page *{title}*.", name=name, title=self.page.title)
        return Line(text, place="set-up") if self.readers.everyone else step(text)


class PageImported(PageWritten, stored_as="table.page_imported"):
    def tell(self, state: TableState) -> Line:
        return step(_("The page *{title}* is brought in.", title=self.page.title))


class ImportBegun(OnlyTold, TouchesNothing, TableEvent, stored_as="table.import_begun"):
    """Its line is the label for undoing the whole import."""

    undo_asks = True
    pages: int
    setting: str = ""

    def tell(self, state: TableState) -> Line:
        if self.setting:
            return step(_("*{name}* is brought in.", name=self.setting))
        return step(ngettext("{n} page is brought in.", "{n} pages are brought in.", self.pages))


class PageShown(PageWritten, stored_as="table.page_shown"):
    """It restates the page for those who had not seen it."""

    reveals = True

    by: str

    def touches(self) -> list[Path]:
        return [(self.page.id, "text")]

    def tell(self, state: TableState) -> Line:
        title = self.page.title
        return Line(_("{name} shows *{title}*.", name=state.name_of(self.by), title=title), found=(title,))


class PageEdited(PageEvent, stored_as="table.page_edited"):
    page: Page

    def apply(self, state: TableState) -> TableState:
        book, page = Notebook.of(state), self.page
        if page.id not in book.pages:
            return state
        was, former = name_key(book.pages[page.id].title), book.former_names
        if was != name_key(page.title):
            former = {**former, was: (*former.get(was, ()), page.id)}
        return Notebook.changed(state, pages=put(book.pages, page), former_names=former)

    def touches(self) -> list[Path]:
        return [(self.page.id, "text")]

    def tell(self, state: TableState) -> Line:
        return step(_("The page *{title}* is changed.", title=self.page.title))


class GmPartWritten(PageEvent, stored_as="table.gm_part_written"):
    page: str
    text: str

    def apply(self, state: TableState) -> TableState:
        return Notebook.changed(state, gm_parts={**Notebook.of(state).gm_parts, self.page: self.text})

    def replaces(self, state: TableState) -> str:
        return Notebook.of(state).gm_parts.get(self.page, "")

    def touches(self) -> list[Path]:
        return [(self.page, "gm")]

    def tell(self, state: TableState) -> Line | None:
        return step(_("The page *{title}* is changed.", title=_title(state, self.page)))


class PageRemoved(TouchesRecord, PageEvent, stored_as="table.page_removed"):
    page: str

    def apply(self, state: TableState) -> TableState:
        return Notebook.changed(state, pages=drop(Notebook.of(state).pages, self.page))

    def tell(self, state: TableState) -> Line | None:
        return step(_("The page *{title}* is removed.", title=_title(state, self.page)))


class PageHidden(PageRemoved, stored_as="table.page_hidden"):
    """The GM takes it back from all but its writer. To its readers, it is as if the page were removed."""

    def apply(self, state: TableState) -> TableState:
        state = super().apply(state)
        readers = {**Notebook.of(state).readers, self.page: ()}
        return Notebook.changed(state, readers=readers)

    def tell(self, state: TableState) -> Line | None:
        page = Notebook.of(state).pages.get(self.page)
        return step(_("The page *{title}* is hidden again.", title=page.title)) if page else None


class PageKept(Untold, PageWritten, stored_as="table.page_kept"):
    """It restates a page that was hidden again, for those who keep it."""


class PagePinned(PageEvent, stored_as="table.page_pinned"):
    page: str
    owner: str
    pinned: bool

    def apply(self, state: TableState) -> TableState:
        pin = self.owner, self.page
        others = tuple(each for each in Notebook.of(state).pins if each != pin)
        return Notebook.changed(state, pins=(*others, pin) if self.pinned else others)

    def touches(self) -> list[Path]:
        return [("pins", self.owner, self.page)]

    def tell(self, state: TableState) -> Line:
        title = _title(state, self.page)
        return step(_("*{title}* is pinned.", title=title) if self.pinned else _("*{title}* is unpinned.", title=title))


class NamesWanted(TouchesNothing, Untold, TableEvent, stored_as="table.names_wanted"):
    """The names in a writer's links that lead nowhere yet, by their first key. Only the writer and the GM are told."""

    names: Mapping[str, str]

    def apply(self, state: TableState) -> TableState:
        return Notebook.changed(state, wanted={**Notebook.of(state).wanted, **self.names})


class NamesLinked(OnlyTold, TouchesNothing, Untold, TableEvent, stored_as="table.names_linked"):
    """Earlier releases stored this beside a text with links. `OlderLinks` binds the text with it, and drops it."""

    targets: Mapping[str, tuple[str, ...]]
