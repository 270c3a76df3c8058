"""Standing before a Power: coming and going, and what it gives or takes when no trait is in question."""

from collections.abc import Iterator
from typing import ClassVar

from atstake.games.beyond.events.portraits import BondWritten
from atstake.games.beyond.events.presences import BeatPlayed, PresenceBegan, PresenceEnded, PresenceOpened
from atstake.games.beyond.events.situations import PieceWritten, SituationWritten
from atstake.games.beyond.model.ledger import Entry, Owed
from atstake.games.beyond.model.portrait import Bond, Kind, KnownTo, Trait
from atstake.games.beyond.model.presence import Beat, Presence, Said, Stage
from atstake.games.beyond.model.situation import Part, Piece, Situation
from atstake.games.beyond.model.state import World
from atstake.games.beyond.moves import exposure
from atstake.games.beyond.moves.consequences import enter, gain_trait, lose_trait, settle
from atstake.games.beyond.moves.portraits import bond_trait_options, trait_fields, trait_in, unconfirmed
from atstake.games.beyond.moves.writing import reveal_bond
from atstake.kit import (
    EVERYONE,
    GM_ONLY,
    PUBLIC,
    Case,
    Flag,
    Move,
    Offer,
    Option,
    Pick,
    Readers,
    Seat,
    Text,
    Turn,
    Words,
    _,
    holders_of,
    options,
    replace,
    series,
)

#: No question hangs, so the Power may raise one, give, or take.
AT_EASE = (Stage.OPEN, Stage.ANSWERED, Stage.DENIED)
_REASON = Text("reason", _("What in the story brings it on?"))
_ALWAYS_PRIVATE = _("A Presence through a secret Bond is always private.")
_PUBLIC = Flag("public", _("Before the whole table, not in private"))


class PresenceMove(Move[World]):
    """A move of the GM's, for the Power, or of the Agent's player, at some stages of a Presence."""

    stages: ClassVar[tuple[Stage, ...]]
    by_agent: ClassVar[bool] = False
    #: Whether it is offered only while the Bond exists, and only while the trait in question does.
    needs_bond: ClassVar[bool] = True
    needs_trait: ClassVar[bool] = False
    #: A move with no fields sets just these two.
    label: ClassVar[Words]
    said: ClassVar[Said]

    def offer_in(self, world: World, presence: Presence, /) -> Offer | None:
        return self.offer(self.label)

    def play(self, turn: Turn[World], presence: Presence, /) -> None:
        say(turn, presence, Beat(self.said))

    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for presence in world.presences.values():
            own = seat.plays(presence.character) if self.by_agent else seat.is_gm
            if not own or presence.stage not in self.stages or (self.needs_bond and presence.bond not in world.bonds):
                continue
            at_hand = [trait.id for trait in world.anchor_traits_of(presence.character)]
            if self.needs_trait and presence.case.trait not in at_hand:
                continue
            if offer := self.offer_in(world, presence):
                waiting = not offer.unavailable and presence.is_agents_move == self.by_agent
                yield offer._replace(subject=(presence.id,), waiting=waiting)

    def decide(self, turn: Turn[World]) -> None:
        self.play(turn, turn.state.presences[turn.subject[0]])


def say(turn: Turn[World], presence: Presence, beat: Beat) -> None:
    turn.record(BeatPlayed(presence.id, presence.character, beat), presence.audience)


def known_to_those_present(presence: Presence) -> KnownTo:
    return KnownTo.EVERYONE if presence.public else KnownTo.PLAYER


def _cannot_stand_before(world: World, character: str) -> Words | None:
    name = world.name_of(character)
    if world.nature_of(character).kind == Kind.AVATAR:
        return _("An avatar is the Power, so it cannot stand before it.")
    if world.characters[character].gone:
        return _("{name} is gone.", name=name)
    return _("{name} already seeks or faces a Power.", name=name) if world.presence_of(character) else None


def _mid_resolution(world: World, character: str) -> Words | None:
    if world.is_resolving(character):
        return _("First finish or set aside the resolution that {name} is in.", name=world.name_of(character))
    return None


def _begin(turn: Turn[World], bond: Bond, said: Said) -> None:
    public = turn.answers.flag("public") and bond.known_to == KnownTo.EVERYONE
    beats = (Beat(said, turn.answers.text("reason")),)
    presence = Presence(turn.new_id(), bond.character, bond.id, bond.power, public, beats)
    turn.record(PresenceBegan(presence), presence.audience)


