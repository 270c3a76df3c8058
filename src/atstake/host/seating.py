"""Who sits at the table, and who plays whom."""

from collections.abc import Iterator
from dataclasses import replace

from atstake.host.room import Holding, Person, Room, RoomEvent
from atstake.kit import (
    EVERYONE,
    GM_ONLY,
    Line,
    Move,
    Offer,
    Option,
    Path,
    Pick,
    Seat,
    Turn,
    _,
    change,
    drop,
    options,
    put,
    step,
)


class SeatTaken(RoomEvent, stored_as="table.seat_taken"):
    seat: str
    name: str
    is_gm: bool

    def apply(self, room: Room) -> Room:
        people = put(room.people, Person(self.seat, self.name))
        return replace(room, people=people, gm=self.seat if self.is_gm else room.gm)

    def touches(self) -> list[Path]:
        return []

    def tell(self, room: Room) -> Line | None:
        return None if self.is_gm else step(_("{name} joins the table.", name=self.name))


class SeatRemoved(RoomEvent, stored_as="table.seat_removed"):
    seat: str

    def apply(self, room: Room) -> Room:
        return replace(room, people=change(room.people, self.seat, lambda person: replace(person, seated=False)))

    def touches(self) -> list[Path]:
        return []

    def tell(self, room: Room) -> Line:
        return Line(_("{name} leaves the table.", name=room.name_of(self.seat)))


class ChairHandedOver(RoomEvent, stored_as="table.chair_handed_over"):
    seat: str
    #: The name under which the former GM plays on.
    name: str

    def apply(self, room: Room) -> Room:
        return replace(room, gm=self.seat, people=put(room.people, Person(room.gm, self.name)), acting_for=None)

    def touches(self) -> list[Path]:
        return []

    def tell(self, room: Room) -> Line:
        names = {"former": self.name, "name": room.name_of(self.seat), "gm": room.game.gm_title}
        return Line(_("{former} hands over: {name} is the {gm} now.", **names))


class HoldingEvent(RoomEvent):
    character: str

    def touches(self) -> list[Path]:
        return [(self.character, "holder")]


class CharacterTaken(HoldingEvent, stored_as="table.character_taken"):
    seat: str
    confirmed: bool

    def apply(self, room: Room) -> Room:
        return replace(room, holdings=put(room.holdings, Holding(self.character, self.seat, self.confirmed)))

    def tell(self, room: Room) -> Line:
        character = room.character_name(self.character)
        return Line(_("{player} plays {character}.", player=room.name_of(self.seat), character=character))


class HolderConfirmed(HoldingEvent, stored_as="table.holder_confirmed"):
    def apply(self, room: Room) -> Room:
        return replace(room, holdings=change(room.holdings, self.character, lambda held: replace(held, confirmed=True)))

    def tell(self, room: Room) -> Line:
        return step(
            _("The secrets of {character} open to their player.", character=room.character_name(self.character))
        )


class CharacterFreed(HoldingEvent, stored_as="table.character_freed"):
    def apply(self, room: Room) -> Room:
        return replace(room, holdings=drop(room.holdings, self.character))

    def tell(self, room: Room) -> Line:
        return Line(_("Nobody plays {character} now.", character=room.character_name(self.character)))


class ActingFor(RoomEvent, stored_as="table.acting_for"):
    character: str | None

    def apply(self, room: Room) -> Room:
        return replace(room, acting_for=self.character)

    def touches(self) -> list[Path]:
        return [("acting for",)]

    def tell(self, room: Room) -> Line:
        gm = room.game.gm_title
        # Standing in for a player goes on the record. Taking up one of the GM's own cast does not.
        stood_in = room.holder(self.character or room.acting_for) is not None
        if self.character:
            text = _("The {gm} acts for {character}.", gm=gm, character=room.character_name(self.character))
        else:
            text = _("The {gm} hands {character} back.", gm=gm, character=room.character_name(room.acting_for or ""))
        return Line(text) if stood_in else step(text)


