"""`oya test`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from oya_host.commands.common import Port
from oya_host.errors import OyaError


def test(
    on: Annotated[
        Literal["cpython", "micropython", "chip", "device"],
        typer.Option(
            help="This Python, MicroPython under Node.js, the emulated Pico, or a Pico on USB."
        ),
    ] = "cpython",
    port: Port = None,
    tests: Annotated[Path, typer.Option(metavar="DIR", help="The tests.")] = Path("tests/engine"),
    only: Annotated[
        str, typer.Option(metavar="TEXT", help="Only the modules with this in their names.")
    ] = "",
) -> None:
    """Run the engine's tests on one of its runtimes. Saved nights are not touched."""
    from oya_host.device.link.ports import find_port
    from oya_host.runtimes import Suite

    if port and on != "device":
        raise OyaError("--port is for a Pico on USB; add --on device")
    suite = Suite(tests, only)
    if on == "device":
        outcomes = suite.on_device(port or find_port(takes_sim=False))
    else:
        runs = {"cpython": suite.on_cpython, "micropython": suite.on_wasm, "chip": suite.on_chip}
        outcomes = runs[on]()
    passed, failures = 0, []
    for outcome in outcomes:
        typer.echo("F" if outcome.traceback else ".", nl=False)
        if outcome.traceback:
            failures.append(outcome)
        else:
            passed += 1
    typer.echo()
    for failure in failures:
        typer.echo(f"FAILED {failure.name}\n{failure.traceback}")
    typer.echo(f"{passed} passed, {len(failures)} failed on {on}")
    raise typer.Exit(0 if passed and not failures else 1)
