"""Spending hits on stakes, and paying what the roll cost."""

from collections.abc import Iterator

from atstake.games.rookwood import wording
from atstake.games.rookwood.action import Action, Stake
from atstake.games.rookwood.events.actions import ActionSettled, HitsPlaced
from atstake.games.rookwood.events.members import DieLost, MarkGained
from atstake.games.rookwood.family import Family
from atstake.games.rookwood.member import Mark, Member
from atstake.games.rookwood.traits import Trait
from atstake.kit import EVERYONE, Move, Offer, Option, Pick, Seat, Text, Turn, Words, _, options, stamp


class PlaceHit(Move[Family], name="place_hit"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for action in family.actions_of(seat, "hits"):
            stakes = tuple(
                Option(stake.id, wording.stake(stake, action), self._obstacle(action, stake))
                for stake in action.stakes.values()
            )
            spent = None if action.hits_left else _("You have no hit left to place.")
            yield self.offer(
                _("Place a hit"), Pick("stake", _("Stake"), stakes), on=action.id, waiting=True, unavailable=spent
            )

    def _obstacle(self, action: Action, stake: Stake) -> Words | None:
        if stake.id in action.placed:
            return _("That stake already has its hit.")
        for first in action.required_by(stake):
            if first.id not in action.placed:
                return _("First place a hit on “{stake}”.", stake=wording.stake(first, action))
        return None

    def decide(self, turn: Turn[Family]) -> None:
        action = turn.state.actions[turn.subject[0]]
        turn.record(HitsPlaced(action.id, (*action.placed, turn.answers.pick("stake"))), EVERYONE)


class LiftHit(Move[Family], name="lift_hit"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for action in family.actions_of(seat, "hits"):
            if placed := options((stake, wording.stake(action.stakes[stake], action)) for stake in action.placed):
                yield self.offer(_("Take a hit back"), Pick("stake", _("Stake"), placed), on=action.id)

    def decide(self, turn: Turn[Family]) -> None:
        action = turn.state.actions[turn.subject[0]]
        lifted = action.stakes[turn.answers.pick("stake")]
        kept = (stake for stake in action.placed if stake != lifted.id)
        placed = tuple(stake for stake in kept if not action.waits_on(action.stakes[stake], lifted))
        turn.record(HitsPlaced(action.id, placed), EVERYONE)


class Settle(Move[Family], name="settle"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for action in family.actions_of(seat, "hits"):
            assert action.score
            yield self.offer(
                _("Done"),
                _die_to_lose(family.members[action.member], action) if action.score.lose_die else None,
                Text("mark", _("How does the new Mark show?")) if action.score.mark else None,
                on=action.id,
                waiting=True,
                stamp=stamp(action.dice, action.stakes),
            )

    def decide(self, turn: Turn[Family]) -> None:
        action = turn.state.actions[turn.subject[0]]
        turn.record(ActionSettled(action.id), EVERYONE)
        if lost := turn.answers.pick("lose"):
            turn.record(DieLost(action.member, Trait(lost)), EVERYONE)
        if action.score and action.score.mark:
            turn.record(MarkGained(action.member, Mark(turn.new_id(), turn.answers.text("mark"))), EVERYONE)


def _die_to_lose(member: Member, action: Action) -> Pick | None:
    """One of the dice rolled; or, if those have been lost meanwhile, any that is left."""
    rolled = [die.trait for die in action.dice if member.dice[die.trait]] or list(member.dice)
    traits = options((trait, wording.TRAITS[trait]) for trait in rolled)
    if not traits:
        return None
    return Pick("lose", _("The die that you lose"), traits, default=(traits[0].value,) if len(traits) == 1 else ())
