import pytest

from atstake import Malformed
from atstake.host.features.scenes.desk import scene_at_hand
from atstake.host.features.scenes.plans import Plans
from atstake.host.features.scenes.present import present_scene
from atstake.host.features.spotlight import longest_without_a_roll
from atstake.host.files.campaign import read_campaign, written
from atstake.host.store import open_store
from atstake.host.tables import Tables
from atstake.host.translator import translator_for
from atstake.web.render.panels import draw_panel
from tests.support.pages import Html, Markup, context, drawn
from tests.support.pictures import file_of
from tests.support.playing import Evening, offer, screen, state

ROLLS = {
    "rookwood": ("ask_roll", "members", {"trait": "Guile", "risks": "wake the dog\nslip", "rewards": "find the key"}),
    "beyond": ("ask_for_roll", "characters", {"living_names": "wake the dog", "inert_names": "slip"}),
}


@pytest.fixture(params=ROLLS)
def table(request):
    table = Evening(request.param, example=True).without_pages()
    table.game, table.name = request.param, {"rookwood": "Hester", "beyond": "Ines"}[request.param]
    table.ada = table.seat("Ada", table.name)
    table.gm.play("write_page", title="The zebra letter", kind="handout")
    table.gm.play(
        "prepare_scene",
        title="The mill",
        line="The wheel turns.",
        text="It is [[The zebra letter|dark]].",
        gm_text="A zebra waits. Show [[The zebra letter]].",
        backdrop="Indoors",
        light="Night",
        rule="Zebras count twice.",
    )
    table.gm.play("prepare_scene", title="The zebra weir")
    fields = ROLLS[table.game][2]
    table.gm.play("prepare_roll", page="The mill", name="Creep in", won="To [[The zebra weir]]", **fields)
    return table


def sent(player):
    return repr((player.screen, player.chronicle(), Markup(screen(player)).html))


def desk(gm):
    return drawn(screen(gm))["stage"]


def test_starting_a_prepared_scene_gives_everyone_its_look_and_its_words_and_no_secret(table):
    assert "mill" not in sent(table.ada)
    table.gm.play("new_scene", name="The mill")
    scene = present_scene(screen(table.ada).state)
    assert (scene.title, scene.line, scene.night) == ("The mill", "The wheel turns.", True)
    assert table.ada.screen.log[-1].text == "It is dark."
    assert "zebra" not in sent(table.ada).lower()
    assert all(
        words in desk(table.gm) for words in ("A zebra waits", "Creep in", "count twice", "Next: The zebra weir")
    )

    table.gm.play("undo")
    assert [each for each in ("The mill", "wheel turns", "It is dark") if each in sent(table.ada)] == []


def test_a_scene_that_is_started_again_is_not_read_again(table):
    for name in ("The mill", "The yard", "The mill"):
        table.gm.play("new_scene", name=name)
    assert table.ada.chronicle().count("It is dark") == 1


def test_a_scene_page_with_no_plan_keeps_its_text_and_picture(table):
    table.gm.play("write_page", title="The loft", kind="scene", text="A zebra", picture=table.gm.add_picture(file_of()))
    table.gm.play("new_scene", name="The loft")
    assert ("zebra" in sent(table.ada).lower(), present_scene(screen(table.ada).state).picture) == (False, "")


def test_a_scenes_picture_opens_to_everyone_once_it_starts(table):
    picture = table.gm.add_picture(file_of())
    table.gm.play(offer(table.gm, "edit_scene", "The mill"), picture=picture)
    with pytest.raises(Exception, match="no such picture"):
        table.ada.picture(picture)
    table.gm.play("new_scene", name="The mill")
    assert table.ada.picture(picture)


def test_once_a_prepared_roll_is_asked_for_the_desk_says_where_it_leads(table):
    move, who, fields = ROLLS[table.game]
    table.gm.play("new_scene", name="The mill")
    assert "If they win" not in desk(table.gm)
    table.gm.play(move, **{who: table.name, "text" if table.game == "rookwood" else "focus": "Creep in"}, **fields)
    table.gm.play("cancel_action" if table.game == "rookwood" else "back_to_story")
    assert "If they win" in desk(table.gm)


