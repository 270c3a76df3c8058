"""What every game has. Each feature's `after_move` is given what those before it have added.

The menu has their sections in this order.
"""

from importlib import import_module

from atstake.host.feature import Feature

_MODULES = (
    "how_we_play",
    "safety",
    "assistants.feature",
    "seating",
    "arriving",
    "introductions",
    "notes",
    "recaps",
    "sessions",
    "scenes.feature",
    "spotlight",
    "oracle",
    "shared_screen",
    "by_post",
    "odds",
    "hints",
    "guide.feature",
    "alone",
    "retelling",
    "revealing",
    "erasing",
    "notebook.feature",
    "portraits",
    "older_entries",
)
FEATURES: list[Feature] = [import_module(f"{__name__}.{name}").FEATURE for name in _MODULES]
