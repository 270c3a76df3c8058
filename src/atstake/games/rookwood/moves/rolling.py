"""The Trait roll: choosing dice, and reading their faces."""

from collections.abc import Iterator
from itertools import islice

from atstake.games.rookwood import wording
from atstake.games.rookwood.action import Action
from atstake.games.rookwood.events.actions import DiceRolled, DiceTaken, RollScored
from atstake.games.rookwood.family import Family
from atstake.games.rookwood.member import Member
from atstake.games.rookwood.moves.declaring import BEFORE_THE_ROLL, gift_obstacle
from atstake.games.rookwood.moves.stakes import NO_STAKES
from atstake.games.rookwood.scoring import MOST_DICE, score
from atstake.games.rookwood.traits import Trait
from atstake.kit import (
    EVERYONE,
    FACE,
    OWN_DICE,
    Dice,
    Move,
    Offer,
    Option,
    Pick,
    Seat,
    Turn,
    Words,
    _,
    chosen_dice,
    stamp,
    typed,
)


def tray(member: Member) -> tuple[Option, ...]:
    """An option for each die on the sheet, such as `brawn-2`."""
    return tuple(
        Option(f"{trait}-{n}", name, _("That {trait} die is spent.", trait=name) if n > member.dice[trait] else None)
        for trait, name in ((trait, wording.TRAITS[trait]) for trait in Trait)
        for n in range(1, member.full[trait] + 1)
    )


def traits_of(picked: tuple[str, ...]) -> tuple[Trait, ...]:
    return tuple(Trait(value.partition("-")[0]) for value in picked)


def cast(turn: Turn[Family], action_id: str, dice: Dice) -> None:
    """Give faces to the dice that lack them, and score the roll once all have one."""
    blank = sum(die.face is None for die in turn.state.actions[action_id].dice)
    if drawn := tuple(islice(dice.faces, blank)):
        turn.record(DiceRolled(action_id, drawn, dice.typed), EVERYONE)
    action = turn.state.actions[action_id]
    if not action.next_die:
        traits, faces = [die.trait for die in action.dice], [die.face for die in action.dice if die.face]
        turn.record(RollScored(action_id, score(traits, faces, action.trait)), EVERYONE)


class Roll(Move[Family], name="roll"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for action in family.actions_of(seat, *BEFORE_THE_ROLL):
            member = family.members[action.member]
            yield self.offer(
                _("Roll"),
                Pick("dice", _("Your dice"), tray(member), MOST_DICE if action.gift else 1, MOST_DICE),
                OWN_DICE,
                on=action.id,
                waiting=True,
                unavailable=self._obstacle(member, action),
                stamp=stamp(action.stakes, action.trait, action.gift, member.dice),
            )

    def _obstacle(self, member: Member, action: Action) -> Words | None:
        if not action.stakes:
            return NO_STAKES
        if action.gift and (obstacle := gift_obstacle(member)):
            return obstacle
        return None if action.called else _("The Chronicler is still setting the stakes.")

    def decide(self, turn: Turn[Family]) -> None:
        action = turn.state.actions[turn.subject[0]]
        turn.record(DiceTaken(action.id, action.member, traits_of(turn.answers.picks("dice"))), EVERYONE)
        cast(turn, action.id, chosen_dice(turn.answers, turn.dice))


class TapFace(Move[Family], name="face"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for action in family.actions_before(seat, "faces"):
            if die := action.next_die:
                label = _("What does the {trait} die show?", trait=wording.TRAITS[die.trait])
                yield self.offer(label, FACE, on=action.id, waiting=seat.plays(action.member))

    def decide(self, turn: Turn[Family]) -> None:
        cast(turn, turn.subject[0], typed(turn.answers.number("face")))
