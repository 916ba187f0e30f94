from playwright.async_api import expect

from tests.browser.sweet_dreams.evening import overrule
from tests.harness.browser import LAPTOP, button


async def dream_of(evening, count):
    """Adds cards with empty stories, which must go unchallenged. Gives their labels."""
    labels = []
    for _ in range(count):
        labels.append(evening.hand[0]["label"])
        await evening.write("")
        await evening.move_on()
    return labels


async def test_a_draft_survives_a_refusal_a_reload_and_the_keyboard(evening):
    ada, *_ = await evening.open("Bo", "Cy", mode="elimination", telling="typed", story_required=True)
    page, story = ada.page, ada.page.get_by_label("Your story")
    await evening.start()
    bare = ", ".join(await dream_of(evening, 3))
    await evening.pick()
    await button(page, "Write the story").click()

    await story.fill("🌙" * 4001)
    await expect(page.locator(".story-count")).to_have_text("4,001 / 4,000")
    await expect(button(page, "Tell the dream")).to_be_disabled()
    await story.fill(bare)
    await button(page, "Tell the dream").click()
    await expect(page.locator(".story-box [role=alert]")).to_contain_text("just a list")
    await expect(story).to_have_value(bare)
    await evening.act(ada, type="pause")
    await expect(page.locator(".paused")).to_be_visible()
    await evening.act(ada, type="resume")
    await expect(page.locator(".paused")).to_have_count(0)
    await expect(story).to_have_value(bare)
    await page.reload()
    await expect(story).to_have_value(bare)

    await page.set_viewport_size({"width": 360, "height": 330})
    await story.fill(f"Last night there was {bare.replace(', ', ' and after that ')}.")
    await expect(button(page, "Tell the dream")).to_be_in_viewport(ratio=1)
    await evening.hand_in()
    assert evening.view["shown"]["text"].startswith("Last night")


async def test_an_update_does_not_break_off_an_ime_composition(evening):
    ada, bo = await evening.open("Bo", device=LAPTOP, telling="typed")
    await evening.start()
    await evening.pick()
    await button(ada.page, "Write the story").click()
    story = ada.page.get_by_label("Your story")
    await expect(story).to_be_focused()
    keyboard = await ada.page.context.new_cdp_session(ada.page)
    await keyboard.send("Input.imeSetComposition", {"text": "ゆめ", "selectionStart": 2, "selectionEnd": 2})
    await evening.act(bo, type="profile", name="Bobo")
    await expect(ada.page.locator(".ring")).to_contain_text("Bobo")
    await keyboard.send("Input.insertText", {"text": "夢"})
    await expect(story).to_have_value("夢")


async def test_the_host_overrules_the_referee_and_the_dream_goes_on(evening):
    ada, *_ = await evening.open("Bo", "Cy", telling="typed")
    await evening.start()
    [label] = await dream_of(evening, 1)
    stray = min({"banana", "horse", "penguin"} - {*evening.dream, evening.hand[0]["id"]})
    await evening.write(f"First came a {stray}, then {label}.")
    await expect(ada.page.locator(".story .slipped")).to_have_attribute("data-term", stray)
    await expect(ada.page.locator(".outcome > b")).to_have_text("1")
    await overrule(evening, "It was right")
    await evening.move_on()
    await expect(ada.page.locator(".row-card")).to_have_count(2)
