"""Who gets in: tickets, bans, the waiting room, names, new codes and the host password."""

import re

from playwright.async_api import expect

from tests.harness.axe import audit
from tests.harness.browser import (
    LAPTOP,
    PHONE,
    address,
    button,
    code_of,
    from_menu,
    give_name,
    heading,
    start,
)
from tests.harness.party import until
from tests.harness.process import SeededServer


async def about(host, name, deed):
    await button(host, f"More for {name}").click()
    await button(host.get_by_role("dialog", name=name, exact=True), deed).click()


async def choose(host, label):
    await host.get_by_role("radio", name=label, exact=True).click()


async def test_a_ticket_moves_a_seat_to_another_browser_once(site):
    host, code = await site.host()
    old = await site.join(code, "Ada")
    await button(host, "Players and seats").click()
    await about(host, "Ada", "Hand the seat back")
    link = await host.get_by_role("textbox", name="Link to this seat").input_value()
    await expect(host.get_by_alt_text("link to this seat")).not_to_have_js_property("naturalWidth", 0)
    await audit(host)
    path = link[link.index(code) :]

    await host.goto(f"{address(site.server)}/{path}")
    await expect(host.locator(".lobby[data-host]")).to_be_visible()

    await button(host, "Players and seats").click()
    await about(host, "Ada", "Hand the seat back")
    link = await host.get_by_role("textbox", name="Link to this seat").input_value()
    path = link[link.index(code) :]
    new = await site.open(PHONE, path)
    await expect(host.get_by_role("textbox", name="Link to this seat")).to_have_count(0)
    await expect(new.locator(".seat[data-mine]")).to_contain_text("Ada")
    await expect(new).not_to_have_url(re.compile("ticket"))
    await expect(heading(old, "Your seat has moved")).to_be_visible()
    await old.goto(f"{address(site.server)}/{path}")
    await expect(heading(old, "This link no longer works")).to_be_visible()
    await new.reload()
    await expect(new.locator(".seat[data-mine]")).to_contain_text("Ada")
    await expect(host.locator(".seat-name")).to_have_text(["Ada"])


async def test_a_ban_outlasts_a_reload_and_a_new_code_until_it_is_lifted(site):
    host, code = await site.host()
    ada = await site.join(code, "Ada")
    await button(host, "Players and seats").click()
    await about(host, "Ada", "Rename")
    await host.get_by_role("textbox", name="New name").fill("Pip")
    await host.keyboard.press("Enter")
    await expect(ada.locator(".seat-name")).to_have_text(["Pip"])
    await about(host, "Pip", "Ban")
    await host.get_by_role("button", name="Ban", exact=True).click()
    await expect(ada.get_by_text("banned you")).to_be_visible()
    await ada.reload()
    await expect(ada.get_by_text("banned you")).to_be_visible()

    await host.keyboard.press("Escape")
    await (await site.twin(host, code)).act({"type": "new_code"})
    await expect(host.locator("[data-code]")).not_to_have_attribute("data-code", code)
    await ada.goto(f"{address(site.server)}/{await code_of(host)}")
    await give_name(ada, "Not Ada")
    await expect(ada.get_by_text("banned you")).to_be_visible()

    await button(host, "Who can join").click()
    await button(host, "Lift ban on Pip").click()
    await expect(heading(host, "Banned")).to_have_count(0)
    await button(ada, "Try again").click()
    await give_name(ada, "Ada")
    await expect(host.locator(".seat-name")).to_have_text(["Ada"])


async def test_the_host_rules_on_names_and_knocks_and_a_new_code_leaves_players_seated(site):
    host, code = await site.host()
    screen = await site.screen(code)
    await button(host, "Who can join").click()
    await choose(host, "Polite")
    await choose(host, "Knock first")
    await expect(screen.get_by_text("Newcomers wait")).to_be_visible()
    ada = await site.open(PHONE, code)
    await give_name(ada, "shit")
    await expect(ada.get_by_role("alert")).to_contain_text("allowed here")
    await give_name(ada, "Ada")
    await expect(heading(ada, "Knock, knock")).to_be_visible()
    await audit(ada, host)
    await choose(host, "Surprise")
    await button(host.get_by_role("dialog"), "Turn Ada away").click()
    await expect(heading(ada, "Not this time")).to_be_visible()

    await button(ada, "Try again").click()
    await expect(ada.get_by_text("surprise name")).to_be_visible()
    await expect(ada.get_by_role("textbox")).to_have_count(0)
    await button(ada, "Join the game").click()
    await site.client(code, name="Bo")
    await expect(host.locator(".outsiders bdi")).to_have_count(2)
    knockers = await host.locator(".outsiders bdi").all_text_contents()
    shown = await screen.content()
    assert not [name for name in knockers if name in shown]
    await audit(screen)
    await button(host, "Let everyone in").click()
    await expect(screen.locator(".seat-name")).to_have_text(knockers)

    await button(host, "Change the code").click()
    await host.get_by_role("button", name="Change the code", exact=True).click()
    await expect(screen.get_by_role("alert")).to_contain_text("Open a window to share")
    await expect(ada.locator("[data-code]")).not_to_have_attribute("data-code", code)
    code = await code_of(ada)
    await expect(host.locator(".invite-qr")).to_have_attribute("src", re.compile(code))
    await ada.reload()
    await expect(ada.locator(".seat[data-mine]")).to_be_visible()

    await start(host)
    late = await site.client(code, name="Cy")
    await button(host.locator(".knocks"), "Let in").click()
    await until(late, lambda: not late.you["knocking"])


async def test_the_host_password_is_asked_for_once_in_a_tab(site, tmp_path):
    with SeededServer("--data", tmp_path, env={"REVERIE_HOST_PASSWORD": "ninna nanna"}) as site.server:
        page = await site.open(LAPTOP)
        await button(page, "Sky of Memories").click()
        field = page.locator("input[type=password]")
        await field.fill("lullaby")
        await field.press("Enter")
        await expect(page.get_by_role("alert")).to_contain_text("the password. Try again")
        await field.fill("ninna nanna")
        await field.press("Enter")
        await expect(page.locator(".lobby[data-host]")).to_be_visible()

        await from_menu(page, "Home")
        await page.reload()
        await button(page, "Try it now").click()
        await expect(page.locator(".room[data-stage=playing]")).to_be_visible()
        await site.close()
