"""Three Card Poker's showing: only what decides a payment is asked, and each is listed."""

from oya_device.screens.kinds import Page
from oya_device.screens.play.last_action import top_line
from oya_device.screens.play.payments import pages_of, pay_row
from oya_device.screens.play.turns import ask
from oya_device.ui.cards import cards_text
from oya_device.ui.dialogs import LINE_KEYS, figure, labels
from oya_device.ui.interface import Ui
from oya_device.ui.screen import SMALL, TAB, Flow, Row, cap, small
from oya_engine.cards import UNKNOWN
from oya_engine.data import Outcome, Payment
from oya_engine.games.three_card import ANSWERS
from oya_table.data import Glance
from oya_table.roles import HOST


def ask_fact(ui: Ui, view: Glance) -> Flow[None]:
    """The catalogue lists the answers in the engine's order. Impossible ones are left out."""
    fact, player, names = view["question"]["verb"], view["question"]["player"], view["labels"]
    possible = ui.table.moves(player)[fact]["options"]
    answers = {key: answer for key, answer in zip(LINE_KEYS, ANSWERS[fact]) if [answer] in possible}
    lines = ui.text_in("three_card", fact, names[player]).split("\n")
    rows, caps = [small(top_line(ui)), lines[0]], [cap(key) for key in answers]
    for line in lines[1:]:
        rows.append(TAB.join([cell if cell[:1] in caps else "" for cell in line.split(TAB)]))
    keys = labels(ui.text("ui.undo"), ui.text("ui.menu"), ui.text("three_card.cards"))
    key = yield from ask(ui, rows, keys)
    if key in answers:
        ui.submit(player, (fact, answers[key]))
    elif key == "C":
        from oya_device.ui.card_entry import cards_of, enter_cards

        player = player if UNKNOWN in view["hands"][player] else view["order"][-1]
        cards = yield from enter_cards(ui, names[player], cards_of(ui, player))
        if cards:
            ui.submit(HOST, ("shows", player, cards))


def _names_hand(payment: Payment) -> bool:
    """Whether the hand's name gets a cell of its own, as its cards fill the first row."""
    if "cards" not in payment or payment.get("role") == "dealer":
        return False
    return "role" in payment or payment["value"]["kind"] != "high-card"


def _abreast(payment: Payment) -> int:
    long_name = _names_hand(payment) and payment["value"]["kind"] == "straight-flush"
    return 1 if long_name or any(abs(won) > 999 for _, won in payment["parts"]) else 2


def result(ui: Ui, view: Glance, outcome: Outcome) -> list[Page]:
    def height(payment: Payment) -> int:
        cells, abreast = len(payment["parts"]), _abreast(payment)
        if _names_hand(payment):
            cells += 1
        return 1 + (cells + abreast - 1) // abreast

    def rows(payment: Payment) -> list[Row]:
        cells = [figure(ui.text_in("three_card", n), f"{won:+d}") for n, won in payment["parts"]]
        why = ui.words.hand(payment["value"])[-1] if "value" in payment else ""
        if "role" in payment:
            why = ui.text_in("three_card", payment["role"])
        if _names_hand(payment):
            cells.append(SMALL + why)
        if "cards" in payment:
            why = cards_text(payment["cards"])
        name, abreast = view["labels"][payment["player"]], _abreast(payment)
        first = [pay_row(name, why, f"{payment['change']:+d}")]
        return first + [TAB.join(cells[at : at + abreast]) for at in range(0, len(cells), abreast)]

    title = ""
    if "qualifies" in outcome:
        title = ui.text("did.qualifies_1" if outcome["qualifies"] else "did.qualifies_0")
    return pages_of(title, outcome["payments"], rows, height)
