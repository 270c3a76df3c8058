"""Bonds, Anchors and traits: writing them, and changing them as lasting consequences."""

from collections.abc import Iterator
from typing import cast

from atstake.games.beyond.events.portraits import AnchorLost, AnchorWritten
from atstake.games.beyond.model.portrait import Anchor, Bond, Character, Forbids, Kind, KnownTo, Power, Trait
from atstake.games.beyond.model.resolution import BEFORE_THE_ROLL
from atstake.games.beyond.model.state import World
from atstake.games.beyond.moves import exposure
from atstake.games.beyond.moves.consequences import beyond_change, change_trait, count, gain_trait, lose_trait
from atstake.games.beyond.moves.following import update_bets
from atstake.games.beyond.moves.requests import change_bond, needs_ruling
from atstake.games.beyond.moves.weighing import fixed
from atstake.games.beyond.moves.writing import add_anchor, add_bond, list_field, reveal_bond
from atstake.games.beyond.text import wording
from atstake.kit import (
    REMOVE,
    Field,
    Flag,
    Move,
    Number,
    Offer,
    Option,
    Pick,
    Readers,
    Seat,
    Text,
    Turn,
    Words,
    _,
    options,
    replace,
)

_THE_BOND_ITSELF = Option("bond", _("The Bond itself"))
_FORBIDS: dict[str, Words] = {"something": _("Something"), "lying": _("Lying")}


def unconfirmed(seat: Seat, character: str) -> Words | None:
    return None if seat.knows(character) else _("The GM has yet to confirm that this character is yours.")


def source_field(world: World, bond: Bond, attribute: str | None = None) -> Pick:
    """Every Bond trait comes from the relationship or from one Attribute; an avatar's only from an Attribute."""
    sources = options((each.id, each.text) for each in world.attributes_of(bond.power))
    if world.nature_of(bond.character).kind != Kind.AVATAR or not sources:
        sources = (_THE_BOND_ITSELF, *sources)
    default = next((source.value for source in sources if source.value == attribute), sources[0].value)
    return Pick("source", _("It comes from"), sources, default=(default,))


def _weighed(world: World, trait: Trait) -> list[Bond]:
    """The Bonds that a form sets an Anchor trait against: only open ones, since the whole table reads it."""
    bonds = [] if trait.under in world.bonds else world.bonds_of(trait.character)
    return [bond for bond in bonds if bond.known_to == KnownTo.EVERYONE]


def trait_fields(world: World, trait: Trait) -> tuple[Field | None, ...]:
    text = Text("text", _("Trait"), required=True, default=trait.text)
    forbids = Pick("forbids", _("Does it forbid?"), options(_FORBIDS), 0, 1, (trait.forbids,) if trait.forbids else ())
    if trait.under in world.bonds:
        return text, source_field(world, world.bonds[trait.under], trait.attribute), forbids
    bonds = _weighed(world, trait)
    attributes = options((each.id, each.text) for bond in bonds for each in world.attributes_of(bond.power))
    contradicted = tuple(option.value for option in attributes if option.value in trait.contradicts)
    against = Pick("contradicts", _("Does it go against an Attribute?"), attributes, 0, len(attributes), contradicted)
    interests = Flag("interests", _("It holds something that the Power lacks"), trait.interests)
    return text, forbids, against if attributes else None, interests if bonds else None


def trait_in(turn: Turn[World], trait: Trait) -> Trait:
    """What the form did not ask stays as it was."""
    answers, bonds = turn.answers, _weighed(turn.state, trait)
    asked = {each.id for bond in bonds for each in turn.state.attributes_of(bond.power)}
    source = answers.pick("source")
    return replace(
        trait,
        text=answers.text("text"),
        attribute=source if source and source != _THE_BOND_ITSELF.value else None,
        forbids=cast(Forbids, answers.pick("forbids")),
        contradicts=(*answers.picks("contradicts"), *(each for each in trait.contradicts if each not in asked)),
        interests=answers.flag("interests") if bonds else trait.interests,
        to_review=False,
    )


def _held_still(world: World, seat: Seat, character: str, traits: list[Trait]) -> Words | None:
    """Why these traits cannot be changed now. A player's edit must not undo a question or a closed Bet."""
    if seat.is_gm:
        return beyond_change(world, character)
    if world.is_present(character):
        return _("The Power is looking at your portrait as it stands.")
    for resolution in world.resolutions_at(*BEFORE_THE_ROLL):
        for bet in filter(None, (resolution.reasons.get(trait.id) for trait in traits)):
            if resolution.closed or fixed(resolution, seat, bet):
                return _("A Bet that is waiting to be rolled rests on this.")
    return beyond_change(world, character)


