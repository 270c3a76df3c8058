"""A campaign file, read onto a table."""

from atstake.games.rookwood.events.assets import AssetWritten, LegacySet
from atstake.games.rookwood.events.contests import OpponentSet
from atstake.games.rookwood.events.curse import CurseWritten, MarkGained
from atstake.games.rookwood.events.harm import WentOut
from atstake.games.rookwood.events.members import DiceSet, MemberAdded
from atstake.games.rookwood.events.relatives import DesireHidden, RelativePrepared
from atstake.games.rookwood.events.skeletons import SkeletonWritten
from atstake.games.rookwood.events.time import HouseRulesSet, LightChanged, SessionBegan
from atstake.games.rookwood.files.kin_sheets import write_kinships
from atstake.games.rookwood.files.sheets import (
    UNDESCRIBED,
    AssetSheet,
    Campaign,
    RelativeSheet,
    Sheet,
    SkeletonSheet,
    marks_in,
)
from atstake.games.rookwood.model.assets import Asset
from atstake.games.rookwood.model.contest import Opponent
from atstake.games.rookwood.model.house_rules import HouseRules
from atstake.games.rookwood.model.member import Curse, Description, HiddenRelative, KnownTo, Mark, Status
from atstake.games.rookwood.model.skeleton import Bone, Burial, Skeleton
from atstake.games.rookwood.model.state import FIRST_LEGACY, Family
from atstake.games.rookwood.model.traits import Trait, TraitDice
from atstake.games.rookwood.moves.consequences import go_out_if_spent
from atstake.games.rookwood.moves.contests import MOST_IN_A_POOL, told_apart
from atstake.kit import EVERYONE, GM_ONLY, Misfit, Names, Turn, _, check_unique, in_full, replace


def set_up(campaign: Campaign, turn: Turn[Family]) -> None:
    check_unique((sheet.name for sheet in campaign.members), (member.name for member in turn.state.members.values()))
    if campaign.session:
        turn.record(SessionBegan(campaign.session, campaign.scene), EVERYONE)
    if campaign.night:
        turn.record(LightChanged(night=True), EVERYONE)
    if campaign.options != HouseRules():
        turn.record(HouseRulesSet(campaign.options), EVERYONE)
    if (campaign.generation, campaign.legacy) != (1, FIRST_LEGACY):
        turn.record(LegacySet(campaign.generation, campaign.legacy), EVERYONE)
    ids = Names({sheet.name: _add_member(turn, sheet) for sheet in campaign.members})
    for sheet in campaign.members:
        member = ids.find(sheet.name, "name")
        for told in in_full(SkeletonSheet, sheet.skeletons):
            relative = ids.find(told.relative, "relative") if told.relative else None
            bones = tuple(Bone(turn.new_id(), text) for text in told.bones)
            if told.ending and not told.buried:
                raise Misfit(told.ending, _("“ending” needs “buried”, as rest or shallow."))
            burial = Burial(told.buried, told.ending) if told.buried else None
            skeleton = Skeleton(turn.new_id(), member, told.text, relative, told.hidden, bones, burial)
            turn.record(SkeletonWritten(skeleton), skeleton.audience)
    write_kinships(turn, campaign.members, ids)
    _add_assets(turn, None, campaign.resources)
    for name in campaign.hidden_resources:
        turn.record(AssetWritten(Asset(turn.new_id(), None, name, hidden=True)), GM_ONLY)
    for unmet in campaign.hidden_relatives:
        prepared = HiddenRelative(turn.new_id(), _description(unmet), desire_hidden=not unmet.public_desire)
        turn.record(RelativePrepared(prepared), GM_ONLY)
    for opponent in campaign.opponents:
        if not 0 < opponent.pool <= MOST_IN_A_POOL:
            raise Misfit(
                opponent.name,
                _("“{field}” takes a whole number from {min} to {max}.", field="pool", min=1, max=MOST_IN_A_POOL),
            )
    opponents = [Opponent(turn.new_id(), each.name, each.pool, each.hidden) for each in campaign.opponents]
    for named in told_apart(turn.state, opponents):
        turn.record(OpponentSet(named), named.audience)


def _description(sheet: Sheet | RelativeSheet) -> Description:
    desires = [each for each in (sheet.desire, sheet.hidden_desire, sheet.public_desire) if each]
    if len(desires) > 1:
        raise Misfit(sheet.name, _("{name} has more than one Desire. Keep one of them.", name=sheet.name))
    return Description(sheet.name, sheet.adjective, sheet.role, sheet.age, "".join(desires), sheet.cursed)


def _add_member(turn: Turn[Family], sheet: Sheet) -> str:
    member, full = turn.new_id(), TraitDice(sheet.brawn, sheet.guile, sheet.weird)
    if any(sheet.spent.count(trait) > full[trait] for trait in Trait):
        raise Misfit(sheet.name, _("{name} has more dice spent than they have.", name=sheet.name))
    if sheet.manner and sheet.status == Status.ACTIVE:
        raise Misfit(sheet.manner, _("“manner” needs a “status” of out or lost."))
    if sheet.hidden_desire and sheet.playable:
        raise Misfit(sheet.hidden_desire, _("“hidden_desire” needs “playable: false”."))
    described = _description(sheet)
    shown = described if sheet.playable else replace(described, desire=sheet.public_desire)
    turn.record(MemberAdded(member, shown, sheet.playable, full), EVERYONE)
    if shown != described:
        turn.record(DesireHidden(member, described.desire), GM_ONLY)
    curse = Curse(sheet.curse, sheet.gift, sheet.curse_known_to)
    turn.record(CurseWritten(member, curse), curse.known_to.audience(member))
    if sheet.undiscovered_curse or sheet.undiscovered_gift:
        if curse.known_to == KnownTo.CHRONICLER:
            raise Misfit(sheet.name, _("{name} can have only one undiscovered Curse.", name=sheet.name))
        second = Curse(sheet.undiscovered_curse, sheet.undiscovered_gift, KnownTo.CHRONICLER)
        turn.record(CurseWritten(member, second), GM_ONLY)
    if sheet.spent:
        left = TraitDice(*(full[each] - sheet.spent.count(each) for each in Trait))
        turn.record(DiceSet(member, full, left), EVERYONE)
    for text in marks_in(sheet.marks):
        turn.record(
            MarkGained(member, Mark(turn.new_id(), "" if text == UNDESCRIBED else text), "chronicler"), EVERYONE
        )
    if sheet.status != Status.ACTIVE:
        turn.record(WentOut(member, sheet.status, sheet.manner), EVERYONE)
    go_out_if_spent(turn, member)
    _add_assets(turn, member, sheet.assets)
    return member


def _add_assets(turn: Turn[Family], owner: str | None, assets: tuple[AssetSheet | str, ...]) -> None:
    for asset in in_full(AssetSheet, assets):
        turn.record(AssetWritten(Asset(turn.new_id(), owner, asset.name, asset.condition)), EVERYONE)
