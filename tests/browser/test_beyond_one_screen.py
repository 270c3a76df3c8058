"""Every step of Between & Beyond fits one phone screen, in the example with its hints on and an alert for the GM."""

import pytest
from playwright.sync_api import expect

from tests.support.api import RemoteTable
from tests.support.one_screen import FONTS, assert_one_screen, holding_still, set_type

each_language = pytest.mark.parametrize("language", ["en", "fr"])
QUESTION = {"en": "Does the ferry turn before the steeple?", "fr": "Le bac vire-t-il avant le clocher ?"}
OBSTACLES = {
    "en": ("The singing passengers", "A frightened crew", "Thick fog"),
    "fr": ("Les passagers qui chantent", "Un équipage effrayé", "Un brouillard épais"),
}
CARD = ".resolution"


class Scene:
    """Ada plays the first Agent, whose portrait is as large as any, and Ben the second."""

    def __init__(self, table, phone, language):
        self.language = language
        self.master, self.seat, self.other = table.gm, table.join("Ada"), table.join("Ben")
        for seat in (self.seat, self.other):
            free = seat.offer("take_character")["fields"][0]["options"]
            seat.play("take_character", character=next(each["value"] for each in free if not each["unavailable"]))
        # Ben is left unconfirmed, which keeps an alert before the GM.
        self.master.play("confirm_holder")
        self.gm, self.ada = (self.open(phone(), seat) for seat in (self.master, self.seat))

    def open(self, device, seat):
        device.choose_language(self.language, seat.url.split("/t/")[0])
        return set_type(device.sit(seat.url), self.language).count_taps()

    def fits(self, *wanted):
        if FONTS[self.language] == "DejaVu":
            # In a font this wide, the end of a full card may need a scroll.
            wanted = [f"{each} h2" if each in (CARD, ".card.presence") else each for each in wanted]
        expect(self.gm.page.locator("#alerts .notice:visible")).to_have_count(1)
        for device in (self.ada, self.gm):
            assert_one_screen(device, *wanted)

    def shows(self, selector, count=1):
        for device in (self.ada, self.gm):
            expect(device.page.locator(selector)).to_have_count(count)

    def bet_three_a_side(self):
        self.ada.page.locator("#step input").fill(QUESTION[self.language])
        tap(self.ada, "declare")
        self.fits(CARD)
        for count, place in enumerate((1, 3, 5), 1):
            with holding_still(self.gm):
                self.ada.tap(self.ada.page.locator("#step .trait-grid button").nth(place))
                self.shows("[data-side=for] .bet", count)
        for count, (text, origin) in enumerate(
            zip(OBSTACLES[self.language], ("living", "living", "inert"), strict=True), 1
        ):
            with holding_still(self.ada):
                self.gm.page.locator("#step input").fill(text)
                self.gm.tap(self.gm.page.locator(f"#step button.{origin}"))
                self.shows("[data-side=against] .bet", count)
        self.fits(CARD, ".forecast summary")

    def close(self, in_view=CARD):
        with holding_still(self.ada):
            tap(self.gm, "close_bets")
            expect(control(self.ada, "roll")).to_be_visible()
        self.fits(in_view)

    def tap_in(self, device, faces):
        for face in faces:
            self.fits(CARD)
            device.tap(face, device.page.locator("#step .keypad"))


def control(device, move):
    return device.page.locator(f"#step button[data-offer^={move}]").first


def tap(device, move):
    device.tap(control(device, move))


def roll_own(device):
    device.tap(device.page.locator("#step [data-fields*=own_dice]"))


@pytest.fixture
def scene(server, phone, language):
    with server.client() as client:
        client.headers["Accept-Language"] = language
        yield Scene(RemoteTable(client, "beyond"), phone, language)


@each_language
def test_a_resolution_with_the_tables_dice_fits_and_keeps_its_taps(scene):
    scene.fits("#hint")
    scene.bet_three_a_side()
    scene.close()
    tap(scene.ada, "roll")
    scene.fits(".verdict", ".aside.bond", ".side > .foot")
    tap(scene.gm, "conclude")
    scene.shows(CARD, 0)
    assert (scene.ada.taps, scene.gm.taps) == (5, 5)


@each_language
def test_real_dice_a_tie_and_pushing_on_fit(scene):
    scene.bet_three_a_side()
    scene.close()
    roll_own(scene.ada)
    scene.shows(".keypad")
    with holding_still(scene.gm):
        scene.tap_in(scene.ada, "6")
        expect(scene.gm.page.locator("[data-side=for] .foot")).to_contain_text("2")
    with holding_still(scene.ada):
        scene.tap_in(scene.gm, "24")
        scene.shows("[data-side=against] .die[data-face='4']")
    scene.tap_in(scene.ada, "31")
    scene.tap_in(scene.gm, "5")
    scene.fits(CARD, ".verdict", "#step .dock:has([data-offer^=push_on]):has([data-offer^=conclude])")

    scene.ada.tap(scene.ada.page.locator("#step [data-fields*=pushing]"))
    scene.shows("[data-side=for] .bet", 4)
    scene.fits(CARD)
    scene.close()
    roll_own(scene.ada)
    scene.shows(".keypad")
    scene.tap_in(scene.ada, "2462")
    scene.tap_in(scene.gm, "135")
    scene.fits(CARD, ".verdict", ".aside.bond")


