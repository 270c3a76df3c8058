"""One person as GM and player, and the oracle."""

import re
from collections import Counter
from itertools import product

import pytest

from atstake.host.chronicle.book import WHOLE
from atstake.host.event_log import LOG_LENGTH
from atstake.host.features.oracle import PromptDrawn
from atstake.host.translator import translator_for
from atstake.web.render.panels import draw_panel
from tests.support.pages import Html, context, drawn
from tests.support.playing import Evening, last_line, moves, offer, refused, screen


@pytest.fixture
def alone():
    alone = Evening("rookwood", example=True)
    alone.gm.play("play_alone", character="Hester")
    return alone


def test_both_parts_of_a_roll_fall_to_one_seat_in_order(alone):
    tasks = []
    alone.dice(5)
    for move, fields in (("declare", {}), ("call_roll", {}), ("roll", {"dice": "Brawn"}), ("settle", {})):
        alone.gm.play(move, **fields)
        tasks += alone.gm.screen.tasks
    assert tasks == ["Set the stakes", "Choose your dice", "Settle the roll"]


def test_alone_in_beyond_one_seat_bets_for_both_sides_and_tells_the_outcome():
    alone = Evening("beyond", example=True)
    alone.gm.play("play_alone", character="Ines")
    alone.gm.play(offer(alone.gm, "declare", "State an Intention"))
    alone.gm.play("bet_trait", trait="Can quiet a room")
    alone.gm.play("add_bet", origin="inert")
    alone.gm.play("close_bets")
    assert alone.gm.screen.tasks == ("Make the roll",)
    alone.dice(4, 3)
    alone.gm.play("roll")
    assert alone.gm.screen.tasks == ("Tell what happens",)


def test_after_acting_for_another_the_gm_is_their_own_character_again(alone):
    own = alone.gm.screen.seat.characters
    assert "hand_back" not in moves(alone.gm)
    alone.gm.play("act_for", character="Wren")
    assert alone.gm.screen.seat.characters != own
    alone.gm.play("hand_back")
    assert alone.gm.screen.seat.characters == own
    alone.gm.play("stop_playing_alone")
    assert alone.gm.screen.seat.characters == ()


def test_a_friend_who_takes_the_character_has_it(alone):
    alone.seat("Ada", "Hester")
    assert alone.gm.screen.seat.characters == ()


@pytest.mark.parametrize("chances", range(1, 6))
def test_the_oracle_says_yes_at_the_chosen_odds(alone, chances):
    answers = Counter()
    for faces in product(range(1, 7), repeat=2):
        alone.dice(*faces)
        alone.gm.play("ask_oracle", question="Is it locked?", odds=str(chances))
        answers[last_line(alone.gm).text.removeprefix("The oracle is asked: Is it locked? ")] += 1
    assert answers == {
        "Yes.": 4 * chances,
        "Yes, and more than that.": chances,
        "Yes, but there is a catch.": chances,
        "No.": 4 * (6 - chances),
        "No, and worse than that.": 6 - chances,
        "No, but something is gained.": 6 - chances,
    }


def test_an_answer_is_on_the_record_with_its_odds_and_dice(alone):
    alone.dice(3, 2)
    alone.gm.play("ask_oracle", question="Is Quill alive?", odds="4")
    assert "Is Quill alive? *Yes.*\n- Likely: 4 in 6. The dice: 3, then 2" in alone.table.join("Ada").chronicle()


@pytest.mark.parametrize("game", ["beyond", "rookwood"])
@pytest.mark.parametrize(("face", "is_debt"), [(1, False), (6, True)])
def test_a_prompt_is_drawn_from_the_campaign_for_the_gm_alone(game, face, is_debt):
    evening = Evening(game, example=True)
    ada, state = evening.table.join("Ada"), screen(evening.gm).state
    evening.dice(*[face] * 30)
    evening.gm.play("draw_prompt")
    prompt = evening.gm.screen.log[-1]
    threads = [each for each in state.game.threads(state.game_state) if each.is_debt == is_debt]
    assert list(state.roles.values())[-is_debt].name in prompt.text
    assert threads[-is_debt].text in prompt.details[-1]
    assert "prompt" not in ada.chronicle()


@pytest.mark.parametrize("game", ["beyond", "rookwood"])
def test_no_part_of_a_prompt_repeats_until_its_list_is_used_up(game):
    evening = Evening(game, example=True)
    prompts, told = screen(evening.gm).state.game.prompts, []
    for _prompt in range(len(prompts.happenings) + 1):
        evening.dice(*[1] * 30)
        evening.gm.play("draw_prompt")
        told.append((last_line(evening.gm).text, *last_line(evening.gm).details[:2]))
    for keys, parts in zip(
        (prompts.happenings, prompts.places, prompts.complications), zip(*told, strict=True), strict=True
    ):
        assert len(set(parts[: len(keys)])) == len(keys)
        assert parts[len(keys)] == parts[0]


