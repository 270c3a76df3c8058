"""An entry can be undone unless a later one, that this seat can see, builds on it. Redo brings it back as it was."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from atstake.host.log.narration import NarratedEntry, Narration
from atstake.host.log.projection import Projection
from atstake.host.log.retractions import REACH, Redoable, Redone, Reversal, Undone
from atstake.host.log.state import TableEvent, TableState
from atstake.kit import GM_ONLY, Line, Move, Offer, ScopedEvent, Seat, TouchesNothing, Turn, Untold, Words, _, series

#: How many undos, or redos, a seat is offered at once.
OFFERED = 8
#: Once this many entries follow a step, its undo asks for confirmation and names the step.
FRESH = 4
#: So does the undo of a step that is told in more lines than this.
SMALL = 3


@dataclass(frozen=True, slots=True)
class Steps:
    """What one reader's undos and redos are judged on."""

    state: TableState
    #: The entries within reach that are not undone, the latest first.
    not_undone: tuple[NarratedEntry, ...]
    #: The last undone first.
    redoable: tuple[tuple[Redoable, NarratedEntry], ...]
    #: The secret work that rests on an undone entry, by that entry's id.
    lost_work: dict[str, list[NarratedEntry]]
    #: The undone entries that lead back to lost work, by id, each with the latest entry that stands in its way.
    way_back: dict[str, NarratedEntry | None]
    walking_back: frozenset[str | None]
    #: It is mutable, so only a move's decision, which holds the table's lock, may read it.
    projection: Projection

    @classmethod
    def of(cls, narration: Narration) -> "Steps":
        return narration.derived("steps", lambda: cls._in(narration))

    @classmethod
    def _in(cls, narration: Narration) -> "Steps":
        projection = narration.projection
        undone = [each for each in projection.retractions.redoable.values() if not projection.hides(each.entry.id)]
        way_back = projection.retractions.way_back_to(projection.state.lost_work)
        return cls(
            projection.state,
            _as_known(projection, islice(narration.not_undone(), REACH)),
            tuple(zip(undone, _as_known(projection, (narration.of(it.entry.id) for it in undone)), strict=True))[::-1],
            {key: list(map(narration.of, work[:OFFERED])) for key, work in projection.state.lost_work.items()},
            {key: _in_the_way(narration, key) for key in way_back},
            projection.retractions.walking_back,
            projection,
        )


def _as_known(projection: Projection, entries: Iterable[NarratedEntry]) -> tuple[NarratedEntry, ...]:
    """Only the GM is reminded of a name that something no longer has, or of something that is gone."""
    if projection.seat.is_gm:
        return tuple(entries)
    return tuple([_as_it_stands(projection.state, each) if each.of_the_host else each for each in entries])


def _as_it_stands(state: TableState, narrated: NarratedEntry) -> NarratedEntry:
    gone = Line(_("a step on something that is gone"), kind="step")
    told = tuple([each.as_it_stands(state) or each._replace(line=gone) for each in narrated.told])
    return narrated if told == narrated.told else replace(narrated, told=told)


def _in_the_way(narration: Narration, entry_id: str) -> NarratedEntry | None:
    conflicts = narration.projection.retractions.redoable[entry_id].conflicts
    return narration.of(max(conflicts, key=narration.projection.place_of)) if conflicts else None


class WorkLost(TouchesNothing, TableEvent, stored_as="table.work_lost"):
    """An undo took back something that secret work rests on. Only the GM is told."""

    irreversible = True
    incidental = True
    entry: str
    undone_by: str
    work: tuple[str, ...]

    def apply(self, state: TableState) -> TableState:
        return replace(state, lost_work={**state.lost_work, self.entry: self.work})

    def tell(self, state: TableState) -> Line:
        text = _(
            "{name} undid a step that secret work rests on. Redo brings both back.", name=state.name_of(self.undone_by)
        )
        return Line(text, place="corrections")


class LossSettled(TouchesNothing, Untold, TableEvent, stored_as="table.loss_settled"):
    irreversible = True
    entry: str

    def apply(self, state: TableState) -> TableState:
        return replace(state, lost_work={key: work for key, work in state.lost_work.items() if key != self.entry})


