"""Sessions, scenes, day and night, and the table's options."""

from atstake.games.rookwood.events import paths
from atstake.games.rookwood.model.house_rules import HouseRules
from atstake.games.rookwood.model.state import Family
from atstake.games.rookwood.text import wording
from atstake.kit import Event, Line, Path, _, replace, series


class ClockEvent(Event[Family]):
    def touches(self) -> list[Path]:
        return [("clock",)]


class SessionBegan(ClockEvent, stored_as="rookwood.session_began"):
    session: int
    name: str

    def touches(self) -> list[Path]:
        return [*super().touches(), paths.session()]

    def apply(self, family: Family) -> Family:
        clock = replace(family.clock, session=self.session, scene=1, scene_name=self.name)
        return replace(family, clock=clock, decided=None, used_this_session=frozenset())

    def tell(self, family: Family) -> Line:
        return Line(series([_("Session {n}", n=self.session), self.name], ": "), kind="heading")


class SceneBegan(ClockEvent, stored_as="rookwood.scene_began"):
    scene: int
    name: str

    def apply(self, family: Family) -> Family:
        return replace(family, clock=replace(family.clock, scene=self.scene, scene_name=self.name), decided=None)

    def tell(self, family: Family) -> Line:
        title = series([_("Scene {n}", n=self.scene), self.name], ": ")
        # The session's heading already opens its first scene.
        return Line(title, kind="subheading" if self.name or self.scene > 1 else "step")


class LightChanged(ClockEvent, stored_as="rookwood.light_changed"):
    night: bool

    def apply(self, family: Family) -> Family:
        return replace(family, clock=replace(family.clock, night=self.night))

    def tell(self, family: Family) -> Line:
        return Line(_("Night falls.") if self.night else _("Day breaks."))


class HouseRulesSet(Event[Family], stored_as="rookwood.house_rules_set"):
    rules: HouseRules

    def apply(self, family: Family) -> Family:
        return replace(family, rules=self.rules)

    def touches(self) -> list[Path]:
        return [("house rules",)]

    def tell(self, family: Family) -> Line:
        return Line(_("The table’s options are set."), tuple(wording.house_rules(self.rules)), place="set-up")
