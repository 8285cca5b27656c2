"""The commands in the docs exist, and those that need no Pico or browser are run."""

import re
import shlex
import shutil

import pytest
import typer
from typer.testing import CliRunner

from oya_host.cli import app
from support.manual import PAGES, code_blocks, name_of, prose_of
from support.paths import ROOT, SAMPLES
from support.saved_nights import device
from support.stand_in_board import plug_in

COMMANDS = typer.main.get_command(app).commands
CURRENT_PAGES = [page for page in PAGES if page.name != "CHANGELOG.md"]
OYA = re.compile(r"^(?:\$ )?(?:uv run (?:--extra \w+ )?)?oya (.+)", re.M)
# These need a Pico or take long, and have tests of their own.
NOT_RUN = ("flash", "watch", "build", "test")


def lines_of_code(page):
    inline = [" ".join(code.split()) for code in re.findall("`([^`]+)`", prose_of(page))]
    return "\n".join(inline + code_blocks(page, "", "sh", "console"))


def words_of(command):
    """Without any comment. A `#` in quotes is a key."""
    return shlex.split(command, comments=True)


@pytest.mark.parametrize("page", CURRENT_PAGES, ids=name_of)
def test_every_command_option_and_make_target_exists(page):
    code = lines_of_code(page)
    for command in OYA.findall(code):
        name, *words = words_of(command)
        if name != "...":
            known = {option for parameter in COMMANDS[name].params for option in parameter.opts}
            assert {word for word in words if word.startswith("--")} <= known, command
    targets = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text("utf-8"), re.M)
    for named in re.findall(r"^make ((?:[a-z-]+ ?)+)", code, re.M):
        assert set(named.split()) <= set(targets)


def examples(page):
    """Each command's words, and what it prints if the page shows that."""
    for block in code_blocks(page, "sh"):
        for words in map(words_of, OYA.findall(block)):
            serves_a_page = words[0] == "sim" and "--keys" not in words
            if words[0] not in NOT_RUN and not serves_a_page:
                yield words, None
    for block in code_blocks(page, "console"):
        command, printed = block.split("\n", 1)
        yield words_of(OYA.match(command)[1]), printed


@pytest.mark.parametrize("page", [page for page in PAGES if any(examples(page))], ids=name_of)
def test_a_pages_examples_run_in_order_and_print_what_it_shows(page, home, mocker):
    """The reader has played in the simulator, and has saved the files that the page gives."""
    plug_in(mocker)
    device(home / "simulator", 1)
    shutil.copy(SAMPLES / "night.oya", home)
    for kind, name in (("toml", "setup.toml"), ("oya", "hand.oya")):
        for text in code_blocks(page, kind)[:1]:
            (home / name).write_text(text, "utf-8")

    for words, printed in examples(page):
        result = CliRunner().invoke(app, words, catch_exceptions=False)
        assert result.exit_code == 0, (words, result.output)
        if printed:
            assert result.output == printed
        for option, value in zip(words, words[1:], strict=False):
            if option in ("--out", "--png"):
                assert (home / value).exists(), words
