"""The host's way to the server itself. `make platforms` also restores a game and stops the server."""

import asyncio

from playwright.async_api import expect

from tests.browser.hall.classroom import Classroom
from tests.cli.test_upkeep import ask
from tests.harness.axe import audit
from tests.harness.browser import PHONE, button, from_menu, start
from tests.harness.process import SeededServer


async def test_only_the_private_link_leads_to_a_backup_and_a_wrong_file_is_explained(site):
    guest = await site.open(PHONE, guest=True)
    await expect(button(guest, "I started this server")).to_be_visible()
    await expect(button(guest, "back up or stop")).to_have_count(0)

    page = await site.open(PHONE)
    await button(page, ": back up or stop").click()
    async with page.expect_download() as saving:
        await button(page, "Download a backup").click()
    assert (await (await saving.value).path()).read_bytes().startswith(b"SQLite format 3")

    wrong = {"name": "words.csv", "mimeType": "text/csv", "buffer": b"cat,chat"}
    await page.locator("dialog [type=file]").set_input_files(wrong)
    await page.get_by_role("button", name="Restore", exact=True).click()
    await expect(page.get_by_role("alert").filter(has_text="isn\u2019t a backup")).to_be_visible()
    await audit(page)


async def test_a_restore_is_told_to_a_teacher_a_projector_and_a_pupil_who_was_moved(site, tmp_path):
    with SeededServer("--data", tmp_path) as site.server:
        teacher = await (classroom := Classroom(site)).open()
        ada, projector = await classroom.join("Ada"), await classroom.projector()
        await classroom.enrol("Bo")
        await classroom.start()
        backup = (await ask(site.server, "backup")).content
        await classroom.teacher.act(
            {"type": "seat_at", "player": classroom.pupils["Ada"].you["id"], "table": 1}
        )
        await expect(ada.locator(".table-banner")).to_contain_text("Table 2")

        assert (await ask(site.server, "restore", backup)).json()["rooms"] == 1
        told = (page.get_by_text("gone back to a backup") for page in (teacher, projector, ada))
        await asyncio.gather(*(expect(each).to_be_visible() for each in told))
        await expect(ada.locator(".table-banner")).to_contain_text("Table 1")
        await site.close()


async def test_a_restore_is_still_told_in_the_lobby_that_it_leads_to(site, tmp_path):
    with SeededServer("--data", tmp_path) as site.server:
        host, _ = await site.host(name="Ada")
        backup = (await ask(site.server, "backup")).content
        await start(host)
        await expect(host.locator(".hand")).to_be_visible()
        await ask(site.server, "restore", backup)
        await expect(host.locator(".room[data-stage=lobby] ~ .toasts")).to_contain_text(
            "gone back to a backup"
        )
        await host.reload()
        await from_menu(host, "Lock the room")
        await expect(host.get_by_text("The room is locked")).to_be_visible()
        assert await host.get_by_text("gone back to a backup").count() == 0
        await site.close()
