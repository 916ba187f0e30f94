from playwright.async_api import expect

from tests.harness.browser import LAPTOP, PHONE, button, code_of, give_name, start


async def test_a_friend_types_the_code_in_any_case_and_joins(site):
    host = await site.open(LAPTOP)
    await button(host, "Host").first.click()
    code = await code_of(host)
    ada = await site.open(PHONE)
    await ada.get_by_label("Room code").fill(f"{code[:3]} {code[3:]}".lower())
    await button(ada, "Join").click()
    await give_name(ada, "Ada")
    await expect(host.locator(".seat-name")).to_have_text(["Ada"])
    assert not await ada.evaluate("isSecureContext")


async def test_the_host_can_play_too(site):
    host, code = await site.host(name="Hal")
    ada = await site.join(code, "Ada")
    await start(host)
    await expect(ada.locator(".room[data-stage=playing]")).to_be_visible()
    assert (await site.twin(host, code)).you["seat"] == 0
