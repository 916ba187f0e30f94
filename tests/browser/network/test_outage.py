"""A server that has lost its store, or wants a page to slow down."""

import msgpack
import pytest
from playwright.async_api import expect

from tests.courses.school import school
from tests.harness.axe import audit
from tests.harness.browser import LAPTOP, PHONE, button, from_menu, give_name, heading, start
from tests.harness.process import SeededServer
from tests.harness.redis_server import RedisServer
from tests.harness.tapping import begin

READ_FOR_A_WHILE = """async (line) => {
  const readings = new Set();
  for (let tick = 0; tick < 12; tick++) {
    await new Promise((done) => setTimeout(done, 100));
    readings.add(line.textContent);
  }
  return [...readings];
}"""


async def test_countdowns_stand_still_while_the_store_is_down_and_go_on_by_themselves(site):
    with RedisServer(persistent=True) as redis, SeededServer("--redis", redis.url) as site.server:
        host, code = await site.room(grace_seconds=600)
        ada, cy = await site.join(code, "Ada"), await site.join(code, "Cy")
        bo = await site.client(code, name="Bo")
        await begin(site, code, host, first="Bo")
        await bo.close()
        countdown, banner = ada.locator(".grace p"), ada.get_by_text("Reconnecting")
        await expect(countdown).to_contain_text("Bo is away")

        redis.stop()
        await expect(banner).to_be_visible()
        await audit(ada)
        [stopped_at] = await countdown.evaluate(READ_FOR_A_WHILE)
        await expect(banner).to_contain_text("Your connection is fine")
        await cy.reload()
        await expect(cy.get_by_text("Your connection is fine")).to_be_visible()
        newcomer = await site.open(PHONE, code, guest=True)
        await expect(newcomer.get_by_text("The server needs a moment")).to_be_visible()
        redis.start()
        await give_name(newcomer, "Di")
        await expect(cy.locator(".grace p")).to_be_visible()
        await expect(banner).to_have_count(0)
        await expect(countdown).not_to_have_text(stopped_at)
        assert await ada.get_by_text("gone back to a backup").count() == 0
        await site.close()


async def test_a_sheet_says_that_it_waits_and_takes_no_second_name_meanwhile(site):
    with RedisServer(persistent=True) as redis, SeededServer("--redis", redis.url) as site.server:
        _, code = await site.room()
        ada = await site.join(code, "Ada")
        await from_menu(ada, "Change name")
        redis.stop()
        await ada.get_by_label("Your name").fill("Adele")
        await ada.keyboard.press("Enter")
        await expect(ada.get_by_role("dialog")).to_contain_text("Waiting for the server")
        await expect(ada.get_by_label("Your name")).not_to_be_editable()
        redis.start()
        await expect(ada.get_by_role("dialog")).to_have_count(0)
        await expect(ada.locator(".seat[data-mine]")).to_contain_text("Adele")
        await site.close()


@pytest.mark.parametrize("refusal", ["unavailable", "store_full", "too_fast"])
async def test_homework_tells_a_lost_store_from_a_lost_network_and_goes_on_by_itself(site, refusal):
    async with school(site.server.url) as class_1a:
        code, *_ = await class_1a.create()
        await class_1a.teacher("POST", "/homework", deck="starter-farm-en", due_ms=4 * 10**12)
    page, path = await site.open(PHONE, f"homework#{code}", guest=True), "**/api/pupil/sitting"
    await expect(button(page, "Begin")).to_be_visible()
    await page.route("**/api/pupil", lambda route: route.fulfill(status=503, json={"error": refusal}))
    await page.reload()
    await expect(heading(page, "The server needs a moment")).to_be_visible()
    await page.unroute("**/api/pupil")
    await page.route(path, lambda route: route.abort())
    await button(page, "Begin").click()
    await expect(page.get_by_text("No connection")).to_be_visible()
    await page.route(path, lambda route: route.fulfill(status=503, json={"error": refusal}))
    await expect(page.get_by_text("The server needs a moment")).to_be_visible()
    await page.unroute(path)
    await expect(page.locator(".sitting[data-step=name]")).to_be_visible()


async def test_an_act_that_was_too_fast_is_sent_again_without_a_word(site):
    host, _ = await site.host()
    acts = []

    def refuse_the_first_act(page_end):
        server_end = page_end.connect_to_server()

        def up(frame):
            if (message := msgpack.unpackb(frame))["t"] == "act":
                acts.append(message)
            if acts == [message]:
                refusal = {"t": "error", "id": message["id"], "code": "too_fast", "message": ""}
                page_end.send(msgpack.packb(refusal))
            else:
                server_end.send(frame)

        page_end.on_message(up)

    await host.route_web_socket("**/ws/*", refuse_the_first_act)
    await host.reload()
    await from_menu(host, "Lock the room")
    await expect(host.get_by_text("The room is locked")).to_be_visible()
    assert await host.locator(".toasts p").count() == 0
    assert acts[0] == acts[1]


async def test_a_full_store_is_named_to_the_host_a_player_and_a_newcomer_and_play_goes_on(site):
    with RedisServer(persistent=True) as redis, SeededServer("--redis", redis.url) as site.server:
        host, code = await site.host()
        ada, home = await site.join(code, "Ada"), await site.open(LAPTOP)
        await start(host)
        bo = await site.open(PHONE, code)
        redis.call("CONFIG", "SET", "maxmemory", 1)
        await from_menu(host, "Pause")
        await button(home, "Try it now").click()
        for page in (host, ada, home):
            await expect(page.get_by_text("disk is full")).to_be_visible()
        await give_name(bo, "Bo")
        await expect(bo.get_by_text("disk is full")).to_be_visible()

        redis.call("CONFIG", "SET", "maxmemory", 0)
        await expect(button(host, "Resume").first).to_be_visible()
        await expect(ada.get_by_text("disk is full")).to_have_count(0)
        await site.close()
