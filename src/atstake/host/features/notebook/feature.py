from atstake.host.feature import Feature
from atstake.host.features.notebook.binding import Directory
from atstake.host.features.notebook.linking import with_links
from atstake.host.features.notebook.pages import KINDS, Notebook
from atstake.host.page_parts import Inputs, Part, View


def pins(view: View) -> Inputs:
    pinned = [] if view.waiting else Notebook.of(view.state).pinned(view.seat)
    return {"pages": pinned} if pinned else None


FEATURE = Feature(
    __package__,
    after_move=lambda made, scoped_events: with_links(made.own, made.turn.seat, scoped_events),
    template_globals={"Directory": Directory, "KINDS": KINDS, "Notebook": Notebook},
    parts=(Part(pins, "story", 73),),
)
