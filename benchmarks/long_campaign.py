"""How a chronicle, a backup and a restore grow from 5,000 entries to 50,000: `python -m benchmarks.long_campaign`.

The campaign is Rookwood rolls and notes. Each figure is the best of three, on disk, and starts with nothing in memory.
"""

import gc
import tempfile
from collections.abc import Callable
from itertools import cycle
from pathlib import Path
from timeit import repeat

from atstake import Table
from atstake.host.chronicle import as_markdown
from atstake.host.files.backup import save
from atstake.host.files.reading import read_file
from atstake.host.store import EntryRow, TableRow, open_store
from atstake.host.tables import Tables
from atstake.host.voice import voice_for

SIZES = (5_000, 50_000)


def play(length: int) -> tuple[TableRow, list[EntryRow]]:
    table = Table.create("rookwood", example=True, faces=cycle([2, 5, 6]))
    ada = table.join("Ada")
    ada.play("take_character", character="Hester")
    live, gm = table._table, table.gm.id
    for n in range(length // 5):
        live.play(ada.id, f"declare:{live.room().seat(ada.id).characters[0]}", {"text": f"Try door {n}"})
        action = next(iter(live.room().story.actions))
        live.play(gm, f"call_roll:{action}", {})
        for move, fields in (("roll", {"dice": ["brawn-1", "guile-1"]}), ("settle", {})):
            seat, view = live._view(ada.id)
            live.play(ada.id, live._rules.find(view, seat, f"{move}:{action}")[1].key, fields)
        live.play(ada.id, "note", {"text": f"Nothing behind door {n}."})
    return table._store.tables()[0], table._store.entries(table.id, 0)


def seconds(work: Callable[[], object]) -> float:
    return min(repeat(work, gc.enable, number=1, repeat=3))


def measure(row: TableRow, entries: list[EntryRow], folder: Path) -> dict[str, float]:
    store, backup = open_store(folder / "tables.db"), folder / "backup"
    store.create_table(row, entries)
    return {
        "chronicle": seconds(lambda: as_markdown("", Tables(store).get(row.id).journal(None), voice_for())),
        "backup": seconds(lambda: save(backup, Tables(store).backup(row.id))),
        "restore": seconds(lambda: Tables(store).bring_in(read_file(backup.read_bytes()))),
    }


if __name__ == "__main__":
    table_row, played = play(max(SIZES))
    with tempfile.TemporaryDirectory() as scratch:
        short, long = (measure(table_row, played[:size], Path(scratch) / str(size)) for size in SIZES)
    for name in short:
        print(f"{name:<10} {short[name]:>6.2f} s {long[name]:>6.2f} s {long[name] / short[name]:>5.1f} times")
