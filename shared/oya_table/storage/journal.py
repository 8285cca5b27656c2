"""Tonight's steps. Each change is on the flash before the call returns."""

from oya_engine.data import Entry, Event, NewEntry, Verb
from oya_engine.night import NOTES, REVISION, Night
from oya_engine.refusal import require
from oya_table.data import Files

from .archive import NOWHERE, Archive, Page
from .codec import Step, pack_step, packed
from .head import INLINE, Head, head_from
from .history import chapters_back
from .replay import Replay
from .sealed import Damaged
from .secrecy import move_in, only, opened_notes

MOST_STEPS = 600  # A round may have this many, so that replaying it stays quick.
_STEPS_AFTER = 50  # These follow it, so that the table can still rebuy or end the night.


def entry_in(step: Step, *verbs: Verb) -> Entry | None:
    for entry in step:
        if entry[0] in verbs:
            return entry
    return None


class Journal:
    """`with self` makes a change: it is saved at the end, or wholly forgotten on an error."""

    def __init__(self, files: Files, head: Head) -> None:
        self.files = files
        self.head = head
        self.archive = Archive(files, head.night)
        self._saved = head.sealed()
        self.reload()

    @property
    def night(self) -> Night:
        return self.replay.night

    @property
    def last_step(self) -> Step:
        """The last step, without the notes that it carried."""
        step = self.replay.steps[-1]
        return [entry for entry in step if entry[0] not in NOTES] if len(step) > 1 else step

    @property
    def steps(self) -> list[Step]:
        """The steps since the last round began."""
        return self.replay.steps

    def has_room(self) -> bool:
        """Whether there is room for another step before the next round."""
        return len(self.steps) < MOST_STEPS + (0 if self.night.in_round else _STEPS_AFTER)

    def reload(self) -> None:
        snapshot, steps = next(chapters_back(self.archive, self.head))
        self.replay = Replay(snapshot, steps)
        self.replay.replay_to(len(steps))
        # These entries from an earlier release are in force, but in no step yet. It is None in a
        # round that inherits nothing, and a night with an identity has no other kind of round.
        self._inherited: list[Entry] | None = None
        if not self.night.identity:
            from oya_table.migration.inheritance import inherit, outstanding

            entries = outstanding(self.archive, self.head)
            self._inherited = entries and inherit(self.night, entries)

    def __enter__(self) -> None:
        pass

    def __exit__(self, failure: object, *_: object) -> None:
        saved = False
        try:
            if failure is None:
                self._saved, saved = self.head.save(self.files), True
        finally:
            if not saved:
                self.head = head_from(self._saved)
                self.reload()

    def add(self, *entries: NewEntry, looker: int | None = None) -> None:
        """One step, with what follows from it. Raises Refused or OSError with nothing changed.

        A `looker` is shown their hand straight after it, and the same write saves that.
        """
        secrecy, night, snapshot = self.head.secrecy, self.night, None
        step: Step = list(entries)
        events: list[Event] = []
        if entry_in(step, "round"):
            from oya_engine.snapshot import snapshot_of

            require(not night.in_round, "mid-round", "round")
            snapshot = packed(snapshot_of(night))
        else:
            require(self.has_room() or entry_in(step, "void"), "round-too-long")
        night.apply(step[0], events)  # Refused here, it has changed nothing and needs no reload.
        with self:
            for entry in step[1:]:
                night.apply(entry, events)
            while night.round and (implied := night.round.implied()):
                night.apply(implied, events)
                step.append(implied)
            if snapshot:
                self.replay = Replay(snapshot, [], night)
            if secrecy.unfiled or secrecy.lifted:
                # Notes go after a deal, so that they are inside the round that they are about.
                at = len(step) if snapshot else 0
                step[at:at] = secrecy.take_notes()
            self.replay.take(step, events)
            secrecy.stepped(step)
            if looker is not None:
                secrecy.look(looker, looker)
            if not night.in_round and entry_in(step, "result", "void"):
                self._close_secrets(step)
            self._write_in(step, snapshot)
            self.head.mark_changed()

    def _close_secrets(self, step: Step) -> None:
        """The table hears of an opened hand whose owner never had another turn.

        Where Oya only deals there are no turns, and every look is out of turn.
        """
        secrecy = self.head.secrecy
        if secrecy.opened_untold and self.night.settings.get("bets", True):
            secrecy.announce(opened_notes(secrecy.opened_untold))
            secrecy.opened_untold = 0
            step[-1:-1] = secrecy.take_notes()  # The result or void stays last.

    def undo_reach(self) -> int:
        """How many steps an undo takes back: the bots' last moves, and the step before."""
        bots, count = self.night.computers, 1
        if any(bots) and len(self.steps) > MOST_STEPS and entry_in(self.last_step, "void"):
            count = 2  # With only the void undone, the bot on turn would void the round again.
        while count < len(self.steps):
            move = move_in(self.steps[-count])
            if not move or move[0] == "drop" or move[1] is None or not bots[move[1]]:
                break
            count += 1
        return count

    def undoable(self) -> Step | None:
        """Neither the night's first step nor a round of other rules can be undone."""
        if self.head.page.previous == NOWHERE and self.head.cursor == 1:
            return None
        if self.night.other_revision and entry_in(self.last_step, "result", "void"):
            return None
        return self.steps[-self.undo_reach()]

    def undo_shows_cards(self) -> bool:
        return any(map(self.replay.showed_cards, range(1, self.undo_reach() + 1)))

    def undo(self) -> None:
        head, count = self.head, self.undo_reach()
        with self:
            head.mark_changed()
            for back in range(1, count + 1):
                head.secrecy.undone(self.steps[-back], self.replay.showed_cards(back))
            page, cursor = head.page, head.cursor - count
            while cursor < 1:
                page = self.archive.read(page.previous)
                cursor += len(page.steps)
            if page is head.page:
                head.cursor = cursor
            else:
                self._file_page()
                head.turn_to(page, cursor)
            if len(self.steps) > count and self._inherited is None:
                self.replay.replay_to(len(self.steps) - count)
            else:
                self.reload()

    def redoable(self) -> Step | None:
        head, page = self.head, self.head.page
        if head.cursor < len(page.steps):
            return page.steps[head.cursor]
        if not 0 < page.after < head.top:
            return None
        try:
            step = self.archive.read(page.after).steps[0]
        except Damaged:
            return None
        start = entry_in(step, "round")
        if start:
            _, revision, _ = start
            if revision != REVISION:
                return None
        return step

    def redo(self) -> None:
        head = self.head
        with self:
            if head.cursor == len(head.page.steps):
                head.turn_to(self.archive.read(head.page.after), 0)
                if snapshot := head.page.snapshot:
                    self.replay = Replay(snapshot, [], self.night)
            head.mark_changed()
            step = head.page.steps[head.cursor]
            head.cursor += 1
            if self._inherited is None:
                self.replay.play(step, [])
            else:
                self.reload()
            head.secrecy.stepped(step)

    def look(self, player: int, has_phone: bool = False) -> None:
        """Call before showing a hand, so that no power cut can hide the look."""
        secrecy = self.head.secrecy
        before = secrecy.saved()
        secrecy.look(player, self.night.round.turn if self.night.round else None)
        if has_phone and not secrecy.was_announced(player):
            # Everyone is told, because whoever looked can also play that player's turn.
            secrecy.announce(opened_notes(only(player)))
        if secrecy.saved() != before:
            with self:  # Leaving this block saves the head.
                pass

    def take_up(self, player: int) -> None:
        """A look in the player's own turn that changes what they may do."""
        with self:
            self.head.secrecy.look(player, player)
            self.head.mark_changed()

    def pass_on(self) -> None:
        with self:
            self.head.secrecy.holder = None
            self.head.mark_changed()

    def idle_work(self) -> bool:
        """Do ahead of time what would slow a later press. False if there is nothing to do."""
        if not self.head.page.after and self.last_step[-1][0] in ("result", "void"):
            self._file_page()
            return True
        return self.replay.idle_work()

    def _write_in(self, step: Step, snapshot: bytes | None) -> None:
        head, data = self.head, pack_step(step)
        self._drop_redo()
        if self._inherited:
            from oya_table.migration.inheritance import join_last_step

            join_last_step(head.page, self._inherited)
            self._inherited = []
            self._unfile_page()
        if snapshot:
            self._inherited = None
        if snapshot or head.size() + len(data) > INLINE:
            self._file_page()
            head.turn_to(Page(head.page.after, head.page.address, snapshot), 0)
        page = head.page
        page.data += data
        page.steps.append(step)
        page.ends.append(len(page.data))
        page.after = head.top = 0
        head.cursor += 1

    def _drop_redo(self) -> None:
        """Forget the undone steps, because a new one is taking their place."""
        head, page = self.head, self.head.page
        if head.cursor < len(page.steps):
            del page.steps[head.cursor :], page.ends[head.cursor :]
            page.data = page.data[: page.ends[-1]]
            self._unfile_page()

    def _unfile_page(self) -> None:
        """The page has changed, so if it is in the archive, it will be written over.

        The head is then saved at once, so that after a power cut it cannot redo into such a page.
        """
        head = self.head
        if head.page.after:
            head.page.after = head.top = 0
            self._saved = head.save(self.files)

    def _file_page(self) -> None:
        if not self.head.page.after:
            self.archive.write(self.head.page)
            self.head.top = self.head.page.after
