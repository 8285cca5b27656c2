"""The `oya` command."""

import io
import sys

import typer

from oya_host.commands.backup import backup, restore
from oya_host.commands.build import build
from oya_host.commands.doctor import doctor
from oya_host.commands.export import export
from oya_host.commands.flash import flash
from oya_host.commands.hint import hint
from oya_host.commands.judge import judge
from oya_host.commands.pull import pull
from oya_host.commands.push import push
from oya_host.commands.replay import replay
from oya_host.commands.report import report
from oya_host.commands.review import review
from oya_host.commands.season import season
from oya_host.commands.sim import sim
from oya_host.commands.test import test
from oya_host.commands.watch import watch
from oya_host.errors import OyaError

_AT_THE_TABLE = (sim, flash, watch, doctor, pull, push, backup, restore)
_AFTER_PLAY = (report, export, season, replay, review, hint, judge)
_FOR_DEVELOPERS = (build, test)
_HELP = "Simulate, install and read Oya, the tabletop dealer for home card games."

app = typer.Typer(
    help=_HELP, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
)
for command in _AT_THE_TABLE + _AFTER_PLAY + _FOR_DEVELOPERS:
    app.command()(command)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows may not take every name
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app()
    except (OyaError, OSError) as error:
        sys.exit(f"oya: {error}")
