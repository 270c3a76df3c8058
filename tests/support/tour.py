"""Leads a player and a GM through every main screen, in any language: it reads no label on a page."""

from playwright.sync_api import expect

from tests.support.api import RemoteTable, bearer
from tests.support.devices import LAPTOP
from tests.support.pictures import file_of
from tests.support.serving import HOST_KEY

CHARACTERS = {"rookwood": "Hester", "beyond": "Ines"}
LONG_WORD = "Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch"


def showing(name, selector, *devices):
    for device in devices:
        device.page.locator(f"body.ready {selector}").first.wait_for(timeout=15_000)
        expect(device.page.locator(":is([data-region], dialog) [aria-busy]")).to_have_count(0)
        yield f"{name}, for the {device.role}", device.page


def press(selector, *devices):
    for device in devices:
        device.press(device.page.locator(selector).first)


def tour(server, table, game, player, gm):
    """Yields the name of each screen, and a page that shows it."""
    player.role, gm.role = "player", "GM"
    table.join("Bartholomew-Maximilian")
    gm.sit(table.gm.url)
    yield from showing("join", "#join", player.open(table.invite_url))
    press("#returning button", player)
    yield from showing("knocking", "[data-knocking]", player)
    yield from showing("a join request", "[id^='join-request/']", gm)
    press("[id^='join-request/'] button:last-child", gm)
    expect(player.page.locator("[data-knocking]")).to_have_count(0)

    ada = table.join("Ada")
    yield from showing("choosing a character", "#choose", player.sit(ada.url))
    ada.play("take_character", character=CHARACTERS[game])
    table.gm.play("confirm_holder")
    yield from showing("a character's card", ".introduction .secret", player)
    press(".introduction ~ * .primary", player)
    ada.play("note", text=f"We make for {LONG_WORD}, by [the map](https://maps.test/sound).")
    yield from showing("idle", "#stage .passage a", player)
    yield from showing("idle", "#stage :is(#desk, .passage a)", gm)
    for name, page in (rookwood_scenes if game == "rookwood" else beyond_scenes)(table.gm, ada, player, gm):
        yield name, page
        if name == "result, for the GM":
            yield from on_a_laptop(name, page)
            yield from shared_screen(table, gm)

    table.gm.play("note", text="The tide turns at nine.", secret=True)
    if game == "rookwood":
        table.gm.play("add_relative", name=LONG_WORD, desire="To be forgotten", hidden=True)
    table.gm.play("act_for", character=CHARACTERS[game])
    for tab in ("sheet", "company", "log"):
        press(f"[data-tab-to={tab}]", player, gm)
        yield from showing(f"the {tab} tab", f"#{tab} > *", player, gm)
    press("#log [data-offer^=reveal_note]", gm)
    yield from showing("the reveal dialog", "dialog[open] form", gm)
    press("dialog[open] [data-close]", gm)
    press("[data-tab-to=company]", player, gm)
    press("#company [data-open=relations]", player, gm)
    yield from showing("the relations dialog", "#relations .tree", player, gm)
    press("#relations [data-close]", player, gm)
    table.gm.play("hand_back")
    yield from notebook_scenes(table.gm, player, gm)
    press("[data-tab-to=stage]", player, gm)
    press("[data-open=menu]", player, gm)
    yield from showing("the menu dialog", "#menu", player, gm)
    press("#menu [data-open=seats]", gm)
    yield from showing("the seats dialog", "#seats", gm)
    press("#seats [data-close]", gm)
    press("#menu [data-close]", player, gm)

    ada.play("x_card")
    yield from showing("the X-card", ".x-card", player, gm)
    ada.play("resume")
    table.gm.play("set_by_post", by_post=True)
    ada.play("post", text="I raise the **lamp**.")
    table.gm.play("post", text="Something *stirs*.")
    ada.play("post", text="I wait.")
    yield from showing("by post", "#unread .passage", gm)
    table.gm.play("post", text="It is *gone*.")
    press("[id^='turn/'] summary", player)
    yield from showing("by post", "#unread .passage", player)

    table.gm.play("new_session" if game == "rookwood" else "new_chapter", recap=f"We reached *{LONG_WORD}*.")
    yield from showing("last time", "[id^='last-time/'] .prose", player, gm)
    press("[id^='last-time/'] [data-offer^=write_recap]", gm)
    yield from showing("the recap dialog", "dialog [name=recap]", gm)
    press("dialog[open] [data-close]", gm)

    players_page, gms_page = player.page.url, gm.page.url
    yield from showing("chronicle", ".book", player.open(f"{players_page}/chronicle"), gm.open(f"{gms_page}/chronicle"))
    yield from showing("campaign", "[download]", gm.open(f"{gms_page}/campaign"))
    file = {"name": "A.md", "mimeType": "text/markdown", "buffer": f"---\ntitle: {LONG_WORD}\n---\n".encode()}
    gm.page.locator("#pages [type=file]").set_input_files(file)
    yield from showing("a preview of pages", "#pages [data-store]", gm)
    yield from showing("secrets hidden", "[data-open=showing]", gm.sit(f"{gms_page}?secrets=hidden"))
    yield from first_session(RemoteTable(table.client, game, example=False), player, gm)
    yield from showing("odds", "#study", player.open(f"{server.url}/odds/{game}"))
    yield from showing("home", ".tables", player.open(server.url))
    yield from showing("home", ".games", gm.open(f"{server.url}/#{HOST_KEY}"))