@pytest.mark.parametrize("game", ["beyond", "rookwood"])
@pytest.mark.parametrize(("key", "does"), [("accuses", "makes an accusation"), ("turns", "changes sides")])
def test_a_prompt_that_was_stored_before_a_game_had_lists_reads_as_it_did(game, key, does):
    line = screen(Evening(game).gm).state.tell(PromptDrawn("Ann", key, None))
    assert (translator_for().plain(line.text), line.details) == (f"A prompt: Ann {does}.", ())


def test_a_prompt_is_in_the_story_and_not_in_the_appendix(alone):
    alone.dice(*[1] * 30)
    alone.gm.play("draw_prompt")
    story, _heading, appendix = alone.gm.chronicle().partition("## Appendix")
    assert "A prompt" in story
    assert "A prompt" not in appendix


#: The character, a secret of theirs, and secrets of every other kind.
SECRETS = {
    "rookwood": (
        "Hester",
        "changed Grandmother",
        [
            "The truth",
            "Down in the crypt",
            "sold the house",
            "smugglers",
            "brown bottle",
            "His reflection",
            "Wren is kind",
        ],
    ),
    "beyond": (
        "Ines",
        "dynamite",
        ["The truth", "In the hold", "Rafa", "Maud", "bring it the captain", "fills in the"],
    ),
}


def unasked(gm):
    """The page and every panel that it leads to, but for what is folded, the forms, and the links to secrets."""
    pieces, opened = [*drawn(screen(gm)).values()], set()
    for piece in pieces:
        shown = re.sub(r"<details(?![^>]* open)[^>]*(going-on|outcome/).*?</details>", "", piece, flags=re.DOTALL)
        for where in {*Html(shown).panels, "search?q=the"} - opened:
            if "secrets=" not in where and not where.startswith("form"):
                opened.add(where)
                pieces.append(draw_panel(context(screen(gm)), translator_for(), where))
        yield from Html(shown).texts


@pytest.mark.parametrize("game", SECRETS)
def test_alone_the_page_shows_only_the_secrets_of_your_own_character(game):
    gm, (character, own, others) = Evening(game, example=True, whole=True).gm, SECRETS[game]
    before = " ".join(unasked(gm))
    assert [secret for secret in others if secret not in before] == []
    gm.play("play_alone", character=character)
    gm.play("note", text="I suspect the vicar.", secret=True)
    after = " ".join(unasked(gm))
    assert own in after
    assert "I suspect the vicar." in after
    assert [secret for secret in others if secret in after] == []


def test_alone_a_vector_that_is_edited_comes_into_view_without_its_situation():
    gm = Evening("beyond", example=True).gm
    gm.play("play_alone", character="Ines")
    [vector] = (cue for cue in gm.screen.cues if "ferry sinks" in cue.text)
    gm.play(vector.offer, text="The ferry burns.")
    assert "The bell of Nether Ash" not in drawn(screen(gm))["stage"]


def test_alone_the_chronicles_page_is_unspoiled_too(alone):
    table = alone.table._table
    assert "brown bottle" in str(table.book(alone.gm.id))
    book = str(table.unspoiled_book(alone.gm.id, WHOLE))
    assert ("Monday night" in book, "brown bottle" in book) == (True, False)


def test_alone_a_panel_links_to_its_secrets_only_if_that_opens_something():
    """What became of a secret Vector is in the whole log alone, and pushes the first note out of it."""
    gm = Evening("beyond", example=True).gm
    gm.play("play_alone", character="Ines")
    gm.play("note", text="Rain.", secret=False)
    address = f"retell?passage={gm.screen.log[-1].id}"
    [vector] = (cue for cue in gm.screen.cues if "ferry sinks" in cue.text)
    gm.play(vector.offer, course="averted")
    for _note in range(LOG_LENGTH - 1):
        gm.play("note", text="Wind.", secret=False)
    panel = draw_panel(context(screen(gm)), translator_for(), address)
    assert ("Rain." in panel, "Show secrets" in panel) == (True, False)


def test_alone_a_form_that_edits_keeps_the_secrets_that_it_would_overwrite(alone):
    [quill] = (page for page in alone.gm.screen.pages if page.title == "Mr Quill")
    form = draw_panel(context(screen(alone.gm)), translator_for(), f"form?offer=edit_page:{quill.id}")
    assert "He has read it" in form


@pytest.mark.parametrize("game", SECRETS)
@pytest.mark.parametrize("face", [1, 4, 6])
def test_alone_a_prompt_tells_no_secret_of_another(game, face):
    evening = Evening(game, example=True)
    evening.gm.play("play_alone", character=SECRETS[game][0])
    evening.dice(*[face] * 30)
    evening.gm.play("draw_prompt")
    prompt, public = evening.gm.screen.log[-1], screen(evening.gm).public
    assert any(role.name in prompt.text for role in public.roles.values())
    allowed = [SECRETS[game][0], *(each.text for each in public.game.threads(public.game_state))]
    assert any(each in prompt.details[-1] for each in allowed)


def test_an_empty_table_says_what_it_lacks():
    gm = Evening("beyond").gm
    with refused(gm, "First add a character"):
        gm.play("draw_prompt")
    with refused(gm, "First make a character"):
        gm.play("play_alone")
