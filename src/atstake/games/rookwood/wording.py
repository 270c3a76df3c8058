"""The game's things in words, for pages, offers and the chronicle alike."""

from collections.abc import Sequence

from atstake.games.rookwood.action import Action, Stake
from atstake.games.rookwood.member import Mark, Member
from atstake.games.rookwood.scoring import Score
from atstake.games.rookwood.traits import Trait, TraitDice
from atstake.kit import Words, _, ngettext, series

TRAITS: dict[str, Words] = {Trait.BRAWN: _("Brawn"), Trait.GUILE: _("Guile"), Trait.WEIRD: _("Weird")}
STAKE_KINDS: dict[str, Words] = {"risk": _("Risk"), "reward": _("Reward")}
EFFORTS = {1: _("Moderate effort"), 2: _("Extraordinary effort"), 3: _("Supernatural effort")}
PRICES = {
    1: _("One die costs nothing."),
    2: _("Doubles would cost you a die."),
    3: _("Doubles would cost you a die and a Mark."),
}
_STOCK_STAKES = {"fail": _("You *might* fail")}


def about(member: Member) -> Words:
    return series([series([member.adjective, member.role], " "), member.age])


def pool(dice: TraitDice) -> Words:
    return series(_("{trait} {count}", trait=TRAITS[trait], count=dice[trait]) for trait in Trait)


def mark(which: Mark) -> Words:
    return which.text or _("a Mark not yet described")


def deed(action: Action) -> Words:
    return action.text or (_("A use of the Gift") if action.gift else _("An action, said aloud"))


def kind_of(action: Action) -> Words:
    trait = TRAITS[action.trait]
    return _("the Gift, a {trait} action", trait=trait) if action.gift else _("a {trait} action", trait=trait)


def stake(which: Stake, action: Action | None = None) -> Words:
    """Text that opens with a capital is a sentence of its own; any other completes “You might” or “You could”."""
    if which.stock:
        return _STOCK_STAKES[which.stock]
    if which.text[:1].isupper():
        return which.text
    if which.text:
        sentence = _("You *might* {happen}", happen=which.text), _("You *could* {happen}", happen=which.text)
        return sentence[which.kind == "reward"]
    unnamed = [other.id for other in action.stakes.values() if _unnamed(other, which)] if action else []
    n = unnamed.index(which.id) + 1 if which.id in unnamed else len(unnamed) + 1
    return _("Spoken *Risk* {n}", n=n) if which.kind == "risk" else _("Spoken *Reward* {n}", n=n)


def _unnamed(other: Stake, like: Stake) -> bool:
    return other.kind == like.kind and not other.text and not other.stock


def fate(which: Stake, action: Action) -> Words:
    if which.kind == "risk":
        return _("it happens") if action.comes_true(which) else _("avoided")
    return _("gained") if action.comes_true(which) else _("passed up")


def hits(count: int) -> Words:
    return ngettext("{n} hit", "{n} hits", count) if count else _("no hits")


def worth(die_hits: int) -> Words:
    return hits(die_hits) if die_hits else _("miss")


def why_double(trait: Trait) -> Words:
    return _("A {trait} 6 counts twice in a {trait} action.", trait=TRAITS[trait])


def faces(dice: Sequence[Trait], shown: Sequence[int | None], score: Score) -> Words:
    told = (
        _("{trait} {face} ({worth})", trait=TRAITS[trait], face=face or 0, worth=worth(die_hits))
        for trait, face, die_hits in zip(dice, shown, score.by_die, strict=True)
    )
    return series([*told, _("one automatic hit") if score.bonus else None])


def cost(score: Score) -> Words | None:
    if score.mark:
        return _("Doubles on three dice: the effort costs a die, and the Curse leaves a Mark.")
    return _("Doubles: the effort costs a die.") if score.lose_die else None
