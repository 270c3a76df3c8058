"""Faults that drive people from other tools back to paper, each tried as a player would meet it."""

import json
import os
import re
import resource
import sys
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.support.forking import Fork
from tests.support.tour import tap_in


def called(table, **declared):
    seat = table.join("Ada", "Hester")
    seat.play("declare", **declared)
    table.gm.play("call_roll")
    return seat


def tap_faces(device, faces):
    for face in faces:
        device.tap(face, device.stage.locator(".keypad:visible").first)


def tick(device, within, *names):
    for name in names:
        device.tap(within.get_by_role("checkbox", name=name, checked=False).first)


def faces(device):
    return device.stage.locator(".play .die[role=img]").evaluate_all("dice => dice.map(die => die.dataset.face)")


def out_of_date(device):
    """No update reaches the pages that this device opens from now on."""
    device.page.route_web_socket(re.compile("/live"), lambda socket: None)
    device.page.route(re.compile("/live"), lambda poll: None)
    return device


def download(device, name):
    with device.page.expect_download() as started:
        device.page.get_by_role("link", name=name).click()
    return started.value.path().read_text("utf-8")


def test_a_roll_sent_five_times_and_from_a_second_tab_is_one_roll_at_one_cost(make_table, phone):
    seat = called(make_table("rookwood"))
    ada, second = phone().sit(seat.url), out_of_date(phone()).sit(seat.url)
    for device, asset in ((ada, "The household keys"), (second, "A voice that servants obey")):
        device.stage.get_by_label("Spend one for an automatic hit").select_option(label=f"+1 · {asset}")
        tick(device, device.stage, "Brawn", "Guile")
    with ada.page.expect_request(re.compile("/moves")) as sent:
        ada.button("Roll 2 dice").evaluate("button => { for (let n = 0; n < 5; n++) button.click() }")
    ada.sees("Settle the roll", "#status")
    letter, key = sent.value.post_data_json, sent.value.headers["idempotency-key"]
    assert {seat.post(letter["offer"], letter["fields"], key).status_code for _again in range(4)} == {200}
    second.tap("Roll 2 dice")
    expect(second.page.locator("#toast")).not_to_be_empty()

    second.page.reload()
    assert faces(second) == faces(ada)
    assert len(faces(ada)) == 2
    ada.tab("Hester")
    expect(ada.page.locator("#sheet .asset.spent")).to_have_text([re.compile("The household keys")])
    assert seat.get("/chronicle").text.count("Hester rolls") == 1


@pytest.mark.parametrize(("game", "character"), [("rookwood", "Wren"), ("beyond", "Yusuf")])
def test_a_secret_is_in_no_other_players_page_update_picker_error_or_export(make_table, phone, game, character):
    table = make_table(game)
    seat, ben, heard = table.join("Ben", character), phone(), []
    ben.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: heard.append(frame)))
    ben.sit(seat.url)
    if game == "rookwood":
        table.gm.play("act_for", character="Hester")
        table.gm.play("add_skeleton", text="Zebra", relative="Wren", bones="Zebra stripes", hidden=True)
    else:
        table.gm.play("add_piece", part="Force", text="Zebra")
    table.gm.play("note", text="Carry on")
    ben.sees("Carry on")

    theirs = next(offer["key"] for offer in table.gm.screen["offers"] if "Zebra" in json.dumps(offer))
    ben.page.locator("[data-offer=o_card]").first.evaluate(
        "(tap, key) => { tap.dataset.offer = key; tap.click() }", theirs
    )
    expect(ben.page.locator("#toast")).not_to_be_empty()
    seen = [ben.page.content(), *heard]
    ben.open(f"{ben.page.url}/chronicle")
    seen += [ben.page.content(), *(download(ben, name) for name in ("Markdown", "Web page", "JSON"))]
    assert "Carry on" in "".join(heard)
    assert "Zebra" not in "".join(seen)


