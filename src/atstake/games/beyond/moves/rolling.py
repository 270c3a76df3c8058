"""The dice and the verdict."""

from collections.abc import Iterable, Iterator, Sequence

from atstake.games.beyond.events.resolutions import DiceRolled, PrismsFixed, SixesShown, VerdictReached
from atstake.games.beyond.model.resolution import BEFORE_THE_ROLL, Side, Verdict
from atstake.games.beyond.model.scoring import result_of, throw
from atstake.games.beyond.model.state import World
from atstake.games.beyond.moves.consequences import NO_DICE_IN_PRESENCE, count
from atstake.games.beyond.moves.following import write_for_good
from atstake.games.beyond.moves.weighing import NO_BETS
from atstake.games.beyond.text import wording
from atstake.kit import (
    EVERYONE,
    OWN_DICE,
    Dice,
    FaceMove,
    Flag,
    Move,
    Offer,
    Seat,
    Turn,
    Words,
    _,
    chosen_dice,
    series,
    stamp,
)


def _cast(turn: Turn[World], resolution_id: str, sides: Iterable[Side], dice: Dice) -> None:
    """Give faces to the chains that want them, and judge once none does."""
    resolution = turn.state.resolutions[resolution_id]
    faces = {}
    for side in sides:
        before = {bet.id: resolution.chains[bet.id] for bet in resolution.bets_on(side)}
        for bet, chain in zip(before, throw(list(before.values()), dice.faces), strict=True):
            if added := chain.faces[len(before[bet].faces) :]:
                faces[bet] = added
    if faces:
        turn.record(DiceRolled(resolution_id, faces, dice.typed), EVERYONE)

    resolution = turn.state.resolutions[resolution_id]
    if not any(map(resolution.next_bet, Side)):
        successes = {bet: chain.successes for bet, chain in resolution.chains.items()}
        ours, theirs = (sum(successes[bet.id] for bet in resolution.bets_on(side)) for side in Side)
        verdict = Verdict(successes, ours, theirs, result_of(ours, theirs))
        turn.record(VerdictReached(resolution_id, verdict, resolution.characters), EVERYONE)


class Roll(Move[World], name="roll"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for resolution in world.resolutions_at(*BEFORE_THE_ROLL):
            if resolution.takes_part(seat):
                any_dice = any(side.neutral or side.becoming for side in resolution.strengths)
                obstacle = None if resolution.closed else _("The Bets are still open.")
                if any(map(world.is_present, resolution.characters)):
                    obstacle = NO_DICE_IN_PRESENCE
                yield self.offer(
                    _("Roll") if any_dice or not resolution.bets else _("Resolve: it takes no dice"),
                    OWN_DICE if any_dice else None,
                    on=resolution.id,
                    waiting=resolution.is_led_by(seat),
                    unavailable=obstacle if resolution.bets else NO_BETS,
                    stamp=stamp(resolution.bets, resolution.frame),
                )

    def decide(self, turn: Turn[World]) -> None:
        resolution = turn.state.resolutions[turn.subject[0]]
        prisms = {bet.id: resolution.prism(bet) for bet in resolution.bets.values()}
        bets = tuple(resolution.bets.values())
        turn.record(PrismsFixed(resolution.id, prisms, turn.state.recovering, resolution.opponents, bets), EVERYONE)
        for bet in resolution.bets.values():
            if bet.character and bet.bond and bet.attribute and not resolution.pushes:
                count(turn, bet.character, (bet.bond, bet.attribute), turn.state.times(bet.bond, bet.attribute) + 1)
        _cast(turn, resolution.id, Side, chosen_dice(turn.answers, turn.dice))
        write_for_good(turn, resolution)


def _next_die(bet: Words, faces: Sequence[int], recovering: bool) -> Words:
    """The question tells of the sixes so far, since with large text the dice may be out of view."""
    if not faces:
        return _("What does the die for “{bet}” show?", bet=bet)
    sixes = series(map(str, faces), " → ")
    if recovering:
        return _(
            "After {sixes} for “{bet}”, reroll an odd die of the same actor, or else add one. What does it show?",
            sixes=sixes,
            bet=bet,
        )
    return _("“{bet}” rolled {sixes}, which adds a die. What does it show?", bet=bet, sixes=sixes)


class TapFace(FaceMove[World]):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for resolution in world.resolutions_at("faces"):
            for side in Side:
                if resolution.takes_part(seat) and (bet := resolution.next_bet(side)):
                    name = wording.bet(bet)
                    if bet.character and bet.character != resolution.character:
                        name = _("{thing} ({detail})", thing=name, detail=world.name_of(bet.character))
                    label = _next_die(name, resolution.chains[bet.id].faces, resolution.recovering)
                    waiting = resolution.is_led_by(seat) if side == Side.FOR else seat.is_gm
                    bets = [each.id for each in resolution.bets_on(side)]
                    read = sum(len(resolution.chains[each].faces) for each in bets)
                    yield self.ask(label, on=(resolution.id, side), waiting=waiting, stamp=stamp(bets), read=read)

    def place(self, turn: Turn[World], dice: Dice) -> None:
        resolution, side = turn.subject
        _cast(turn, resolution, [Side(side)], dice)


class RollOtherSide(Move[World], name="roll_other_side", gm_only=True):
    """For a GM with no real dice, when the player throws their own."""

    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for resolution in world.resolutions_at("faces"):
            if resolution.next_bet(Side.AGAINST):
                yield self.offer(_("Let the table roll this side"), on=resolution.id, waiting=seat.assistant)

    def decide(self, turn: Turn[World]) -> None:
        _cast(turn, turn.subject[0], [Side.AGAINST], turn.dice)


class ShowSixes(Move[World], name="show_sixes", gm_only=True):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        same = _("The Successes are the same either way.")
        recovering = Flag("recovering", _("A 6 first rerolls an odd die"), world.recovering, same)
        yield self.offer(_("How a 6 is shown"), recovering)

    def decide(self, turn: Turn[World]) -> None:
        turn.record(SixesShown(turn.answers.flag("recovering")), EVERYONE)