def test_a_prepared_roll_is_led_by_one_character(table):
    table.seat("Ben", other := {"rookwood": "Wren", "beyond": "Yusuf"}[table.game])
    table.gm.play("new_scene", name="The mill")
    (where,) = (each for each in Html(desk(table.gm)).panels if each.startswith("prepared_roll"))
    panel = draw_panel(context(screen(table.gm)), translator_for(), where)
    assert (table.name in panel, other in panel, "Everyone" in panel) == (True, True, False)


def test_the_gm_keeps_the_scenes_notes_during_a_roll(table):
    move, who, fields = ROLLS[table.game]
    table.gm.play("new_scene", name="The mill")
    table.gm.play(move, **{who: table.name}, **fields)
    notes = Markup(screen(table.gm)).panels["scene_notes"]
    assert [notes.count(words) for words in ("A zebra waits", "count twice")] == [1, 1]
    assert "zebra" not in sent(table.ada).lower()


def test_the_gm_can_read_where_a_prepared_roll_leads_while_it_is_played(table):
    move, who, _fields = ROLLS[table.game]
    table.gm.play("new_scene", name="The mill")
    whole = screen(table.gm).state
    [roll] = scene_at_hand(whole, Plans.of(whole).present).rolls
    table.gm.play(move, **{who: table.name}, **roll.answers)
    assert "The zebra weir" in Markup(screen(table.gm)).panels["scene_notes"]
    assert "zebra" not in sent(table.ada).lower()


def test_the_desk_opens_a_page_of_no_kind_and_shows_a_handout():
    evening = Evening("beyond", example=True, whole=True)
    stage = desk(evening.gm)
    assert [words in stage for words in ("Open: The truth", "Show “The bell song”")] == [True, True]
    assert "Show “The truth”" not in stage


def test_after_an_ending_the_other_endings_are_not_left_to_play():
    gm = Evening("beyond", example=True, whole=True).gm
    for title in [page.title for page in gm.screen.pages if page.kind == "scene"][1:7]:
        gm.play("new_scene", name=title)
    assert "Choose the next scene" in desk(gm)
    gm.play("new_scene", name="A quiet morning")
    assert "Choose the next scene" not in desk(gm)


def test_scenes_skipped_before_an_ending_are_not_next_in_the_following_session():
    gm = Evening("beyond", example=True, whole=True).gm
    gm.play("new_scene", name="The fourth stroke")
    gm.play("end_session")
    gm.play("start_session")
    assert ("Next: " in desk(gm), "Choose the next scene" in desk(gm)) == (False, True)
    gm.play("prepare_scene", title="The inquiry")
    assert "Next: The inquiry" in desk(gm)
    gm.play("new_scene", name="In the hold")
    assert "Next: The saloon" in desk(gm)


def test_alone_the_desk_has_no_players_to_tell():
    gm = Evening("beyond", example=True, whole=True).gm
    assert "Tell the players" in desk(gm)
    gm.play("play_alone", character="Ines")
    assert ("Tell the players" in desk(gm), "Each reason why" in desk(gm)) == (False, True)


def test_scenes_are_put_in_order(table):
    table.gm.play("move_scene", page="The zebra weir", place=1)
    assert [option.label for option in offer(table.gm, "move_scene").fields[0].options] == [
        "The zebra weir",
        "The mill",
    ]


def test_scenes_come_back_from_a_campaign_file_and_only_the_present_one_is_public(table):
    table.gm.play("new_scene", name="The mill")
    text = written("Again", screen(table.gm).state)
    again = Tables(open_store(None)).import_table(read_campaign(text, None))
    assert written("Again", again.state()) == text
    assert all(words in text for words in ("wake the dog", "To [[The zebra weir]]", "present: true"))
    assert present_scene(again.state_of(None)) == present_scene(screen(table.ada).state)
    assert "zebra" not in repr(again.state_of(None)).lower()


