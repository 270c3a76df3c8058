"""Who sits at the table, and who plays whom."""

from collections.abc import Iterator
from dataclasses import replace

from atstake.host.feature import Events, Feature, Made, public
from atstake.host.log.state import Holding, Person, TableEvent, TableState
from atstake.host.page_parts import Inputs, Part, View
from atstake.kit import (
    EVERYONE,
    GM_ONLY,
    Line,
    Move,
    Offer,
    OnlyTold,
    Option,
    Path,
    Pick,
    ScopedEvent,
    Seat,
    TouchesNothing,
    Turn,
    _,
    change,
    drop,
    options,
    put,
    step,
)


class SeatTaken(TouchesNothing, TableEvent, stored_as="table.seat_taken"):
    incidental = True
    seat: str
    name: str
    is_gm: bool

    def apply(self, state: TableState) -> TableState:
        people = put(state.people, Person(self.seat, self.name))
        return replace(state, people=people, gm=self.seat if self.is_gm else state.gm)

    def tell(self, state: TableState) -> Line | None:
        return None if self.is_gm else step(_("{name} joins the table.", name=self.name))


class SeatRemoved(TouchesNothing, TableEvent, stored_as="table.seat_removed"):
    seat: str

    def apply(self, state: TableState) -> TableState:
        return replace(state, people=change(state.people, self.seat, lambda person: replace(person, seated=False)))

    def tell(self, state: TableState) -> Line:
        return Line(_("{name} leaves the table.", name=state.name_of(self.seat)), place="set-up")


class GmChanged(TouchesNothing, TableEvent, stored_as="table.chair_handed_over"):
    changes_gm = True
    seat: str
    #: The name under which the former GM plays on.
    name: str

    def apply(self, state: TableState) -> TableState:
        people = change(state.people, state.gm, lambda person: replace(person, name=self.name))
        former = state.former_gms | {state.gm}
        return replace(state, gm=self.seat, people=people, former_gms=former, acting_for=None, alone=None)

    def tell(self, state: TableState) -> Line:
        names = {"former": self.name, "name": state.name_of(self.seat), "gm": state.game.gm_title}
        if state.has_left(state.gm):
            return Line(_("{name} takes the chair back.", name=names["name"]), place="set-up")
        return Line(_("{former} hands over: {name} is the {gm} now.", **names), place="set-up")


class HoldingEvent(TableEvent):
    character: str

    def touches(self) -> list[Path]:
        return [(self.character, "holder")]


class CharacterTaken(HoldingEvent, stored_as="table.character_taken"):
    undo_asks = True
    seat: str
    confirmed: bool
    made: bool = False

    def apply(self, state: TableState) -> TableState:
        holding = Holding(self.character, self.seat, self.confirmed, self.made)
        return replace(state, holdings=put(state.holdings, holding))

    def tell(self, state: TableState) -> Line:
        player, character = state.name_of(self.seat), state.character_name(self.character)
        return Line(_("{player} plays {character}.", player=player, character=character), place="set-up")


class HolderConfirmed(HoldingEvent, stored_as="table.holder_confirmed"):
    def apply(self, state: TableState) -> TableState:
        holdings = change(state.holdings, self.character, lambda held: replace(held, confirmed=True))
        return replace(state, holdings=holdings)

    def tell(self, state: TableState) -> Line:
        name = state.character_name(self.character)
        return step(_("The secrets of {character} open to their player.", character=name))


class CharacterFreed(HoldingEvent, stored_as="table.character_freed"):
    def apply(self, state: TableState) -> TableState:
        return replace(state, holdings=drop(state.holdings, self.character))

    def tell(self, state: TableState) -> Line:
        return Line(_("Nobody plays {character} now.", character=state.character_name(self.character)), place="set-up")


class ActingFor(TableEvent, stored_as="table.acting_for"):
    character: str | None

    def apply(self, state: TableState) -> TableState:
        return replace(state, acting_for=self.character)

    def touches(self) -> list[Path]:
        return [("acting for",)]

    def tell(self, state: TableState) -> Line:
        gm = state.game.gm_title
        # Acting for a player is told in the chronicle. Acting for one of the GM's own cast is not.
        stood_in = state.holder(self.character or state.acting_for) is not None
        if self.character:
            text = _("The {gm} acts for {character}.", gm=gm, character=state.character_name(self.character))
        else:
            text = _("The {gm} hands {character} back.", gm=gm, character=state.character_name(state.acting_for or ""))
        return Line(text, place="set-up") if stood_in else step(text)


