"""The longest names, saved by a computer and then used by the Pico alone."""

import pytest

from oya_host.chip import image_of
from oya_host.formats.setup.teaching import teach_display
from oya_host.sim.device import Device
from oya_host.sim.files import MemoryFiles
from oya_table.storage.documents import Documents
from oya_table.storage.shelf import begin, open_live
from support.chip import Pico

KANJI = "".join(bytes([0xB0 + n // 90, 0xA1 + n % 90]).decode("euc-jp") for n in range(150))
TONIGHT = [KANJI[at : at + 20] for at in range(0, 35, 5)] + ["Christopher", "Christophe"]
ROSTER = ["🎉 Zoë"] + [KANJI[at : at + 20] for at in range(31, 130)]


@pytest.mark.slow_chip
def test_someone_joins_a_crowded_table_from_the_largest_roster(installed):
    files = MemoryFiles()
    Documents(files, []).save("device", {"language": "ja"})
    Documents(files, []).save("roster", ROSTER)
    begin(files, [("game", "holdem")] + [("join", name, 0, 1000) for name in TONIGHT])
    twin = Device(files)
    teach_display(twin.app)
    pico = Pico(image_of(installed | files.contents))
    pico.boot()
    for key in "D122##":
        assert pico.oled.picture == twin.picture, twin.text
        twin.tap(key)
        pico.press(key)
    assert (pico.oled.picture, pico.fault()) == (twin.picture, "")
    assert open_live(MemoryFiles(pico.files()), []).night.names == [*TONIGHT, "🎉 Zoë"]
