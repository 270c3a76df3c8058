from playwright.sync_api import expect


def test_the_odds_move_on_another_seat_with_every_bet_until_they_are_turned_off(make_table, phone, laptop):
    table = make_table("beyond")
    ada, ben = (phone().sit(table.join(*who).url) for who in (("Ada", "Ines"), ("Ben", "Yusuf")))
    gm = laptop().sit(table.gm.url)
    ada.tap("State an Intention")
    ada.tap("Can quiet a room")
    ben.sees("50% It succeeds · 50% tie · 0% It fails")
    gm.tap("inert Bet for “It fails”")
    ben.sees("29% It succeeds · 46% tie · 25% It fails")
    ben.tap(ben.stage.locator(".forecast summary"))
    ben.sees("11/24")

    ben.tap("Table menu")
    ben.tap("Hide the odds from me")
    expect(ben.stage.locator(".forecast")).to_have_count(0)
    ada.sees("46% tie")
    gm.tap("Table menu")
    gm.tap("Turn odds off for the table")
    ada.does_not_see("%")


def test_the_odds_follow_the_dice_as_they_are_tapped_and_the_stakes_as_they_change(make_table, phone):
    table = make_table("rookwood")
    seat = table.join("Ada", "Hester")
    seat.play("declare")
    ada = phone().sit(seat.url)
    first, second = ada.stage.get_by_role("checkbox", name="Brawn").all()
    ada.tap(first)
    ada.sees("50% a hit")
    ada.tap(second)
    ada.sees("42% two or more · 17% lose a die")
    ada.tap(ada.stage.locator(".forecast summary"))
    table.gm.play("add_stake", kind="risk")
    ada.sees("42% clears every Risk")


def test_the_price_of_a_push_follows_the_risk_that_it_adds(make_table, phone):
    table = make_table("rookwood")
    seat = table.join("Ada", "Hester")
    seat.play("declare")
    table.gm.play("call_roll")
    seat.play("roll", dice=["brawn-1"], own_dice=True)
    seat.play("face", face=1)
    ada = phone().sit(seat.url)
    ada.tap("Push your luck", exact=False)
    ada.sees("Push by one die: 50% a hit · 50% lose a die", "dialog[open]")
    ada.tap(ada.dialog.get_by_role("checkbox", name="Brawn").first)
    expect(ada.dialog.locator("[data-preview]")).to_contain_text("50% lose a die")
    ada.dialog.locator("[name=risk]").fill("be seen")
    expect(ada.dialog.locator("[data-preview]")).to_contain_text("17% lose a die")


def test_the_odds_page_needs_no_table_and_its_link_shares_the_pools(server, phone):
    page = phone().open(f"{server.url}/odds")
    page.sees("61% victory", "#study")
    against = page.page.locator("section", has_text="Bets against")
    page.tap("One more", against.get_by_role("group", name="Bond"))
    page.sees("23% victory", "#study")
    phone().open(page.page.get_by_label("A link to these odds").input_value()).sees("23% victory", "#study")

    page.open(f"{server.url}/odds/rookwood?matching=3&other=1").sees("one to three dice", "#study")
    page.open(f"{server.url}/odds/rookwood?matching=3").sees("44% lose a die", "#study")
    page.tap(page.page.locator(".grid a").first)
    page.sees("0% at least 2 hits", "#study")


def test_the_tally_of_bets_stays_in_sight_with_the_traits_however_many_bets_there_are(make_table, phone):
    table = make_table("beyond")
    seat = table.join("Ada", "Ines")
    seat.play("declare")
    for _bet in range(20):
        table.gm.play("add_bet", origin="inert")
    ada = phone().sit(seat.url).count_taps()
    ada.tap("Can quiet a room")
    assert ada.taps == 1
    tally = ada.stage.locator(".side > .foot")
    expect(tally).to_have_text(["1 die", "20 dice"])
    expect(ada.stage.locator(".bet").last).not_to_be_in_viewport()
    for side in tally.all():
        expect(side).to_be_in_viewport(ratio=0.9)


def test_a_chance_in_words_keeps_to_its_cell(server, phone):
    device = phone()
    device.choose_language("fr", server.url)
    cells = device.open(f"{server.url}/odds").page.locator(".grid td").filter(has_text="plus de")
    expect(cells.first).to_be_visible()
    assert cells.evaluate_all("cells => cells.every((cell) => cell.scrollWidth <= cell.clientWidth)")
