"""A roll as the book tells it: what was tried, and how it came out."""

from atstake.games.rookwood.model.action import Action, Stake
from atstake.games.rookwood.model.member import KnownTo
from atstake.games.rookwood.model.scoring import Score
from atstake.games.rookwood.model.state import Family
from atstake.games.rookwood.model.traits import Trait
from atstake.games.rookwood.text import wording
from atstake.games.rookwood.text.sentences import completion
from atstake.kit import FAILS, SUCCEEDS, OneOf, Telling, Words, _, aim, attempt, listed, series

_COME_TRUE: dict[str, Words] = {
    "hurt": _("a wound"),
    "exhaust": _("exhaustion"),
    "mark": _("a Mark in the way"),
    "faster": _("being first"),
    "reserves": _("an edge"),
}
_MEANS = {
    Trait.BRAWN: (_("plain Brawn"), _("stubborn Brawn"), _("sheer Brawn"), _("honest Brawn")),
    Trait.GUILE: (_("a little Guile"), _("ready Guile"), _("sheer Guile"), _("quiet Guile")),
    Trait.WEIRD: (_("a touch of Weird"), _("the family’s Weird"), _("sheer Weird"), _("a breath of Weird")),
}
_GOES_ON = OneOf((_("goes through with it"), _("sees it through"), _("presses on"), _("does what there is to do")))
_PRICE = OneOf((_("There is a price"), _("It comes at a cost"), _("The attempt takes its toll"), _("A price is paid")))
_REWARD = OneOf((_("There is a reward"), _("Some good comes of it"), _("It earns a prize"), _("Something is gained")))


def unsettled(family: Family, action: Action, score: Score) -> Telling:
    name, hits = family.name_of(action.member), wording.hits(score.hits)
    return Telling((aim(action.text), _("{name} has yet to settle it, with {hits}", name=name, hits=hits)))


def settled(family: Family, action: Action, narration: str) -> Telling:
    failure = action.stock("fail")
    fares = SUCCEEDS if failure or action.certain else _GOES_ON
    if failure and action.times_true(failure):
        fares = FAILS
    tried = attempt(family.name_of(action.member), _means(family, action), fares)
    price, reward = _clause(_PRICE, _come_true(action, "risk")), _clause(_REWARD, _come_true(action, "reward"))
    return Telling((aim(action.text), tried, price, reward, narration))


def found(family: Family, action: Action) -> tuple[Words, ...]:
    """The gained Rewards that someone typed, each headed by its member and their action."""
    deed, rewards = series([family.name_of(action.member), action.text or None], " · "), _come_true(action, "reward")
    return tuple(series([deed, _named(stake)], ": ") for stake in rewards if stake.text and not stake.stock)


def _means(family: Family, action: Action) -> OneOf | Words:
    """The Gift, or else the Traits of the dice that were chosen. A secret Gift is not described."""
    if not action.gift:
        traits = (_MEANS[trait] for trait in dict.fromkeys(die.trait for die in action.dice))
        first, second, third, fourth = map(listed, zip(*traits, strict=True))
        return OneOf((first, second, third, fourth))
    curse = family.members[action.member].curse
    if curse.gift and curse.known_to == KnownTo.EVERYONE:
        return _("the Gift (*{gift}*)", gift=curse.gift.removesuffix("."))
    return _("the Gift")


def _come_true(action: Action, kind: str) -> list[Stake]:
    stakes = action.stakes.values()
    return [stake for stake in stakes if stake.kind == kind and stake.stock != "fail" and action.times_true(stake)]


def _named(stake: Stake) -> Words | None:
    return _("*{text}*", text=completion(stake.text) or stake.text) if stake.text else _COME_TRUE.get(stake.stock)


def _as_a_noun(stake: Stake) -> Words | None:
    if stake.stock == "mark" or not (deed := completion(stake.text)):
        return _named(stake)
    return _("to *{deed}*", deed=deed)


def _clause(lead: OneOf, stakes: list[Stake]) -> OneOf | None:
    return lead.followed_by(listed(filter(None, map(_as_a_noun, stakes)))) if stakes else None
