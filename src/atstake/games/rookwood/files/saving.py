"""How a table stands now, as a campaign file."""

from atstake.games.rookwood.files.kin_sheets import relatives
from atstake.games.rookwood.files.sheets import (
    UNDESCRIBED,
    AssetSheet,
    Campaign,
    OpponentSheet,
    RelativeSheet,
    Sheet,
    SkeletonSheet,
)
from atstake.games.rookwood.model.assets import Condition
from atstake.games.rookwood.model.kinship import Kin
from atstake.games.rookwood.model.member import Curse, HiddenRelative, Member
from atstake.games.rookwood.model.state import Family
from atstake.games.rookwood.model.traits import Trait
from atstake.kit import distinct_names, replace


def save(family: Family) -> Campaign:
    names = distinct_names({member.id: member.name for member in family.members.values()})
    return Campaign(
        family.clock.session,
        family.clock.scene_name,
        family.clock.night,
        family.generation,
        family.legacy,
        family.rules,
        tuple(_sheet(family, member, names) for member in family.members.values()),
        _asset_sheets(family, None),
        tuple(asset.name for asset in family.assets.values() if asset.hidden),
        tuple(map(_relative_sheet, family.hidden_relatives.values())),
        tuple(OpponentSheet(each.name, each.pool, each.hidden) for each in family.opponents.values()),
    )


def _relative_sheet(relative: HiddenRelative) -> RelativeSheet:
    about = relative.description
    sheet = RelativeSheet(about.name, about.adjective, about.role, about.age, about.cursed)
    if relative.desire_hidden:
        return replace(sheet, hidden_desire=about.desire)
    return replace(sheet, public_desire=about.desire)


def _sheet(family: Family, member: Member, names: dict[str, str]) -> Sheet:
    about, curse, second = member.description, member.curse, member.dormant or Curse()
    if member.dormant and not (curse.text or curse.gift):
        curse, second = second, Curse()
    return Sheet(
        name=names[member.id],
        adjective=about.adjective,
        role=about.role,
        age=about.age,
        playable=member.playable,
        cursed=about.cursed,
        brawn=member.full.brawn,
        guile=member.full.guile,
        weird=member.full.weird,
        spent=tuple(each for each in Trait for _die in range(member.full[each] - member.dice[each]) if member.active),
        curse=curse.text,
        gift=curse.gift,
        curse_known_to=curse.known_to,
        undiscovered_curse=second.text,
        undiscovered_gift=second.gift,
        desire=about.desire if member.playable else "",
        public_desire="" if member.playable else about.desire,
        hidden_desire=member.hidden_desire,
        marks=tuple(mark.text or UNDESCRIBED for mark in member.marks),
        status=member.status,
        manner="" if member.active else member.manner,
        assets=_asset_sheets(family, member.id),
        parents=relatives(family, member.id, Kin.PARENT, names),
        partners=relatives(family, member.id, Kin.PARTNER, names),
        children=relatives(family, member.id, Kin.CHILD, names),
        skeletons=tuple(
            SkeletonSheet(
                each.text,
                names.get(each.relative or "", ""),
                tuple(bone.text for bone in each.bones),
                each.hidden,
                each.burial.grave if each.burial else "",
                each.burial.text if each.burial else "",
            )
            for each in family.skeletons_of(member.id)
        ),
    )


def _asset_sheets(family: Family, owner: str | None) -> tuple[AssetSheet | str, ...]:
    shown = (asset for asset in family.assets_of(owner) if not asset.hidden)
    return tuple(
        each.name if each.condition == Condition.READY else AssetSheet(each.name, each.condition) for each in shown
    )
