import pytest
from hypothesis import given
from hypothesis import strategies as st

from atstake.kit import Answers, Flag, Malformed, NotOffered, Number, Option, Pick, Refusal, Text

DICE = Pick("dice", "Dice", (Option("a", "A"), Option("b", "B"), Option("c", "C", "Spent")), 1, 2)
FIELDS = [Text("text", "Text", required=True), Number("face", "Face", 1, 6), Flag("flag", "Flag"), DICE]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()) | st.sampled_from("abc"),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=4,
)


@pytest.mark.parametrize("face", [0, 7, 2.5, 2.0, "3", True, None, [3]])
def test_a_number_takes_only_whole_numbers_in_its_range(face):
    with pytest.raises(Malformed):
        Number("face", "Face", 1, 6).read(face)


@pytest.mark.parametrize("text", ["", "  \n", "a\x00b", "\ud800", "\x1b[2J", "x" * 301, 5])
def test_required_text_must_be_there_printable_and_not_endless(text):
    with pytest.raises(Malformed):
        Text("text", "Text", required=True).read(text)


def test_a_line_loses_its_breaks_and_prose_keeps_them():
    assert Text("t", "T").read(" a\r\n b ") == "a b"
    assert Text("t", "T", long=True).read(" a\r\nb ") == "a\nb"


@pytest.mark.parametrize("picked", [[], ["a", "a"], ["a", "b", "c"], "a", [1]])
def test_a_pick_takes_a_list_of_the_right_size(picked):
    with pytest.raises(Malformed):
        DICE.read(picked)


def test_an_unavailable_option_is_refused_with_its_own_reason():
    with pytest.raises(NotOffered, match="Spent"):
        DICE.read(["c"])


def test_an_answer_to_nothing_is_refused():
    with pytest.raises(Malformed):
        Answers([Flag("secret", "Secret")], {"secert": True})


@given(st.sampled_from(FIELDS), JSON)
def test_any_value_is_refused_or_reads_the_same_a_second_time(field, given):
    try:
        value = field.read(given)
    except Refusal:
        return
    assert field.read(value) == value
