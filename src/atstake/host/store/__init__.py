from atstake.host.store.opening import default_database, open_store
from atstake.host.store.rows import Credential, EntryRow, TableRow
from atstake.host.store.store import PositionTaken, Store

__all__ = ["Credential", "EntryRow", "PositionTaken", "Store", "TableRow", "default_database", "open_store"]
