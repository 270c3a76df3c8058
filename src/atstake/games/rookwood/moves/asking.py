"""The Chronicler asks for a roll and sets its stakes, in one move."""

from collections.abc import Iterator, Sequence

from atstake.games.rookwood.events.actions import ActionTyped, ActionWorded, AimJudged, RollAsked, RollCalled, StakeSet
from atstake.games.rookwood.model.action import Stake
from atstake.games.rookwood.model.state import Family
from atstake.games.rookwood.model.traits import Trait
from atstake.games.rookwood.moves.consequences import absence
from atstake.games.rookwood.moves.declaring import FAILURE, MOST_OPEN, add_stakes, too_many_open, typed_stakes
from atstake.games.rookwood.moves.stakes import nothing_at_stake, stake_options, too_many_stakes, usual_stakes
from atstake.games.rookwood.text import wording
from atstake.kit import EVERYONE, Move, Offer, Option, Pick, Seat, Text, Turn, _, options, post, replace, series

TRAIT = replace(wording.ACTION_TYPE, default=(Trait.BRAWN,))
RISKS = Text("risks", _("Other Risks, one a line"), hint=_("You might…"), long=True, most_lines=10)
HURTS = Text("hurts", _("Risks of 1 damage, one a line"), hint=_("You might…"), long=True, most_lines=10)
REWARDS = Text("rewards", _("Other Rewards, one a line"), hint=_("You could…"), long=True, most_lines=10)
_PURPOSE = Text("text", _("What is the roll for?"), hint=_("Keep your footing"))


def _ready_stakes(family: Family) -> dict[str, Stake]:
    return {"fail": FAILURE, **usual_stakes(family), "risk": Stake("", "risk"), "reward": Stake("", "reward")}


class AskRoll(Move[Family], name="ask_roll", gm_only=True):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        if rollers := tuple(Option(each.id, each.name, absence(each)) for each in family.members.values() if each.full):
            stakes = stake_options(family, _ready_stakes(family))
            yield self.offer(
                _("Ask for a roll"),
                post(seat),
                Pick("members", _("Who rolls"), rollers, 1, max(1, min(len(rollers), MOST_OPEN - len(family.actions)))),
                TRAIT,
                Pick("stakes", _("The stakes"), stakes, 0, len(stakes), ("fail",)),
                _PURPOSE,
                RISKS,
                HURTS,
                REWARDS,
                unavailable=too_many_open(family),
            )

    def decide(self, turn: Turn[Family]) -> None:
        answers, ready = turn.answers, _ready_stakes(turn.state)
        chosen = [*(ready[key] for key in answers.picks("stakes")), *typed_stakes(answers)] or [FAILURE]
        _ask(turn, answers.picks("members"), chosen)


class AnswerAction(Move[Family], name="answer_action", gm_only=True):
    """What the player declared stays: their words, their Gift and the stakes that they proposed."""

    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for action in family.actions_before(seat, "stakes"):
            if not action.was_called:
                added = RISKS.most_lines + HURTS.most_lines + REWARDS.most_lines
                yield self.offer(
                    _("Set the stakes and call for the roll"),
                    post(seat),
                    TRAIT,
                    _PURPOSE,
                    RISKS,
                    HURTS,
                    REWARDS,
                    on=action.id,
                    unavailable=nothing_at_stake(family, action) or too_many_stakes(action, added),
                )

    def decide(self, turn: Turn[Family]) -> None:
        action, answers = turn.state.actions[turn.subject[0]], turn.answers
        if not action.text and answers.text("text"):
            turn.record(ActionWorded(action.id, answers.text("text"), action.hope, action.fear, action.scale), EVERYONE)
        if not action.gift:
            turn.record(ActionTyped(action.id, Trait(answers.pick("trait")), gift=False), EVERYONE)
        add_stakes(turn, action.id, *typed_stakes(answers))
        turn.record(RollCalled(action.id), EVERYONE)


class RiskMark(Move[Family], name="risk_mark", gm_only=True):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        bearers = (each for each in family.members.values() if each.full and each.active and not each.suppressed)
        borne = ((member.name, mark) for member in bearers for mark in member.marks)
        if marks := options((mark.id, series([name, wording.mark(mark)], ": ")) for name, mark in borne):
            yield self.offer(
                _("Ask for a roll with a Mark as a Risk"),
                post(seat),
                Pick("mark", _("Mark"), marks),
                TRAIT,
                _PURPOSE,
                unavailable=too_many_open(family),
            )

    def decide(self, turn: Turn[Family]) -> None:
        borne = ((member, mark) for member in turn.state.members.values() for mark in member.marks)
        member, mark = next(pair for pair in borne if pair[1].id == turn.answers.pick("mark"))
        _ask(turn, [member.id], [FAILURE, Stake("", "risk", mark.text, "mark")])


def _ask(turn: Turn[Family], members: Sequence[str], chosen: Sequence[Stake]) -> None:
    text, trait = turn.answers.text("text"), Trait(turn.answers.pick("trait"))
    stakes = [replace(stake, id=turn.new_id()) for stake in chosen]
    for member in members:
        action = turn.new_id()
        turn.record(RollAsked(action, member, text, trait), EVERYONE)
        if FAILURE not in chosen:
            turn.record(AimJudged(action, certain=True), EVERYONE)
        for stake in stakes:
            turn.record(StakeSet(action, stake), EVERYONE)
        turn.record(RollCalled(action), EVERYONE)
