"""Adding Bets: what matters here, and which outcome it favours."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from atstake.games.beyond.model.pool import MOST_BETS
from atstake.games.beyond.model.portrait import Kind, Trait
from atstake.games.beyond.model.resolution import BEFORE_THE_ROLL, Bet, Resolution, Side
from atstake.games.beyond.model.scoring import Origin
from atstake.games.beyond.model.state import World
from atstake.games.beyond.moves import exposure
from atstake.games.beyond.moves.consequences import absence
from atstake.games.beyond.moves.following import amend
from atstake.games.beyond.moves.writing import introduce, unmask, write_trait
from atstake.games.beyond.text import wording
from atstake.kit import Field, Move, Offer, Option, Pick, Seat, Text, Turn, Words, _, limit, options, series

CLOSED = _("The Bets are closed.")
_COUNTS_ONCE = _("One reason counts once.")
_LIKELY_TWICE = _("An Attribute and a trait drawn from it are probably the same reason, which counts once.")


def _obstacle(world: World, resolution: Resolution, seat: Seat, origin: Origin, character: str | None) -> Words | None:
    if character and (absent := absence(world, character)):
        return absent
    if len(resolution.bets) >= MOST_BETS:
        return limit(_("A resolution takes at most {most} Bets.", most=MOST_BETS))
    if seat.is_gm or not resolution.closed:
        return None
    # Closing is the GM's answer or pass. A Bond Bet on the other side may still be answered in kind.
    if origin == Origin.BOND and character and resolution.may_answer(world.characters[character]):
        return None
    return CLOSED


def place(turn: Turn[World], resolution_id: str, bet: Bet, secret: bool = False) -> None:
    if bet.character:
        # Only a Bond Bet gives a hidden Agent away.
        (unmask if bet.origin == Origin.BOND else introduce)(turn, bet.character)
    amend(turn, resolution_id, bet, secret)


def _own_bet(turn: Turn[World], resolution_id: str, character: str, text: str, origin: Origin) -> Bet:
    side = turn.state.resolutions[resolution_id].side_of(turn.state.characters[character])
    return Bet(turn.new_id(), text, origin, side, turn.seat.id, character)


def _bet_trait(turn: Turn[World], resolution_id: str, trait: Trait) -> None:
    origin = turn.state.origin_of(trait)
    bet = _own_bet(turn, resolution_id, trait.character, trait.text, origin)
    bet = replace(bet, trait=trait.id, bond=trait.under if origin == Origin.BOND else None)
    place(turn, resolution_id, bet, secret=not turn.state.portrait_audience(trait.character, trait.under).everyone)


def proposals(world: World, character: str) -> Iterator[Field]:
    """By post, a player's Bets come with their Intention."""
    traits = tuple(
        Option(
            each.id,
            series([wording.ORIGINS[world.origin_of(each)], each.text], " · "),
            warning=exposure.of_betting_trait(world, each),
        )
        for each in world.traits_of(character)
    )
    if traits:
        yield Pick("traits", _("The traits that you bet"), traits, 0, min(len(traits), MOST_BETS // 2))
    if world.nature_of(character).kind != Kind.AVATAR:
        yield Text("bets", _("What else do you bring to it? An Anchor Bet a line"), long=True, most_lines=20)


def propose(turn: Turn[World], resolution_id: str, character: str) -> None:
    for trait in turn.answers.picks("traits"):
        _bet_trait(turn, resolution_id, turn.state.traits[trait])
    for text in turn.answers.lines("bets"):
        place(turn, resolution_id, _own_bet(turn, resolution_id, character, text, Origin.ANCHOR))


class BetTrait(Move[World], name="bet_trait"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for resolution in world.resolutions_at(*BEFORE_THE_ROLL):
            traits = tuple(
                Option(
                    trait.id,
                    trait.text,
                    _obstacle(world, resolution, seat, world.origin_of(trait), trait.character)
                    or (_COUNTS_ONCE if trait.id in resolution.reasons else None),
                    exposure.together(
                        _LIKELY_TWICE if f"{trait.under}/{trait.attribute}" in resolution.reasons else None,
                        exposure.of_betting_trait(world, trait),
                    ),
                )
                for trait in world.traits.values()
                if seat.speaks_for(trait.character)
            )
            if traits:
                yield self.offer(_("Bet a trait"), Pick("trait", _("Trait"), traits), on=resolution.id)

    def decide(self, turn: Turn[World]) -> None:
        _bet_trait(turn, turn.subject[0], turn.state.traits[turn.answers.pick("trait")])


class BetUnwritten(Move[World], name="bet_unwritten"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for resolution in world.resolutions_at(*BEFORE_THE_ROLL):
            anchors = tuple(
                Option(
                    anchor.id,
                    anchor.name,
                    _obstacle(world, resolution, seat, Origin.ANCHOR, anchor.character),
                    exposure.of_meeting(world, anchor.character),
                )
                for anchor in world.anchors.values()
                if seat.speaks_for(anchor.character)
            )
            if anchors:
                text = Text("text", _("The trait, which stays on the portrait once it is rolled"), required=True)
                yield self.offer(
                    _("Bet a trait not yet written"), Pick("anchor", _("Anchor"), anchors), text, on=resolution.id
                )

    def decide(self, turn: Turn[World]) -> None:
        anchor = turn.state.anchors[turn.answers.pick("anchor")]
        trait = Trait(turn.new_id(), anchor.character, anchor.id, turn.answers.text("text"), unused=True)
        write_trait(turn, trait)
        _bet_trait(turn, turn.subject[0], trait)


class BetAttribute(Move[World], name="bet_attribute"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for resolution in world.resolutions_at(*BEFORE_THE_ROLL):
            drawn = {world.traits[each].attribute for each in resolution.reasons if each in world.traits}
            for bond in world.bonds_played_by(seat):
                if world.attributes_of(bond.power):
                    attributes = tuple(
                        Option(
                            each.id,
                            each.text,
                            _COUNTS_ONCE if f"{bond.id}/{each.id}" in resolution.reasons else None,
                            _LIKELY_TWICE if each.id in drawn else None,
                        )
                        for each in world.attributes_of(bond.power)
                    )
                    hint = _("It is a Bond Bet. The GM says what it allows here, and how the Power does it.")
                    yield self.offer(
                        _("Draw on an Attribute"),
                        Pick("attribute", _("Attribute"), attributes, hint=hint),
                        on=(resolution.id, bond.id),
                        unavailable=_obstacle(world, resolution, seat, Origin.BOND, bond.character),
                        warning=exposure.together(
                            exposure.of_bet(world, bond.character, bond.id),
                            _("Everyone will read this Attribute.") if world.powers[bond.power].hidden else None,
                        ),
                    )

    def decide(self, turn: Turn[World]) -> None:
        bond, attribute = turn.state.bonds[turn.subject[1]], turn.state.attributes[turn.answers.pick("attribute")]
        bet = _own_bet(turn, turn.subject[0], bond.character, attribute.text, Origin.BOND)
        secret = turn.state.powers[bond.power].hidden
        place(turn, turn.subject[0], replace(bet, attribute=attribute.id, bond=bond.id), secret)


@dataclass(frozen=True, slots=True)
class _Way:
    """How a circumstance can count: by itself, or through someone's Anchor or Bond."""

    label: Words
    origin: Origin
    character: str | None = None
    bond: str | None = None


def _ways(world: World, seat: Seat) -> dict[str, _Way]:
    own: list[_Way] = []
    for character in seat.characters:
        name = world.name_of(character) if len(seat.characters) > 1 else None
        if world.nature_of(character).kind != Kind.AVATAR:
            own.append(_Way(series([wording.ORIGINS[Origin.ANCHOR], name], " · "), Origin.ANCHOR, character))
        bonds = world.bonds_of(character)
        for bond in bonds:
            power = world.name_of(bond.power) if len(bonds) > 1 else None
            own.append(
                _Way(series([wording.ORIGINS[Origin.BOND], name, power], " · "), Origin.BOND, character, bond.id)
            )
    ways = {origin.value: _Way(wording.ORIGINS[origin], origin) for origin in (Origin.LIVING, Origin.INERT)}
    for way in own:
        ways[way.origin if way.origin not in ways else f"{way.origin}-{way.bond or way.character}"] = way
    for origin in (Origin.ANCHOR, Origin.BOND) if seat.is_gm else ():
        if origin in ways:
            ways[f"{origin}-other"] = _Way(series([wording.ORIGINS[origin], _("someone else’s")], " · "), origin)
        else:
            ways[origin] = _Way(wording.ORIGINS[origin], origin)
    return ways


class AddBet(Move[World], name="add_bet"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for resolution in world.resolutions_at(*BEFORE_THE_ROLL):
            origins = tuple(
                Option(
                    key,
                    way.label,
                    _obstacle(world, resolution, seat, way.origin, way.character),
                    exposure.of_bet(world, way.character, way.bond),
                )
                for key, way in _ways(world, seat).items()
            )
            yield self.offer(
                _("Add a Bet"),
                Text("text", _("What else matters?")),
                Pick("origin", _("Where it comes from"), origins),
                self._favours(world, resolution, seat),
                on=resolution.id,
                waiting=(resolution.awaits_first_bet and seat.plays(resolution.character))
                or (seat.assistant and seat.is_gm and not resolution.bets),
            )

    def _favours(self, world: World, resolution: Resolution, seat: Seat) -> Pick:
        label, outcomes = _("The outcome that it favours"), options(wording.outcomes(resolution))
        own = [world.characters[each] for each in seat.characters]
        if seat.is_gm and own:
            hint = _(
                "If left empty, a Bet of {name} is on their side, and any other is for “{outcome}”.",
                name=world.name_of(own[0].id),
                outcome=wording.outcome(resolution, resolution.gm_side),
            )
            return Pick("favours", label, outcomes, 0, 1, hint=hint)
        if seat.is_gm:
            return Pick("favours", label, outcomes, default=(resolution.gm_side,))
        usual = resolution.side_of_seat(seat, world.characters)
        if resolution.closed:
            usual = next(map(resolution.side_of, filter(resolution.may_answer, own)), usual)
            outcomes = tuple(each if each.value == usual else each._replace(unavailable=CLOSED) for each in outcomes)
        return Pick("favours", label, outcomes, default=(usual,))

    def decide(self, turn: Turn[World]) -> None:
        world, answers, seat = turn.state, turn.answers, turn.seat
        way, resolution = _ways(world, seat)[answers.pick("origin")], world.resolutions[turn.subject[0]]
        usual = resolution.side_of(world.characters[way.character]) if way.character else resolution.gm_side
        side = Side(answers.pick("favours") or usual)
        bet = Bet(turn.new_id(), answers.text("text"), way.origin, side, seat.id, way.character, bond=way.bond)
        place(turn, resolution.id, replace(bet, hinders=way.character is not None and side != usual))
