"""A roll with no table."""

from itertools import islice

from atstake.games.rookwood import wording
from atstake.games.rookwood.scoring import MOST_DICE, Terms, score
from atstake.games.rookwood.traits import Trait
from atstake.kit import Answers, Calculator, Dice, Flag, Malformed, Reading, Text, _, read_faces

POOL = (
    Text("dice", _("One to three dice, such as brawn,brawn,guile."), required=True),
    Text("action", _("The action’s type: brawn, guile or weird."), required=True),
    Flag("bonus", _("Add the automatic hit of an Asset, a Resource or a Reserve.")),
)


def read_trait(text: str) -> Trait:
    try:
        return Trait(text.strip().lower())
    except ValueError:
        raise Malformed(_("“{text}” is not a Trait: use brawn, guile or weird.", text=text.strip())) from None


def read_dice(text: str) -> list[Trait]:
    dice = [read_trait(name) for name in text.replace(",", " ").split()]
    if not 1 <= len(dice) <= MOST_DICE:
        raise Malformed(_("A roll takes one to three dice, not {count}.", count=len(dice)))
    return dice


def _roll(answers: Answers, table_dice: Dice) -> Reading:
    dice, action = read_dice(answers.text("dice")), read_trait(answers.text("action"))
    given = answers.text("faces")
    faces = read_faces(given) if given else list(islice(table_dice.faces, len(dice)))
    if len(faces) != len(dice):
        raise Malformed(_("Give one face for each die: {dice}, not {faces}.", dice=len(dice), faces=len(faces)))
    result = score(dice, faces, Terms(action, answers.flag("bonus")))
    data = {
        "hits": result.hits,
        "lose_die": result.lose_die,
        "mark": result.mark,
        "bonus": result.bonus,
        "dice": [
            {"trait": trait, "face": face, "hits": hits}
            for trait, face, hits in zip(dice, faces, result.by_die, strict=True)
        ],
    }
    lines = (
        wording.faces(dice, faces, result),
        _("Result: {hits}", hits=wording.hits(result.hits)),
        wording.cost(result),
    )
    return Reading(data, tuple(filter(None, lines)))


ROLL = Calculator((*POOL, Text("faces", _("The faces of real dice, such as 6,6,2."))), _roll)
