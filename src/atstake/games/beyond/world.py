"""The state of a Between & Beyond table."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from atstake.games.beyond.portrait import Anchor, Attribute, Bond, Character, Power, Trait
from atstake.games.beyond.resolution import Bet, Resolution
from atstake.games.beyond.scoring import Origin
from atstake.kit import change


@dataclass(frozen=True, slots=True)
class World:
    powers: Mapping[str, Power] = field(default_factory=dict)
    attributes: Mapping[str, Attribute] = field(default_factory=dict)
    characters: Mapping[str, Character] = field(default_factory=dict)
    bonds: Mapping[str, Bond] = field(default_factory=dict)
    anchors: Mapping[str, Anchor] = field(default_factory=dict)
    traits: Mapping[str, Trait] = field(default_factory=dict)
    resolutions: Mapping[str, Resolution] = field(default_factory=dict)
    recent_bets: tuple[Bet, ...] = ()

    def with_resolution(self, resolution: str, how: Callable[[Resolution], Resolution]) -> "World":
        return replace(self, resolutions=change(self.resolutions, resolution, how))

    def resolutions_at(self, *stages: str) -> Iterator[Resolution]:
        return (resolution for resolution in self.resolutions.values() if resolution.stage in stages)

    def attributes_of(self, power: str) -> list[Attribute]:
        return [attribute for attribute in self.attributes.values() if attribute.power == power]

    def bonds_of(self, character: str) -> list[Bond]:
        return [bond for bond in self.bonds.values() if bond.character == character]

    def anchors_of(self, character: str) -> list[Anchor]:
        return [anchor for anchor in self.anchors.values() if anchor.character == character]

    def traits_under(self, bond_or_anchor: str) -> list[Trait]:
        return [trait for trait in self.traits.values() if trait.under == bond_or_anchor]

    def origin_of(self, trait: Trait) -> Origin:
        return Origin.ANCHOR if trait.under in self.anchors else Origin.BOND

    def name_of(self, character: str | None) -> str:
        return self.characters[character].name if character and character in self.characters else ""
