"""What a newcomer is told at each step of a first resolution."""

from atstake.games.beyond.resolution import Resolution
from atstake.games.beyond.world import World
from atstake.kit import Seat, Words, _


def hint(world: World, seat: Seat) -> Words | None:
    if resolution := next((each for each in world.resolutions.values() if each.takes_part(seat)), None):
        return _during(resolution, seat)
    if seat.characters:
        name = world.name_of(seat.characters[0])
        return _("Say what {name} wants, and tap *State an Intention*. You need not type it.", name=name)
    if seat.is_gm:
        return _("Read aloud the opening note in the Chronicle. To try a roll by yourself, tap a name below.")
    return None


def _during(resolution: Resolution, seat: Seat) -> Words | None:
    plays = seat.plays(resolution.character)
    if resolution.stage == "bets":
        if plays and not (seat.is_gm and resolution.bets):
            return _("Tap each trait below that matters here: it becomes a Bet. A Bond is sure, but gets noticed.")
        return (
            _("Add a living or an inert Bet for each thing that stands in the way. Then *close the Bets*.")
            if seat.is_gm
            else None
        )
    if resolution.stage == "roll":
        return _("The Bets are in. Tap *Roll*.") if plays else _("Now the player rolls for both sides.")
    if resolution.stage == "verdict":
        return _("The side with more Successes prevails. Tell what happens out of the Bets, then close the card below.")
    return None