def test_a_hidden_agent_and_a_human_show_a_player_the_same_steps_and_odds(make_table, phone):
    def steps_against(move, **bond):
        table = make_table("beyond")
        table.gm.play(move, name="Stranger", anchor="Lawyer", anchor_traits="Smooth", **bond)
        seat = table.join("Ada", "Ines")
        ada = phone().sit(seat.url)
        seat.play("declare")
        seat.play("bet_trait", trait="Can quiet a room")
        table.gm.play("bet_trait", trait="Smooth")
        table.gm.play("close_bets")
        expect(ada.button("Roll")).to_be_visible()
        ada.sees("% tie")
        yield ada.page.locator("body").text_content()
        ada.tap("I rolled my own")
        tap_faces(ada, "2")
        tap_in(table.gm, [6])
        expect(ada.stage.locator(".die[data-face='6'][role=img]")).to_be_visible()
        yield ada.page.locator("body").text_content()

    human = list(steps_against("add_cast", hidden=False))
    assert list(steps_against("add_cast_agent", power="The Long Silt", bond_traits="Sinks", hidden=False)) == human


def test_a_bad_face_is_refused_with_nothing_lost_and_only_a_becoming_six_asks_for_a_die(make_table, phone):
    table = make_table("beyond")
    seat = table.join("Ada", "Ines")
    seat.play("declare")
    for _bet in range(4):
        seat.play("add_bet", origin="Anchor", favours="It succeeds")
    table.gm.play("add_bet", origin="inert")
    table.gm.play("close_bets")
    ada = phone().sit(seat.url)
    ada.tap("I rolled my own")
    tap_faces(ada, "2356")
    ada.sees("adds a die")
    keys = ada.stage.locator(".keypad:visible button")
    expect(keys).to_have_count(6)
    for face in (7, 0, 2.5):
        keys.first.evaluate("(key, face) => key.dataset.fields = JSON.stringify({face})", face)
        ada.tap(keys.first)
        ada.sees("Face", "#toast")
        ada.page.locator("#toast").evaluate("toast => toast.replaceChildren()")
    assert [face for face in faces(ada) if face] == [*"2356"]
    tap_faces(ada, "664")
    tap_in(table.gm, [6])
    ada.sees("victory, 5 to 1")


def test_no_bets_lose_to_two_bonds_with_no_dice_and_none_against_none_go_back_to_the_story(make_table, laptop):
    table = make_table("beyond")
    seat = table.join("Ada", "Ines")
    seat.play("declare")
    gm = laptop().sit(table.gm.url)
    gm.button("Close the Bets").click(force=True)
    gm.sees("nothing to resolve", "#toast")
    gm.tap("More", gm.stage)
    gm.tap("Back to the story")
    gm.sees("Ask for a roll")

    seat.play("declare")
    ben = table.join("Ben", "Yusuf")
    ben.play("change_side", character="Yusuf")
    for trait in ("Eyes slide off him", "Slows a moment almost to a stop"):
        ben.play("bet_trait", trait=trait)
    gm.tap("Close the Bets")
    ada = laptop().sit(seat.url)
    ada.tap("Resolve: it takes no dice")
    ada.sees("Dominated defeat, 0 to 2")
    assert faces(ada) == []


def test_a_push_keeps_the_first_die_and_adds_a_risk_for_each_new_one(make_table, phone):
    seat = called(make_table("rookwood"))
    seat.play("roll", dice="guile-1", own_dice=True)
    ada = phone().sit(seat.url)
    tap_faces(ada, "2")
    ada.tap("Push your luck")
    tick(ada, ada.dialog, "Brawn", "Guile")
    ada.tap("I rolled my own", ada.dialog)
    tap_faces(ada, "53")
    expect(ada.stage.locator(".total b")).to_have_text("1 hit")
    assert faces(ada) == [*"253"]
    expect(ada.stage.locator(".stake.risk")).to_have_count(3)


