"""Members and what their sheets say."""

from abc import abstractmethod
from dataclasses import replace
from typing import ClassVar

from atstake.games.rookwood import wording
from atstake.games.rookwood.family import Family
from atstake.games.rookwood.member import Mark, Member
from atstake.games.rookwood.traits import Trait, TraitDice
from atstake.kit import Event, Line, Path, _, put, step


class MemberAdded(Event[Family], stored_as="rookwood.member_added"):
    member: str
    name: str

    def apply(self, family: Family) -> Family:
        return replace(family, members=put(family.members, Member(self.member, self.name)))

    def touches(self) -> list[Path]:
        return [(self.member,)]

    def tell(self, family: Family) -> Line:
        return step(_("{name} joins the family.", name=self.name))


class MemberEvent(Event[Family]):
    """A change to one part of one sheet."""

    member: str
    part: ClassVar[str]

    @abstractmethod
    def changed(self, member: Member, /) -> Member: ...

    @abstractmethod
    def told(self, member: Member, /) -> Line | None: ...

    def apply(self, family: Family) -> Family:
        return family.with_member(self.member, self.changed)

    def touches(self) -> list[Path]:
        return [(self.member, self.part)]

    def tell(self, family: Family) -> Line | None:
        return self.told(family.members[self.member])


class MemberDescribed(MemberEvent, stored_as="rookwood.member_described"):
    part = "description"
    name: str
    adjective: str
    role: str
    age: str
    desire: str

    def changed(self, member: Member) -> Member:
        return replace(
            member, name=self.name, adjective=self.adjective, role=self.role, age=self.age, desire=self.desire
        )

    def told(self, member: Member) -> Line:
        return step(_("The sheet of {name} is rewritten.", name=self.name))


class CurseWritten(MemberEvent, stored_as="rookwood.curse_written"):
    part = "curse"
    curse: str
    gift: str

    def changed(self, member: Member) -> Member:
        return replace(member, curse=self.curse, gift=self.gift)

    def told(self, member: Member) -> Line:
        return step(_("The Curse of {name} is written down.", name=member.name))


class DiceSet(MemberEvent, stored_as="rookwood.dice_set"):
    part = "dice"
    full: TraitDice
    dice: TraitDice

    def changed(self, member: Member) -> Member:
        return replace(member, full=self.full, dice=self.dice)

    def told(self, member: Member) -> Line:
        return step(_("{name} now has {dice}.", name=member.name, dice=wording.pool(self.dice)))


class DieLost(MemberEvent, stored_as="rookwood.die_lost"):
    part = "dice"
    trait: Trait

    def changed(self, member: Member) -> Member:
        return replace(member, dice=member.dice.plus(self.trait, -1))

    def told(self, member: Member) -> Line:
        return Line(_("The effort costs {name} a {trait} die.", name=member.name, trait=wording.TRAITS[self.trait]))


class MarkGained(MemberEvent, stored_as="rookwood.mark_gained"):
    part = "marks"
    mark: Mark

    def changed(self, member: Member) -> Member:
        return replace(member, marks=(*member.marks, self.mark))

    def told(self, member: Member) -> Line:
        return Line(_("The Curse marks {name}: *{mark}*.", name=member.name, mark=wording.mark(self.mark)))
