from atstake.games.beyond.game import GAME
from tests.support.random_play import play_at_random


def check(world):
    for resolution in world.resolutions.values():
        traits = [bet.trait for bet in resolution.bets.values() if bet.trait]
        assert len(set(traits)) == len(traits)
        assert not resolution.chains or set(resolution.chains) == set(resolution.bets)
        assert set(resolution.characters) <= set(world.characters)
        if not resolution.verdict:
            assert not any(world.characters[each].gone == "power" for each in resolution.characters)
    for presence in world.presences.values():
        assert not (presence.public and world.is_present(presence.character) and world.is_resolving(presence.character))


def test_random_play_breaks_no_rule_and_reaches_every_move_from_the_page():
    assert play_at_random(GAME, check) == ([], [])
