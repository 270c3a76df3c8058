"""What people may do, a file for each chapter of the rules."""

from atstake.games.beyond.moves import (
    betting,
    ceding,
    chapters,
    contradiction,
    framing,
    ledger,
    making,
    overriding,
    portraits,
    powers,
    presence,
    rolling,
    situations,
    telling,
    unbinding,
    weighing,
)

CHAPTERS = (
    framing,
    betting,
    weighing,
    rolling,
    telling,
    overriding,
    presence,
    ceding,
    chapters,
    contradiction,
    unbinding,
    making,
    portraits,
    powers,
    situations,
    ledger,
)
IN_THE_OPEN = (framing, betting, weighing, rolling, telling, overriding, chapters)
