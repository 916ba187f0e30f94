"""Twitch, YouTube and the bridge, connected from the streamer's page."""

from urllib.parse import urlsplit

import httpx
from playwright.async_api import expect

from tests.browser.stream.show import Show, Stream, poll, server_with_chat
from tests.harness.axe import audit
from tests.harness.browser import PHONE, button, from_menu
from tests.harness.youtube import KEY, VIDEO, FakeYouTube
from tests.store.stories import until


async def test_three_chats_vote_in_one_poll(site, tmp_path):
    with (
        FakeYouTube() as tube,
        server_with_chat(tmp_path, REVERIE_YOUTUBE_URL=tube.url, ASKING_SECONDS="90") as (
            site.server,
            twitch,
        ),
    ):
        stream = Stream(site)
        page = await stream.set_up()
        youtube, bridge, *_ = await page.locator(".controls-source").all()
        await youtube.locator("summary").click()
        await page.get_by_label("YouTube stream").fill(f"https://www.youtube.com/live/{VIDEO}?si=shared")
        for key, answer in [
            ("AIza", "not an API key"),
            (KEY[:-1], "refused the key"),
            (KEY, "Found the stream"),
        ]:
            await page.get_by_label("API key").fill(key)
            await page.keyboard.press("Enter")
            await expect(youtube).to_contain_text(answer)
            if "refused" in answer:
                await audit(page)
        await expect(page.get_by_label("API key")).to_have_value("")

        await bridge.locator("summary").click()
        await button(bridge, "Make a chat key").click()
        await expect(bridge).to_contain_text("Waiting for the first message")
        await expect(bridge.locator("code")).to_have_count(0)
        await button(bridge, "Show without holding").click()
        address, key = (
            await page.get_by_label("Address for chat").input_value(),
            await bridge.locator("code").inner_text(),
        )
        await audit(page)
        await page.get_by_role("switch", name="Show real names").click()

        async def kick(text):
            line = {"id": text, "service": "kick", "user": "7", "name": "Kicker", "text": text}
            async with httpx.AsyncClient(verify=False, headers={"Authorization": f"Bearer {key}"}) as http:
                return (
                    await http.post(site.server.url + urlsplit(address).path, json={"messages": [line]})
                ).status_code

        await stream.take_on_the_audience(poll_seconds=120)
        show = await Show(site, stream.host).follow()
        overlay = await show.overlay()
        await stream.start()
        await stream.turn()
        (first, _, third), (yes, _) = [
            (await show.open_poll(kind))["words"] for kind in ("choice", "prediction")
        ]
        await until(lambda: tube.readers)
        for on_twitch, on_youtube, on_kick in [(yes, yes, yes), (f"{first} Kappa", third, f"@ada {third}")]:
            twitch.say("MoonMoth", on_twitch)
            tube.say("TubeOwl", on_youtube)
            assert await kick(on_kick) == 200
        await expect(poll(overlay, "choice").locator(".poll-count")).to_have_text(["1", "0", "2"])
        await stream.turn()
        for name in ("MoonMoth", "TubeOwl", "Kicker"):
            await expect(overlay.locator(".leaders")).to_contain_text(name)
        await audit(overlay)

        await page.set_viewport_size(PHONE["viewport"])
        await from_menu(page, "Audience and stream")
        await button(page, "Revoke the chat key").click()
        await expect(button(page, "Make a chat key")).to_be_visible()
        assert await kick("too late") == 401
        await audit(page)
        await button(page, "Erase TubeOwl").click()
        await expect(overlay.locator(".leaders")).not_to_contain_text("TubeOwl")
