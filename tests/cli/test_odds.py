import json
from fractions import Fraction

import pytest


def test_a_contest_is_five_exact_fractions(run):
    exact = json.loads(run("odds beyond --for bond=2,anchor=1 --against becoming=3 --json"))["exact"]
    assert (exact["dominated_victory"], exact["tie"]) == ("181693/636056", "1265/5488")
    assert list(exact) == ["dominated_victory", "victory", "tie", "defeat", "dominated_defeat"]


def test_the_largest_pools_are_exact_too(run):
    exact = json.loads(run("odds beyond --for anchor=200 --against becoming=200 --json"))["exact"]
    assert sum(map(Fraction, exact.values())) == 1


def test_a_roll_is_its_hits_and_its_costs(run):
    exact = json.loads(run("odds rookwood --dice brawn,brawn --action brawn --json"))["exact"]
    hits = {"0": "1/4", "1": "1/3", "2": "5/18", "3": "1/9", "4": "1/36"}
    assert exact == {"hits": hits, "lose_die": "1/6", "mark": "0"}


def test_the_terminal_gets_bars(run):
    assert f"50%  {'█' * 20} " in run("odds rookwood --dice guile --action brawn --bonus")


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("beyond --for bond=-1", "whole number"),
        ("beyond --against luck=1", "not a kind of Bet"),
        ("beyond --for anchor=1000000000", "at most 200"),
        ("rookwood --dice brawn,brawn,brawn,brawn --action brawn", "one to three"),
    ],
)
def test_a_bad_pool_gets_one_clear_line(complaint, command, reason):
    assert reason in complaint("odds", *command.split())
