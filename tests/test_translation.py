"""All of our own words go through gettext."""

import gettext
import os
import re
import subprocess
import sys
from dataclasses import asdict
from string import Formatter

import pytest

from atstake.host.access import Access
from atstake.host.chronicle.markdown import as_markdown
from atstake.host.features import how_we_play
from atstake.host.features.guide import questions
from atstake.host.files.campaign import example
from atstake.host.files.reading import read_file
from atstake.host.games import game_named, installed_games
from atstake.host.store import open_store
from atstake.host.tables import Tables
from atstake.host.translator import LANGUAGES, LOCALES, Translator, translator_for
from atstake.kit import Malformed, series
from scripts.catalogue import as_text, extracted, read, updated
from tests.support import random_player
from tests.support.pages import Markup
from tests.support.random_player import RandomTable
from tests.support.repeats import Repeats

each_language = pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))
each_game = pytest.mark.parametrize("game", installed_games())


class Wordless(gettext.NullTranslations):
    """Translates every message to its placeholders alone."""

    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        return " ".join(re.findall(r"{\w+}", message))

    def ngettext(self, singular, plural, n):
        return self.gettext(singular)


@pytest.fixture(scope="module")
def messages():
    return extracted()


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


@each_game
def test_no_word_on_a_page_or_in_the_chronicle_escapes_the_catalogue(game, messages, monkeypatch):
    monkeypatch.setattr(random_player, "WORDS", ["1", "2", "3"])
    translations = Wordless()
    translator = Translator("xx", translations)
    monkeypatch.setattr(translator, "date", lambda moment: "1")
    # “How we play” has a file for each language, and the guide's answers are stored in the language that is asked for.
    monkeypatch.setitem(how_we_play.FEATURE.template_globals, "lessons", lambda *_: [how_we_play.Lesson("1", "2")] * 6)
    monkeypatch.setattr(questions, "translator_for", lambda language: translator)
    play = RandomTable(game, seed=1, example=False, players=("4", "5"))
    shown, repeats = [], Repeats()
    for turn in range(400):
        seat, offer = play.choose()
        play.play(seat, offer)
        if turn % 3 == 0:
            shown += Markup(play.table.screen(seat), translator, repeats.opens).texts
    shown.append(as_markdown(play.table.book(play.gm), translator))
    assert set(re.findall(r"[A-Za-z]{2,}", " ".join(shown))) == {play.table.name}
    assert translations.asked - {forms(english)[0] for english in messages} == set()


@each_language
def test_a_catalogue_holds_every_message_and_no_other(language, messages):
    catalogue = read(language)
    held = {each.id for each in catalogue if each.id}
    assert held ^ set(messages) == set(), "run python -m scripts.catalogue"
    assert not catalogue.obsolete
    assert [each.id for each in catalogue if each.id and (each.fuzzy or not all(forms(each.string)))] == []


def marks(text):
    """What a translation must keep: the placeholders, which of them are stressed, and how much is."""
    names = {name for _text, name, *_format in Formatter().parse(text) if name is not None}
    return names, set(re.findall(r"{(\w+)}", " ".join(text.split("*")[1::2]))), text.count("*")


@each_language
def test_a_translation_has_the_placeholders_emphasis_and_plurals_of_its_english(language):
    catalogue = read(language)
    for message in (each for each in catalogue if each.id):
        english, translated = forms(message.id), forms(message.string)
        assert len(translated) == (catalogue.num_plurals if message.pluralizable else 1), english
        for place, text in enumerate(translated):
            assert marks(text) == marks(english[-1 if place else 0]), english


def test_french_keeps_its_typography_and_needs_no_contraction_before_a_name():
    faults = re.compile(r"'|[“”]| [:;?!%»]|« |\w[;?!»]|\b(de|à|que) \*?{(name|power|character|player|readers)}")
    texts = (text for each in read("fr") if each.id for text in forms(each.string))
    assert list(filter(faults.search, texts)) == []
    assert translator_for("fr").plain(series(["a", "b"], ": ")) == "a\N{NO-BREAK SPACE}: b"


def test_updating_keeps_translations_and_guesses_none():
    old = read("fr")
    assert as_text(updated(old, {each.id: [file for file, _line in each.locations] for each in old if each.id})) == (
        LOCALES / "fr.po"
    ).read_text(encoding="utf-8")
    new = updated(old, {"Name": ["a.py"], "Names": ["a.py"], ("Bond", "Bonds"): ["b.py"]})
    assert {each.id: each.string for each in new if each.id} == {
        "Name": "Nom",
        "Names": "",
        ("Bond", "Bonds"): ("", ""),
    }


