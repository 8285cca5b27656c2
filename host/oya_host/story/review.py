"""A whole night summed up: its rounds, its standings, and how each of those came about."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest

from oya_engine.accounts.money import PLAIN
from oya_engine.accounts.results import Account, Contest
from oya_engine.accounts.standings import nets, standings
from oya_engine.accounts.transfers import transfers
from oya_engine.data import Entry, Standings
from oya_engine.night import Night
from oya_host.story import Aside, Story, tell
from oya_host.story.disputes import Disputes
from oya_host.story.highlights import Highlights

Course = dict[int, list[int]]  # by round: each player's net, points or chips after it


def contests(now: Standings) -> list[Contest]:
    """The matches and tournaments that got under way, the earliest first."""
    played = [
        contest
        for contest in now["finished"] + now["running"]
        if (contest.end > contest.start or (not contest.game and _is_placed(contest)))
        and contest.places
    ]
    return sorted(played, key=lambda contest: contest.start)


def _is_placed(contest: Contest) -> bool:
    """With real chips, a tournament has places or prizes but no rounds."""
    return bool(contest.payouts) or any(row.place > 1 for row in contest.places)


def accounts(now: Standings) -> list[Account]:
    """Everyone's account, or an empty list where no money has been at stake."""
    rows = now["accounts"]
    return rows if any(row.paid or row.taken for row in rows) else []


def settles_in_money(night: Night) -> bool:
    """Whether what is owed is in cents or yen, and not in chips."""
    return night.money != PLAIN or bool(standings(night)["accounts"])


class Review:
    """Iterate over it once to get the rounds. Its standings and sums are known only after that."""

    def __init__(self, entries: Iterable[Entry], secrets: bool) -> None:
        self._entries, self._secrets = entries, secrets
        self.night = Night()
        self.games: list[str] = []  # the games of the rounds that count
        self.rounds = 0  # A void keeps its number, but is not one of these.
        self.has_lost_rounds = False
        self.disputes = Disputes()
        self.highlights = Highlights()
        self.cash_course: Course = {}
        self._courses: dict[tuple[str, int], Course] = {}  # by a contest's game and start

    def __iter__(self) -> Iterator[Story | Aside]:
        for item in tell(self._followed(), self._secrets, self.night):
            self.highlights.note(item)
            if isinstance(item, Story):
                self._count(item)
            yield item
        self._sum_up()

    def _count(self, story: Story) -> None:
        if story.lost:
            self.has_lost_rounds = True
        if story.end == "void" and not story.lost:
            return
        self.rounds += 1
        if story.game not in self.games:
            self.games.append(story.game)

    def course_of(self, contest: Contest) -> Course:
        return self._courses.get((contest.game, contest.start), {})

    def _sum_up(self) -> None:
        night, now = self.night, standings(self.night)
        begun = self.rounds or any(nets(night)) or not night.spec.rules_path
        self.cash = now["cash"] if begun else []
        self.accounts, self.contests = accounts(now), contests(now)
        self.currency, self.miscount = now["currency"], now["miscount"]
        self.uncounted, self.rounded_to = now["uncounted"], now["rounded_to"]
        # Nobody pays while real stacks do not add up.
        self.transfers = [] if self.miscount else transfers(now["owed"])
        if self.cash_course:  # Its last point takes in all that was done after the last round.
            self.cash_course[max(self.cash_course)] = nets(night)

    def _followed(self) -> Iterator[Entry]:
        """The entries. Once the night has taken each, the courses are brought up to date."""
        for entry in self._entries:
            before = self._figures() if entry[0] == "correct" else []
            yield entry
            self.disputes.note(entry, self.night)
            if entry[0] == "correct":
                self._backdate(entry[1], before)
            if entry[0] == "round" or not self.night.in_round:
                self._note(self.night)

    def _figures(self) -> list[tuple[Course, list[int]]]:
        """Each course that a correction can reach, with its figures as they now stand."""
        night = self.night
        figures = [(self.cash_course, nets(night))]
        if night.tournament:
            course = self._courses.get(("", night.tournament.start), {})
            figures.append((course, list(night.ledger.chips)))
        if night.match.game:
            course = self._courses.get((night.match.game, night.match.start), {})
            figures.append((course, list(night.ledger.points)))
        return figures

    def _backdate(self, number: int, before: list[tuple[Course, list[int]]]) -> None:
        """A correction shows from the round that it corrects, and not from when it was made."""
        for (course, old), (_, new) in zip(before, self._figures(), strict=True):
            changes = [now - then for now, then in zip(new, old, strict=True)]
            for at, figures in course.items():
                if at >= number:
                    course[at] = [sum(pair) for pair in zip_longest(figures, changes, fillvalue=0)]

    def _note(self, night: Night) -> None:
        done = night.rounds - 1 if night.in_round else night.rounds
        just_won = [last for last in night.finished[-1:] if not last.game and last.end == done]
        if night.tournament:
            course = self._courses.setdefault(("", night.tournament.start), {})
            course[done] = list(night.ledger.chips)
        elif just_won:
            self.course_of(just_won[0]).setdefault(done, list(night.ledger.chips))
        if (night.spec.chips and not night.tournament) or not self.cash_course:
            self.cash_course[done] = nets(night)
        if night.match.game:  # A correction may reach the match from another game.
            course = self._courses.setdefault((night.match.game, night.match.start), {})
            at = next(reversed(course), done) if night.spec.chips else done
            course[at] = list(night.ledger.points)
