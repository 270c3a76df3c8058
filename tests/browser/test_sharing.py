import pytest
from playwright.sync_api import expect

from tests.support.api import RemoteTable
from tests.support.devices import IS_IN_VIEW, LAPTOP, NO_PIXELS, PHONE, Device, launch
from tests.support.relays import DOMAIN, QUICK_TUNNEL, program_of
from tests.support.serving import HOST_KEY, Server


@pytest.fixture
def device(browser):
    """On a browser that also finds the relay's names, on loopback."""
    own = launch(browser.browser_type, f"*.{DOMAIN}", flags=[NO_PIXELS])
    yield lambda kind: Device(own, kind, ignore_https_errors=True)
    own.close()


def host_at(server, table, device):
    gm = device(LAPTOP).open(f"{server.url}/#{HOST_KEY}")
    gm.page.wait_for_selector(".games")
    return gm.sit(table.gm.url)


def test_the_host_shares_in_a_tap_and_at_a_new_address_everyone_is_back_in_a_tap_each(relays, tmp_path, device):
    relays.start_proxy()
    relays.use_cloudflared()
    server = relays.enter_context(Server(tmp_path / "tables.db"))
    table = RemoteTable(relays.enter_context(server.client()), "rookwood")
    gm = host_at(server, table, device)
    gm.tap(gm.stage.get_by_text("Far away"))
    gm.sees("through Cloudflare, which can read all that passes")
    gm.tap("Share over the internet")
    link, path = gm.stage.get_by_label("Invite link"), table.invite_url.removeprefix(server.url)
    expect(link).to_have_value(relays.url() + path)
    code = gm.stage.get_by_role("img", name="QR code")
    first_code = code.inner_html()

    friends = {"Ada": ("Hester", device(PHONE)), "Ben": ("Wren", device(PHONE))}
    for name, (character, friend) in friends.items():
        friend.open(link.input_value()).fill("Your name", name)
        friend.tap("Join the table")
        friend.tap(character, friend.stage, exact=False)
        friend.tap("To the table")
        friend.sees(f"What does {character} do?")
        # An open page would follow by itself, since the stand-in goes on answering at the old address.
        friend.open("about:blank")

    relays.use_cloudflared("second")
    program_of(server.process.pid, "cloudflared").kill()
    gm.sees("The table’s address has changed", "#alerts")
    expect(link).to_have_value(relays.url("second") + path)
    assert code.inner_html() != first_code

    codes = []
    for name, (_character, friend) in friends.items():
        assert friend.open(link.input_value()).button(name).evaluate(IS_IN_VIEW)
        friend.tap(name)
        codes.append(f"{name} {friend.page.locator('.code').inner_text()}")
    for each in codes:
        gm.sees(each, "#alerts")
    gm.tap("Let them all in")
    table.gm.play("note", text="The bell rings")
    for character, friend in friends.values():
        friend.sees(f"What does {character} do?")
        friend.sees("The bell rings")

    gm.tap(gm.stage.get_by_text("Shared through Cloudflare"))
    gm.tap("Stop sharing")
    expect(link).to_have_value(table.invite_url)
    assert relays.enter_context(relays.client("second")).get("/healthz").status_code == 502


def test_next_week_the_host_is_asked_to_share_again_and_then_to_send_the_invite(relays, tmp_path, device):
    relays.use_cloudflared()
    server = relays.enter_context(Server(tmp_path / "tables.db"))
    table = RemoteTable(relays.enter_context(server.client()), "rookwood")
    gm = host_at(server, table, device)
    gm.tap(gm.stage.get_by_text("Far away"))
    gm.tap("Share over the internet")
    gm.sees("Shared through Cloudflare")

    server.kill()
    relays.use_cloudflared("second")
    server.start()
    gm.sees("Last time, friends came through Cloudflare, which can read all that passes", "#alerts")
    gm.tap("Share again")
    gm.sees("The table’s address has changed", "#alerts")

    gm.tap(gm.stage.get_by_text("Shared through Cloudflare"))
    gm.tap("Stop sharing")
    gm.sees("Phones cannot join yet")
    server.kill()
    server.start()
    expect(gm.open(gm.page.url).stage.get_by_text("Far away")).to_be_visible()
    expect(gm.button("Share again")).to_have_count(0)


def test_the_invite_says_why_sharing_fails_and_a_gm_who_is_not_the_host_is_told_whom_to_ask(relays, tmp_path, device):
    relays.use_cloudflared(error="failed to request quick Tunnel: <b>no such host</b>")
    server = relays.enter_context(Server(tmp_path / "tables.db"))
    client = relays.enter_context(server.client())
    guest = device(PHONE).sit(RemoteTable(client, "beyond").gm.url)
    guest.sees("ask whoever started At Stake")
    expect(guest.button("Share over the internet")).to_have_count(0)

    host = host_at(server, RemoteTable(client, "rookwood"), device)
    host.tap(host.stage.get_by_text("Far away"))
    host.tap("Share over the internet")
    for gm in (host, guest):
        gm.sees("At Stake keeps trying. cloudflared said: failed to request quick Tunnel: <b>no such host</b>")
    expect(guest.button("Stop sharing")).to_have_count(0)
    host.tap("Stop sharing")
    guest.sees("ask whoever started At Stake")


def test_the_page_and_the_terminal_name_no_new_cloudflare_address_before_it_resolves(relays, tmp_path, device):
    relays.use_cloudflared(url=QUICK_TUNNEL)
    with Server(tmp_path / "tables.db") as server, server.client() as client:
        gm = host_at(server, RemoteTable(client, "rookwood"), device)
        gm.tap(gm.stage.get_by_text("Far away"))
        gm.tap("Share over the internet")
        gm.sees("The address is on its way")
        assert QUICK_TUNNEL not in gm.page.content()
        gm.tap("Stop sharing")
    assert "The address is on its way" in server.output
    assert QUICK_TUNNEL not in server.output
