from atstake.games.beyond.game import GAME
from tests.support.random_play import play_at_random


def check(world):
    for resolution in world.resolutions.values():
        traits = [bet.trait for bet in resolution.bets.values() if bet.trait]
        assert len(set(traits)) == len(traits)
        assert not resolution.chains or set(resolution.chains) == set(resolution.bets)


def test_random_play_breaks_no_rule_and_reaches_every_move_from_the_page():
    made, placed = play_at_random("beyond", seeds=range(4), length=500, check=check)
    every_move = {move.name for move in GAME.moves}
    assert every_move - made == set()
    assert every_move - placed == set()
