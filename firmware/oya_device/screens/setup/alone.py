"""Play the computer: a night for one person, dealt at once."""

from oya_device import screens
from oya_device.app import App
from oya_device.ui.screen import Flow, detached
from oya_device.ui.wizard import questions
from oya_engine.games import spec_of

from .new_night import begin_night, with_oyas_cards
from .plans import Plan, Plans, choose_plan


def run(app: App) -> Flow[bool]:
    def rivals(plan: Plan) -> Flow[list[int] | None]:
        spec = spec_of(plan["game"])
        return screens.setup.computers.choose_levels(app, 1, spec.most - 1, 3 if spec.chips else 2)

    answers = yield from questions(lambda: choose_plan(app, Plans(app), None, True), rivals)
    if answers:
        yield from begin(app, *answers)
    return bool(answers)


def begin(app: App, plan: Plan, levels: list[int]) -> Flow[None]:
    from oya_device.computers import fresh_names

    names = [app.text("computer.person")]
    names += fresh_names(app, names, len(levels))
    with_oyas_cards(plan)
    yield from detached(begin_night(app, plan, names, [0] + levels))
    app.table.deal()
