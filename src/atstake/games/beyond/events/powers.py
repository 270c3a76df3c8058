"""Powers and their Attributes."""

from atstake.games.beyond.events.secrets import MayReveal
from atstake.games.beyond.model.ledger import Sharing
from atstake.games.beyond.model.portrait import Attribute, Bond, Family, Power, PowerSecret, Trait
from atstake.games.beyond.model.presence import Presence
from atstake.games.beyond.model.state import World
from atstake.games.beyond.text import wording
from atstake.kit import (
    DropsRecord,
    Event,
    LastingChange,
    Line,
    OnlyTold,
    Path,
    PutsRecord,
    RevealsRecord,
    TouchesRecord,
    Untold,
    _,
    milestone,
    replace,
    rubbed_out,
    step,
    written_down,
)


class PowerWritten(PutsRecord[World], Event[World], stored_as="beyond.power_written"):
    power: Power
    #: Whether it only rewords an existing Power. No Bond depends on that.
    amended: bool = False

    def touches(self) -> list[Path]:
        return [(self.power.id, "sheet") if self.amended else (self.power.id,)]

    def tell(self, world: World) -> Line:
        if self.power.born_of and self.power.id not in world.powers:
            return milestone(_("A new Power rises: *{name}*.", name=self.apply(world).name_of(self.power.id)))
        return written_down(self.apply(world).name_of(self.power.id))


class PowerRevealed(RevealsRecord[World], PowerWritten, stored_as="beyond.power_revealed"):
    """Its Attributes follow, in place of any that a player was told of earlier."""

    def apply(self, world: World) -> World:
        return super().apply(world.minus_where("power", self.power.id, Attribute))

    def tell(self, world: World) -> Line:
        return Line(_("A Power becomes known: *{name}*.", name=self.apply(world).name_of(self.power.id)))


class PowerConfided(PowerRevealed, stored_as="beyond.power_confided"):
    """A hidden Power as it stands, for the player of someone who is secretly bound to it."""

    def tell(self, world: World) -> Line:
        return written_down(self.apply(world).name_of(self.power.id))


class PowerRemoved(TouchesRecord, Event[World], stored_as="beyond.power_removed"):
    power: Power

    def apply(self, world: World) -> World:
        gone = self.power.id
        for bond in world.bonds_to(gone):
            world = world.minus_where("under", bond.id, Trait)
        world = world.minus_where("power", gone, Bond, Attribute, PowerSecret, Family, Sharing, Presence)
        return world.minus(Power, gone)

    def tell(self, world: World) -> Line:
        return rubbed_out(world.name_of(self.power.id))


class PowerSecretWritten(Event[World], stored_as="beyond.power_secret_written"):
    """With no text, it is removed."""

    secret: PowerSecret

    def apply(self, world: World) -> World:
        kept = self.secret.text and self.secret.power in world.powers
        return world.plus(self.secret) if kept else world.minus(PowerSecret, self.secret.id)

    def touches(self) -> list[Path]:
        return [(self.secret.power, "secrets", self.secret.id if self.secret.kind == "attribute" else "notes")]

    def tell(self, world: World) -> Line:
        return step(_("A secret of {power} is changed.", power=world.name_of(self.secret.power)))


class PowerNotesRevealed(Event[World], stored_as="beyond.power_notes_revealed"):
    reveals = True
    power: str
    text: str

    def apply(self, world: World) -> World:
        return world.changed(Power, self.power, lambda it: replace(it, notes=f"{it.notes}\n\n{self.text}".strip()))

    def touches(self) -> list[Path]:
        return [(self.power, "sheet")]

    def tell(self, world: World) -> Line:
        return Line(_("More becomes known of {power}.", power=world.name_of(self.power)), (self.text,))


class FamilyWritten(Event[World], stored_as="beyond.family_written"):
    family: Family

    def apply(self, world: World) -> World:
        return world.plus(self.family) if self.family.power in (None, *world.powers) else world

    def touches(self) -> list[Path]:
        return [(self.family.id,), *([(self.family.power, self.family.id)] if self.family.power else [])]

    def tell(self, world: World) -> Line:
        return written_down(self.family.name)


class AttributeEvent(Event[World]):
    attribute: Attribute

    def touches(self) -> list[Path]:
        return [(self.attribute.power, self.attribute.id), (self.attribute.id,)]


class AttributeWritten(Untold, AttributeEvent, MayReveal, stored_as="beyond.attribute_written"):
    def apply(self, world: World) -> World:
        return world.plus(self.attribute) if self.attribute.power in world.powers else world


class PowerTransformed(AttributeWritten, stored_as="beyond.power_transformed"):
    """An Attribute added or reworded in play."""

    def tell(self, world: World) -> Line:
        power, text = world.name_of(self.attribute.power), self.attribute.text
        if not self.attribute.history:
            return milestone(_("{power} gains an Attribute: *{text}*.", power=power, text=text))
        was = self.attribute.history[-1]
        told = _("{power} is transformed: *{was}* becomes *{text}*.", power=power, was=was.text, text=text)
        change = LastingChange(self.attribute.power, power, _("{power} is transformed", power=power), text)
        return Line(told, (wording.FORMS[was.form],) if was.form else (), "milestone", change=change)


class AttributeRemoved(DropsRecord[World], AttributeEvent, stored_as="beyond.attribute_removed"):
    def tell(self, world: World) -> Line:
        power = world.name_of(self.attribute.power)
        return milestone(_("{power} loses an Attribute: *{text}*.", power=power, text=self.attribute.text))


class PowerExtended(OnlyTold, Event[World], stored_as="beyond.power_extended"):
    """It only tells of an extension. Each change that comes of it has its own event."""

    character: str
    power: str
    novelty: str
    world: str
    reward: str

    def touches(self) -> list[Path]:
        return [(self.character, "extensions"), (self.power, "extensions")]

    def tell(self, world: World) -> Line:
        name, power = world.name_of(self.character), world.name_of(self.power)
        details = (
            _("The world: {change}", change=self.world) if self.world else None,
            _("The reward: {reward}", reward=self.reward) if self.reward else None,
        )
        told = _("{name} extends {power} to *{novelty}*.", name=name, power=power, novelty=self.novelty)
        return Line(told, tuple(filter(None, details)), "milestone")
