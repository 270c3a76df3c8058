from dataclasses import dataclass, fields

from atstake.games.beyond.scoring import Origin, Prism, prism_of
from atstake.kit import Malformed, _

MOST_BETS = 200


@dataclass(frozen=True, slots=True, kw_only=True)
class Pool:
    """One side's Bets, counted by kind: `becoming` for the living, `neutral` for the inert."""

    bond: int = 0
    anchor: int = 0
    becoming: int = 0
    neutral: int = 0

    def __post_init__(self) -> None:
        counts = {kind.name: getattr(self, kind.name) for kind in fields(self)}
        for kind, count in counts.items():
            if type(count) is not int or count < 0:
                raise Malformed(_("The number of {kind} Bets must be a whole number, 0 or more.", kind=kind))
        if sum(counts.values()) > MOST_BETS:
            raise Malformed(_("A side takes at most {most} Bets.", most=MOST_BETS))

    @property
    def origins(self) -> list[Origin]:
        counts = {Origin.BOND: self.bond, Origin.INERT: self.neutral, Origin.ANCHOR: self.anchor}
        return [origin for origin in Origin for _bet in range(counts.get(origin, self.becoming))]

    def prisms(self, other: "Pool") -> list[Prism]:
        return [prism_of(origin, bool(self.bond and other.bond)) for origin in self.origins]
