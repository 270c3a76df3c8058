from collections import Counter

import pytest

from atstake.games.rookwood.game import GAME
from atstake.games.rookwood.model.scoring import MOST_DICE
from atstake.games.rookwood.model.traits import Trait
from tests.support.random_play import close_checkpoints, play_at_random
from tests.support.random_player import RandomTable
from tests.support.repeats import Repeats


def check(family):
    for member in family.members.values():
        assert all(0 <= member.dice[trait] <= member.full[trait] for trait in Trait)
        assert member.active or not (member.dice or member.damage or member.dice_owed)
        assert member.dice or not (member.active and member.full) or family.is_rolling(member.id)
        assert member.dice_owed <= len(member.dice)
    for action in family.actions.values():
        _check_action(action, family.members[action.member])
    assert _each_once(action.member for action in family.actions.values() if action.dice)
    rescued = [each.member for each in family.recoveries.values() if each.cause == "rescue"]
    assert _each_once(rescued)
    assert all(family.members[member].status == "out" for member in rescued)
    assert _each_once((claim.member, claim.cause, claim.skeleton) for claim in family.claims.values())
    for claim in family.claims.values():
        if claim.skeleton:
            skeleton = family.skeletons[claim.skeleton]
            assert claim.hidden == skeleton.hidden
            assert not claim.bone or skeleton.bone(claim.bone)
    for things in (family.skeletons, family.claims, family.recoveries):
        assert all(each.member in family.members for each in things.values())
    for things in (family.assets, family.reserves):
        assert all(each.owner in (None, *family.members) for each in things.values())
    assert all(reserve.count > 0 for reserve in family.reserves.values())


def _check_action(action, member):
    assert action.hits_left >= 0
    assert len(action.dice) <= MOST_DICE
    assert action.dice or member.active
    assert action.dice or not (member.suppressed and action.mark_risks)
    assert not action.dice or (action.called and (len(action.dice) == MOST_DICE or not action.gift))
    assert bool(action.score) == bool(action.dice and not action.next_die)
    assert action.typed == any(die.typed for die in action.dice)
    assert not any(action.waits_on(stake, stake) for stake in action.stakes.values())
    for placed, hits in Counter(action.placed).items():
        stake = action.stakes[placed]
        assert hits == 1 or stake.repeatable
        assert all(first.id in action.placed for first in action.required_by(stake))
        assert not any(rival.id in action.placed for rival in action.excluded_by(stake))


def _each_once(things):
    return all(count == 1 for count in Counter(things).values())


def test_random_play_breaks_no_rule_and_reaches_every_move_from_the_page():
    assert play_at_random(GAME, check) == ([], [])


@pytest.mark.parametrize("seed", range(2))
@close_checkpoints()
def test_no_undo_or_redo_on_offer_breaks_a_rule(seed):
    """Every few moves, the Chronicler tries the undos and redos on offer, and leaves a few standing.

    Each kind of move has its own count, and so does one that later moves have been built on.
    """
    play, repeats, move_of = RandomTable(GAME.name, seed), Repeats(), {}
    for turn in range(200):
        seat, made = play.choose()
        latest = play.play(seat, made)
        move_of[latest] = made.move
        check(play.table.state().game_state)
        if turn % 3:
            continue
        offers = play.table.screen(play.gm).offers
        for offer in [*offers.of("undo"), *offers.of("redo")]:
            [entry] = offer.subject
            if offer.unavailable or not repeats.is_due(offer.move, move_of.get(entry), entry == latest):
                continue
            play.table.play(play.gm, offer.key, {})
            check(play.table.state().game_state)
            back = play.table.screen(play.gm).offers.get("redo" if offer.move == "undo" else "undo", *offer.subject)
            if not back or back.unavailable or play.rng.random() < 0.05:
                break
            play.table.play(play.gm, back.key, {})
