"""Who may have seen which cards, and who has yet to be told. Undo does not take this back.

This is saved after every action, so each set is a single number. A set of players has a bit for
each player. A set of notes has `REWOUND` as its lowest bit, and above that the set of players whose
hands were `opened`. Sets are joined with `|`, and `& ~` takes one from another.
"""

from typing import Any

from oya_engine.data import Entry
from oya_engine.night import AFTER_UNDO, BEFORE_UNDO, MOST_PEOPLE, OUT_OF_TURN, VERBS

from .codec import Step

REWOUND = 1
_EVERYONE = 0x3FFFFFFF
_NO_SECRETS: list[Any] = [0, 0, 0, False, 0, 0, 0, None, b"", 0, 0, b"", False, b""]


def only(player: int) -> int:
    """The set of just this player."""
    return 1 << player


def opened_notes(players: int) -> int:
    """The set of notes that say that these players' hands were opened."""
    return players << 1


def _has(players: int, player: int) -> bool:
    return bool((players >> player) & 1)


def _says_opened(notes: int, player: int) -> bool:
    return bool((notes >> (player + 1)) & 1)


def notes_in(mask: int, when_opened: bytes = b"") -> list[Entry]:
    """A set of notes as entries."""
    notes: list[Entry] = [("rewound",)] if mask & REWOUND else []
    if mask <= REWOUND:  # No hand was opened, as is nearly always so.
        return notes
    for player in range(MOST_PEOPLE):
        if _says_opened(mask, player):
            when = _byte_of(when_opened, player)
            notes.append(("opened", player, when) if when else ("opened", player))
    return notes


def _byte_of(by_player: bytes, player: int) -> int:
    """Such bytes are only as long as they need be, to save room."""
    return by_player[player] if player < len(by_player) else 0


def _with_byte(by_player: bytes, player: int, value: int) -> bytes:
    padded = by_player + bytes(max(0, player + 1 - len(by_player)))
    return padded[:player] + bytes([value]) + padded[player + 1 :]


def _mask_of(step: Step) -> int:
    """The set of notes that a step carries."""
    mask = 0
    for entry in step:
        if entry[0] == "opened":
            mask |= opened_notes(only(entry[1]))
        elif entry[0] == "rewound":
            mask |= REWOUND
    return mask


def move_in(step: Step) -> Entry | None:
    """The deal or the move that a step makes. It is None for a change to the table."""
    for entry in step:
        if entry[0] == "round" or entry[0] not in VERBS:
            return entry
    return None


