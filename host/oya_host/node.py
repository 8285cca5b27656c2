"""Node.js, and the packages that npm installs for it."""

import hashlib
import os
import shutil
import subprocess
import sysconfig
import tempfile
from pathlib import Path

from oya_host import folders
from oya_host.errors import OyaError


def installed(listed_in: Path, title: str) -> Path:
    """The packages of that folder's lock file, in the user's cache. npm checks each download."""
    stamp = hashlib.sha256((listed_in / "package-lock.json").read_bytes()).hexdigest()[:12]
    home = folders.cache() / f"{title.lower()}-{stamp}"
    if not home.exists():
        with tempfile.TemporaryDirectory(dir=home.parent) as folder:
            for name in ("package.json", "package-lock.json"):
                shutil.copy(listed_in / name, folder)
            options = ["--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund"]
            if (done := run_tool("npm", ["ci", *options])).returncode:
                cause = done.stderr.strip().partition("\n")[0]
                raise OyaError(f"npm cannot install {title} ({cause}); go online and try again")
            try:
                Path(folder, "node_modules").rename(home)
            except OSError:
                if not home.exists():  # else a parallel test got there first
                    raise
    return home


def run_tool(name: str, arguments: list[str], stdin: str = "") -> subprocess.CompletedProcess[str]:
    # `make node` puts one beside this Python where the system has none.
    path = os.pathsep.join([*os.get_exec_path(), sysconfig.get_path("scripts")])
    program = shutil.which(name, path=path)
    if not program:
        raise OyaError(
            f"{name} is not on the PATH; install Node.js 18 or later, or run `make node`"
        )
    return subprocess.run([program, *arguments], input=stdin, capture_output=True, encoding="utf-8")
