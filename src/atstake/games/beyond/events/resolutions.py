"""A resolution, from its Intention to its telling."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import replace

from atstake.games.beyond import narrator, wording
from atstake.games.beyond.resolution import Bet, Frame, Resolution, Verdict
from atstake.games.beyond.scoring import Chain, Prism
from atstake.games.beyond.world import World
from atstake.kit import Event, Line, Path, _, drop, put, step

RECENT_BETS = 6


class IntentionStated(Event[World], stored_as="beyond.intention_stated"):
    resolution: str
    character: str | None
    frame: Frame

    def apply(self, world: World) -> World:
        return replace(world, resolutions=put(world.resolutions, self._resolution()))

    def touches(self) -> list[Path]:
        return [(self.resolution,), (self.character or "", self.resolution)]

    def tell(self, world: World) -> Line:
        return step(narrator.heading(world, self._resolution()))

    def _resolution(self) -> Resolution:
        return Resolution(self.resolution, self.character, self.frame)


class ResolutionEvent(Event[World]):
    resolution: str

    @abstractmethod
    def changed(self, resolution: Resolution, /) -> Resolution: ...

    @abstractmethod
    def told(self, world: World, resolution: Resolution, /) -> Line | None: ...

    def apply(self, world: World) -> World:
        return world.with_resolution(self.resolution, self.changed)

    def touches(self) -> list[Path]:
        return [(self.resolution,)]

    def tell(self, world: World) -> Line | None:
        return self.told(world, world.resolutions[self.resolution])


class Framed(ResolutionEvent, stored_as="beyond.framed"):
    frame: Frame

    def changed(self, resolution: Resolution) -> Resolution:
        return replace(resolution, frame=self.frame)

    def touches(self) -> list[Path]:
        return [(self.resolution, "frame")]

    def told(self, world: World, resolution: Resolution) -> Line:
        return step(_("The Focus is set: {question}", question=wording.question(self.changed(resolution))))


class BetPlaced(ResolutionEvent, stored_as="beyond.bet_placed"):
    bet: Bet

    def changed(self, resolution: Resolution) -> Resolution:
        return replace(resolution, bets=put(resolution.bets, self.bet))

    def apply(self, world: World) -> World:
        bet, recent = self.bet, world.recent_bets
        if bet.text and not bet.character:
            recent = (bet, *(other for other in recent if other.text != bet.text))[:RECENT_BETS]
        return replace(super().apply(world), recent_bets=recent)

    def touches(self) -> list[Path]:
        bet = self.bet
        return [(self.resolution, bet.trait or bet.id), *([(bet.character, bet.id)] if bet.character else [])]

    def told(self, world: World, resolution: Resolution) -> Line:
        return step(_("Bet: {bet}", bet=wording.bet(self.bet)))


class BetStruck(ResolutionEvent, stored_as="beyond.bet_struck"):
    bet: str
    trait: str | None

    def changed(self, resolution: Resolution) -> Resolution:
        return replace(resolution, bets=drop(resolution.bets, self.bet))

    def touches(self) -> list[Path]:
        return [(self.resolution, self.trait or self.bet)]

    def told(self, world: World, resolution: Resolution) -> Line:
        return step(_("Struck: {bet}", bet=wording.bet(resolution.bets[self.bet])))


class BetsClosed(ResolutionEvent, stored_as="beyond.bets_closed"):
    closed: bool

    def changed(self, resolution: Resolution) -> Resolution:
        return replace(resolution, closed=self.closed)

    def told(self, world: World, resolution: Resolution) -> Line:
        return step(_("The Bets are closed.") if self.closed else _("The Bets are open again."))


class PrismsFixed(ResolutionEvent, stored_as="beyond.prisms_fixed"):
    prisms: Mapping[str, Prism]

    def changed(self, resolution: Resolution) -> Resolution:
        return replace(resolution, chains={bet: Chain(prism) for bet, prism in self.prisms.items()})

    def told(self, world: World, resolution: Resolution) -> Line:
        return step(_("The dice are rolled for: {question}", question=wording.question(resolution)))


class DiceRolled(ResolutionEvent, stored_as="beyond.dice_rolled"):
    #: The faces that each Bet's chain gains.
    faces: Mapping[str, tuple[int, ...]]
    typed: bool

    def changed(self, resolution: Resolution) -> Resolution:
        chains = {
            bet: replace(chain, faces=chain.faces + self.faces.get(bet, ())) for bet, chain in resolution.chains.items()
        }
        return replace(resolution, chains=chains, typed=resolution.typed or self.typed)

    def touches(self) -> list[Path]:
        return [(self.resolution, "dice", bet) for bet in self.faces]

    def told(self, world: World, resolution: Resolution) -> Line:
        return step(_("A die shows {face}.", face=next(iter(self.faces.values()))[0]))


class VerdictReached(ResolutionEvent, stored_as="beyond.verdict_reached"):
    verdict: Verdict

    def changed(self, resolution: Resolution) -> Resolution:
        return replace(resolution, verdict=self.verdict)

    def told(self, world: World, resolution: Resolution) -> Line:
        return narrator.judged(world, resolution, self.verdict)


class ResolutionEnded(Event[World]):
    resolution: str

    def apply(self, world: World) -> World:
        return replace(world, resolutions=drop(world.resolutions, self.resolution))

    def touches(self) -> list[Path]:
        return [(self.resolution,)]


class OutcomeTold(ResolutionEnded, stored_as="beyond.outcome_told"):
    narration: str

    def tell(self, world: World) -> Line:
        return Line(self.narration) if self.narration else step(_("The story moves on."))


class ResolutionDropped(ResolutionEnded, stored_as="beyond.resolution_dropped"):
    def tell(self, world: World) -> Line:
        resolution = world.resolutions[self.resolution]
        text = _("Set aside: {resolution}", resolution=narrator.heading(world, resolution))
        return Line(text) if resolution.chains else step(text)
