"""Makes the pictures of docs/streams.md. After `make`, from the project's root:

python -m tests.browser.pictures.streams
"""

import asyncio
import io
import tempfile
from random import Random

from PIL import Image
from playwright.async_api import async_playwright, expect

from tests.browser.stream.show import Show, Stream, poll, server_with_chat, turn_to, vote
from tests.harness.browser import Site, launch
from tests.harness.process import ROOT

FOLDER = ROOT / "docs" / "pictures"
WINDOW = {"viewport": {"width": 1280, "height": 720}}
PUBLIC_URL = "https://play.example.org"
CHATTERS = 140
CARDS = 5
GAP = 24


async def photograph(page, **keywords):
    await page.evaluate("Promise.all([document.fonts.ready, ...[...document.images].map((i) => i.decode())])")
    return Image.open(io.BytesIO(await page.screenshot(**keywords))).convert("RGBA")


def keep(name, *pictures, width=900):
    """Side by side."""
    step, height = pictures[0].width + GAP, pictures[0].height
    sheet = Image.new("RGB", (step * len(pictures) - GAP, height), "white")
    for place, picture in enumerate(pictures):
        sheet.paste(picture, (place * step, 0))
    small = sheet.resize((width, height * width // sheet.width), Image.LANCZOS)
    small.save(FOLDER / f"streams-{name}.jpg", quality=76, optimize=True)


async def over_a_stream(overlay):
    """A wash of colour stands in for the streamer's camera."""
    picture = await photograph(overlay, omit_background=True)
    wash = Image.new("RGBA", (2, 2))
    wash.putdata([(250, 226, 196), (226, 170, 180), (150, 200, 190), (96, 130, 170)])
    return Image.alpha_composite(wash.resize(picture.size, Image.BICUBIC), picture)


async def chat_votes(show, twitch, dice):
    await show.until(lambda: all(each["words"] for each in show.audience["polls"] if each["open"]))
    for each in [each for each in show.audience["polls"] if each["open"]]:
        for number in range(dice.randrange(CHATTERS // 2, CHATTERS)):
            twitch.say(f"viewer{number}", dice.choice([*each["words"], each["words"][0]]))
        await show.until(
            lambda kind=each["kind"]: show.latest(kind)["voters"] or not show.latest(kind)["open"]
        )


async def evening(site, twitch):
    stream, dice = Stream(site), Random(1)
    streamer = await stream.set_up(WINDOW)
    keep("sheet", await photograph(streamer))
    await stream.take_on_the_audience(poll_seconds=15)
    show = await Show(site, stream.host).follow()
    full, corner = await show.overlay(device=WINDOW), await show.overlay("corner", WINDOW)
    phone = await show.spectator()

    await stream.start()
    await stream.turn()
    while len(stream.view["row"]) < CARDS:
        await show.open_poll("prediction")
        await chat_votes(show, twitch, dice)
        if len(stream.view["row"]) == CARDS - 2:
            await show.until(lambda: not show.latest("choice")["open"])
        await stream.turn()
    await show.open_poll("choice")
    await chat_votes(show, twitch, dice)
    await vote(phone, "choice", 0)
    await vote(phone, "quiz", 1)
    await vote(phone, "prediction", 0)
    tabs = []
    for tab, kind in [("Vote", "choice"), ("Quiz", "quiz"), ("Predict", "prediction")]:
        await turn_to(phone, tab)
        await expect(poll(phone, kind)).to_be_visible()
        tabs.append(await photograph(phone))
        if kind == "choice":
            keep("overlay", await over_a_stream(full))
            keep("corner", await over_a_stream(corner))
    keep("phones", *tabs, width=780)


async def main():
    FOLDER.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as data,
        server_with_chat(data, REVERIE_PUBLIC_URL=PUBLIC_URL) as (server, twitch),
    ):
        async with async_playwright() as playwright, await launch(playwright) as browser:
            site = Site(browser, server)
            try:
                await evening(site, twitch)
            finally:
                await site.close()


if __name__ == "__main__":
    asyncio.run(main())
