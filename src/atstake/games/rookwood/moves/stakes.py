"""Setting the stakes: Risks and Rewards."""

from collections.abc import Iterator
from typing import cast

from atstake.games.rookwood.events.actions import AimJudged, RollCalled, StakeSet, StakeStruck
from atstake.games.rookwood.events.rolls import HitsPlaced
from atstake.games.rookwood.model.action import EXHAUSTION, Action, Effect, Stake, StakeKind
from atstake.games.rookwood.model.state import Family
from atstake.games.rookwood.model.traits import Trait
from atstake.games.rookwood.moves.declaring import BEFORE_THE_ROLL, FAILURE, add_stakes
from atstake.games.rookwood.text import wording
from atstake.kit import (
    EVERYONE,
    Flag,
    Move,
    Number,
    Offer,
    Option,
    Pick,
    Seat,
    Text,
    Turn,
    Words,
    _,
    limit,
    options,
    post,
    replace,
    series,
)

MOST_STAKES = 50
_EDGES = {f"reserves-{trait}": Effect("reserves", trait=trait) for trait in Trait}
_TEXT = Text("text", _("You might… or you could…"))
_KIND = Pick("kind", _("Risk or Reward"), options(wording.STAKE_KINDS))
_KIND_HINT = _("A stake that changes kind loses its effect.")


def nothing_at_stake(family: Family, action: Action) -> Words | None:
    if action.stakes or family.is_opposed(action):
        return None
    return _("Nothing is at stake, so there is nothing to roll for.")


def too_many_stakes(action: Action, added: int = 1) -> Words | None:
    full = len(action.stakes) + added > MOST_STAKES
    return limit(_("A roll takes at most {most} stakes.", most=MOST_STAKES)) if full else None


def _own_options(action: Action) -> tuple[Option, ...]:
    return options((stake.id, wording.stake(stake, action)) for stake in action.stakes.values())


def _open_to(family: Family, seat: Seat) -> Iterator[Action]:
    """A player proposes stakes until the roll is called. The Chronicler can change them until it is settled."""
    return iter(family.actions.values()) if seat.is_gm else family.actions_of(seat, "stakes")


