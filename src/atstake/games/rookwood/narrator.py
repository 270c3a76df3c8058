"""The longer passages: a roll, how it came out, and how things stand."""

from collections.abc import Callable, Iterator

from atstake.games.rookwood.model.action import Action, Scale, Stake
from atstake.games.rookwood.model.member import KnownTo, Member, Status
from atstake.games.rookwood.model.scoring import Score
from atstake.games.rookwood.model.state import Family
from atstake.games.rookwood.odds import forecasts
from atstake.games.rookwood.text import outcomes, wording
from atstake.kit import (
    TAP_FACES,
    Line,
    OpenAction,
    Pick,
    Role,
    RollPart,
    Seal,
    SealLook,
    Shortcut,
    Thread,
    Wait,
    Words,
    _,
    listed,
    options,
    series,
)


def rolled(family: Family, action: Action, score: Score) -> Line:
    name, hits = family.name_of(action.member), wording.hits(score.hits)
    result = _faces(action, score), wording.cost(score)
    odds = forecasts.taken_at(family, action) if action.in_the_air else None
    story, stakes = outcomes.unsettled(family, action, score), tuple(filter(None, [at_stake(family, action)]))
    if action.times_scored:
        again = _("{name} now has {hits}.", name=name, hits=hits)
        part = RollPart(action.id, tuple(filter(None, (again, *result))), story, stakes)
        return Line(again, tuple(filter(None, result)), odds=odds, roll=part)
    kind = series([wording.kind_of(action), wording.SCALES[action.scale] if action.scale != Scale.MOMENT else None])
    details = *wording.aims(action), at_stake(family, action), *result
    opening = _("{name} rolls {hits} ({kind}).", name=name, hits=hits, kind=kind)
    part = RollPart(action.id, tuple(filter(None, (*wording.aims(action), opening, *result))), story, stakes)
    if action.text:
        opening = _("{name} rolls {hits} for *{deed}* ({kind}).", name=name, hits=hits, deed=action.text, kind=kind)
    return Line(opening, tuple(filter(None, details)), odds=odds, roll=part)


def at_stake(family: Family, action: Action) -> Words | None:
    stakes = series((_recorded(family, stake, action) for stake in action.stakes.values()), "; ")
    return _("At stake: {stakes}", stakes=stakes) if stakes else None


def settled(family: Family, action: Action, narration: str) -> Line:
    told = _("{name} settles *{deed}*.", name=family.name_of(action.member), deed=wording.deed(action))
    if not action.text:
        told = _("{name} settles the roll.", name=family.name_of(action.member))
    fates = _fates(family, action, _recorded)
    part = RollPart(action.id, (), outcomes.settled(family, action, narration), fates)
    return Line(series([told, narration], " "), fates, roll=part, found=outcomes.found(family, action))


def _stake(family: Family, stake: Stake, action: Action) -> Words:
    words, effect = wording.stake(stake, action), wording.effect(family, stake.effect)
    return _("{stake} ({effect})", stake=words, effect=effect) if effect else words


def _recorded(family: Family, stake: Stake, action: Action) -> Words:
    """A stake with no words is numbered only while hits are being placed."""
    if stake.text or stake.stock:
        return _stake(family, stake, action)
    return series([_("A Risk") if stake.kind == "risk" else _("A Reward"), wording.effect(family, stake.effect)])


def _faces(action: Action, score: Score) -> Words:
    traits, shown = [die.trait for die in action.dice], [die.face for die in action.dice]
    if action.all_typed:
        return _("Own dice, tapped in: {faces}", faces=wording.faces(traits, shown, score))
    typed = [place for place, die in enumerate(action.dice) if die.typed]
    return _("Dice: {faces}", faces=wording.faces(traits, shown, score, typed))


def _fates(
    family: Family, action: Action, named: Callable[[Family, Stake, Action], Words] = _stake
) -> tuple[Words, ...]:
    return tuple(
        _("{stake}: {fate}", stake=named(family, stake, action), fate=wording.fate(stake, action))
        for stake in action.stakes.values()
    )


_LOOKS: dict[Status, SealLook] = {Status.ACTIVE: "", Status.OUT: "out", Status.LOST: "gone"}


def roles(family: Family) -> Iterator[Role]:
    for member in family.members.values():
        state = None if member.active else _("{name} is {status}", name=member.name, status=wording.status(member))
        # One who is out, even dead, can be brought back, so a player may still take them.
        gone = state if member.status == Status.LOST else None
        seal = Seal(cracks=len(member.marks), look=_LOOKS[member.status])
        yield Role(member.id, member.name, state or wording.about(member), member.playable, gone, seal)


