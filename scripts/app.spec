# What PyInstaller puts in the program. Run it through build_app.py.

import gc
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata

# The analysis parses 2,000 modules, and the collector would walk their trees again and again.
gc.disable()

SCRIPTS = Path(SPECPATH)
SOURCE = SCRIPTS.parent / "src"
LANGUAGES = {"root", "en", *(catalogue.stem for catalogue in SOURCE.glob("atstake/locales/*.po"))}

# The games are found by entry point and other modules by name, so no import leads to them.
modules, files = [], []
for path in SOURCE.glob("atstake/**/*"):
    name = path.relative_to(SOURCE)
    if path.is_dir() or "__pycache__" in name.parts:
        continue
    # Alembic reads its migrations as files.
    if path.suffix == ".py" and "migrations" not in name.parts:
        modules.append(".".join(name.with_suffix("").parts).removesuffix(".__init__"))
    else:
        files.append((str(path), str(name.parent)))

# The version and the entry points. The rest of the metadata names folders of this computer.
[(installed, folder)] = copy_metadata("atstake")
files += [(str(Path(installed, name)), folder) for name in ("METADATA", "entry_points.txt")]

found = Analysis(
    [str(SCRIPTS / "app_main.py")],
    pathex=[str(SOURCE)],
    hiddenimports=modules,
    datas=files,
    excludes=[
        # Libraries import these if they are there, and we need none. The tests install several.
        "_pytest", "hypothesis", "mypy", "numpy", "PIL._avif", "pkg_resources", "pygments", "pytest",
        "readline", "rich", "setuptools", "tkinter", "trio", "yaml",
        # Large parts of our libraries and of Python that At Stake never loads.
        "_pydecimal", "discord.ext.commands", "pydoc", "sqlalchemy.dialects.mssql", "sqlalchemy.dialects.mysql",
        "sqlalchemy.dialects.oracle", "sqlalchemy.ext.asyncio", "sqlalchemy.ext.baked", "sqlalchemy.orm", "unittest",
        "websockets.legacy", "websockets.sync", "websockets.trio", "xmlrpc",
    ],
)


def is_needed(name):
    """Babel has 30 MB of data, for a thousand locales."""
    path = Path(name)
    return path.parent.name != "locale-data" or path.stem.partition("_")[0] in LANGUAGES


data = [entry for entry in found.datas if is_needed(entry[0])]
EXE(PYZ(found.pure), found.scripts, found.binaries, data, name="atstake", console=True, upx=False)
