"""Between & Beyond, by AleaScript (CC BY 4.0)."""

from atstake.games.beyond.chances import Odds, odds
from atstake.games.beyond.pool import Pool

__all__ = ["Odds", "Pool", "odds"]
