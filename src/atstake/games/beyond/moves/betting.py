"""Bets: what matters here, and which outcome it favours."""

from collections.abc import Iterator

from atstake.games.beyond import wording
from atstake.games.beyond.events.resolutions import BetPlaced, BetsClosed, BetStruck
from atstake.games.beyond.moves.framing import BEFORE_THE_ROLL
from atstake.games.beyond.pool import MOST_BETS
from atstake.games.beyond.resolution import Bet, Resolution, Side
from atstake.games.beyond.scoring import Origin
from atstake.games.beyond.world import World
from atstake.kit import EVERYONE, Move, Offer, Option, Pick, Seat, Text, Turn, Words, _, options

NO_BETS = _("With no Bet on either side there is nothing to resolve. Go back to the story.")


def _obstacle(resolution: Resolution, seat: Seat) -> Words | None:
    if len(resolution.bets) >= MOST_BETS:
        return _("A resolution takes at most {most} Bets.", most=MOST_BETS)
    return _("The Bets are closed.") if resolution.closed and not seat.is_gm else None


def _favours(resolution: Resolution, default: Side | None) -> Pick:
    outcomes = options(wording.outcomes(resolution))
    return Pick("favours", _("The outcome that it favours"), outcomes, 0, 1, (default,) if default else ())


class BetTrait(Move[World], name="bet_trait"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for resolution in world.resolutions_at(*BEFORE_THE_ROLL):
            traits = tuple(
                Option(trait.id, trait.text, _("One reason counts once.") if resolution.bet_of(trait.id) else None)
                for trait in world.traits.values()
                if seat.speaks_for(trait.character)
            )
            if traits:
                fields = Pick("trait", _("Trait"), traits), _favours(resolution, None)
                yield self.offer(_("Bet a trait"), *fields, on=resolution.id, unavailable=_obstacle(resolution, seat))

    def decide(self, turn: Turn[World]) -> None:
        world = turn.state
        trait = world.traits[turn.answers.pick("trait")]
        usual = Side.FOR if world.characters[trait.character].playable else Side.AGAINST
        side = Side(turn.answers.pick("favours") or usual)
        bet = Bet(turn.new_id(), trait.text, world.origin_of(trait), side, turn.seat.id, trait.character, trait.id)
        turn.record(BetPlaced(turn.subject[0], bet), EVERYONE)


class AddBet(Move[World], name="add_bet"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        bound = seat.is_gm or any(world.bonds_of(character) for character in seat.characters)
        origins = tuple(
            Option(origin, name, _("Only an Agent has a Bond.") if origin == Origin.BOND and not bound else None)
            for origin, name in wording.ORIGINS.items()
        )
        for resolution in world.resolutions_at(*BEFORE_THE_ROLL):
            yield self.offer(
                _("Add a Bet"),
                Text("text", _("What else matters?")),
                Pick("origin", _("Where it comes from"), origins),
                _favours(resolution, Side.AGAINST if seat.is_gm else Side.FOR),
                on=resolution.id,
                unavailable=_obstacle(resolution, seat),
            )

    def decide(self, turn: Turn[World]) -> None:
        answers, seat = turn.answers, turn.seat
        side = Side(answers.pick("favours") or (Side.AGAINST if seat.is_gm else Side.FOR))
        bet = Bet(turn.new_id(), answers.text("text"), Origin(answers.pick("origin")), side, seat.id)
        turn.record(BetPlaced(turn.subject[0], bet), EVERYONE)


class StrikeBet(Move[World], name="strike_bet"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for resolution in world.resolutions_at(*BEFORE_THE_ROLL):
            mine = (bet for bet in resolution.bets.values() if bet.seat == seat.id or seat.is_gm)
            if bets := options((bet.id, wording.bet(bet)) for bet in mine):
                label = _("Strike a Bet") if seat.is_gm else _("Withdraw a Bet")
                yield self.offer(label, Pick("bet", _("Bet"), bets), on=resolution.id)

    def decide(self, turn: Turn[World]) -> None:
        resolution = turn.state.resolutions[turn.subject[0]]
        bet = resolution.bets[turn.answers.pick("bet")]
        turn.record(BetStruck(resolution.id, bet.id, bet.trait), EVERYONE)


class CloseBets(Move[World], name="close_bets"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        if seat.is_gm:
            for resolution in world.resolutions_at("bets"):
                obstacle = None if resolution.bets else NO_BETS
                yield self.offer(_("Close the Bets"), on=resolution.id, waiting=True, unavailable=obstacle)

    def decide(self, turn: Turn[World]) -> None:
        turn.record(BetsClosed(turn.subject[0], closed=True), EVERYONE)


class ReopenBets(Move[World], name="reopen_bets"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for resolution in world.resolutions_at("roll"):
            yield self.offer(_("Reopen the Bets"), on=resolution.id)

    def decide(self, turn: Turn[World]) -> None:
        turn.record(BetsClosed(turn.subject[0], closed=False), EVERYONE)
