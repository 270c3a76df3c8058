"""Weighing the Bets: striking, merging, changing sides, and closing."""

from collections.abc import Iterator

from atstake.games.beyond.events.resolutions import BetsClosed, SideTaken
from atstake.games.beyond.model.resolution import BEFORE_THE_ROLL, Bet, Resolution, Side
from atstake.games.beyond.model.scoring import Origin, Prism
from atstake.games.beyond.model.state import World
from atstake.games.beyond.moves import exposure
from atstake.games.beyond.moves.betting import CLOSED
from atstake.games.beyond.moves.consequences import NO_DICE_IN_PRESENCE
from atstake.games.beyond.moves.following import amend, strike
from atstake.games.beyond.moves.writing import introduce
from atstake.games.beyond.text import wording
from atstake.kit import EVERYONE, Move, Offer, Option, Pick, Seat, Text, Turn, Words, _, options, post, replace

NO_BETS = _("With no Bet on either side there is nothing to resolve. Go back to the story.")


def _own(resolution: Resolution, seat: Seat) -> list[Bet]:
    """A Bet is its character's, whoever entered it. One with no character is its seat's."""
    return [
        bet
        for bet in resolution.bets.values()
        if seat.speaks_for(bet.character) or (bet.character is None and bet.seat == seat.id)
    ]


def fixed(resolution: Resolution, seat: Seat, bet: Bet) -> Words | None:
    """Why a player can no longer take a Bet back, or move it."""
    if seat.is_gm:
        return None
    if resolution.both_commit_bonds and bet in resolution.bond_bets:
        return _("That Bond Bet has been answered, so only the GM can strike it.")
    if bet.hinders and bet.seat != seat.id:
        return _("That Bet was set against you, so only the GM can strike it.")
    return _closed(resolution, seat) if resolution.works_against_bearer(bet) else None


def _closed(resolution: Resolution, seat: Seat) -> Words | None:
    return CLOSED if resolution.closed and not seat.is_gm else None


