"""Making the family's members."""

from collections.abc import Iterator

from atstake.games.rookwood import wording
from atstake.games.rookwood.events.members import DiceSet, MemberAdded
from atstake.games.rookwood.family import Family
from atstake.games.rookwood.traits import Trait, TraitDice
from atstake.kit import EVERYONE, Move, Number, Offer, Seat, Text, Turn, _

MOST_IN_A_TRAIT = 9


class AddMember(Move[Family], name="add_member"):
    def offers(self, family: Family, seat: Seat) -> Iterator[Offer]:
        usual = TraitDice(2, 2, 1)
        dice = (Number(trait, wording.TRAITS[trait], 0, MOST_IN_A_TRAIT, usual[trait]) for trait in Trait)
        yield self.offer(_("Add a family member"), Text("name", _("Name"), required=True), *dice)

    def decide(self, turn: Turn[Family]) -> None:
        member = turn.new_id()
        dice = TraitDice(*map(turn.answers.number, Trait))
        turn.record(MemberAdded(member, turn.answers.text("name")), EVERYONE)
        turn.record(DiceSet(member, dice, dice), EVERYONE)
        turn.made.append(member)
