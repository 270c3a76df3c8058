"""One table's pictures: how much it may keep, and who may see each."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any

from atstake.host.errors import NotFound
from atstake.host.features.notebook.events import PageEdited, PageWritten
from atstake.host.features.notebook.pages import Notebook
from atstake.host.features.portraits import PortraitSet, portraits_in
from atstake.host.features.scenes.present import Present, SceneSet
from atstake.host.log.projection import Projection
from atstake.host.log.state import TableState
from atstake.host.pictures.encoding import prepared
from atstake.host.store import Picture, PictureRow, Store
from atstake.kit import Event, Malformed, ScopedEvent, TooMany, _

#: In bytes, as stored. A backup is a third larger, and must stay within `LARGEST_BACKUP`.
MOST_A_TABLE, MOST_A_PLAYER = 250 * 2**20, 40 * 2**20
#: A picture that no move has used is removed after this long. Until then it may be in a draft.
UNUSED_DAYS = 7
#: The sender of all that a GM sends, so that it passes to the next GM.
CHAIR = ""


class NoSuchPicture(NotFound):
    reason = _("There is no such picture at this table.")


class Album:
    def __init__(
        self,
        store: Store,
        table_id: str,
        state: Callable[[], TableState],
        projections: Callable[[], Sequence[Projection]],
        now: Callable[[], str],
    ) -> None:
        self._store, self._table_id, self._state, self._now = store, table_id, state, now
        self._projections = projections

    def add(self, seat_id: str, data: bytes) -> str:
        """Stores a file as a picture, and returns its id. It holds no lock that a move needs while it decodes."""
        picture = prepared(data)
        return self.keep(seat_id, [picture])[picture.id]

    def keep(self, seat_id: str, pictures: Collection[Picture]) -> dict[str, str]:
        """Stores all the pictures, or none if they do not fit. Returns a map from their ids to the stored ones.

        One that this sender has sent before is not stored again. Other senders' pictures may be secret, so they are
        not compared.
        """
        sender, kept_as, new = self._sender(seat_id), dict[bytes, str](), list[Picture]()
        for picture in pictures:
            if picture.data not in kept_as:
                earlier = self._store.picture_sent_before(self._table_id, sender, picture.data)
                kept_as[picture.data] = earlier or picture.id
                new += [] if earlier else [picture]
        if new:
            self._make_room(sender, sum(picture.size for picture in new), kept_as.values())
        for picture in new:
            self._store.add_picture(PictureRow(self._table_id, sender, self._now(), False, picture))
        if again := set(kept_as.values()) - {picture.id for picture in new}:
            self._store.renew_pictures(self._table_id, again, self._now())
        return {picture.id: kept_as[picture.data] for picture in pictures}

    def _make_room(self, sender: str, size: int, spared: Iterable[str]) -> None:
        try:
            self._check_fits(sender, size)
        except TooMany:
            self._store.delete_pictures(self._table_id, _abandoned(self._projections()).difference(spared))
            self._check_fits(sender, size)

    def _check_fits(self, sender: str, size: int) -> None:
        sizes = self._store.picture_sizes(self._table_id)
        if sender != CHAIR and sizes.get(sender, 0) + size > MOST_A_PLAYER:
            raise TooMany(_("A player can add at most {size} MB of pictures.", size=MOST_A_PLAYER // 2**20))
        check_room(sum(sizes.values()) + size)

    def _sender(self, seat_id: str) -> str:
        return CHAIR if seat_id == self._state().gm else seat_id

    def get(self, picture_id: str, small: bool = False) -> bytes | None:
        """Its file. It does not ask who is looking: the id must come from the reader's own state."""
        return self._store.picture_file(self._table_id, picture_id, small)

    def is_open_to(self, seat_id: str, own: TableState, picture_id: str) -> bool:
        """Whether the seat sent it, or its own state shows it."""
        if picture_id in own.derived(pictures_in):
            return True
        return is_id(picture_id) and self._store.picture_sender(self._table_id, picture_id) == self._sender(seat_id)

    def file(self, picture_id: str, small: bool = False) -> bytes:
        if (data := self.get(picture_id, small)) is None:
            raise NoSuchPicture
        return data

    def check_named(self, seat_id: str, own: TableState, scoped_events: Iterable[ScopedEvent]) -> None:
        """A secret picture is refused exactly as one that does not exist."""
        if not all(self.is_open_to(seat_id, own, picture_id) for picture_id in _named(scoped_events)):
            raise Malformed(_("There is no such picture at this table. Add the picture again."))

    def mark_used(self, scoped_events: Iterable[ScopedEvent]) -> None:
        """They are then kept while an undo or a redo can bring back whatever showed them."""
        if named := _named(scoped_events):
            self._store.mark_pictures_used(self._table_id, named)


def is_id(text: str) -> bool:
    return text.isascii() and text.isalnum()


def check_room(size: int) -> None:
    if size > MOST_A_TABLE:
        raise TooMany(_("A table keeps at most {size} MB of pictures.", size=MOST_A_TABLE // 2**20))


def picture_of(event: Event[Any]) -> str:
    """The id of the picture that an event names, if any."""
    if isinstance(event, PageWritten | PageEdited):
        return event.page.picture
    if isinstance(event, SceneSet):
        return event.scene.picture
    return event.picture if isinstance(event, PortraitSet) else ""


def _named(scoped_events: Iterable[ScopedEvent]) -> set[str]:
    return {picture_of(scoped.event) for scoped in scoped_events} - {""}


def _abandoned(projections: Sequence[Projection]) -> set[str]:
    """The pictures named only by undone entries that nobody can redo. The first projection is the GM's."""
    whole = projections[0]
    lost = whole.undone.difference(*(each.retractions.redoable for each in projections))
    wanted = _named(scoped for entry in whole.entries if entry.id not in lost for scoped in entry.events)
    return _named(scoped for entry in whole.entries for scoped in entry.events) - wanted


def pictures_in(state: TableState) -> frozenset[str]:
    """The ids of the pictures that something in this state shows."""
    portraits = (picture for character, picture in portraits_in(state).items() if character in state.roles)
    return frozenset(
        (Present.of(state).scene.picture, *portraits, *(page.picture for page in Notebook.of(state).pages.values()))
    ) - {""}
