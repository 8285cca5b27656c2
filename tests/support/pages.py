"""The pages as people start them: the real command, in a process of its own."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager

OYA = [sys.executable, "-c", "from oya_host.cli import main; main()"]


@contextmanager
def started(*arguments):
    """Gives the page's address."""
    with _running(arguments) as printed:
        yield _found(printed, r"page is at (\S+)")


@contextmanager
def started_with_phones(home, *arguments):
    """Gives that, and the phones' address. `home` stands for the user's own folder."""
    folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"), str(home))
    arguments = *arguments, "--phones", "--listen", "127.0.0.1"
    with _running(arguments, os.environ | folders) as printed:
        joining = _found(printed, r"^Join: (\S+)$")
        yield _found(printed, r"page is at (\S+)"), joining


@contextmanager
def _running(arguments, environment=None):
    command = [*OYA, *map(str, arguments), "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            yield process.stdout
        finally:
            process.kill()


def _found(printed, pattern):
    return next(filter(None, (re.search(pattern, line) for line in printed)))[1]


def picture_on(page):
    """What the canvas shows, as the display's 1,024 bytes."""
    return bytes(
        page.evaluate("""() => {
            const { data } = oled.getContext("2d").getImageData(0, 0, 128, 64);
            const bytes = Array(1024).fill(0);
            for (let at = 0; at < 128 * 64; at++)
                if (data[4 * at + 3]) bytes[(at >> 10) * 128 + at % 128] |= 1 << (at >> 7 & 7);
            return bytes;
        }""")
    )


def wait_for_picture(page, picture, seconds=10):
    for _ in range(seconds * 20):
        if picture_on(page) == picture:
            return
        page.wait_for_timeout(50)
    raise AssertionError("the page never showed that picture")
