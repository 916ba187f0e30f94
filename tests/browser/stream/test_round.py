"""A whole round against the crowd, on everyone's real pages."""

import asyncio
import re

import httpx
from playwright.async_api import expect

from tests.browser.stream.show import OBS, Show, Stream, poll, server_with_chat, turn_to, vote
from tests.browser.sweet_dreams.evening import Player
from tests.harness.axe import audit
from tests.harness.browser import LAPTOP, PHONE, PROJECTOR, button, from_menu

CHATTER = "MoonMoth"


async def test_a_streamer_players_spectators_and_chat_play_a_round_against_the_crowd(site, tmp_path):
    settings = {"REVERIE_PUBLIC_URL": "https://reverie.example", "ASKING_SECONDS": "90"}
    with server_with_chat(tmp_path, **settings) as (site.server, twitch):
        stream = Stream(site)
        streamer = await stream.set_up()
        link = await streamer.get_by_label("Link to the full overlay").input_value()
        await stream.take_on_the_audience(poll_seconds=100, kind_clock=False)
        guest = await site.open(PHONE, stream.code)
        await guest.locator(".profile [type=submit]").click()
        await expect(guest.locator(".lobby")).to_be_visible()
        stream.players.append(Player(await site.twin(guest, stream.code), guest))

        show = await Show(site, stream.host).follow()
        overlay = await site.open(OBS, link.rpartition("/")[2])
        corner = await show.overlay("corner", PROJECTOR)
        phone, laptop = await show.spectator(), await show.spectator(LAPTOP)
        await expect(overlay.locator(".join")).to_have_text(f"Play in chat, or atreverie.example{show.code}")

        await stream.start()
        await stream.turn()
        twists, bet = await show.open_poll("choice"), await show.open_poll("prediction")
        twitch.say(CHATTER, bet["words"][0])
        await asyncio.gather(vote(phone, "prediction", 0), vote(laptop, "prediction", 1))
        await expect(poll(overlay, "choice").locator("kbd")).to_have_text(twists["words"])
        await vote(phone, "choice", 0)
        await turn_to(phone, "Vote")
        await vote(phone, "choice", 2)
        await vote(laptop, "choice", 0)
        for login, line in [
            (CHATTER, twists["words"][2]),
            ("Lurker", twists["words"][2]),
            ("Lurker", "no idea what is going on"),
        ]:
            twitch.say(login, line)
        for page in (overlay, phone, laptop):
            await expect(poll(page, "choice").locator(".poll-count")).to_have_text(["1", "0", "3"])
        await expect(guest.locator(".ticker-choice > b")).to_have_text(["1", "0", "3"])
        await expect(poll(overlay, "prediction").locator(".poll-count")).to_have_text(["2", "1"])
        await audit(phone, overlay)
        await expect(corner.locator("[data-calling]:visible")).to_have_count(2)
        await corner.set_viewport_size(OBS["viewport"])
        await expect(corner.locator("[data-calling]:visible")).to_have_count(1)
        await corner.close()

        site.server.skip(100)
        await show.until(lambda: show.latest("choice")["answer"] is not None)
        twist = twists["choices"][2]["card"]
        await expect(poll(overlay, "choice").locator(f"[data-won] [data-pair='{twist}']")).to_be_visible()
        # The card comes first, so that nobody waits for the audience's guesses.
        [card] = await stream.pick()
        await stream.current.page.locator(".composer-actions .large").click()
        await stream.current.page.locator(f".palette [data-term='{stream.dream[0]}']").click()
        await expect(overlay.locator(".row-told")).to_have_count(1)
        await stream.hand_in()
        await expect(overlay.locator(f".scene-up [data-card='{card['id']}']")).to_be_visible()
        await stream.move_on()
        await expect(overlay.locator(f".scene-up [data-twist='{twist}']")).to_be_visible()
        await expect(phone.locator(".fan-points b")).to_have_text("1")
        await expect(poll(laptop, "prediction")).to_contain_text("Not this time")

        await stream.reach_telling()
        while len(stream.view["row"]) < 2:
            await stream.turn()
        await turn_to(phone, "Quiz")
        await vote(phone, "quiz", 0)
        place = int(re.search(r"\d+", await poll(phone, "quiz").locator("h3").inner_text())[0])
        guess = await poll(phone, "quiz").locator("[data-term]").first.get_attribute("data-term")
        await stream.act(stream.current, type="give_up")
        answer = stream.view["verdict"]["row"][place - 1]["card"]["id"]
        await turn_to(phone, "Quiz")
        await expect(poll(phone, "answers")).to_contain_text(f"You got {int(guess == answer)} of 1")
        await expect(poll(phone, "answers").locator("[data-term]")).to_have_attribute("data-term", answer)

        while not stream.view["outcome"]:
            await stream.reach_telling()
            await stream.act(stream.current, type="give_up")
        await expect(overlay.locator(".scene-result")).to_contain_text("The audience wins!")
        await expect(overlay.locator(".contest-crowd b")).to_have_text(str(stream.view["crowd_score"]))
        await audit(overlay)

        await expect(overlay.locator(".leaders li")).to_have_count(2)
        await from_menu(streamer, "Audience and stream")
        await expect(button(streamer, "Reveal 1 name")).to_be_visible()
        for page in (overlay, phone, streamer):
            assert CHATTER not in await page.content()
        await button(streamer, "Reveal 1 name").click()
        await streamer.get_by_role("switch", name=CHATTER).click()
        await expect(overlay.locator(".leaders")).to_contain_text(CHATTER)
        await button(streamer, "Close").click()
        for page in (overlay, phone, laptop):
            assert stream.code not in await page.content()

        await stream.skip_to("done")
        site.server.kill()
        await expect(overlay.get_by_text("Back in a moment")).to_be_visible()
        await asyncio.to_thread(site.server.start)
        await streamer.locator("[data-act=start]").click()
        await expect(overlay.locator(".scores")).to_contain_text("Round 2")
        await expect(overlay.locator(".leaders")).to_contain_text(CHATTER)

        async with httpx.AsyncClient(
            verify=False, headers={"Authorization": f"Bearer {stream.host.token}"}
        ) as http:
            made = await http.post(
                f"{site.server.url}/api/rooms/{stream.code}/tickets", json={"moderator": True}
            )
        moderator = await site.open(PHONE, made.json()["url"].rpartition("/")[2])
        await moderator.locator(".ticker").click()
        await moderator.get_by_role("switch", name=CHATTER).click()
        await expect(overlay.locator(".leaders")).not_to_contain_text(CHATTER)
