"""An action and its stakes, before any die is picked up, and how it ends."""

from abc import abstractmethod

from atstake.games.rookwood import narrator
from atstake.games.rookwood.events import paths
from atstake.games.rookwood.model.action import Action, Scale, Stake
from atstake.games.rookwood.model.state import Family
from atstake.games.rookwood.model.traits import Trait
from atstake.games.rookwood.text import wording
from atstake.kit import Event, Line, Path, RollPart, TouchesRecord, Words, _, drop, put, replace, series, step

RECENT_STAKES = 6


def change_to(family: Family, action: Action, text: Words) -> Line:
    """A step until the dice are picked up. While several actions are open, it says whose this is."""
    named = series([family.name_of(action.member), text], " · ") if len(family.actions) > 1 else text
    return Line(named, roll=RollPart(action.id, (text,))) if action.dice else step(named)


class ActionDeclared(Event[Family], stored_as="rookwood.action_declared"):
    action: str
    member: str
    text: str
    trait: Trait

    def apply(self, family: Family) -> Family:
        return replace(family.plus(self._action()), decided=None) if self.member in family.members else family

    def touches(self) -> list[Path]:
        return [(self.action,), (self.member, "actions", self.action), paths.fitness(self.member, self.action)]

    def tell(self, family: Family) -> Line:
        name = family.members[self.member].name
        return step(_("{name} declares: {deed}.", name=name, deed=wording.deed(self._action())))

    def _action(self) -> Action:
        return Action(self.action, self.member, self.text, self.trait, plain_trait=self.trait)


class RollAsked(ActionDeclared, stored_as="rookwood.roll_asked"):
    """An action that the Chronicler opens, and that the member did not declare."""

    def tell(self, family: Family) -> Line:
        asked = _("The Chronicler asks {name} for a roll.", name=family.members[self.member].name)
        return step(series([asked, self.text], " "))


class ActionEvent(TouchesRecord, Event[Family]):
    action: str

    @abstractmethod
    def changed(self, action: Action, /) -> Action: ...

    def told(self, family: Family, action: Action, /) -> Line | None:
        return None

    def apply(self, family: Family) -> Family:
        return family.changed(Action, self.action, self.changed)

    def tell(self, family: Family) -> Line | None:
        action = family.actions[self.action]
        line = self.told(family, action)
        if line and action.dice and not line.roll:
            return replace(line, roll=RollPart(action.id, (line.text,)))
        return line


class ActionWorded(ActionEvent, stored_as="rookwood.action_worded"):
    text: str
    hope: str
    fear: str
    scale: Scale

    def changed(self, action: Action) -> Action:
        return replace(action, text=self.text, hope=self.hope, fear=self.fear, scale=self.scale)

    def touches(self) -> list[Path]:
        return [(self.action, "words")]

    def told(self, family: Family, action: Action) -> Line:
        return step(_("The action of {name} is put into words.", name=family.name_of(action.member)))


class ActionTyped(ActionEvent, stored_as="rookwood.action_typed"):
    trait: Trait
    gift: bool

    def changed(self, action: Action) -> Action:
        plain_trait = action.plain_trait if self.gift else self.trait
        return replace(action, trait=self.trait, gift=self.gift, plain_trait=plain_trait)

    def touches(self) -> list[Path]:
        return [(self.action, "type")]

    def told(self, family: Family, action: Action) -> Line:
        return change_to(family, action, _("It becomes {kind}.", kind=wording.kind_of(self.changed(action))))


class AimJudged(ActionEvent, stored_as="rookwood.aim_judged"):
    certain: bool

    def changed(self, action: Action) -> Action:
        return replace(action, certain=self.certain)

    def touches(self) -> list[Path]:
        return [(self.action, "aim")]

    def told(self, family: Family, action: Action) -> Line:
        return change_to(family, action, _("The aim itself is certain.") if self.certain else _("The aim is in doubt."))


class ActionPutFirst(Event[Family], stored_as="rookwood.action_put_first"):
    action: str

    def apply(self, family: Family) -> Family:
        return replace(family, actions=dict(sorted(family.actions.items(), key=lambda item: item[0] != self.action)))

    def touches(self) -> list[Path]:
        return [(self.action, "order")]

    def tell(self, family: Family) -> Line:
        return Line(_("{name} acts first.", name=family.actor(self.action).name))


