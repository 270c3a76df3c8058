"""The checkout's own virtual environment, made with the standard library alone."""

from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(*command: str | Path) -> None:
    if status := subprocess.run(command).returncode:
        sys.exit(status)


def hand_over(*arguments: str) -> None:
    """Become the environment's Python, so that signals and the exit status are its own."""
    if os.name != "nt":
        os.execv(PYTHON, [PYTHON, *arguments])
    signal.signal(signal.SIGINT, lambda number, frame: None)
    run(PYTHON, *arguments)


def install(*tools: str) -> None:
    """Install At Stake and these tools, unless that was done since the requirements last changed."""
    if sys.hexversion < 0x030B0000:
        sys.exit("At Stake needs Python 3.11 or newer.")
    constraints = ROOT / "constraints.txt"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + constraints.read_bytes() + bytes(ROOT))
    stamp = ENVIRONMENT / f"installed-{len(tools)}"
    if stamp.exists() and stamp.read_text() == wanted.hexdigest():
        return
    print(f"Installing into {ENVIRONMENT} ...", file=sys.stderr, flush=True)
    venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    # The pip that comes with Python 3.11 takes twice as long to choose the packages.
    run(PYTHON, "-m", "pip", "install", "--quiet", "pip>=25")
    run(PYTHON, "-m", "pip", "install", "--quiet", "--constraint", constraints, "--editable", ROOT, *tools)
    stamp.write_text(wanted.hexdigest())
