"""A board held in a dict, and the computer's view of it. tests/chip uses the real mpremote."""

import struct
import zipfile
from types import SimpleNamespace

from oya_host.device import swap
from oya_host.device.blocks import least_blocks
from oya_host.device.link import entry_of
from oya_host.errors import OyaError
from oya_table.storage.layout import DATA_FOLDERS
from support.saved_nights import oya

MAIN = b"open('/oya-code')"
OLD = {"same.mpy": b"same", "game.mpy": b"old", "gone/module.mpy": b"gone"}
NEW = {"same.mpy": b"same", "game.mpy": b"new", "more/module.mpy": b"more"}
NIGHT = {"nights/1-0": b"a night"}


def installed(code, folder):
    files = {f"{folder}/{path}": content for path, content in code.items()}
    return {"main.py": MAIN, "oya-code": folder.encode(), **files}


class Board:
    port = "COM7"

    def __init__(self):
        self.files, self.sent, self.resets = {}, [], 0
        self.system, self.serial_number = ["Raspberry Pi Pico with RP2040", "1.25.0", 4870], [1]
        self.free, self.changes_left = 100, -1

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.resets += 1

    def evaluate(self, expression):
        if "listdir" in expression:
            return sorted({path.split("/")[0] for path in self.files})
        return self.serial_number if "unique_id" in expression else self.system

    def exec(self, code):
        assert "mkfs" in code
        self.files = {}

    def free_blocks(self):
        """`free` is what it would have with no files."""
        return self.free - sum(map(least_blocks, self.files.values()))

    def read(self, roots=DATA_FOLDERS, progress=None):
        return {p: data for p, data in self.files.items() if {p, p.split("/")[0]} & set(roots)}

    def listing(self, roots):
        return {path: entry_of(data) for path, data in self.read(roots).items()}

    def write(self, files, progress=None, there=None):
        for path, data in files.items():
            self._change()
            self.sent += [] if entry_of(data) in (there or {}).values() else [path]
            assert least_blocks(data) <= self.free_blocks(), "the flash is full"
            self.files[path] = data

    def remove(self, roots, prune=None):
        for path in self.read(roots):
            self._change()
            del self.files[path]

    def _change(self):
        self.changes_left -= 1
        if self.changes_left == -1:
            raise OyaError("unplugged")


def plug_in(mocker, *names, pid=5):
    picos = [SimpleNamespace(device=name, vid=0x2E8A, pid=pid) for name in names]
    modem = SimpleNamespace(device="COM1", vid=0x0403, pid=0x6001)
    mocker.patch("serial.tools.list_ports.comports", return_value=[modem, *picos])


def stand_in(mocker, tmp_path):
    mocker.patch("oya_host.folders.data", return_value=tmp_path)
    mocker.patch("oya_host.device.build.main_file", return_value=MAIN)
    mocker.patch("oya_host.device.build.code_files", return_value=NEW)
    mocker.patch("psutil.disk_partitions", return_value=[])
    plug_in(mocker, "COM7")
    link = mocker.patch("oya_host.device.link.Link", return_value=Board())
    mocker.patch.object(swap, "Link", link)
    return link.return_value


def flash(*options, answer=None):
    return oya("flash", *options, answer=answer)


def backups(folder, label):
    paths = (folder / "backups").glob(f"{label}-*.zip")
    return [{name: z.read(name) for name in z.namelist()} for z in map(zipfile.ZipFile, paths)]


def uf2_image(family=0xE48BFF56):
    heads = [(0x0A324655, 0x9E5D5157, 0x2000, 0x10000000, 256, n, 2, family) for n in range(2)]
    if family == 0xE48BFF59:  # as the official image for the Pico 2 begins
        heads.insert(0, (0x0A324655, 0x9E5D5157, 0xA000, 0x10FFFF00, 256, 0, 2, 0xE48BFF57))
    return b"".join(struct.pack("<8I476xI", *head, 0x0AB16F30) for head in heads)


def mount(mocker, drive, board_id="RPI-RP2", model="Raspberry Pi RP2", **partition):
    drive.mkdir(exist_ok=True)
    info = f"UF2 Bootloader v3.0\r\nModel: {model}\r\nBoard-ID: {board_id}\r\n"
    (drive / "INFO_UF2.TXT").write_bytes(info.encode())
    partition = {"device": "/dev/sda1", "fstype": "vfat", "mountpoint": str(drive)} | partition

    def partitions(all=False):  # psutil on macOS keeps only devices that are paths
        return [SimpleNamespace(**partition)] * (all or partition["device"].startswith("/"))

    mocker.patch("psutil.disk_partitions", partitions)
