"""Spending hits on stakes, and paying what the roll cost."""

from collections import Counter
from collections.abc import Iterator

from atstake.games.rookwood.events.actions import ActionSettled
from atstake.games.rookwood.events.assets import ReservesGained
from atstake.games.rookwood.events.contests import OpponentSet
from atstake.games.rookwood.events.curse import MarkGained
from atstake.games.rookwood.events.harm import DamageDealt, DiceOwed
from atstake.games.rookwood.events.rolls import HitsPlaced
from atstake.games.rookwood.model.action import Action, Effect, Stake
from atstake.games.rookwood.model.assets import Reserve
from atstake.games.rookwood.model.member import Mark, Member
from atstake.games.rookwood.model.state import Family
from atstake.games.rookwood.model.traits import Trait
from atstake.games.rookwood.moves.consequences import close_action, last_die_warning, lose_die
from atstake.games.rookwood.moves.curse import MARK
from atstake.games.rookwood.text import wording
from atstake.kit import EVERYONE, Move, Offer, Option, Pick, Seat, Text, Turn, Words, _, options, post, replace, stamp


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
        if stake.id in action.placed and not stake.repeatable:
            return _("That stake already has its hit.")
        for first in action.required_by(stake):
            if first.id not in action.placed:
                return _("First place a hit on “{stake}”.", stake=wording.stake(first, action))
        for rival in action.excluded_by(stake):
            if rival.id in action.placed:
                return _("You cannot have both this and “{stake}”.", stake=wording.stake(rival, action))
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
            member = family.members[action.member]
            yield self.offer(
                _("Done"),
                _die_to_lose(member, action) if action.score.lose_die else None,
                MARK if action.score.mark else None,
                post(seat) or Text("narration", _("What does it look like?")),
                on=action.id,
                waiting=True,
                warning=last_die_warning(member, action.score.lose_die + action.dice_lost_to_risks),
                stamp=stamp(action.dice, action.stakes, action.spends),
            )

    def decide(self, turn: Turn[Family]) -> None:
        action, answers = turn.state.actions[turn.subject[0]], turn.answers
        turn.speaker = turn.has_rolled = action.member
        close_action(turn, ActionSettled(action.id, narration=answers.text("narration")))
        if action.score and action.score.mark:
            turn.record(MarkGained(action.member, Mark(turn.new_id(), answers.text("mark")), "doubles"), EVERYONE)
        if lost := answers.pick("lose"):
            lose_die(turn, action.member, Trait(lost), "doubles")
        totals: Counter[Effect] = Counter()
        for effect in action.effects():
            totals[replace(effect, amount=1)] += effect.amount
        for effect, amount in totals.items():
            _take_effect(turn, action, effect, amount)


def _take_effect(turn: Turn[Family], action: Action, effect: Effect, amount: int) -> None:
    member = turn.state.members[action.member]
    if effect.kind == "damage" and member.active:
        turn.record(DamageDealt(member.id, amount, ""), EVERYONE)
    elif effect.kind == "die" and member.dice:
        turn.record(DiceOwed(member.id, min(member.dice_owed + amount, len(member.dice))), EVERYONE)
    elif effect.trait:
        turn.record(ReservesGained(Reserve(turn.new_id(), member.id, effect.trait, amount, action.text)), EVERYONE)
    elif opponent := turn.state.known_opponents.get(effect.opponent or ""):
        turn.record(OpponentSet(replace(opponent, pool=max(0, opponent.pool - amount))), EVERYONE)


def _die_to_lose(member: Member, action: Action) -> Pick | None:
    """One of the dice rolled; or, if those have been lost meanwhile, any that is left."""
    rolled = [die.trait for die in action.dice if member.dice[die.trait]] or list(member.dice)
    traits = options((trait, wording.TRAITS[trait]) for trait in rolled)
    if not traits:
        return None
    return Pick("lose", _("The die that you lose"), traits, default=(traits[0].value,) if len(traits) == 1 else ())
