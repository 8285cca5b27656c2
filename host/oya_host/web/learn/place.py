"""Where a reader is in Learn. The browser sends it each time, so the server keeps nothing."""

from typing import Any, NamedTuple

from oya_host.web.requests import Malformed

_LARGEST = 10**9


class Place(NamedTuple):
    game: str = ""  # It is empty on the list of games.
    part: str = ""  # It is empty on a game's own page, and otherwise "hand" or a drill's name.
    step: int = 0
    seed: int = 0  # A drill's cards come from this.
    score: int = 0  # the right answers so far
    answer: list[int] | None = None  # the places of the options that were picked

    def sent(self, **changes: Any) -> dict[str, Any]:
        """For a button that leads to this place, or to one that differs from it."""
        return self._asdict() | {"answer": None} | changes


def place_from(request: object) -> Place:
    if not (isinstance(request, dict) and request.keys() <= set(Place._fields)):
        raise Malformed
    place = Place(**request)
    if not isinstance(place.answer, list | None):
        raise Malformed
    figures = [place.step, place.seed, place.score, *(place.answer or [])]
    are_small = all(type(figure) is int and 0 <= figure < _LARGEST for figure in figures)
    if not (are_small and isinstance(place.game, str) and isinstance(place.part, str)):
        raise Malformed
    return place
