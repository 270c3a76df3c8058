from dataclasses import replace

from atstake.games.rookwood import events, moves, narrator
from atstake.games.rookwood.files import campaign, roster, saving, sheets
from atstake.games.rookwood.model.state import Family
from atstake.games.rookwood.odds import calculator, forecasts, odds_page
from atstake.games.rookwood.page import agenda, assistant, guide, hints, relations, scenes
from atstake.games.rookwood.text import terms, wording
from atstake.games.rookwood.text.prompts import PROMPTS
from atstake.kit import Calculators, ChatHooks, ChronicleHooks, FileFormats, Game, PageHooks, _, events_in, moves_in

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
    files=FileFormats(campaign=sheets.Campaign, set_up=campaign.set_up, save=saving.save, roster=roster.ROSTER),
    calculators=Calculators(roll=calculator.ROLL, odds=calculator.ODDS, odds_page=odds_page.ODDS_PAGE),
    chronicle=ChronicleHooks(
        characters_in=narrator.characters_in,
        loose_ends=narrator.loose_ends,
        secrets=narrator.secrets,
        first_heading=_("Session {n}", n=1),
    ),
    page=PageHooks(
        hint=hints.hint,
        open_moves=moves_in(*moves.IN_THE_OPEN),
        create_character_move="add_member",
        between_rolls=lambda family: replace(family, actions={}, recent_stakes=()),
        stands_by=agenda.stands_by,
        template_globals={
            "wording": wording,
            "forecasts": forecasts,
            "agenda": agenda,
            "TERMS": terms.TERMS,
        },
        relations=relations.relations,
        relations_title=_("Family tree"),
    ),
    chat=ChatHooks(declare_move="declare", open_actions=narrator.open_actions, subject_names=narrator.subject_names),
    scenes=scenes.SCENES,
    guide=guide.GUIDE,
    assistant=assistant.ASSISTANT,
    threads=narrator.threads,
    prompts=PROMPTS,
)
