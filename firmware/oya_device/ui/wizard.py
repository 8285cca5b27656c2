"""Several questions in a row, and the pickers that they share."""

from collections.abc import Callable
from typing import Any

from oya_device.app import App

from .dialogs import DIGITS, labels
from .picking import grid
from .screen import Flow, Screen, cap, detached


def questions(*asks: Callable[..., Flow[Any] | None]) -> Flow[list[Any] | None]:
    """Each is given the answers so far, and returns a dialog, or None if it does not apply.

    `*` goes back one question, and from the first gives None.
    """
    answers: list[Any] = []
    answer: Any = 0
    while len(answers) < len(asks):
        flow = asks[len(answers)](*answers)
        if flow:
            answer = yield from detached(flow)
        elif answer is not None:
            answer = 0
        if answer is not None:
            answers.append(answer)
        elif answers:
            answers.pop()
        else:
            return None
    return answers


def pick_place(
    app: App, question: str, names: list[str], label: str = "", other: str = ""
) -> Flow[int | None]:
    """A seat's number, from who is in each. If they are labelled, `#` gives 0 and A gives -1."""
    digits = (DIGITS[1:] + "0")[: len(names)]
    cells = [cap(digits[at : at + 1]) + name for at, name in enumerate(names)]
    rows = [question] + grid(app, cells, 44)[0]
    while True:
        key = yield Screen(rows, labels(app.text("ui.back"), other, label or " "))
        if key == "*":
            return None
        if key == "A" and other:
            return -1
        if key in digits or key == "#" and label:
            return digits.find(key) + 1


def numbered(names: list[str]) -> str:
    """The usual name of whoever comes after these."""
    number = len(names) + 1
    while f"P{number}" in [name.upper() for name in names]:
        number += 1
    return f"P{number}"
