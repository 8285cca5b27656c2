"""The bytes of entries and snapshots. A check, call or fold is one byte."""

from typing import Any, TypeAlias

from oya_engine.data import Entry

Step: TypeAlias = list[Entry]  # what one press adds, and one undo takes back
# One that is kept for long is kept as its bytes, which take a tenth of the room of its fields.
Snapshot: TypeAlias = list[Any] | bytes | None

# Stored by position, with room for 62. Any other verb is stored by name, which suits a rare one.
_VERBS = """
    check call fold stand draw first
    round result void game set chips dealer move correct match end
    join rename rebuy sit-out back leave seat
    bet bring-in drop next finish shows board muck win
    hit has play qualifies versus kind colours
    take claim meld layoff discard out gin left
    score put collect pay done
    feint
""".split()  # noqa: SIM905
# If one of the first six verbs has only a player, the verb takes a byte's top three bits and the
# player the other five. Any other entry starts with a byte from `_LONG` up.
_SHORT_VERBS = 6
_LONG = _SHORT_VERBS * 32
_BY_NAME, _SAME_STEP = 254, 255

# A value starts with a number, its head, written seven bits to a byte with the lowest first. An
# even head is twice a whole number. An odd one has one of these kinds in its lowest three bits, and
# a size or a number above them. The size of bytes is doubled, and one is added if they are text.
_LIST, _NEGATIVE, _BYTES, _CONSTANT = 1, 3, 5, 7
_CONSTANTS = (None, False, True)


def pack(value: Any, out: bytearray) -> bytearray:
    """Append an integer, string, bytes, None, bool or a list of such."""
    body = None
    if value is None or value is False or value is True:
        head = (_CONSTANTS.index(value) << 3) | _CONSTANT
    elif isinstance(value, int):
        head = value << 1 if value >= 0 else (-value << 3) | _NEGATIVE
    elif isinstance(value, (list, tuple)):
        head = (len(value) << 3) | _LIST
    elif isinstance(value, str):
        body = value.encode()
        head = ((2 * len(body) + 1) << 3) | _BYTES
    else:
        body = value
        head = ((2 * len(body)) << 3) | _BYTES
    while head > 127:
        out.append((head & 127) | 128)
        head >>= 7
    out.append(head)
    if body:
        out.extend(body)
    elif isinstance(value, (list, tuple)):
        for item in value:
            if type(item) is int and 0 <= item < 64:  # This usual case is worth saving a call.
                out.append(item << 1)
            else:
                pack(item, out)
    return out


def unpack(data: bytes, at: int = 0) -> tuple[Any, int]:
    """A value, and where the next begins."""
    head, shift = data[at] & 127, 7
    while data[at] > 127:
        at += 1
        head |= (data[at] & 127) << shift
        shift += 7
    at += 1
    if not head & 1:
        return head >> 1, at
    kind, number = head & 7, head >> 3
    if kind == _LIST:
        items = []
        for _ in range(number):
            item, at = unpack(data, at)
            items.append(item)
        return items, at
    if kind == _BYTES:
        body = data[at : at + (number >> 1)]
        return (body.decode() if number & 1 else body), at + (number >> 1)
    if kind == _NEGATIVE:
        return -number, at
    return _CONSTANTS[number], at


def packed(snapshot: Snapshot) -> bytes:
    return snapshot if isinstance(snapshot, bytes) else bytes(pack(snapshot, bytearray()))


def unpacked(snapshot: Snapshot) -> Any:
    return unpack(snapshot)[0] if isinstance(snapshot, bytes) else snapshot


def pack_step(step: Step) -> bytes:
    out = bytearray()
    for entry in step:
        if out:
            out.append(_SAME_STEP)
        if entry[0] not in _VERBS:
            out.append(_BY_NAME)
            pack(entry, out)
            continue
        verb = _VERBS.index(entry[0])
        if verb < _SHORT_VERBS and len(entry) == 2:
            out.append((verb << 5) | entry[1])
        else:
            out.append(_LONG + verb)
            pack(entry[1:], out)
    return bytes(out)


def unpack_steps(data: bytes) -> tuple[list[Step], list[int]]:
    """The steps, and where each one ends."""
    steps: list[Step] = []
    ends: list[int] = []
    at = 0
    while at < len(data):
        if data[at] == _SAME_STEP:
            at += 1
        else:
            steps.append([])
            ends.append(0)
        byte = data[at]
        if byte < _LONG:
            steps[-1].append((_VERBS[byte >> 5], byte & 31))
            at += 1
        else:
            details, at = unpack(data, at + 1)
            verb = () if byte == _BY_NAME else (_VERBS[byte - _LONG],)
            steps[-1].append(verb + tuple(details))
        ends[-1] = at
    return steps, ends
