"""The longer passages: a roll, how it came out, and how things stand."""

from collections.abc import Iterator

from atstake.games.rookwood import wording
from atstake.games.rookwood.action import Action
from atstake.games.rookwood.family import Family
from atstake.games.rookwood.member import Member
from atstake.games.rookwood.scoring import Score
from atstake.kit import Line, Role, Wait, Words, _, series


def rolled(member: Member, action: Action, score: Score) -> Line:
    opening = _(
        "{name} rolls {hits} for *{deed}*, {kind}.",
        name=member.name,
        hits=wording.hits(score.hits),
        deed=wording.deed(action),
        kind=wording.kind_of(action),
    )
    stakes = series((wording.stake(stake, action) for stake in action.stakes.values()), "; ")
    details = [
        _("Hope: {hope}", hope=action.hope) if action.hope else None,
        _("Fear: {fear}", fear=action.fear) if action.fear else None,
        _("At stake: {stakes}", stakes=stakes),
        _faces(action, score),
        wording.cost(score),
    ]
    return Line(opening, tuple(filter(None, details)))


def settled(member: Member, action: Action) -> Line:
    return Line(_("{name} settles *{deed}*.", name=member.name, deed=wording.deed(action)), _fates(action))


def _faces(action: Action, score: Score) -> Words:
    faces = wording.faces([die.trait for die in action.dice], [die.face for die in action.dice], score)
    return _("Own dice, tapped in: {faces}", faces=faces) if action.typed else _("Dice: {faces}", faces=faces)


def _fates(action: Action) -> tuple[Words, ...]:
    return tuple(
        _("{stake}: {fate}", stake=wording.stake(stake, action), fate=wording.fate(stake, action))
        for stake in action.stakes.values()
    )


def roles(family: Family) -> Iterator[Role]:
    return (Role(member.id, member.name, wording.about(member)) for member in family.members.values())


def waits(family: Family) -> Iterator[Wait]:
    for action in family.actions.values():
        yield wait_on(family, action)


def wait_on(family: Family, action: Action) -> Wait:
    name = family.members[action.member].name
    if action.stage == "stakes":
        return Wait(_("Waiting for the Chronicler to set the stakes"))
    texts = {
        "dice": _("Waiting for {name} to choose dice", name=name),
        "faces": _("Waiting for {name} to tap in the faces", name=name),
        "hits": _("Waiting for {name} to settle the roll", name=name),
    }
    return Wait(texts[action.stage], action.member)


def describe(family: Family) -> Iterator[Line]:
    for action in family.actions.values():
        member = family.members[action.member]
        heading = _("{name}: {deed}, {kind}", name=member.name, deed=wording.deed(action), kind=wording.kind_of(action))
        if action.score:
            yield Line(heading, (_faces(action, action.score), *_fates(action)))
        else:
            yield Line(heading, tuple(wording.stake(stake, action) for stake in action.stakes.values()))
    for member in family.members.values():
        marks = (_("Mark: {mark}", mark=wording.mark(mark)) for mark in member.marks)
        yield Line(member.name, (wording.pool(member.dice), *marks))
