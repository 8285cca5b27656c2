"""In words, what the table is waiting for."""

from oya_engine.games import spec_of
from oya_engine.schedule import CHOSEN
from oya_host.words import PageWords
from oya_table.data import TableView

# What a player reads when the table is waiting for that very player.
_TO_THE_AWAITED = {"turn": "phone.your_turn", "bust": "phone.you_are_bust"}


def waiting_for(view: TableView, words: PageWords, reader: int | None = None) -> str:
    why, players = view["waiting"]["why"], view["waiting"]["players"]
    names = words.listed([view["labels"][player] for player in players])
    if reader in players and why in _TO_THE_AWAITED:
        return words(_TO_THE_AWAITED[why])
    if why == "table":
        return _for_the_table(view, words)
    if why == "deal" and players:
        return words("tv.wait_blind", names)
    if why == "deal" and view["rotation_due"]:
        return words("tv.wait_rotation")
    if why == "deal" and view["bomb_pot_due"]:
        return words("tv.wait_bomb")
    mix, dealer = view.get("mix"), view.get("dealer")
    if why == "deal" and mix and mix["hands"] == CHOSEN and dealer is not None:
        return words("tv.wait_choice", view["labels"][dealer])
    if why == "too-many":
        return words("tv.wait_too-many", spec_of(view["game"]).most)
    if why == "too-few" and view["tournament_won"] and view["alive"]:
        return words("tv.champion", view["labels"][view["alive"][0]])
    return words(f"tv.wait_{why}", names)


def _for_the_table(view: TableView, words: PageWords) -> str:
    """For a move that is nobody's turn, which is mostly to say what real cards show."""
    asked = view.get("question", {}).get("player")
    if asked is not None:
        return words("tv.wait_hand_of", view["labels"][asked])
    if view["phase"] == "first":
        side = "low" if view["question"]["low"] else "high"
        cards = "board" if view["street"] > 1 else "card"
        return words(f"poker.{side}_{cards}")
    if view["phase"] == "between" and view["street"] < 0:
        return words("phone.who_opens")
    return words.find(f"tv.wait_{view['phase']}+") or words("tv.wait_table")