def test_a_reroll_spends_its_asset_once_allows_no_push_and_clears_placed_hits(make_table, phone):
    seat = called(make_table("rookwood"))
    seat.play("roll", dice=["guile-1", "guile-2"], own_dice=True)
    ada = phone().sit(seat.url)
    tap_faces(ada, "12")

    def reroll(asset, rolled):
        ada.tap("Reroll")
        tick(ada, ada.dialog, "Guile", "Guile")
        ada.tap(ada.dialog.get_by_role("radio", name=asset))
        ada.tap("I rolled my own", ada.dialog)
        tap_faces(ada, rolled)
        expect(ada.stage.locator(".total")).to_have_text(re.compile(r"2 hits\s+2 left"))

    reroll("The household keys", "45")
    ada.tab("Hester")
    expect(ada.page.locator("#sheet .asset.spent")).to_have_count(1)
    ada.tab("Table")
    expect(ada.button("Push your luck")).to_have_count(0)
    ada.tap("You might fail", exact=False)
    expect(ada.stage.locator(".stake.placed")).to_have_count(1)
    reroll("A voice that servants obey", "54")
    expect(ada.stage.locator(".stake.placed")).to_have_count(0)


def until_cut_off(device):
    """The device hears the table until something is put in the list that this returns."""
    cut = []

    def relay(socket):
        socket.connect_to_server().on_message(lambda message: cut or socket.send(message))

    device.page.route_web_socket("**", relay)
    return cut


def test_bets_made_at_the_same_moment_are_all_kept_each_under_its_own_prism(make_table, phone):
    table = make_table("beyond")
    ines, yusuf, human = table.join("Ada", "Ines"), table.join("Ben", "Yusuf"), table.join("Cy")
    human.play("make_human", name="Pell", anchor="A deckhand", anchor_traits="Strong arms")
    ines.play("declare")
    bets = {"The lost walk towards her": "bond", "Knows who owes whom": "anchor", "Strong arms": "anchor"}
    # Each taps on a page that shows none of the others' Bets.
    players = [phone() for _seat in bets]
    cut_off = [until_cut_off(player) for player in players]
    for player, seat in zip(players, (ines, yusuf, human), strict=True):
        player.sit(seat.url)
    for player in players[1:]:
        player.tap("Join in")
    for cut in cut_off:
        cut.append(True)
    for player, trait in zip(players, bets, strict=True):
        player.press(player.button(trait))
    ada = phone().sit(ines.url)
    for trait, origin in bets.items():
        expect(ada.stage.locator(f".bet.{origin}", has_text=trait)).to_be_visible()
    ada.sees("1 certain, 2 dice")
    table.gm.play("close_bets")
    ines.play("roll")
    told = ines.get("/chronicle").text
    assert all(each in told for each in ("her (Bond, certain)", "whom (Anchor, Becoming", "arms (Anchor, Becoming"))


def test_a_gift_roll_is_refused_with_the_reason_once_a_die_is_lost_elsewhere(make_table, phone):
    table = make_table("rookwood")
    seat = table.join("Ada", "Hester")

    def lose_a_die(trait):
        table.gm.play("deal_damage", members="Hester")
        seat.play("absorb", pay=trait)

    lose_a_die("Brawn")
    lose_a_die("Guile")
    seat.play("declare")
    seat.play("use_gift")
    table.gm.play("call_roll")
    ada, behind = phone().sit(seat.url), out_of_date(phone()).sit(seat.url)
    for device in (ada, behind):
        tick(device, device.stage.locator("label:not([data-why])"), "Brawn", "Guile", "Weird")
    lose_a_die("Guile")
    ada.sees("you have 2")
    for device in (ada, behind):
        device.stage.locator(".dock .primary").tap(force=True)
        device.sees("Your Gift needs three dice; you have 2", "#toast")
    assert faces(ada) == []


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit another process's files.")
@pytest.mark.own_server
def test_on_a_full_disk_a_move_is_shown_as_unsaved_and_the_last_backup_stays_whole(
    make_table, server, laptop, tmp_path
):
    table = make_table("rookwood")
    gm, backup = laptop().sit(table.gm.url), tmp_path / "backup"
    export = ["export", table.id, "-o", str(backup), "--db", str(tmp_path / "tables.db")]
    with Fork(export, dict(os.environ)) as first:
        assert first.wait() == 0
    whole = backup.read_bytes()

    full = (4096, resource.RLIM_INFINITY)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, full)
    gm.fill("Note", "Overdue")
    gm.press(gm.button("Post to everyone"))
    gm.sees("not saved", "#unsaved")
    gm.does_not_see("Overdue", "#log")
    campaign = laptop().sit(table.gm.url)
    kept = download(campaign.open(f"{campaign.page.url}/campaign"), "Download a backup")
    assert kept.splitlines()[1:-1] == whole.decode().splitlines()[1:-1]
    failed = Fork(export, dict(os.environ), partial(resource.setrlimit, resource.RLIMIT_FSIZE, full))
    assert "Cannot write" in failed.communicate()[0]
    assert backup.read_bytes() == whole

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    expect(gm.page.locator("#log .passage", has_text="Overdue")).to_have_count(1)
    expect(gm.page.locator("#unsaved")).to_be_hidden()


