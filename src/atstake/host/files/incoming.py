"""Pages that were read from a file, on their way to a table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from atstake.host.features.notebook.events import ImportBegun
from atstake.host.features.notebook.pages import Notebook
from atstake.host.files.campaign import Campaign
from atstake.host.files.markdown import in_parts
from atstake.host.files.pages import FiledPage, PageSheet, character_names, same_pages
from atstake.host.log.state import TableState
from atstake.host.pictures.encoding import prepared
from atstake.host.store import Picture
from atstake.host.translator import Translator
from atstake.kit import Game, Malformed, Setting, Words, _, listed, name_key, series


@dataclass(frozen=True, slots=True)
class Pages:
    #: None if any game would do.
    game: Game[Any] | None
    pages: tuple[FiledPage, ...]
    #: The files of their pictures, by path.
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    notices: tuple[Words, ...] = ()
    #: What the game made of the file, if it is one of that game's ready settings.
    setting: Setting | None = None
    #: The titles of the pages that the file keeps from everyone. “Let everyone read” leaves them as they are.
    private: frozenset[str] = frozenset()

    @property
    def heading(self) -> ImportBegun:
        return ImportBegun(len(self.pages), self.setting.name if self.setting else "")

    @property
    def unmarked(self) -> list[PageSheet]:
        """Those that everyone would read, if the GM let them."""
        return [page.sheet for page in self.pages if page.sheet.title not in self.private]

    def for_table(
        self,
        state: TableState,
        translator: Translator,
        public: bool = False,
        picture_of: Callable[[str], bytes | None] = lambda _id: None,
    ) -> "Pages":
        """The pages as this table would get them. An unknown reader is dropped, which can only hide a page more."""
        pages, private = self.pages, self.private
        if self.setting and pages:
            text = f"{self.setting.text}\n\n---\n\n{translator.plain(self.setting.credit)}"
            parts = in_parts(replace(pages[0].sheet, text=text))
            pages = tuple(map(FiledPage, parts))
            private = frozenset(part.title for part in parts if self.private or not part.text)
        known = set(map(name_key, character_names(state).values()))

        def fitted(sheet: PageSheet, picture: str) -> FiledPage:
            hidden = sheet.hidden and (not public or sheet.title in private)
            to = tuple(name for name in sheet.shown_to if name_key(name) in known)
            about = sheet.about if name_key(sheet.about) in known else ""
            return FiledPage(replace(sheet, hidden=hidden, shown_to=to, about=about), picture)

        names = (name for sheet, _picture in pages for name in (*sheet.shown_to, sheet.about))
        kept = self._kept(pages, state, picture_of)
        titles = {name_key(page.title) for page in Notebook.of(state).pages.values()}
        new = [page for page in pages if page not in kept]
        notices = list(self.notices)
        if unknown := [name for name in names if name and name_key(name) not in known]:
            notices.append(
                _("No character here has these names, so they are not used: {names}", names=some_of(unknown))
            )
        if same := [page.sheet.title for page in pages if page in kept]:
            notices.append(_("Already in the notebook, and not added again: {titles}", titles=some_of(same)))
        if alike := [sheet.title for sheet, _picture in new if name_key(sheet.title) in titles]:
            notices.append(
                _("The notebook has other pages with these titles, and keeps both: {titles}", titles=some_of(alike))
            )
        pages = tuple(fitted(*page) for page in new)
        return replace(self, game=state.game, pages=pages, notices=tuple(notices), private=private)

    def _kept(
        self, pages: tuple[FiledPage, ...], state: TableState, picture_of: Callable[[str], bytes | None]
    ) -> set[FiledPage]:
        """Those that the notebook has already, with the same words and, if they have one, the same picture."""
        with_same_words, as_stored = same_pages(state), cache(lambda path: self._prepared(path).data)

        def is_same_picture(path: str, picture_id: str) -> bool:
            stored = picture_of(picture_id) if picture_id else None
            return stored is not None and (stored == self.pictures[path] or stored == as_stored(path))

        return {
            page
            for page in pages
            for other in with_same_words(page.sheet)
            if not page.picture or is_same_picture(page.picture, other.picture)
        }

    def _prepared(self, path: str) -> Picture:
        try:
            return prepared(self.pictures[path])
        except Malformed as fault:
            raise Malformed(series([path, fault.reason], ": ")) from None

    def as_campaign(self, decode: bool = True) -> Campaign:
        """Decoding the pictures takes a while, and a preview does without."""
        if self.game is None:
            raise Malformed(_("Pages do not say which game they are for. Say which with --game."))
        paths = dict.fromkeys(page.picture for page in self.pages if page.picture and decode)
        pictures = {path: self._prepared(path) for path in paths}
        pages = tuple(FiledPage(sheet, pictures[path].id if path in pictures else "") for sheet, path in self.pages)
        name, content = (self.setting.name, self.setting.campaign) if self.setting else ("", None)
        return Campaign(self.game, name, content, pages=pages, pictures=tuple(pictures.values()))


def some_of(names: list[str]) -> Words:
    few = list(dict.fromkeys(names))
    return series([*few[:10], "…"]) if few[10:] else listed(few)
