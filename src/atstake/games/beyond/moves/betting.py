"""Adding Bets: what matters here, and which outcome it favours."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from atstake.games.beyond import wording
from atstake.games.beyond.events.resolutions import BetPlaced
from atstake.games.beyond.moves.consequences import absence, gain_trait
from atstake.games.beyond.moves.writing import introduce, unmask
from atstake.games.beyond.pool import MOST_BETS
from atstake.games.beyond.portrait import Kind, KnownTo, Trait
from atstake.games.beyond.resolution import BEFORE_THE_ROLL, Bet, Resolution, Side
from atstake.games.beyond.scoring import Origin
from atstake.games.beyond.world import World
from atstake.kit import EVERYONE, Field, Move, Offer, Option, Pick, Seat, Text, Turn, Words, _, limit, options, series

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
    if (
        origin == Origin.BOND
        and character
        and resolution.commits_bond(resolution.side_of(world.characters[character]).other)
    ):
        return None
    return _("The Bets are closed.")


def _exposure(world: World, through: str | None) -> Words | None:
    if (bond := world.bonds.get(through or "")) is None:
        return None
    if world.nature_of(bond.character).known_to != KnownTo.EVERYONE:
        return _("A Bond Bet shows everyone that {name} is an Agent.", name=world.name_of(bond.character))
    return (
        _("Everyone will read this Bet, which comes of your secret Bond.") if bond.known_to == KnownTo.PLAYER else None
    )


def place(turn: Turn[World], resolution_id: str, bet: Bet) -> None:
    if bet.character:
        # Only a Bond Bet gives a hidden Agent away.
        (unmask if bet.origin == Origin.BOND else introduce)(turn, bet.character)
    amend(turn, resolution_id, bet)


def amend(turn: Turn[World], resolution_id: str, bet: Bet) -> None:
    opposed = turn.state.resolutions[resolution_id].bets_on(bet.favours.other) if bet.commits_bond else []
    turn.record(BetPlaced(resolution_id, bet, tuple(other for other in opposed if other.commits_bond)), EVERYONE)


def _own_bet(turn: Turn[World], resolution_id: str, character: str, text: str, origin: Origin) -> Bet:
    side = turn.state.resolutions[resolution_id].side_of(turn.state.characters[character])
    return Bet(turn.new_id(), text, origin, side, turn.seat.id, character)


def _bet_trait(turn: Turn[World], resolution_id: str, trait: Trait) -> None:
    origin = turn.state.origin_of(trait)
    bet = _own_bet(turn, resolution_id, trait.character, trait.text, origin)
    place(turn, resolution_id, replace(bet, trait=trait.id, bond=trait.under if origin == Origin.BOND else None))


def proposals(world: World, character: str) -> Iterator[Field]:
    """By post, a player's Bets come with their Intention."""
    traits = tuple(
        Option(
            each.id,
            series([wording.ORIGINS[world.origin_of(each)], each.text], " · "),
            None,
            _exposure(world, each.under),
        )
        for each in world.traits.values()
        if each.character == character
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
            reasons = {bet.reason for bet in resolution.bets.values()}
            traits = tuple(
                Option(
                    trait.id,
                    trait.text,
                    _COUNTS_ONCE
                    if trait.id in reasons
                    else _obstacle(world, resolution, seat, world.origin_of(trait), trait.character),
                    _LIKELY_TWICE if f"{trait.under}/{trait.attribute}" in reasons else _exposure(world, trait.under),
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
                Option(anchor.id, anchor.name, _obstacle(world, resolution, seat, Origin.ANCHOR, anchor.character))
                for anchor in world.anchors.values()
                if seat.speaks_for(anchor.character)
            )
            if anchors:
                text = Text("text", _("The trait, which stays on the portrait for good"), required=True)
                yield self.offer(
                    _("Bet a trait not yet written"), Pick("anchor", _("Anchor"), anchors), text, on=resolution.id
                )

    def decide(self, turn: Turn[World]) -> None:
        anchor = turn.state.anchors[turn.answers.pick("anchor")]
        trait = Trait(turn.new_id(), anchor.character, anchor.id, turn.answers.text("text"))
        gain_trait(turn, trait)
        _bet_trait(turn, turn.subject[0], trait)


class BetAttribute(Move[World], name="bet_attribute"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for resolution in world.resolutions_at(*BEFORE_THE_ROLL):
            drawn = (
                {trait.attribute for trait in world.traits.values() if resolution.bet_of(trait.id)}
                if resolution.bets
                else set()
            )
            for bond in world.bonds.values():
                if seat.plays(bond.character) and world.attributes_of(bond.power):
                    attributes = tuple(
                        Option(
                            each.id,
                            each.text,
                            _COUNTS_ONCE if resolution.bet_of(f"{bond.id}/{each.id}") else None,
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
                        warning=_exposure(world, bond.id),
                    )

    def decide(self, turn: Turn[World]) -> None:
        bond, attribute = turn.state.bonds[turn.subject[1]], turn.state.attributes[turn.answers.pick("attribute")]
        bet = _own_bet(turn, turn.subject[0], bond.character, attribute.text, Origin.BOND)
        place(turn, turn.subject[0], replace(bet, attribute=attribute.id, bond=bond.id))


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
            power = world.powers[bond.power].name if len(bonds) > 1 else None
            own.append(
                _Way(series([wording.ORIGINS[Origin.BOND], name, power], " · "), Origin.BOND, character, bond.id)
            )
    ways = {origin.value: _Way(wording.ORIGINS[origin], origin) for origin in (Origin.LIVING, Origin.INERT)}
    for way in own:
        ways[way.origin if way.origin not in ways else f"{way.origin}-{way.bond or way.character}"] = way
    for origin in (Origin.ANCHOR, Origin.BOND) if seat.is_gm else ():
        ways.setdefault(origin, _Way(wording.ORIGINS[origin], origin))
    return ways


class AddBet(Move[World], name="add_bet"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for resolution in world.resolutions_at(*BEFORE_THE_ROLL):
            origins = tuple(
                Option(
                    key,
                    way.label,
                    _obstacle(world, resolution, seat, way.origin, way.character),
                    _exposure(world, way.bond),
                )
                for key, way in _ways(world, seat).items()
            )
            mine = resolution.side_of(world.characters[seat.characters[0]]) if seat.characters else Side.FOR
            outcomes, usual = options(wording.outcomes(resolution)), Side.AGAINST if seat.is_gm else mine
            yield self.offer(
                _("Add a Bet"),
                Text("text", _("What else matters?")),
                Pick("origin", _("Where it comes from"), origins),
                Pick("favours", _("The outcome that it favours"), outcomes, default=(usual,)),
                on=resolution.id,
            )

    def decide(self, turn: Turn[World]) -> None:
        world, answers, seat = turn.state, turn.answers, turn.seat
        way, side = _ways(world, seat)[answers.pick("origin")], Side(answers.pick("favours"))
        bet = Bet(turn.new_id(), answers.text("text"), way.origin, side, seat.id)
        if way.character:
            hinders = side != world.resolutions[turn.subject[0]].side_of(world.characters[way.character])
            # A GM's Bet for the other side is the other side's, whoever's sheet happens to be open.
            if not (hinders and seat.is_gm):
                bet = replace(bet, character=way.character, bond=way.bond, hinders=hinders)
        place(turn, turn.subject[0], bet)