def rookwood_roll(table):
    seat = called(table, text="Force the door")
    table.gm.play("add_stake", kind="reward", text="find the will")
    seat.play("roll", dice=["brawn-1", "guile-1"], bonus="The household keys", own_dice=True)
    tap_in(seat, [2, 2])
    seat.play("place_hit", stake=seat.offer("place_hit")["fields"][0]["options"][0]["value"])
    seat.play("settle", lose="Guile")
    return seat


def beyond_result(table):
    seat = table.join("Ada", "Ines")
    seat.play("declare", text="Turn the ferry")
    for trait in ("The lost walk towards her", "Can quiet a room"):
        seat.play("bet_trait", trait=trait)
    table.gm.play("close_bets")
    seat.play("roll", own_dice=True)
    tap_in(seat, [4])
    return seat


def beyond_roll(table):
    seat = beyond_result(table)
    table.gm.play("conclude")
    return seat


@pytest.mark.parametrize(
    ("game", "roll", "told"),
    [
        (
            "rookwood",
            rookwood_roll,
            ["Force the door", "Guile 2", "fail: avoided", "will: passed up", "keys", "a Guile die"],
        ),
        ("beyond", beyond_roll, ["Turn the ferry", "her (Bond, certain)", "room (Anchor, Becoming 4)", "pass through"]),
    ],
    ids=["rookwood", "beyond"],
)
def test_an_export_has_a_rolls_purpose_stakes_faces_choices_and_costs(make_table, phone, game, roll, told):
    ada = phone().sit(roll(make_table(game)).url)
    ada.open(f"{ada.page.url}/chronicle")
    for name in ("Markdown", "Web page", "JSON"):
        text = re.sub(r"\*|</?em>", "", download(ada, name))
        assert [words for words in told if words not in text] == [], text[-1500:]


def test_each_die_names_its_trait_in_sight_and_to_a_screen_reader(make_table, phone):
    seat = called(make_table("rookwood"))
    ada, traits = phone().sit(seat.url), ["Brawn", "Guile", "Weird"]
    expect(ada.stage.locator(".tray label")).to_have_text(["Brawn", "Brawn", "Guile", "Guile", "Weird"])
    tick(ada, ada.stage, *traits)
    ada.tap("I rolled my own")
    tap_faces(ada, "124")
    for trait, face in zip(traits, "124", strict=True):
        die = ada.stage.get_by_role("figure", name=trait)
        expect(die.get_by_text(trait)).to_be_visible()
        expect(die.get_by_role("img")).to_have_accessible_name(face)


def test_bond_and_anchor_differ_in_shape_and_by_name(make_table, phone):
    ada = phone().sit(beyond_result(make_table("beyond")).url)
    signs = set()
    for origin in ("Bond", "Anchor"):
        bet = ada.stage.locator(f".bet.{origin.lower()}")
        signs.add(bet.locator(".signed").evaluate("words => getComputedStyle(words, '::before').content"))
        assert origin in bet.aria_snapshot()
    assert len(signs - {"none"}) == 2