class Undo(Move[Steps], name="undo"):
    def offers(self, steps: Steps, seat: Seat) -> Iterator[Offer]:
        return islice((offer for offer, _latest in self._latest_first(steps, seat)), OFFERED)

    def find(self, steps: Steps, seat: Seat, subject: tuple[str, ...]) -> Offer | None:
        return next((offer for offer, _latest in self._latest_first(steps, seat) if offer.subject == subject), None)

    def own(self, steps: Steps, seat: Seat) -> Offer | None:
        """The undo of this seat's latest step, whether or not it can be taken."""
        return next((offer for offer, latest in self._latest_first(steps, seat, others=False) if latest), None)

    def _latest_first(self, steps: Steps, seat: Seat, others: bool = True) -> Iterator[tuple[Offer, bool]]:
        """Each undo, and whether it is of the seat's own latest step."""
        later: list[NarratedEntry] = []
        found_own = False
        for narrated in steps.not_undone:
            entry = narrated.entry
            if narrated.of_the_host and any(event.changes_gm for event in narrated.of_the_host):
                return
            own = entry.author == seat.id and _is_step(narrated)
            latest, found_own = own and not found_own, found_own or own
            if own or (others and seat.is_gm and entry.undoable_by != "nobody"):
                label = _("Undo: {step}", step=_title(narrated))
                obstacle = _obstacle(steps.state, seat, narrated, later)
                if not obstacle:
                    plain = latest and _is_expected(steps, seat, narrated, later)
                    warning = None if plain else _naming(steps.state, seat, narrated)
                    yield self.offer(label, on=entry.id, warning=warning), latest
                elif latest or not seat.is_gm:
                    yield self.offer(label, on=entry.id, unavailable=obstacle), latest
                    # A player walks back through their own steps, and stops at the first that must stand.
                    if not seat.is_gm and entry.undoable_by != "nobody":
                        return
            later.append(narrated)

    def decide(self, turn: Turn[Steps]) -> None:
        entry_id = turn.subject[0]
        _reverse(turn, Undone(entry_id))
        if work := turn.state.projection.built_on(entry_id, undone=False):
            turn.events.append(ScopedEvent(WorkLost(entry_id, turn.seat.id, work), GM_ONLY))


class Redo(Move[Steps], name="redo"):
    def offers(self, steps: Steps, seat: Seat) -> Iterator[Offer]:
        """What this seat undid comes first. The GM may also redo what others undid."""
        others = [each for each in steps.redoable if seat.is_gm and each[0].by != seat.id]
        for undos in (self._undone_by(steps, seat), others):
            for place, (undone, narrated) in enumerate(undos):
                if place < OFFERED or undone.entry.id in steps.way_back:
                    yield self._offer(steps, seat, undone, narrated)

    def own(self, steps: Steps, seat: Seat) -> Offer | None:
        """The redo of the last step that this seat undid, until it makes another."""
        undos = self._undone_by(steps, seat)[:OFFERED] if seat.id in steps.walking_back else []
        offers = (self._offer(steps, seat, undone, narrated) for undone, narrated in undos)
        return next((each for each in offers if not each.unavailable), None)

    def _undone_by(self, steps: Steps, seat: Seat) -> list[tuple[Redoable, NarratedEntry]]:
        return [
            (undone, narrated)
            for undone, narrated in steps.redoable
            if undone.by == seat.id
            and (seat.is_gm or (undone.entry.author == seat.id and undone.entry.undoable_by == "author"))
        ]

    def _offer(self, steps: Steps, seat: Seat, undone: Redoable, narrated: NarratedEntry) -> Offer:
        entry_id = undone.entry.id
        label = _("Redo: {step}", step=_title(narrated))
        if undone.conflicts:
            return self.offer(label, on=entry_id, unavailable=self._obstacle(steps, entry_id))
        warnings: list[Words] = []
        if undone.by and undone.by != seat.id:
            warnings.append(_("This brings back a step that {name} undid.", name=steps.state.name_of(undone.by)))
        if work := steps.lost_work.get(entry_id):
            lost = series(map(_title, work), ". ")
            warnings.append(_("Secret work rests on this step, and comes back with it: {work}", work=lost))
        if any(event.reveals for event in narrated.events):
            warnings.append(_("This reveals the secret again."))
        return self.offer(label, on=entry_id, warning=series(warnings, ". ") or None)

    def _obstacle(self, steps: Steps, entry_id: str) -> Words:
        changed = _("What that step rested on has changed since it was undone.")
        if (blocker := steps.way_back.get(entry_id)) is None:
            return changed
        if blocker.entry.id in steps.way_back:
            return series([changed, _("Redo this first: {step}", step=_title(blocker))], " ")
        return series([changed, _("Undo this first: {step}", step=_title(blocker))], " ")

    def decide(self, turn: Turn[Steps]) -> None:
        entry_id = turn.subject[0]
        _reverse(turn, Redone(entry_id))
        if entry_id in turn.state.lost_work:
            turn.events.append(ScopedEvent(LossSettled(entry_id), GM_ONLY))


