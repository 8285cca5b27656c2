"""Failing as the Pico would, when calls nest deeper than its stack."""

import builtins
import sys
from contextlib import contextmanager
from pathlib import Path

import oya_bots
import oya_device
import oya_engine
import oya_table

# MicroPython's 8 KB of stack holds 28 ordinary frames. The main loop takes two, and two are spare.
MOST_FRAMES = 24
IMPORT_FRAMES = 7  # what loading a module takes, with the modules that it imports in turn
SOURCES = tuple(
    str(Path(package.__file__).parent) for package in (oya_bots, oya_device, oya_engine, oya_table)
)


def calls_under(frame):
    names = []
    while frame:
        if frame.f_code.co_filename.startswith(SOURCES):
            names.append(frame.f_code.co_name)
        frame = frame.f_back
    return names


@contextmanager
def shallow_stack(watched=True):
    """Any module may have been freed between two steps of the app."""
    loaded, real_import = set(), builtins.__import__

    def watch(frame, event, _):
        if event == "call" and frame.f_code.co_filename.startswith(SOURCES):
            calls = calls_under(frame)
            assert len(calls) <= MOST_FRAMES or "<module>" in calls, calls
            if calls == ["step"]:
                loaded.clear()

    def watch_import(name, *details, **options):
        calls = calls_under(sys._getframe(1))
        is_ours = sys._getframe(1).f_code.co_filename.startswith(SOURCES)
        if is_ours and name not in loaded and "<module>" not in calls:
            is_cached = "rankings" in calls  # The round's own rules have loaded these.
            assert is_cached or len(calls) + IMPORT_FRAMES <= MOST_FRAMES, (name, calls)
            loaded.add(name)
        return real_import(name, *details, **options)

    if watched:
        sys.setprofile(watch)
        builtins.__import__ = watch_import
    try:
        yield
    finally:
        sys.setprofile(None)
        builtins.__import__ = real_import
