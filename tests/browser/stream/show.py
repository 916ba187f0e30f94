"""A room that is being streamed: the overlay, spectators' pages, and chat."""

import os
from contextlib import contextmanager
from pathlib import Path

from playwright.async_api import expect

from tests.browser.sweet_dreams.evening import Evening, Player
from tests.harness.browser import LAPTOP, PHONE, button, give_name
from tests.harness.party import until
from tests.harness.process import ServerProcess
from tests.harness.twitch import FakeTwitch

CHANNEL = "nightowl"
OBS = {"viewport": {"width": 800, "height": 600}}
"""The size that a browser source has until it is changed."""


class HurriedServer(ServerProcess):
    """For tests with much to do before a deadline: they set a long one, and then skip to it."""

    module = "tests.browser.stream.hurried"

    def __init__(self, data, env):
        self._skipped = Path(data, "skipped")
        self._skipped.touch()
        super().__init__("--data", data, env=env | {"SKIPPED": str(self._skipped)})

    def skip(self, seconds):
        os.truncate(self._skipped, self._skipped.stat().st_size + seconds)


@contextmanager
def server_with_chat(data, **settings):
    with FakeTwitch(CHANNEL) as twitch:
        env = {"REVERIE_TWITCH_URL": twitch.url, "REVERIE_RATE_LIMITS": "off"} | settings
        with HurriedServer(data, env) as server:
            yield server, twitch


class Stream(Evening):
    """An evening that Ada sets up as a streamer would, from the home page."""

    async def set_up(self, device=LAPTOP):
        """Gives her page, with the sheet open and chat connected."""
        page = await self.site.open(device)
        await page.get_by_role("radio", name="Stream").check()
        await button(page, "Host a game: Sweet Dreams").click()
        await page.get_by_label("Twitch channel").fill(f"https://www.twitch.tv/{CHANNEL.title()}")
        await button(page, "Connect").click()
        await expect(page.get_by_text(f"Reading {CHANNEL}")).to_be_visible()
        self.code = await page.evaluate("JSON.parse(localStorage['reverie.last-room'])")
        self.host = await self.site.twin(page, self.code, on_message=self._hear)
        self.players.append(Player(self.host, page))
        return page

    async def take_on_the_audience(self, **options):
        page = self.players[0].page
        assert self.host.room["options"]["crowd"]
        await button(page.get_by_role("dialog"), "Take a seat").click()
        await give_name(page, "Ada")
        await expect(page.locator(".seat[data-mine]")).to_be_visible()
        await expect(page.locator(".preset em")).to_have_count(0)
        first = {"first_player": self.host.you["id"], "listen_seconds": 120}
        await self.act(self.players[0], type="configure", options=first | options)

    async def reach_telling(self):
        while self.view["phase"] != "telling" and not self.view["outcome"]:
            await self.move_on()

    async def turn(self):
        await self.tell()
        await self.reach_telling()

    async def skip_to(self, step):
        """The host hurries a round's ending on. The count needs no help."""
        while (now := self._step) != step:
            if now == "counting":
                await until(self.host, lambda: self._step != "counting")
            else:
                await self.host.act({"type": "skip_reading", "step": now} if now else {"type": "skip"})

    @property
    def _step(self):
        return (self.view["bedtime"] or {}).get("step")


class Show:
    """Follows the audience of a room, whose `host` is a Python client."""

    def __init__(self, site, host):
        self.site, self.host = site, host
        self.code = host.room["audience_code"]
        self.audience = {"polls": []}
        self._watcher = None

    async def follow(self):
        self._watcher = await self.site.client(self.code, role="screen", on_message=self._hear)
        return self

    def _hear(self, message):
        self.audience = message.get("audience") or self.audience

    async def until(self, condition):
        await until(self._watcher, condition)

    def latest(self, kind):
        return next((poll for poll in reversed(self.audience["polls"]) if poll["kind"] == kind), None)

    async def open_poll(self, kind):
        await self.until(lambda: self._watcher.seq >= self.host.seq and (self.latest(kind) or {}).get("open"))
        chat = self.audience["chat"]
        if chat and chat["state"] != "off" and kind != "quiz":
            # A poll gets its words a moment later, once the tally has it.
            await self.until(lambda: self.latest(kind)["words"] or not self.latest(kind)["open"])
        return self.latest(kind)

    async def spectator(self, device=PHONE, **context):
        page = await self.site.open(device, self.code, **context)
        await expect(page.locator(".fan-points")).to_be_visible()
        return page

    async def overlay(self, layout="", device=OBS, **context):
        page = await self.site.open(device, f"{self.code}?overlay={layout}", **context)
        await expect(page.locator(".overlay")).to_be_visible()
        return page


def poll(page, kind):
    return page.locator(f"[data-poll={kind}]")


async def vote(page, kind, choice):
    """On a phone it waits for the page to turn to that poll."""
    option = poll(page, kind).locator("li button").nth(choice)
    await option.click()
    await expect(option).to_have_attribute("aria-pressed", "true")


async def turn_to(page, tab):
    await button(page.locator(".poll-tabs nav"), tab).click()
