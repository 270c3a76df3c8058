from atstake.games.rookwood import (
    calculator,
    campaign,
    events,
    forecasts,
    hints,
    moves,
    narrator,
    roster,
    wording,
    workbench,
)
from atstake.games.rookwood.family import Family
from atstake.kit import Game, _, events_in, moves_in

GAME = Game(
    name="rookwood",
    title=_("The Curse of the House of Rookwood"),
    blurb=_("A gothic family, the powers that are eating it, and the secrets in its cupboards."),
    credit=_(
        "By Brian Bình and Michael Addison, Nerdy Pup Games. This table is unofficial: the game is in their book."
    ),
    gm_title=_("Chronicler"),
    company_title=_("Family"),
    package="atstake.games.rookwood",
    first_state=Family(),
    events=events_in(*events.CHAPTERS),
    moves=moves_in(*moves.CHAPTERS),
    roles=narrator.roles,
    waits=narrator.waits,
    describe=narrator.describe,
    campaign=campaign.Campaign,
    set_up=campaign.set_up,
    save=campaign.save,
    roster=roster.ROSTER,
    behind=narrator.behind,
    loose_ends=narrator.loose_ends,
    roll=calculator.ROLL,
    odds=calculator.ODDS,
    workbench=workbench.WORKBENCH,
    hint=hints.hint,
    open_moves=moves_in(*moves.IN_THE_OPEN),
    making="add_member",
    declaring="declare",
    open_actions=narrator.open_actions,
    things=narrator.things,
    words={"wording": wording, "forecasts": forecasts},
)
