"""What the page shows now: the cards on the board, and each seat's steps."""

from collections.abc import Container, Iterator
from typing import Literal, NamedTuple

from atstake.games.rookwood.model.action import Action
from atstake.games.rookwood.model.assets import Condition
from atstake.games.rookwood.model.member import Member
from atstake.games.rookwood.model.state import Family
from atstake.games.rookwood.moves.declaring import too_many_open
from atstake.games.rookwood.text import wording
from atstake.kit import Pick, Seat, Words, _, series


class Step(NamedTuple):
    """Its controls are in `templates/steps/<kind>.html`."""

    kind: Literal[
        "harm", "faces", "hits", "stakes", "recovery", "dice", "claim", "brink", "contest", "declare", "watch", "desk"
    ]
    #: The id of the action, member, recovery, claim or contest that it is about.
    subject: str = ""
    member: str = ""
    #: Whether the table is waiting for this seat to take it.
    waiting: bool = False


def cards(family: Family) -> list[list[Action]]:
    """Called rolls with the same words and stakes share a card, until their dice are thrown."""
    found: dict[object, list[Action]] = {}
    for action in family.actions.values():
        alike = action.text, action.hope, action.fear, action.scale, action.trait, action.gift, action.certain
        found.setdefault((alike, *action.stakes.values()) if action.stage == "dice" else action.id, []).append(action)
    return list(found.values())


def everyone(family: Family, members: Pick, played: Container[str]) -> tuple[str, ...]:
    """The offered members who have a player or, if none has (as with one device), the playable ones."""
    able = [each.value for each in members.options if not each.unavailable and family.members[each.value].playable]
    return tuple([member for member in able if member in played] or able)[: members.max]


def steps(family: Family, seat: Seat) -> list[Step]:
    """All that a seat has open. The first is its present step."""
    found = [*_own_steps(family, seat), *(_rulings(family, seat) if seat.is_gm else ())]
    return sorted(found, key=lambda step: not step.waiting)


def stands_by(family: Family, seat: Seat) -> bool:
    acts = any(seat.plays(action.member) for action in family.actions.values())
    return not (seat.is_gm or acts or too_many_open(family))


def step_named(family: Family, seat: Seat, kind: str, subject: str) -> Step | None:
    return next((step for step in steps(family, seat) if (step.kind, step.subject) == (kind, subject)), None)


def _own_steps(family: Family, seat: Seat) -> Iterator[Step]:
    members = sorted(family.played_by(seat), key=lambda member: not member.active)
    for member in members:
        if member.damage or member.dice_owed:
            yield Step("harm", member.id, member.id, waiting=True)
    for action in family.actions_of(seat, "faces", "hits"):
        yield Step("hits" if action.score else "faces", action.id, action.member, waiting=True)
    for recovery in family.recoveries.values():
        if seat.plays(recovery.member):
            yield Step("recovery", recovery.id, recovery.member, waiting=True)
    for action in family.actions_of(seat, "stakes", "dice"):
        if action.called or not seat.is_gm:
            yield Step("dice", action.id, action.member, action.called)
    for member in members:
        yield Step("declare", member.id, member.id)
    for claim in () if seat.is_gm else family.claims.values():
        if seat.plays(claim.member):
            yield Step("claim", claim.id, claim.member)


def _rulings(family: Family, seat: Seat) -> Iterator[Step]:
    for action in family.actions.values():
        if action.stage == "stakes":
            yield Step("stakes", action.id, action.member, waiting=True)
        elif not seat.plays(action.member):
            yield Step("faces" if action.stage == "faces" else "watch", action.id, action.member)
    for claim in family.claims.values():
        yield Step("claim", claim.id, claim.member, waiting=True)
    for member in family.members.values():
        if family.at_the_brink(member):
            yield Step("brink", member.id, member.id, waiting=True)
        if (member.damage or member.dice_owed) and not seat.plays(member.id):
            yield Step("watch", member.id, member.id)
    for recovery in family.recoveries.values():
        if not seat.plays(recovery.member):
            yield Step("watch", recovery.id, recovery.member)
    for contest in family.contests.values():
        yield Step("contest", contest.id, waiting=family.is_rolled(contest))
    yield Step("desk")


def title(family: Family, step: Step) -> Words:
    name = family.name_of(step.member)
    if action := family.actions.get(step.subject):
        return series([name, wording.deed(action)], ": ")
    if contest := family.contests.get(step.subject):
        return wording.CONTESTS[contest.kind]
    if step.subject in family.recoveries:
        return _("{name} recovers", name=name)
    if step.kind == "declare" and family.actions_by(step.member):
        return _("Declare another action")
    titles = {
        "claim": _("A claim by {name}", name=name),
        "brink": _("{name} is at the limit of Marks", name=name),
        "declare": _("What does {name} do?", name=name),
        "desk": _("The scene"),
    }
    return titles.get(step.kind) or series([name, wording.debts(family.members[step.member])], ": ")


def needs_recovery(family: Family, member: Member) -> bool:
    """A spent Asset is left out, since it returns by itself."""
    return bool(member.spent) or any(asset.condition == Condition.LOST for asset in family.assets_of(member.id))


def blanks(family: Family, member: Member) -> list[tuple[str, Words]]:
    """The parts of a sheet that are still to be written: the move for each, and its label."""
    parts = [
        ("write_curse", _("+ Curse"), member.curse.text or member.curse.gift or not member.description.cursed),
        ("add_asset", _("+ Asset"), family.assets_of(member.id)),
        ("add_skeleton", _("+ Skeleton"), family.skeletons_of(member.id)),
    ]
    return [(move, label) for move, label, written in parts if member.playable and not written]
