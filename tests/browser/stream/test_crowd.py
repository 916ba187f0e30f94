"""Chat takes a seat, is shown the dream face up, and dreams alone."""

import httpx
import pytest
from playwright.async_api import expect

from tests.browser.stream.show import OBS, Show, Stream, poll, server_with_chat, vote
from tests.browser.sweet_dreams.evening import Evening
from tests.browser.test_people import moderator_s_page
from tests.harness.axe import audit
from tests.harness.browser import PHONE, PROJECTOR, button, from_menu
from tests.harness.party import until


@pytest.fixture(scope="module")
def chatty(tmp_path_factory):
    with server_with_chat(tmp_path_factory.mktemp("data")) as server_and_twitch:
        yield server_and_twitch


@pytest.fixture
def twitch(site, chatty):
    site.server, twitch = chatty
    return twitch


async def test_chat_writes_a_line_that_a_moderator_approves(site, twitch):
    stream = Stream(site)
    page = await stream.set_up()
    await page.get_by_role("switch", name="Chat takes a seat").click()
    await until(stream.host, lambda: stream.host.room["players"])
    await stream.take_on_the_audience(poll_seconds=60, first_player=stream.host.room["players"][0]["id"])
    show = await Show(site, stream.host).follow()
    overlay, fan = await show.overlay(device=PROJECTOR), await show.spectator()
    moderator = await moderator_s_page(site, stream.code, stream.host.token, PHONE)
    await expect(moderator.locator(".audience-panel")).to_be_visible()
    await stream.start()
    await vote(fan, "choice", 1)
    await expect(page.get_by_text("Chat is adding to the dream").first).to_be_visible()
    site.server.skip(60)
    await expect(poll(overlay, "choice")).to_contain_text("!link")
    twitch.say("MoonMoth", "!link out of the fridge, singing, came")
    twitch.say("Owl", "!link from under the bed came")  # A lone offer would need no vote.
    await expect(moderator.locator(".offers")).to_contain_text("MoonMoth")
    await expect(overlay.locator("main")).not_to_contain_text("fridge")
    await button(moderator, "Approve “out of the fridge, singing, came”").click()
    await button(moderator, "Approve “from under the bed came”").click()
    await audit(moderator)
    site.server.skip(90)
    await expect(poll(overlay, "choice")).to_contain_text("MoonMoth")
    choice = poll(overlay, "choice").locator("li", has_text="fridge")
    twitch.say("Owl", await choice.locator("kbd").inner_text())
    await expect(choice.locator(".poll-count")).to_have_text("1")
    site.server.skip(60)
    await expect(overlay.locator(".scene-up")).to_contain_text("out of the fridge")

    await stream.host.act({"type": "skip"})
    await stream.host.act({"type": "end"})
    await from_menu(page, "Dream book")
    await button(page, "Erase MoonMoth").click()
    await button(page.get_by_role("dialog", name="Erase MoonMoth"), "Erase MoonMoth").click()
    await expect(page.get_by_text("MoonMoth")).to_have_count(0)


async def test_only_the_viewers_link_shows_the_dream_and_only_until_it_is_revoked(site, twitch):
    stream = Stream(site)
    page = await stream.set_up()
    await page.get_by_text("Face up, for viewers only").click()
    await button(page, "Make the viewers").click()
    part = page.locator(".controls-source", has_text="Face up")
    await button(part, "Show without holding").click()
    link = await part.locator("code").inner_text()
    await audit(page)
    await stream.take_on_the_audience(poll_seconds=120, kind_clock=False)
    show = await Show(site, stream.host).follow()
    plain, viewers = await show.overlay(), await site.open(PROJECTOR, link.rpartition("/")[2])
    await stream.start()
    for _ in range(3):
        await stream.turn()
    await expect(viewers.locator(".open-dream .chip")).to_have_count(3)
    await expect(plain.locator(".chip, .card-face, [data-poll=quiz]")).to_have_count(0)
    await audit(viewers)
    await stream.pick()
    await page.locator(".composer-actions .large").click()
    await page.locator(f".palette [data-term='{stream.dream[0]}']").click()
    await expect(viewers.locator(".scene-dream > .chips .chip")).to_have_count(1)

    await from_menu(page, "Audience and stream")
    await button(page, "Revoke the viewers").click()
    await expect(viewers.get_by_text("needs a new link")).to_be_visible()
    for overlay in (viewers, plain):  # The one that was tapped, which anyone may see.
        await expect(overlay.locator(".chip")).to_have_count(1)
    await stream.act(stream.current, type="tell", cards=[stream.hand[0]["id"]], terms=stream.dream)
    await stream.reach_telling()
    await expect(plain.locator("[data-poll=quiz]")).to_contain_text("name in chat")
    twitch.say("MoonMoth", stream.hand[0]["label"])
    await expect(plain.locator("[data-poll=quiz]")).to_contain_text("1 answer")


async def test_viewers_see_every_link_of_a_long_dream_and_its_newest_card(site):
    evening = Evening(site)
    [ada] = await evening.open(links=True, twists="none", listen_seconds=0)
    async with httpx.AsyncClient(
        verify=False, headers={"Authorization": f"Bearer {evening.host.token}"}
    ) as http:
        key = (await http.post(f"{site.server.url}/api/rooms/{evening.code}/face-up/key")).json()["key"]
    await site.look_away(ada.page)
    await evening.act(ada, type="start")
    for number in range(30):
        link = {"text": f"and then, for reason number {number}, there was"}
        tell = {"type": "tell", "cards": [evening.hand[0]["id"]], "terms": evening.dream, "link": link}
        await evening.act(evening.current, **tell)
    viewers = await site.open(OBS, f"{evening.host.room['audience_code']}?overlay#viewers={key}")
    await expect(viewers.locator(".open-dream li > bdi", has_text="reason")).to_have_count(30)
    await expect(viewers.locator(".open-dream li > .row").last).to_contain_text(".")
    await expect(viewers.locator(".open-dream .chip").last).to_be_in_viewport(ratio=0.9)


async def test_one_press_lets_chat_dream_alone(site, twitch):
    stream = Stream(site)
    page = await stream.set_up()
    await button(page, "Let chat dream alone").click()
    show = await Show(site, stream.host).follow()
    overlay, fan = await show.overlay(device=PROJECTOR), await show.spectator()
    await expect(overlay.locator(".alone-call")).to_contain_text("in chat to pick a card")
    await audit(overlay)
    await audit(fan)
    twitch.say("MoonMoth", await overlay.locator("kbd").first.inner_text())
    await fan.locator(".alone-choices button").first.click()
    await expect(overlay.locator(".alone-choices li").first).to_contain_text("2 votes")
    card = show.audience["alone"]["choices"][0]["label"]
    await expect(fan.get_by_text("What was card 1?").first).to_be_visible()
    await fan.locator(".say input").fill(card)
    await fan.keyboard.press("Enter")
    await expect(overlay.locator(".alone header")).to_contain_text("Record 1")
    await button(page, "End the break").click()
    await expect(overlay.locator(".title-card")).to_be_visible()
