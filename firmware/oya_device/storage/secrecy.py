"""Who may have seen which cards, and who has yet to be told. Undo does not take this back.

Sets of players are bit masks. A set of notes has `REWOUND`, and `2 << player` for `opened`.
"""

from typing import Any

from oya_engine.data import Entry
from oya_engine.night import NOTES, VERBS

from .codec import Step

REWOUND = 1
_EVERYONE = 0x3FFFFFFF


def notes_in(mask: int) -> list[Entry]:
    notes: list[Entry] = [("rewound",)] * (mask & REWOUND)
    return notes + [("opened", player) for player in range(30 if mask else 0) if mask & 2 << player]


def _mask_of(step: Step) -> int:
    mask = 0
    for entry in step:
        if entry[0] in NOTES:
            mask |= 2 << entry[1] if entry[0] == "opened" else REWOUND
    return mask


def move_in(step: Step) -> Entry | None:
    for entry in step:
        if entry[0] == "round" or entry[0] not in VERBS:
            return entry
    return None


class Secrecy:
    def __init__(self, saved: list[Any] | None = None) -> None:
        fields: Any = saved or (0, 0, 0, False, 0, 0, 0, None, b"", 0, 0)
        self.unfiled: int = fields[0]  # new notes, for the next step to carry into the journal
        self.announced: int = fields[1]  # notes that the table is being told of
        self.untold: int = fields[2]  # players who have not had a turn since
        self.recent: bool = fields[3]  # whether they were announced in this round
        self.opened: int = fields[4]  # players whose hand was looked at out of turn in this round
        self.opened_untold: int = fields[5]
        self.retraced: int = fields[6]  # moves undone and not yet made again
        self.holder: int | None = fields[7]  # who keeps the device after their exchange
        self.looks: bytes = fields[8]  # by player: 1 + the steps since their hand was shown, or 0
        self.lifted: int = fields[9]  # notes of undone steps, which outlive them
        self.deals_retraced: int = fields[10]

    def saved(self) -> list[Any]:
        notes: list[Any] = [self.unfiled, self.announced, self.untold, self.recent]
        notes += [self.opened, self.opened_untold, self.retraced, self.holder, self.looks]
        return notes + [self.lifted, self.deals_retraced]

    def waiting_notes(self) -> list[Entry]:
        return notes_in(self.unfiled | self.lifted)

    def take_notes(self) -> list[Entry]:
        notes, self.unfiled, self.lifted = self.waiting_notes(), 0, 0
        return notes

    def announce(self, notes: int) -> None:
        self.unfiled |= notes
        self.announced = notes | (self.announced if self.recent else 0)
        self.untold, self.recent = _EVERYONE, True

    def is_told_opened(self, player: int) -> bool:
        """Whether they have yet to hear that their hand was opened."""
        notes = self.announced if self.untold >> player & 1 else 0
        return bool((self.opened_untold | notes >> 1) >> player & 1)

    def look(self, player: int, turn: int | None) -> None:
        """A turn reached by undo is nobody's turn to look: whoever undid it holds the device."""
        if self.retraced and turn is not None:
            self.announce(2 << player)
        elif player != turn:
            self.opened |= 1 << player
            self.opened_untold |= 1 << player
        if turn is None:  # where Oya only deals, everyone looks whenever they like
            return
        looks = self.looks + bytes(max(0, player + 1 - len(self.looks)))
        self.looks = looks[:player] + b"\1" + looks[player + 1 :]

    def stepped(self, step: Step) -> None:
        self.looks = bytes([age and age + 1 & 255 for age in self.looks])
        if self.lifted:  # so this is a redo
            self.lifted &= ~_mask_of(step)
        move = move_in(step)
        if not move:
            return
        if move[0] == "round":
            self.opened, self.opened_untold, self.holder = 0, 0, None
            if not self.recent:
                self.announced = self.untold = 0
            if self.deals_retraced:
                self.deals_retraced -= 1
            else:
                self.recent, self.retraced = False, 0
        elif move[0] != "drop":  # which anyone may key for someone absent
            exchanged = move[0] == "draw" and isinstance(move[-1], list)
            self.holder = move[1] if exchanged else None
            if move[1] is not None and not self.retraced:  # a replayed move may not be their own
                self.untold &= ~(1 << move[1])
                self.opened_untold &= ~(1 << move[1])
        self.retraced = max(0, self.retraced - 1)

    def undone(self, step: Step, showed_cards: bool) -> None:
        self.lifted |= _mask_of(step)
        move, notes, looks = move_in(step), REWOUND * showed_cards, bytearray(self.looks)
        mover = move[1] if move and move[0] != "round" else None
        for player, age in enumerate(looks):
            if age == 1 and move and player != mover:
                notes |= 2 << player
                looks[player] = 0
            elif age > 1:
                looks[player] -= 1
        self.looks = bytes(looks)
        if mover is not None:  # whoever made that move saw the warnings, but they may not have
            self.untold |= bool(self.announced) << mover
            self.opened_untold |= self.opened & 1 << mover
        if move and move[0] != "drop":
            self.holder = None
        # Whoever takes back a meld is in the middle of their turn, with their hand open already.
        if move and (self.retraced or move[0] not in ("meld", "layoff")):
            self.retraced += 1
            self.deals_retraced += move[0] == "round"
        if notes:
            self.announce(notes)
