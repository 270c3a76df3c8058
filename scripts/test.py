"""Installs all that the tests need, browsers, PostgreSQL and other programs included, then runs them.

With --quick, it runs only the rules and the host, and installs none of those. Other arguments go to pytest.
"""

import os
import platform
import shutil
import sys
import tomllib
from functools import cache
from pathlib import Path

from environment import ENVIRONMENT, PYTHON, ROOT, hand_over, install, run

#: Each program that the tests run, and the package that has it.
IN_DEBIAN = {
    "epubcheck": "epubcheck",
    "firefox-esr": "firefox-esr",
    "nginx": "nginx-light",
    "objdump": "binutils",
    "ssh": "openssh-client",
    "sshd": "openssh-server",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
}
IN_CONDA_FORGE = {"actionlint": "actionlint", "geckodriver": "geckodriver"}
#: A file of each font that the one-screen tests run in, and its package in Debian.
FONTS = {"LiberationSerif-Regular.ttf": "fonts-liberation", "DejaVuSerif.ttf": "fonts-dejavu-core"}
TOOLS = ENVIRONMENT / "tools"


@cache
def update_debians_lists() -> None:
    run("apt-get", "update", "-qq")


def from_debian(*packages: str) -> bool:
    if not (sys.platform == "linux" and platform.freedesktop_os_release()["ID"] == "debian" and os.geteuid() == 0):
        return False
    update_debians_lists()
    options = "--yes", "-qq", "--no-install-recommends"
    run("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", *options, *packages)
    return True


def from_conda_forge(prefix: Path, *packages: str) -> bool:
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if conda:
        run(conda, "create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge", *packages)
    return conda is not None


def install_browser() -> None:
    fonts = [package for file, package in FONTS.items() if not any(Path("/usr/share/fonts").rglob(file))]
    if fonts:
        from_debian(*fonts)
    shell = "chromium-headless-shell"
    if os.environ.get("ATSTAKE_TEST_BROWSER") or shutil.which(shell) or from_debian(shell):
        return
    if not shutil.which("chromium"):
        run(PYTHON, "-m", "playwright", "install", "--with-deps", "--only-shell", "chromium")


def install_postgres() -> None:
    sys.path.append(str(ROOT))
    from tests.support import postgres

    if not (postgres.programs() or from_debian("postgresql") or from_conda_forge(postgres.OWN_COPY, "postgresql")):
        sys.exit("The tests need PostgreSQL. Install it so that initdb is on the PATH, or install micromamba.")


def install_programs() -> None:
    def missing(programs: dict[str, str]) -> dict[str, str]:
        return {program: package for program, package in programs.items() if not shutil.which(program)}

    os.environ["PATH"] += os.pathsep.join(["", str(TOOLS / "bin"), "/usr/sbin"])
    if (wanted := missing(IN_DEBIAN)) and not from_debian(*wanted.values()):
        sys.exit(f"The tests need {', '.join(wanted)} on the PATH. In Debian: apt install {' '.join(wanted.values())}")
    if (wanted := missing(IN_CONDA_FORGE)) and not from_conda_forge(TOOLS, *wanted.values()):
        sys.exit(f"The tests need {', '.join(wanted)} on the PATH, or micromamba to install them.")


os.chdir(ROOT)
install(*tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["dependency-groups"]["dev"])
workers = os.cpu_count() or 1
if "--quick" not in sys.argv:
    install_browser()
    install_postgres()
    install_programs()
    # At any moment, some test is waiting for a browser, a server or the disk.
    workers += 1
# Each of the many processes that the tests start would compile the source again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
hand_over("-m", "pytest", "--numprocesses", str(min(workers, 4)), "--dist", "worksteal", *sys.argv[1:])
