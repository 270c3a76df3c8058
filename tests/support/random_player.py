"""Plays any game from its offers alone."""

import random
from collections import Counter
from itertools import count

from atstake.host.access import Access
from atstake.host.deciding import Sources
from atstake.host.feature import OnAText
from atstake.host.features.picture_field import PictureField
from atstake.host.features.retelling import ON_A_PASSAGE
from atstake.host.rules import rules_of
from atstake.host.store import open_store
from atstake.host.tables import Tables
from atstake.kit import Flag, Number, Text
from tests.support.examples import examples

WORDS = ["salt", "Bell", "the *attic*", "<b>ink</b>", "{name}", "No", "é 🕯", "a, b; c", "[[salt 1]]"]
# Left alone, a random table fills up with characters and ends them all, and seldom gets to the end of a long branch.
WEIGHTS = {
    **dict.fromkeys(
        ["add_member", "correct_member", "remove_member", "make_agent", "add_cast", "add_cast_agent", "add_power"], 0.2
    ),
    **dict.fromkeys(["lose_to_curse", "make_human", "make_from_family", "add_avatar", "remove_character"], 0.1),
    **dict.fromkeys(
        [
            "end_presence",
            "add_situation",
            "describe_character",
            "go_out",
            "set_table_odds",
            "set_my_odds",
            "post",
            "x_card",
            "o_card",
            "add_boundary",
            "show_invite",
            "show_how_we_play",
            "set_portrait",
            "turn_guide",
            "end_guide",
            "end_session",
            "reveal_all",
        ],
        0.1,
    ),
    **dict.fromkeys(["cancel_action", "no_roll", "back_to_story"], 0.3),
    **dict.fromkeys(["become_power", "stay_human"], 20),
    **dict.fromkeys(["add_suggested_stake", "push", "bet_trait", "add_bet"], 4),
    **dict.fromkeys(["take_character", "confirm_holder", "declare", "summon", "question", "plead", "accept_change"], 4),
}
# Rolls are begun faster than they end, and each open one is drawn on every page.
WHEN_CROWDED = dict.fromkeys(["cancel_action", "back_to_story"], 30)
# Moves that are seldom on offer, each with those that may put it there, the last step first.
PREPARED_BY = {
    "reveal_power": ["add_power"],
    **dict.fromkeys(["reveal_power_secret", "edit_hidden_attribute"], ("add_attribute",)),
    **dict.fromkeys(["add_line", "start_session"], ("end_session",)),
    "put_page_away": ["show_page", "write_page"],
    "catch_up": ["set_by_post"],
    "spare": ["add_mark", "act_for", "set_options"],
    "answer_action": ["declare"],
    "reveal_curse": ["write_curse"],
    "reveal_relative": ["add_relative"],
    "reveal_opponent": ["add_opponent"],
    **dict.fromkeys(["push", "give_up_die"], ("push", "settle", "face", "roll", "call_roll", "declare")),
    **dict.fromkeys(["cede", "take_in"], ("cede", "ask_to_cede", "summon")),
    **dict.fromkeys(["refuse_to_cede", "mark_refusal"], ("refuse_to_cede", "ask_to_cede", "summon")),
    **dict.fromkeys(["lie", "judge_lie"], ("lie", "question", "summon")),
    **dict.fromkeys(["expose_bond", "share_trait", "open_presence"], ("summon",)),
    "push_on": ["face", "roll", "conclude", "close_bets", "declare"],
    **dict.fromkeys(["tolerate", "forbid_keeping"], ("keep_trait", "admit", "question", "summon")),
    **dict.fromkeys(
        ["pass_trait", "hold_trait", "deny_change"], ("accept_change", "plead", "admit", "question", "summon")
    ),
    **dict.fromkeys(["become_power", "stay_human"], ("judge_fate", "lose_bond", "act_for")),
}


def answer(field, rng):
    if isinstance(field, Text):
        if isinstance(field, PictureField):
            return field.default
        if not field.required and rng.random() < 0.3:
            return ""
        return "\n".join(rng.sample(WORDS, 2)) if field.long else f"{rng.choice(WORDS)} {rng.randrange(100)}"
    if isinstance(field, Number):
        return rng.randint(field.min, min(field.max, field.min + 5))
    if isinstance(field, Flag):
        return rng.random() < 0.3
    available = [option.value for option in field.options if not option.unavailable]
    return rng.sample(available, rng.randint(field.min, min(field.max, len(available))))


