"""Players who cannot tell colours apart, or cannot see the screen."""

from playwright.async_api import expect

from tests.browser.sweet_dreams.evening import Evening
from tests.harness.browser import start

RECORD_ANNOUNCEMENTS = """() => {
  window.said = [];
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) for (const line of addedNodes) said.push(line.textContent);
  }).observe(document.querySelector(".unseen[aria-live]"), { childList: true });
}"""
SHAPES = """(all) =>
  all.map((each) => [...each.querySelectorAll("path")].map((p) => p.getAttribute("d")).join())"""


async def test_a_shown_card_is_announced_once_and_cannot_be_read_again_face_down(site):
    evening = Evening(site)
    ada, bo, _ = await evening.open("Bo", "Cy")
    await evening.start()
    await evening.tell()
    await evening.move_on()
    await ada.page.evaluate(RECORD_ANNOUNCEMENTS)
    await evening.tell()
    label = evening.view["shown"]["cards"][0]["label"]
    await expect(ada.page.locator(".spotlight")).to_contain_text(label)
    await evening.act(bo, type="profile", name="Bobo")
    await expect(ada.page.locator(".ring")).to_contain_text("Bobo")
    assert sum(label in line for line in await ada.page.evaluate("said")) == 1

    await evening.move_on()
    await expect(ada.page.locator(".row-card")).to_have_count(2)
    await expect(ada.page.locator("body")).not_to_contain_text(label)


async def test_each_kind_of_card_and_each_boat_has_a_shape_of_its_own(site):
    host, code = await site.host(name="Hal")
    twin = await site.twin(host, code)
    await start(host)
    await expect(host.locator(".hand [data-card]")).to_have_count(7)
    assert len(set(await host.locator(".hand [data-card]").evaluate_all(SHAPES))) == 4

    await twin.act({"type": "end"})
    await twin.act({"type": "configure", "game": "sky-of-memories"})
    for name in ("Ada", "Bo", "Cy"):
        await site.client(code, name=name)
    await expect(host.locator(".seat-name")).to_have_count(4)
    await start(host)
    await expect(host.locator(".afloat")).to_have_count(4)
    assert len(set(await host.locator(".afloat .boat").evaluate_all(SHAPES))) == 4