class SeekPresence(Move[World], name="seek_presence"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for character in seat.characters:
            if not world.characters[character].playable:
                continue
            bonds = world.bonds_of(character)
            for bond in bonds:
                yield self.offer(
                    _("Seek out {power}", power=world.name_of(bond.power)),
                    _REASON,
                    _PUBLIC if bond.known_to == KnownTo.EVERYONE else None,
                    on=bond.id,
                    unavailable=_cannot_stand_before(world, character) or unconfirmed(seat, character),
                    readers=Readers(holders_of(character)).unless("public", EVERYONE),
                )
            if not bonds:
                unbound = _("With no Bond, there is no Power to face.")
                yield self.offer(_("Seek a Presence"), on=character, unavailable=unbound)

    def decide(self, turn: Turn[World]) -> None:
        _begin(turn, turn.state.bonds[turn.subject[0]], Said.ASKS)


class Summon(Move[World], name="summon", gm_only=True):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        agents = tuple(
            Option(
                bond.id,
                series([world.name_of(bond.character), world.name_of(bond.power)], " · "),
                _cannot_stand_before(world, bond.character) or _mid_resolution(world, bond.character),
            )
            for bond in world.bonds.values()
            if world.characters[bond.character].playable
        )
        if agents:
            public = replace(_PUBLIC, hint=_ALWAYS_PRIVATE)
            yield self.offer(
                _("Summon an Agent"),
                Pick("agent", _("Who"), agents),
                _REASON,
                public,
                readers=self._readers(world, agents),
            )

    def _readers(self, world: World, agents: tuple[Option, ...]) -> Readers:
        def private(known: bool) -> Iterator[Case]:
            bonds = (world.bonds[agent.value] for agent in agents)
            for bond in (each for each in bonds if (each.known_to == KnownTo.EVERYONE) == known):
                yield Case("agent", (bond.id,), Readers(holders_of(bond.character)))

        cases = *private(known=False), Case("public", (), PUBLIC), *private(known=True)
        return Readers(GM_ONLY, chosen_in="agent", cases=cases)

    def decide(self, turn: Turn[World]) -> None:
        _begin(turn, turn.state.bonds[turn.answers.pick("agent")], Said.SUMMONS)


class AnswerCall(PresenceMove, name="answer_call"):
    stages = (Stage.ASKED,)

    def offer_in(self, world: World, presence: Presence) -> Offer:
        displeased = Flag("displeased", _("It was disturbed for nothing"))
        return self.offer(_("The Power answers"), displeased, unavailable=_mid_resolution(world, presence.character))

    def play(self, turn: Turn[World], presence: Presence) -> None:
        say(turn, presence, Beat(Said.DISPLEASED if turn.answers.flag("displeased") else Said.ANSWERS))


class EndPresence(PresenceMove, name="end_presence"):
    stages = tuple(Stage)
    needs_bond = False

    def offer_in(self, world: World, presence: Presence) -> Offer:
        if presence.stage == Stage.ASKED:
            return self.offer(
                _("The Power stays silent"), Text("text", _("What do they meet instead?")), readers=presence.audience
            )
        warning = None
        if presence.stage == Stage.OPEN:
            warning = _("A Presence should not end empty. The Power could give a mission, a trait or a constraint.")
        elif presence.stage not in (Stage.ANSWERED, Stage.DENIED):
            warning = _("A question is still open, and will be dropped.")
        return self.offer(_("End the Presence"), warning=warning)

    def play(self, turn: Turn[World], presence: Presence) -> None:
        silent, text = presence.stage == Stage.ASKED, turn.answers.text("text")
        turn.record(PresenceEnded(presence.id, presence.character, silent, text, presence.power), presence.audience)


class OpenPresence(Move[World], name="open_presence"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for presence in world.presences.values():
            bond = world.bonds.get(presence.bond)
            if bond and not presence.public and seat.speaks_for(presence.character):
                secret = None if bond.known_to == KnownTo.EVERYONE else _ALWAYS_PRIVATE
                exposed = _("That names their other Power.") if presence.last(Said.EXPOSES) else None
                yield self.offer(
                    _("Open it to the table"),
                    on=presence.id,
                    unavailable=secret or _mid_resolution(world, presence.character),
                    warning=exposure.together(_("Everyone will read all that has been said in it so far."), exposed),
                )

    def decide(self, turn: Turn[World]) -> None:
        turn.record(PresenceOpened(replace(turn.state.presences[turn.subject[0]], public=True)), EVERYONE)


class Speak(Move[World], name="speak"):
    def offers(self, world: World, seat: Seat) -> Iterator[Offer]:
        for presence in world.presences.values():
            power, voices = world.powers[presence.power], {}
            # Whoever became a Power may lend it their voice.
            if seat.speaks_for(power.born_of):
                voices[Said.POWER_SPEAKS.value] = world.name_of(power.id)
            if seat.plays(presence.character):
                voices[Said.AGENT_SPEAKS.value] = world.name_of(presence.character)
            if voices and presence.stage != Stage.ASKED:
                voice = Pick("voice", _("As"), options(voices), default=(next(iter(voices)),))
                words = Text("text", _("Words"), required=True, long=True)
                yield self.offer(_("Write down what is said"), words, voice, on=presence.id, readers=presence.audience)

    def decide(self, turn: Turn[World]) -> None:
        beat = Beat(Said(turn.answers.pick("voice")), turn.answers.text("text"))
        say(turn, turn.state.presences[turn.subject[0]], beat)


class Charge(PresenceMove):
    """A mission or a constraint, which goes into the ledger and may start the next Situation."""

    stages = AT_EASE
    kind: ClassVar[Owed]

    def offer_in(self, world: World, presence: Presence) -> Offer:
        text = Text("text", _("What is it?"), required=True)
        return self.offer(
            self.label, text, Flag("situation", _("Start a Situation from it")), readers=presence.audience
        )

    def play(self, turn: Turn[World], presence: Presence) -> None:
        text = turn.answers.text("text")
        say(turn, presence, Beat(Said(self.kind.value), text))
        enter(turn, Entry(turn.new_id(), presence.character, self.kind, text, known_to_those_present(presence)))
        if turn.answers.flag("situation"):
            situation = Situation(turn.new_id(), text)
            turn.record(SituationWritten(situation), GM_ONLY)
            turn.record(PieceWritten(Piece(turn.new_id(), situation.id, Part.NOW, text)), GM_ONLY)


class GiveMission(Charge, name="give_mission"):
    label, kind = _("Give a mission"), Owed.MISSION


class GiveConstraint(Charge, name="give_constraint"):
    label, kind = _("Lay a constraint"), Owed.CONSTRAINT


class GrantTrait(PresenceMove, name="grant_trait"):
    stages = AT_EASE

    def offer_in(self, world: World, presence: Presence) -> Offer:
        fields = trait_fields(world, Trait("", presence.character, presence.bond, ""))
        readers = presence.audience | world.portrait_audience(presence.character, presence.bond)
        return self.offer(_("Grant a Bond trait"), *fields, readers=readers)

    def play(self, turn: Turn[World], presence: Presence) -> None:
        trait = trait_in(turn, Trait(turn.new_id(), presence.character, presence.bond, ""))
        say(turn, presence, Beat(Said.GRANTS, trait.text))
        gain_trait(turn, trait)


class LoseBondTrait(PresenceMove):
    def offer_in(self, world: World, presence: Presence) -> Offer:
        again = presence.last(Said.TAKES, Said.TOLERATES, Said.BREAKS_AWAY)
        return self.offer(
            self.label,
            Pick("trait", _("The Bond trait that goes"), bond_trait_options(world, presence.bond)),
            warning=_("Bond traits usually go one to a Presence, and one has gone already.") if again else None,
        )

    def play(self, turn: Turn[World], presence: Presence) -> None:
        trait = turn.state.traits[turn.answers.pick("trait")]
        say(turn, presence, Beat(self.said, trait.text))
        lose_trait(turn, trait)


class TakeTrait(LoseBondTrait, name="take_trait"):
    stages = AT_EASE
    label, said = _("Take a Bond trait"), Said.TAKES

    def play(self, turn: Turn[World], presence: Presence) -> None:
        at_stake = (
            each for each in turn.state.ledger.values() if (each.kind, each.bond) == (Owed.FORFEIT, presence.bond)
        )
        if presence.stage != Stage.DENIED and (forfeit := next(at_stake, None)):
            settle(turn, forfeit)
        super().play(turn, presence)


class BreakAway(LoseBondTrait, name="break_away"):
    stages, by_agent = AT_EASE, True
    label, said = _("Break away: let a Bond trait go"), Said.BREAKS_AWAY


class ExposeBond(PresenceMove, name="expose_bond"):
    stages = AT_EASE

    def offer_in(self, world: World, presence: Presence) -> Offer | None:
        bonds = tuple(
            Option(bond.id, world.name_of(bond.power), None, exposure.of_bond(world, bond) if presence.public else None)
            for bond in world.bonds_of(presence.character)
            if bond.id != presence.bond and not bond.exposed
        )
        return self.offer(_("Expose their other Bond"), Pick("bond", _("The Bond with"), bonds)) if bonds else None

    def play(self, turn: Turn[World], presence: Presence) -> None:
        bond = turn.state.bonds[turn.answers.pick("bond")]
        if presence.public and bond.known_to != KnownTo.EVERYONE:
            reveal_bond(turn, bond)
        say(turn, presence, Beat(Said.EXPOSES, turn.state.powers[bond.power].name))
        bond = replace(turn.state.bonds[bond.id], exposed=True)
        turn.record(BondWritten(bond), turn.state.audience(bond.character, bond.known_to))
