"""What must hold in every game, however it is played."""

import re
from collections import Counter
from contextlib import contextmanager
from unittest.mock import patch

from atstake.host.log import narration, projection
from atstake.host.log.projection import SHARED_SCREEN
from atstake.host.screen.published import publish
from atstake.host.translator import translator_for
from atstake.kit import read_key
from atstake.web.render.board import Boards
from atstake.web.render.page import Page
from tests.support.pages import Browser, Markup, context
from tests.support.random_player import RandomTable, answer
from tests.support.repeats import Repeats

#: A stored link holds this, and no reader may be given one.
BOUND_LINK = "\x02"
#: Pages are checked all through the first tables. At later ones, they are checked only around a move that is new.
WATCHED_TABLES = 3


@contextmanager
def close_checkpoints():
    """An undo folds again from the last checkpoint. With close ones that is quick, and many undos cross one."""
    with patch.object(projection, "CHECKPOINT_EVERY", 8), patch.object(narration, "CHECKPOINT_EVERY", 8):
        yield


@close_checkpoints()
def play_at_random(game, check):
    """Plays until every move has been made and has had a control on a page, and five tables at least.

    Returns the moves never made, and those that never had a control.
    """
    made, placed, repeats = Counter(), set(), Repeats()
    every_move = {move.name for move in game.moves}
    for seed in range(30):
        # A move that has only been made where it had no control is sought again.
        for move in every_move - placed:
            del made[move]
        watched, may_stop = seed < WATCHED_TABLES, seed >= 5
        if may_stop and every_move <= set(made):
            break
        play = RandomTable(game.name, seed, example=seed % 3 != 1)
        play.made, browser = made, Browser(play.table, play.seats[seed % len(play.seats)])
        if seed % 3 == 2:
            play.table.play(play.gm, "set_by_post", {"by_post": True})
        for turn in range(300):
            if may_stop and every_move <= set(made) & placed:
                break
            if watched and turn % 40 == 1:
                _check_public_pages(play, repeats)
            seat, offer = play.choose_towards(every_move - set(made))
            if (watched and turn % 25 == 0) or offer.move not in placed:
                placed |= _check_page(play.table.screen(seat), repeats, {offer.move} - placed)
            undoing = offer.move != "undo" and play.rng.random() < 0.15
            before, length = play.rooms() if undoing else None, play.table.length
            # A page keeps more of its parts while the table waits, so each move is followed both then and otherwise.
            untried = repeats.is_new("followed", offer.move, bool(play.table.state().waits))
            if untried:
                browser.follow()
            entry = play.play(seat, offer)
            # A move that starts a session is two entries.
            undoing = undoing and play.table.length == length + 1
            check(play.table.state().game_state)
            compared = untried or (watched and turn % 10 == 0)
            # For ten moves in each thirty, the page keeps up move by move. In between it falls behind, as a phone does.
            if compared or (watched and turn % 30 <= 10):
                browser.follow()
            if compared:
                assert browser.regions() == browser.drawn_afresh(), f"after {offer.move} (seed {seed})"
            if turn % 3 == 0:
                _check_somebody_can_go_on(play)
            if undoing and play.table._entries[-1].undoable_by != "nobody":
                after = play.rooms()
                play.table.play(play.gm, f"undo:{entry}", {})
                assert play.rooms() == before, f"undoing {offer.move} (seed {seed})"
                check(play.table.state().game_state)
                if play.rng.random() < 0.3:
                    play.table.play(play.gm, f"redo:{entry}", {})
                    assert play.rooms() == after, f"redoing {offer.move} (seed {seed})"
        replayed = play.replayed()
        assert play.rooms(replayed) == play.rooms()
        assert [replayed.journal(seat) for seat in play.seats] == [play.table.journal(seat) for seat in play.seats]
    return sorted(every_move - set(made)), sorted(every_move - placed)


def _check_page(screen, repeats, sought):
    """Returns the moves that have a control. Those `sought` or waited for are looked for in every panel but forms."""
    page, waiting = _checked(Markup(screen, opens=repeats.opens)), [each for each in screen.offers if each.waiting]
    keys = page.keys
    if sought - _moves_in(keys) or any(offer.key not in keys for offer in waiting):
        keys |= _checked(Markup(screen, opens=lambda _screen, address: not address.startswith("form?"))).keys
    assert repr(BOUND_LINK)[1:-1] not in repr(publish(screen, translator_for()))
    for offer in waiting:
        assert offer.key in keys, f"the table waits for {offer.move}, which has no control"
    return _moves_in(keys)


def _checked(page):
    assert page.repeated_ids == []
    text = " ".join(page.texts)
    assert "Message(" not in text
    assert "Series(" not in text
    assert "<b>ink" not in page.html
    assert BOUND_LINK not in page.html
    for form in re.findall("<form .*?</form>", page.html, re.DOTALL):
        if "data-offer=" in form and re.search('<textarea|<input type="text"', form):
            assert re.search('class="readers|Post to everyone', form), f"it does not say who will read it: {form[:200]}"
    return page


def _moves_in(keys):
    return {read_key(key)[0] for key in keys if key}


def whole_page(screen):
    return filter(None, Page(translator_for(), Boards()).update(context(screen))["regions"].values())


def _check_public_pages(play, repeats):
    """The shared screen, and a GM's with the secrets hidden, from which a move is made."""
    shared, discreet = (play.table.screen(seat, discreet=True) for seat in (SHARED_SCREEN.id, play.gm))
    assert shared.state == discreet.state == play.table.state_of(None)
    assert Markup(shared).keys == {None}
    assert BOUND_LINK not in "".join(whole_page(shared))
    assert not any(passage.secret for passage in shared.log)
    Markup(discreet, opens=repeats.opens)
    if open_offers := [offer for offer in discreet.offers if not offer.unavailable]:
        offer = play.rng.choice(open_offers)
        play.table.play(play.gm, offer.key, {each.name: answer(each, play.rng) for each in offer.fields}, discreet=True)


def _check_somebody_can_go_on(play):
    """Whatever is waited for, the GM has the next step or can act for whoever has."""
    screen = play.table.screen(play.gm)
    for wait in screen.waits:
        if wait.character is None or screen.seat.plays(wait.character):
            assert any(offer.waiting for offer in screen.offers), wait
        else:
            assert screen.offers.get("act_for").allows("character", wait.character), wait
