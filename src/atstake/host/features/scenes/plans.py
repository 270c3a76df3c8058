"""A prepared scene is a notebook page of that kind. What is kept beside the page is for the GM alone."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from atstake.host.features.notebook.events import GmPartWritten, PageEvent
from atstake.host.features.notebook.pages import Notebook, Page
from atstake.host.log.state import FeatureState, TableEvent, TableState
from atstake.kit import Line, Path, TouchesNothing, Untold, _, drop, name_key, put, step

#: With neither, a scene leaves the light as it is.
Light: TypeAlias = Literal["", "day", "night"]
MOST_ROLLS = 10


@dataclass(frozen=True, slots=True)
class Plan:
    """Makes a page a prepared scene. The page's text is read aloud, so everyone is given it when the scene starts."""

    line: str = ""
    backdrop: str = ""
    light: Light = ""
    #: What the GM says to bring in a rule.
    rule: str = ""
    ending: bool = False


@dataclass(frozen=True, slots=True)
class PreparedRoll:
    id: str
    page: str
    name: str
    #: To the game's move that asks for a roll, by field.
    answers: Mapping[str, str | tuple[str, ...]]


class Plans(FeatureState):
    by_page: Mapping[str, Plan] = field(default_factory=dict)
    rolls: Mapping[str, PreparedRoll] = field(default_factory=dict)
    #: What follows a roll, by its id and whether it is won.
    outcomes: Mapping[tuple[str, bool], str] = field(default_factory=dict)
    order: tuple[str, ...] = ()
    #: The present scene's page, if it has one; the pages of all scenes played; the rolls asked for in this scene.
    present: str = ""
    played: frozenset[str] = frozenset()
    asked: frozenset[str] = frozenset()

    @property
    def endings(self) -> set[str]:
        return {page for page, plan in self.by_page.items() if plan.ending}

    def rolls_of(self, page: str) -> list[PreparedRoll]:
        return [roll for roll in self.rolls.values() if roll.page == page]


def scenes_in(state: TableState) -> list[Page]:
    """In the GM's order. One that was never moved comes after those that were."""
    places = {page: place for place, page in enumerate(Plans.of(state).order)}
    scenes = (page for page in Notebook.of(state).pages.values() if page.kind == "scene" and not page.writer)
    return sorted(scenes, key=lambda page: places.get(page.id, len(places)))


def following_scene(state: TableState) -> Page | None:
    """The next unplayed scene after the present one or, if that was not prepared, after the last ending played.

    An ending is never next: the GM chooses it.
    """
    plans, scenes = Plans.of(state), scenes_in(state)
    endings = plans.endings
    if plans.present in endings:
        return None
    reached = endings & plans.played
    ended = max((place for place, page in enumerate(scenes) if page.id in reached), default=0)
    here = next((place for place, page in enumerate(scenes) if page.id == plans.present), ended)
    return next((page for page in scenes[here:] if page.id not in plans.played and page.id not in endings), None)


def scene_called(state: TableState, title: str) -> Page | None:
    return next((page for page in scenes_in(state) if name_key(page.title) == name_key(title)), None)


class ScenePlanned(Untold, PageEvent, stored_as="table.scene_planned"):
    page: str
    plan: Plan

    def apply(self, state: TableState) -> TableState:
        return Plans.changed(state, by_page={**Plans.of(state).by_page, self.page: self.plan})

    def touches(self) -> list[Path]:
        return [(self.page, "plan")]


class RollEvent(PageEvent):
    page: str
    roll: str

    def touches(self) -> list[Path]:
        return [(self.page, self.roll)]


class RollPrepared(RollEvent, stored_as="table.roll_prepared"):
    name: str
    answers: Mapping[str, str | tuple[str, ...]]

    def apply(self, state: TableState) -> TableState:
        roll = PreparedRoll(self.roll, self.page, self.name, self.answers)
        return Plans.changed(state, rolls=put(Plans.of(state).rolls, roll))

    def tell(self, state: TableState) -> Line:
        return step(_("A roll is prepared: {name}", name=self.name))


class OutcomeWritten(Untold, GmPartWritten, stored_as="table.outcome_written"):
    roll: str
    won: bool

    def apply(self, state: TableState) -> TableState:
        return Plans.changed(state, outcomes={**Plans.of(state).outcomes, (self.roll, self.won): self.text})

    def replaces(self, state: TableState) -> str:
        return Plans.of(state).outcomes.get((self.roll, self.won), "")

    def touches(self) -> list[Path]:
        return [(self.page, self.roll)]


class RollDiscarded(RollEvent, stored_as="table.roll_discarded"):
    def apply(self, state: TableState) -> TableState:
        return Plans.changed(state, rolls=drop(Plans.of(state).rolls, self.roll))

    def tell(self, state: TableState) -> Line:
        return step(_("A prepared roll is discarded."))


class ScenesOrdered(TableEvent, stored_as="table.scenes_ordered"):
    pages: tuple[str, ...]

    def apply(self, state: TableState) -> TableState:
        return Plans.changed(state, order=self.pages)

    def touches(self) -> list[Path]:
        return [("order of scenes",)]

    def tell(self, state: TableState) -> Line:
        return step(_("The scenes are put in order."))


class SceneOpened(TouchesNothing, Untold, TableEvent, stored_as="table.scene_opened"):
    #: Nothing, for a scene that was not prepared.
    page: str

    def apply(self, state: TableState) -> TableState:
        return Plans.changed(state, present=self.page, played=Plans.of(state).played | {self.page}, asked=frozenset())


class PreparedRollAsked(TouchesNothing, Untold, TableEvent, stored_as="table.prepared_roll_asked"):
    roll: str

    def apply(self, state: TableState) -> TableState:
        return Plans.changed(state, asked=Plans.of(state).asked | {self.roll})
