import re
from dataclasses import replace
from importlib.resources import files

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from atstake.host.files.reading import read_file
from atstake.host.store import open_store
from atstake.host.tables import Tables
from atstake.kit import Malformed

EXAMPLES = [
    (files(f"atstake.games.{game}") / "evening/example.yaml").read_text("utf-8") for game in ("beyond", "rookwood")
]


def test_a_name_is_never_read_as_a_boolean_a_number_or_nothing():
    text = "game: Rookwood\nmembers:\n" + "".join(f"  - name: {name}\n" for name in ("No", "null", "007", "1e3"))
    assert [sheet.name for sheet in read_file(text.encode()).content.members] == ["No", "null", "007", "1e3"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("game: rookwod", "Line 1: game: there is no “rookwod”. Did you mean “rookwood”?"),
        (
            "game: rookwood\nmembers:\n  - name: A\n    brwan: 2",
            "Line 4: “brwan” is not a field. Did you mean “brawn”?",
        ),
        ("game: rookwood\nmembers:\n  - name: A\n    brawn: two", "Line 4: “brawn” takes a whole number"),
        ("game: rookwood\nmembers:\n  - age: 3", "Line 3: “name” is missing."),
        ("game: rookwood\nmembers:\n  - name: A\n  - name: a", "Line 4: There is already a “a”."),
        ("game: rookwood\nnight: perhaps", "Line 2: “night” takes yes or no"),
        ("game: rookwood\nscene: a\nscene: b", "Line 3: “scene” is given twice."),
        ("game: rookwood\nscene: He said: go", "Line 2: This is not valid YAML"),
        ("game: rookwood\noptions:\n  three_dice: no_mrak", "Did you mean “no_mark”?"),
        (
            "game: rookwood\nmembers: [{name: Edith}]\nnotes:\n  - {text: Hi, to: Edit}",
            "Line 4: to: there is no “Edit”.",
        ),
        (
            "game: beyond\npowers: [{name: The Bell}]\nagents:\n  - name: A\n    bonds:\n      - power: The Bel",
            "Line 6: power: there is no “The Bel”. Did you mean “The Bell”?",
        ),
        ("game: rookwood\nmembers:\n\t- name: A", "Line 3: This is not valid YAML. Indent with spaces"),
        ('game: rookwood\nscene: "Dusk\nnight: yes\n', "Line 2: This is not valid YAML. A quotation mark opens"),
        ("game: rookwood\nmembers:\n  - {name: A, spent: brawn}", "Line 3: A has more dice spent"),
        (
            "game: rookwood\nmembers:\n  - {name: A, curse_known_to: chronicler, undiscovered_curse: Rime}",
            "Line 3: A can have only one undiscovered Curse.",
        ),
        ("game: Between & Beyond\ncast:\n  - {name: A, kind: avatar}", "Line 3: A needs a Bond"),
        (
            "game: beyond\npowers: [{name: P, hidden: yes}]\nagents: [{name: A, bonds: {power: P}}]",
            "Line 3: P is hidden, but a player would know",
        ),
        ("members:\n  - name: A", "Say which game"),
        ("game: beyond\npowers: " + "[" * 5000, "may nest 20 deep"),
        ("game: beyond\nname: &a x\npowers: [" + "*a," * 201 + "]", "200 aliases"),
        ("game: beyond\n#" + "x" * 10 * 2**20, "A campaign file may be at most 10 MB"),
        ("game: rookwood\nresources:\n" + "- x\n" * 99_000, "Line 5003: A list takes at most 5000 things."),
        ("game: rookwood\nscene: Du\x7fsk", "Line 2 holds a control character, U+007F, at position 10."),
        ("game: rookwood\nscene: *Dusk*", "Line 2: “*Dusk*” stands for nothing above it."),
        ("game: rookwood\noptions: &a {<<: *a}", "Line 2: “*a” stands for nothing above it."),
        ("game: rookwood\noptions: {<<: a}", "Line 2: “<<” takes fields"),
        ("game: rookwood\n---\nscene: Dusk", "Line 3: A second document begins here."),
        ("Here:\n```yaml\ngame: rookwood\nnight: perhaps\n```", "Line 4: “night” takes yes or no"),
        (
            "game: rookwood\nmembers:\n- {name: A, children: B}\n- {name: B, children: C}\n- {name: C, children: A}",
            "Line 5: C would be their own ancestor",
        ),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_names_its_line_and_field_and_the_nearest_word(text, reason):
    with pytest.raises(Malformed, match=re.escape(reason)):
        read_file(text.encode())


def test_aliases_cannot_multiply_a_file_without_end():
    traits = "&t [" + "x," * 100 + "]"
    anchors = f"&a [{{name: a, traits: {traits}}}" + ", {name: a, traits: *t}" * 60 + "]"
    text = f"game: beyond\ncast: [{{name: a, anchors: {anchors}}}" + ", {name: a, anchors: *a}" * 60 + "]"
    with pytest.raises(Malformed, match=r"30000 things in all\. Each alias counts in full"):
        read_file(text.encode())


def test_merges_cannot_multiply_a_file_without_end():
    doubled = "".join(f"t{n + 1}: &t{n + 1} {{<<: [*t{n}, *t{n}]}}\n" for n in range(60))
    with pytest.raises(Malformed, match="Each alias counts in full"):
        read_file(f"game: rookwood\nt0: &t0 {{night: yes}}\n{doubled}<<: *t60".encode())


def test_a_short_file_cannot_ask_for_changes_without_end(monkeypatch):
    monkeypatch.setattr("atstake.host.files.campaign.MOST_EVENTS", 1000)
    agents = ", ".join(f"{{name: a{n}, bonds: {{power: P, known_to: player}}}}" for n in range(110))
    text = f"game: beyond\npowers: [{{name: P, hidden: yes, attributes: [{'x,' * 300}]}}]\nagents: [{agents}]"
    with pytest.raises(Malformed, match="changes to a table"):
        read_file(text.encode())


def notices_of(found):
    return [str(Malformed(notice)) for notice in found.notices]


def test_merged_fields_yield_to_a_things_own_and_to_an_earlier_merge():
    found = read_file(
        b"game: rookwood\nusual: &usual {brawn: 1, guile: 1, weird: 1}\nmembers:\n"
        b"  - &nan {<<: *usual, name: Nan, brawn: 3}\n  - {name: Ivo, weird: 2, <<: [*nan, *usual]}\n"
    )
    members = [(it.name, it.brawn, it.guile, it.weird) for it in found.content.members]
    assert members == [("Nan", 3, 1, 1), ("Ivo", 3, 1, 2)]
    assert notices_of(found) == ["Line 2: “usual” is not a field, and is read only through its aliases."]


def test_a_number_sign_keeps_its_number_and_a_doubtful_comment_is_named():
    found = read_file(
        b"game: rookwood # the game\nmembers:\n  - name: Nan\n    brawn: 2 #3 before\n"
        b"    desire: The key of room #9, now\n    role: Aunt #blessed\n    gift: #1 liar\n"
        b"    assets:\n      - #2 pencil\n"
    )
    nan = found.content.members[0]
    assert (nan.brawn, nan.desire, nan.role, nan.gift) == (2, "The key of room #9, now", "Aunt", "")
    assert [notice.partition(" was taken for a comment")[0] for notice in notices_of(found)] == [
        "Line 6: “#blessed”",
        "Line 7: “#1 liar”",
        "Line 9: “#2 pencil”",
    ]


def test_a_number_sign_keeps_its_number_in_a_pages_title():
    assert read_file(b"---\ntitle: Letter #2\n---\nBurn this.").pages[0].sheet.title == "Letter #2"


@pytest.mark.parametrize("text", EXAMPLES, ids=["beyond", "rookwood"])
@pytest.mark.parametrize(
    "pasted",
    [
        lambda text: text.replace(" ", "\xa0"),
        lambda text: text.replace("  ", "\xa0 "),
        lambda text: re.sub("(?m)^ +", lambda indent: "\xa0" * len(indent[0]), text),
        "```yaml\n{}```".format,
        "Here it is:\n\n~~~\n{}~~~\n\nEnjoy!".format,
        "---\n{}---\n".format,
    ],
)
def test_a_campaign_reads_the_same_however_it_was_pasted(text, pasted):
    assert replace(read_file(pasted(text).encode()), notices=()) == read_file(text.encode())


def test_a_no_break_space_within_a_text_stays():
    found = read_file("game: rookwood\nnotes:\n  - text: |\n      Elle\xa0: Fuis\xa0!\n      -\xa0Non\n".encode())
    assert found.notes[0].text == "Elle\xa0: Fuis\xa0!\n-\xa0Non"


@settings(max_examples=40)
@given(st.sampled_from(EXAMPLES), st.floats(0, 1), st.integers(0, 30), st.text("\n :-[]{}&*!'\"#|>?,%a1\\", max_size=4))
def test_any_slip_of_the_keyboard_gives_a_campaign_or_a_clear_error(text, where, cut, typed):
    place = int(where * len(text))
    try:
        found = read_file((text[:place] + typed + text[place + cut :]).encode())
    except Malformed as refusal:
        assert len(str(refusal)) > 20  # noqa: PT017
    else:
        assert Tables(open_store(None)).import_table(found).state().gm
