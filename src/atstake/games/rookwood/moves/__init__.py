"""What people may do, a file for each chapter of the rules."""

from atstake.games.rookwood.moves import (
    assets,
    contests,
    corrections,
    curse,
    declaring,
    harm,
    recovery,
    rolling,
    second_chances,
    settling,
    sheets,
    skeletons,
    stakes,
    time,
)

CHAPTERS = (
    declaring,
    stakes,
    rolling,
    second_chances,
    settling,
    contests,
    harm,
    recovery,
    curse,
    time,
    sheets,
    skeletons,
    assets,
    corrections,
)
IN_THE_OPEN = (declaring, stakes, rolling, second_chances, settling, contests, harm, recovery, time)
