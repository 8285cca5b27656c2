"""From a record's lines to entries, one line at a time."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from oya_engine.data import Entry
from oya_engine.night import REVISION, Night
from oya_engine.refusal import Refused
from oya_host.errors import OyaError
from oya_host.formats import spelling
from oya_host.formats.record import grammar
from oya_host.formats.record.fields import KEYWORDS, NUMBER, ONCE_NAMES
from oya_host.formats.record.heading import Heading
from oya_host.formats.record.words import Words
from oya_host.formats.refusals import explain
from oya_host.formats.textfile import LineError, check_text, open_text

MOST_MEGABYTES = 64
MOST_LINE = 4000  # characters


def read_file(path: Path, night: Night | None = None) -> Iterator[Entry]:
    with open_text(path, MOST_MEGABYTES) as file:
        yield from read_record(iter(lambda: file.readline(MOST_LINE + 2), ""), night)


def read_record(lines: Iterable[str], night: Night | None = None) -> Iterator[Entry]:
    """Each entry, once `night` has accepted it. A fault raises `LineError`."""
    reader = _Reader(night or Night())
    for reader.line, text in enumerate(lines, 1):
        try:
            yield from reader.read(text.rstrip("\r\n"))
        except LineError:
            raise
        except OyaError as error:
            raise LineError(str(error), reader.line) from error
    yield from reader.start_round()


class _Reader:
    def __init__(self, night: Night) -> None:
        self.night = night
        self.line = 0
        self.revision = REVISION
        self.heading: Heading | None = None
        self.game_named = False
        self.game_wanted = False

    def read(self, text: str) -> Iterator[Entry]:
        check_text(text, self.line)
        if len(text) > MOST_LINE:
            raise OyaError(f"the line is over the limit of {MOST_LINE} characters")
        words = Words(text, self.night)
        if not words:
            return
        verb = self._table_verb(words)
        late = verb in grammar.BOARDS and words.keyword() == grammar.LATE_BOARD
        lists = verb in ("seed", "cards", *grammar.BOARDS) and not late
        if lists and self.heading:
            self.heading.add(verb, words, self.line)
            return
        yield from self.start_round()
        round_ = self.night.round
        if lists and not (round_ and verb in round_.verbs(None)):
            raise OyaError(f"'{verb}' lines come straight after 'round'")
        if verb == "round":
            self._open_heading(words)
        elif verb == "rules":
            words.usage = "rules N"
            self.revision = NUMBER.read(words)
            words.end()
        elif verb == "players":
            yield from self._seat_players(words)
        elif verb:
            if verb == "game":
                self.game_named = True
            yield self._apply(grammar.read_entry(verb, None, words))
        else:
            yield self._apply(self._action(words))

    def start_round(self) -> Iterator[Entry]:
        heading, self.heading = self.heading, None
        if heading:
            yield self._apply(("round", self.revision, heading.source), heading)

    def _table_verb(self, words: Words) -> str:
        """Take the line's verb. It is empty if the line starts with a name, even one like `Win`."""
        verb, text = words.keyword(), words.left[0].text
        if verb in ONCE_NAMES:
            named = words.find(text) is not None
        else:
            named = text != verb and text in self.night.names
        if verb not in KEYWORDS - {"low"} or (named and words.keyword(1) in grammar.PLAYER_LINES):
            return ""
        words.take()
        return verb

    def _action(self, words: Words) -> Entry:
        verb, name = words.keyword(), words.text()
        player = words.find(name)
        if player is None and verb in grammar.PLAYER_LINES:
            raise OyaError(f"put the player's name first, as in 'NAME {verb}'")
        if player is None and words.keyword() not in grammar.PLAYER_LINES:
            options = [*sorted(KEYWORDS), *self.night.names]
            raise spelling.misspelt(name, options, "a player or a word that starts a line")
        player = words.player(name)
        words.usage = "NAME ACTION"
        verb = spelling.choice(words.text(), grammar.PLAYER_LINES, "an action")
        return grammar.read_entry(verb, player, words)

    def _open_heading(self, words: Words) -> None:
        words.usage = "round"
        words.end()
        if self.game_wanted and not self.game_named:
            raise OyaError("name the game first, as in 'game stud'")
        self.heading = Heading(self.line, self.night)
        if self.night.in_round:
            list(self.start_round())  # This refuses it before any fault in the lines under it.

    def _seat_players(self, words: Words) -> Iterator[Entry]:
        if self.night.names:
            raise OyaError("the players are named already; add one with 'join NAME'")
        words.usage, self.game_wanted = "players NAME...", True
        # If the game is named later, it gives everyone their chips then.
        chips = self.night.spec.chips if self.game_named else 0
        while words or not self.night.names:
            yield self._apply(("join", words.new_name(), 0, chips))

    def _apply(self, entry: Entry, heading: Heading | None = None) -> Entry:
        try:
            self.night.apply(entry)
        except Refused as refused:
            line = heading.line if heading else self.line
            if heading and refused.args[0] == "not-in-stock":
                line = heading.line_of_card[refused.args[1]]
            raise LineError(explain(refused, self.night, entry), line) from refused
        return entry
