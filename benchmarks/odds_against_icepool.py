"""Exact odds against icepool with its chain of 6s capped at depth 9: `python -m benchmarks.odds_against_icepool`.

Each contest is n against n + 1 Becoming dice, with 0 to 4 Neutral dice a side. Both start from the counts every time,
and no answer is cached. icepool is handed one die's capped distribution ready made, but as a new die each time, since a
die remembers its own sums.
"""

from collections.abc import Callable
from statistics import geometric_mean
from timeit import Timer

from atstake.games.beyond import Pool, odds
from tests.support.second_opinion import icepool_odds

SIZES = (2, 4, 6, 10, 20)
NEUTRAL = range(5)


def seconds(work: Callable[[], object]) -> float:
    timer = Timer(work)
    number, _taken = timer.autorange()
    return min(timer.repeat(5, number)) / number


def measure(n: int) -> tuple[float, float]:
    def ours() -> object:
        return [odds(Pool(becoming=n, neutral=extra), Pool(becoming=n + 1, neutral=extra)) for extra in NEUTRAL]

    def theirs() -> object:
        return [icepool_odds((0, extra, n), (0, extra, n + 1), depth=9) for extra in NEUTRAL]

    return seconds(ours) / len(NEUTRAL), seconds(theirs) / len(NEUTRAL)


if __name__ == "__main__":
    ratios = []
    print(f"{'n':>3} {'At Stake':>12} {'icepool':>12} {'ratio':>8}")
    for size in SIZES:
        exact, capped = measure(size)
        ratios.append(capped / exact)
        print(f"{size:>3} {exact * 1e6:>9.0f} µs {capped * 1e6:>9.0f} µs {ratios[-1]:>8.0f}")
    print(f"geometric mean: {geometric_mean(ratios):.0f}")