@each_language
def test_bond_against_bond_fits_and_the_cast_is_a_tap_away_once_hints_are_over(scene):
    scene.master.play("end_hints")
    scene.seat.play("declare")
    scene.shows(CARD)
    for place in (1, 3, 5):
        scene.ada.tap(scene.ada.page.locator("#step .trait-grid button").nth(place))
    scene.gm.tap(scene.gm.page.locator("#step [data-open^=cast]"))
    with holding_still(scene.ada):
        for place in (0, 1):
            scene.gm.tap(scene.gm.dialog.locator(".chip.anchor").nth(place))
        scene.gm.tap(scene.gm.dialog.locator("header [data-close]"))
        scene.master.play("add_bet", origin="bond")
        scene.shows(".bet", 6)
    scene.fits(".sides", ".forecast summary")
    scene.close(".forecast summary")
    tap(scene.ada, "roll")
    scene.fits(".verdict")
    tap(scene.gm, "conclude")
    assert scene.gm.taps <= 6


@each_language
def test_a_bystander_joins_in_from_one_button(scene, phone):
    scene.seat.play("declare")
    ben = scene.open(phone(), scene.other)
    assert_one_screen(ben, CARD)
    expect(ben.page.locator("#step button")).to_have_count(1)
    with holding_still(scene.ada):
        ben.tap(ben.page.locator("#step [data-open^=traits]"))
        ben.tap(ben.dialog.locator("[data-offer^=bet_trait]").first)
        scene.shows(".bet")
    assert_one_screen(ben, CARD, "#step .trait-grid")


@each_language
def test_a_roll_asked_of_everyone_puts_each_players_own_card_in_view(scene, phone):
    ben = scene.open(phone(), scene.other)
    tap(scene.gm, "ask_for_roll")
    scene.gm.tap(scene.gm.dialog.locator("[data-step='1']").first)
    assert_one_screen(scene.gm, "dialog .primary", "dialog [data-choices]")
    scene.gm.tap(scene.gm.dialog.locator(".primary"))
    scene.shows(CARD, 2)
    assert scene.gm.taps == 3
    for device in (scene.ada, ben, scene.gm):
        about = device.page.locator("#step [data-about]").get_attribute("data-about")
        assert_one_screen(device, f"[id='{about}']")
    with holding_still(scene.gm), holding_still(scene.ada):
        ben.tap(ben.page.locator("#step .trait-grid button").first)
        scene.shows("[data-side=for] .bet")


def first(seat, move, field):
    pick = next(each for each in seat.offer(move)["fields"] if each["name"] == field)
    return pick["options"][0]["value"]


@each_language
def test_each_step_of_a_presence_fits(scene):
    master, seat, gm, ada = scene.master, scene.seat, scene.gm, scene.ada

    def then(who, move, awaited, next_move, **fields):
        """Plays a move, and checks the step that follows."""
        who.play(move, **fields)
        expect(control(awaited, next_move)).to_be_visible()
        scene.fits(".card.presence")

    then(seat, "seek_presence", gm, "answer_call")
    then(master, "answer_call", gm, "question")
    scene.fits(".face-to-face")
    then(master, "question", ada, "admit")
    then(seat, "lie", gm, "judge_lie")
    then(master, "judge_lie", ada, "give_up_trait", ruling="seen")
    then(seat, "keep_trait", gm, "tolerate")
    then(master, "forbid_keeping", ada, "give_up_trait")
    then(seat, "plead", gm, "accept_change", wording=QUESTION[scene.language])
    then(master, "deny_change", gm, "take_trait")
    then(master, "question", ada, "admit")
    then(seat, "admit", ada, "give_up_trait")
    then(seat, "plead", gm, "accept_change", wording=QUESTION[scene.language])
    then(master, "accept_change", ada, "pass_trait", tests=["others_true", "still_protects"])
    then(seat, "hold_trait", gm, "end_presence")
    then(master, "ask_to_cede", ada, "cede", trait=first(master, "ask_to_cede", "trait"))
    then(seat, "refuse_to_cede", gm, "mark_refusal")
    then(master, "mark_refusal", gm, "end_presence")
    then(master, "ask_to_cede", ada, "cede", trait=first(master, "ask_to_cede", "trait"))
    then(seat, "cede", gm, "take_in")
    scene.ada.tap(scene.ada.page.locator("#step [data-open^=face_to_face]"))
    expect(scene.ada.dialog.locator(".face-to-face li")).to_have_count(4 + 6)
