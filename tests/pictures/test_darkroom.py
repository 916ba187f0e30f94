import asyncio
import subprocess
import sys

from reverie.pictures import darkroom
from reverie.pictures.crop import Crop
from reverie.pictures.darkroom import Darkroom
from tests.harness.photos import PHOTO, UPRIGHT, quarters
from tests.harness.refusals import refused


async def arriving(file=PHOTO, held=None):
    yield file[:100]
    if held:
        await held.wait()
    yield file[100:]


def test_the_server_itself_never_loads_pillow():
    script = "import sys, reverie.app; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


async def test_an_endless_file_is_not_read_past_the_limit():
    async def endless():
        while True:
            yield bytes(1 << 20)

    with refused("too_large", "15 MB"):
        await Darkroom().develop(endless(), Crop(), "ada")


async def test_one_senders_stalled_uploads_hold_up_nobody_else():
    room, held = Darkroom(), asyncio.Event()
    stalled = [asyncio.create_task(room.develop(arriving(held=held), Crop(), "ada")) for _ in range(3)]
    assert quarters(await room.develop(arriving(), Crop(), "bo")) == UPRIGHT
    with refused("busy"):
        await room.develop(arriving(), Crop(), "ada")
    held.set()
    assert len(set(await asyncio.gather(*stalled))) == 1


async def test_a_file_that_never_finishes_arriving_is_given_up(monkeypatch):
    monkeypatch.setattr(darkroom, "RECEIVE_TIMEOUT_S", 0)
    with refused("too_slow"):
        await Darkroom().develop(arriving(held=asyncio.Event()), Crop(), "ada")


async def test_a_worker_that_takes_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr(darkroom, "DEVELOP_TIMEOUT_S", 0)
    with refused("picture_too_complex"):
        await Darkroom().develop(arriving(), Crop(), "ada")
