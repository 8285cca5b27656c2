"""Several questions in a row."""

from collections.abc import Callable, Sequence
from typing import Any

from .screen import Flow, T, detached


def questions(*asks: Callable[..., Flow[Any] | None]) -> Flow[list[Any] | None]:
    """Each is given the answers so far, and returns a dialog, or None if it does not apply.

    The answer is then 0. `*` goes back one question, and from the first gives None.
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


def each(items: Sequence[T], ask: Callable[[T], Flow[Any]]) -> Flow[list[Any] | None]:
    """The same question about every item."""
    return questions(*[lambda *answers: ask(items[len(answers)])] * len(items))
