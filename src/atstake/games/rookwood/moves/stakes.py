"""Setting the stakes: Risks and Rewards."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from atstake.games.rookwood import wording
from atstake.games.rookwood.action import Action, Stake, StakeKind
from atstake.games.rookwood.events.actions import RollCalled, StakeSet, StakeStruck
from atstake.games.rookwood.family import Family
from atstake.games.rookwood.moves.declaring import BEFORE_THE_ROLL
from atstake.kit import EVERYONE, Move, Offer, Option, Pick, Seat, Text, Turn, _, options

NO_STAKES = _("Nothing is at stake, so there is nothing to roll for.")


def stake_options(action: Action) -> tuple[Option, ...]:
    return options((stake.id, wording.stake(stake, action)) for stake in action.stakes.values())


def _open_to(family: Family, seat: Seat) -> Iterator[Action]:
    """A player proposes stakes until the roll is called. The Chronicler has the last word."""
    return family.actions_before(seat, *BEFORE_THE_ROLL) if seat.is_gm else family.actions_of(seat, "stakes")


class AddStake(Move[Family], name="add_stake"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for action in _open_to(family, seat):
            kind = Pick("kind", _("Risk or Reward"), options(wording.STAKE_KINDS))
            yield self.offer(_("Add a stake"), kind, Text("text", _("You might… or you could…")), on=action.id)

    def decide(self, turn: Turn[Family]) -> None:
        stake = Stake(turn.new_id(), cast(StakeKind, turn.answers.pick("kind")), turn.answers.text("text"))
        turn.record(StakeSet(turn.subject[0], stake), EVERYONE)


class EditStake(Move[Family], name="edit_stake"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        if not seat.is_gm:
            return
        for action in _open_to(family, seat):
            for stake in action.stakes.values():
                others = tuple(
                    replace(option, unavailable=_("That stake already waits on this one."))
                    if action.waits_on(action.stakes[option.value], stake)
                    else option
                    for option in stake_options(action)
                    if option.value != stake.id
                )
                required = tuple(other.id for other in action.required_by(stake))
                yield self.offer(
                    _("Change this stake"),
                    Text("text", _("You might… or you could…"), default=stake.text),
                    Pick("requires", _("Only after"), others, 0, len(others), required) if others else None,
                    on=(action.id, stake.id),
                )

    def decide(self, turn: Turn[Family]) -> None:
        action, stake_id = turn.subject
        stake, text = turn.state.actions[action].stakes[stake_id], turn.answers.text("text")
        changed = replace(stake, text=text, stock="" if text else stake.stock, requires=turn.answers.picks("requires"))
        turn.record(StakeSet(action, changed), EVERYONE)


class StrikeStake(Move[Family], name="strike_stake"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for action in _open_to(family, seat):
            if seat.is_gm and action.stakes:
                yield self.offer(_("Strike a stake"), Pick("stake", _("Stake"), stake_options(action)), on=action.id)

    def decide(self, turn: Turn[Family]) -> None:
        turn.record(StakeStruck(turn.subject[0], turn.answers.pick("stake")), EVERYONE)


class CallRoll(Move[Family], name="call_roll"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        if seat.is_gm:
            for action in family.actions_before(seat, "stakes"):
                obstacle = None if action.stakes else NO_STAKES
                yield self.offer(_("Call for the roll"), on=action.id, waiting=True, unavailable=obstacle)

    def decide(self, turn: Turn[Family]) -> None:
        turn.record(RollCalled(turn.subject[0]), EVERYONE)
