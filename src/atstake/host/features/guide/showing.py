"""The present step of the guide to a first session, as one seat is shown it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from atstake.host.features.guide.progress import GuideProgress
from atstake.host.features.guide.questions import pages_of_answers
from atstake.host.features.notebook.pages import Notebook, Page
from atstake.host.features.safety import Safety
from atstake.host.features.scenes.plans import following_scene
from atstake.host.log.state import TableState
from atstake.host.page_parts import Inputs, View
from atstake.kit import GuideStep, Offer, Words, _


@dataclass(frozen=True, slots=True)
class GuideView:
    step: GuideStep[Any]
    place: int
    #: What the step has made, as far as this seat knows.
    so_far: tuple[Words, ...]
    pages: tuple[Page, ...]
    write_page: Offer | None
    chores: tuple[Offer, ...]


def guide_step(view: View) -> GuideStep[Any] | None:
    """None while something is at stake, and on a screen that hides its secrets."""
    state = view.state
    if GuideProgress.of(state).step is None or view.waiting or view.seat.discreet or view.archived:
        return None
    return next((step for step in state.game.guide.steps if step.key == GuideProgress.of(state).step), None)


def guide_view(view: View) -> GuideView | None:
    if (step := guide_step(view)) is None:
        return None
    state, offers, is_gm = view.state, view.offers, view.seat.is_gm
    kind = step.page and step.page.kind
    pages = tuple(page for page in Notebook.of(state).pages.values() if page.kind == kind and not page.writer)
    if step.suggests("answer_questions") and state.game.guide.questions:
        pages += pages_of_answers(state, state.game.guide.questions)
    suggested = (offers.get(each.move) for each in step.moves if is_gm or each.players_too)
    return GuideView(
        step=step,
        place=state.game.guide.steps.index(step),
        so_far=tuple(_so_far(state, step)),
        pages=pages,
        write_page=offers.get("write_page") if is_gm and step.page and not pages else None,
        chores=tuple(filter(None, suggested)),
    )


def _so_far(state: TableState, step: GuideStep[Any]) -> Iterator[Words]:
    if step.invites:
        yield from (player.name for player in state.players)
    if step.suggests("add_boundary"):
        for each in Safety.of(state).boundaries.values():
            yield _with(each.text, _("Line") if each.kind == "line" else _("Veil"))
    if step.suggests(state.game.page.create_character_move):
        for role in state.roles.values():
            holder = state.holder(role.id)
            yield _with(role.name, holder.name) if holder else role.name
    yield from step.so_far(state.game_state)


def _with(thing: Words, detail: Words) -> Words:
    return _("{thing} ({detail})", thing=thing, detail=detail)


def guide(view: View) -> Inputs:
    if (guide := guide_view(view)) is None:
        return None
    return {
        "view": guide,
        "end": view.offers.get("end_guide"),
        "is_gm": view.seat.is_gm,
        "own_path": view.own_path,
        "invite": guide.step.invites and view.seat.is_gm and view.invite,
        "alone": view.offers.get("play_alone"),
        "reopen": view.api("invite"),
    }


def guide_onward(view: View) -> Inputs:
    """The GM's way through the guide. It stands with their step, where nothing that a player adds can move it."""
    if (guide := guide_view(view)) is None:
        return None
    return {
        "view": guide,
        "turn": view.offers.get("turn_guide"),
        "scene": view.offers.get(view.state.game.guide.scene_move),
        "prepared": following_scene(view.state),
        "acting": bool(view.seat.characters),
    }
