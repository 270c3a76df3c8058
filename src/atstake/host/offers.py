"""A seat's offers. Each move's are worked out when first asked for, and kept while what they read stays the same."""

from collections.abc import Iterator
from dataclasses import dataclass
from sys import intern

from atstake.host.recall import changes, sharing, traced
from atstake.host.rules import Rules, Standpoint
from atstake.kit import Offer, Seat

_INTO = frozenset({"room", "room.story"})
# A move's offers are an attribute, so that a page can be told which of them it read.
_PREFIX = "to_"


class _OfOneMove(dict[tuple[str, ...], Offer]):
    __slots__ = ("reads",)
    reads: frozenset[str]


_shared = sharing(frozenset[str])


@dataclass(eq=False)
class Offers:
    rules: Rules
    standpoint: Standpoint
    seat: Seat

    def __iter__(self) -> Iterator[Offer]:
        return (offer for move in self.rules.by_move for offer in self.of(move))

    def get(self, move: str, *subject: str) -> Offer | None:
        offer: Offer | None = getattr(self, _PREFIX + move).get(subject)
        return offer

    def of(self, move: str) -> list[Offer]:
        return list(getattr(self, _PREFIX + move).values())

    def __getattr__(self, name: str) -> _OfOneMove:
        if not name.startswith(_PREFIX):
            raise AttributeError(name)
        found, reads = _OfOneMove(), list[str]()
        for offer in self.rules.offers(name.removeprefix(_PREFIX), traced(self.standpoint, _INTO, reads), self.seat):
            found[offer.subject] = offer
        found.reads = _shared(frozenset(reads))
        vars(self)[intern(name)] = found
        return found

    def moved_on(self, standpoint: Standpoint, seat: Seat) -> "Offers":
        later = Offers(self.rules, standpoint, seat)
        if seat == self.seat:
            unaffected = changes(self.standpoint, standpoint, _INTO).isdisjoint
            known = self.__dict__.copy().items()
            later.__dict__.update({name: it for name, it in known if type(it) is _OfOneMove and unaffected(it.reads)})
        return later

    def not_kept_from(self, earlier: "Offers") -> list[str]:
        """The attributes that may differ from the earlier ones."""
        kept = self.__dict__.get
        return [name for name, it in earlier.__dict__.copy().items() if kept(name) is not it]
