"""The GM's desk between rolls: the present scene, its prepared things, and what is waiting to be used."""

from collections import Counter
from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from atstake.host.features.guide.showing import guide_step
from atstake.host.features.notebook.binding import links_in, typed_text
from atstake.host.features.notebook.pages import Notebook, Page
from atstake.host.features.recaps import Recap
from atstake.host.features.scenes.plans import Plan, Plans, PreparedRoll, following_scene, scenes_in
from atstake.host.features.scenes.present import present_scene
from atstake.host.features.spotlight import longest_without_a_roll
from atstake.host.log.state import TableState
from atstake.host.page_parts import Inputs, OfferFinder, View
from atstake.host.prose.links import Link, Target
from atstake.kit import Answers, Cue, Offer, Pick, Words

#: More cues than this are folded away.
FEW_CUES = 3
MOST_CUES = 30


class Prose(NamedTuple):
    text: str
    links: tuple[Link, ...]


class RollAtHand(NamedTuple):
    id: str
    name: str
    summary: Words
    #: To the game's move, all but who rolls.
    answers: Mapping[str, object]
    asked: bool
    won: Prose
    lost: Prose


class SceneAtHand(NamedTuple):
    page: Page
    plan: Plan
    aloud: Prose
    going_on: Prose
    rolls: list[RollAtHand]
    #: The pages that its texts link to and that everyone has yet to be shown, and the people.
    pages: list[Page]
    people: list[Target]


def scene_at_hand(state: TableState, page_id: str) -> SceneAtHand | None:
    book, plans = Notebook.of(state), Plans.of(state)
    if (page := book.pages.get(page_id)) is None:
        return None
    aloud, going_on = _prose(state, page.text), _prose(state, book.gm_parts.get(page.id, ""))
    targets = list(dict.fromkeys(link.target for link in (*aloud.links, *going_on.links)))
    linked = [book.pages[each.id] for each in targets if each.kind == "page"]
    return SceneAtHand(
        page,
        plans.by_page.get(page.id, Plan()),
        aloud,
        going_on,
        [_roll_at_hand(state, roll) for roll in plans.rolls_of(page.id)],
        [each for each in linked if each.kind not in ("scene", "person") and not book.is_public(each.id)],
        [each for each in targets if _is_of_the_cast(state, each)],
    )


def _is_of_the_cast(state: TableState, target: Target) -> bool:
    if target.kind == "page":
        return Notebook.of(state).pages[target.id].kind == "person"
    return target.kind == "character" and not state.roles[target.id].playable


def _prose(state: TableState, stored: str) -> Prose:
    return Prose(typed_text(state, stored), links_in(state, stored))


def _roll_at_hand(state: TableState, roll: PreparedRoll) -> RollAtHand:
    rolls, plans = state.game.scenes.rolls, Plans.of(state)
    assert rolls
    won, lost = (_prose(state, plans.outcomes.get((roll.id, won), "")) for won in (True, False))
    summary = rolls.summary(Answers(rolls.fields.values(), roll.answers))
    answers = {rolls.name: roll.name, **roll.answers}
    return RollAtHand(roll.id, roll.name, summary, answers, roll.id in plans.asked, won, lost)


def cues_in(state: TableState, offers: OfferFinder) -> list[tuple[Cue, Offer]]:
    """Those that can be used now. Characters with a player come first, and moves and characters take turns."""

    def is_unplayed(cue: Cue) -> bool:
        return cue.character not in ("", state.own_character) and cue.character not in state.holdings

    cues = sorted(state.game.scenes.cues(state.game_state), key=is_unplayed)
    offered = ((cue, offers.get(cue.move, *cue.subject)) for cue in cues)
    left = list(islice(((cue, offer) for cue, offer in offered if offer and _allows(offer, cue)), MOST_CUES))
    taken, ordered = Counter[str](), []
    while left:
        ranks = [(is_unplayed(cue), taken[cue.move], taken[cue.character]) for cue, _offer in left]
        cue, offer = left.pop(ranks.index(min(ranks)))
        taken.update((cue.move, cue.character))
        ordered.append((cue, offer))
    return ordered


def _allows(offer: Offer, cue: Cue) -> bool:
    picked = (field.name for field in offer.fields if isinstance(field, Pick) and field.name in cue.answers)
    return not offer.unavailable and all(offer.allows(name, str(cue.answers[name])) for name in picked)


def _runs_the_scene(view: View) -> bool:
    return not (view.seat.discreet or view.archived or guide_step(view))


def desk(view: View) -> Inputs:
    if view.waiting or not _runs_the_scene(view) or Recap.of(view.state).ended:
        return None
    whole = view.whole or view
    state, offers, present = whole.state, whole.offers, Plans.of(whole.state).present
    endings = Plans.of(state).endings
    pages = [page.id for page in scenes_in(state) if page.id not in endings]
    return {
        "title": present_scene(state).title,
        "scene": scene_at_hand(state, present),
        "place": pages.index(present) + 1 if present in pages else 0,
        "total": len(pages),
        "alone": bool(view.whole),
        # Until someone joins or the evening moves on, the GM may yet choose to play alone.
        "folded": bool(view.whole) or not (state.players or len(Plans.of(state).played) > 1),
        "end": offers.get("end_session"),
        "is_ending": present in endings,
        "show": offers.get("show_page"),
        "cues": cues_in(view.state, view.offers),
        "few": FEW_CUES,
        "has_quiet": bool(longest_without_a_roll(state)),
        "acting": bool(view.seat.characters),
    }


def quiet(view: View) -> Inputs:
    """The desk places it. It changes at every roll, and the rest of the desk seldom does."""
    state = (view.whole or view).state
    return None if view.waiting else {"names": list(map(state.character_name, longest_without_a_roll(state)))}


def scene_notes(view: View) -> Inputs:
    """What is left of the desk while the table waits, since a scene's notes also say how to play its rolls."""
    if not (view.waiting and _runs_the_scene(view)):
        return None
    state = (view.whole or view).state
    book, present = Notebook.of(state), Plans.of(state).present
    has_notes = present in book.pages and book.gm_parts.get(present)
    return {"page_id": present, "alone": bool(view.whole)} if has_notes else None


def _scenes_left(state: TableState) -> bool:
    """Once an ending is played, the other endings are not."""
    plans = Plans.of(state)
    endings = plans.endings
    left = {page.id for page in scenes_in(state)}.difference(plans.played)
    return bool(left if endings.isdisjoint(plans.played) else left - endings)


def next_scene(view: View) -> Inputs:
    """A game's step places it, beside its own way to ask for a roll."""
    moves = view.state.game.scenes.moves
    if view.waiting or not moves:
        return None
    state = (view.whole or view).state
    following = following_scene(state)
    return {
        "start": view.offers.get(moves[0]),
        "title": following and following.title,
        "left": _scenes_left(state),
        "alone": bool(view.whole),
    }
