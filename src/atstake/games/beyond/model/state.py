"""The state of a Between & Beyond table."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from atstake.games.beyond.model.ledger import Crossroads, Entry, Sharing
from atstake.games.beyond.model.portrait import (
    Anchor,
    Attribute,
    Bond,
    Character,
    Count,
    Family,
    Fate,
    KnownTo,
    Nature,
    Power,
    PowerSecret,
    Request,
    Trait,
)
from atstake.games.beyond.model.presence import Presence, Stage
from atstake.games.beyond.model.resolution import Bet, Resolution
from atstake.games.beyond.model.scoring import Origin
from atstake.games.beyond.model.situation import Part, Piece, Revelation, Situation
from atstake.kit import EVERYONE, GM_ONLY, Audience, RecordState, Seat, distinct_names, holders_of, put
from atstake.kit.records import Identified


def _told_apart(named: Iterable[Character | Power]) -> dict[str, str]:
    """The hidden are numbered last, so that no number that an outsider sees depends on them."""
    return distinct_names({each.id: each.name for each in sorted(named, key=lambda each: each.hidden)})


@dataclass(frozen=True)
class World(RecordState):
    powers: Mapping[str, Power] = field(default_factory=dict)
    attributes: Mapping[str, Attribute] = field(default_factory=dict)
    power_secrets: Mapping[str, PowerSecret] = field(default_factory=dict)
    families: Mapping[str, Family] = field(default_factory=dict)
    characters: Mapping[str, Character] = field(default_factory=dict)
    natures: Mapping[str, Nature] = field(default_factory=dict)
    bonds: Mapping[str, Bond] = field(default_factory=dict)
    anchors: Mapping[str, Anchor] = field(default_factory=dict)
    traits: Mapping[str, Trait] = field(default_factory=dict)
    counts: Mapping[str, Count] = field(default_factory=dict)
    resolutions: Mapping[str, Resolution] = field(default_factory=dict)
    presences: Mapping[str, Presence] = field(default_factory=dict)
    situations: Mapping[str, Situation] = field(default_factory=dict)
    pieces: Mapping[str, Piece] = field(default_factory=dict)
    revelations: Mapping[str, Revelation] = field(default_factory=dict)
    ledger: Mapping[str, Entry] = field(default_factory=dict)
    sharings: Mapping[str, Sharing] = field(default_factory=dict)
    crossroads: Mapping[str, Crossroads] = field(default_factory=dict)
    requests: Mapping[str, Request] = field(default_factory=dict)
    recent_bets: tuple[Bet, ...] = ()
    #: By character, what became of each trait that everyone saw go, oldest first.
    fates: Mapping[str, tuple[Fate, ...]] = field(default_factory=dict)
    #: The table's option: whether a 6 is shown as rerolling an odd die first.
    recovering: bool = False
    #: Each character's and Power's name as it is shown, by id. Derived.
    names: dict[str, str] = field(default_factory=dict)

    def with_fate(self, fate: Fate, traits: Iterable[Trait]) -> Self:
        """Call it while the traits are still there. A secret one leaves no trace."""
        fates = dict(self.fates)
        for trait in traits:
            if trait.id in self.traits and self.portrait_audience(trait.character, trait.under).everyone:
                fates[trait.character] = (*fates.get(trait.character, ()), fate)
        return replace(self, fates=fates)

    def losing_traits_under(self, bond_or_anchor: str) -> Self:
        return self.with_fate("lost", self.traits_under(bond_or_anchor)).minus_where("under", bond_or_anchor, Trait)

    def plus(self, record: Identified) -> Self:
        if isinstance(record, Character | Power) and record.id not in self.names:
            peers = self.powers if isinstance(record, Power) else self.characters
            # A name that is new changes no number, so the others need not be told apart again.
            if record.name.casefold() not in map(str.casefold, map(self.names.__getitem__, peers)):
                world = RecordState._with(self, type(record), put, record)
                return replace(world, names=self.names | {record.id: record.name})
        return super().plus(record)

    def _with(self, kind: type, edit: Callable[..., object], *args: object) -> Self:
        world = RecordState._with(self, kind, edit, *args)
        if kind not in (Character, Power):
            return world
        return replace(world, names=_told_apart(world.characters.values()) | _told_apart(world.powers.values()))

    def name_of(self, character_or_power: str | None) -> str:
        return self.names.get(character_or_power or "", "")

    @property
    def power_names(self) -> dict[str, str]:
        return {power: self.name_of(power) for power in self.powers}

    def nature_of(self, character: str) -> Nature:
        return self.natures.get(character) or Nature(character)

    def attributes_of(self, power: str) -> list[Attribute]:
        return [attribute for attribute in self.attributes.values() if attribute.power == power]

    def secrets_of(self, power: str, kind: str) -> list[PowerSecret]:
        return [each for each in self.power_secrets.values() if (each.power, each.kind) == (power, kind)]

    def hidden_notes(self, power: str) -> PowerSecret | None:
        return next(iter(self.secrets_of(power, "notes")), None)

    def bonds_of(self, character: str) -> list[Bond]:
        return [bond for bond in self.bonds.values() if bond.character == character]

    def bonds_played_by(self, seat: Seat) -> list[Bond]:
        return [bond for bond in self.bonds.values() if seat.plays(bond.character)]

    def bonds_to(self, power: str) -> list[Bond]:
        return [bond for bond in self.bonds.values() if bond.power == power]

    def anchors_of(self, character: str) -> list[Anchor]:
        return [anchor for anchor in self.anchors.values() if anchor.character == character]

    def traits_of(self, character: str) -> list[Trait]:
        return [trait for trait in self.traits.values() if trait.character == character]

    def traits_under(self, bond_or_anchor: str) -> list[Trait]:
        return [trait for trait in self.traits.values() if trait.under == bond_or_anchor]

    def anchor_traits_of(self, character: str) -> list[Trait]:
        return [trait for anchor in self.anchors_of(character) for trait in self.traits_under(anchor.id)]

    def origin_of(self, trait: Trait) -> Origin:
        return Origin.ANCHOR if trait.under in self.anchors else Origin.BOND

    def power_behind(self, bet: Bet) -> Power | None:
        bond = self.bonds.get(bet.bond or "")
        return self.powers[bond.power] if bond else None

    def rests_on_secret_bond(self, resolution: Resolution) -> bool:
        bonds = (self.bonds.get(bet.bond or "") for bet in resolution.bond_bets)
        return any(bond and bond.known_to != KnownTo.EVERYONE for bond in bonds)

    def times(self, *counted: str) -> int:
        count = self.counts.get("/".join(counted))
        return count.times if count else 0

    def resolutions_at(self, *stages: str) -> Iterator[Resolution]:
        return (resolution for resolution in self.resolutions.values() if resolution.stage in stages)

    def is_resolving(self, character: str) -> bool:
        """Whether dice could still be rolled for them. A tie can be pushed."""
        undecided = (each for each in self.resolutions.values() if not (each.verdict and each.verdict.winner))
        return any(resolution.involves(character) for resolution in undecided)

    def presence_of(self, character: str) -> Presence | None:
        return next((presence for presence in self.presences.values() if presence.character == character), None)

    def still_in_the_story(self, characters: tuple[str, ...]) -> list[str]:
        return [character for character in characters if not self.characters[character].gone]

    def is_present(self, character: str) -> bool:
        presence = self.presence_of(character)
        return presence is not None and presence.stage != Stage.ASKED

    def pieces_of(self, situation: str) -> list[Piece]:
        pieces = [piece for piece in self.pieces.values() if piece.situation == situation]
        return [piece for part in Part for piece in pieces if piece.part == part]

    def is_known(self, piece: Piece) -> bool:
        """Whether the players have been told it in the words that it has now."""
        return piece.revealed and any(told.text == piece.text for told in self.revelations.values())

    @property
    def open_requests(self) -> list[Request]:
        return [request for request in self.requests.values() if self._stands(request)]

    def _stands(self, request: Request) -> bool:
        """A request lapses with its Bond, or with the Bond trait that it would reword."""
        carried = (trait.id for trait in self.traits_under(request.bond))
        trait_gone = request.rewording and request.trait and request.trait.id not in carried
        return request.bond in self.bonds and not trait_gone

    @property
    def novelties(self) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.part == Part.NOVELTY]

    def pending_vectors(self) -> Iterator[tuple[Situation, Piece]]:
        for piece in self.pieces.values():
            situation = self.situations.get(piece.situation)
            if (piece.part, piece.course) == (Part.VECTOR, "pending") and situation and not situation.put_away:
                yield situation, piece

    def entries_of(self, character: str) -> list[Entry]:
        return [entry for entry in self.ledger.values() if entry.character == character]

    @property
    def secretly_owing(self) -> list[str]:
        """The characters with a ledger entry that not everyone knows of."""
        return list(dict.fromkeys(each.character for each in self.ledger.values() if each.known_to != KnownTo.EVERYONE))

    def audience(self, character: str, known_to: KnownTo = KnownTo.EVERYONE) -> Audience:
        return GM_ONLY if known_to == KnownTo.GM or self.characters[character].hidden else known_to.audience(character)

    def power_audience(self, power: str) -> Audience:
        """A hidden Power is known to the players who are secretly bound to it."""
        if not self.powers[power].hidden:
            return EVERYONE
        knowing = (self.audience(bond.character, bond.known_to) for bond in self.bonds_to(power))
        return holders_of(*(character for each in knowing for character in each.holders))

    def portrait_audience(self, character: str, under: str = "") -> Audience:
        """Who may read what an Anchor or Bond carries. The portraits of the cast are the GM's alone."""
        if not self.characters[character].playable:
            return GM_ONLY
        return self.audience(character, self.bonds[under].known_to if under in self.bonds else KnownTo.EVERYONE)
