"""A game's moves and events together with the host's own."""

import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import Any

from atstake.host.errors import Unreadable
from atstake.host.feature import ContextMove, OfferContext, OnAText
from atstake.host.features import FEATURES
from atstake.host.games import game_named
from atstake.host.log.entries import Codec
from atstake.host.log.retractions import Redone, Undone
from atstake.host.log.undo import LeaveUndone, LossSettled, Redo, Undo, WorkLost
from atstake.host.modules import modules_in
from atstake.kit import BadGame, Event, Game, Move, NotOffered, Offer, Seat, _, events_in, moves_in, read_key


@dataclass(frozen=True, slots=True)
class Rule:
    move: Move[Any]
    #: Picks the part of the context that this move takes as its state.
    part: Callable[[OfferContext], Any]


def events_of(game: Game[Any]) -> tuple[type[Event[Any]], ...]:
    of_features = (event for feature in FEATURES for event in events_in(*modules_in(feature.module)))
    return (*game.events, *of_features, Undone, Redone, WorkLost, LossSettled)


def _features_rule(move: Move[Any]) -> Rule:
    return Rule(move, (lambda context: context) if isinstance(move, ContextMove) else attrgetter("state"))


class Rules:
    def __init__(self, game: Game[Any]) -> None:
        self.codec = Codec(events_of(game))
        rules = [
            *(Rule(move, attrgetter("state.game_state")) for move in game.moves),
            *(_features_rule(move) for feature in FEATURES for move in moves_in(*modules_in(feature.module))),
            Rule(Undo(), attrgetter("steps")),
            Rule(Redo(), attrgetter("steps")),
            Rule(LeaveUndone(), attrgetter("state")),
        ]
        self.by_move = {rule.move.name: rule for rule in rules}
        self.open_moves = {"undo", "redo", *(move.name for move in game.page.open_moves)}
        self.open_moves.update(*(feature.open_moves for feature in FEATURES))
        self._narrowers = [feature.narrow for feature in FEATURES if feature.narrow]
        if twins := [rule.move.name for rule in rules if self.by_move[rule.move.name] is not rule]:
            raise BadGame(f"{game.name}: two moves have one name, {twins[0]}. One may be a move that every game has")

    def offers(self, move: str, context: OfferContext, seat: Seat) -> Iterable[Offer]:
        rule = self.by_move.get(move)
        if rule is None or not self._is_open(move, seat):
            return ()
        if isinstance(rule.move, OnAText):
            found: Iterable[Offer] = rule.move.offers(context.state, seat, context.shown)
        else:
            found = rule.move.offers(rule.part(context), seat)
        return [narrowed for offer in found if (narrowed := self._narrowed(offer, context, seat))]

    def find(self, context: OfferContext, seat: Seat, key: str) -> tuple[Rule, Offer]:
        name, subject = read_key(key)
        rule = self.by_move.get(name)
        if rule is None:
            raise NotOffered(_("There is no such move. Send the key of one of your offers."))
        found = rule.move.find(rule.part(context), seat, subject) if self._is_open(name, seat) else None
        if (offer := self._narrowed(found, context, seat)) is None:
            raise NotOffered(_("That is not open to you now. The table may have moved on."))
        return rule, offer

    def _is_open(self, move: str, seat: Seat) -> bool:
        return not seat.discreet or (seat.is_gm and move in self.open_moves)

    def _narrowed(self, offer: Offer | None, context: OfferContext, seat: Seat) -> Offer | None:
        for narrow in self._narrowers:
            offer = offer and narrow(offer, context, seat)
        return offer


@cache
def rules_of(game_name: str) -> Rules:
    game = game_named(game_name)
    try:
        return Rules(game)
    except Exception as fault:
        logging.getLogger("atstake").exception("The rules of %s cannot be built.", game_name)
        raise Unreadable(_("The game “{game}” is broken. At Stake’s output says how.", game=game_name)) from fault
