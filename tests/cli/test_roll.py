import json
import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        (
            "beyond --for bond=2,anchor=1 --against becoming=3 --for-faces 6,2 --against-faces 1,3,4",
            {"for": 4, "against": 1, "result": "dominated_victory"},
        ),
        (
            "beyond --for anchor=1,bond=2 --against bond=2,anchor=1 --for-faces 6,3,6,1 --against-faces 2,4,5",
            {"for": 2, "against": 2, "result": "tie"},
        ),
        ("beyond --for becoming=1,neutral=1 --for-faces 6,3", {"for": 1, "against": 0, "result": "victory"}),
        ("beyond --against bond=2", {"for": 0, "against": 2, "result": "dominated_defeat"}),
        ("rookwood --dice brawn,brawn,guile --action brawn --faces 6,6,2", {"hits": 4, "lose_die": True, "mark": True}),
        ("rookwood --dice Guile --action brawn --bonus --faces 6", {"hits": 2, "lose_die": False, "mark": False}),
    ],
)
def test_a_roll_scores_as_the_table_does(run, command, expected):
    assert json.loads(run(f"roll {command} --json")).items() >= expected.items()


def test_a_roll_explains_each_die(run):
    assert "Brawn 6 (2 hits), Guile 3 (miss)" in run("roll rookwood --dice brawn,guile --action brawn --faces 6,3")


def test_the_tables_dice_show_every_face(run):
    bets = json.loads(run("roll beyond --for neutral=200 --json"))["bets"]["for"]
    assert {bet["faces"][0] for bet in bets} == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("beyond", "nothing to resolve"),
        ("beyond --for luck=1", "not a kind of Bet"),
        ("beyond --for bond=-1", "whole number"),
        ("beyond --for bond=1,bond=2", "twice"),
        ("beyond --for bond=1 --for anchor=1", "--for is given twice"),
        ("beyond --for anchor=201", "at most 200"),
        ("beyond --for anchor=" + "9" * 250, "at most 200"),
        ("beyond --for anchor=1 --for-faces 6", "too few"),
        ("beyond --for neutral=1 --for-faces 6,2", "too many"),
        ("beyond --for anchor=1 --for-faces 2.5", "not a face"),
        ("rookwood --action brawn", "--dice"),
        ("rookwood --dice brawn,brawn,guile,weird --action brawn", "one to three"),
        ("rookwood --dice brawn --action charm", "not a Trait"),
        ("rookwood --dice brawn --action brawn --faces 1,2", "one face for each die"),
    ],
)
def test_bad_input_gets_one_clear_line(complaint, command, reason):
    assert reason in complaint("roll", *command.split())


@pytest.mark.parametrize("verb", ["roll", "odds"])
def test_the_calculators_load_no_web_or_database_library(verb):
    command = [sys.executable, "-X", "importtime", "-m", "atstake", verb, "beyond", "--for", "bond=1"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.split("|")[-1].strip().split(".")[0] for line in log.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"fastapi", "starlette", "uvicorn", "jinja2", "sqlalchemy", "alembic", "sqlite3"}