class TakeCharacter(Move[Room], name="take_character"):
    def offers(self, room: Room, seat: Seat) -> Iterator[Offer]:
        if seat.is_gm:
            return
        choices = tuple(
            Option(role.id, role.name, _("{name} plays them.", name=holder.name) if holder else None)
            for role in room.roles.values()
            if role.playable
            for holder in [room.holder(role.id)]
        )
        if choices:
            character = Pick("character", _("Character"), choices)
            yield self.offer(_("Take a character"), character, waiting=not seat.characters)

    def decide(self, turn: Turn[Room]) -> None:
        turn.record(CharacterTaken(turn.answers.pick("character"), turn.seat.id, confirmed=False), EVERYONE)


class ConfirmHolder(Move[Room], name="confirm_holder"):
    def offers(self, room: Room, seat: Seat) -> Iterator[Offer]:
        if not seat.is_gm:
            return
        roles = room.roles
        for holding in room.holdings.values():
            if not holding.confirmed and holding.id in roles and room.holder(holding.id):
                player, character = room.name_of(holding.seat), roles[holding.id].name
                label = _("Confirm that {player} plays {character}", player=player, character=character)
                yield self.offer(label, on=(holding.id, holding.seat))

    def decide(self, turn: Turn[Room]) -> None:
        turn.record(HolderConfirmed(turn.subject[0]), EVERYONE)


class AssignCharacter(Move[Room], name="assign_character"):
    def offers(self, room: Room, seat: Seat) -> Iterator[Offer]:
        playable = options((role.id, role.name) for role in room.roles.values() if role.playable)
        if seat.is_gm and playable and room.players:
            yield self.offer(
                _("Give a character to a player"),
                Pick("character", _("Character"), playable),
                Pick("player", _("Player"), options((person.id, person.name) for person in room.players)),
            )

    def decide(self, turn: Turn[Room]) -> None:
        answers = turn.answers
        turn.record(CharacterTaken(answers.pick("character"), answers.pick("player"), confirmed=True), EVERYONE)


class FreeCharacter(Move[Room], name="free_character"):
    def offers(self, room: Room, seat: Seat) -> Iterator[Offer]:
        held = options(
            (role.id, role.name) for role in room.roles.values() if room.holder(role.id) and seat.speaks_for(role.id)
        )
        if held:
            yield self.offer(_("Free a character"), Pick("character", _("Character"), held))

    def decide(self, turn: Turn[Room]) -> None:
        turn.record(CharacterFreed(turn.answers.pick("character")), EVERYONE)


class ActFor(Move[Room], name="act_for"):
    def offers(self, room: Room, seat: Seat) -> Iterator[Offer]:
        if not seat.is_gm:
            return
        roles = (role for role in room.roles.values() if role.playable or not seat.discreet)
        if others := options((role.id, role.name) for role in roles if not seat.plays(role.id)):
            yield self.offer(_("Act for a character"), Pick("character", _("Character"), others))

    def decide(self, turn: Turn[Room]) -> None:
        _act_for(turn, turn.answers.pick("character"))


class HandBack(Move[Room], name="hand_back"):
    def offers(self, room: Room, seat: Seat) -> Iterator[Offer]:
        if seat.is_gm and seat.characters:
            yield self.offer(_("Stop acting for {name}", name=room.character_name(seat.characters[0])))

    def decide(self, turn: Turn[Room]) -> None:
        _act_for(turn, None)


def _act_for(turn: Turn[Room], character: str | None) -> None:
    # Players learn of it only when it is a character that they could play: the GM's own cast may be secret.
    playable = {role.id for role in turn.state.roles.values() if role.playable}
    if character in playable:
        turn.record(ActingFor(character), EVERYONE)
        return
    if turn.state.acting_for in playable:
        turn.record(ActingFor(None), EVERYONE)
    if character != turn.state.acting_for:
        turn.record(ActingFor(character), GM_ONLY)
