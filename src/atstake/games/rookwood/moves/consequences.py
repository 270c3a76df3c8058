"""What follows from a move, whichever chapter the move is in."""

from atstake.games.rookwood.contest import Entrant, Standing
from atstake.games.rookwood.events.actions import ActionCancelled, ActionClosed, ActionSettled
from atstake.games.rookwood.events.contests import ContestDecided, EntrantFinished
from atstake.games.rookwood.events.harm import DiceOwed, DieLost, Loss, WentOut
from atstake.games.rookwood.family import Family
from atstake.games.rookwood.member import Member, Status
from atstake.games.rookwood.traits import Trait
from atstake.kit import EVERYONE, Turn, Words, _


def absence(member: Member) -> Words | None:
    """Why a member can do nothing for themselves."""
    if member.status == Status.LOST:
        return _("{name} is lost to the Curse.", name=member.name)
    return None if member.active else _("{name} is out of action, until a relative brings them back.", name=member.name)


def last_die_warning(member: Member, cost: int = 1) -> Words | None:
    if 0 < len(member.dice) <= cost:
        return _("That takes the last die of {name}, who will be out of action.", name=member.name)
    return None


def lose_die(turn: Turn[Family], member: str, trait: Trait, cause: Loss) -> None:
    turn.record(DieLost(member, trait, cause), EVERYONE)
    go_out_if_spent(turn, member)


def go_out(turn: Turn[Family], member: str, status: Status, manner: str) -> None:
    turn.record(WentOut(member, status, manner), EVERYONE)
    for action in turn.state.actions.values():
        if action.member == member and not action.dice:
            close_action(turn, ActionCancelled(action.id))


def go_out_if_spent(turn: Turn[Family], member_id: str) -> None:
    """The last die puts a member out, but only once the dice that they have on the table are settled."""
    family = turn.state
    member = family.members[member_id]
    if member.active and member.full and not member.dice and not family.is_rolling(member_id):
        go_out(turn, member_id, Status.OUT, "")
    elif member.dice_owed > len(member.dice):
        turn.record(DiceOwed(member_id, len(member.dice)), EVERYONE)


def close_action(turn: Turn[Family], event: ActionClosed) -> None:
    action, contest = turn.state.actions[event.action], turn.state.contest_of(event.action)
    turn.record(event, EVERYONE)
    if action.dice:
        go_out_if_spent(turn, action.member)
    if contest is None:
        return
    if isinstance(event, ActionSettled) and action.score:
        speed = action.stock("faster")
        standing = Standing(False, action.score.hits)
        if contest.kind == "race":
            standing = Standing(bool(speed and action.times_true(speed)), action.hits_left)
        turn.record(EntrantFinished(contest.id, Entrant(action.id, action.member, standing)), EVERYONE)
    leaders = turn.state.contests[contest.id].leaders
    if turn.state.is_rolled(contest) and len(leaders) == 1:
        turn.record(ContestDecided(contest.id, leaders[0].member), EVERYONE)
