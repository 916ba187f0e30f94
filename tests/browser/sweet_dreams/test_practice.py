import secrets

import httpx
from playwright.async_api import expect

from tests.harness.browser import LAPTOP
from tests.harness.party import PATIENCE_S

WORDS = {
    "moon": "月亮", "sun": "太阳", "star": "星星", "cat": "猫", "panda": "熊猫",
    "book": "كِتَاب", "sea": "بَحْر", "door": "بَاب", "pen": "قَلَم", "bread": "לֶחֶם",
    "water": "מַיִם", "tree": "Дерево", "apple": "Äpfel", "cheese": "Käse",
}  # fmt: skip
UNMARKED = {"book": "كتاب", "sea": "بحر", "door": "باب", "pen": "قلم", "bread": "לחם", "water": "מים"}
UNMARKED |= {"tree": "дерево", "apple": "apf", "cheese": "kase"}


async def shelve(server):
    cards = [{"label": word, "translation": meaning, "emoji": "🌙"} for meaning, word in WORDS.items()]
    async with httpx.AsyncClient(timeout=PATIENCE_S) as http:
        answer = await http.post(
            f"{server.url}/api/shelf",
            json={"draft": {"title": "This week", "cards": cards}},
            headers={"Authorization": f"Bearer {secrets.token_urlsafe(24)}"},
        )
    return answer.raise_for_status().json()["decks"][0]["deck"]


async def test_a_card_shows_its_translation_and_is_told_by_its_word_in_any_script(evening):
    deck = await shelve(evening.site.server)
    [ada] = await evening.open(device=LAPTOP, preset="class", twists="none", deck=deck)
    page = ada.page
    await evening.start()
    meaning = evening.hand[0]["label"]
    await evening.tell()
    await expect(page.locator(".spotlight .card-label")).to_have_text(meaning)
    await expect(page.locator(".spotlight .card-face")).to_contain_text("🌙")
    await evening.move_on()

    await expect(page.locator(".palette")).not_to_contain_text("🌙")
    await expect(page.locator(".palette")).not_to_contain_text(meaning)
    search = page.get_by_role("searchbox")
    for wanted, word in WORDS.items():
        await search.fill(UNMARKED.get(wanted, word))
        await search.press("Enter")
    await expect(page.locator(".sentence .chip")).to_have_text(list(WORDS.values()))

    await evening.tap([])
    await evening.pick()
    await evening.hand_in()
    await expect(page.locator(".tellings ol").first.locator(".chip")).to_contain_text(
        WORDS[meaning] + meaning
    )
