"""For a GM who wants to be surprised: a yes or no at chosen odds, and prompts drawn from the campaign itself."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, TypeVar

from atstake.host.feature import Events, Feature, Made
from atstake.host.log.state import FeatureState, TableEvent, TableState
from atstake.host.page_parts import Inputs, Part, View
from atstake.kit import (
    EVERYONE,
    FACES,
    GM_ONLY,
    PRIVATE,
    PUBLIC,
    Dice,
    Flag,
    Line,
    Move,
    Offer,
    OnlyTold,
    Pick,
    ScopedEvent,
    Seat,
    Text,
    Thread,
    TouchesNothing,
    Turn,
    Words,
    _,
    options,
    series,
)

T = TypeVar("T")
Twist = Literal["", "and", "but"]

#: By how many of a die's six faces say yes.
_ODDS = {
    "5": _("Almost sure: 5 in 6"),
    "4": _("Likely: 4 in 6"),
    "3": _("Even: 3 in 6"),
    "2": _("Unlikely: 2 in 6"),
    "1": _("A long shot: 1 in 6"),
}
_TWISTS: dict[int, Twist] = {1: "but", 6: "and"}
_ANSWERS = {
    (True, ""): _("*Yes.*"),
    (True, "and"): _("*Yes, and more than that.*"),
    (True, "but"): _("*Yes, but there is a catch.*"),
    (False, ""): _("*No.*"),
    (False, "and"): _("*No, and worse than that.*"),
    (False, "but"): _("*No, but something is gained.*"),
}
#: For a game with none of its own. The keys are stored, and older prompts have them in every game.
_HAPPENINGS = {
    "arrives": _("arrives at the worst moment"),
    "asks": _("asks for help"),
    "hides": _("is hiding something"),
    "offers": _("offers a bargain"),
    "vanishes": _("is not where they should be"),
    "knows": _("knows more than they ought to"),
    "accuses": _("makes an accusation"),
    "turns": _("changes sides"),
    "endangered": _("is in danger"),
    "sends": _("sends a message"),
    "takes": _("takes what is not theirs"),
    "remembers": _("remembers it differently"),
}


class OracleEvent(TouchesNothing, TableEvent):
    holds_dice = True


class OracleAnswered(OnlyTold, OracleEvent, stored_as="table.oracle_answered"):
    question: str
    chances: int
    faces: tuple[int, int]
    yes: bool
    twist: Twist

    def tell(self, state: TableState) -> Line:
        answer = _("The oracle is asked: {question}", question=self.question), _ANSWERS[self.yes, self.twist]
        odds, (first, second) = _ODDS[str(self.chances)], self.faces
        dice = _("{odds}. The dice: {first}, then {second}", odds=odds, first=first, second=second)
        return Line(series(answer, ". "), (dice,))


class Drawn(FeatureState):
    prompts: tuple["PromptDrawn", ...] = ()


class PromptDrawn(OracleEvent, stored_as="table.prompt_drawn"):
    name: str
    happening: str
    thread: Thread | None
    place: str = ""
    complication: str = ""

    def apply(self, state: TableState) -> TableState:
        return Drawn.changed(state, prompts=(*Drawn.of(state).prompts, self))

    def tell(self, state: TableState) -> Line:
        does = {**_HAPPENINGS, **state.game.prompts.happenings}[self.happening]
        return Line(_("A prompt: *{name} {does}.*", name=self.name, does=does), tuple(self._details(state)))

    def _details(self, state: TableState) -> Iterator[Words]:
        prompts = state.game.prompts
        if self.place:
            yield _("Where: {place}", place=prompts.places[self.place])
        if self.complication:
            yield _("A complication: {complication}", complication=prompts.complications[self.complication])
        if self.thread:
            about = series([self.thread.owner, self.thread.text], ": ")
            if self.thread.is_debt:
                yield _("It brings back what is unsettled. {thread}", thread=about)
            else:
                yield _("It touches on this. {thread}", thread=about)


class AskOracle(Move[TableState], name="ask_oracle", gm_only=True):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        yield self.offer(
            _("Ask the oracle"),
            Text("question", _("A question, for a yes or a no"), required=True),
            Pick("odds", _("How likely is a yes?"), options(_ODDS), default=("3",)),
            Flag("secret", _("Only me")),
            readers=PUBLIC.unless("secret", PRIVATE),
        )

    def decide(self, turn: Turn[TableState]) -> None:
        """The first die says yes on its highest faces. A 1 or a 6 on the second adds a twist."""
        chances, first, second = int(turn.answers.pick("odds")), next(turn.dice.faces), next(turn.dice.faces)
        yes, twist = first > len(FACES) - chances, _TWISTS.get(second, "")
        answered = OracleAnswered(turn.answers.text("question"), chances, (first, second), yes, twist)
        turn.record(answered, GM_ONLY if turn.answers.flag("secret") else EVERYONE)


class DrawPrompt(Move[TableState], name="draw_prompt", gm_only=True):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        nobody = None if _people(state) else _("A prompt is about someone. First add a character.")
        yield self.offer(_("Draw a prompt"), unavailable=nobody)

    def decide(self, turn: Turn[TableState]) -> None:
        """`_draw_prompt` records it, since that is also given the public state."""


def _draw_prompt(made: Made, events: Events) -> Events:
    """It is for the GM alone, since it may name a secret. Debts come up as often as all the traits together."""
    if made.offer.move != DrawPrompt.name:
        return events
    state, dice = made.whole, made.turn.dice
    known = made.public if state.own_character in made.public.roles else state
    threads, prompts, drawn = _threads(state, known), state.game.prompts, Drawn.of(state).prompts
    kinds = [kind for debt in (False, True) if (kind := [each for each in threads if each.is_debt == debt])]
    prompt = PromptDrawn(
        name=_drawn(_people(known) or [role.name for role in known.roles.values()], dice),
        happening=_fresh(prompts.happenings or _HAPPENINGS, [each.happening for each in drawn], dice),
        thread=_drawn(_drawn(kinds, dice), dice) if kinds else None,
        place=_fresh(prompts.places, [each.place for each in drawn], dice),
        complication=_fresh(prompts.complications, [each.complication for each in drawn], dice),
    )
    return [*events, ScopedEvent(prompt, GM_ONLY)]


def _threads(whole: TableState, known: TableState) -> list[Thread]:
    """Those that are known, and all that belong to the character of a GM who plays alone."""
    own = whole.own_character and whole.roles[whole.own_character].name
    told = set(whole.game.threads(known.game_state))
    return [each for each in whole.game.threads(whole.game_state) if each in told or each.owner == own]


def _fresh(keys: Mapping[str, Words], drawn: Sequence[str], dice: Dice) -> str:
    """One of those that have been drawn least, so that none repeats until all have come up."""
    times = Counter(drawn)
    fewest = min((times[key] for key in keys), default=0)
    return _drawn([key for key in keys if times[key] == fewest], dice) if keys else ""


def _people(state: TableState) -> list[str]:
    """Those whom the GM may move, if there are any."""
    here = [role for role in state.roles.values() if not role.gone]
    unplayed = [role for role in here if role.id != state.alone and not state.holder(role.id)]
    return [role.name for role in unplayed or here]


def _drawn(things: Sequence[T], dice: Dice) -> T:
    """Rolls two more dice than it needs to count the things, so that their chances differ by 3% at most."""
    number, span = 0, 1
    while span < len(things) * len(FACES) ** 2:
        number, span = number * len(FACES) + next(dice.faces) - 1, span * len(FACES)
    return things[number * len(things) // span]


def oracle(view: View) -> Inputs:
    if not view.state.own_character or view.waiting:
        return None
    return {"ask": view.offers.get("ask_oracle"), "draw": view.offers.get("draw_prompt")}


FEATURE = Feature(__name__, after_move=_draw_prompt, parts=(Part(oracle, "story", 80, "gm"),), menu="menu/oracle.html")
