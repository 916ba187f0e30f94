"""A Party round, played on its pages as people on a call would: they tell aloud, and tap only their cards."""

from tests.harness.browser import button
from tests.harness.tapping import TURN_ENDS, Onlooker

NAMES = [
    *("Milo", "Ada", "Bo", "Cy", "Dagny", "Émile", "Farah", "Gus", "Hiro", "Ines", "Jun", "Kwame"),
    *("Lola", "Maximiliana", "Nia", "Oskar"),
]

NARROW = {"viewport": {"width": 400, "height": 720}, "device_scale_factor": 0.25}
"""A browser window beside a video call. It is painted coarsely, as painting is most of a test's work."""


class Call(Onlooker):
    """For a room whose `listen_seconds` is 0."""

    def seated(self):
        return {player["name"] for player in self.client.room["players"] if player["seat"] is not None}

    async def speak(self, pages):
        """One turn that nobody challenges."""
        page = pages[await self.teller()]
        await self.reach_telling(page)
        ends = len(self.heard(*TURN_ENDS))
        await page.locator(".hand button").first.click()
        await page.locator("[data-act=tell]").click()
        await self.until(lambda: len(self.heard(*TURN_ENDS)) > ends)

    async def wake(self, pages):
        """Tellers give up until the table has no lives left."""
        rounds = len(self.heard("round_ended"))
        while len(self.heard("round_ended")) == rounds:
            page = pages[await self.teller()]
            await self.reach_telling(page)
            ends = len(self.heard(*TURN_ENDS))
            await button(page, "Give up").click()
            await button(page.get_by_role("dialog"), "Give up").click()
            await self.until(lambda ends=ends: len(self.heard(*TURN_ENDS)) > ends)
