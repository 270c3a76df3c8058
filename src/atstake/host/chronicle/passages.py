"""The story so far, as one seat may know it. The events of one move are joined into a passage."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice
from typing import NamedTuple

from atstake.host.feature import Source
from atstake.host.features.notebook.binding import links_in, typed_text
from atstake.host.features.notebook.events import PageShown, page_of
from atstake.host.features.notebook.pages import Notebook, Page
from atstake.host.features.notes import Note, notes_in
from atstake.host.features.odds import shows_odds
from atstake.host.features.oracle import OracleEvent
from atstake.host.features.retelling import Retellings
from atstake.host.features.seating import ActedFor
from atstake.host.log.entries import Entry
from atstake.host.log.narration import NarratedEntry, NarratedEvent, Narration
from atstake.host.log.projection import Projection, Unspoiled
from atstake.host.log.state import TableState
from atstake.host.prose.links import Link
from atstake.kit import GM_ONLY, Audience, Line, Words, _, series

_MOST_ALIKE = 12


class Retold(NamedTuple):
    #: In Markdown, as this reader is shown it.
    text: str
    links: tuple[Link, ...]
    writer: str
    name: Words


class Passage(NamedTuple):
    id: str
    at: str
    line: Line
    #: Who may read it, if not everyone.
    secret: Words | None
    undone: bool
    #: The ids of the characters, and of anything else with a story, that it concerns.
    about: frozenset[str]
    audience: Audience
    #: The lines that `line` was joined from.
    lines: tuple[Line, ...] = ()
    #: The text of a note or a page is as this reader is shown it.
    note: Note | None = None
    writer: Words = ""
    #: The page that was shown, as it stands now.
    page: Page | None = None
    #: The links of the note or the page that lead somewhere for this reader.
    links: tuple[Link, ...] = ()
    #: Whether it came with the table's starting campaign, or with characters being added.
    sets_up: bool = False
    from_oracle: bool = False
    #: The seat that showed the page.
    shown_by: str | None = None
    #: None if it cannot be retold, as when it is undone.
    source: Source | None = None
    retold: Retold | None = None
    left_out: bool = False

    def __hash__(self) -> int:
        return hash(self.id)


def backwards(narration: Narration, reader: str | None) -> Iterator[Passage]:
    odds = shows_odds(narration.projection.state, reader)
    return _backwards(narration.projection, narration.backwards(), odds)


def passage_called(narration: Narration, passage_id: str) -> Passage | None:
    entry_id, projection = passage_id.rpartition("-")[0], narration.projection
    if all(entry.id != entry_id for entry in reversed(projection.entries)):
        return None
    passages = _backwards(projection, [narration.of(entry_id)], odds=False)
    return next((passage for passage in passages if passage.id == passage_id), None)


def _backwards(projection: Projection, entries: Iterable[NarratedEntry], odds: bool) -> Iterator[Passage]:
    for narrated in entries:
        undone = narrated.entry.id in projection.undone
        passages = [*_passages(projection.state, narrated, undone, odds)]
        if undone and not projection.is_struck_out(narrated.entry):
            only_gm = readers_of(projection.state, GM_ONLY)
            passages = [passage._replace(secret=only_gm) for passage in passages if projection.seat.is_gm]
        if narrated.entry is projection.entries[0] or _adds_characters(narrated):
            passages = [passage._replace(sets_up=True) for passage in passages]
        # A lone player's page numbers the starting campaign's passages differently from their moves.
        if narrated.entry is projection.entries[0] and isinstance(projection, Unspoiled):
            passages = [passage._replace(source=None) for passage in passages]
        if any(isinstance(event, OracleEvent) for event in narrated.events):
            passages = [passage._replace(from_oracle=True) for passage in passages]
        yield from reversed(passages)


def _adds_characters(narrated: NarratedEntry) -> bool:
    return any((told.line.kind, told.line.place) == ("step", "set-up") for told in narrated.told)


def passages_of(state: TableState, narrated: NarratedEntry, odds: bool) -> list[Passage]:
    """An entry's passages. If they are all notes, one more is made of its first step and the steps like it."""
    standing = filter(None, (told.as_it_stands(state) for told in narrated.told))
    steps = [told for told in standing if told.line.kind == "step" and not told.brought]
    passages = list(_passages(state, narrated, False, odds))
    if steps and all(passage.note for passage in passages):
        entry, audience, kind = narrated.entry, steps[0].audience, type(steps[0].event)
        alike = (told.line.text for told in steps[1:] if type(told.event) is kind and told.audience == audience)
        line, readers = replace(steps[0].line, details=tuple(islice(alike, _MOST_ALIKE))), readers_of(state, audience)
        passages.append(Passage(f"{entry.id}-step", entry.at, line, readers, False, narrated.about, audience))
    return passages


class RecentPassages:
    """The end of one reader's chronicle. Only new entries are read, unless a name, a text or an undo changed."""

    def __init__(self, narration: Narration) -> None:
        self._narration = narration
        self._basis: object = None
        self._read = 0
        self._passages: tuple[Passage, ...] = ()

    def passages(self, odds: bool, most: int) -> tuple[Passage, ...]:
        projection = self._narration.projection
        state = projection.state
        names = state.gm, state.people, state.holdings, [role.name for role in state.roles.values()]
        known = names, Notebook.of(state).pages, Notebook.of(state).readers, projection.retractions.count
        basis = (*known, Retellings.of(state), odds, most)
        if basis != self._basis or any(_is_stale(each, state) for each in self._passages if each.note or each.page):
            self._basis, self._read, self._passages = basis, 0, ()
        added = islice(self._narration.backwards(), len(projection.entries) - self._read)
        if new := tuple(islice(_backwards(projection, added, odds), most)):
            self._passages = (new + self._passages)[:most]
        self._read = len(projection.entries)
        return self._passages


