"""A character's portrait. It is as secret as the character."""

from collections.abc import Iterator, Mapping
from dataclasses import field

from atstake.host.feature import Events, Feature, Made, public
from atstake.host.features.picture_field import picture_field
from atstake.host.log.state import FeatureState, TableEvent, TableState
from atstake.kit import EVERYONE, GM_ONLY, PUBLIC, Line, Move, Offer, Path, Readers, ScopedEvent, Seat, Turn, _, step


class Portraits(FeatureState):
    #: Each character's picture, by id.
    by_character: Mapping[str, str] = field(default_factory=dict)


def portraits_in(state: TableState) -> Mapping[str, str]:
    return Portraits.of(state).by_character


class PortraitSet(TableEvent, stored_as="table.portrait_set"):
    character: str
    #: A picture's id, or nothing to remove it.
    picture: str

    def apply(self, state: TableState) -> TableState:
        return Portraits.changed(state, by_character={**portraits_in(state), self.character: self.picture})

    def touches(self) -> list[Path]:
        return [(self.character, "picture")]

    def tell(self, state: TableState) -> Line:
        name = state.character_name(self.character)
        return step(
            _("{name} has a new portrait.", name=name) if self.picture else _("{name} has no portrait.", name=name)
        )


class SetPortrait(Move[TableState], name="set_portrait"):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        characters = state.roles if seat.is_gm else seat.characters
        return filter(None, (self.find(state, seat, (each,)) for each in characters))

    def find(self, state: TableState, seat: Seat, subject: tuple[str, ...]) -> Offer | None:
        role = state.roles.get(":".join(subject))
        if role is None or not seat.speaks_for(role.id):
            return None
        picture = picture_field(portraits_in(state).get(role.id, ""))
        readers = PUBLIC if role.playable else Readers(GM_ONLY, _("whoever knows of this character"))
        return self.offer(_("Portrait: {name}", name=role.name), picture, on=role.id, readers=readers)

    def decide(self, turn: Turn[TableState]) -> None:
        turn.record(PortraitSet(turn.subject[0], turn.answers.text("picture")), EVERYONE)


def _as_secret_as_their_characters(made: Made, events: Events) -> Events:
    """Keeps the portrait of a hidden character for the GM, and restates it in the entry that reveals them."""
    known, shown = made.public.roles, portraits_in(made.public)
    events = [
        ScopedEvent(each.event, GM_ONLY)
        if isinstance(each.event, PortraitSet) and each.event.character not in known
        else each
        for each in events
    ]
    if hidden := {key: picture for key, picture in portraits_in(made.whole).items() if picture != shown.get(key, "")}:
        after = made.public.after(each.event for each in events if each.audience.everyone)
        revealed = sorted(hidden.keys() & after.roles.keys() - known.keys())
        events += public(*(PortraitSet(key, hidden[key]) for key in revealed))
    return events


FEATURE = Feature(__name__, after_move=_as_secret_as_their_characters, template_globals={"portraits_in": portraits_in})
