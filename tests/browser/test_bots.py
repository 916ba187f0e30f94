from playwright.async_api import expect

from tests.harness.axe import audit
from tests.harness.browser import PHONE, button
from tests.harness.party import until
from tests.harness.tapping import begin, pick_card


async def test_try_it_now_is_one_click_from_the_first_turn_and_the_bots_play_on(site):
    page = await site.open(PHONE)
    await button(page, "Try it now").dblclick()
    await expect(page).to_have_title("Your turn! · Reverie")
    await page.reload()
    me = await site.twin(page, await page.evaluate("history.state.code"))
    assert [bool(player["bot"]) for player in me.room["players"]] == [False, True, True]
    assert (me.room["options"]["mode"], me.view["turn"]) == ("coop", me.you["seat"])

    await page.locator("[data-act=place], .hand button").first.click()
    await pick_card(page)
    await page.locator("[data-act=tell]").click()
    await button(page, "Got it").click()
    await until(me, lambda: me.view["turn"] != me.you["seat"])
    await expect(page.locator(".seat-bot")).to_have_count(2)


async def test_start_says_who_is_missing_until_bots_fill_the_seats(site):
    host, code = await site.host(options={"mode": "classic"}, name="Hal")
    twin = await site.twin(host, code)
    start = button(host, "Start the game")
    await expect(start).to_be_disabled()
    await expect(host.get_by_text(f"{twin.room['min_players'] - 1} more players are needed")).to_be_visible()

    for count, strength in enumerate(("Forgetful", "Steady", "Sharp"), start=1):
        await button(host, "Add a bot").click()
        await button(host, strength).click()
        await expect(host.locator(".seat-bot")).to_have_count(count)
    await expect(start).to_be_enabled()

    await button(host, "Players and seats").click()
    notes = host.locator(".roster small")
    await expect(notes).to_have_text(["You · Host", "Bot · Forgetful", "Bot · Steady", "Bot · Sharp"])
    await audit(host)
    await button(host.locator(".roster li").nth(2), "Remove").dblclick()
    await expect(notes).to_have_text(["You · Host", "Bot · Forgetful", "Bot · Sharp"])


async def test_a_bot_plays_for_an_away_player_until_they_return(site):
    host, code = await site.host(options={"grace_seconds": 600}, name="Hal")
    ada = await site.client(code, name="Ada")
    table = await begin(site, code, await site.twin(host, code), first="Ada")
    await ada.close()
    await expect(host.get_by_text("Ada is away")).to_be_visible()
    await audit(host)
    await button(host, "Let a bot play").click()
    await table.until(lambda: table.heard("card_added"))
    assert table.heard("card_added")[0]["seat"] == ada.you["seat"]
    await expect(host.locator(".seat-bot")).to_have_count(1)
    await site.client(code, token=ada.token)
    await expect(host.locator(".seat-bot")).to_have_count(0)
