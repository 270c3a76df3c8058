"""All that differs between SQLite and PostgreSQL. An empty method is a step that only one of them needs."""

# ruff: noqa: B027

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from sqlalchemy import Connection, Engine

from atstake.kit import Words

#: How long a request waits for a locked database before it is refused.
LOCK_TIMEOUT_SECONDS = 5


class Database(ABC):
    engine: Engine
    #: Safe to show: it holds no password.
    name: str
    #: Given a table's id, once this process has committed a change to that table which is not an entry.
    on_revision: Callable[[str], None] | None = None

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction. Outside one, each statement stands alone."""
        with self.write_lock(), self.engine.begin() as connection:
            self.begin(connection)
            yield connection

    @property
    def fault(self) -> Words | None:
        """What the host must do, if nothing more can be saved."""
        return None

    def warnings(self) -> list[Words]:
        """For the host: the fault, or what an earlier one left behind."""
        return []

    def watch(self) -> None:
        """From now on, look out for a `fault`."""

    def write_lock(self) -> AbstractContextManager[object]:
        return nullcontext()

    @abstractmethod
    def begin(self, connection: Connection) -> None: ...

    def configure(self, connection: Connection) -> None:
        """Apply persistent settings. It is called only once the database is known to be At Stake's."""

    def check_new(self, connection: Connection) -> None:
        """Refuse an empty database that is unfit for tables."""

    def is_in_use(self) -> bool:
        """Whether a server may have it open."""
        return True

    def lock_schema(self, connection: Connection) -> None:
        """Keep other processes from upgrading until this transaction ends, if `begin` does not."""

    @abstractmethod
    def back_up(self, connection: Connection, version: str) -> None: ...

    def scrub(self) -> None:
        """Clear the files of what was just overwritten or deleted, as far as the database allows."""

    def notify(self, connection: Connection, table_id: str) -> None:
        """Tell other processes that a table has changed, if this transaction commits. Without this, they poll."""

    @abstractmethod
    def notifications(self, seconds: float) -> Iterator[str]:
        """The ids of the tables that other processes change within this time. Some may be lost."""

    def close(self) -> None:
        self.engine.dispose()
