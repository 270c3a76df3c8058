"""A game in two minutes, from its `evening/how_we_play.md`. The GM can put a part of it on the shared screen."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from atstake.host.feature import Events, Feature, Made, public
from atstake.host.features.notebook.events import PageShown
from atstake.host.log.state import FeatureState, TableEvent, TableState
from atstake.host.page_parts import Inputs, Part, View
from atstake.kit import EVERYONE, Line, Move, Offer, Path, Pick, Seat, TouchesNothing, Turn, Untold, _, options, step


class Lesson(NamedTuple):
    title: str
    text: str


@cache
def lessons(package: str, language: str = "en") -> tuple[Lesson, ...]:
    """One for each `##` heading. In English, if the game has none in that language."""
    named = (files(package) / "evening" / name for name in (f"how_we_play.{language}.md", "how_we_play.md"))
    file = next((each for each in named if each.is_file()), None)
    _before, *pieces = re.split(r"^## (.+)$", file.read_text(encoding="utf-8") if file else "", flags=re.MULTILINE)
    return tuple(map(Lesson, pieces[::2], map(str.strip, pieces[1::2])))


class HowWePlay(FeatureState):
    #: The number of the part on the shared screen, from 1. With none there, it is 0.
    part: int = 0


def lesson_on_stage(view: View) -> int:
    """It stands aside while something is at stake."""
    part = HowWePlay.of(view.state).part
    return 0 if view.waiting or part > len(lessons(view.state.game.package)) else part


class LessonShown(TableEvent, stored_as="table.lesson_shown"):
    part: int

    def apply(self, state: TableState) -> TableState:
        return HowWePlay.changed(state, part=self.part)

    def touches(self) -> list[Path]:
        return [("how we play",)]

    def tell(self, state: TableState) -> Line:
        if self.part:
            return step(_("The shared screen shows part {n} of *How we play*.", n=self.part))
        return step(_("*How we play* is put away."))


class LessonReplaced(TouchesNothing, Untold, TableEvent, stored_as="table.lesson_replaced"):
    def apply(self, state: TableState) -> TableState:
        return HowWePlay.changed(state, part=0)


class ShowHowWePlay(Move[TableState], name="show_how_we_play", gm_only=True):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        if parts := options((str(n), _("Part {n}", n=n)) for n in range(1, len(lessons(state.game.package)) + 1)):
            part = Pick("part", _("Which part?"), parts, 0, 1, hint=_("Choose none to put it away."))
            yield self.offer(_("“How we play” on the shared screen"), part)

    def decide(self, turn: Turn[TableState]) -> None:
        turn.record(LessonShown(int(turn.answers.pick("part") or 0)), EVERYONE)


def _make_way(made: Made, events: Events) -> Events:
    """A new scene, or a page that is shown to everyone, takes its place."""
    shows_page = any(isinstance(each.event, PageShown) and each.audience.everyone for each in events)
    replaced = shows_page or made.offer.move in made.whole.game.scenes.moves
    return events + public(LessonReplaced()) if replaced and HowWePlay.of(made.public).part else events


def next_lesson(view: View) -> Inputs:
    part = lesson_on_stage(view)
    show = part and view.offers.get("show_how_we_play")
    return {"part": part, "show": show} if show else None


FEATURE = Feature(
    __name__,
    open_moves=("show_how_we_play",),
    after_move=_make_way,
    parts=(Part(next_lesson, "story", 15, "gm"),),
    template_globals={"lessons": lessons},
    menu="menu/how_we_play.html",
)
