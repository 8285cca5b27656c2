"""The engine's events, hands and refusals in words. Pages spell the parts in their own way."""

from typing import Any

from oya_engine.cards import JOKER, UNKNOWN, rank_of, suit_of
from oya_engine.data import Event, Value
from oya_engine.games import plain_name, title_of
from oya_engine.night import NETS
from oya_engine.refusal import Refused

from .catalogue import Catalogue
from .keys import TextKey

_CARD_REFUSALS = ("twice", "not-held", "just-taken", "no-fit", "not-in-stock")
_OFF_AT_0 = ("max_bet", "target", "deals", "seven_deuce")
COMPUTER = "⚙"
HOUSE_RULES = "★"  # It comes before their name, which could otherwise be a game's.
_RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "★")


def marked_names(names: list[str], bots: list[int]) -> list[str]:
    """Each name, with a mark if a bot plays the seat. `bots` has a level or 0 for each player."""
    return [COMPUTER + name if level else name for name, level in zip(names, bots)]


def game_text(game: str) -> Any:
    """What a game is called, as a `Text`."""
    title = title_of(game)
    return HOUSE_RULES + title if title else ("game." + plain_name(game),)


class Words(Catalogue):
    """Where there are several wordings, the fullest comes first."""

    def cards(self, cards: list[int]) -> str:
        return " ".join([self._card(card) for card in cards])

    def _card(self, card: int) -> str:
        if card >= JOKER:
            return "?" if card == UNKNOWN else "J★"
        return self.rank(rank_of(card)) + "♣♢♡♠"[suit_of(card)]

    def labels(self, whole: list[str]) -> list[str]:
        """Tonight's names with their marks. Only a face that is short of room changes them."""
        return whole

    def name(self, whole: str) -> str:
        """One of tonight's names as `labels` has it. Any other text stays as it is."""
        return whole

    def any_name(self, whole: str) -> str:
        """A name that need not be one of tonight's."""
        return whole

    def say(self, text: Any) -> str:
        """A `Text` of the table's, or a figure in one."""
        if not isinstance(text, (tuple, list)):
            return self.name(str(text))
        return self.text(text[0], *[self.say(detail) for detail in text[1:]])

    def game(self, game: str) -> str:
        return self.say(game_text(game))

    def to_deal(self, parts: list[tuple[str, int]]) -> str:
        """What a table with real cards has to do before its next decision."""
        return " / ".join([self.text_in("poker", "deal_" + kind, count) for kind, count in parts])

    def cards_held(self, count: int) -> str:
        return self.line("melding.held_1" if count == 1 else "melding.held").format(count)

    def rank(self, rank: int) -> str:
        return _RANKS[rank]

    def rank_name(self, rank: int, many: bool) -> str:
        return self.rank(rank)

    def figure(self, figure: int, sign: str = "") -> str:
        return f"+{figure}" if sign and figure > 0 else str(figure)

    def wordings(self, key: str, fields: dict[str, str]) -> tuple[str, ...]:
        line = self.line(key)
        if " // " not in line:
            return (line.format(**fields),)
        return tuple([text.format(**fields) for text in line.split(" // ")])

    def event(self, event: Event, names: list[str], area: str = "did.") -> tuple[str, ...]:
        kind, fields = event.get("term") or event["kind"], {}
        for name, detail in event.items():
            if name != "kind" and detail is not None:
                fields[name] = self.field(event, name, detail, names)
        if "answer" in event:
            kind = f"{kind}_{int(event['answer'])}"
        elif kind == "back" and event.get("chips"):
            kind = "back_fresh"
        elif kind == "correct" and event["choice"] == NETS:
            kind = "correct_nets"
        elif event.get("choice") == "over":
            kind = "tournament_over"
        elif kind == "clock-use":
            kind = "clock_" + event["use"]
        elif kind == "mix" and event["hands"] is None:
            kind = "mix_off"
        elif kind == "money" and not event["currency"]:
            kind = "money_off"
        elif kind == "win" and event["lows"]:
            kind = "win_both"
        elif kind == "bomb-pot" and event.get("choice"):
            kind = "bomb-pot_two"
        elif kind == "finish" and "players" in event:
            kind = "finish_folded"
        told = self.wordings(event.get("area", area) + kind, fields)
        if "move" in event:  # A poker hint names the move in its game's own word, then says why.
            move = self.wordings("hint.to_" + event["move"], fields)[0]
            frame: TextKey = "hint.clear"
            if "close" in event and event.get("is_near"):
                frame = "computer.close"
            elif "close" in event or event.get("is_rough"):
                frame = "hint.unsure"
            return (self.text(frame, move, told[0]),)
        if "close" in event:  # The other games' hints have their move before a colon.
            move, why = told[0].split(": ", 1)
            return (self.text("computer.close", move, why),)
        if event.get("all_in"):
            fields["event"] = told[0]
            return self.wordings("did.all_in", fields)
        return told

    def field(self, event: Event, name: str, detail: Any, names: list[str]) -> str:
        if name in ("player", "other"):
            return names[detail]  # type: ignore[no-any-return]
        if name == "name":
            return self.any_name(detail)
        if name == "chips":
            return self.figure(detail)
        if name == "change":
            return self.figure(detail, "+")
        if name == "cards":
            return self.cards(detail)
        if name in ("players", "lows"):
            return "/".join([names[player] for player in detail])
        if name in ("stacks", "stakes"):
            alike = name == "stacks" and len(set(detail)) == 1
            return "/".join([self.figure(chips) for chips in (detail[:1] if alike else detail)])
        if name == "changes":
            sign = "" if event["kind"] == "finish" else "+"
            return ", ".join([f"{n} {self.figure(c, sign)}" for n, c in zip(names, detail) if c])
        if name == "ranks":
            return (" " if "player" in event else "-").join([self.rank(rank) for rank in detail])
        if name == "games":
            return ", ".join([self.game(game) for game in detail])
        if name == "value":
            return self.hand(detail)[0]
        if name == "game":
            return self.game(detail)
        if name == "setting":
            return self.text_in(name, detail)
        if name == "choice" and "setting" in event:
            return self.setting(event["setting"], detail)
        return str(detail)

    def setting(self, name: str, value: Any) -> str:
        if isinstance(value, list):
            return "-".join([str(figure) for figure in value])
        if isinstance(value, bool):
            return self.text("setting.yes" if value else "setting.no")
        if isinstance(value, str):
            return self.text_in("setting", name + "_" + value)
        if name == "bomb_ante" and not value:
            return self.text("setting.bomb_ante_0")
        return self.text("setting.none") if not value and name in _OFF_AT_0 else str(value)

    def hand(self, value: Value | None) -> tuple[str, ...]:
        if not value:
            return (self.text("hand.no_low"),)
        ranks, kind = value.get("ranks", []), value["kind"]
        if value.get("is_low"):
            fields = {"all": "-".join([self.rank(rank) for rank in ranks])}
            if kind.startswith("badugi"):
                return self.wordings("hand." + kind, fields)
            if kind == "high-card":
                return self.wordings("hand.low", fields)
            fields["kind"] = self.hand({"kind": kind})[0]
            return self.wordings("hand.spoilt_low", fields)
        if not ranks and "total" not in value:  # The table said only what kind of hand it is.
            return (self.line("hand." + kind).split(" // ")[-1],)
        fields = {"total": str(value.get("total"))}
        if ranks:
            fields["top"] = self.rank_name(ranks[0], False)
            fields["first"] = self.rank_name(ranks[0], True)
            fields["second"] = self.rank_name(ranks[-1], True)
        area = "home." if "home_names" in value and self.find("home." + kind) else "hand."
        names = self.wordings(area + kind, fields)
        if "joker" in value:
            joker = {"hand": names[0], "joker": self.rank_name(value["joker"], False)}
            return self.wordings("hand.joker", joker) + names
        return names

    def refusal(self, refusal: Refused) -> str:
        reason, details = refusal.args[0], list(refusal.args[1:])
        if reason in _CARD_REFUSALS:
            details[0] = self.cards(details[:1])
        elif reason == "name-taken":
            details[0] = self.any_name(details[0])
        elif reason == "stakes":
            details = [self.text_in("setting", name) for name in details]
        return (self.find("refused." + reason) or self.text("refused.other")).format(*details)
