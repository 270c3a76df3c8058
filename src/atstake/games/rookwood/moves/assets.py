"""Keeping Assets, Family Resources, Legacy Points and Reserves. Spending them is part of a roll, or of harm."""

from collections.abc import Iterable, Iterator

from atstake.games.rookwood.events.assets import (
    AssetRemoved,
    AssetWritten,
    LegacySet,
    ReservesEnded,
    ReservesGained,
    ResourceRevealed,
)
from atstake.games.rookwood.model.assets import Asset, Condition, Reserve
from atstake.games.rookwood.model.state import Family
from atstake.games.rookwood.model.traits import Trait
from atstake.games.rookwood.text import wording
from atstake.kit import (
    EVERYONE,
    GM_ONLY,
    PUBLIC,
    REMOVE,
    Flag,
    Move,
    Number,
    Offer,
    Option,
    Pick,
    Seat,
    Text,
    Turn,
    Words,
    _,
    gm_only_if,
    options,
    replace,
)

THE_FAMILY = "family"


def asset_option(family: Family, asset: Asset) -> Option:
    reason: Words | None = None
    if asset.condition == Condition.LOST:
        reason = _("{asset} was lost to damage. A Bone can restore it.", asset=asset.name)
    elif asset.condition == Condition.SPENT:
        name = family.name_of(asset.spent_by) or _("Someone")
        reason = _("{name} has already spent {asset} this session.", name=name, asset=asset.name)
    return Option(asset.id, asset.name, reason)


def reserve_options(reserves: Iterable[Reserve]) -> tuple[Option, ...]:
    return options((reserve.id, wording.reserve(reserve)) for reserve in reserves)


class AddAsset(Move[Family], name="add_asset"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for member in seat.characters:
            name = Text("name", _("Asset: a possession, a skill, a friend"), required=True)
            yield self.offer(_("Add an Asset"), name, on=member)

    def decide(self, turn: Turn[Family]) -> None:
        turn.record(AssetWritten(Asset(turn.new_id(), turn.subject[0], turn.answers.text("name"))), EVERYONE)


class AddResource(Move[Family], name="add_resource"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        overspent = len(family.assets_of(None)) >= family.legacy
        yield self.offer(
            _("Add a Resource"),
            Text("name", _("Resource: something that the whole family can draw on"), required=True),
            Flag("hidden", _("Hidden until the family discovers it")) if seat.is_gm else None,
            warning=_("A Resource usually costs one Legacy Point, and none is left.") if overspent else None,
            readers=PUBLIC.unless("hidden", GM_ONLY),
        )

    def decide(self, turn: Turn[Family]) -> None:
        asset = Asset(turn.new_id(), None, turn.answers.text("name"), hidden=turn.answers.flag("hidden"))
        turn.record(AssetWritten(asset), gm_only_if(asset.hidden))


class EditAsset(Move[Family], name="edit_asset"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        for asset in family.assets.values():
            if asset.owner and not seat.plays(asset.owner):
                continue
            condition = Pick("condition", _("Condition"), options(wording.CONDITIONS), default=(asset.condition,))
            yield self.offer(
                _("Change {name}", name=wording.hidden(asset.name, asset.hidden)),
                Text("name", _("Name"), required=True, default=asset.name),
                condition if seat.is_gm else None,
                REMOVE if seat.is_gm or asset.condition == Condition.READY else None,
                on=asset.id,
                readers=gm_only_if(asset.hidden),
            )

    def decide(self, turn: Turn[Family]) -> None:
        asset, answers = turn.state.assets[turn.subject[0]], turn.answers
        changed = replace(
            asset, name=answers.text("name"), condition=Condition(answers.pick("condition") or asset.condition)
        )
        event = AssetRemoved(asset.id, asset.owner) if answers.flag("remove") else AssetWritten(changed)
        turn.record(event, gm_only_if(asset.hidden))


class RevealResource(Move[Family], name="reveal_resource"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        if hidden := options((asset.id, asset.name) for asset in family.assets.values() if asset.hidden):
            yield self.offer(
                _("Reveal a Resource"),
                Pick("resource", _("Hidden Resource"), hidden),
                warning=_("Everyone at the table will read it."),
            )

    def decide(self, turn: Turn[Family]) -> None:
        turn.record(ResourceRevealed(replace(turn.state.assets[turn.answers.pick("resource")], hidden=False)), EVERYONE)


class SetLegacy(Move[Family], name="set_legacy"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        hint = _("A first generation usually has 7. Points and Resources are won or lost as each arc ends.")
        yield self.offer(
            _("Generation and Legacy"),
            Number("generation", _("Generation"), 1, 99, family.generation),
            Number("legacy", _("Legacy Points"), 0, 99, family.legacy, hint),
        )

    def decide(self, turn: Turn[Family]) -> None:
        turn.record(LegacySet(turn.answers.number("generation"), turn.answers.number("legacy")), EVERYONE)


class GiveReserves(Move[Family], name="give_reserves", gm_only=True):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        owners: dict[str, Words] = {THE_FAMILY: _("The whole family")}
        owners |= {member.id: member.name for member in family.members.values()}
        yield self.offer(
            _("Give Reserves"),
            Pick("owner", _("To"), options(owners), default=(THE_FAMILY,)),
            Pick("trait", _("Colour"), options(wording.TRAITS), default=(Trait.BRAWN,)),
            Number("count", _("How many"), 1, 20, 1),
            Text("reason", _("For what?"), hint=_("the cover of the gravestones")),
        )

    def decide(self, turn: Turn[Family]) -> None:
        answers = turn.answers
        owner = None if answers.pick("owner") == THE_FAMILY else answers.pick("owner")
        reserve = Reserve(
            turn.new_id(), owner, Trait(answers.pick("trait")), answers.number("count"), answers.text("reason")
        )
        turn.record(ReservesGained(reserve), EVERYONE)


class EndReserves(Move[Family], name="end_reserves", gm_only=True):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        if family.reserves:
            yield self.offer(
                _("Take Reserves away"), Pick("reserve", _("Reserves"), reserve_options(family.reserves.values()))
            )

    def decide(self, turn: Turn[Family]) -> None:
        reserve = turn.state.reserves[turn.answers.pick("reserve")]
        turn.record(ReservesEnded(reserve.id, reserve.owner), EVERYONE)
