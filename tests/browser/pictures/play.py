"""The README's animation: a card, a twist, a telling and a slip, on the shared screen and on Ada's phone."""

from PIL import Image, ImageDraw
from playwright.async_api import expect

from tests.browser.pictures.album import FOLDER
from tests.browser.pictures.camera import MOVING, STOP_MOTION, Camera
from tests.browser.sweet_dreams.evening import Evening
from tests.harness.browser import PHONE

GUESTS = ["Milo", "Nia", "Hiro", "Farah", "Gus"]
KINDS = ["character", "action", "object", "place", "character"]
"""Of the card that each guest adds."""
SCREEN = {"viewport": {"width": 1024, "height": 640}}
OPTIONS = {"preset": "box", "telling": "tapped", "listen_seconds": 120}
WIDTH = 1000
BORDER = 12
INK = (13, 10, 36)


def side_by_side(*pictures):
    width = sum(picture.width + BORDER for picture in pictures) + BORDER
    frame, left = Image.new("RGB", (width, pictures[0].height + 2 * BORDER), INK), BORDER
    for picture in pictures:
        corners = Image.new("L", picture.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, picture.width - 1, picture.height - 1), 18, fill=255)
        frame.paste(picture, (left, BORDER), corners)
        left += picture.width + BORDER
    return frame.resize((WIDTH, frame.height * WIDTH // width), Image.LANCZOS)


async def gather(site):
    """Gives an evening at which Ada tells last and holds the Dream-eater's deck, and the shared screen."""
    evening = Evening(site)
    ada, milo, *_ = await evening.open(*GUESTS, device=PHONE | MOVING, script=STOP_MOTION, **OPTIONS)
    screen = await site.open(SCREEN | MOVING, f"{evening.code}?screen", script=STOP_MOTION)
    await evening.act(ada, type="configure", options={"first_player": milo.client.you["id"]})
    await evening.act(ada, type="start")
    return evening, screen


async def add(evening, kind):
    card = next(card for card in evening.hand if card["kind"] == kind)
    await evening.act(evening.current, type="tell", cards=[card["id"]], terms=evening.dream)


async def shoot(site, _twitch):
    evening, screen = await gather(site)
    ada = evening.players[0]
    camera = Camera([screen, ada.page], side_by_side)

    async def film(seconds):
        for page in (screen, ada.page):
            await expect(page.locator(f"main[data-phase={evening.view['phase']}]")).to_be_visible()
        await camera.film(seconds)

    for kind in KINDS[:-1]:
        await add(evening, kind)
        await evening.move_on()
    for page in (screen, ada.page):
        await expect(page.locator(".row-card")).to_have_count(len(KINDS) - 1)
        await expect(page.locator(".glimpse")).to_have_count(0)
    await camera.skip()
    await film(0.7)
    await add(evening, KINDS[-1])
    await film(2.4)

    await evening.move_on()
    untwisted = evening.dream
    await film(1.8)
    await evening.act(ada, **ada.offers("place")[0])
    await film(1.5)
    await evening.move_on()
    assert untwisted != evening.dream, "forgetting this twist would be no slip"

    await film(0.5)
    for term in untwisted:
        await ada.page.locator(f".palette [data-term='{term}']").dispatch_event("click")
        await film(0.45)
    await evening.tell(untwisted)
    await film(2.7)
    camera.hold(2)
    camera.save(FOLDER / "play.webp")