class Secrecy:
    def __init__(self, saved: list[Any] | None = None) -> None:
        fields = saved + _NO_SECRETS[len(saved) :] if saved else _NO_SECRETS
        self.unfiled: int = fields[0]  # new notes, for the next step to carry into the journal
        self.announced: int = fields[1]  # notes that the table is being told of
        self.untold: int = fields[2]  # players who have not had a turn since
        self.recent: bool = fields[3]  # whether those notes were announced in this round
        self.opened: int = fields[4]  # players whose hand was looked at out of turn in this round
        self.opened_untold: int = fields[5]  # those of them who have not had a turn since
        self.retraced: int = fields[6]  # moves undone and not yet made again
        self.holder: int | None = fields[7]  # who keeps the device after their exchange
        self.looks: bytes = fields[8]  # by player: 1 + the steps since their hand was shown, or 0
        self.lifted: int = fields[9]  # notes of undone steps, which outlive them
        self.deals_retraced: int = fields[10]  # how many of the undone moves were deals
        self.when_opened: bytes = fields[11]  # by player: what their `opened` note is to say
        self.holder_retraced: bool = fields[12]  # whether that exchange had been undone before
        self.free_looks: bytes = fields[13]  # by player: how many, where Oya only deals

    def saved(self) -> list[Any]:
        notes: list[Any] = [self.unfiled, self.announced, self.untold, self.recent]
        notes += [self.opened, self.opened_untold, self.retraced, self.holder, self.looks]
        notes += [self.lifted, self.deals_retraced]
        return notes + [self.when_opened, self.holder_retraced, self.free_looks]

    def waiting_notes(self) -> list[Entry]:
        return notes_in(self.unfiled | self.lifted, self.when_opened)

    def take_notes(self) -> list[Entry]:
        notes = self.waiting_notes()
        self.unfiled = self.lifted = 0
        return notes

    def announce(self, notes: int) -> None:
        self.unfiled |= notes
        self.announced = notes | (self.announced if self.recent else 0)
        self.untold, self.recent = _EVERYONE, True

    def is_told_opened(self, player: int) -> bool:
        """Whether they have yet to hear that their hand was opened."""
        if _has(self.opened_untold, player):
            return True
        return _has(self.untold, player) and _says_opened(self.announced, player)

    def was_announced(self, player: int) -> bool:
        """Whether the table has been told in this round that their hand was opened."""
        return self.recent and _says_opened(self.announced, player)

    def announced_notes(self) -> list[Entry]:
        return notes_in(self.announced, self.when_opened)

    def untold_notes(self, player: int) -> list[Entry]:
        return self.announced_notes() if self.is_any_untold([player]) else []

    def is_any_untold(self, players: list[int]) -> bool:
        return any(_has(self.untold, player) for player in players)

    def looked_this_round(self, player: int, steps: int) -> bool:
        """The round has had this many `steps`. A look before its deal was undone counts too."""
        return self.was_announced(player) or 0 < _byte_of(self.looks, player) <= steps

    def when_was_opened(self, player: int) -> int:
        """`OUT_OF_TURN`, `BEFORE_UNDO` or `AFTER_UNDO`, or 0 if that is not known."""
        return _byte_of(self.when_opened, player)

    def free_looks_at(self, player: int) -> int:
        return _byte_of(self.free_looks, player)

    def _note_when(self, player: int, when: int) -> None:
        self.when_opened = _with_byte(self.when_opened, player, when)

    def look(self, player: int, turn: int | None) -> None:
        """A hand may be looked at in its own turn, and after its exchange until it is passed on.

        A turn reached by undo is nobody's turn to look: whoever undid it holds the device.
        """
        if turn is None:  # Where Oya only deals, everyone looks at will, so looks are only counted.
            count = min(255, self.free_looks_at(player) + 1)
            self.free_looks = _with_byte(self.free_looks, player, count)
            return
        if self.retraced or (player == self.holder and self.holder_retraced):
            self._note_when(player, AFTER_UNDO)
            self.announce(opened_notes(only(player)))
        elif player not in (turn, self.holder):
            self._note_when(player, OUT_OF_TURN)
            self.opened |= only(player)
            self.opened_untold |= only(player)
        self.looks = _with_byte(self.looks, player, 1)

    def stepped(self, step: Step) -> None:
        """Note a step that has been played or redone."""
        # Every look gets a step older. One that is too old for its byte is forgotten.
        self.looks = bytes([age + 1 if 0 < age < 255 else 0 for age in self.looks])
        if self.lifted:  # A redo puts the notes of its step back into the journal.
            self.lifted &= ~_mask_of(step)
        move = move_in(step)
        if not move:
            return
        if move[0] == "round":
            self.opened, self.opened_untold, self.holder = 0, 0, None
            if not self.recent:
                self.announced, self.untold, self.when_opened = 0, 0, b""
            if self.deals_retraced:
                self.deals_retraced -= 1
            else:
                self.recent, self.retraced, self.free_looks = False, 0, b""
        elif move[0] != "drop":  # Anyone may key a drop, for someone who is absent.
            mover = move[1]
            exchanged = move[0] == "draw" and isinstance(move[-1], list)
            self.holder = mover if exchanged else None
            self.holder_retraced = exchanged and self.retraced > 0
            # Whoever moves has seen the warnings, but someone else may key a retraced move.
            if mover is not None and not self.retraced:
                self.untold &= ~only(mover)
                self.opened_untold &= ~only(mover)
        self.retraced = max(0, self.retraced - 1)

    def undone(self, step: Step, showed_cards: bool) -> None:
        self.lifted |= _mask_of(step)
        for entry in step:
            if entry[0] == "opened" and len(entry) > 2:
                self._note_when(entry[1], entry[2])
        move, looks = move_in(step), bytearray(self.looks)
        notes = REWOUND if showed_cards else 0
        mover = move[1] if move and move[0] != "round" else None
        for player, age in enumerate(looks):
            if age == 1 and move and player != mover:
                notes |= opened_notes(only(player))
                if not _has(self.opened, player):  # A look out of turn is the graver one.
                    self._note_when(player, BEFORE_UNDO)
                looks[player] = 0
            elif age > 1:
                looks[player] -= 1
        self.looks = bytes(looks)
        if mover is not None:  # Someone else may have keyed that move, so warn its player again.
            if self.announced:
                self.untold |= only(mover)
            if _has(self.opened, mover):
                self.opened_untold |= only(mover)
        if move and move[0] != "drop":
            self.holder = None
        # Whoever takes back a meld is in the middle of their turn, with their hand open already.
        if move and (self.retraced or move[0] not in ("meld", "layoff")):
            self.retraced += 1
            if move[0] == "round":
                self.deals_retraced += 1
        if notes:
            self.announce(notes)
