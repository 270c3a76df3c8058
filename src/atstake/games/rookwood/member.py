from dataclasses import dataclass, field

from atstake.games.rookwood.scoring import MOST_DICE
from atstake.games.rookwood.traits import TraitDice


@dataclass(frozen=True, slots=True)
class Mark:
    id: str
    text: str


@dataclass(frozen=True, slots=True)
class Member:
    id: str
    name: str
    adjective: str = ""
    role: str = ""
    age: str = ""
    desire: str = ""
    curse: str = ""
    gift: str = ""
    full: TraitDice = field(default_factory=TraitDice)
    dice: TraitDice = field(default_factory=TraitDice)
    marks: tuple[Mark, ...] = ()

    @property
    def controls_gift(self) -> bool:
        return len(self.dice) >= MOST_DICE
