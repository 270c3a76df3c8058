"""The Trait roll: choosing dice and what to spend, and reading the faces."""

from collections.abc import Iterator
from itertools import islice

from atstake.games.rookwood.events.actions import ActionTyped
from atstake.games.rookwood.events.assets import AssetUsed, ReserveSpent
from atstake.games.rookwood.events.curse import MarksSuppressed
from atstake.games.rookwood.events.rolls import DiceRolled, DiceTaken, RollScored
from atstake.games.rookwood.model.action import Action, Die
from atstake.games.rookwood.model.assets import Condition
from atstake.games.rookwood.model.member import Member
from atstake.games.rookwood.model.scoring import MOST_DICE, Score, score
from atstake.games.rookwood.model.state import Family
from atstake.games.rookwood.model.traits import Trait
from atstake.games.rookwood.moves.assets import asset_option, reserve_options
from atstake.games.rookwood.moves.consequences import hindrance
from atstake.games.rookwood.moves.declaring import BEFORE_THE_ROLL, gift_obstacle
from atstake.games.rookwood.moves.stakes import nothing_at_stake
from atstake.games.rookwood.odds import forecasts
from atstake.games.rookwood.text import wording
from atstake.kit import (
    EVERYONE,
    OWN_DICE,
    Answers,
    Dice,
    FaceMove,
    Forecast,
    Move,
    Offer,
    Option,
    Pick,
    Seat,
    Turn,
    Words,
    _,
    chosen_dice,
    replace,
    stamp,
)


def tray(member: Member, action: Action) -> tuple[Option, ...]:
    """An option, such as `brawn-2`, for each die on the sheet that is not yet in this roll."""
    dice = []
    for trait in Trait:
        name, rolled = wording.TRAITS[trait], sum(die.trait == trait for die in action.dice)
        for n in range(rolled + 1, member.full[trait] + 1):
            spent = _("That {trait} die is spent.", trait=name) if n > member.dice[trait] else None
            dice.append(Option(f"{trait}-{n}", name, spent))
    return tuple(dice)


def traits_of(picked: tuple[str, ...]) -> tuple[Trait, ...]:
    return tuple(Trait(value.partition("-")[0]) for value in picked)


def assets_to_spend(family: Family, member: str) -> tuple[Option, ...]:
    assets = family.assets_of(member) + family.assets_of(None)
    return tuple(asset_option(family, asset) for asset in assets if not asset.hidden)


def spend(turn: Turn[Family], member: str, thing: str) -> None:
    if reserve := turn.state.reserves.get(thing):
        turn.record(ReserveSpent(reserve.id, reserve.owner, member, "roll"), EVERYONE)
    else:
        turn.record(AssetUsed(thing, turn.state.assets[thing].owner, member, Condition.SPENT), EVERYONE)


def cast(turn: Turn[Family], action_id: str, dice: Dice) -> None:
    """Give faces to the dice that lack them, and score the roll once all have one."""
    blank = sum(die.face is None for die in turn.state.actions[action_id].dice)
    if drawn := tuple(islice(dice.faces, blank)):
        turn.record(DiceRolled(action_id, drawn, dice.typed), EVERYONE)
    action = turn.state.actions[action_id]
    if not action.next_die:
        turn.record(RollScored(action_id, _score(turn.state, action)), EVERYONE)


def _score(family: Family, action: Action) -> Score:
    traits, faces = [die.trait for die in action.dice], [die.face for die in action.dice if die.face]
    return score(traits, faces, family.terms(action))


class SetType(Move[Family], name="set_type", gm_only=True):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for action in family.actions:
            yield self.offer(_("Set the action’s type"), wording.ACTION_TYPE, on=action)

    def decide(self, turn: Turn[Family]) -> None:
        action = turn.state.actions[turn.subject[0]]
        turn.record(ActionTyped(action.id, Trait(turn.answers.pick("trait")), action.gift), EVERYONE)
        if action.score:
            # Only the hits depend on the type. What the roll costs was settled by its faces.
            by_die = _score(turn.state, turn.state.actions[action.id]).by_die
            if by_die != action.score.by_die:
                turn.record(RollScored(action.id, replace(action.score, by_die=by_die)), EVERYONE)


class Roll(Move[Family], name="roll"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for action in family.actions_of(seat, *BEFORE_THE_ROLL):
            member = family.members[action.member]
            fewest = MOST_DICE if action.gift else 1
            bonuses = assets_to_spend(family, member.id) + reserve_options(family.reserves_for(member.id))
            obstacle = hindrance(member) or nothing_at_stake(family, action) or self._obstacle(family, member, action)
            yield self.offer(
                _("Roll"),
                Pick("dice", _("Your dice"), tray(member, action), fewest, family.most_dice(action)),
                Pick("bonus", _("Spend one for an automatic hit"), bonuses, 0, 1) if bonuses else None,
                OWN_DICE,
                on=action.id,
                waiting=True,
                unavailable=obstacle,
                stamp=stamp(action.stakes, family.terms(action), action.gift, member.dice),
            )

    def _obstacle(self, family: Family, member: Member, action: Action) -> Words | None:
        if family.is_rolling(member.id):
            return _("First settle the dice that you have on the table.")
        if not member.full:
            return _("{name} has no dice yet. Split them on the sheet.", name=member.name)
        if action.gift and (obstacle := gift_obstacle(member)):
            return obstacle
        return None if action.called else _("The Chronicler is still setting the stakes.")

    def preview(self, family: Family, subject: tuple[str, ...], answers: Answers) -> Forecast | None:
        action, dice = family.actions[subject[0]], tuple(map(Die, traits_of(answers.picks("dice"))))
        if not dice:
            return None
        terms, goals = replace(family.terms(action), bonus=bool(answers.pick("bonus"))), forecasts.goals_of(action)
        can_choose = any(not option.unavailable for option in assets_to_spend(family, action.member))
        choice = [forecasts.now_or_later(dice, terms, goals)] if can_choose else []
        return forecasts.of_action(action, dice, terms, *choice)

    def decide(self, turn: Turn[Family]) -> None:
        action, bonus = turn.state.actions[turn.subject[0]], turn.answers.pick("bonus")
        turn.record(DiceTaken(action.id, action.member, traits_of(turn.answers.picks("dice")), bool(bonus)), EVERYONE)
        if bonus:
            spend(turn, action.member, bonus)
        if action.gift and turn.state.members[action.member].suppressed:
            turn.record(MarksSuppressed(action.member, False), EVERYONE)
        cast(turn, action.id, chosen_dice(turn.answers, turn.dice))


class TapFace(FaceMove[Family]):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for action in family.actions_before(seat, "faces"):
            if die := action.next_die:
                label = _("What does the {trait} die show?", trait=wording.TRAITS[die.trait])
                throw = stamp([each.trait for each in action.dice], action.in_the_air, action.times_scored)
                read = sum(each.face is not None for each in action.dice)
                yield self.ask(label, on=action.id, waiting=seat.plays(action.member), stamp=throw, read=read)

    def place(self, turn: Turn[Family], dice: Dice) -> None:
        cast(turn, turn.subject[0], dice)
