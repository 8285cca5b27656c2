"""Real MicroPython on this computer: its official WebAssembly build, under Node.js.

Its heap grows, so it proves nothing about memory, and it has modules that a Pico lacks.
"""

import base64
import json
from collections.abc import Mapping
from pathlib import Path

from oya_host import node
from oya_host.errors import OyaError

_HERE = Path(__file__).parent
_PACKAGE = "@micropython/micropython-webassembly-pyscript"


def run(script: str, files: Mapping[str, bytes]) -> str:
    """What `script` prints, with `files` in its current folder, from which it can import."""
    encoded = {path: base64.b64encode(content).decode() for path, content in files.items()}
    done = node.run_tool(
        "node",
        [str(_HERE / "run.mjs"), str(installed())],
        stdin=json.dumps({"script": script, "files": encoded}),
    )
    if done.returncode:
        raise OyaError(f"MicroPython stopped: {' '.join(done.stderr.split())}")
    return done.stdout


def installed() -> Path:
    """Its entry module, in the user's cache."""
    return node.installed(_HERE, "MicroPython") / _PACKAGE / "micropython.mjs"
