"""Wear and room, counted on real littlefs with the Pico's settings."""

from scenes import NAMES, stud_night

from oya_device.layout import BLOCK
from oya_engine.games import spec_of
from oya_host.chip.image import image_of
from oya_host.device.build import device_files
from oya_host.sim.files import MemoryFiles
from support.littlefs_files import LittlefsFiles
from support.nights import played, steps_into

PLAIN = {"names": NAMES, "cards": "oya", "untidy": False, "house_rules": False}


def wear(game, rounds=30):
    """Erases an action, and erases a round for filing it and starting the next."""
    files, actions, in_play, before = LittlefsFiles(), 0, 0, 0
    for journal in steps_into(
        files, 1, game=game, players=spec_of(game).most, rounds=rounds, **PLAIN
    ):
        if len(journal.steps) > 1:
            actions += 1
            in_play += files.chip.erases - before
        if not journal.night.rounds:
            files.chip.erases = 0
        journal.idle_work()
        before = files.chip.erases
    erases = files.chip.erases
    return in_play / actions, (erases - in_play) / rounds


def free_beside(saved):
    return LittlefsFiles(image_of(device_files() | saved)).free_blocks()


def rounds_that_fit(game, free_blocks, sample=300):
    """By proportion, from the files of a shorter six-player night."""
    journal = played(MemoryFiles(), 1, game=game, players=6, rounds=sample, **PLAIN)
    segments, offset = divmod(journal.head.page.address, 1 << 15)
    return int(free_blocks * BLOCK / (segments * 4 * BLOCK + offset) * sample)


def room(rounds):
    """Blocks free with no night and after a long one, each beside the installed code."""
    return free_beside({}), free_beside(stud_night(rounds))
