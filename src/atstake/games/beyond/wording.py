"""The game's things in words, for pages, offers and the chronicle alike."""

from atstake.games.beyond.resolution import Bet, Resolution, Side, Zoom
from atstake.games.beyond.scoring import Chain, Origin, Prism, Result
from atstake.kit import Words, _, ngettext, series

ORIGINS: dict[str, Words] = {
    Origin.BOND: _("Bond"),
    Origin.ANCHOR: _("Anchor"),
    Origin.LIVING: _("living"),
    Origin.INERT: _("inert"),
}
PRISMS: dict[str, Words] = {Prism.POWER: _("Power"), Prism.NEUTRAL: _("Neutral"), Prism.BECOMING: _("Becoming")}
ZOOMS: dict[str, Words] = {Zoom.ACT: _("one act"), Zoom.SEQUENCE: _("one scene"), Zoom.BROAD: _("something wider")}
RESULTS: dict[str, Words] = {
    Result.DOMINATED_VICTORY: _("Dominated victory"),
    Result.VICTORY: _("Victory"),
    Result.TIE: _("Tie"),
    Result.DEFEAT: _("Defeat"),
    Result.DOMINATED_DEFEAT: _("Dominated defeat"),
}
PRISM_RULES: dict[str, Words] = {
    Prism.POWER: _("*Power*: an unopposed Bond Bet is one Success, with no die."),
    Prism.NEUTRAL: _("*Neutral*: an even face is one Success, and a 6 is nothing more."),
    Prism.BECOMING: _("*Becoming*: an even face is one Success, and each 6 adds a die."),
}
BOTH_BONDS = _("Both sides commit a Bond, so no Bond Bet is certain: each rolls a Neutral die.")
_UNNAMED: dict[str, Words] = {
    Origin.BOND: _("Through the Bond"),
    Origin.ANCHOR: _("Through an Anchor"),
    Origin.LIVING: _("Something living"),
    Origin.INERT: _("Something inert"),
}


def question(resolution: Resolution) -> Words:
    return resolution.frame.focus or resolution.frame.intention or _("An Intention, said aloud")


def outcome(resolution: Resolution, side: Side) -> Words:
    if side == Side.FOR:
        return resolution.frame.outcome_for or _("It succeeds")
    return resolution.frame.outcome_against or _("It fails")


def outcomes(resolution: Resolution) -> dict[str, Words]:
    return {side: outcome(resolution, side) for side in Side}


def bet(which: Bet) -> Words:
    return which.text or _UNNAMED[which.origin]


def successes(count: int) -> Words:
    return ngettext("{n} Success", "{n} Successes", count) if count else _("no Success")


def strength(resolution: Resolution, side: Side) -> Words:
    certain, dice = resolution.certain(side), resolution.dice(side)
    parts = [ngettext("{n} certain", "{n} certain", certain) if certain else None]
    return series([*parts, ngettext("{n} die", "{n} dice", dice) if dice else None]) or _("no Bets")


def chain(which: Chain, scored: int) -> Words:
    faces = series(map(str, which.faces), " → ") or _("certain")
    return _("{prism}, {faces}: {successes}", prism=PRISMS[which.prism], faces=faces, successes=successes(scored))


def why(result: Result) -> Words:
    if result == Result.TIE:
        return _("Neither outcome prevails.")
    if result in (Result.VICTORY, Result.DEFEAT):
        return _("More Successes prevail.")
    return _("Ahead by two or more, and with more than twice as many Successes.")