class AddTrait(Move[World], name="add_trait"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for character in seat.characters:
            bonds, anchors = world.bonds_of(character), world.anchors_of(character)
            for part in [bond.id for bond in bonds] + [anchor.id for anchor in anchors]:
                yield self.offer(
                    _("Add a trait"),
                    *trait_fields(world, Trait("", character, part, "")),
                    on=(character, part),
                    unavailable=beyond_change(world, character),
                    warning=needs_ruling(seat) if part in world.bonds else None,
                    readers=world.portrait_audience(character, part),
                )

    def decide(self, turn: Turn[World]) -> None:
        character, under = turn.subject
        trait = trait_in(turn, Trait(turn.new_id(), character, under, ""))
        if bond := turn.state.bonds.get(under):
            change_bond(turn, bond, trait.text, trait)
        else:
            gain_trait(turn, trait)


class EditTrait(Move[World], name="edit_trait"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for trait in (each for each in world.traits.values() if seat.plays(each.character)):
            # What holds an Agent back is not theirs to lift.
            imposed = self._imposed(world, seat, trait)
            fields = (each for each in trait_fields(world, trait) if each and not (imposed and each.name == "forbids"))
            overrides = Number("overrides", _("Times overridden"), 0, 999, world.times(trait.id))
            yield self.offer(
                _("Change this trait"),
                *fields,
                overrides if seat.is_gm and trait.forbids else None,
                REMOVE if trait.under in world.anchors else None,
                on=trait.id,
                unavailable=_held_still(world, seat, trait.character, [trait]),
                readers=world.portrait_audience(trait.character, trait.under),
            )

    def _imposed(self, world: World, seat: Seat, trait: Trait) -> bool:
        return not seat.is_gm and bool(trait.forbids) and trait.under in world.bonds

    def decide(self, turn: Turn[World]) -> None:
        trait = turn.state.traits[turn.subject[0]]
        if turn.answers.flag("remove"):
            lose_trait(turn, trait)
            return
        changed = trait_in(turn, trait)
        if self._imposed(turn.state, turn.seat, trait):
            changed = replace(changed, forbids=trait.forbids)
        if trait.under in turn.state.bonds and not turn.seat.is_gm and changed.text != trait.text:
            change_bond(turn, turn.state.bonds[trait.under], changed.text, trait)
            changed = replace(changed, text=trait.text)
        change_trait(turn, changed)
        if turn.seat.is_gm and trait.forbids:
            count(turn, trait.character, (trait.id,), turn.answers.number("overrides"))


class MoveTrait(Move[World], name="move_trait", gm_only=True):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for character in seat.characters:
            traits = tuple(
                Option(trait.id, trait.text, warning=self._leaving(world, trait))
                for trait in world.traits_of(character)
            )
            bonds = (
                Option(
                    bond.id,
                    _("Bond · {power}", power=world.name_of(bond.power)),
                    warning=exposure.of_change_through(bond),
                )
                for bond in world.bonds_of(character)
            )
            anchors = options((each.id, _("Anchor · {name}", name=each.name)) for each in world.anchors_of(character))
            hint = _("A trait belongs to the Bond if the Power makes it possible. Only the story changes its side.")
            if traits:
                yield self.offer(
                    _("Move a trait"),
                    Pick("trait", _("Trait"), traits),
                    Pick("under", _("Where to"), (*bonds, *anchors), hint=hint),
                    on=character,
                    unavailable=beyond_change(world, character),
                )

    def _leaving(self, world: World, trait: Trait) -> Words | None:
        bond = world.bonds.get(trait.under)
        if bond is None:
            return None
        secret = bond.known_to != KnownTo.EVERYONE and world.characters[bond.character].playable
        told = _("Once it leaves this secret Bond, everyone will read this trait.") if secret else None
        return exposure.together(told, _if_last(world, bond))

    def decide(self, turn: Turn[World]) -> None:
        trait, under = turn.state.traits[turn.answers.pick("trait")], turn.answers.pick("under")
        moved = Trait(trait.id, trait.character, under, trait.text, forbids=trait.forbids)
        change_trait(turn, trait if under == trait.under else moved)


class RemoveBondTrait(Move[World], name="remove_bond_trait", gm_only=True):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for bond in world.bonds_played_by(seat):
            if traits := bond_trait_options(world, bond.id):
                yield self.offer(
                    _("Remove a Bond trait"),
                    Pick("trait", _("Trait"), traits),
                    Text("why", _("Why?"), required=True),
                    on=bond.id,
                    warning=_("Bond traits are normally lost in a Presence, one at a time."),
                    readers=world.portrait_audience(bond.character, bond.id),
                )

    def decide(self, turn: Turn[World]) -> None:
        lose_trait(turn, turn.state.traits[turn.answers.pick("trait")], turn.answers.text("why"))


def _if_last(world: World, bond: Bond) -> Words | None:
    if len(world.traits_under(bond.id)) > 1:
        return None
    last = _("This is the last trait of the Bond, which is lost with it.")
    return exposure.together(last, exposure.of_losing(world, bond))


def bond_trait_options(world: World, bond: str) -> tuple[Option, ...]:
    last = _if_last(world, world.bonds[bond])
    return tuple(Option(trait.id, trait.text, warning=last) for trait in world.traits_under(bond))


class AddAnchor(Move[World], name="add_anchor"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for character in seat.characters:
            avatar = world.nature_of(character).kind == Kind.AVATAR
            yield self.offer(
                _("Add an Anchor"),
                Text("name", _("Anchor"), required=True, hint=_("A trade, a person, a place, a wound")),
                list_field("traits", _("A few of its traits, one on each line")),
                on=character,
                unavailable=beyond_change(world, character),
                warning=_("An avatar who gains an Anchor becomes an ordinary Agent.") if avatar else None,
                readers=world.portrait_audience(character),
            )

    def decide(self, turn: Turn[World]) -> None:
        add_anchor(turn, turn.subject[0], turn.answers.text("name"), turn.answers.lines("traits"))


class EditAnchor(Move[World], name="edit_anchor"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for anchor in world.anchors.values():
            if seat.plays(anchor.character):
                held = _held_still(world, seat, anchor.character, world.traits_under(anchor.id))
                yield self.offer(
                    _("Change {name}", name=anchor.name),
                    Text("name", _("Anchor"), required=True, default=anchor.name, hint=held or ""),
                    REMOVE if seat.is_gm or not (held or self._gave_a_trait(world, anchor)) else None,
                    on=anchor.id,
                    unavailable=beyond_change(world, anchor.character),
                    readers=world.portrait_audience(anchor.character),
                )

    def _gave_a_trait(self, world: World, anchor: Anchor) -> bool:
        """The Anchor of a trait that passed into the Bond stays in the world, unless the GM says otherwise."""
        passed = (trait for trait in world.traits.values() if trait.under in world.bonds)
        return any(was.under == anchor.id for trait in passed for was in trait.history)

    def decide(self, turn: Turn[World]) -> None:
        anchor = turn.state.anchors[turn.subject[0]]
        renamed = replace(anchor, name=turn.answers.text("name"))
        event = AnchorLost(anchor) if turn.answers.flag("remove") else AnchorWritten(renamed)
        turn.record(event, turn.state.portrait_audience(anchor.character))
        update_bets(turn)


class AddBond(Move[World], name="add_bond"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for character in map(world.characters.__getitem__, seat.characters):
            served = [bond.power for bond in world.bonds_of(character.id)]
            one_each = _("They are bound to that Power already. Widen that Bond instead.")
            powers = tuple(
                Option(
                    each.id,
                    world.name_of(each.id),
                    one_each if each.id in served else None,
                    self._told(world, each, character),
                )
                for each in world.powers.values()
                if seat.is_gm or not each.hidden
            )
            unbound = None if served or seat.is_gm else _("Only the GM can give a Bond to someone who has none.")
            undecided = _("First settle what becomes of them.") if character.id in world.crossroads else None
            levels = (KnownTo.EVERYONE, KnownTo.PLAYER if character.playable else KnownTo.GM)
            known_to = options((level, wording.KNOWN_TO[level]) for level in levels)
            obstacle = beyond_change(world, character.id) or unconfirmed(seat, character.id) or unbound or undecided
            two_masters = _("Serving two Powers needs a reason in the story, and must be kept from both.")
            yield self.offer(
                _("Add a second Bond") if served else _("Add a Bond"),
                Pick("power", _("Which Power?"), powers),
                Text("nature", _("What Bond, and why?"), required=bool(served)),
                Pick("known_to", _("Who knows"), known_to, default=(levels[bool(served)],)),
                on=character.id,
                unavailable=obstacle,
                warning=two_masters if served else None,
                readers=Readers(world.audience(character.id)).unless(
                    "known_to", world.audience(character.id, levels[1]), levels[1]
                ),
            )

    def _told(self, world: World, power: Power, character: Character) -> Words | None:
        if not power.hidden or character.hidden:
            return None
        return _(
            "Whoever knows of this Bond will learn of {power}, and read its Attributes.", power=world.name_of(power.id)
        )

    def decide(self, turn: Turn[World]) -> None:
        answers = turn.answers
        known_to = KnownTo(answers.pick("known_to"))
        add_bond(turn, Bond(turn.new_id(), turn.subject[0], answers.pick("power"), answers.text("nature"), known_to))


class WidenBond(Move[World], name="widen_bond"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for bond in world.bonds_played_by(seat):
            nature = Text("nature", _("What the Bond is now"), required=True, default=bond.nature)
            yield self.offer(
                _("Reword or widen the Bond"),
                nature,
                on=bond.id,
                warning=needs_ruling(seat),
                readers=world.audience(bond.character, bond.known_to),
            )

    def decide(self, turn: Turn[World]) -> None:
        change_bond(turn, turn.state.bonds[turn.subject[0]], turn.answers.text("nature"))


class RevealBond(Move[World], name="reveal_bond"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for bond in world.bonds.values():
            if bond.known_to != KnownTo.EVERYONE and seat.speaks_for(bond.character):
                named = _("The Power is {power}.", power=world.name_of(bond.power))
                warning = exposure.together(exposure.of_bond(world, bond), named)
                yield self.offer(_("Reveal this Bond"), on=bond.id, warning=warning)

    def decide(self, turn: Turn[World]) -> None:
        reveal_bond(turn, turn.state.bonds[turn.subject[0]])
