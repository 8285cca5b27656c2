"""`oya sim --chip`, in a real browser."""

import pytest
from playwright.sync_api import expect

from oya_host.sim.files import FolderFiles, MemoryFiles
from support.pages import started, wait_for_picture
from support.table import Table, seated

PATIENCE = 600  # seconds


@pytest.mark.slow_chip
def test_taps_and_a_short_hold_reach_the_chip_and_its_night_is_kept(page, tmp_path):
    seated("holdem", 3, files=FolderFiles(tmp_path)).tap("#")
    twin = Table(MemoryFiles(FolderFiles(tmp_path).contents))
    with started("sim", "--chip", "--flash", tmp_path) as address:
        page.goto(address)
        page.keyboard.type("bb", delay=400)  # while it is still starting
        page.keyboard.press("Enter", delay=500)
        twin.run("BB{hold #}")
        wait_for_picture(page, twin.picture, PATIENCE)
        twin.run("{release #}")
        wait_for_picture(page, twin.picture, PATIENCE)
        expect(page.locator(".last")).to_have_text("Ann calls 5", timeout=PATIENCE * 1000)

        page.uncheck("#power")
        wait_for_picture(page, bytes(1024), PATIENCE)
        page.check("#power")
        wait_for_picture(page, twin.picture, PATIENCE)
    assert Table(FolderFiles(tmp_path)).text == twin.text