class StakeSet(ActionEvent, stored_as="rookwood.stake_set"):
    stake: Stake

    def changed(self, action: Action) -> Action:
        return replace(action, stakes=put(action.stakes, self.stake))

    def apply(self, family: Family) -> Family:
        stake, recent = self.stake, family.recent_stakes
        if stake.text and not stake.stock:
            others = (other for other in recent if other.id != stake.id and other.text != stake.text)
            recent = (stake, *others)[:RECENT_STAKES]
        return replace(super().apply(family), recent_stakes=recent)

    def touches(self) -> list[Path]:
        # A link can close a circle through any of the other stakes.
        own = (self.action,) if self.stake.requires or self.stake.excludes else (self.action, self.stake.id)
        return [own, paths.mark_risks()] if self.stake.stock == "mark" else [own]

    def told(self, family: Family, action: Action) -> Line:
        return change_to(family, action, _("At stake: {stakes}", stakes=wording.stake(self.stake, action)))


class StakeStruck(ActionEvent, stored_as="rookwood.stake_struck"):
    stake: str
    mark_risk: bool = False

    def changed(self, action: Action) -> Action:
        placed = tuple(stake for stake in action.placed if stake != self.stake)
        return replace(action, stakes=drop(action.stakes, self.stake), placed=placed)

    def touches(self) -> list[Path]:
        own = (self.action, self.stake)
        return [own, paths.mark_risks()] if self.mark_risk else [own]

    def told(self, family: Family, action: Action) -> Line:
        return change_to(family, action, _("Struck: {stake}", stake=wording.stake(action.stakes[self.stake], action)))


class MarkRiskLifted(StakeStruck, stored_as="rookwood.mark_risk_lifted"):
    """Its Mark has been hidden or taken off."""

    mark_risk: bool = True

    def told(self, family: Family, action: Action) -> Line:
        return Line(_("No longer at stake: {stake}", stake=wording.stake(action.stakes[self.stake], action)))


class RollCalled(ActionEvent, stored_as="rookwood.roll_called"):
    def changed(self, action: Action) -> Action:
        return replace(action, called=True, was_called=True)

    def told(self, family: Family, action: Action) -> Line:
        return change_to(family, action, _("The Chronicler calls for the roll."))


class StakesReopened(ActionEvent, stored_as="rookwood.stakes_reopened"):
    def changed(self, action: Action) -> Action:
        return replace(action, called=False)


class ActionClosed(Event[Family]):
    action: str
    #: Some stored entries lack it.
    member: str = ""

    def apply(self, family: Family) -> Family:
        return family.minus(Action, self.action)

    def touches(self) -> list[Path]:
        return [(self.action,), paths.fitness(self.member, self.action), paths.hand(self.member, self.action)]


class ActionSettled(ActionClosed, stored_as="rookwood.action_settled"):
    narration: str = ""

    def apply(self, family: Family) -> Family:
        if action := family.actions.get(self.action):
            risked = {stake.text for stake in action.mark_risks}
            marks = {mark.id for mark in family.actor(action.id).marks if mark.text in risked}
            family = replace(family, used_this_session=family.used_this_session | marks)
        return super().apply(family)

    def tell(self, family: Family) -> Line:
        return narrator.settled(family, family.actions[self.action], self.narration)


class ActionDone(ActionClosed, stored_as="rookwood.action_done"):
    def tell(self, family: Family) -> Line:
        name, action = family.actor(self.action).name, family.actions[self.action]
        if not (action.text or action.gift):
            return Line(_("{name} acts, and nothing stands in the way.", name=name))
        return Line(_("{name} needs no roll: *{deed}*.", name=name, deed=wording.deed(action)))


class ActionCancelled(ActionClosed, stored_as="rookwood.action_cancelled"):
    after_the_call: bool = False

    def tell(self, family: Family) -> Line:
        action = family.actions[self.action]
        name, deed = family.actor(self.action).name, wording.deed(action)
        if self.after_the_call:
            text = _("Set aside after the roll was called: {name}, *{deed}*.", name=name, deed=deed)
            stakes = tuple(filter(None, [narrator.at_stake(family, action)]))
            return Line(text, stakes, roll=RollPart(action.id, (), text, stakes))
        text = _("Set aside: {name}, *{deed}*.", name=name, deed=deed)
        return Line(text, roll=RollPart(action.id, (), text)) if action.dice else step(text)
