"""Revealing all, when a campaign ends. `host/chronicle/revealed.py` makes the edition."""

from collections.abc import Iterator, Mapping
from dataclasses import field

from atstake.host.feature import Feature
from atstake.host.features.notes import own_audience
from atstake.host.features.recaps import Recap
from atstake.host.log.state import FeatureState, TableEvent, TableState
from atstake.host.page_parts import Inputs, Part, View
from atstake.kit import EVERYONE, Flag, Line, Move, Offer, Path, Seat, Turn, _, step


class Revealed(FeatureState):
    #: The id of the latest revealing, if there has been one.
    id: str = ""
    #: For each seat that has answered, the id of its agreement, or "" if it keeps its private words out.
    agreed: Mapping[str, str] = field(default_factory=dict)


class AllRevealed(TableEvent, stored_as="table.all_revealed"):
    """It opens the secrets so far, so everyone is asked afresh."""

    reveals = True
    id: str
    by: str

    def apply(self, state: TableState) -> TableState:
        return Revealed.changed(state, id=self.id, agreed={self.by: self.id})

    def touches(self) -> list[Path]:
        return [("all revealed",)]

    def tell(self, state: TableState) -> Line:
        return Line(_("All is revealed."), place="set-up")


class PrivateWordsShared(TableEvent, stored_as="table.private_words_shared"):
    id: str
    revealing: str
    seat: str
    agreed: bool

    def apply(self, state: TableState) -> TableState:
        revealed = Revealed.of(state)
        if revealed.id != self.revealing:
            return state
        return Revealed.changed(state, agreed={**revealed.agreed, self.seat: self.id if self.agreed else ""})

    def touches(self) -> list[Path]:
        return [("private words", self.seat)]

    def tell(self, state: TableState) -> Line:
        name = state.name_of(self.seat)
        if self.agreed:
            return step(_("{name} lets their private words into the book.", name=name))
        return step(_("{name} keeps their private words out of the book.", name=name))


class RevealAll(Move[TableState], name="reveal_all", gm_only=True):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        warning = _(
            "Everyone gets the book with every secret so far, yours included. What a player wrote in private goes in "
            "only if they agree. An undo cannot take back what has been read."
        )
        yield self.offer(_("Reveal all: the campaign is over"), warning=warning)

    def decide(self, turn: Turn[TableState]) -> None:
        turn.record(AllRevealed(turn.new_id(), turn.seat.id), EVERYONE)


class SharePrivateWords(Move[TableState], name="share_private_words"):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        if Revealed.of(state).id and not seat.is_gm:
            question = _("May your private notes, pages and whispers go in the book that everyone gets?")
            yield self.offer(_("Your private words in the book"), Flag("agreed", question))

    def decide(self, turn: Turn[TableState]) -> None:
        revealing, agreed = Revealed.of(turn.state).id, turn.answers.flag("agreed")
        turn.record(PrivateWordsShared(turn.new_id(), revealing, turn.seat.id, agreed), own_audience(turn.seat))


def revealed(view: View) -> Inputs:
    """It stays until this seat has answered and play has gone on. The menu has it after that."""
    if not ((known := Revealed.of(view.state)).id and view.own_path):
        return None
    share, agreed = view.offers.get("share_private_words"), known.agreed.get(view.seat.id)
    if not (Recap.of(view.state).ended or (share and agreed is None)):
        return None
    return {"share": share, "agreed": agreed, "address": view.api("chronicle")}


FEATURE = Feature(
    __name__, parts=(Part(revealed, "story", 4),), menu="menu/revealing.html", template_globals={"Revealed": Revealed}
)
