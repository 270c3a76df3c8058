"""What a user installs, away from the checkout."""

import shutil
import sys
from functools import partial
from importlib.metadata import Distribution

import pytest
from packaging.requirements import Requirement

from tests.support.packaging import ROOT, copy_of_the_source, play_a_roll_of_each_game, run
from tests.support.serving import Server


@pytest.fixture
def source(tmp_path):
    return copy_of_the_source(tmp_path / "source")


def install(requirement, folder):
    """test_app.py fetches the dependencies from the index. Here they are copied, and only those that are declared."""
    run(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=folder)
    run(
        sys.executable, "-m", "pip", "--python", "venv", "install", "--no-compile", "--no-deps", requirement, cwd=folder
    )
    [installed] = folder.glob("venv/**/site-packages/atstake-*.dist-info")
    copy_requirements(Distribution.at(installed), installed.parent)
    return str(folder / "venv" / ("Scripts" if sys.platform == "win32" else "bin") / "atstake")


def copy_requirements(package, site_packages):
    for wanted in map(Requirement, package.requires or ()):
        if wanted.marker and not wanted.marker.evaluate():
            continue
        found = Distribution.from_name(wanted.name)
        assert found.version in wanted.specifier, wanted
        if not any(Distribution.discover(name=wanted.name, path=[str(site_packages)])):
            for name in {file.parts[0] for file in found.files} - {"..", "__pycache__"}:
                copy = partial(shutil.copytree, dirs_exist_ok=True) if found.locate_file(name).is_dir() else shutil.copy
                copy(found.locate_file(name), site_packages / name)
            copy_requirements(found, site_packages)


def test_the_wheel_installs_and_plays_a_roll_of_each_game(source, tmp_path):
    run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, cwd=source)
    shutil.rmtree(source)
    atstake = install(next(tmp_path.glob("*.whl")), tmp_path)
    with Server(tmp_path / "tables.db", command=[atstake]) as server, server.client() as client:
        play_a_roll_of_each_game(client, server.url)


def test_a_git_url_installs(source, tmp_path):
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "--message", "Test"]):
        run(*git, *step, cwd=source)
    atstake = install(f"git+{source.as_uri()}", tmp_path)
    assert "2 hits" in run(atstake, "roll", "rookwood", "--dice=weird", "--action=weird", "--faces=6", cwd=tmp_path)


def test_the_workflows_pass_actionlint():
    workflows = list(ROOT.glob(".github/workflows/*.yml"))
    assert workflows
    run("actionlint", *workflows, cwd=ROOT)
