"""What the page shows until the players have come, and each has a character."""

from itertools import islice

from atstake.host.feature import Feature
from atstake.host.features.guide.showing import guide_step
from atstake.host.features.portraits import portraits_in
from atstake.host.page_parts import Inputs, Part, View

#: Characters whom nobody plays fill the party up to this many.
PARTY = 6


def first_invite(view: View) -> Inputs:
    if not view.invite or view.seat.characters or view.waiting or view.passages >= 30 or guide_step(view):
        return None
    names = [view.state.name_of(person.id) for person in view.state.players]
    alone = view.offers.get("play_alone")
    return {"invite": view.invite, "names": names, "reopen": view.api("invite"), "alone": alone}


def choose(view: View) -> Inputs:
    state, seat, offers = view.state, view.seat, view.offers
    playable = [role for role in state.roles.values() if role.playable]
    step, create = guide_step(view), state.game.page.create_character_move
    needs_none = (step or playable) if seat.is_gm else (playable and seat.characters)
    if view.shared or state.is_helper(seat.id) or needs_none:
        return None
    holders = ((role, state.holder(role.id)) for role in playable if not role.gone)
    return {
        "roles": [(role, holder and state.name_of(holder.id)) for role, holder in holders],
        "portraits": portraits_in(state),
        "take": offers.get("take_character"),
        "create": offers.get(create),
        "early": step is not None and not step.suggests(create),
        "is_gm": seat.is_gm,
        "own_path": view.own_path,
    }


def standing_in(view: View) -> Inputs:
    """For a GM who acts for a character, or has no phones at the table."""
    state, seat, offers = view.state, view.seat, view.offers
    if (state.players and not seat.characters) or seat.plays(state.own_character):
        return None
    free = (role for role in state.roles.values() if role.playable and not role.gone and role.id not in state.holdings)
    return {
        "free": {} if view.waiting or state.own_character else {role.id: role.name for role in islice(free, PARTY)},
        "may_hide": not seat.discreet,
        "acting_for": {character: state.character_name(character) for character in seat.characters},
        "act": offers.get("act_for"),
        "hand_back": offers.get("hand_back"),
    }


FEATURE = Feature(
    __name__,
    parts=(Part(choose, "story", 30), Part(first_invite, "story", 70, "gm"), Part(standing_in, "story", 75, "gm")),
)
