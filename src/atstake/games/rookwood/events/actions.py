"""An action, from declaring it to settling it."""

from abc import abstractmethod
from dataclasses import replace

from atstake.games.rookwood import narrator, wording
from atstake.games.rookwood.action import Action, Die, Stake
from atstake.games.rookwood.family import Family
from atstake.games.rookwood.member import Member
from atstake.games.rookwood.scoring import Score
from atstake.games.rookwood.traits import Trait
from atstake.kit import Event, Line, Path, _, drop, ngettext, put, step

RECENT_STAKES = 6


class ActionDeclared(Event[Family], stored_as="rookwood.action_declared"):
    action: str
    member: str
    text: str
    trait: Trait
    gift: bool

    def apply(self, family: Family) -> Family:
        if self.member not in family.members:
            return family
        return replace(family, actions=put(family.actions, self._action()))

    def touches(self) -> list[Path]:
        return [(self.action,), (self.member, "actions", self.action)]

    def tell(self, family: Family) -> Line:
        name = family.members[self.member].name
        return step(_("{name} declares: {deed}.", name=name, deed=wording.deed(self._action())))

    def _action(self) -> Action:
        return Action(self.action, self.member, self.text, self.trait, self.gift)


class ActionEvent(Event[Family]):
    action: str

    @abstractmethod
    def changed(self, action: Action, /) -> Action: ...

    @abstractmethod
    def told(self, member: Member, action: Action, /) -> Line | None: ...

    def apply(self, family: Family) -> Family:
        return family.with_action(self.action, self.changed)

    def touches(self) -> list[Path]:
        return [(self.action,)]

    def tell(self, family: Family) -> Line | None:
        return self.told(family.actor(self.action), family.actions[self.action])


class ActionWorded(ActionEvent, stored_as="rookwood.action_worded"):
    text: str
    hope: str
    fear: str

    def changed(self, action: Action) -> Action:
        return replace(action, text=self.text, hope=self.hope, fear=self.fear)

    def touches(self) -> list[Path]:
        return [(self.action, "words")]

    def told(self, member: Member, action: Action) -> Line:
        return step(_("The action of {name} is put into words.", name=member.name))


class ActionTyped(ActionEvent, stored_as="rookwood.action_typed"):
    trait: Trait
    gift: bool

    def changed(self, action: Action) -> Action:
        plain_trait = action.plain_trait if self.gift else self.trait
        return replace(action, trait=self.trait, gift=self.gift, plain_trait=plain_trait)

    def touches(self) -> list[Path]:
        return [(self.action, "type")]

    def told(self, member: Member, action: Action) -> Line:
        return step(_("It becomes {kind}.", kind=wording.kind_of(self.changed(action))))


class StakeSet(ActionEvent, stored_as="rookwood.stake_set"):
    stake: Stake

    def changed(self, action: Action) -> Action:
        return replace(action, stakes=put(action.stakes, self.stake))

    def apply(self, family: Family) -> Family:
        stake, recent = self.stake, family.recent_stakes
        if stake.text:
            others = (other for other in recent if other.id != stake.id and other.text != stake.text)
            recent = (stake, *others)[:RECENT_STAKES]
        return replace(super().apply(family), recent_stakes=recent)

    def touches(self) -> list[Path]:
        return [(self.action, self.stake.id)]

    def told(self, member: Member, action: Action) -> Line:
        return step(_("At stake: {stakes}", stakes=wording.stake(self.stake, action)))


class StakeStruck(ActionEvent, stored_as="rookwood.stake_struck"):
    stake: str

    def changed(self, action: Action) -> Action:
        placed = tuple(stake for stake in action.placed if stake != self.stake)
        return replace(action, stakes=drop(action.stakes, self.stake), placed=placed)

    def touches(self) -> list[Path]:
        return [(self.action, self.stake)]

    def told(self, member: Member, action: Action) -> Line:
        return step(_("Struck: {stake}", stake=wording.stake(action.stakes[self.stake], action)))


class RollCalled(ActionEvent, stored_as="rookwood.roll_called"):
    def changed(self, action: Action) -> Action:
        return replace(action, called=True)

    def told(self, member: Member, action: Action) -> Line:
        return step(_("The Chronicler calls for the roll."))


class DiceTaken(ActionEvent, stored_as="rookwood.dice_taken"):
    member: str
    dice: tuple[Trait, ...]

    def changed(self, action: Action) -> Action:
        return replace(action, dice=(*action.dice, *map(Die, self.dice)), score=None, placed=())

    def touches(self) -> list[Path]:
        return [(self.action,), (self.member, "dice", self.action)]

    def told(self, member: Member, action: Action) -> Line:
        return step(ngettext("{name} rolls {n} die.", "{name} rolls {n} dice.", len(self.dice), name=member.name))


class DiceRolled(ActionEvent, stored_as="rookwood.dice_rolled"):
    """Faces for the dice that have none yet, in order."""

    faces: tuple[int, ...]
    typed: bool

    def changed(self, action: Action) -> Action:
        faces = iter(self.faces)
        dice = tuple(die if die.face else Die(die.trait, next(faces, None)) for die in action.dice)
        return replace(action, dice=dice, typed=action.typed or self.typed)

    def told(self, member: Member, action: Action) -> Line:
        return step(_("A die shows {face}.", face=self.faces[-1]))


class RollScored(ActionEvent, stored_as="rookwood.roll_scored"):
    score: Score

    def changed(self, action: Action) -> Action:
        return replace(action, score=self.score)

    def told(self, member: Member, action: Action) -> Line:
        return narrator.rolled(member, action, self.score)


class HitsPlaced(ActionEvent, stored_as="rookwood.hits_placed"):
    placed: tuple[str, ...]

    def changed(self, action: Action) -> Action:
        return replace(action, placed=self.placed)

    def told(self, member: Member, action: Action) -> Line:
        if len(self.placed) > len(action.placed):
            return step(_("{name} places a hit.", name=member.name))
        return step(_("{name} takes a hit back.", name=member.name))


class ActionClosed(Event[Family]):
    action: str

    def apply(self, family: Family) -> Family:
        return replace(family, actions=drop(family.actions, self.action))

    def touches(self) -> list[Path]:
        return [(self.action,)]


class ActionSettled(ActionClosed, stored_as="rookwood.action_settled"):
    def tell(self, family: Family) -> Line:
        return narrator.settled(family.actor(self.action), family.actions[self.action])


class ActionDone(ActionClosed, stored_as="rookwood.action_done"):
    def tell(self, family: Family) -> Line:
        deed = wording.deed(family.actions[self.action])
        return Line(_("{name} needs no roll: *{deed}*.", name=family.actor(self.action).name, deed=deed))


class ActionCancelled(ActionClosed, stored_as="rookwood.action_cancelled"):
    def tell(self, family: Family) -> Line:
        action = family.actions[self.action]
        text = _("Set aside: {name}, *{deed}*.", name=family.actor(self.action).name, deed=wording.deed(action))
        return Line(text) if action.dice else step(text)
