import random

import pytest

from atstake.games.rookwood.model.kinship import Kin, Kinship
from atstake.games.rookwood.page.relations import MOST_GENERATIONS, relations
from atstake.host.files.campaign import written
from atstake.host.translator import translator_for
from atstake.kit import Malformed, Refusal
from tests.support.pages import Markup
from tests.support.playing import Evening, imported, moves, offer, refused, screen, state

plain = translator_for().plain


def add(player, kin, relative, **fields):
    player.play(offer(player, "add_kin", f":{kin}"), relative=relative, **fields)


def outline(tree):
    """Such as "Edith+Osric(Wren[Child of Edith])"."""
    names = "+".join(
        each.name + "".join(f"[{plain(note)}]" for note in each.notes) for each in (tree.head, *tree.beside)
    )
    return f"{names}({', '.join(map(outline, tree.below))})" if tree.below else names


def drawn(player):
    return list(map(outline, relations(state(player)).trees))


def figures(tree):
    return [tree.head, *tree.beside, *(each for below in tree.below for each in figures(below))]


def family_of(members):
    text = "game: rookwood\nname: Kin\nmembers:\n" + "".join(f"  - {{{each}}}\n" for each in members)
    return imported(text).state().game_state


@pytest.fixture
def house(house):
    house.gm.play("add_relative", name="Wren", hidden=False)
    return house


def test_partners_stand_together_over_their_children(house):
    add(house.ada, "partner", "Osric")
    add(house.ada, "child", "Wren")
    assert drawn(house.ben) == ["Edith+Osric(Wren[Child of Edith])"]
    add(house.ben, "child", "Wren")
    assert drawn(house.ben) == ["Edith+Osric(Wren)"]


def test_nobody_is_their_own_ancestor_and_no_kinship_is_written_twice(house):
    house.gm.play("add_relative", name="Stranger", hidden=False)
    add(house.ada, "child", "Wren")
    add(house.ben, "child", "Edith")
    with refused(house.ben, "their own ancestor", Refusal):
        add(house.ben, "parent", "Wren")
    with refused(house.ada, "on the tree already", Refusal):
        add(house.ada, "parent", "Osric")


def test_a_redo_cannot_close_a_loop(house):
    add(house.ada, "child", "Osric")
    house.ada.play("undo")
    assert drawn(house.ben) == []
    add(house.ben, "child", "Edith")
    assert "redo" not in moves(house.ada)


def test_a_secret_kinship_is_on_its_knowers_trees_alone_until_it_is_revealed(house):
    before = Markup(screen(house.ben)).html, house.ben.chronicle()
    add(house.ada, "child", "Wren", known_to="player")
    assert drawn(house.ada) == drawn(house.gm) == ["Edith(Wren[Child of Edith (hidden)])"]
    assert (Markup(screen(house.ben)).html, house.ben.chronicle()) == before
    house.ada.play("reveal_kin")
    assert drawn(house.ben) == ["Edith(Wren)"]
    assert house.told("It comes out: Wren is the child of Edith.")


def test_a_player_may_believe_what_a_secret_contradicts_which_then_cannot_be_revealed(house):
    house.gm.play("act_for", character="Wren")
    add(house.gm, "child", "Edith", known_to="chronicler")
    add(house.ada, "child", "Wren")
    assert drawn(house.ada) == ["Edith(Wren)"]
    assert drawn(house.gm) == ["Edith[Child of Wren (hidden)](Wren[Parent of Edith (hidden)])"]
    with refused(house.gm, "their own ancestor"):
        house.gm.play("reveal_kin")


def test_a_hidden_relative_is_drawn_for_the_chronicler_alone(house):
    before = relations(state(house.ada))
    house.gm.play("add_relative", name="Mordaunt", hidden=True)
    assert plain(relations(state(house.gm)).apart[-1].name) == "Mordaunt (hidden)"
    assert relations(state(house.ada)) == before


def test_either_of_the_two_may_strike_out_an_open_kinship(house):
    add(house.ada, "partner", "Osric")
    house.ben.play("remove_kin")
    assert drawn(house.ada) == []


def test_the_dead_stay_on_the_tree_and_the_removed_leave_it_until_that_is_undone(house):
    add(house.ada, "child", "Wren")
    house.knock_out()
    edith = relations(state(house.ben)).trees[0].head
    assert edith.gone
    assert "In the opium den" in plain(edith.about)
    house.gm.play("act_for", character="Wren")
    house.gm.play("remove_member")
    assert state(house.ben).kinships == {}
    house.gm.play("undo")
    assert drawn(house.ben) == ["Edith(Wren)"]


def test_the_example_family_has_a_tree_with_a_secret_that_its_campaign_file_keeps():
    evening = Evening("rookwood", example=True)
    assert drawn(evening.seat("Ada", "Hester")) == [
        "Grandmother Perpetua(Isolde(Hester, Wren), Uncle Ambrose)",
        "Aunt Lavinia(Cousin Tobias)",
    ]
    table = evening.gm._table
    again = imported(written(table.name, table.state()))
    assert "Uncle Ambrose(Little Edmund[Child of Uncle Ambrose (hidden)])" in drawn(evening.gm)[0]
    assert list(map(outline, relations(again.state().game_state).trees)) == drawn(evening.gm)


def test_a_file_may_give_a_kinship_on_both_sheets():
    assert len(family_of(["name: A, children: [b]", "name: B, parents: [A]"]).kinships) == 1


@pytest.mark.parametrize(
    ("members", "reason"),
    [
        (["name: A, parents: [B]", "name: B, parents: [A]"], "Line 5: B would be their own ancestor"),
        (["name: A, partners: [{name: A, known_to: chronicler}]"], "Line 4: A would be their own"),
        (["name: Agnes", "name: B, parents: [Agness]"], "Line 5: parents: there is no “Agness”. Did you mean “Agnes”"),
    ],
)
def test_a_file_with_an_impossible_kinship_names_its_line(members, reason):
    with pytest.raises(Malformed, match=reason):
        family_of(members)


def test_a_long_descent_goes_on_in_a_tree_of_its_own():
    family = family_of(["name: G0", *(f"name: G{n}, parents: [G{n - 1}]" for n in range(1, MOST_GENERATIONS + 1))])
    first, second = map(outline, relations(family).trees)
    assert f"[Parent of G{MOST_GENERATIONS}]" in first
    assert second == f"G{MOST_GENERATIONS}[Child of G{MOST_GENERATIONS - 1}]"


def test_whatever_the_kinships_every_member_is_drawn_once():
    unrelated, rng = family_of(f"name: M{n}" for n in range(12)), random.Random(1)
    for _family in range(200):
        family = unrelated
        for n in range(rng.randrange(25)):
            member, relative = rng.sample(list(family.members), 2)
            known_to = rng.choice(["everyone", "chronicler"])
            family = family.plus(Kinship(str(n), member, rng.choice(list(Kin)), relative, known_to))
        found = relations(family)
        everyone = [*found.apart, *(each for tree in found.trees for each in figures(tree))]
        assert sorted(each.character for each in everyone) == sorted(family.members)
