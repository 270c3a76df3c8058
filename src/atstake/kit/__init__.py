"""All that a game may import. It is pure: dice and ids are handed in."""

from atstake.kit.dice import FACE, FACES, OWN_DICE, Dice, chosen_dice, read_faces, typed
from atstake.kit.events import Event, Happening, Line, Path, milestone, step
from atstake.kit.fields import Answers, Field, Flag, Number, Option, Pick, Text, options
from atstake.kit.forecasts import Cell, Chance, Forecast, Grid, Share, percent
from atstake.kit.game import Calculator, Game, OpenAction, Reading, Role, Shortcut, Wait, Workbench, events_in, moves_in
from atstake.kit.moves import Move, Turn
from atstake.kit.offers import Offer, read_key, stamp
from atstake.kit.records import change, drop, put
from atstake.kit.refusals import Malformed, NotOffered, Refusal, TooMany, limit
from atstake.kit.seats import EVERYONE, GM_ONLY, Audience, Seat, holders_of
from atstake.kit.setting_up import Column, Misfit, Prose, Roster, Row, check_unique, distinct_names, named, nearest
from atstake.kit.words import Message, Series, Words, _, listed, ngettext, series

__all__ = [
    "EVERYONE",
    "FACE",
    "FACES",
    "GM_ONLY",
    "OWN_DICE",
    "Answers",
    "Audience",
    "Calculator",
    "Cell",
    "Chance",
    "Column",
    "Dice",
    "Event",
    "Field",
    "Flag",
    "Forecast",
    "Game",
    "Grid",
    "Happening",
    "Line",
    "Malformed",
    "Message",
    "Misfit",
    "Move",
    "NotOffered",
    "Number",
    "Offer",
    "OpenAction",
    "Option",
    "Path",
    "Pick",
    "Prose",
    "Reading",
    "Refusal",
    "Role",
    "Roster",
    "Row",
    "Seat",
    "Series",
    "Share",
    "Shortcut",
    "Text",
    "TooMany",
    "Turn",
    "Wait",
    "Words",
    "Workbench",
    "_",
    "change",
    "check_unique",
    "chosen_dice",
    "distinct_names",
    "drop",
    "events_in",
    "holders_of",
    "limit",
    "listed",
    "milestone",
    "moves_in",
    "named",
    "nearest",
    "ngettext",
    "options",
    "percent",
    "put",
    "read_faces",
    "read_key",
    "series",
    "stamp",
    "step",
    "typed",
]
