"""What people may do, a file for each chapter of the rules."""

from atstake.games.beyond.moves import (
    betting,
    ceding,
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
    contradiction,
    unbinding,
    making,
    portraits,
    powers,
    situations,
    ledger,
)