def waits(family: Family) -> Iterator[Wait]:
    for member in family.members.values():
        name = member.name
        if member.damage:
            yield Wait(_("Waiting for {name} to absorb damage", name=name), member.id, task=_("Absorb the damage"))
        if member.dice_owed:
            yield Wait(_("Waiting for {name} to give up a die", name=name), member.id, task=_("Give up a die"))
    for action in family.actions.values():
        yield _wait_on(family, action)
    for recovery in family.recoveries.values():
        text = _("Waiting for {name} to recover", name=family.name_of(recovery.member))
        yield Wait(text, recovery.member, task=_("Choose what to restore"))
    for member in filter(family.at_the_brink, family.members.values()):
        yield Wait(
            _("Waiting for the Chronicler to say whether {name} is lost to the Curse", name=member.name),
            task=_("Say whether {name}, at the limit of Marks, is lost to the Curse", name=member.name),
        )
    if family.claims:
        yield Wait(_("Waiting for the Chronicler to judge a claim"), task=_("Judge a claim"))
    if any(map(family.is_rolled, family.contests.values())):
        yield Wait(_("Waiting for the Chronicler to decide a contest"), task=_("Decide a contest"))


def _wait_on(family: Family, action: Action) -> Wait:
    name = family.name_of(action.member)
    if action.stage == "stakes":
        text = _("Waiting for the Chronicler to set the stakes")
        if any(other.stage != "stakes" for other in family.actions.values()):
            text = _("Waiting for the stakes of {name}", name=name)
        return Wait(text, task=_("Set the stakes"))
    text, task = {
        "dice": (_("Waiting for {name} to choose dice", name=name), _("Choose your dice")),
        "faces": (_("Waiting for {name} to tap in the faces", name=name), _("Tap in the faces")),
        "hits": (_("Waiting for {name} to settle the roll", name=name), _("Settle the roll")),
    }[action.stage]
    return Wait(text, action.member, task=task)


def open_actions(family: Family) -> Iterator[OpenAction]:
    for action in family.actions.values():
        name = family.name_of(action.member)
        title = _("{name}: {deed} ({kind})", name=name, deed=wording.deed(action), kind=wording.kind_of(action))
        lines = tuple(filter(None, _standing(family, action)))
        yield OpenAction(action.id, title, lines, _wait_on(family, action), _shortcuts(action))


def _standing(family: Family, action: Action) -> Iterator[Words | None]:
    yield from wording.aims(action)
    if not action.score:
        for stake in action.stakes.values():
            yield series([wording.STAKE_KINDS[stake.kind], _stake(family, stake, action)], ": ")
        return
    yield _faces(action, action.score)
    yield _("*{hits}*, {left} left to place", hits=wording.hits(action.score.hits), left=action.hits_left)
    yield wording.cost(action.score)
    yield from _fates(family, action)


def _shortcuts(action: Action) -> tuple[Shortcut, ...]:
    if action.stage == "stakes":
        return (
            Shortcut("set_type", _("Set the action’s type"), wording.ACTION_TYPE),
            Shortcut("add_suggested_stake", _("Add a suggested stake")),
            Shortcut("add_stake", _("Add a stake")),
            Shortcut("use_gift", _("Use your Gift")),
            Shortcut("call_roll", _("Call for the roll")),
        )
    if action.stage == "dice":
        return (Shortcut("roll", _("Choose your dice")),)
    if action.stage == "faces":
        return (TAP_FACES,)
    stakes = options((stake.id, wording.stake(stake, action)) for stake in action.stakes.values())
    placing = [Shortcut("place_hit", _("Place a hit"), Pick("stake", _("Stake"), stakes))] if action.hits_left else []
    pushing = [Shortcut("push", _("Push your luck"))] if action.score and not action.score.hits else []
    return (*placing, *pushing, Shortcut("reroll", _("Reroll")), Shortcut("settle", _("Done")))


def subject_names(family: Family) -> Iterator[tuple[str, Words]]:
    for skeleton in family.skeletons.values():
        whose = wording.hidden(family.name_of(skeleton.member), skeleton.hidden)
        yield skeleton.id, series([whose, skeleton.text], ": ")
    yield from ((each.id, wording.kinship(family, each)) for each in family.kinships.values())
    for claim in family.claims.values():
        yield claim.id, series([_("Hidden Skeleton") if claim.hidden else None, wording.claim(family, claim)], ": ")
    yield from ((each.id, family.name_of(each.member)) for each in family.recoveries.values())
    yield from ((each.id, wording.mark(each)) for member in family.members.values() for each in member.marks)
    for action in family.actions.values():
        yield from ((each.id, wording.stake(each, action)) for each in action.stakes.values())
    for contest in family.contests.values():
        yield contest.id, listed(family.name_of(each.member) for each in contest.entrants.values())


