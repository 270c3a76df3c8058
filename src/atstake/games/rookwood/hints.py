"""What a newcomer is told at each step of a first roll."""

from atstake.games.rookwood.action import Action
from atstake.games.rookwood.family import Family
from atstake.kit import Seat, Words, _


def hint(family: Family, seat: Seat) -> Words | None:
    if action := next(family.actions_before(seat, "stakes", "dice", "faces", "hits"), None):
        return _during(action, seat)
    if seat.characters:
        name = family.name_of(seat.characters[0])
        return _("Say what {name} tries to do, and tap *Declare an action*. You need not type it.", name=name)
    if seat.is_gm:
        return _("Read aloud the opening note in the Chronicle. To try a roll by yourself, tap a name below.")
    return None


def _during(action: Action, seat: Seat) -> Words | None:
    if action.stage == "stakes":
        if seat.is_gm:
            return _(
                "Add what might go wrong as a Risk, or what they could gain as a Reward. Then *call for the roll*."
            )
        return _("The Chronicler is listing what might go wrong, and what you could gain.")
    if not seat.plays(action.member):
        return _("Now the player chooses dice, rolls, and spends any hits on the stakes.")
    if action.stage == "dice":
        return _("Tap one to three dice, and roll. More dice bring more hits, but doubles have a price.")
    if action.stage == "hits":
        if action.hits_left:
            return _("Tap a stake for each hit, to avoid a Risk or take a Reward.")
        return _("Any Risk without a hit happens. Say what it looks like, and tap *Done*.")
    return None
