"""What any stacks are worth of any prizes, by the Independent Chip Model."""

from oya_device.ui.dialogs import browse, number
from oya_device.ui.interface import Ui
from oya_device.ui.screen import TAB, Flow
from oya_engine.accounts.prizes import icm
from oya_engine.accounts.terms import MOST_PRIZES
from oya_engine.games import MOST_CHIPS
from oya_engine.seating import SEATS


def run(ui: Ui) -> Flow[bool]:
    """Figure by figure, with `*` going back one."""
    figures: list[int] = []  # how many players, then their stacks, then the prizes
    while True:
        answer = yield from _next_screen(ui, figures)
        if isinstance(answer, str):
            return True
        if answer is not None:
            figures.append(answer)
        elif figures:
            figures.pop()
        else:
            return False


def _next_screen(ui: Ui, figures: list[int]) -> Flow[int | str | None]:
    if not figures:
        return number(ui, ui.text("tools.players"), 2, SEATS, 3)
    count = figures[0]
    stacks, prizes = figures[1 : count + 1], figures[count + 1 :]
    if len(stacks) < count:
        return number(ui, ui.text("books.stack_of", len(stacks) + 1), 1, MOST_CHIPS)
    title = ui.text("books.prize_of", len(prizes) + 1)
    if not prizes:
        return number(ui, title, 1, MOST_CHIPS)
    if prizes[-1] and len(prizes) < min(count, MOST_PRIZES):  # A prize of 0 ends the list.
        return number(ui, title, 0, prizes[-1], 0)
    worth = icm(stacks, [100 * prize for prize in prizes if prize])
    rows = [f"{stack}{TAB}{cents // 100}.{cents % 100:02}" for stack, cents in zip(stacks, worth)]
    return browse(ui, ui.text("books.icm"), rows)
