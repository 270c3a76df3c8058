"""The two ways on from a roll: rerolling with an Asset, and pushing your luck."""

from collections.abc import Iterator

from atstake.games.rookwood.events.rolls import DicePickedUp, DiceTaken
from atstake.games.rookwood.model.action import EXHAUSTION, Action, Die, Stake
from atstake.games.rookwood.model.scoring import MOST_DICE
from atstake.games.rookwood.model.state import Family
from atstake.games.rookwood.moves.consequences import hindrance, last_die_warning
from atstake.games.rookwood.moves.declaring import add_stakes
from atstake.games.rookwood.moves.rolling import assets_to_spend, cast, spend, traits_of, tray
from atstake.games.rookwood.odds import forecasts
from atstake.games.rookwood.odds.chances import odds_of
from atstake.games.rookwood.text import wording
from atstake.kit import (
    EVERYONE,
    OWN_DICE,
    Answers,
    Flag,
    Forecast,
    Move,
    Offer,
    Pick,
    Seat,
    Text,
    Turn,
    Words,
    _,
    chosen_dice,
    ngettext,
    options,
    series,
    stamp,
)


def _places(answers: Answers) -> tuple[int, ...]:
    return tuple(sorted(int(number) - 1 for number in answers.picks("dice")))


class Reroll(Move[Family], name="reroll"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for action in family.actions_of(seat, "hits"):
            dice = options((str(place), wording.rolled_die(die)) for place, die in enumerate(action.dice, 1))
            assets = Pick("spend", _("Spend"), assets_to_spend(family, action.member))
            yield self.offer(
                _("Reroll"),
                Pick("dice", _("Dice to roll again"), dice, 1, len(dice)),
                assets,
                OWN_DICE,
                on=action.id,
                unavailable=hindrance(family.members[action.member]) or self._obstacle(family, action, assets),
                stamp=stamp(action.dice, action.spends, family.terms(action)),
            )

    def _obstacle(self, family: Family, action: Action, assets: Pick) -> Words | None:
        if family.rules.one_spend and action.spends:
            return _("This table allows one spend a roll, and you have made it.")
        return None if assets.options else _("A reroll costs an Asset or a Resource, and you have none.")

    def preview(self, family: Family, subject: tuple[str, ...], answers: Answers) -> Forecast | None:
        action, places = family.actions[subject[0]], _places(answers)
        return forecasts.of_action(action, action.picked_up(places), family.terms(action)) if places else None

    def decide(self, turn: Turn[Family]) -> None:
        action = turn.state.actions[turn.subject[0]]
        spend(turn, action.member, turn.answers.pick("spend"))
        turn.record(DicePickedUp(action.id, _places(turn.answers)), EVERYONE)
        cast(turn, action.id, chosen_dice(turn.answers, turn.dice))


def _added_risks(answers: Answers) -> list[Stake]:
    texts = (answers.text("risk"), answers.text("second_risk"))[: len(answers.picks("dice"))]
    return [Stake("", "risk", text) if text or answers.flag("spoken") else EXHAUSTION for text in texts]


class Push(Move[Family], name="push"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for action in family.actions_of(seat, "hits"):
            member, room = family.members[action.member], family.most_dice(action) - len(action.dice)
            dice = Pick("dice", _("Dice to add"), tray(member, action), 1, max(room, 1))
            obstacle = hindrance(member) or self._obstacle(action, room, dice)
            fallback = _("If left empty: you might lose a die")
            yield self.offer(
                _("Push your luck"),
                dice,
                Text("risk", _("The added Risk: you might…"), hint=fallback),
                Text("second_risk", _("With a second die: you might…"), hint=fallback) if room > 1 else None,
                Flag("spoken", _("The Chronicler has already named the Risk")),
                OWN_DICE,
                on=action.id,
                unavailable=obstacle,
                warning=None if obstacle else self._warning(family, action, room),
                stamp=stamp(action.dice, action.stakes, member.dice, family.terms(action)),
            )

    def _obstacle(self, action: Action, room: int, dice: Pick) -> Words | None:
        if action.score and action.score.hits:
            return _("Only a roll with no hits can be pushed.")
        if room < 1:
            return _("This roll has all the dice that it can take.")
        return _("You have no other die to add.") if dice.obstacle else None

    def _warning(self, family: Family, action: Action, room: int) -> Words:
        terms, member = family.terms(action), family.members[action.member]
        mark = None
        if terms.marking and len(action.dice) + room == MOST_DICE <= len(member.dice):
            chance = odds_of((*action.dice, *[Die(action.trait)] * room), terms).lose_die
            mark = ngettext(
                "Three dice leave a Mark {n} time in {of}.",
                "Three dice leave a Mark {n} times in {of}.",
                chance.numerator,
                of=chance.denominator,
            )
            if chance == 1:
                mark = _("You already have doubles, so a third die is sure to leave a Mark.")
        worst = 1 + min(room, len(member.dice) - len(action.dice))
        worst += action.dice_lost_to_risks
        last = _("At worst, it takes your last die.") if last_die_warning(member, worst) else None
        return series([_("Each added die adds a Risk."), mark, last], " ")

    def preview(self, family: Family, subject: tuple[str, ...], answers: Answers) -> Forecast | None:
        action, added = family.actions[subject[0]], tuple(map(Die, traits_of(answers.picks("dice"))))
        if not added or len(action.dice + added) > family.most_dice(action):
            return None
        return forecasts.of_action(action.with_risks(_added_risks(answers)), action.dice + added, family.terms(action))

    def decide(self, turn: Turn[Family]) -> None:
        action, answers = turn.state.actions[turn.subject[0]], turn.answers
        dice = traits_of(answers.picks("dice"))
        turn.record(DiceTaken(action.id, action.member, dice), EVERYONE)
        add_stakes(turn, action.id, *_added_risks(answers))
        cast(turn, action.id, chosen_dice(answers, turn.dice))
