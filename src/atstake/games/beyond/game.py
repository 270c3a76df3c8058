from atstake.games.beyond import (
    calculator,
    campaign,
    events,
    forecasts,
    moves,
    narrator,
    presence_wording,
    wording,
    workbench,
)
from atstake.games.beyond.scoring import succeeds
from atstake.games.beyond.world import World
from atstake.kit import Game, _, events_in, moves_in

GAME = Game(
    name="beyond",
    title=_("Between & Beyond"),
    blurb=_("Agents of vast Powers, torn between a certainty that is not theirs and a life that is."),
    credit=_("By AleaScript, under CC BY 4.0. The wording here is our own."),
    gm_title=_("GM"),
    company_title=_("World"),
    package="atstake.games.beyond",
    first_state=World(),
    events=events_in(*events.CHAPTERS),
    moves=moves_in(*moves.CHAPTERS),
    roles=narrator.roles,
    waits=narrator.waits,
    describe=narrator.describe,
    campaign=campaign.Campaign,
    set_up=campaign.set_up,
    roll=calculator.ROLL,
    odds=calculator.ODDS,
    workbench=workbench.WORKBENCH,
    making="make_agent",
    words={"wording": wording, "forecasts": forecasts, "presence_wording": presence_wording, "succeeds": succeeds},
)
