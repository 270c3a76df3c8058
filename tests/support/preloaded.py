"""Importing this does what every server would do for itself. See `forking.py`."""

import gc
from importlib import import_module

from atstake.host.games import installed_games
from atstake.host.store import open_store
from atstake.host.tables import Tables
from atstake.host.translator import LANGUAGES, translator_for
from atstake.web.render.environment import templates

for module in ("atstake.cli", "atstake.web.app", "atstake.host.store.postgres", "alembic.command", "uvicorn"):
    import_module(module)
for language in LANGUAGES:
    translator_for(language)
tables = Tables(open_store(None))
for game in installed_games():
    tables.create(game, "", from_example=True)
tables.store.close()
for game in (None, *installed_games()):
    environment = templates(game, translator_for())
    for name in environment.list_templates():
        environment.get_template(name)
gc.freeze()
