from dataclasses import replace

from atstake.games.beyond import events, moves, narrator
from atstake.games.beyond.files import campaign, roster, saving, sheets
from atstake.games.beyond.files.horizons.reading import HORIZONS
from atstake.games.beyond.model.scoring import succeeds
from atstake.games.beyond.model.state import World
from atstake.games.beyond.odds import calculator, forecasts, odds_page
from atstake.games.beyond.page import agenda, assistant, guide, hints, playback, relations, scenes
from atstake.games.beyond.text import presence_wording, wording
from atstake.games.beyond.text.prompts import PROMPTS
from atstake.games.beyond.text.terms import TERMS
from atstake.kit import Calculators, ChatHooks, ChronicleHooks, FileFormats, Game, PageHooks, _, events_in, moves_in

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
    files=FileFormats(
        campaign=sheets.Campaign, set_up=campaign.set_up, save=saving.save, roster=roster.ROSTER, setting=HORIZONS
    ),
    calculators=Calculators(roll=calculator.ROLL, odds=calculator.ODDS, odds_page=odds_page.ODDS_PAGE),
    chronicle=ChronicleHooks(
        characters_in=narrator.characters_in,
        other_stories=lambda world: world.power_names,
        loose_ends=narrator.loose_ends,
        secrets=narrator.secrets,
        first_heading=_("Chapter {n}", n=1),
        untitled=wording.UNTITLED_CHAPTER,
    ),
    page=PageHooks(
        hint=hints.hint,
        open_moves=moves_in(*moves.IN_THE_OPEN),
        create_character_move="make_agent",
        between_rolls=lambda world: replace(world, resolutions={}, recent_bets=()),
        relations=relations.relations,
        relations_title=_("Relations"),
        template_globals={
            "agenda": agenda,
            "TERMS": TERMS,
            "tuple": tuple,
            "wording": wording,
            "forecasts": forecasts,
            "presence_wording": presence_wording,
            "playback": playback.playback,
            "succeeds": succeeds,
        },
    ),
    chat=ChatHooks(declare_move="declare", open_actions=narrator.open_actions, subject_names=narrator.subject_names),
    scenes=scenes.SCENES,
    guide=guide.GUIDE,
    assistant=assistant.ASSISTANT,
    threads=narrator.threads,
    prompts=PROMPTS,
)