def describe(family: Family) -> Iterator[Line]:
    for action in family.actions.values():
        name, deed, kind = family.name_of(action.member), wording.deed(action), wording.kind_of(action)
        details = tuple(_stake(family, stake, action) for stake in action.stakes.values())
        if action.score:
            details = (_faces(action, action.score), *_fates(family, action))
        yield Line(_("{name}: {deed} ({kind})", name=name, deed=deed, kind=kind), details)
    yield from claims(family)
    for member in family.members.values():
        yield Line(member.name, tuple(filter(None, _sheet(family, member))))
    for sheet in (each.description for each in family.hidden_relatives.values()):
        desire = series([_("Hidden Desire"), sheet.desire], ": ")
        yield Line(wording.hidden(sheet.name, True), (desire,) if sheet.desire else ())
    yield session(family)


def claims(family: Family) -> Iterator[Line]:
    return (Line(wording.claimed(family, claim)) for claim in family.claims.values())


def session(family: Family) -> Line:
    when = series([_("Session {n}", n=family.clock.session), wording.time(family.clock)], " · ")
    return Line(when, (*_possessions(family, None), *map(wording.opponent, family.opponents.values())))


def _sheet(family: Family, member: Member) -> Iterator[Words]:
    yield wording.pool(member.dice)
    yield wording.status(member)
    yield series([_("Desire"), member.description.desire], ": ") if member.description.desire else ""
    yield series([_("Hidden Desire"), member.hidden_desire], ": ") if member.hidden_desire else ""
    yield from wording.curse(member)
    yield from (series([_("Mark"), wording.mark(mark)], ": ") for mark in member.marks)
    yield from _possessions(family, member.id)
    yield from (words for _kinship, words in wording.kin_of(family, member.id))
    for skeleton in family.skeletons_of(member.id):
        bones = _("Bones: {bones}", bones=listed(bone.text for bone in skeleton.bones)) if skeleton.bones else None
        told = _("Skeleton: {skeleton}", skeleton=skeleton.text)
        if skeleton.hidden:
            told = _("Hidden Skeleton: {skeleton}", skeleton=skeleton.text)
        yield series([told, wording.GRAVES[skeleton.burial.grave] if skeleton.burial else bones], " · ")


def _possessions(family: Family, owner: str | None) -> Iterator[Words]:
    for asset in family.assets_of(owner):
        yield series([wording.hidden(asset.name, asset.hidden), wording.CONDITIONS[asset.condition]], ": ")
    yield from (wording.reserve(reserve) for reserve in family.reserves.values() if reserve.owner == owner)


def characters_in(family: Family, thing: str) -> list[str]:
    return [family.actions[thing].member] if thing in family.actions else []


def loose_ends(family: Family) -> Iterator[Words]:
    for member in family.members.values():
        if member.status == Status.OUT:
            yield _("{name} is {status}", name=member.name, status=wording.status(member))
        elif member.active and member.spent:
            yield _("{name} is down to {dice}.", name=member.name, dice=wording.pool(member.dice))
    for skeleton in family.skeletons.values():
        if not skeleton.burial:
            yield _("A Skeleton of {name}: *{skeleton}*", name=family.name_of(skeleton.member), skeleton=skeleton.text)
    yield from (wait.text for wait in waits(family))


def secrets(family: Family) -> Iterator[tuple[str, Words]]:
    for member in family.members.values():
        if member.hidden_desire:
            yield member.id, series([_("Hidden Desire"), member.hidden_desire], ": ")
        for curse in (member.curse, member.dormant):
            if curse and curse.known_to != KnownTo.EVERYONE and (curse.text or curse.gift):
                yield member.id, series([_("Curse and Gift"), series([curse.text, curse.gift], " ")], ": ")
        hidden = (skeleton for skeleton in family.skeletons_of(member.id) if skeleton.hidden)
        yield from ((member.id, series([_("Skeleton"), skeleton.text], ": ")) for skeleton in hidden)
        yield from ((member.id, words) for kinship, words in wording.kin_of(family, member.id) if kinship.secret)


def threads(family: Family) -> Iterator[Thread]:
    for member in family.members.values():
        assets = (asset.name for asset in family.assets_of(member.id))
        traits = member.description.desire, member.curse.text, *(mark.text for mark in member.marks), *assets
        yield from (Thread(member.name, text) for text in traits if text)
    for skeleton in family.skeletons.values():
        if not skeleton.burial:
            yield Thread(family.name_of(skeleton.member), skeleton.text, is_debt=True)