def notebook_scenes(master, player, gm):
    picture = master.upload(file_of()).json()["id"]
    master.play("set_portrait", picture=picture)
    master.play(
        "write_page", title=LONG_WORD, text=f"See [[{LONG_WORD}]].", gm_text="A trap", picture=picture, hidden=True
    )
    master.play("show_page", page=LONG_WORD)
    press("[data-tab-to=notebook]", player, gm)
    yield from showing("the notebook, with a handout", ".handout", player)
    press(".handout [data-open]", player)
    yield from showing("a page", "dialog[open] .mention", player)
    press("dialog[open] [data-close]", player)
    press("#notebook-tab [data-offer=write_page]", gm)
    yield from showing("a new page", "dialog[open] form", gm)
    press("dialog[open] [data-close]", gm)
    press("[data-tab-to=sheet]", player)
    press("#sheet [data-offer^=set_portrait]", player)
    yield from showing("a portrait", "dialog[open] .picture-field", player)
    press("dialog[open] [data-close]", player)


def first_session(table, player, gm):
    table.gm.play("turn_guide", step="tone")
    table.gm.play("add_boundary", text=LONG_WORD)
    yield from showing("the guide", "#guide", player.sit(table.join("Ada").url), gm.sit(table.gm.url))


def on_a_laptop(name, page):
    size = page.viewport_size
    page.set_viewport_size(LAPTOP["viewport"])
    yield f"{name}, on a laptop", page
    page.set_viewport_size(size)


def shared_screen(table, gm):
    table.gm.play("show_invite", shown=True)
    made = table.client.post(f"{table.gm.path}/seats/screen/link", headers=bearer(table.gm.token))
    own_page = gm.page.url
    for name, page in showing("the shared screen", "#shown-invite", gm.sit(made.json()["url"])):
        yield from on_a_laptop(name, page)
    gm.sit(own_page)


def tap_in(seat, faces):
    for face in faces:
        waiting = [offer for offer in seat.screen["offers"] if offer["move"] == "face" and offer["waiting"]]
        seat.post(waiting[0]["key"], {"face": face}).raise_for_status()


def rookwood_scenes(chronicler, ada, player, gm):
    press("#step [data-offer^=ask_roll]", gm)
    yield from showing("asking for a roll", "dialog[open] form", gm)
    press("dialog[open] [data-close]", gm)
    ada.play("declare", text="Force the door of the boathouse before the tide turns")
    chronicler.play("add_suggested_stake", stake="You might get hurt · 1 damage")
    chronicler.play("add_stake", kind="reward", text=f"find the deeds of {LONG_WORD}")
    yield from showing("stakes", ".stake.reward", player, gm)
    press("#step .more", gm)
    yield from showing("the rest of a step", "dialog[open] .terms", gm)
    press("dialog[open] [data-close]", gm)
    chronicler.play("call_roll")
    press(".tray input", player)
    yield from showing("dice", "#step:has(.forecast) .dock button", player)
    yield from showing("dice", "#step [data-offer^=act_for]", gm)
    ada.play("roll", dice=["brawn-1", "brawn-2", "guile-1"], own_dice=True)
    tap_in(ada, [4])
    yield from showing("real dice", ".rolled [data-face='4']", player, gm)
    tap_in(ada, [1, 2])
    yield from showing("result", ".total", player, gm)
    press("[data-form][data-offer^=reroll]", player)
    yield from showing("a second chance", "dialog[open]", player)
    press("dialog[open] [data-close]", player)
    ada.play("settle")
    yield from showing("damage", ".harm", player, gm)
    ada.play("absorb", pay="mark")


def opened(panel, *devices, within=None):
    """Shows a panel of the step, or one that is reached through another, and closes it."""
    for name in filter(None, (within, panel)):
        press(f"{'dialog' if within and name == panel else '#step'} [data-open^={name}]", *devices)
    yield from showing(f"the {panel} panel", f"dialog[id^={panel}] [data-panel] button", *devices)
    for name in filter(None, (panel, within)):
        press(f"dialog[id^={name}] [data-close]", *devices)


def beyond_scenes(master, ada, player, gm):
    ada.play("declare", text="Turn the ferry before it reaches the drowned village")
    for trait in ("The lost walk towards her", "Knows every channel in the estuary"):
        ada.play("bet_trait", trait=trait)
    master.play("add_bet", origin="living", text=f"The choir of {LONG_WORD}")
    master.play("add_bet", origin="inert")
    yield from showing("Bets", ".bet.inert", player, gm)
    yield from opened("more", player, gm)
    yield from opened("cast", gm, within="more")
    master.play("close_bets")
    yield from showing("dice", "#step [data-offer^=roll]", player)
    yield from showing("dice", "#step:not(:has([data-offer^=close_bets])) .dock button", gm)
    ada.play("roll", own_dice=True)
    tap_in(ada, [6])
    yield from showing("real dice", ".chain [data-face='6']", player, gm)
    tap_in(ada, [3])
    tap_in(master, [2, 4])
    yield from showing("result", ".verdict", player, gm)
    master.play("conclude")
    master.play("summon", agent="Ines · The Lamplighter")
    yield from showing("a Presence", ".face-to-face", player, gm)
    yield from opened("face_to_face", gm)
    master.play("end_presence")
    press("[data-tab-to=company]", player)
    press("#company [data-open=adding]", player)
    press("dialog[open] [data-offer=make_agent]", player)
    press("#families summary", player)
    yield from showing("the families of Agents", "#families .tile", player)
    player.page.reload()
