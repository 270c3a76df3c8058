"""What readers are told of an erasure. `host/erasing/` does the erasing."""

from functools import reduce

from atstake.host.feature import Feature
from atstake.host.features.notebook.pages import Notebook
from atstake.host.features.notes import without_note
from atstake.host.log.state import TableEvent, TableState
from atstake.kit import Line, Path, _, drop, step


class Erased(TableEvent, stored_as="table.erased"):
    """The earlier events about these things are blanked in the transaction that stores this."""

    irreversible = True
    #: The ids of pages, notes and pictures.
    things: tuple[str, ...]

    def apply(self, state: TableState) -> TableState:
        state = reduce(without_note, self.things, state)
        return Notebook.changed(state, pages=drop(Notebook.of(state).pages, *self.things))

    def touches(self) -> list[Path]:
        return [(thing,) for thing in self.things]

    def tell(self, state: TableState) -> Line:
        return step(_("Something is erased for good."))


FEATURE = Feature(__name__)