def _is_stale(passage: Passage, state: TableState) -> bool:
    shown = passage.note or passage.page
    now = shown and (notes_in(state) if passage.note else Notebook.of(state).pages).get(shown.id)
    if not now:
        return True
    return shown != replace(now, text=typed_text(state, now.text)) or passage.links != links_in(state, now.text)


def _passages(state: TableState, narrated: NarratedEntry, undone: bool, odds: bool) -> Iterator[Passage]:
    worth_telling = [told for told in narrated.told if told.brought or told.line.kind != "step"]
    # “The GM did that” must follow what they did, even if that is only a step.
    if len(worth_telling) == 1 and any(isinstance(event, ActedFor) for event in narrated.events):
        worth_telling = [told._replace(line=replace(told.line, kind="story")) for told in narrated.told]
    for index, (_key, group) in enumerate(groupby(worth_telling, _belongs_with)):
        # Passages are numbered first, so that one keeps its id when another goes.
        passage_id = f"{narrated.entry.id}-{index}"
        told = list(filter(None, (each.as_it_stands(state) for each in group)))
        if told and (passage := _passage(state, narrated, told, passage_id, undone, odds)):
            yield passage if undone else _as_retold(state, narrated.entry, told, passage)


def _passage(
    state: TableState, narrated: NarratedEntry, told: list[NarratedEvent], passage_id: str, undone: bool, odds: bool
) -> Passage | None:
    first, readers = told[0], readers_of(state, told[0].audience)
    at, lines = narrated.entry.at, tuple(each.line for each in told)
    shown = first.event
    if isinstance(shown, PageShown) and not undone and (page := Notebook.of(state).pages.get(shown.page_id)):
        about = frozenset((page.id, page.about, *first.audience.holders)) - {""}
        page, links = replace(page, text=typed_text(state, page.text)), links_in(state, page.text)
        passage = Passage(passage_id, at, first.line, readers, False, about, first.audience, lines, links=links)
        return passage._replace(page=page, shown_by=shown.by)
    if not first.brought:
        return Passage(passage_id, at, joined(lines, odds), readers, undone, narrated.about, first.audience, lines)
    if note := notes_in(state).get(first.brought.id):
        # A note reads as it stands now. One that was withdrawn or undone leaves nothing behind.
        about = frozenset((*note.audience.holders, *first.brought.voices))
        writer, links = state.name_of(note.writer, note.by_assistant), links_in(state, note.text)
        if note.by_gm and note.writer != state.gm:
            writer = _("{name}, as {gm}", name=writer, gm=state.game.gm_title)
        if note.is_recap:
            writer = _("Last time")
        if note.speaker:
            writer = _("{speaker} ({player})", speaker=note.speaker, player=writer)
        if note.rewritten_by:
            writer = _("{name}, rewritten by {editor}", name=writer, editor=state.name_of(note.rewritten_by))
        if note.revealed_by:
            writer = _("{name}, revealed by {revealer}", name=writer, revealer=state.name_of(note.revealed_by))
        readers, note = readers_of(state, note.audience), replace(note, text=typed_text(state, note.text))
        return Passage(
            passage_id, at, first.line, readers, False, about, note.audience, lines, note, writer, links=links
        )
    return None


def _as_retold(state: TableState, entry: Entry, told: list[NarratedEvent], passage: Passage) -> Passage:
    """A note's retelling is keyed by the note. Any other is keyed by event, since readers group events differently."""
    note, retellings = passage.note, Retellings.of(state)
    keys = [note.id] if note else [f"{entry.id}/{each.place}" for each in told]
    tellers = {note.writer if note else entry.author}
    if any(line.roll for line in passage.lines):
        tellers |= {holder.id for holder in map(state.holder, passage.about) if holder}
    thing, is_heading = note or passage.page, passage.line.kind in ("heading", "subheading")
    source = Source(keys[0], passage.audience, frozenset(filter(None, tellers)), thing.id if thing else "", is_heading)
    retold = (
        Retold(typed_text(state, each.text), links_in(state, each.text), each.writer, state.name_of(each.writer))
        for each in map(retellings.latest.get, keys)
        if each and each.text
    )
    left_out = not retellings.left_out.isdisjoint(keys)
    return passage._replace(source=source, retold=next(retold, None), left_out=left_out)


def _belongs_with(told: NarratedEvent) -> object:
    return (
        told.brought
        or page_of(told.event)
        or (id(told) if told.line.kind in ("heading", "subheading") else told.audience)
    )


def joined(lines: Sequence[Line], odds: bool) -> Line:
    """Joins the lines up to the first with details into one text. Later lines become further details."""
    lead = next((place for place, line in enumerate(lines) if line.details), len(lines) - 1)
    details = list(lines[lead].details)
    for line in lines[lead + 1 :]:
        details += [line.text, *line.details]
    details += [line.odds for line in lines if odds and line.odds]
    text = series((line.text for line in lines[: lead + 1]), ". ") if lead else lines[0].text
    return Line(text, tuple(details), lines[0].kind)


def readers_of(state: TableState, audience: Audience) -> Words | None:
    return None if audience.everyone else _("Only {readers}", readers=state.names_in(audience))
