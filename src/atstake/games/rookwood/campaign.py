"""A family as a campaign file describes it."""

from dataclasses import dataclass

from atstake.games.rookwood.events.members import CurseWritten, DiceSet, MemberAdded, MemberDescribed
from atstake.games.rookwood.family import Family
from atstake.games.rookwood.traits import TraitDice
from atstake.kit import EVERYONE, Turn


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    adjective: str = ""
    role: str = ""
    age: str = ""
    brawn: int = 0
    guile: int = 0
    weird: int = 0
    curse: str = ""
    gift: str = ""
    desire: str = ""


@dataclass(frozen=True, slots=True)
class Campaign:
    members: tuple[Sheet, ...] = ()


def set_up(campaign: Campaign, turn: Turn[Family]) -> None:
    for sheet in campaign.members:
        member, dice = turn.new_id(), TraitDice(sheet.brawn, sheet.guile, sheet.weird)
        turn.record(MemberAdded(member, sheet.name), EVERYONE)
        turn.record(MemberDescribed(member, sheet.name, sheet.adjective, sheet.role, sheet.age, sheet.desire), EVERYONE)
        turn.record(DiceSet(member, dice, dice), EVERYONE)
        turn.record(CurseWritten(member, sheet.curse, sheet.gift), EVERYONE)
