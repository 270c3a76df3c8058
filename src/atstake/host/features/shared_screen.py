"""A television or a stream: it sees what everyone may, and can do nothing."""

from collections.abc import Iterator

from atstake.host.feature import Events, Feature, Made, public
from atstake.host.features.how_we_play import lesson_on_stage
from atstake.host.features.notebook.binding import typed_text
from atstake.host.features.notebook.events import PageShown
from atstake.host.features.notebook.pages import Notebook, Page
from atstake.host.features.scenes.present import present_scene
from atstake.host.log.state import FeatureState, TableEvent, TableState
from atstake.host.page_parts import Inputs, Part, View
from atstake.kit import EVERYONE, Flag, Line, Move, Offer, Path, Seat, TouchesNothing, Turn, Untold, _, step


class SharedScreen(FeatureState):
    invite_shown: bool = False
    #: The id of the page that was last shown to everyone, until it is put away.
    page: str = ""


def page_on_stage(state: TableState) -> Page | None:
    book, key = Notebook.of(state), SharedScreen.of(state).page
    return book.pages[key] if key in book.pages and book.is_public(key) else None


class InviteShown(TableEvent, stored_as="table.invite_shown"):
    shown: bool

    def apply(self, state: TableState) -> TableState:
        return SharedScreen.changed(state, invite_shown=self.shown)

    def touches(self) -> list[Path]:
        return [("invite",)]

    def tell(self, state: TableState) -> Line:
        return step(
            _("The shared screen shows the invite.") if self.shown else _("The shared screen hides the invite.")
        )


class ShowInvite(Move[TableState], name="show_invite", gm_only=True):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        yield self.offer(
            _("The invite on the shared screen"), Flag("shown", _("Show it"), SharedScreen.of(state).invite_shown)
        )

    def decide(self, turn: Turn[TableState]) -> None:
        turn.record(InviteShown(turn.answers.flag("shown")), EVERYONE)


class PageStaged(TouchesNothing, Untold, TableEvent, stored_as="table.page_staged"):
    #: A page's id, or nothing for a stage with no page.
    page: str

    def apply(self, state: TableState) -> TableState:
        return SharedScreen.changed(state, page=self.page)


class PagePutAway(TouchesNothing, TableEvent, stored_as="table.page_put_away"):
    def apply(self, state: TableState) -> TableState:
        return SharedScreen.changed(state, page="")

    def tell(self, state: TableState) -> Line:
        return step(_("The shown page is put away."))


class PutPageAway(Move[TableState], name="put_page_away", gm_only=True):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        if page := page_on_stage(state):
            yield self.offer(_("Take “{title}” off the shared screen", title=page.title))

    def decide(self, turn: Turn[TableState]) -> None:
        turn.record(PagePutAway(), EVERYONE)


def _stage_pages(made: Made, events: Events) -> Events:
    """A page that is shown to everyone takes the stage, and a new scene clears it."""
    if made.offer.move in made.whole.game.scenes.moves and SharedScreen.of(made.public).page:
        return events + public(PageStaged(""))
    shown = [each.event for each in events if isinstance(each.event, PageShown) and each.audience.everyone]
    return events + public(*(PageStaged(each.page_id) for each in shown))


def scenery(view: View) -> Inputs:
    scene = present_scene(view.state)
    return {"picture": scene.picture, "backdrop": scene.backdrop, "light": "night" if scene.night else "day"}


def setting(view: View) -> Inputs:
    scene = present_scene(view.state)
    shown, title = page_on_stage(view.state), scene.title or view.table_name
    text = typed_text(view.state, shown.text) if shown else ""
    return {"lesson": lesson_on_stage(view), "shown": shown, "text": text, "title": title, "line": scene.line}


def shown_invite(view: View) -> Inputs:
    invite = view.invite
    return {"link": invite.link if invite.phones_can_join else ""} if invite and invite.link else None


def put_away(view: View) -> Inputs:
    page, offer = page_on_stage(view.state), view.offers.get("put_page_away")
    stands_aside = view.waiting or lesson_on_stage(view)
    return {"title": page.title, "offer": offer} if page and offer and not stands_aside else None


FEATURE = Feature(
    __name__,
    open_moves=("show_invite", "put_page_away"),
    after_move=_stage_pages,
    parts=(
        Part(scenery, on="shared screen"),
        Part(setting, on="shared screen"),
        Part(shown_invite, on="shared screen"),
        Part(put_away, "story", 68, "gm"),
    ),
    template_globals={"SharedScreen": SharedScreen},
    menu="menu/shared_screen.html",
)
