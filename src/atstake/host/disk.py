"""Files that hold secrets: they are their owner's alone, and no unfinished copy stays behind."""

import os
import stat
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_UNFINISHED_FOLDER, _UNFINISHED_FILE = ".atstake-", "new"


def make_private(paths: Iterable[Path]) -> None:
    """Passes over what is missing, is another account's, or is on a drive that has no permissions."""
    for path in paths:
        with suppress(OSError):
            mode = path.stat().st_mode
            if stat.S_ISREG(mode) and mode & 0o077:
                path.chmod(mode & 0o700)


def write_whole(path: Path, parts: Iterable[bytes]) -> None:
    """The file that was there is replaced only once the new one is whole and on disk."""
    remove_leftovers(path.parent)
    with (
        _locked(path.parent, alone=False),
        tempfile.TemporaryDirectory(dir=path.parent, prefix=_UNFINISHED_FOLDER) as folder,
    ):
        new = Path(folder) / _UNFINISHED_FILE
        new.touch(mode=0o600)
        with new.open("wb") as file:
            file.writelines(parts)
            file.flush()
            os.fsync(file.fileno())
        new.replace(path)


def remove_leftovers(folder: Path) -> None:
    """Removes the unfinished files of writers that were killed, unless another writer is at work in the folder."""
    with _locked(folder, alone=True) as is_alone:
        for leftover in folder.glob(f"{_UNFINISHED_FOLDER}*") if is_alone else ():
            with suppress(OSError):
                if not leftover.is_symlink():
                    (leftover / _UNFINISHED_FILE).unlink(missing_ok=True)
                    leftover.rmdir()


@contextmanager
def _locked(folder: Path, alone: bool) -> Iterator[bool]:
    """Whether the lock was had. It ends with its process. Windows needs none, since it never deletes an open file."""
    with ExitStack() as held:
        is_locked = True
        if sys.platform != "win32":
            import fcntl

            try:
                descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
                held.callback(os.close, descriptor)
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB if alone else fcntl.LOCK_SH)
            except OSError:
                is_locked = False
        yield is_locked
