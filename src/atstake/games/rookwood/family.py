"""The state of a Rookwood table."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from atstake.games.rookwood.action import Action, Stake
from atstake.games.rookwood.member import Member
from atstake.kit import Seat, change


@dataclass(frozen=True, slots=True)
class Family:
    members: Mapping[str, Member] = field(default_factory=dict)
    actions: Mapping[str, Action] = field(default_factory=dict)
    recent_stakes: tuple[Stake, ...] = ()

    def with_member(self, member: str, how: Callable[[Member], Member]) -> "Family":
        return replace(self, members=change(self.members, member, how))

    def with_action(self, action: str, how: Callable[[Action], Action]) -> "Family":
        return replace(self, actions=change(self.actions, action, how))

    def played_by(self, seat: Seat) -> Iterator[Member]:
        return (self.members[member] for member in seat.characters)

    def actions_of(self, seat: Seat, *stages: str) -> Iterator[Action]:
        """The open actions, at these stages, of the members that a seat plays."""
        return (action for action in self.actions.values() if seat.plays(action.member) and action.stage in stages)

    def actions_before(self, seat: Seat, *stages: str) -> Iterator[Action]:
        """As `actions_of`, but the Chronicler has a say in all of them."""
        return (action for action in self.actions.values() if seat.speaks_for(action.member) and action.stage in stages)

    def actor(self, action: str) -> Member:
        return self.members[self.actions[action].member]
