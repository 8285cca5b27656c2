"""What browsers ask of the host: a seat, a rebuy, or to be passed round. A page can answer any."""

from collections.abc import Callable

from oya_engine.refusal import Refused, require
from oya_host.web.room import seating
from oya_host.web.room.news import Request
from oya_host.web.room.roles import Roles
from oya_table.table import Table

_MOST_WAITING = 10


class Door:
    def __init__(self, table: Table, roles: Roles, refuse: Callable[..., None]) -> None:
        """`refuse` tells a browser, by its tag, the reason why it was turned down."""
        self._table, self._roles, self._refuse = table, roles, refuse
        self.requests: list[Request] = []
        self._night: object = None  # the open one, whose players the requests name

    def knock(self, request: Request) -> None:
        """It replaces any request of the same browser that is still waiting."""
        others = [other for other in self.requests if other.tag != request.tag]
        require(len(others) < _MOST_WAITING, "busy")
        if request.kind == "seat":
            self._check_seat(request)
            typed = [other.name.lower() for other in others if other.player is None]
            is_second = request.player is None and request.name.lower() in typed
            require(not is_second, "namesake", request.name)
        self.requests = [*others, request]

    def ask_for_rebuy(self, tag: str, player: int) -> None:
        chips = self._table.converse(("rebuy", player)).question
        assert chips
        self.knock(
            Request(tag, "rebuy", self._table.glance()["names"][player], player, chips["usual"])
        )

    def withdraw(self, tag: str) -> None:
        self.requests = [request for request in self.requests if request.tag != tag]

    def answer(self, request: Request, agrees: bool) -> None:
        """Nothing is done about a request that has been withdrawn or answered meanwhile."""
        if request not in self.requests:
            return
        try:
            require(agrees, "no-rebuy" if request.kind == "rebuy" else "turned-away")
            self._grant(request)
        except Refused as refusal:
            self._refuse(request.tag, *refusal.args)
        except OSError:
            self._refuse(request.tag, "unsaved")
            raise
        finally:
            self.withdraw(request.tag)

    def follow(self) -> None:
        """After every step, requests that it has met or made impossible are dropped."""
        table = self._table
        night = table.night_key if table.is_open else None
        events = table.events if table.is_open else []
        rebought = [event["player"] for event in events if event["kind"] == "rebuy"]
        for request in self.requests:
            is_met = request.kind == "rebuy" and request.player in rebought
            if is_met or request.player is not None and not self._is_same_seat(request, night):
                self.withdraw(request.tag)
        self._night = night

    def _is_same_seat(self, request: Request, night: object) -> bool:
        if night is None or night != self._night:
            return False
        name = dict(enumerate(self._table.glance()["names"])).get(request.player or 0)
        return name is not None and (request.kind == "seat" or name == request.name)

    def _check_seat(self, request: Request) -> None:
        seating.check_free(self._table, request.name, request.player, list(self._roles.phones))

    def _grant(self, request: Request) -> None:
        table, roles = self._table, self._roles
        if request.kind == "shared":
            roles.appoint(roles.host, request.tag)
        elif request.kind == "rebuy":
            seating.submit_as_usual(table, ("rebuy", request.player, request.chips))
        else:
            self._check_seat(request)
            player, name, _ = seating.place_for(table, request.name, request.player)
            player, earlier_name = seating.seat(table, name, player)
            roles.give_seat(player, request.tag, earlier_name)
