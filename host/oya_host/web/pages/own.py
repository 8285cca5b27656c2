"""One page's whole state: the common parts, and those that its role adds to them."""

from typing import TYPE_CHECKING, Any

from markupsafe import escape

from oya_engine.games import spec_of
from oya_host.web.pages.common import Common
from oya_host.web.pages.dock import dock_for
from oya_host.web.pages.felt import present_in, round_in, total_of
from oya_host.web.pages.hand import held_cards, worth
from oya_host.web.pages.menus import grouped, tools_for
from oya_host.web.pages.results import lines_of
from oya_host.web.pages.review import review_parts
from oya_host.web.pages.waiting import waiting_for
from oya_host.web.pages.wording import macros, refusal_in
from oya_host.web.room.news import LAPTOP, TV, Hand, Screen

if TYPE_CHECKING:
    from oya_host.web.phones.invitation import Invitation


class Own:
    def __init__(
        self, common: Common, screen: Screen, tag: str, invitation: "Invitation | None"
    ) -> None:
        self._common, self._news, self._words = common, common.news, common.words
        self._screen, self._tag, self._invitation = screen, tag, invitation
        self._view, self._hand = common.news.view, screen.hand
        self._dock = macros(common.language, "dock.html")
        self._panel = macros(common.language, "panel.html")
        # Whoever is "you" here. A screen that is passed round is nobody's, so its seats stay put.
        self._reader = screen.hand.player if screen.hand and not screen.people else None
        self._parts: dict[str, str] = dict(common.parts)
        self._classes: list[str] = list(common.classes)
        self._facts: dict[str, Any] = {}

    def state(self) -> dict[str, Any]:
        screen = self._screen
        has_role = screen.hand or screen.hosting or screen.people is not None
        if has_role:
            self._add_table()
            self._add_dock()
            self._add_panel()
        elif self._tag in (LAPTOP, TV):
            self._add_table()
            self._classes.append("spectator")
            self._parts["status"] = escape(self._common.waiting)
        else:
            self._classes.append("outside")
            self._parts["joining"] = self._joining()
        if screen.refusal:
            number, reason = screen.refusal
            self._facts["refusal"] = [number, refusal_in(self._common.language, reason)]
        parts = {name: str(part).strip() for name, part in self._parts.items()}
        facts = self._facts | {
            "language": self._common.language,
            "hasStopped": self._common.has_stopped,
        }
        return facts | {"parts": parts, "classes": self._classes}

    def _add_table(self) -> None:
        common, hand, view = self._common, self._hand, self._view
        own_cards = None
        if hand and hand.cover == "none" and self._reader is not None:
            own_cards = [held.card for held in held_cards(hand, view)]
        self._parts |= common.seats(self._reader, own_cards)
        self._parts["middle"] = common.middle(self._reader)
        self._facts |= {"version": view.get("version"), "stages": len(self._news.stages)}
        self._facts["round"] = [view.get("night"), view.get("round")]
        is_invited_here = self._tag == LAPTOP or self._tag == TV and not view.get("ended")
        if self._invitation and is_invited_here:
            self._parts["invitation"] = self._panel.invitation(self._invitation)
            self._classes.append("inviting" if self._expects_newcomers() else "invited")
        if view.get("waiting", {}).get("why") == "calls":
            self._classes.append("calls")

    def _expects_newcomers(self) -> bool:
        """The QR code is large then. At other times it is small, for anyone who comes late."""
        hosting = self._screen.hosting
        if hosting and hosting.is_practice_in_the_way:
            return True
        if self._view.get("ended"):
            return hosting is not None and not hosting.phones
        return not self._view.get("round")

    def _joining(self) -> str:
        view, screens = self._view, self._news.screens.values()
        held = [
            screen.hand.player for screen in screens if screen.hand and screen.hand.cover == "phone"
        ]
        players = [] if view.get("ended") else present_in(view)
        free = [
            player for player in players if player not in held and not view["computers"][player]
        ]
        return str(self._dock.joining(free, view, self._screen.is_asking))

    def _add_dock(self) -> None:
        screen, hand, view, draw = self._screen, self._hand, self._view, self._dock
        dock = dock_for(self._news, screen, self._words)
        hinted = hand.hint.choice if hand and hand.hint else None
        chosen = hand.waiting if hand else None
        for place in ("left", "centre", "right"):
            self._parts[place] = draw.slot(dock.places.get(place, []), hinted, chosen)
        self._parts["tray"] = draw.tray(dock, view, hinted, chosen)
        if view.get("ended") and screen.hosting:
            self._parts["tray"] += draw.report()
        self._parts["way"] = draw.way_on(dock.way) if dock.way else ""
        self._parts["status"] = self._status()
        self._classes += self._shape()
        self._facts["player"] = dock.player
        if hand:
            self._add_hand(hand, dock.marks_cards)
        if view.get("ended") and hand and not screen.hosting and hand.cover == "phone":
            self._parts["way"] = draw.again(view["names"][hand.player])

    def _shape(self) -> list[str]:
        """These last as long as the game and the role do, so nothing in the dock moves in play."""
        screen, view = self._screen, self._view
        if not (screen.hand or screen.people) or view["game"] == "ledger" or view["ended"]:
            return ["no-moves"]
        shape = [] if view["settings"].get("cards") == "oya" else ["no-hand"]
        family = spec_of(view["game"]).family
        if family == "melding" and "no-hand" not in shape:
            shape.append("long-hand")
        if family == "poker" and not view["real_chips"] and self._reader is not None:
            shape.append("bets-ahead")
        return shape

    def _status(self) -> str:
        hand, view, words = self._hand, self._view, self._words
        waiting = self._common.waiting
        if self._news.held and not self._screen.hosting and not view.get("ended"):
            waiting = words("phone.held")
        elif self._screen.is_asking:
            waiting = words("phone.asking")
        elif hand and hand.rebuy == "asked":
            waiting = words("phone.asked_rebuy")
        elif hand:
            waiting = waiting_for(view, words, self._reader)
            needs_host = view["waiting"]["why"] == "deal" and "round" not in hand.choices
            if needs_host and not (view["waiting"]["players"] or self._screen.hosting):
                waiting = words("phone.host_deals")
        if not hand:
            return str(self._dock.status(waiting))
        name, stack = view["names"][hand.player], total_of(view, hand.player)
        return str(self._dock.status(waiting, name, stack))

    def _add_hand(self, hand: Hand, may_mark: bool) -> None:
        view, words, draw = self._view, self._words, self._dock
        held = held_cards(hand, view)
        is_due = self._is_due(hand)
        self._facts |= {"player": hand.player, "cover": hand.cover, "mayMark": may_mark}
        self._facts["mustLook"] = "look" in hand.choices
        is_live = hand.player in view.get("live", [hand.player]) and view["in_round"]
        named = worth(hand.view, hand.player, words) if held and is_live else []
        self._parts["hand"] = draw.hand(held, named, is_live)
        self._parts["cover"] = draw.cover(
            None if self._reader is not None else view["names"][hand.player]
        )
        can_sort = len(held) > 4 and any(each.by_rank != each.by_suit for each in held)
        self._parts["tools"] = draw.tools(hand.may_hint, can_sort, bool(self._screen.people))
        self._parts["ahead"] = draw.ahead(hand.ahead, view)
        self._parts["advice"] = draw.advice(hand, hand.view["opened"] and not view["notes"])
        if hand.hint and hand.hint.choice:
            self._facts["hint"] = hand.hint.choice
        if is_due:  # A call is no turn, since its sound would tell the table about the hand.
            self._classes.append("turn")
        if "claim" in hand.choices and hand.cover == "none":
            self._classes.append("may-call")

    def _is_due(self, hand: Hand) -> bool:
        view = round_in(hand.view)
        asked = view.get("question", {}).get("verb")
        is_turn = view.get("turn") == hand.player and hand.view["waiting"]["why"] != "pass-on"
        return is_turn or asked in hand.choices or "post" in hand.choices

    def _add_panel(self) -> None:
        common, screen, hand, view = self._common, self._screen, self._hand, self._view
        panel, last, hosting = self._panel, self._news.last, screen.hosting
        self._parts |= {"moves": common.moves, "standings": common.standings}
        if last:
            lines, cards = lines_of(last.outcome, self._reader), hand.last_cards if hand else []
            self._parts["last"] = panel.last_hand(last, lines, self._reader, cards)
        if screen.people:
            self._classes.append("shared")
        if hand:
            self._classes.append("seated")
            self._parts["mine"] = panel.mine(hand, view)
        if screen.report:
            self._classes.append("practising")
            self._parts |= review_parts(screen.report, common.language)
            if hand and view["round"] and not view["in_round"]:
                self._parts["tools"] += macros(common.language, "review.html").opener()
        if hosting:
            is_laptop = self._tag == LAPTOP
            self._classes.append("host")
            self._parts["hosting"] = panel.hosting(
                grouped(hosting.menu), hosting.menu, view, tools_for(view)
            )
            self._parts["quick"] = panel.quick(hosting.menu)
            if is_laptop and hosting.is_practice_in_the_way:
                # It is settled first, or those who are let in would be seated among the computers.
                self._parts["requests"] = panel.practice_in_the_way()
            else:
                self._parts["requests"] = panel.requests(hosting.requests, view, is_laptop)
            self._parts["papers"] = panel.papers(view)
            if self._invitation:
                self._parts["phones"] = panel.phones(hosting, view, is_laptop)
        is_alone = hand is not None and hand.cover != "phone" and self._reader is not None
        self._facts["tab"] = "hosting" if hosting and not is_alone else "moves"
