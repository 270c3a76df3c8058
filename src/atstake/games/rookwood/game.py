from atstake.games.rookwood import calculator, campaign, narrator, wording
from atstake.games.rookwood.events import actions, members
from atstake.games.rookwood.family import Family
from atstake.games.rookwood.moves import declaring, rolling, settling, sheets, stakes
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
    events=events_in(members, actions),
    moves=moves_in(declaring, stakes, rolling, settling, sheets),
    roles=narrator.roles,
    waits=narrator.waits,
    describe=narrator.describe,
    campaign=campaign.Campaign,
    set_up=campaign.set_up,
    roll=calculator.ROLL,
    words={"wording": wording, "narrator": narrator},
)
