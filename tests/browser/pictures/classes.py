"""Makes the pictures of docs/classes.md. After `make`, from the project's root:

python -m tests.browser.pictures.classes
"""

import asyncio
import io
import random
import tempfile

from PIL import Image
from playwright.async_api import async_playwright, expect

from tests.browser.hall.classroom import WORDS, Classroom, confirm, paste
from tests.harness.browser import Site, button, launch
from tests.harness.process import ROOT, SeededServer

FOLDER = ROOT / "docs" / "pictures"
WIDTH = 900
PUBLIC_URL = "https://play.example.org"
NAMES = """
    Ada Amir Bea Bo Cleo Cy Dara Dev Elif Eva Femi Finn Gia Gus Hana Ines Ivo Jun
    Kofi Lena Mateo Nia Noor Omar Pia Quinn Rosa Sami Tess Uma Vik Wren Xia Yara Zed
"""
TURNS = (9, 6, 11, 8, 12, 7)


async def photograph(name, page):
    await page.mouse.move(0, 0)
    await page.evaluate("Promise.all([document.fonts.ready, ...[...document.images].map((i) => i.decode())])")
    with Image.open(io.BytesIO(await page.screenshot())) as image:
        small = image.convert("RGB").resize((WIDTH, image.height * WIDTH // image.width), Image.LANCZOS)
    small.save(FOLDER / f"classes-{name}.jpg", quality=76, optimize=True)


async def lesson(classroom):
    dice = random.Random(1)
    teacher = await classroom.open(table_size=6, preset="class")
    await paste(teacher, WORDS)
    await classroom.enrol(*NAMES.split())
    await teacher.get_by_role("radio", name="20 min").check()
    await expect(teacher.get_by_text("35 people are here")).to_be_visible()
    await photograph("lobby", teacher)

    await classroom.teacher.act({"type": "configure", "options": {"listen_seconds": 0, "twists": "none"}})
    projector = await classroom.projector()
    await classroom.start()
    for table, turns in enumerate(TURNS, start=1):
        for _ in range(turns):
            await classroom.turn(table, lambda _, term: dice.random() < (len(term) / 14) ** 3)
    await expect(projector.locator(".trail > span")).to_have_count(sum(TURNS))
    await photograph("projector", projector)

    await classroom.pupils[await classroom.teller(2)].close()
    await expect(classroom.card(2)).to_contain_text("Stuck")
    await photograph("tables", teacher)

    await confirm(teacher, "Finish")
    await button(teacher, "See the results").click()
    await expect(button(teacher, "Make a deck")).to_be_visible()
    await photograph("results", teacher)


async def main():
    FOLDER.mkdir(exist_ok=True)
    settings = {"REVERIE_PUBLIC_URL": PUBLIC_URL, "REVERIE_RATE_LIMITS": "off"}
    with tempfile.TemporaryDirectory() as data, SeededServer("--data", data, env=settings) as server:
        async with async_playwright() as playwright, await launch(playwright) as browser:
            site = Site(browser, server)
            try:
                await lesson(Classroom(site))
            finally:
                await site.close()


if __name__ == "__main__":
    asyncio.run(main())
