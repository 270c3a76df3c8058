"""What one seat is shown. Every front end draws from this and from nothing else."""

from collections.abc import Sequence
from datetime import datetime
from itertools import islice, takewhile
from typing import NamedTuple

from atstake.host.chronicle.passages import Passage
from atstake.host.chronicle.recap import LastTime, Reckoning, reckoning_so_far
from atstake.host.log.narration import NarratedEntry
from atstake.host.log.state import TableState
from atstake.host.screen.offers import Offers
from atstake.kit import Offer, Seat, Wait, Words, _, listed

#: The story has moved on from a passage once this many have followed it.
_STILL_NEW = 3


class Screen(NamedTuple):
    table_id: str
    table_name: str
    made_at: str
    archived: bool
    #: It differs after every change that this seat can see, and after no other.
    version: int
    seat: Seat
    state: TableState
    #: The state as everyone knows it. It is one object for all seats, until it changes.
    public: TableState
    offers: Offers
    #: The undo of this seat's own latest step.
    own_undo: Offer | None
    own_redo: Offer | None
    #: The ids of this seat's own entries that were undone lately.
    own_undone: tuple[str, ...]
    waits: tuple[Wait, ...]
    #: Those of the waits that fall to this seat.
    on_me: tuple[Wait, ...]
    shows_odds: bool
    #: The latest passages, the latest first.
    log: tuple[Passage, ...]
    #: By post, what has happened since this seat last looked, the latest first.
    unread: tuple[Passage, ...]
    #: The last few passages that still stand, less what “Last time” covers.
    lately: list[Passage]
    last_time: LastTime | None
    #: When the last session ended, until the next starts.
    ended_at: datetime | None
    #: The entries of this session that a recap would list, the latest first. Players have them once it has ended.
    this_session: tuple[NarratedEntry, ...]
    #: For a GM who plays alone, what their page shows until they ask for a secret.
    unspoiled: "Screen | None" = None

    @property
    def so_far(self) -> Reckoning:
        return reckoning_so_far(self.this_session, self.public)

    def wording_of(self, wait: Wait) -> Words:
        """A wait as this seat is told it. One that answers for several characters is told whose turn it is."""
        own = wait in self.on_me and (not wait.character or self.seat.characters == (wait.character,))
        return wait.task if own and wait.task else wait.text

    @property
    def tasks(self) -> list[Words]:
        return list(dict.fromkeys(map(self.wording_of, self.on_me)))

    @property
    def on_others(self) -> list[Words]:
        """Several characters are only named, so that all of them fit the status line."""
        waits = [wait for wait in self.waits if wait not in self.on_me]
        characters = dict.fromkeys(wait.character for wait in waits if wait.character)
        if len(characters) < 2:
            return list(dict.fromkeys(wait.text for wait in waits))
        named = _("Waiting for {names}", names=listed(map(self.state.character_name, characters)))
        return [*dict.fromkeys(wait.text for wait in waits if not wait.character), named]

    @property
    def just_shown(self) -> list[Passage]:
        """Each page's latest showing, the latest first, until the story has moved on. A showing does not move it."""
        shown, others = dict[str, Passage](), 0
        for passage in self.log:
            if passage.page:
                shown.setdefault(passage.page.id, passage)
            elif (others := others + 1) == _STILL_NEW:
                break
        return list(shown.values())

    @property
    def oracles_answer(self) -> Passage | None:
        """Its latest, until the story has moved on."""
        return next((each for each in self.log[:_STILL_NEW] if each.from_oracle and not each.undone), None)


def lately(log: Sequence[Passage], last_time: LastTime | None) -> list[Passage]:
    standing = (passage for passage in log if not passage.undone)
    if last_time:
        since = takewhile(lambda passage: passage.id != last_time.heading, standing)
        standing = (passage for passage in since if not (passage.note and passage.note.is_recap))
    return list(islice(standing, 4))
