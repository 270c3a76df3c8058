"""Installs all that the tests need, a browser included, then runs them. Arguments are passed to pytest."""

import os
import platform
import shutil
import sys
import tomllib

from environment import PYTHON, ROOT, hand_over, install, run


def install_browser() -> None:
    if os.environ.get("ATSTAKE_TEST_BROWSER") or shutil.which("chromium"):
        return
    if sys.platform == "linux" and platform.freedesktop_os_release()["ID"] == "debian" and os.geteuid() == 0:
        run("apt-get", "update", "-qq")
        run("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "--yes", "-qq", "chromium")
    else:
        run(PYTHON, "-m", "playwright", "install", "--with-deps", "--only-shell", "chromium")


os.chdir(ROOT)
install(*tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["dependency-groups"]["dev"])
install_browser()
hand_over("-m", "pytest", "--numprocesses", "auto", "--maxprocesses", "4", *sys.argv[1:])
