"""Preparing scenes and their rolls, and putting them in order."""

from collections.abc import Iterator
from typing import cast

from atstake.host.features.notebook.binding import page_texts, typed_text
from atstake.host.features.notebook.events import GmPartWritten, PageWritten
from atstake.host.features.notebook.moves import answered, no_room, page_pick, record_the_edit
from atstake.host.features.notebook.pages import Notebook, Page
from atstake.host.features.picture_field import picture_field
from atstake.host.features.scenes.plans import (
    MOST_ROLLS,
    Light,
    OutcomeWritten,
    Plan,
    Plans,
    PreparedRoll,
    RollDiscarded,
    RollPrepared,
    ScenePlanned,
    ScenesOrdered,
    scenes_in,
)
from atstake.host.features.scenes.present import LIGHTS, LINE, backdrop_pick
from atstake.host.log.state import TableState
from atstake.kit import (
    GM_ONLY,
    PRIVATE,
    Field,
    Flag,
    Move,
    Number,
    Offer,
    Pick,
    PreparedRolls,
    Readers,
    Seat,
    Text,
    Turn,
    _,
    options,
    replace,
)

_ONCE_STARTED = Readers(GM_ONLY, _("everyone, once the scene starts"))
_LINKS = _("[[Name]] puts a page, a person or a scene one tap away.")


def _scene_fields(state: TableState, page: Page) -> list[Field | None]:
    plan, (text, gm_text) = Plans.of(state).by_page.get(page.id, Plan()), page_texts(state, page)
    return [
        Text("title", _("Title"), required=True, default=page.title),
        replace(LINE, default=plan.line, readers=_ONCE_STARTED),
        Text("text", _("To read aloud"), default=text, long=True),
        Text("gm_text", _("What is really going on"), default=gm_text, hint=_LINKS, long=True, readers=PRIVATE),
        backdrop_pick(state, plan.backdrop, least=0),
        Pick("light", _("Light"), LIGHTS, 0, 1, (plan.light,) if plan.light else ()),
        picture_field(page.picture),
        Text("rule", _("A rule to bring in"), default=plan.rule, long=True, readers=PRIVATE),
        Flag("ending", _("It ends the evening"), plan.ending),
    ]


def _record_the_plan(turn: Turn[TableState], page: Page) -> None:
    answers, light = turn.answers, cast(Light, turn.answers.pick("light"))
    plan = Plan(answers.text("line"), answers.pick("backdrop"), light, answers.text("rule"), answers.flag("ending"))
    turn.record(GmPartWritten(page.id, answers.text("gm_text")), GM_ONLY)
    turn.record(ScenePlanned(page.id, plan), GM_ONLY)


class PrepareScene(Move[TableState], name="prepare_scene", gm_only=True):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        fields = _scene_fields(state, Page("", ""))
        yield self.offer(_("Prepare a scene"), *fields, unavailable=no_room(state), readers=_ONCE_STARTED)

    def decide(self, turn: Turn[TableState]) -> None:
        page = answered(turn, Page(turn.new_id(), "", kind="scene"))
        turn.record(PageWritten(page, GM_ONLY), GM_ONLY)
        _record_the_plan(turn, page)


class EditScene(Move[TableState], name="edit_scene", gm_only=True):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        for page in scenes_in(state):
            audience = Notebook.of(state).audience(page.id)
            readers = _ONCE_STARTED if audience == GM_ONLY else state.readers(audience)
            label = _("Edit “{title}”", title=page.title)
            yield self.offer(label, *_scene_fields(state, page), on=page.id, readers=readers)

    def decide(self, turn: Turn[TableState]) -> None:
        _record_the_plan(turn, record_the_edit(turn))


class MoveScene(Move[TableState], name="move_scene", gm_only=True):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        if len(scenes := scenes_in(state)) > 1:
            yield self.offer(_("Move a scene"), page_pick(scenes), Number("place", _("Its place"), 1, len(scenes)))

    def decide(self, turn: Turn[TableState]) -> None:
        moved = turn.answers.pick("page")
        pages = [page.id for page in scenes_in(turn.state) if page.id != moved]
        pages.insert(turn.answers.number("place") - 1, moved)
        turn.record(ScenesOrdered(tuple(pages)), GM_ONLY)


def _roll_fields(state: TableState, rolls: PreparedRolls, roll: PreparedRoll) -> Iterator[Field]:
    yield Text("name", _("What is the roll for?"), required=True, default=roll.name)
    for field in rolls.fields.values():
        yield replace(field, default=roll.answers.get(field.name, field.default))  # type: ignore[arg-type]
    for name, label in (("won", _("If they win")), ("lost", _("If they lose"))):
        text = typed_text(state, Plans.of(state).outcomes.get((roll.id, name == "won"), ""))
        yield Text(name, label, default=text, hint=_LINKS, long=True)


def _record_the_roll(turn: Turn[TableState], page: str, roll: str) -> None:
    answers, fields = turn.answers, cast(PreparedRolls, turn.state.game.scenes.rolls).fields.values()
    given = {it.name: answers.picks(it.name) if isinstance(it, Pick) else answers.text(it.name) for it in fields}
    turn.record(RollPrepared(page, roll, answers.text("name"), given), GM_ONLY)
    for name in ("won", "lost"):
        turn.record(OutcomeWritten(page, answers.text(name), roll, name == "won"), GM_ONLY)


def _prepared_rolls(state: TableState) -> list[PreparedRoll]:
    return [roll for roll in Plans.of(state).rolls.values() if roll.page in Notebook.of(state).pages]


class PrepareRoll(Move[TableState], name="prepare_roll", gm_only=True):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        with_room = [page for page in scenes_in(state) if len(Plans.of(state).rolls_of(page.id)) < MOST_ROLLS]
        if (rolls := state.game.scenes.rolls) and with_room:
            fields = _roll_fields(state, rolls, PreparedRoll("", "", "", {}))
            yield self.offer(_("Prepare a roll"), page_pick(with_room), *fields, readers=PRIVATE)

    def decide(self, turn: Turn[TableState]) -> None:
        _record_the_roll(turn, turn.answers.pick("page"), turn.new_id())


class EditPreparedRoll(Move[TableState], name="edit_prepared_roll", gm_only=True):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        if rolls := state.game.scenes.rolls:
            for roll in _prepared_rolls(state):
                label = _("Edit “{title}”", title=roll.name)
                yield self.offer(label, *_roll_fields(state, rolls, roll), on=roll.id, readers=PRIVATE)

    def decide(self, turn: Turn[TableState]) -> None:
        roll = Plans.of(turn.state).rolls[turn.subject[0]]
        _record_the_roll(turn, roll.page, roll.id)


class DiscardPreparedRoll(Move[TableState], name="discard_prepared_roll", gm_only=True):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        if rolls := options((roll.id, roll.name) for roll in _prepared_rolls(state)):
            yield self.offer(_("Discard a prepared roll"), Pick("roll", _("Roll"), rolls))

    def decide(self, turn: Turn[TableState]) -> None:
        roll = Plans.of(turn.state).rolls[turn.answers.pick("roll")]
        turn.record(RollDiscarded(roll.page, roll.id), GM_ONLY)
