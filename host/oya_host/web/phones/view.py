"""One phone's own part of the page: the way in, or its hand and its choices."""

from typing import Any

from oya_engine.cards import UNKNOWN
from oya_engine.games.specs import GAMES
from oya_engine.refusal import Refused
from oya_host.web.phones.controls import Controls
from oya_host.web.watch.news import Hand, News
from oya_host.web.watch.view import present_in, round_in, templates_in, total_of
from oya_host.words import PageWords
from oya_table.data import Moves, TableView
from oya_table.text.source import packed
from oya_table.text.words import Words


def state_of(news: News | None, tag: str, language: str) -> dict[str, Any]:
    news, pages = news or News({}), templates_in(language)
    words: Any = pages.globals["words"]
    parts: Any = pages.get_template("phone_parts.html").module
    refusal, is_asking = news.refusals.get(tag), tag in news.asking
    state = {"refusal": _refusal(refusal, words) if refusal else "", "hand": "", "sheets": ""}
    if tag in news.hands and not is_asking:
        return state | _seated(news.hands[tag], news.held, parts, words)
    controls = parts.joining(_free_seats(news), is_asking)
    return state | {"table": "", "status": "", "controls": controls}


def _free_seats(news: News) -> list[tuple[int, str]]:
    table, held = news.view, [hand.player for hand in news.hands.values()]
    players = [] if table.get("ended") else present_in(table)
    return [(p, table["names"][p]) for p in players if not (p in held or table["computers"][p])]


def _seated(hand: Hand, is_held: bool, parts: Any, words: PageWords) -> dict[str, Any]:
    player, table, choices = hand
    view, stack = round_in(table), total_of(table, player)
    has_result = bool(view and table["outcome"])
    in_play = view and not has_result and player in view["order"]
    cards = view["hands"][player] if in_play and player in view.get("live", [player]) else []
    asked = view.get("question", {}).get("verb")
    is_due = view.get("turn") == player or asked in choices or "score" in choices
    if asked in ("qualifies", "versus", "kind", "colours"):  # These are asked one at a time.
        choices = dict(sorted(choices.items())[:1])
    controls = parts.controls(list(Controls(table, words, stack).of(choices)), table["names"])
    state = {
        "version": table["version"],
        # A call is no turn, since its sound would tell the table about the hand.
        "turn": is_due or "post" in choices,
        "result": has_result,
        "status": parts.status(table, view, player, stack, is_due, is_held, "round" in choices),
        "controls": parts.again(table["names"][player]) if table["ended"] else controls,
    }
    if set(cards) - {UNKNOWN}:
        state["hand"] = parts.hand(cards, _fitting(choices), _worth(table, cards, words))
    if has_result and not (table["match_over"] or table["tournament_won"]):
        state["sheets"] = parts.sheets(table)
    return state


def _fitting(choices: Moves) -> set[int]:
    """The cards that can go down now."""
    melds = [cards for (cards,) in choices.get("meld", {}).get("options", ())]
    return {card for card, _ in choices.get("layoff", {}).get("options", ())}.union(*melds)


def _worth(table: TableView, hand: list[int], words: PageWords) -> list[str]:
    """By the engine's own ranking, as the device names a hand that is looked at."""
    if UNKNOWN in hand:
        return []
    board, spec = table["board"], GAMES[table["game"]]
    values = [ranking.value(hand, board) for ranking in spec.rankings()]
    return [words.named(value) for value in values if value]


def _refusal(reason: list[Any], words: PageWords) -> str:
    """In the device's own words where it has some; those of `words` are for records."""
    if own := words.find(f"phone.{reason[0]}+"):
        return own
    short = Words(packed)
    short.speak(words.language)
    return short.refusal(Refused(*reason)).replace("\n", " ")
