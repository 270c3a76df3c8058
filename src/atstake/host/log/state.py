"""All that one reader knows: who sits where, the game's own state, and each feature's."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Literal, NamedTuple, Self, TypeAlias, TypeVar, dataclass_transform

from atstake.kit import Audience, Event, Game, Line, Readers, Role, Seat, Wait, Words, _, listed, replace

T = TypeVar("T")
Permission: TypeAlias = Literal["type_dice", "void_rolls", "act_for_me"]


@dataclass(frozen=True, slots=True)
class Person:
    id: str
    name: str
    #: Someone who was removed keeps their name in the chronicle.
    seated: bool = True
    assistant: bool = False
    #: Whether an assistant's seat was a person's before.
    lent: bool = False
    #: Whether an assistant reads what the GM reads, and plays no part.
    helper: bool = False


@dataclass(frozen=True, slots=True)
class Holding:
    #: The character's id.
    id: str
    seat: str
    confirmed: bool
    #: Whether this player made the character.
    made: bool = False


@dataclass(frozen=True)
class TableState:
    game: Game[Any] = field(compare=False, repr=False)
    game_state: Any
    gm: str = ""
    people: Mapping[str, Person] = field(default_factory=dict)
    holdings: Mapping[str, Holding] = field(default_factory=dict)
    acting_for: str | None = None
    #: The character of a GM who plays alone.
    alone: str | None = None
    former_gms: frozenset[str] = frozenset()
    #: What each person has allowed the assistants, by seat.
    permissions: Mapping[str, tuple[Permission, ...]] = field(default_factory=dict)
    by_post: bool = False
    #: Undone entries that secret work rests on, each with the entries of that work. Only the GM has any.
    lost_work: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    #: Read and changed through `FeatureState`.
    features: Mapping[type, Any] = field(default_factory=dict)

    @cached_property
    def roles(self) -> dict[str, Role]:
        return {role.id: role for role in self.game.roles(self.game_state)}

    @cached_property
    def waits(self) -> tuple[Wait, ...]:
        return tuple(self.game.waits(self.game_state))

    @cached_property
    def between_rolls(self) -> "TableState":
        return replace(self, game_state=self.game.page.between_rolls(self.game_state))

    @cached_property
    def _derived(self) -> dict[object, Any]:
        return {}

    def derived(self, work_out: Callable[["TableState"], T]) -> T:
        """It is worked out once for this state."""
        if work_out not in self._derived:
            self._derived[work_out] = work_out(self)
        found: T = self._derived[work_out]
        return found

    @property
    def players(self) -> list[Person]:
        return [person for person in self.people.values() if person.seated and person.id != self.gm]

    @property
    def named(self) -> list[Person]:
        """The players, and a GM who joined as one."""
        return [person for person in self.people.values() if person.seated and person.name]

    @property
    def assistants(self) -> list[Person]:
        return [person for person in self.people.values() if person.seated and person.assistant]

    @property
    def is_written(self) -> bool:
        """Whether an assistant plays, who cannot hear what is said aloud."""
        return any(not each.helper for each in self.assistants)

    def is_assistant(self, seat_id: str) -> bool:
        return seat_id in self.people and self.people[seat_id].assistant

    def is_helper(self, seat_id: str) -> bool:
        return seat_id in self.people and self.people[seat_id].helper

    def is_steward(self, seat_id: str) -> bool:
        """Whether this person says who comes in: the GM or, while an assistant has the chair, any who had it before."""
        in_charge = seat_id in self.former_gms if self.is_assistant(self.gm) else seat_id == self.gm
        return in_charge and self.is_seated(seat_id) and not self.is_assistant(seat_id)

    def allows(self, permission: Permission) -> bool:
        return any(permission in given and self.is_seated(seat) for seat, given in self.permissions.items())

    def may_act_for(self, gm: str, person: str) -> bool:
        """An assistant needs the consent of anyone who is still at the table."""
        if not self.is_assistant(gm) or person == gm or not self.is_seated(person):
            return True
        return "act_for_me" in self.permissions.get(person, ())

    def may_move(self, gm: str, character: str | None) -> bool:
        holder = self.holder(character)
        return holder is None or self.may_act_for(gm, holder.id)

    @property
    def own_character(self) -> str | None:
        """That of a GM who plays alone, until a player takes it."""
        return self.alone if self.alone in self.roles and not self.holder(self.alone) else None

    def is_seated(self, seat_id: str) -> bool:
        return seat_id in self.people and self.people[seat_id].seated

    def has_left(self, seat_id: str) -> bool:
        return seat_id in self.people and not self.people[seat_id].seated

    def confirmed(self, seat_id: str) -> frozenset[str]:
        return frozenset(each.id for each in self.holdings.values() if each.seat == seat_id and each.confirmed)

    def seat(self, seat_id: str) -> Seat:
        roles = self.roles
        held = [holding for holding in self.holdings.values() if holding.seat == seat_id]
        moved: list[str | None] = [holding.id for holding in held]
        if seat_id == self.gm:
            moved = [self.acting_for or self.own_character] if self.may_move(seat_id, self.acting_for) else []
        characters = (character for character in moved if character and character in roles)
        return Seat(
            id=seat_id,
            name=self.people[seat_id].name,
            is_gm=seat_id == self.gm,
            characters=tuple(sorted(characters, key=lambda character: bool(roles[character].gone))),
            confirmed=self.confirmed(seat_id),
            by_post=self.by_post,
            assistant=self.people[seat_id].assistant,
        )

    def on_behalf_of(self, seat: Seat, character: str | None) -> Seat:
        """The GM's seat as it is for one chore on this character's sheet. Any other seat stays as it is."""
        if seat.is_gm and not seat.discreet and character in self.roles and self.may_move(seat.id, character):
            return replace(seat, characters=(character,))
        return seat

    def holder(self, character: str | None) -> Person | None:
        holding = self.holdings.get(character or "")
        return self.people[holding.seat] if holding and self.is_seated(holding.seat) else None

    def awaited(self, wait: Wait) -> str:
        """The id of the seat that is waited for."""
        holder = self.holder(wait.character or (wait.by_post if self.by_post else None))
        return holder.id if holder else self.gm

    def name_of(self, seat_id: str, assistant: bool | None = None) -> Words:
        """`assistant` says who had the seat at some earlier time."""
        person = self.people[seat_id]
        if person.assistant if assistant is None else assistant:
            return _("{name} (assistant)", name=person.name or self.game.gm_title)
        if not person.seated and any(each.name == person.name for each in self.named):
            return _("{name} (who left)", name=person.name)
        return person.name or self.game.gm_title

    def character_name(self, character: str) -> Words:
        role = self.roles.get(character)
        return role.name if role else _("someone")

    def names_in(self, audience: Audience) -> Words:
        """Of an audience that is not everyone."""
        seats = (self.name_of(seat) for seat in audience.seats if seat != self.gm)
        return listed([*seats, *map(self.character_name, audience.holders), _("the {gm}", gm=self.game.gm_title)])

    def readers(self, audience: Audience) -> Readers:
        return Readers(audience, self.names_in(audience) if audience.seats or audience.holders else None)

    def after(self, events: Iterable[Event[Any]]) -> "TableState":
        state, game_state = self, self.game_state
        for event in events:
            if isinstance(event, TableEvent):
                state = event.apply(state)
            else:
                game_state = event.apply(game_state)
        return state if game_state is state.game_state else replace(state, game_state=game_state)

    def tell(self, event: Event[Any]) -> Line | None:
        return event.tell(self if isinstance(event, TableEvent) else self.game_state)


@dataclass_transform(frozen_default=True)
class FeatureState:
    """What one feature keeps for a reader. A subclass is a frozen dataclass, with a default for each field."""

    _first: ClassVar[Any]

    def __init_subclass__(cls) -> None:
        cls._first = dataclass(frozen=True)(cls)()

    @classmethod
    def of(cls, state: TableState) -> Self:
        own: Self = state.features.get(cls, cls._first)
        return own

    @classmethod
    def changed(cls, state: TableState, **changes: object) -> TableState:
        return replace(state, features={**state.features, cls: cls(**vars(cls.of(state)) | changes)})


class Brought(NamedTuple):
    """A text that an event gives its reader. The chronicle has the text in place of the event's line."""

    id: str
    #: The characters whose story it belongs to, as they were held then.
    voices: tuple[str, ...]


class TableEvent(Event[TableState]):
    """An event of the host's own, the same in every game. It leaves the game's state alone."""

    #: Whether an entry with this event cannot be undone.
    irreversible: ClassVar[bool] = False
    #: Whether its undo always asks first.
    undo_asks: ClassVar[bool] = False
    #: Whether the GM's undo of an earlier step asks first, since they may mean this one.
    looks_undoable: ClassVar[bool] = False
    #: Whether the undo of any earlier step asks first, since the session is over.
    ends_session: ClassVar[bool] = False
    #: Whether its author would not think of it as a step of theirs.
    incidental: ClassVar[bool] = False
    #: No step before a change of GM can be undone: it is not the same person's to take back.
    changes_gm: ClassVar[bool] = False

    def brings(self, before: TableState) -> Brought | None:
        return None

    def quotation(self, state: TableState) -> str:
        """The first words that it brought, as they stand, for naming its undo."""
        return ""

    def as_it_stands(self, line: Line, audience: Audience, state: TableState) -> Line | None:
        """Its line on a later state. None if that reader may no longer be told."""
        return line
