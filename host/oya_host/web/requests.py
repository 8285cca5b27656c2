"""What a page posts. Only what is well formed reaches the table, which checks the rest."""

from typing import Any

from oya_engine.refusal import Refused
from oya_host.web.forms.answers import typed_name
from oya_host.web.forms.filling import Filling
from oya_host.web.forms.walking import Sent
from oya_host.web.hub import Job
from oya_host.web.room.room import Room
from oya_host.web.tools.asked import Asked
from oya_host.web.tools.using import TOOLS

_MOST_DETAILS, _MOST_CARDS, _LARGEST, _LONGEST = 3, 20, 10**9, 20


class Malformed(Exception):
    pass


def job_for(tag: str, request: object) -> Job:
    """What the table's thread has to do for the browser with that tag."""
    match request:
        case {"do": "play", "choice": list(choice), "version": int(version)} if _fits(choice):
            assert isinstance(request, dict)
            if request.get("asHost"):
                return lambda room: room.play_as_host(tag, choice, version)
            player = _player(request.get("player"))
            return lambda room: room.play(tag, choice, version, player)
        case {"do": "ahead", "way": "" | "check" | "check-fold" as way, "when": list(when)}:
            return lambda room: room.choose_ahead(tag, way, when)
        case {"do": "hint", "player": int(whose), "version": int(version)}:
            return lambda room: room.give_hint(tag, whose, version)
        case {"do": "rebuy", "player": int(whose)}:
            return lambda room: room.ask_for_rebuy(tag, whose)
        case {"do": "open", "player": int(whose), "version": int(version)}:
            return lambda room: room.open_hand(tag, whose, version)
        case {"do": "knock", "name": str(typed), "player": wanted}:
            player = _player(wanted)
            return lambda room: _knock(room, tag, typed, player)
        case {"do": "answer", "request": list(shown), "agrees": bool(agrees)}:
            return lambda room: room.answer(tag, shown, agrees)
        case {"do": "practice", "makesWay": bool(makes_way)}:
            return lambda room: room.decide_on_practice(tag, makes_way)
        case {"do": "free", "player": int(whose)}:
            return lambda room: room.free_seat(tag, whose)
        case {"do": "pick" | "make-host" as what, "player": wanted}:
            player, act = _player(wanted), Room.pick if what == "pick" else Room.make_host
            return lambda room: act(room, tag, player)
        case {"do": str(what)} if what in _WITH_NO_DETAILS:
            return lambda room: _WITH_NO_DETAILS[what](room, tag)
    raise Malformed


def filling_from(request: object) -> Filling:
    match request:
        case {
            "start": [str(), *_] as start,
            "sections": dict(sections),
            "submits": bool(submits),
            "version": int(version),
            "ticket": None | int() as ticket,
        }:
            sent = {key: _sent(section) for key, section in sections.items()}
            return Filling(list(start), sent, submits, version, ticket)
    raise Malformed


def _sent(section: object) -> Sent:
    match section:
        case {"topic": str(topic), "stamp": str(stamp), "fields": dict(fields)}:
            return Sent(topic, stamp, _checked(fields))
    raise Malformed


def tool_from(request: object) -> tuple[str, Asked]:
    match request:
        case {"tool": str(tool), "fields": dict(fields)} if tool in TOOLS:
            return tool, Asked(_checked(fields))
    raise Malformed


def _checked(fields: dict[str, Any]) -> dict[str, list[str]]:
    if all(isinstance(texts, list) and all(map(_is_text, texts)) for texts in fields.values()):
        return fields
    raise Malformed


def _is_text(text: object) -> bool:
    return isinstance(text, str)


def _knock(room: Room, tag: str, typed: str, player: int | None) -> None:
    try:
        name = typed_name(typed) if typed.strip() or player is None else ""
    except Refused as refusal:
        with room.asked_by(tag):
            raise refusal
    else:
        room.knock(tag, name, player)


def _close_form(room: Room, tag: str) -> None:
    room.holding.note_form(tag, None)


def _player(value: object) -> int | None:
    if value is None or type(value) is int and abs(value) < _LARGEST:
        return value
    raise Malformed


def _fits(choice: list[Any]) -> bool:
    verb, *details = choice or [None]
    if not (isinstance(verb, str) and len(verb) < _LONGEST and len(details) <= _MOST_DETAILS):
        return False
    if verb == "dealers-choice":
        return all(map(_is_text, details))
    figures = [item for detail in details for item in _listed(detail)]
    are_small = all(isinstance(figure, int) and abs(figure) < _LARGEST for figure in figures)
    return len(figures) <= _MOST_CARDS and are_small


def _listed(detail: Any) -> list[Any]:
    return detail if isinstance(detail, list) else [detail]


_WITH_NO_DETAILS = {
    "close": Room.close_hand,
    "share": Room.ask_to_be_shared,
    "withdraw": Room.withdraw,
    "take-back": Room.take_back_tablet,
    "close-form": _close_form,
}
