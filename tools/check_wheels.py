"""Check that a plain install needs no compiler on any common computer. It asks the registry.

An installer takes the newest release even if that has to be compiled, so it is not enough that
some set of wheels exists: it must be the set that is chosen anyway.
"""

import itertools
import subprocess
import sys
from pathlib import Path

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
PLATFORMS = (
    "x86_64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-unknown-linux-gnu",
    "aarch64-unknown-linux-gnu",
)


def resolved(python: str, platform: str, *options: str) -> set[str]:
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", *options]
    command += ["--python-version", python, "--python-platform", platform]
    command += ["--quiet", "--no-header", "--no-annotate"]
    return set(subprocess.check_output(command, cwd=Path(__file__).parents[1], text=True).split())


def main() -> None:
    failed = False
    for python, platform in itertools.product(PYTHONS, PLATFORMS):
        lacking = resolved(python, platform) - resolved(python, platform, "--only-binary", ":all:")
        print(python, platform, f"lacks a wheel among {sorted(lacking)}" if lacking else "ok")
        if lacking:
            failed = True
    sys.exit(1 if failed else 0)


if __name__ == "__main__":
    main()
