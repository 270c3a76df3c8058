"""A passage in someone's own words, or left out of the book. The record stays as it was."""

from collections.abc import Iterator, Mapping
from dataclasses import field

from atstake.host.feature import Events, Feature, Made, OfferContext, OwnViewMove, Source
from atstake.host.features.notes import NoteRevealed, NoteWritten
from atstake.host.log.state import FeatureState, TableEvent, TableState
from atstake.kit import (
    GM_ONLY,
    Flag,
    Line,
    Malformed,
    NotOffered,
    Offer,
    Path,
    Readers,
    ScopedEvent,
    Seat,
    Text,
    Turn,
    _,
    replace,
    step,
)
from atstake.kit.fields import LINE_LIMIT

_PASSAGE = Text("passage", _("The passage’s id"), required=True)
_WORDS = Text("text", _("In your own words"), hint=_("Leave it empty to go back to the table’s words."), long=True)


class Retellings(FeatureState):
    #: Both go by the key of a passage's `Source`.
    latest: Mapping[str, "PassageRetold"] = field(default_factory=dict)
    left_out: frozenset[str] = frozenset()


class PassageRetold(NoteWritten, stored_as="table.passage_retold"):
    """Its text is linked and erased as a note's is, but it is shown only in its passage's place. It may be empty."""

    key: str = ""
    #: The id of the note or the page that it retells, if any. Erasing that erases this.
    retells: str = ""

    def apply(self, state: TableState) -> TableState:
        return Retellings.changed(state, latest={**Retellings.of(state).latest, self.key: self})

    def touches(self) -> list[Path]:
        return [(self.note,), ("retelling", self.key)]

    def tell(self, state: TableState) -> Line:
        return step(_("A passage is retold."))

    def brings(self, before: TableState) -> None:
        return None


class RetellingRevealed(PassageRetold, stored_as="table.retelling_revealed"):
    """It restates a note's retelling for the note's new readers."""

    reveals = True


class PassageLeftOut(TableEvent, stored_as="table.passage_left_out"):
    key: str
    left_out: bool

    def apply(self, state: TableState) -> TableState:
        keys = Retellings.of(state).left_out
        return Retellings.changed(state, left_out=keys | {self.key} if self.left_out else keys - {self.key})

    def touches(self) -> list[Path]:
        return [("left out", self.key)]

    def tell(self, state: TableState) -> Line:
        if self.left_out:
            return step(_("A passage is left out of the book."))
        return step(_("A passage is put back in the book."))


def _source(turn: Turn[OfferContext]) -> Source:
    source = turn.state.source_of(turn.answers.text(_PASSAGE.name))
    if source is None:
        raise NotOffered(_("There is no such passage. Send the id of one in your chronicle."))
    if not source.may_be_retold_by(turn.seat, turn.state.state):
        raise NotOffered(_("That passage is not yours to retell."))
    return source


class Retell(OwnViewMove, name="retell"):
    def offers(self, context: OfferContext, seat: Seat) -> Iterator[Offer]:
        readers = Readers(GM_ONLY, _("those who read that passage"))
        yield self.offer(_("Retell a passage"), _PASSAGE, _WORDS, readers=readers)

    def decide(self, turn: Turn[OfferContext]) -> None:
        source, text = _source(turn), turn.answers.text(_WORDS.name)
        if source.is_heading and ("\n" in text or len(text) > LINE_LIMIT):
            raise Malformed(_("A heading takes one line of at most {limit} characters.", limit=LINE_LIMIT))
        event = PassageRetold(turn.new_id(), turn.seat.id, text, source.audience, key=source.key, retells=source.thing)
        turn.events.append(ScopedEvent(event, source.audience))


class LeaveOut(OwnViewMove, name="leave_out", gm_only=True):
    def offers(self, context: OfferContext, seat: Seat) -> Iterator[Offer]:
        left_out = Flag("left_out", _("Leave it out of the book"), default=True)
        yield self.offer(_("Leave a passage out of the book"), _PASSAGE, left_out)

    def decide(self, turn: Turn[OfferContext]) -> None:
        source = _source(turn)
        if source.is_heading:
            raise NotOffered(_("A heading cannot be left out."))
        turn.events.append(ScopedEvent(PassageLeftOut(source.key, turn.answers.flag("left_out")), source.audience))


#: These take the id of a passage, so they are offered beside a passage and in no list of moves.
ON_A_PASSAGE = frozenset({Retell.name, LeaveOut.name})


def on_one_passage(retell: Offer, state: TableState, source: Source, words: str) -> Offer:
    """The offer as a form shows it: with that passage's readers, and the words that it has now."""
    return retell._replace(fields=(_PASSAGE, replace(_WORDS, default=words)), readers=state.readers(source.audience))


def _follow_revealed_notes(made: Made, events: Events) -> Events:
    known, following = Retellings.of(made.whole), list[ScopedEvent]()
    for scoped in events:
        if isinstance(scoped.event, NoteRevealed):
            note, readers = scoped.event.note, scoped.audience
            if (retold := known.latest.get(note)) and retold.text:
                restated = RetellingRevealed(retold.note, retold.writer, retold.text, readers, key=note, retells=note)
                following.append(ScopedEvent(restated, readers))
            if note in known.left_out:
                following.append(ScopedEvent(PassageLeftOut(note, left_out=True), readers))
    return events + following


FEATURE = Feature(__name__, after_move=_follow_revealed_notes, template_globals={"on_one_passage": on_one_passage})