class StrikeBet(Move[World], name="strike_bet"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for resolution in world.resolutions_at(*BEFORE_THE_ROLL):
            bets = tuple(
                Option(bet.id, wording.bet(bet), fixed(resolution, seat, bet)) for bet in _own(resolution, seat)
            )
            if bets:
                label = _("Strike a Bet") if seat.is_gm else _("Withdraw a Bet")
                yield self.offer(label, Pick("bet", _("Bet"), bets), on=resolution.id)

    def decide(self, turn: Turn[World]) -> None:
        resolution = turn.state.resolutions[turn.subject[0]]
        strike(turn, resolution.id, resolution.bets[turn.answers.pick("bet")])


class MergeBets(Move[World], name="merge_bets", gm_only=True):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for resolution in world.resolutions_at(*BEFORE_THE_ROLL):
            if len(resolution.bets) > 1:
                bets = options((bet.id, wording.bet(bet)) for bet in resolution.bets.values())
                same = Pick(
                    "bets", _("These say the same thing"), bets, 2, len(bets), hint=_("The first of them stays.")
                )
                yield self.offer(_("Merge Bets"), same, on=resolution.id)

    def decide(self, turn: Turn[World]) -> None:
        resolution = turn.state.resolutions[turn.subject[0]]
        for bet in turn.answers.picks("bets")[1:]:
            strike(turn, resolution.id, resolution.bets[bet])


class EditBet(Move[World], name="edit_bet"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for resolution in world.resolutions_at(*BEFORE_THE_ROLL):
            outcomes, hint = options(wording.outcomes(resolution)), _("A trait can work against its own bearer.")
            for bet in _own(resolution, seat):
                yield self.offer(
                    _("Change this Bet"),
                    Text("text", _("Bet"), default=bet.text),
                    Pick("favours", _("The outcome that it favours"), outcomes, default=(bet.favours,), hint=hint),
                    *self._rulings(bet) if seat.is_gm else (),
                    on=(resolution.id, bet.id),
                    unavailable=fixed(resolution, seat, bet) or _closed(resolution, seat),
                )

    def _rulings(self, bet: Bet) -> tuple[Text, Pick]:
        barred = None if bet.origin == Origin.BOND else _("The Power prism is only for Bond Bets.")
        prisms = tuple(Option(each, wording.PRISMS[each], barred if each == Prism.POWER else None) for each in Prism)
        default = tuple(each.value for each in prisms if each.value == bet.prism and not each.unavailable)
        ruling = Text("ruling", _("What it allows here, and in what manner"), default=bet.ruling)
        return ruling, Pick("prism", _("Set its prism by hand"), prisms, 0, 1, default)

    def decide(self, turn: Turn[World]) -> None:
        resolution, answers = turn.state.resolutions[turn.subject[0]], turn.answers
        bet, side = resolution.bets[turn.subject[1]], Side(answers.pick("favours"))
        character = turn.state.characters.get(bet.character or "")
        hinders = character is not None and side != resolution.side_of(character)
        if turn.seat.is_gm and hinders and not bet.hinders:
            bet = replace(bet, seat=turn.seat.id)
        bet = replace(bet, text=answers.text("text"), favours=side, hinders=hinders)
        if turn.seat.is_gm:
            prism = answers.pick("prism")
            bet = replace(bet, ruling=answers.text("ruling"), prism=Prism(prism) if prism else None)
        amend(turn, resolution.id, bet)


class ChangeSide(Move[World], name="change_side"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for resolution in world.resolutions_at(*BEFORE_THE_ROLL):
            characters = tuple(
                Option(
                    character.id,
                    world.name_of(character.id),
                    self._obstacle(resolution, seat, character.id),
                    exposure.of_meeting(world, character.id),
                )
                for character in world.characters.values()
                if seat.speaks_for(character.id) and character.id != resolution.character and not character.gone
            )
            if characters:
                yield self.offer(_("Change sides"), Pick("character", _("Who"), characters), on=resolution.id)

    def _obstacle(self, resolution: Resolution, seat: Seat, character: str) -> Words | None:
        reasons = (fixed(resolution, seat, bet) for bet in resolution.bets.values() if bet.character == character)
        return next(filter(None, reasons), _closed(resolution, seat))

    def decide(self, turn: Turn[World]) -> None:
        resolution = turn.state.resolutions[turn.subject[0]]
        character = turn.state.characters[turn.answers.pick("character")]
        introduce(turn, character.id)
        turn.record(SideTaken(resolution.id, character.id, resolution.side_of(character).other), EVERYONE)
        for bet in resolution.bets.values():
            if bet.character == character.id:
                # An opponent's Bets are already where they now stand.
                opposes = character.id in resolution.opponents
                moved = replace(bet, hinders=False) if opposes else replace(bet, favours=bet.favours.other)
                amend(turn, resolution.id, moved)


class CloseBets(Move[World], name="close_bets", gm_only=True):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for resolution in world.resolutions_at("bets"):
            obstacle = None if resolution.bets else NO_BETS
            if any(map(world.is_present, resolution.characters)):
                obstacle = NO_DICE_IN_PRESENCE
            early = self._too_early(world, resolution) if seat.assistant else None
            yield self.offer(
                _("Close the Bets"), post(seat), on=resolution.id, waiting=True, unavailable=obstacle, warning=early
            )

    def _too_early(self, world: World, resolution: Resolution) -> Words | None:
        """An assistant cannot see that a player is still thinking."""
        if not resolution.awaits_first_bet:
            return None
        name = world.name_of(resolution.character)
        return _("{name} has placed no Bet yet. Wait for them, or ask, before you close.", name=name)

    def decide(self, turn: Turn[World]) -> None:
        turn.record(BetsClosed(turn.subject[0], closed=True), EVERYONE)


class ReopenBets(Move[World], name="reopen_bets"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for resolution in world.resolutions_at("roll"):
            yield self.offer(_("Reopen the Bets"), on=resolution.id)

    def decide(self, turn: Turn[World]) -> None:
        turn.record(BetsClosed(turn.subject[0], closed=False), EVERYONE)
