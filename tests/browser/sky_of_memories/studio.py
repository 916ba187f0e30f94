"""Making pictures on the page."""

from playwright.async_api import expect

from reverie_client import fetch_picture
from tests.harness.browser import button
from tests.harness.party import until


async def open_chooser(page, place=0):
    await page.locator(".own-picture").nth(place).click()
    return page.get_by_role("dialog")


async def drag(page, selector, start, end):
    """Between two points, given as fractions of an element."""
    await page.locator(selector).hover()
    box = await page.locator(selector).bounding_box()
    pixels = [(box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in (start, end)]
    await page.mouse.move(*pixels[0])
    await page.mouse.down()
    await page.mouse.move(*pixels[1], steps=4)
    await page.mouse.up()


async def pick_file(page, content):
    """`content` is the bytes, or the path of a file too large to pass that way."""
    async with page.expect_file_chooser() as opening:
        await button(page.get_by_role("dialog"), "Photo").click()
    in_memory = {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": content}
    await (await opening.value).set_files(in_memory if isinstance(content, bytes) else content)


async def keep(page, name):
    await button(page, name).click()
    await expect(page.locator(".gallery figure img[src*='/pictures/']")).to_be_visible()
    await button(page, "Done").click()


def picture_of(watcher, name):
    return next(player["picture"] for player in watcher.room["players"] if player["name"] == name)


async def upload_of(site, code, watcher, name):
    await until(watcher, lambda: picture_of(watcher, name))
    return await fetch_picture(site.server.url, code, picture_of(watcher, name)["id"])
