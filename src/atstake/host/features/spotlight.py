"""Who has gone longest without a roll. Only the GM is told."""

from atstake.host.feature import Events, Feature, Made
from atstake.host.log.state import FeatureState, TableEvent, TableState
from atstake.kit import GM_ONLY, ScopedEvent, TouchesNothing, Untold


class Spotlight(FeatureState):
    #: The characters who have rolled, the latest last.
    rolled: tuple[str, ...] = ()
    #: Those who have rolled since every player last had.
    this_round: frozenset[str] = frozenset()


class RollFinished(TouchesNothing, Untold, TableEvent, stored_as="table.roll_finished"):
    character: str

    def apply(self, state: TableState) -> TableState:
        before = Spotlight.of(state)
        others = (each for each in before.rolled if each != self.character)
        this_round = before.this_round | {self.character}
        if all(this_round.intersection(held) for held in _held_by_each_player(state)):
            this_round = frozenset()
        return Spotlight.changed(state, rolled=(*others, self.character), this_round=this_round)


def _held_by_each_player(state: TableState) -> list[list[str]]:
    playing = (
        [each for each in state.seat(player.id).characters if not state.roles[each].gone] for player in state.players
    )
    return [held for held in playing if held]


def longest_without_a_roll(state: TableState) -> list[str]:
    """The characters of the players who have waited longest. Nobody between rounds, or if all have waited as long."""
    spotlight = Spotlight.of(state)
    places = {character: place for place, character in enumerate(spotlight.rolled)}
    latest = {held[0]: max(places.get(each, -1) for each in held) for held in _held_by_each_player(state)}
    longest = [character for character, place in latest.items() if place == min(latest.values())]
    return longest if spotlight.this_round and len(longest) < len(latest) else []


def _after_a_roll(made: Made, events: Events) -> Events:
    return [*events, ScopedEvent(RollFinished(made.turn.has_rolled), GM_ONLY)] if made.turn.has_rolled else events


FEATURE = Feature(__name__, after_move=_after_a_roll)
