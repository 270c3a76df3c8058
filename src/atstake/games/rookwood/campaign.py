"""A family as a campaign file describes it."""

from dataclasses import dataclass

from atstake.games.rookwood.assets import Asset
from atstake.games.rookwood.events.assets import AssetWritten
from atstake.games.rookwood.events.members import CurseWritten, MemberAdded
from atstake.games.rookwood.events.recovery import SkeletonWritten
from atstake.games.rookwood.events.time import LightChanged, SessionBegan
from atstake.games.rookwood.family import Family
from atstake.games.rookwood.member import Curse, Description, KnownTo
from atstake.games.rookwood.skeleton import Bone, Skeleton
from atstake.games.rookwood.traits import TraitDice
from atstake.kit import EVERYONE, GM_ONLY, Turn


@dataclass(frozen=True, slots=True)
class SkeletonSheet:
    text: str
    relative: str = ""
    bones: tuple[str, ...] = ()
    hidden: bool = True


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    adjective: str = ""
    role: str = ""
    age: str = ""
    playable: bool = True
    cursed: bool = True
    brawn: int = 0
    guile: int = 0
    weird: int = 0
    curse: str = ""
    gift: str = ""
    curse_known_to: KnownTo = KnownTo.EVERYONE
    desire: str = ""
    assets: tuple[str, ...] = ()
    skeletons: tuple[SkeletonSheet, ...] = ()


@dataclass(frozen=True, slots=True)
class Campaign:
    members: tuple[Sheet, ...] = ()
    resources: tuple[str, ...] = ()
    hidden_resources: tuple[str, ...] = ()
    scene: str = ""
    night: bool = False


def set_up(campaign: Campaign, turn: Turn[Family]) -> None:
    turn.record(SessionBegan(1, campaign.scene), EVERYONE)
    if campaign.night:
        turn.record(LightChanged(night=True), EVERYONE)
    ids = {sheet.name: _add_member(turn, sheet) for sheet in campaign.members}
    for sheet in campaign.members:
        for told in sheet.skeletons:
            bones = tuple(Bone(turn.new_id(), text) for text in told.bones)
            skeleton = Skeleton(turn.new_id(), ids[sheet.name], told.text, ids.get(told.relative), told.hidden, bones)
            turn.record(SkeletonWritten(skeleton), skeleton.audience)
    for name in campaign.resources:
        turn.record(AssetWritten(Asset(turn.new_id(), None, name)), EVERYONE)
    for name in campaign.hidden_resources:
        turn.record(AssetWritten(Asset(turn.new_id(), None, name, hidden=True)), GM_ONLY)


def _add_member(turn: Turn[Family], sheet: Sheet) -> str:
    member, dice = turn.new_id(), TraitDice(sheet.brawn, sheet.guile, sheet.weird)
    description = Description(sheet.name, sheet.adjective, sheet.role, sheet.age, sheet.desire, sheet.cursed)
    turn.record(MemberAdded(member, description, sheet.playable, dice), EVERYONE)
    curse = Curse(sheet.curse, sheet.gift, sheet.curse_known_to)
    turn.record(CurseWritten(member, curse), curse.audience(member))
    for name in sheet.assets:
        turn.record(AssetWritten(Asset(turn.new_id(), member, name)), EVERYONE)
    return member