def shape(value):
    if isinstance(value, dict):
        return {key: shape(each) for key, each in value.items()}
    if isinstance(value, tuple | list):
        return list(map(shape, value))
    return bool(value) if type(value).__name__ in ("str", "Located") else value


@each_language
@each_game
def test_an_example_differs_from_the_english_only_in_its_words(game, language):
    english, translated = (example(game_named(game), each) for each in ("en", language))
    assert translated.notes != english.notes
    assert shape(asdict(translated.content)) == shape(asdict(english.content))
    for part in ("notes", "scenes"):
        ours, theirs = (list(map(asdict, getattr(each, part))) for each in (translated, english))
        assert shape(ours) == shape(theirs)
    assert shape([asdict(it.sheet) for it in translated.pages]) == shape([asdict(it.sheet) for it in english.pages])


@pytest.mark.parametrize(
    ("language", "name"), [("fr", "Le Bac de nuit"), ("en", "The Night Ferry"), ("../xx", "The Night Ferry")]
)
def test_a_table_starts_from_the_example_in_its_language_or_else_in_english(language, name):
    assert Tables(open_store(None)).create("beyond", "", True, language).name == name


@each_language
@each_game
def test_an_example_can_be_played_and_shown_in_its_language(game, language):
    play, translator = RandomTable(game, seed=2, language=language), translator_for(language)
    repeats = Repeats()
    for turn in range(100):
        seat, offer = play.choose()
        play.play(seat, offer)
        if turn % 10 == 0:
            assert "Message(" not in Markup(play.table.screen(seat), translator, repeats.opens).html
    book = play.table.book(play.gm)
    assert as_markdown(book, translator) != as_markdown(book, translator_for())


@pytest.mark.parametrize("language", LANGUAGES)
@each_game
def test_a_roster_takes_the_headings_that_a_page_lists(game, language):
    columns = game_named(game).files.roster.columns
    headings = ";".join(translator_for(language).plain(column.label) for column in columns)
    found = read_file(f"{headings}\nAda".encode())
    assert (found.game.name, found.used, found.unused) == (game, list(columns), [])


def test_a_french_roster_is_read_as_a_french_spreadsheet_writes_it():
    text = "NOM;Puissance;Traits d'ancrage;Ancrage;PNJ;Nouveautés\nAda;Aucune;Vive;Marin;VRAI;\nBen;La Mer;;;non;"
    found = read_file(text.encode())
    assert [(row["power"], row["anchor_traits"], row["cast"]) for row in found.rows] == [
        ("", ("Vive",), True),
        ("La Mer", (), False),
    ]
    assert "Did you mean “Nouveauté”?" in translator_for().plain(series(found.notices))


@pytest.mark.parametrize(("game", "name"), [("beyond", "GM"), ("beyond", "mj"), ("rookwood", "Chroniqueur")])
def test_no_player_takes_the_title_of_the_gm_in_any_language(game, name):
    tables = Tables(open_store(None))
    with pytest.raises(Malformed, match="whoever runs it"):
        Access(tables.store).join(tables.create(game, "Ours", False), name)


@pytest.mark.parametrize(
    ("locale", "said"),
    [
        ({"LANG": "fr_FR.UTF-8"}, "Résultat\N{NO-BREAK SPACE}: 2 succès"),
        ({"LANG": "en_GB.UTF-8", "LC_MESSAGES": "fr_CA", "LC_ALL": ""}, "Résultat"),
        ({"LANG": "fr_FR.UTF-8", "LC_MESSAGES": "fr", "LC_ALL": "C.UTF-8"}, "Result: 2 hits"),
        ({"LANG": "de_DE.UTF-8"}, "Result: 2 hits"),
        ({"LANG": "fr", "PYTHONIOENCODING": "ascii"}, "R?sultat : 2"),
    ],
)
def test_the_command_speaks_the_language_of_the_locale_and_loads_babel_only_to_translate(locale, said):
    others = {name: value for name, value in os.environ.items() if not name.startswith(("LC_", "LANG"))}
    roll = ["roll", "rookwood", "--dice", "brawn", "--action", "brawn", "--faces", "6"]
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "atstake", *roll],
        env=others | {"PYTHONIOENCODING": "utf-8"} | locale,
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert said in done.stdout
    assert ("babel" in done.stderr) == ("Result" not in said)
