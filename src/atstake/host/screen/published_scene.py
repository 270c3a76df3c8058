"""The present scene and the GM's desk, as plain data."""

from collections.abc import Mapping
from dataclasses import dataclass

from atstake.host.features.scenes import desk
from atstake.host.features.scenes.plans import Plans, following_scene, scenes_in
from atstake.host.features.scenes.present import present_scene
from atstake.host.screen.screen import Screen
from atstake.host.translator import Translator
from atstake.kit import Offer, Pick

Fields = dict[str, str | bool | tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class PreparedRoll:
    name: str
    #: To ask for it, play `move` with `fields`, and name those who roll in the field `who`.
    move: str
    fields: Fields
    who: str
    asked: bool
    won: str
    lost: str


@dataclass(frozen=True, slots=True)
class Preparation:
    text: str
    gm_text: str
    rule: str
    ending: bool
    rolls: tuple[PreparedRoll, ...]


@dataclass(frozen=True, slots=True)
class Scene:
    title: str
    line: str
    night: bool
    #: The rest is given only to a seat that reads the GM's secrets.
    prepared: Preparation | None
    #: Titles: the following scene's, and those of all that are still to play.
    next: str | None
    unplayed: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Cue:
    """Something that is waiting to be used. To use it, play `offer` with `fields`."""

    text: str
    about: str
    action: str
    offer: str
    fields: Fields


def publish_scene(screen: Screen, translator: Translator) -> Scene:
    state, say = screen.state, translator.plain
    scene, plans = present_scene(state), Plans.of(state)
    unplayed = [page for page in scenes_in(state) if page.id in plans.by_page and page.id not in plans.played]
    following = following_scene(state) if unplayed else None
    at_hand = desk.scene_at_hand(state, plans.present)
    return Scene(
        title=scene.title and say(scene.title),
        line=scene.line and say(scene.line),
        night=scene.night,
        prepared=_preparation(screen, at_hand, translator) if at_hand else None,
        next=say(following.title) if following else None,
        unplayed=tuple(say(page.title) for page in unplayed),
    )


def _preparation(screen: Screen, scene: desk.SceneAtHand, translator: Translator) -> Preparation:
    say, hooks = translator.plain, screen.state.game.scenes.rolls
    rolls = tuple(
        PreparedRoll(
            say(roll.name),
            hooks.move,
            _fields(roll.answers, translator),
            hooks.who,
            roll.asked,
            say(roll.won.text),
            say(roll.lost.text),
        )
        for roll in scene.rolls
        if hooks
    )
    return Preparation(say(scene.aloud.text), say(scene.going_on.text), say(scene.plan.rule), scene.plan.ending, rolls)


def publish_cues(screen: Screen, translator: Translator) -> tuple[Cue, ...]:
    say, cues = translator.plain, desk.cues_in(screen.state, screen.offers) if screen.seat.is_gm else ()
    return tuple(
        Cue(say(cue.text), say(cue.about), say(cue.action), offer.key, _fields(_listed(cue.answers, offer), translator))
        for cue, offer in cues
    )


def _listed(answers: Mapping[str, object], offer: Offer) -> dict[str, object]:
    """A cue answers a pick with one value, and the API takes a list."""
    return {name: (value,) if isinstance(offer.field(name), Pick) else value for name, value in answers.items()}


def _fields(answers: Mapping[str, object], translator: Translator) -> Fields:
    return {
        name: value if isinstance(value, bool | tuple) else translator.plain(str(value))
        for name, value in answers.items()
        if value != ""
    }