class ActedFor(OnlyTold, TouchesNothing, TableEvent, stored_as="table.acted_for"):
    """The GM made this entry's move for a player's character, without taking that character up."""

    character: str

    def tell(self, state: TableState) -> Line:
        name = state.character_name(self.character)
        return Line(_("The {gm} did that for {character}.", gm=state.game.gm_title, character=name), place="dice")


class TakeCharacter(Move[TableState], name="take_character"):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        if seat.is_gm:
            return
        choices = tuple(
            Option(role.id, role.name, _("{name} plays them.", name=holder.name) if holder else role.gone)
            for role in state.roles.values()
            if role.playable
            for holder in [state.holder(role.id)]
        )
        if choices:
            character = Pick("character", _("Character"), choices)
            yield self.offer(_("Take a character"), character, waiting=not seat.characters)

    def decide(self, turn: Turn[TableState]) -> None:
        turn.record(CharacterTaken(turn.answers.pick("character"), turn.seat.id, confirmed=False), EVERYONE)


class ConfirmHolder(Move[TableState], name="confirm_holder", gm_only=True):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        roles = state.roles
        for holding in state.holdings.values():
            if not holding.confirmed and holding.id in roles and state.holder(holding.id):
                player, character = state.name_of(holding.seat), roles[holding.id].name
                label = _("Confirm that {player} plays {character}", player=player, character=character)
                yield self.offer(label, on=(holding.id, holding.seat))

    def decide(self, turn: Turn[TableState]) -> None:
        turn.record(HolderConfirmed(turn.subject[0]), EVERYONE)


class AssignCharacter(Move[TableState], name="assign_character", gm_only=True):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        playable = options((role.id, role.name) for role in state.roles.values() if role.playable)
        players = options((person.id, state.name_of(person.id)) for person in state.players if not person.helper)
        if playable and players:
            yield self.offer(
                _("Give a character to a player"),
                Pick("character", _("Character"), playable),
                Pick("player", _("Player"), players),
            )

    def decide(self, turn: Turn[TableState]) -> None:
        answers = turn.answers
        turn.record(CharacterTaken(answers.pick("character"), answers.pick("player"), confirmed=True), EVERYONE)


class FreeCharacter(Move[TableState], name="free_character"):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        held = options(
            (role.id, role.name) for role in state.roles.values() if state.holder(role.id) and seat.speaks_for(role.id)
        )
        if held:
            yield self.offer(_("Free a character"), Pick("character", _("Character"), held))

    def decide(self, turn: Turn[TableState]) -> None:
        turn.record(CharacterFreed(turn.answers.pick("character")), EVERYONE)


class ActFor(Move[TableState], name="act_for", gm_only=True):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        roles = (role for role in state.roles.values() if role.playable or not seat.discreet)
        if others := options((role.id, role.name) for role in roles if not seat.plays(role.id)):
            yield self.offer(_("Act for a character"), Pick("character", _("Character"), others))

    def decide(self, turn: Turn[TableState]) -> None:
        _act_for(turn, turn.answers.pick("character"))


class HandBack(Move[TableState], name="hand_back", gm_only=True):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        if seat.characters and not seat.plays(state.own_character):
            yield self.offer(_("Stop acting for {name}", name=state.character_name(seat.characters[0])))

    def decide(self, turn: Turn[TableState]) -> None:
        _act_for(turn, None)


def _act_for(turn: Turn[TableState], character: str | None) -> None:
    # Players learn of it only when it is a character that they could play: the GM's own cast may be secret.
    playable = {role.id for role in turn.state.roles.values() if role.playable}
    if character in playable:
        turn.record(ActingFor(character), EVERYONE)
        return
    if turn.state.acting_for in playable:
        turn.record(ActingFor(None), EVERYONE)
    if character != turn.state.acting_for:
        turn.record(ActingFor(character), GM_ONLY)


def _after_move(made: Made, events: Events) -> Events:
    """A player holds the characters that they make, and the GM's chore for a player's character is on the record."""
    turn, seat, state = made.turn, made.turn.seat, made.whole
    if not seat.is_gm:
        return events + public(*(CharacterTaken(each, seat.id, confirmed=True, made=True) for each in turn.made))
    if seat.characters and seat.characters != (state.acting_for,) and state.holder(*seat.characters):
        return events + [ScopedEvent(ActedFor(*seat.characters), each.audience) for each in turn.events[-1:]]
    return events


def confirmations(view: View) -> Inputs:
    state, offers = view.state, view.offers.of("confirm_holder")
    return {"confirmations": [(it, state.name_of(it.subject[1]), state.character_name(it.subject[0])) for it in offers]}


FEATURE = Feature(
    __name__,
    open_moves=("act_for", "hand_back"),
    after_move=_after_move,
    parts=(Part(confirmations, "alerts", 40, "gm"),),
)
