"""Random play in which every typed text is a word of its own, so that a word on a screen shows where it came from."""

import re
from collections import Counter
from itertools import count

from pydantic_core import to_json

from atstake.host.chronicle.markdown import as_markdown
from atstake.host.screen.published import publish
from atstake.host.translator import translator_for
from atstake.kit import Audience, Pick, Text
from tests.support.pages import Browser, Markup
from tests.support.random_player import WEIGHTS, RandomTable, answer
from tests.support.repeats import Repeats

MARK = re.compile(r"mk\d+q")


def marks(anything):
    return set(MARK.findall(repr(anything)))


class MarkedTable(RandomTable):
    """Every player is an outsider to whatever they have neither typed nor been told."""

    weights = WEIGHTS | dict.fromkeys(
        ["add_resource", "reveal_resource", "reveal_curse", "reveal_skeleton", "add_opponent", "reveal_opponent"], 4
    )

    def __init__(self, game, seed, example):
        super().__init__(game, seed, example)
        self.outsiders = self.seats[1:]
        self.known = {seat: set() for seat in self.outsiders}
        self._browsers = {seat: Browser(self.table, seat) for seat in self.outsiders}
        self._words = (f"mk{number}q" for number in count())

    def fill(self, offer):
        """The answers, and the words that were typed for them. A text that a form came with is often left as it is."""
        fields, typed = {}, set()
        for field in offer.fields:
            fields[field.name] = answer(field, self.rng)
            if isinstance(field, Text) and field.default and self.rng.random() < 0.5:
                fields[field.name] = field.default
            elif isinstance(field, Text) and fields[field.name]:
                words = [next(self._words) for _line in range(1 + field.long)]
                fields[field.name] = "\n".join(words)
                typed.update(words)
        return fields, typed

    def events_shown(self, seat, entries):
        reader = self.table.state().seat(seat)
        return [each.event for entry in entries for each in entry.events if each.audience.includes(reader)]

    def output(self, seat, whole, repeats):
        """The seat's JSON and page, and if `whole`, the panels that are due and the chronicle as well."""
        screen, translator = self.table.screen(seat), translator_for()
        published = to_json(publish(screen, translator))
        if whole:
            return published, Markup(screen, opens=repeats.opens).html, as_markdown(self.table.book(seat), translator)
        self._browsers[seat].follow()
        return published, self._browsers[seat].parts

    def check_output(self, seat, about, whole, repeats):
        hidden = marks(self.output(seat, whole, repeats)) - self.known[seat]
        assert not hidden, f"after {about}, a player is shown {hidden}"


def warnings_of(offer, fields):
    """What the seat was told first: by the offer, and by each option that it chose."""
    picks = (field for field in offer.fields if isinstance(field, Pick))
    chosen = (pick.option(value).warning for pick in picks for value in fields[pick.name])
    return " ".join(translator_for().plain(warning) for warning in (offer.warning, *chosen) if warning)


def check_readers(state, seat, offer, fields, events):
    """What was typed in each field has gone to just those players whom its form named."""
    for field in offer.fields:
        typed = marks(fields[field.name]) - marks(field.default) if isinstance(field, Text) else set()
        if audiences := [each.audience for each in events if typed & marks(each.event)]:
            said = offer.readers_of(field, fields)
            chosen = tuple(fields.get(said.chosen_in, ()))
            named = said.audience | Audience(seats=chosen, holders=chosen)
            for player in (state.seat(each.id) for each in state.players if each.id != seat):
                reads = any(audience.includes(player) for audience in audiences)
                assert reads == named.includes(player), f"{offer.move} says that {named} read {field.name}: {audiences}"


def play_with_marked_words(game, reveals, warning, seeds=range(4), turns=300):
    """No move tells a player a hidden word, unless it is named in `reveals` or had a warning that matches `warning`.

    An event that does tell one must say that it `reveals`. Returns how often each move told a hidden word.
    """
    made, told, repeats = Counter(), Counter(), Repeats()
    for seed in seeds:
        play = MarkedTable(game.name, seed, example=seed % 2 == 0)
        play.made = made
        for turn in range(turns):
            seat, offer = play.choose()
            fields, typed = play.fill(offer)
            about = f"{offer.move} (seed {seed}, turn {turn})"
            asked = offer.move in reveals or re.search(warning, warnings_of(offer, fields))
            before, length = play.table.state(), play.table.length
            made[offer.move] += 1
            play.table.play(seat, offer.key, fields)
            events = [each for entry in play.table._entries[length:] for each in entry.events]
            check_readers(play.table.state(), seat, offer, fields, events)
            for outsider, known in play.known.items():
                known |= typed if outsider == seat else set()
                if play.table.state().confirmed(outsider) - before.confirmed(outsider):
                    # Being given a character opens its secrets, which is the purpose of that move.
                    known |= marks(play.events_shown(outsider, play.table._entries[:length]))
                for event in play.events_shown(outsider, play.table._entries[length:]):
                    if hidden := marks(event) - known - typed:
                        assert asked, f"{about} tells {hidden} with no warning, in {event}"
                        assert event.reveals, f"{about} tells {hidden} in {event}, which does not say that it reveals"
                        told[offer.move] += 1
                    known |= marks(event)
            # Each move is looked at by one from whom it kept a word, or else by the outsiders in turn.
            kept_from = [each for each in play.outsiders if typed - play.known[each]]
            outsider = (kept_from or play.outsiders)[turn % len(kept_from or play.outsiders)]
            is_new = repeats.is_new("made", offer.move, bool(kept_from))
            if is_new or (kept_from and repeats.is_due("secret", offer.move)) or turn % 10 == 0:
                play.check_output(outsider, about, turn % 20 == 0 or (is_new and bool(kept_from)), repeats)
        # A word stays in a chronicle or on a page, so at the end each outsider opens every kind of panel.
        for outsider in play.outsiders:
            play.check_output(outsider, about, True, Repeats())
    return told