class AddStake(Move[Family], name="add_stake"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for action in _open_to(family, seat):
            yield self.offer(_("Add a stake"), _KIND, _TEXT, on=action.id, unavailable=too_many_stakes(action))

    def decide(self, turn: Turn[Family]) -> None:
        stake = Stake(turn.new_id(), cast(StakeKind, turn.answers.pick("kind")), turn.answers.text("text"))
        turn.record(StakeSet(turn.subject[0], stake), EVERYONE)


def usual_stakes(family: Family) -> dict[str, Stake]:
    """Stakes that suit any action, and the recent ones."""
    recent = {stake.id: replace(stake, id="", requires=(), excludes=()) for stake in family.recent_stakes}
    return {"hurt": Stake("", "risk", stock="hurt", effect=Effect("damage")), "exhaust": EXHAUSTION} | recent


def stake_options(family: Family, stakes: dict[str, Stake]) -> tuple[Option, ...]:
    return options(
        (key, series([wording.stake(stake), wording.effect(family, stake.effect)], " · "))
        for key, stake in stakes.items()
    )


def suggestions(family: Family, action: Action) -> dict[str, Stake]:
    """Stakes that are ready to tap in: the Marks that could interfere, the usual ones, and the recent ones."""
    member, found = family.members[action.member], dict[str, Stake]()
    if action.gift:
        found |= {key: Stake("", "reward", stock="reserves", repeatable=True, effect=it) for key, it in _EDGES.items()}
    elif not member.suppressed:
        found |= {mark.id: Stake("", "risk", mark.text, "mark") for mark in member.marks}
    found |= usual_stakes(family)
    present = [replace(stake, id="", requires=(), excludes=()) for stake in action.stakes.values()]
    return {key: stake for key, stake in found.items() if stake not in present}


class AddSuggestedStake(Move[Family], name="add_suggested_stake"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for action in _open_to(family, seat):
            if suggested := stake_options(family, suggestions(family, action)):
                stake = Pick("stake", _("Stake"), suggested)
                yield self.offer(_("Add a suggested stake"), stake, on=action.id, unavailable=too_many_stakes(action))

    def decide(self, turn: Turn[Family]) -> None:
        action = turn.state.actions[turn.subject[0]]
        stake = suggestions(turn.state, action)[turn.answers.pick("stake")]
        add_stakes(turn, action.id, stake)


def _effects(family: Family, stake: Stake) -> dict[str, Effect]:
    if stake.kind == "risk":
        return {"damage": Effect("damage"), "die": Effect("die")}
    return _EDGES | {opponent: Effect("harm", opponent=opponent) for opponent in family.known_opponents}


def _hidden_targets(family: Family) -> tuple[Option, ...]:
    return tuple(
        Option(each.id, wording.hidden(each.name, True), _("Reveal them first: everyone reads the stakes."))
        for each in family.opponents.values()
        if each.hidden
    )


def _terms(action: Action, stake: Stake) -> object:
    """All that a hit was placed for, which leaves out the words."""
    links = [[each.id for each in linked] for linked in (action.required_by(stake), action.excluded_by(stake))]
    return links, stake.kind, stake.repeatable, stake.effect


class EditStake(Move[Family], name="edit_stake", gm_only=True):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for action in family.actions.values():
            stakes = _own_options(action)
            for stake in action.stakes.values():
                effects, carried = _effects(family, stake), stake.effect and replace(stake.effect, amount=1)
                labels = options((key, wording.effect(family, effect)) for key, effect in effects.items())
                labels += _hidden_targets(family) if stake.kind == "reward" else ()
                chosen = tuple(key for key, effect in effects.items() if effect == carried)
                repeatable = Flag("repeatable", _("Each hit buys it again"), stake.repeatable)
                yield self.offer(
                    _("Change this stake"),
                    replace(_TEXT, default=stake.text),
                    None if stake.stock else replace(_KIND, default=(stake.kind,), hint=_KIND_HINT),
                    Pick("effect", _("When it comes true"), labels, 0, 1, chosen),
                    Number("amount", _("How many times over"), 1, 20, stake.effect.amount if stake.effect else 1),
                    repeatable if stake.kind == "reward" else None,
                    *self._links(action, stake, stakes),
                    on=(action.id, stake.id),
                )

    def _links(self, action: Action, stake: Stake, stakes: tuple[Option, ...]) -> Iterator[Pick]:
        others = tuple(option for option in stakes if option.value != stake.id)
        earlier = tuple(option for option in others if not action.waits_on(action.stakes[option.value], stake))
        required = tuple(option.value for option in earlier if option.value in stake.requires)
        if earlier:
            yield Pick("requires", _("Only after a hit on"), earlier, 0, len(earlier), required)
        if others:
            excluded = tuple(other.id for other in action.excluded_by(stake))
            yield Pick("excludes", _("Not together with"), others, 0, len(others), excluded)

    def decide(self, turn: Turn[Family]) -> None:
        action, answers = turn.state.actions[turn.subject[0]], turn.answers
        stake = action.stakes[turn.subject[1]]
        effects = _effects(turn.state, stake)
        # Harm to an opponent who is already beaten is not in the form, so its absence does not mean it was unticked.
        unlisted = stake.effect if stake.effect and replace(stake.effect, amount=1) not in effects.values() else None
        effect = effects.get(answers.pick("effect"), unlisted)
        changed = replace(
            stake,
            text=answers.text("text"),
            requires=answers.picks("requires"),
            excludes=answers.picks("excludes"),
            repeatable=answers.flag("repeatable"),
            effect=effect and replace(effect, amount=answers.number("amount")),
        )
        if answers.pick("kind") not in ("", stake.kind):
            changed = replace(changed, kind=cast(StakeKind, answers.pick("kind")), repeatable=False, effect=None)
        turn.record(StakeSet(action.id, changed), EVERYONE)
        for other in action.stakes.values():
            if stake.id in other.excludes and other.id not in changed.excludes:
                excludes = tuple(each for each in other.excludes if each != stake.id)
                turn.record(StakeSet(action.id, replace(other, excludes=excludes)), EVERYONE)
        if action.placed and _terms(turn.state.actions[action.id], changed) != _terms(action, stake):
            # Hits placed under the old terms are the player's to place again.
            turn.record(HitsPlaced(action.id, ()), EVERYONE)


class StrikeStake(Move[Family], name="strike_stake", gm_only=True):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for action in family.actions.values():
            if action.stakes:
                yield self.offer(_("Strike a stake"), Pick("stake", _("Stake"), _own_options(action)), on=action.id)

    def decide(self, turn: Turn[Family]) -> None:
        action = turn.state.actions[turn.subject[0]]
        stake = action.stakes[turn.answers.pick("stake")]
        turn.record(StakeStruck(action.id, stake.id, mark_risk=stake.stock == "mark"), EVERYONE)


class JudgeAim(Move[Family], name="judge_aim", gm_only=True):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for action in family.actions_before(seat, *BEFORE_THE_ROLL):
            yield self.offer(_("Is the aim itself certain?"), Flag("certain", _("The aim is certain")), on=action.id)

    def decide(self, turn: Turn[Family]) -> None:
        action, certain = turn.state.actions[turn.subject[0]], turn.answers.flag("certain")
        turn.record(AimJudged(action.id, certain), EVERYONE)
        failure = action.stock("fail")
        if certain and failure:
            turn.record(StakeStruck(action.id, failure.id), EVERYONE)
        if not certain and not failure:
            add_stakes(turn, action.id, FAILURE)


class CallRoll(Move[Family], name="call_roll", gm_only=True):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for action in family.actions_before(seat, "stakes"):
            obstacle = nothing_at_stake(family, action)
            yield self.offer(_("Call for the roll"), post(seat), on=action.id, waiting=True, unavailable=obstacle)

    def decide(self, turn: Turn[Family]) -> None:
        turn.record(RollCalled(turn.subject[0]), EVERYONE)
