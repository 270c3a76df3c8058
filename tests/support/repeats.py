"""Random play meets the same situations again and again, and spends its time on those that it has met least."""

import json
from collections import Counter
from math import isqrt
from urllib.parse import parse_qsl

from atstake.kit import Message, Series, read_key


class Repeats:
    def __init__(self):
        self._met = Counter()

    def is_due(self, *situation):
        """True the 1st, 4th, 9th, 16th… time that a situation is met."""
        self._met[situation] += 1
        return isqrt(self._met[situation]) ** 2 == self._met[situation]

    def is_new(self, *situation):
        self._met[situation] += 1
        return self._met[situation] == 1

    def opens(self, screen, address):
        """Whether a panel is due, or has an offer that is waited for, or of a kind that it has not had before."""
        name, _mark, query = address.partition("?")
        args = dict(parse_qsl(query))
        panel = name, args.get("kind"), *args, screen.seat.is_gm, screen.seat.discreet
        if name == "form":
            move, subject = read_key(args["offer"])
            offer = screen.offers.get(move, *subject)
            return self.is_due(panel, move, *json.loads(args["fields"]), offer and _shape(offer))
        about = [offer for offer in screen.offers if not set(args.values()).isdisjoint(offer.subject)] if args else ()
        return any([self.is_due(panel), *(self.is_new(panel, _shape(offer)) or offer.waiting for offer in about)])


def _shape(offer):
    """What is left of an offer without its ids, its numbers and what people typed."""
    fields = tuple(map(_field_shape, offer.fields))
    return offer.move, offer.waiting, *map(_wording, (offer.label, offer.unavailable, offer.warning)), fields


def _field_shape(field):
    options = getattr(field, "options", ())
    notes = any(each.unavailable for each in options), any(each.warning for each in options)
    return _wording(field.label), _wording(field.hint), bool(field.default), min(len(options), 2), notes


def _wording(words):
    if isinstance(words, Series):
        return frozenset(map(_wording, words.parts))
    return words.text if isinstance(words, Message) else bool(words)
