"""A seat's page: the board, that seat's own layer over it, its log, and the panels that it has open."""

from collections.abc import Collection, Iterable
from functools import cache
from typing import Any, NotRequired, TypedDict

from markupsafe import Markup

from atstake.host.chronicle.passages import Passage
from atstake.host.features import FEATURES
from atstake.host.page_parts import Inputs, Part, V, View
from atstake.host.screen.screen import Screen
from atstake.host.translator import Translator
from atstake.web.render.board import Board, Boards, Variant, game_inputs
from atstake.web.render.context import PageContext
from atstake.web.render.environment import render
from atstake.web.render.panels import draw_panel
from atstake.web.render.parts import Parts, joined, split
from atstake.web.render.regions import PARTS, view_of

_STAGE = '<div id="story" tabindex="0"><!--story--></div><div id="step"><!--steps--></div>'


@cache
def _frame() -> Parts:
    """Each place, with a marker for every part that stands in it."""
    parts: list[Part[Any]] = [*PARTS, *(part for feature in FEATURES for part in feature.parts)]
    placed = [(part.rank, part.place, part.key) for part in parts if part.place]
    frame = Parts(stage=_STAGE, alerts="", story="", steps="")
    for _rank, place, key in sorted([*placed, (50, "story", "board"), (50, "steps", "step")]):
        frame[place] += f"<!--{key}-->"
    return frame


@cache
def _parts_on(shared: bool, is_gm: bool, mid_roll: bool) -> tuple[list[Part[PageContext]], list[Part[View]]]:
    """Our own parts on such a page, and the features'."""
    here = {"both", "shared screen"} if shared else {"both", "seats", "gm" if is_gm else "seats"}

    def asked(parts: Iterable[Part[V]]) -> list[Part[V]]:
        return [part for part in parts if part.on in here and (part.follows_rolls or not mid_roll)]

    return asked(PARTS), asked(part for feature in FEATURES for part in feature.parts)


def _inputs(page: PageContext, whole: PageContext, mid_roll: bool) -> list[tuple[Part[Any], Inputs]]:
    view = view_of(page) if page is whole else view_of(page)._replace(whole=view_of(whole))
    ours, of_features = _parts_on(page.shared, page.screen.seat.is_gm, mid_roll)
    return [(part, part.inputs(page)) for part in ours] + [(part, part.inputs(view)) for part in of_features]


def _besides_rolls(page: PageContext) -> object:
    """All that a page is drawn from but its open rolls. None unless the table waits."""
    screen = page.screen
    if screen.unspoiled or not screen.waits:
        return None
    story = screen.log, screen.unread, screen.last_time
    return page[1:], screen.table_name, screen.archived, screen.state.between_rolls, story


class Update(TypedDict):
    #: The parts that differ. One that has left the page is None.
    regions: dict[str, str | None]
    #: The passages to put at the top of the log, and how many of those already there stay below them.
    log: NotRequired[list[str]]
    keep: NotRequired[int]


class Page:
    """What one browser has been sent."""

    def __init__(self, translator: Translator, boards: Boards) -> None:
        self._translator, self._boards = translator, boards
        self._regions: dict[str, tuple[Inputs, str]] = {}
        self._own: Parts = {}
        self._step: tuple[object, Parts] = None, {}
        self._parts: Parts = {}
        self._besides_rolls: object = None
        self._passages: tuple[Passage, ...] = ()
        self._gm = ""

    def update(self, whole: PageContext, panels: Collection[str] = ()) -> Update | None:
        """What differs from the last time. None if nothing does."""
        page = whole.unspoiled
        screen = page.screen
        board = self._boards.of(screen.public, Variant(self._translator, screen.shows_odds, page.shared))
        parts = {**_frame(), **board.parts, **self._layer(page, whole, board)}
        if not page.shared:
            parts |= {f"panel {address}": draw_panel(whole, self._translator, address) for address in panels}
        update = Update(regions={key: html for key, html in parts.items() if self._parts.get(key) != html})
        update["regions"] |= dict.fromkeys(key for key in self._parts if key not in parts)
        self._parts = parts
        if not page.shared and (screen.log != self._passages or screen.state.gm != self._gm):
            update["log"], update["keep"] = self._log(page, board)
        return update if update["regions"] or "log" in update else None

    def _layer(self, page: PageContext, whole: PageContext, board: Board) -> Parts:
        screen, game = page.screen, page.screen.state.game
        before, self._besides_rolls = self._besides_rolls, _besides_rolls(whole)
        mid_roll = before is not None and before == self._besides_rolls
        self._own = parts = self._own if mid_roll else Parts()
        for part, inputs in _inputs(page, whole, mid_roll):
            if not inputs:
                parts.pop(part.key, None)
                continue
            drawn = self._regions.get(part.key)
            if drawn is None or drawn[0] != inputs:
                html = render(game, self._translator, f"regions/{part.name}.html", {**inputs, "told": board.passage})
                drawn = self._regions[part.key] = inputs, str(html)
            parts[part.key] = drawn[1]
        return parts if page.shared else parts | self._step_of(screen)

    def _step_of(self, screen: Screen) -> Parts:
        state, game = screen.state, screen.state.game
        lasting = state.between_rolls if game.page.stands_by(state.game_state, screen.seat) else None
        if lasting is None or lasting != self._step[0]:
            inputs = game_inputs(state, screen.seat, screen.offers, screen.shows_odds)
            self._step = lasting, split("step", render(game, self._translator, "step.html", inputs))
        return self._step[1]

    def _log(self, page: PageContext, board: Board) -> tuple[list[str], int]:
        log, had = page.screen.log, self._passages if page.screen.state.gm == self._gm else ()
        new = log.index(had[0]) if had and had[0] in log else len(log)
        if log[new:] != had[: len(log) - new]:
            new = len(log)
        self._passages, self._gm = log, page.screen.state.gm
        return [self._log_entry(page, board, passage) for passage in log[:new]], len(log) - new

    def _log_entry(self, page: PageContext, board: Board, passage: Passage) -> str:
        screen, game, note = page.screen, page.screen.state.game, passage.note
        # The book offers to retell anything. Here a note has Amend, and table business is not worth a link.
        is_story = not (note or passage.sets_up) and any(line.place in ("story", "dice") for line in passage.lines)
        source = passage.source if is_story or passage.retold or passage.left_out else None
        inputs = {
            "passage": passage,
            "html": board.passage(passage),
            "whispered": note and passage.secret and note.writer != screen.seat.id,
            "retells": source and source.may_be_retold_by(screen.seat, screen.state) and screen.offers.get("retell"),
            "amend": note and screen.offers.get("amend_note", note.id),
            "reveal": note and screen.offers.get("reveal_note", note.id),
            "withdraw": note and screen.offers.get("withdraw_note", note.id),
        }
        return render(game, self._translator, "log_entry.html", inputs)


class FirstDrawing:
    """A whole page, for the HTML that a browser is sent before its socket opens."""

    def __init__(self, page: PageContext, translator: Translator, boards: Boards) -> None:
        update = Page(translator, boards).update(page) or Update(regions={})
        self._parts = {key: html or "" for key, html in update["regions"].items()}
        self._parts["passages"] = "".join(update.get("log", ()))

    def __getitem__(self, key: str) -> Markup:
        return Markup(joined(self._parts, key))