def test_a_scene_that_is_too_long_for_one_page_is_saved_whole_and_stays_hidden(table):
    table.gm.play("write_page", title="The barn", kind="scene", text="okapi " * 3000, gm_text="zebu " * 3000)
    table.gm.play("prepare_roll", page="The barn", name="Climb", **ROLLS[table.game][2])
    again = Tables(open_store(None)).import_table(read_campaign(written("Again", screen(table.gm).state), None))
    text = written("Again", again.state())
    assert (text.count("okapi"), text.count("zebu"), "okapi" in repr(again.state_of(None))) == (3000, 3000, False)


@pytest.mark.parametrize(
    ("scene", "reason"),
    [
        ("{title: A, backdrop: hous}", "Line 3.*Did you mean “house”"),
        ("{title: A, rolls: [{name: B, trait: luck}]}", "Line 3.*takes one of brawn"),
        ("{title: A, rolls: [{name: B, risks: [a, b, c, d, e, f, g, h, i, j, k]}]}", "Line 3.*at most 10 lines"),
        ("{line: A}", "Line 3.*“title” is missing"),
    ],
)
def test_a_bad_scene_in_a_file_is_refused_by_its_line(scene, reason):
    with pytest.raises(Malformed, match=reason):
        Tables(open_store(None)).import_table(read_campaign(f"game: rookwood\nscenes:\n  - {scene}", None))


def test_a_scene_that_brings_nightfall_brings_rookwoods_own():
    evening = Evening("rookwood")
    evening.gm.play("dress_scene", light="Night")
    assert state(evening.gm).clock.night
    assert "Night falls" in evening.gm.chronicle()


def test_erasing_a_scene_takes_its_plan_and_its_rolls(table):
    live = table.gm._table
    table.gm.erase(*(page.id for page in table.gm.screen.pages if page.title == "The mill"))
    stored = "".join(row.events for row in table.table._store.entries(live.id, 0))
    assert [each for each in ("wheel turns", "count twice", "Creep in", "wake the dog") if each in stored] == []


def test_only_the_gm_is_told_who_has_gone_longest_without_a_roll_until_all_have_rolled():
    evening = Evening("rookwood", example=True)
    seats = {name: evening.seat(f"{name}'s player", name) for name in ("Hester", "Wren")}

    def longest(seat):
        known = screen(seat).state
        return list(map(known.character_name, longest_without_a_roll(known)))

    assert longest(evening.gm) == []
    for name, waiting in (("Hester", ["Wren"]), ("Wren", []), ("Wren", ["Hester"])):
        evening.gm.play("ask_roll", members=name)
        evening.dice(1)
        seats[name].play("roll", dice="Brawn")
        seats[name].play("settle")
        assert (longest(evening.gm), longest(seats[name])) == (waiting, [])


def test_an_ending_does_not_count_among_the_scenes(table):
    table.gm.play("prepare_scene", title="Dawn", ending=True)
    table.gm.play("new_scene", name="The mill")
    assert "Scene 1 of 2" in desk(table.gm)


def test_a_shown_page_is_a_notice_for_the_players_and_not_for_the_gm(table):
    table.gm.play("show_page", page="The zebra letter")
    assert ["The zebra letter" in drawn(screen(each))["alerts"] for each in (table.gm, table.ada)] == [False, True]


def test_a_discarded_roll_leaves_the_desk_until_that_is_undone(table):
    table.gm.play("new_scene", name="The mill")
    table.gm.play("discard_prepared_roll", roll="Creep in")
    assert "Creep in" not in desk(table.gm)
    table.gm.play("undo")
    assert "Creep in" in desk(table.gm)


def test_editing_a_prepared_roll_keeps_where_its_links_lead(table):
    def weir():
        seen = screen(table.gm).state
        (page,) = {roll.page for roll in Plans.of(seen).rolls.values() if roll.name.startswith("Creep")}
        return scene_at_hand(seen, page).rolls[0].won.links[0].target.id

    before = weir()
    table.gm.play("write_page", title="The zebra weir")
    table.gm.play(offer(table.gm, "edit_prepared_roll", "Creep in"), name="Creep out")
    assert weir() == before
