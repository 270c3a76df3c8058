"""One person as both GM and player."""

from collections.abc import Iterator
from dataclasses import replace

from atstake.host.feature import Feature
from atstake.host.log.state import TableEvent, TableState
from atstake.kit import EVERYONE, Line, Move, Offer, Path, Pick, Seat, Turn, _, options


class AloneSet(TableEvent, stored_as="table.alone_set"):
    character: str | None

    def apply(self, state: TableState) -> TableState:
        return replace(state, alone=self.character, acting_for=None)

    def touches(self) -> list[Path]:
        return [("acting for",)]

    def tell(self, state: TableState) -> Line:
        gm, name = state.game.gm_title, state.character_name(self.character or state.alone or "")
        if self.character:
            return Line(_("The {gm} plays {character} too.", gm=gm, character=name), place="set-up")
        return Line(_("Nobody plays {character} now.", character=name), place="set-up")


class PlayAlone(Move[TableState], name="play_alone", gm_only=True):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        free = (role for role in state.roles.values() if role.playable and not role.gone and not state.holder(role.id))
        choices = options((role.id, role.name) for role in free)
        nobody = None if choices else _("First make a character for yourself to play.")
        yield self.offer(_("Play alone"), Pick("character", _("Who will you play?"), choices), unavailable=nobody)

    def decide(self, turn: Turn[TableState]) -> None:
        turn.record(AloneSet(turn.answers.pick("character")), EVERYONE)


class StopPlayingAlone(Move[TableState], name="stop_playing_alone", gm_only=True):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        if state.own_character:
            yield self.offer(_("Stop playing alone"))

    def decide(self, turn: Turn[TableState]) -> None:
        turn.record(AloneSet(None), EVERYONE)


FEATURE = Feature(__name__)
