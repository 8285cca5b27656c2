"""A night in a few words, which the page, the text and the picture all tell."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from oya_engine.accounts.results import Contest
from oya_host.device.saved.source import Source
from oya_host.report.deals import Deals
from oya_host.story.highlights import Highlight
from oya_host.story.review import Review
from oya_host.words import PageWords
from oya_table.text.words import marked_names

_LONGEST_SHORT_FIGURE = len("¥99,999")


@dataclass(frozen=True)
class Row:
    label: str
    value: str
    place: int = 0
    sign: int = 0  # of a net


@dataclass(frozen=True)
class Block:
    title: str
    rows: list[Row]
    notes: list[str] = field(default_factory=list)  # told after the rows, even if there are none


class Summary:
    def __init__(self, source: Source, review: Review, deals: Deals, words: PageWords) -> None:
        """The review must have been read to its end."""
        self._source, self._review, self.words = source, review, words
        self._deals = deals
        self.names = marked_names(review.night.names, review.night.computers)
        self.title = words.day(source.day) if source.day else source.name

    @property
    def subtitle(self) -> str:
        review, words = self._review, self.words
        name = self._source.name.removeprefix(f"{self._source.day}").lstrip("-_ ")
        games = [words.game(game) for game in review.games or [review.night.game]]
        rounds = words("page.rounds", words.figure(review.rounds)) if review.rounds else ""
        return " · ".join(filter(None, [name if self._source.day else "", *games, rounds]))

    def notes(self) -> Iterator[str]:
        review, words = self._review, self.words
        night = review.night
        if night.in_round:
            yield words("page.unfinished", night.rounds)
        if review.miscount:
            key = "books.over" if review.miscount > 0 else "books.short"
            yield words(key, words.figure(abs(review.miscount)))
        if review.uncounted:
            yield words("books.uncounted")
        if night.entry_price and not night.tournament_won:
            yield words("page.undecided")
        if any(night.computers):
            yield words("page.computers")
        if review.has_lost_rounds or self._source.losses:
            yield words("page.damaged")

    @property
    def has_long_figures(self) -> bool:
        """Whether three of them would be too wide for a row on a phone."""
        review = self._review
        money = [amount for row in review.accounts for amount in (row.paid, row.taken, row.net)]
        chips = [amount for row in review.cash for amount in (row.paid, row.taken, row.net)]
        texts = [self.words.money(amount, review.currency) for amount in money]
        texts += [self.words.figure(amount) for amount in chips]
        return any(len(text) > _LONGEST_SHORT_FIGURE for text in texts)

    def standings(self) -> Iterator[Block]:
        """Where there is money, it stands in for the chips."""
        review, words = self._review, self.words
        if nets := review.accounts or review.cash:
            currency = review.currency if review.accounts else ""
            rows = [
                Row(self.names[row.player], words.money(row.net, currency, "+"), row.place, row.net)
                for row in nets
            ]
            yield Block(words("page.money" if review.accounts else "page.chips"), rows)
        yield from map(self._places, review.contests)

    def _places(self, contest: Contest) -> Block:
        words, game, payouts = self.words, contest.game, contest.payouts
        if payouts:
            currency = self._review.currency
            values = [words.money(row.prize, currency) if row.prize else "" for row in payouts]
        else:
            values = [
                words.figure(row.score) if game or row.score else "" for row in contest.places
            ]
        rows = [
            Row(self.names[row.player], value, row.place)
            for row, value in zip(contest.places, values, strict=True)
        ]
        title = words("page.match", words(f"game.{game}")) if game else words("page.tournament")
        return Block(words("page.prizes") if payouts else title, rows)

    @property
    def highlights(self) -> Block:
        return Block(self.words("page.highlights"), [*map(self._told, self._review.highlights)])

    def _told(self, highlight: Highlight) -> Row:
        words = self.words
        who = ", ".join(self.names[player] for player in highlight.players)
        what = words.hand(highlight.hand)[0] if highlight.hand else words.figure(highlight.figure)
        key = f"page.{highlight.kind}"
        return Row(words(key), words(f"{key}_was", who, what, highlight.round))

    @property
    def payments(self) -> Block:
        review, words, names = self._review, self.words, self._review.night.names
        rows = [
            Row(words("page.pay", names[payer], names[payee]), words.money(owed, review.currency))
            for payer, payee, owed in review.transfers
        ]
        notes = [dispute.told(words) for dispute in review.disputes.found]
        for contest in review.night.finished:
            left = [row.player for row in contest.places if row.score > 0]
            if contest.payouts and not contest.game and len(left) > 1:
                key = "page.by_deal" if contest in self._deals else "page.by_stacks"
                notes.append(words(key, len(left)))
        if review.rounded_to and not review.miscount:
            notes.append(words("page.rounded", words.money(review.rounded_to, review.currency)))
        return Block(words("page.pays"), rows, notes)