class RandomTable:
    weights = WEIGHTS

    def __init__(self, game, seed, example=True, db=None, players=("Ada", "Ben", "Cy"), language="en"):
        self.rng = random.Random(seed)
        dice, ids = random.Random(seed), count()
        self.sources = Sources(iter(lambda: dice.randint(1, 6), None), lambda: f"id{next(ids)}x", lambda: "2026-01-01")
        self.store = open_store(db)
        with examples(whole=False):
            self.table = Tables(self.store, self.sources).create(game, "Random", example, language)
        self.gm = self.table.state().gm
        self.seats = [self.gm, *(Access(self.store).join(self.table, name).seat for name in players)]
        self.made, self._rules, self._ever_waited_for = Counter(), rules_of(game), set()

    def choose(self):
        """A seat and one of its offers: often one that the table waits for, and most often one seldom made."""
        state, seat = self.table.state(), self.rng.choice([self.gm, *self.seats])
        if hurried := state.waits and self.rng.random() < 0.5:
            holder = state.holder(self.rng.choice(state.waits).character)
            seat = holder.id if holder else self.gm
        offers, moves = self._offers(seat), self._shuffled_moves(crowded=len(state.waits) > 4)
        for move in moves if hurried else ():
            if move in self._ever_waited_for and (waiting := [each for each in offers(move) if each.waiting]):
                return seat, self.rng.choice(waiting)
        return seat, self.rng.choice(next(filter(None, map(offers, moves))))

    def _shuffled_moves(self, crowded):
        """Of any set of moves, each comes first as often as its weight says. So few moves' offers need working out."""
        weights = self.weights | WHEN_CROWDED if crowded else self.weights
        odds = {
            move: weights.get(move, 1) * (1 + 40 / (1 + self.made.get(move, 0)) ** 2)
            for move in self._rules.by_move
            if move not in ON_A_PASSAGE
        }
        return sorted(filter(odds.get, odds), key=lambda move: self.rng.expovariate(odds[move]))

    def _offers(self, seat):
        """Gives a move's open offers. Only those on a text need the seat's whole screen, which says what is shown."""
        builder = self.table._projections.builder(seat)
        context, reader = builder.context(), builder.seat

        def of(move):
            on_a_text = isinstance(self._rules.by_move[move].move, OnAText)
            found = self.table.screen(seat).offers.of(move) if on_a_text else self._rules.offers(move, context, reader)
            self._ever_waited_for.update(move for offer in found if offer.waiting)
            return [offer for offer in found if not offer.unavailable]

        return of

    def choose_towards(self, wanted):
        """As `choose`, but once few of the wanted moves are left, none is let slip, and the rarest are prepared for."""
        if not 0 < len(wanted) < 25:
            return self.choose()
        state = self.table.state()
        waited_for = (holder.id for wait in state.waits if (holder := state.holder(wait.character)))
        offers_of = {
            seat: self._offers(seat) for seat in dict.fromkeys([self.gm, *waited_for, self.rng.choice(self.seats)])
        }
        steps = PREPARED_BY.get(self.rng.choice(sorted(wanted)), ())
        # A step may stay on offer and lead nowhere, so each is sometimes passed over.
        for move in [*sorted(wanted), *(step for step in steps if self.rng.random() < 0.75)]:
            for seat, offers_at_seat in offers_of.items():
                if offers := offers_at_seat(move):
                    return seat, self.rng.choice(offers)
        return self.choose()

    def play(self, seat, offer):
        self.made[offer.move] += 1
        return self.table.play(seat, offer.key, {field.name: answer(field, self.rng) for field in offer.fields})

    def after(self, moves):
        for _move in range(moves):
            self.play(*self.choose())
        return self

    def backup(self):
        return "".join(Tables(self.store).backup(self.table.id))

    def rooms(self, table=None):
        return [(table or self.table).state_of(seat) for seat in self.seats]

    def replayed(self):
        return Tables(self.store).get(self.table.id)
