"""The odds of a roll against what is at stake in it, and of each way on."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Literal

from atstake.games.rookwood import wording
from atstake.games.rookwood.action import Action, Die
from atstake.games.rookwood.chances import Odds, odds_of, with_best_reroll
from atstake.games.rookwood.family import Family
from atstake.games.rookwood.scoring import Terms
from atstake.kit import Chance, Forecast, Share, Words, _, ngettext, percent, series

#: What a player may be after, and the hits that it takes.
Goals = tuple[tuple[Words, int], ...]

_A_HIT: Goals = ((_("a hit"), 1),)
_TONES: tuple[Literal["even", "good", "best"], ...] = ("even", "good", "best")


def goals_of(action: Action, added_risks: int = 0) -> Goals:
    """Stakes that exclude each other leave no way to have them all, so that goal is left out."""
    risks = [stake for stake in action.stakes.values() if stake.kind == "risk"]
    to_clear, to_take_all = action.hits_for(risks), action.hits_for(list(action.stakes.values()))
    goals = list(_A_HIT)
    if to_clear is not None and to_clear + added_risks:
        goals.append((_("clears every Risk"), to_clear + added_risks))
    if to_take_all and to_take_all != to_clear:
        goals.append((_("takes everything"), to_take_all + added_risks))
    return tuple(goals)


def _sentences(odds: Odds, goals: Goals) -> Iterator[Words]:
    yield series(
        (_("*{chance}* {goal}", chance=percent(odds.at_least(hits)), goal=goal) for goal, hits in goals), " · "
    )
    if odds.lose_die:
        yield _("*{chance}* doubles: {cost}", chance=percent(odds.lose_die), cost=_cost(odds))


def _cost(odds: Odds) -> Words:
    return _("lose a die and gain a Mark") if odds.mark else wording.losing(1)


def forecast(odds: Odds, goals: Goals = _A_HIT, *more: Words) -> Forecast:
    costly = {outcome.hits: chance for outcome, chance in odds.joint.items() if outcome.lose_die}
    shares = tuple(
        Share(wording.hits(hits), chance, _TONES[min(hits, 2)], costly.get(hits, Fraction()))
        for hits, chance in odds.hits.items()
    )
    figures = [Chance(goal, odds.at_least(hits)) for goal, hits in goals]
    figures += [Chance(wording.losing(1), odds.lose_die), Chance(_("gain a Mark"), odds.mark)]
    return Forecast(shares, (*_sentences(odds, goals), *more), tuple(figures), _cost(odds) if odds.lose_die else "")


@lru_cache(maxsize=256)
def now_or_later(dice: tuple[Die, ...], terms: Terms, goals: Goals) -> Words:
    """One Asset, spent now for a hit or kept for a reroll, measured on the hardest goal that either can reach."""
    now = odds_of(dice, replace(terms, bonus=True))
    goal, hits = next((each for each in reversed(goals) if now.at_least(each[1])), goals[0])
    later = with_best_reroll(dice, replace(terms, bonus=False), lambda outcome: outcome.hits >= hits)
    return _(
        "For “{goal}”, an Asset spent now gives *{now}*; kept for a reroll, *{later}*.",
        goal=goal,
        now=percent(now.at_least(hits)),
        later=percent(later),
    )


def ways_on(family: Family, action: Action, can_push: bool, can_reroll: bool) -> Iterator[Words]:
    """A glance at each second chance, before any die is chosen for it."""
    terms = family.terms(action)
    room = min(family.most_dice(action), len(family.members[action.member].dice)) - len(action.dice)
    for added in range(1, room + 1) if can_push else ():
        odds = odds_of((*action.dice, *[Die(action.trait)] * added), terms)
        label = ngettext("Push by one die", "Push by {n} dice", added)
        yield series([label, series(_sentences(odds, _A_HIT), " · ")], ": ")
    if can_reroll and action.score and action.score.lose_die and not terms.stuck_doubles:
        rerolls = product(*((die, Die(die.trait)) for die in action.dice))
        escape = 1 - min(odds_of(dice, terms).lose_die for dice in rerolls)
        yield _("The best reroll escapes the doubles *{chance}* of the time.", chance=percent(escape))


def taken_at(family: Family, action: Action) -> Words:
    dice = tuple(Die(die.trait) if place in action.in_the_air else die for place, die in enumerate(action.dice))
    odds = odds_of(dice, family.terms(action))
    return _("The odds were: {odds}", odds=series(_sentences(odds, goals_of(action)), " · "))
