"""Powers and characters, as they are written down."""

from dataclasses import replace

from atstake.games.beyond.portrait import Anchor, Attribute, Bond, Character, Power, Trait
from atstake.games.beyond.world import World
from atstake.kit import Event, Line, Path, _, put, step


class PowerWritten(Event[World], stored_as="beyond.power_written"):
    power: Power

    def apply(self, world: World) -> World:
        return replace(world, powers=put(world.powers, self.power))

    def touches(self) -> list[Path]:
        return [(self.power.id,)]

    def tell(self, world: World) -> Line:
        return step(_("{name} is written down.", name=self.power.name))


class AttributeWritten(Event[World], stored_as="beyond.attribute_written"):
    attribute: Attribute

    def apply(self, world: World) -> World:
        return replace(world, attributes=put(world.attributes, self.attribute))

    def touches(self) -> list[Path]:
        return [(self.attribute.power, self.attribute.id)]

    def tell(self, world: World) -> Line:
        return step(_("{name} is written down.", name=self.attribute.text))


class CharacterWritten(Event[World], stored_as="beyond.character_written"):
    character: Character

    def apply(self, world: World) -> World:
        return replace(world, characters=put(world.characters, self.character))

    def touches(self) -> list[Path]:
        return [(self.character.id,)]

    def tell(self, world: World) -> Line:
        return step(_("{name} is written down.", name=self.character.name))


class BondWritten(Event[World], stored_as="beyond.bond_written"):
    bond: Bond

    def apply(self, world: World) -> World:
        return replace(world, bonds=put(world.bonds, self.bond))

    def touches(self) -> list[Path]:
        return [(self.bond.character, self.bond.id), (self.bond.power, self.bond.id)]

    def tell(self, world: World) -> None:
        return None


class AnchorWritten(Event[World], stored_as="beyond.anchor_written"):
    anchor: Anchor

    def apply(self, world: World) -> World:
        return replace(world, anchors=put(world.anchors, self.anchor))

    def touches(self) -> list[Path]:
        return [(self.anchor.character, self.anchor.id)]

    def tell(self, world: World) -> Line:
        return step(_("{name} is written down.", name=self.anchor.name))


class TraitWritten(Event[World], stored_as="beyond.trait_written"):
    trait: Trait

    def apply(self, world: World) -> World:
        return replace(world, traits=put(world.traits, self.trait))

    def touches(self) -> list[Path]:
        return [(self.trait.character, self.trait.under, self.trait.id)]

    def tell(self, world: World) -> Line:
        return step(_("{name} is written down.", name=self.trait.text))