class LeaveUndone(Move[TableState], name="leave_undone"):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        for entry_id in state.lost_work:
            warning = _("The secret work that rests on that step stays gone.")
            yield self.offer(_("Leave it undone"), on=entry_id, warning=warning)

    def decide(self, turn: Turn[TableState]) -> None:
        turn.record(LossSettled(turn.subject[0]), GM_ONLY)


def _reverse(turn: Turn[Steps], reversal: Reversal) -> None:
    """Records the undo or redo for every audience of the entry."""
    for audience in dict.fromkeys(scoped.audience for scoped in turn.state.projection.entry(reversal.entry).events):
        turn.record(reversal, audience)


def _is_step(narrated: NarratedEntry) -> bool:
    """Whether its author would think of it as something that they did."""
    if narrated.entry.undoable_by != "nobody":
        return True
    return bool(narrated.told) and not any(event.incidental for event in narrated.of_the_host)


def _is_expected(steps: Steps, seat: Seat, narrated: NarratedEntry, later: list[NarratedEntry]) -> bool:
    """Whether a seat's latest step is small, and surely the one that it means.

    It may instead mean a later anonymous step or, while it hides its secrets, a secret one.
    """
    return not (
        seat.discreet
        or seat.id in steps.walking_back
        or any(each.entry.author is None for each in later)
        or sum(bool(each.told) for each in later) >= FRESH
        or any(map(_closes_a_scene, later))
        or len(narrated.told) > SMALL
        or any(event.undo_asks for event in narrated.of_the_host)
        or any(event.looks_undoable for each in later for event in each.of_the_host if seat.is_gm)
    )


def _closes_a_scene(narrated: NarratedEntry) -> bool:
    return any(told.line.kind in ("heading", "subheading") for told in narrated.told) or any(
        event.ends_session for event in narrated.of_the_host
    )


def _title(narrated: NarratedEntry) -> Words:
    told = min(narrated.told, key=lambda told: told.brought is not None, default=None)
    if told is None:
        return _("the last step")
    return told.line.text if told.audience.everyone else _("{step} (secret)", step=told.line.text)


def _naming(state: TableState, seat: Seat, narrated: NarratedEntry) -> Words:
    step = series(_sentences(state, narrated), ". ") or _title(narrated)
    if narrated.entry.author != seat.id:
        author = state.name_of(narrated.entry.author or state.gm)
        return _("This takes back a step by {name}: {step}", name=author, step=step)
    if seat.is_gm and seat.discreet:
        return _("This leaves your secret steps alone, and takes back: {step}", step=step)
    if len(narrated.told) > SMALL:
        return _("This takes back all of this: {step}", step=step)
    return _("This takes back an earlier step of yours: {step}", step=step)


def _sentences(state: TableState, narrated: NarratedEntry) -> Iterable[Words]:
    for told in narrated.told[:OFFERED]:
        yield told.line.text
        if words := told.brought and isinstance(told.event, TableEvent) and told.event.quotation(state):
            yield _("“{words}”", words=words)
    if more := len(narrated.told[OFFERED:]):
        yield _("And {n} more.", n=more)


def _obstacle(state: TableState, seat: Seat, narrated: NarratedEntry, later: list[NarratedEntry]) -> Words | None:
    gm = state.game.gm_title
    if narrated.entry.undoable_by == "nobody":
        return _("That cannot be undone: {step}", step=_title(narrated))
    if narrated.entry.undoable_by == "gm" and not seat.is_gm:
        return _("Dice were rolled or a secret was told, so only the {gm} can undo that.", gm=gm)
    if (blocker := next((each for each in later if each.footprint.overlaps(narrated.footprint)), None)) is None:
        return None
    way_out = _("Undo that first.") if seat.is_gm else _("The {gm} can walk back to it.", gm=gm)
    return series([_("Later play builds on that: {step}", step=_title(blocker)), way_out], ". ")
