import pytest

from atstake.host.chronicle.book import WHOLE, Selection
from atstake.host.chronicle.markdown import as_markdown
from atstake.host.errors import NotFound
from atstake.host.translator import translator_for
from tests.support.playing import Evening, moves, offer, screen


def edition(evening):
    return as_markdown(evening.gm._table.revealed_book(WHOLE), translator_for())


def test_the_gm_is_asked_first_and_the_edition_lasts_until_an_undo(evening):
    assert offer(evening.gm, "reveal_all").warning
    assert {"reveal_all", "share_private_words"}.isdisjoint(moves(evening.ada))
    evening.gm.play("reveal_all")
    assert "secrets in their places" in edition(evening)
    evening.gm.play("undo")
    with pytest.raises(NotFound):
        edition(evening)


def test_the_secrets_so_far_stand_in_their_places(evening):
    for text, secret in (("Dawn", False), ("Zebra", True), ("Dusk", False)):
        evening.gm.play("note", text=text, secret=secret)
    evening.gm.play("note", text="Mistake", secret=True)
    evening.gm.play("undo")
    evening.gm.play("reveal_all")
    evening.gm.play("note", text="Sequel", secret=True)
    evening.gm.play("note", text="Regret", secret=True)
    evening.gm.play("undo")
    book = edition(evening)
    assert book.index("Dawn") < book.index("Zebra") < book.index("Dusk")
    assert not any(word in book for word in ("Mistake", "Sequel", "Regret"))
    assert "Zebra" not in evening.ada.chronicle()


@pytest.mark.parametrize(
    ("game", "secret"), [("rookwood", "I burned the first will"), ("beyond", "Paid to see things buried")]
)
def test_what_a_sheet_has_hidden_from_the_start_is_revealed_even_in_the_story_alone(game, secret):
    evening = Evening(game, example=True, whole=True)
    evening.gm.play("reveal_all")
    assert secret in as_markdown(evening.gm._table.revealed_book(Selection(dice=False)), translator_for())
    assert secret not in evening.table.join("Ada").chronicle()


def test_private_words_go_in_only_while_their_writer_agrees(evening):
    def found():
        return [word for word in ("Okapi", "Tapir", "Gnu", "Yak") if word in edition(evening)]

    evening.ada.play("note", text="Okapi", secret=True)
    evening.ada.play("write_page", title="Tapir", hidden=True)
    evening.ada.play("post", text="Gnu", whisper=["Ben"])
    evening.ben.play("post", text="Yak", whisper=["Ada"])
    evening.gm.play("reveal_all")
    assert found() == []
    evening.ada.play("share_private_words", agreed=True)
    assert found() == ["Okapi", "Tapir", "Gnu"]
    evening.ada.play("share_private_words", agreed=False)
    assert found() == []


def test_private_words_go_in_as_they_stood_when_their_writer_agreed(evening):
    evening.ada.play("note", text="Okapi", secret=True)
    evening.gm.play("reveal_all")
    evening.ada.play("amend_note", text="Tapir")
    evening.ada.play("share_private_words", agreed=True)
    evening.ada.play("amend_note", text="Gnu")
    assert [word for word in ("Okapi", "Tapir", "Gnu") if word in edition(evening)] == ["Tapir"]


def test_the_gms_retelling_of_private_words_stays_out_with_them(evening):
    evening.ada.play("note", text="Okapi", secret=True)
    evening.gm.play("retell", passage=evening.gm.screen.log[-1].id, text="Zebra")
    evening.gm.play("reveal_all")
    assert "Zebra" not in edition(evening)


def test_what_is_erased_after_the_revealing_leaves_nothing_in_the_edition(evening):
    evening.gm.play("reveal_all")
    before = edition(evening)
    evening.gm.play("undo")
    evening.gm.play("write_page", title="Okapi", hidden=True)
    evening.gm.play("reveal_all")
    evening.gm.erase(next(thing.id for thing in evening.gm._table.erasable() if thing.name == "Okapi"))
    assert edition(evening) == before


def test_a_safety_card_reads_the_same_whoever_raised_it(evening):
    evening.ada.play("o_card")
    evening.ben.play("o_card")
    evening.gm.play("reveal_all")
    first, second = evening.gm._table.revealed_journal()[0][-3:-1]
    assert (first.line, first.source.tellers) == (second.line, frozenset())


def test_revealing_all_is_not_itself_something_that_was_found(evening):
    evening.gm.play("reveal_all")
    evening.gm.play("new_chapter")
    assert screen(evening.ada).last_time.reckoning.found == ()


@pytest.mark.parametrize(("game", "character"), [("rookwood", "Hester"), ("beyond", "Ines")])
def test_the_revealed_edition_has_retellings_and_not_what_was_left_out(game, character):
    evening = Evening(game, example=True)
    ada = evening.seat("Ada", character)
    ada.play("note", text="Okapi", secret=True)
    ada.play("retell", passage=screen(ada).log[0].id, text="Zebra")
    ada.play("reveal_note")
    evening.gm.play("note", text="Tapir", secret=True)
    evening.gm.play("leave_out", passage=screen(evening.gm).log[0].id)
    ada.play("note", text="Gnu", secret=True)
    evening.gm.play("reveal_all")
    ada.play("share_private_words", agreed=True)
    assert [word for word in ("Zebra", "Tapir", "Gnu") if word in edition(evening)] == ["Zebra", "Gnu"]


def test_the_name_behind_the_words_of_a_players_link_is_among_their_private_words(evening):
    def texts():
        return [passage.note.text for passage in evening.gm._table.revealed_journal()[0] if passage.note]

    evening.ada.play("note", text="I have [[Okapi|a plan]]")
    evening.ada.play("write_page", title="Okapi", hidden=True)
    evening.gm.play("reveal_all")
    assert texts()[-1] == "I have a plan"
    evening.ada.play("share_private_words", agreed=True)
    assert texts()[-1] == "I have [[Okapi|a plan]]"
