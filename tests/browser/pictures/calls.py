"""Makes the pictures of docs/calls.md. After `make`, from the project's root:

python -m tests.browser.pictures.calls
"""

import asyncio
import io
import tempfile

from PIL import Image
from playwright.async_api import async_playwright, expect

from tests.harness.browser import LAPTOP, Site, button, code_of, from_menu, launch, start
from tests.harness.call import NAMES, Call
from tests.harness.party import until
from tests.harness.process import ROOT, SeededServer

FOLDER = ROOT / "docs" / "pictures"
WINDOW = {"viewport": {"width": 1280, "height": 720}}
PUBLIC_URL = "https://play.example.org"
TURNS = 10


def keep(name, picture, width=900):
    with Image.open(picture) as image:
        small = image.convert("RGB").resize((width, image.height * width // image.width), Image.LANCZOS)
    small.save(FOLDER / f"calls-{name}.jpg", quality=76, optimize=True)


async def photograph(name, page):
    await page.evaluate("Promise.all([document.fonts.ready, ...[...document.images].map((i) => i.decode())])")
    keep(name, io.BytesIO(await page.screenshot()))


async def move(call, clients, turn):
    """Adds a card of another kind than the last, for a colourful dream; or, past `TURNS`, gives up."""
    client = clients[await call.teller()]
    await until(client, lambda: client.seq >= call.client.seq)
    if client.view["phase"] == "eating":
        await client.act(next(action for action in client.you["legal"] if action["type"] == "place"))
        await until(client, lambda: client.view["phase"] == "telling")
    kinds = [back["kind"] for back in client.view["row"][-3:]]
    card = min(client.you["hand"], key=lambda card: kinds.count(card["kind"]))
    seq = await client.act({"type": "tell", "cards": [card["id"]]} if turn < TURNS else {"type": "give_up"})
    await call.until(lambda: call.client.seq >= seq)


async def evening(site):
    host = await site.open(LAPTOP)
    await button(host, "Host a game: Sweet Dreams").click()
    code = await code_of(host)
    clients = {name: await site.client(code, name=name) for name in NAMES}
    await expect(host.locator(".bench li")).to_have_count(3)
    await expect(host.get_by_text("from anywhere")).to_be_visible()
    await photograph("lobby", host)

    screen = await site.open(WINDOW, f"{code}?screen")
    await expect(screen.locator(".film figcaption")).to_contain_text("Tell it twisted", timeout=60_000)
    await photograph("screen", screen)

    await (await site.twin(host, code)).act({"type": "configure", "options": {"listen_seconds": 0}})
    call = await Call.of(site, code)
    await start(host)
    await from_menu(host, "When to finish")
    await button(host, "Last round").click()
    for turn in range(TURNS + 3):
        await move(call, clients, turn)
    async with host.expect_download() as saving:
        await button(host, "Save picture").click()
    keep("dream", await (await saving.value).path(), width=640)
    await expect(screen.locator(".cast li").nth(9)).to_have_attribute("data-lit", "true", timeout=180_000)
    await photograph("finale", screen)


async def main():
    FOLDER.mkdir(exist_ok=True)
    settings = {"REVERIE_PUBLIC_URL": PUBLIC_URL, "REVERIE_RATE_LIMITS": "off"}
    with tempfile.TemporaryDirectory() as data, SeededServer("--data", data, env=settings) as server:
        async with async_playwright() as playwright, await launch(playwright) as browser:
            site = Site(browser, server)
            try:
                await evening(site)
            finally:
                await site.close()


if __name__ == "__main__":
    asyncio.run(main())
