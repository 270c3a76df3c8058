"""All that a game may import. It has no clock, randomness or I/O: dice and ids are passed in."""

# ruff: noqa: F401
# mypy: implicit-reexport

from atstake.kit.dice import FACE, FACES, OWN_DICE, Dice, chosen_dice, read_faces, typed
from atstake.kit.event_traits import OnlyTold, TouchesNothing, Untold
from atstake.kit.events import Event, LastingChange, Line, Path, RollPart, ScopedEvent, milestone, step
from atstake.kit.fields import Answers, Field, Flag, Number, Option, Pick, Text, options
from atstake.kit.forecasts import Cell, Chance, Forecast, Grid, Share, odds_json, percent
from atstake.kit.game import (
    AssistantHooks,
    BadGame,
    Calculator,
    Calculators,
    ChatHooks,
    ChronicleHooks,
    FileFormats,
    Game,
    OddsPage,
    OpenAction,
    PageHooks,
    Prompts,
    Reading,
    Role,
    Shortcut,
    Thread,
    Wait,
    events_in,
    moves_in,
)
from atstake.kit.guide import Guide, GuideMove, GuidePage, GuideStep, Question, Questions, gathering, tone_and_lines
from atstake.kit.moves import POST, RECAP, REMOVE, Move, Turn, post
from atstake.kit.offers import Offer, read_key, stamp
from atstake.kit.readers import PRIVATE, PUBLIC, Case, Readers
from atstake.kit.record_events import DropsRecord, PutsRecord, RevealsRecord, TouchesRecord, rubbed_out, written_down
from atstake.kit.records import RecordState, change, drop, put, replace
from atstake.kit.refusals import Malformed, NotOffered, Refusal, TooMany, limit
from atstake.kit.relations import Figure, Relations, Tree
from atstake.kit.scenes import Cue, PreparedRolls, SceneHooks
from atstake.kit.seals import Petal, Seal, SealLook
from atstake.kit.seats import EVERYONE, GM_ONLY, Audience, Seat, WhoKnows, gm_only_if, holders_of
from atstake.kit.setting_up import (
    Column,
    Misfit,
    Names,
    Prose,
    Roster,
    Row,
    Setting,
    SettingReader,
    check_unique,
    closest,
    distinct_names,
    in_full,
    name_key,
    named,
    nearest,
)
from atstake.kit.telling import FAILS, SUCCEEDS, ExchangePart, OneOf, Speech, Telling, aim, attempt
from atstake.kit.typed_dice import TAP_FACES, FaceMove
from atstake.kit.words import Message, Series, Words, _, listed, ngettext, quoting, sentences, series
