"""A player who has only a keyboard, and hears the page instead of seeing it."""

from playwright.async_api import expect

RECORD = """
window.announced = [];
window.voiced = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes)
    if (target.matches?.("[aria-live]")) for (const line of addedNodes) announced.push(line.textContent);
}).observe(document, { childList: true, subtree: true });

if (location.hostname) localStorage["reverie.reading_aloud"] = "true";
window.SpeechSynthesisUtterance = function (text) { this.text = text; };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [{ lang: "en-GB", localService: true, default: true }],
  speak: ({ text }) => voiced.push(text),
  cancel() {},
} });
"""
"""A page's script. It turns reading aloud on, with a voice that only takes notes."""

MOST_PRESSES = 60


class Listener:
    """`page` was opened with `RECORD`."""

    def __init__(self, page):
        self.page, self.focus = page, page.locator(":focus")
        self._checked = 0

    async def press(self, *keys):
        for key in keys:
            await self.page.keyboard.press(key)

    async def tab_to(self, name, tabs=1):
        await self.press(*["Tab"] * tabs)
        await expect(self.focus).to_have_accessible_name(name)

    async def move_to(self, selector, key="ArrowRight"):
        for _ in range(MOST_PRESSES):
            if await self.focus.locator(selector).count():
                return
            await self.press(key)
        raise AssertionError(f"{key} never reaches {selector}")

    async def hears(self, *lines):
        """Waits for the last of `lines`. Each was announced once, and in this order, since the last call."""
        await self.page.wait_for_function(
            "([line, from]) => announced.includes(line, from)", arg=[lines[-1], self._checked]
        )
        news = (await self.page.evaluate("announced"))[self._checked :]
        assert [line for line in news if line in lines] == list(lines), news
        self._checked += news.index(lines[-1]) + 1

    async def voiced(self):
        """What has been read aloud since the last call."""
        return await self.page.evaluate("voiced.splice(0)")
