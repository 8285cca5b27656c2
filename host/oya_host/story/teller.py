"""From entries to stories, one round at a time."""

from collections.abc import Iterable, Iterator

from oya_engine.data import Entry, Event
from oya_engine.games.poker.showdown import Showdown
from oya_engine.night import NOTES, VERBS, Night
from oya_host.formats.record.grammar import has_line, line_of, parts_of
from oya_host.formats.textfile import LineError
from oya_host.story.disputes import overrules
from oya_host.story.model import LOST_REVISION, Action, Aside, Hand, Story
from oya_host.story.narration import narrate, second_board_of
from oya_host.words import TERMINAL as words


def tell(
    entries: Iterable[Entry], secrets: bool = False, night: Night | None = None
) -> Iterator[Story | Aside]:
    """Hands and actions hold only what the table saw, unless `secrets`.

    The entries are played on `night`. A refused line is raised after all that came before it.
    """
    teller = _Teller(night or Night(), secrets)
    try:
        for entry in entries:
            yield from teller.take(entry)
    except LineError:
        yield from teller.close()
        raise
    yield from teller.close()


class _Teller:
    """A round is told once the next entry shows that no `result` is coming for it."""

    def __init__(self, night: Night, secrets: bool) -> None:
        self.night = night
        self.secrets = secrets
        self._story: Story | None = None
        self._after: list[Aside] = []  # since the round ended
        self._veiled: dict[int, Entry] = {}  # by action: entries that the table did not see whole

    def take(self, entry: Entry) -> list[Story | Aside]:
        night, verb = self.night, entry[0]
        if verb == "round":
            told = self.close()
            self._begin(entry)
            return told
        if verb == "night-id":  # It is for programs, and no part of the story.
            night.apply(entry)
            return []
        if self._story and (night.in_round or verb in ("result", "shows", *NOTES)):
            self._go_on(self._story, entry)
            return []
        line, names = line_of(entry, night), list(night.names)
        event = narrate(night, entry)[0]
        if verb == "bounty":  # Its line does not say what it paid.
            line = words.event(event, names)[0]
        self._after.append(Aside(event, line, names))
        return [] if self._story and not night.result_recorded else self.close()

    def close(self) -> list[Story | Aside]:
        """Return whatever has not been told yet, even a round that is still open."""
        story, after = self._story, self._after
        self._story, self._after = None, []
        if story and story.end == "open":
            self._end(story)
        return [story, *after] if story else [*after]

    def _begin(self, entry: Entry) -> None:
        night = self.night
        opening, dealer = night.totals(), night.dealer
        _, *following = narrate(night, entry)
        round_ = night.round
        assert round_ and dealer is not None
        self._veiled = {}
        self._story = story = Story(
            number=night.rounds,
            game=night.game,
            settings=round_.settings,
            names=list(night.names),
            players=round_.order,
            dealer=dealer,
            blinds=list(round_.blinds),
            posters=list(round_.posters),
            opening=opening,
            in_chips=bool(night.spec.chips),
            other_rules=night.other_revision,
            lost=entry[1] == LOST_REVISION,
        )
        self._follow(story, following, "round")

    def _go_on(self, story: Story, entry: Entry) -> None:
        night, verb = self.night, entry[0]
        assert night.round
        if self._is_action(verb):
            public = night.round.public_entry(entry)
            if public != entry:
                self._veiled[len(story.actions)] = entry
            _, spelt, details = parts_of(public, night)
            names = list(night.names) if verb == "rename" else None
            event, *following = narrate(night, entry)
            story.actions.append(Action(spelt, event, details, names))
            if self.secrets and event["kind"] == "exchange" and event["number"]:
                fresh = night.round.hands[entry[1]][-event["number"] :]
                story.drawn.setdefault(entry[1], []).extend(fresh)
        else:
            night.apply(entry)
            following = []
        if story.end == "open":
            self._follow(story, following, verb)
        elif verb == "shows":
            self._end(story)
        elif verb == "result" and overrules(entry[1], story.changes):
            story.computed = story.changes
            self._count(story)

    def _is_action(self, verb: str) -> bool:
        night, round_ = self.night, self.night.round
        if verb == "result" or not has_line(verb):
            return False
        if verb in ("shows", "muck") and night.in_round and isinstance(round_, Showdown):
            # In a record without secrets, these lines only stand in for Oya's own judging.
            return not round_.leaves_beaten_down
        return verb in VERBS or not night.other_revision

    def _follow(self, story: Story, events: list[Event], verb: str) -> None:
        story.actions += [Action("post" if e["kind"] == "posts" else "deal", e) for e in events]
        if not self.night.in_round:
            if verb == "void":
                story.end = "void"
            elif verb == "result":
                story.end = "stated"
            else:
                story.end = "played"
            self._end(story)

    def _end(self, story: Story) -> None:
        round_ = self.night.round
        assert round_
        for at, entry in self._veiled.items():
            if self.secrets or round_.public_entry(entry) == entry:
                _, spelt, details = parts_of(entry, self.night)
                story.actions[at] = Action(spelt, round_.describe(entry), details)
        story.board, story.outcome = list(round_.board), self.night.outcome() or {}
        story.second_board = second_board_of(round_)
        for player in round_.order:
            cards = list(round_.hands[player]) if self.secrets else round_.seen(player)
            values = [value for value in round_.values(player) if value]
            story.hands[player] = Hand(cards, player in round_.shown, values)
        self._count(story)

    def _count(self, story: Story) -> None:
        night = self.night
        story.names, story.totals, story.pot = list(night.names), night.totals(), night.pot
        story.changes = list(night.paid or [])
