"""List the catalogue's keys as a type, so that the type checker catches a misspelt one."""

import textwrap
from pathlib import Path

from oya_table.text import catalogue
from oya_table.text.source import installed_keys

STUB = Path(catalogue.FOLDER) / "keys.pyi"


def stub() -> str:
    quoted = " ".join(f'"{key}",' for key in installed_keys())
    body = textwrap.fill(
        quoted, 100, initial_indent="    ", subsequent_indent="    ", break_on_hyphens=False
    )
    return (
        '"""Written by tools/make_text_keys.py."""\n\nfrom typing import Literal\n\n'
        f"# fmt: off\nTextKey = Literal[\n{body}\n]\n"
    )


if __name__ == "__main__":
    STUB.write_text(stub(), encoding="utf-8")
