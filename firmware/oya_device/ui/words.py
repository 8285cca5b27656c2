"""The catalogue's words, with cards and names as the display draws them."""

from collections.abc import Callable, Iterable

from oya_table.text.words import COMPUTER, HOUSE_RULES, Words

from .cards import RANKS, cards_text


class ScreenWords(Words):
    def __init__(
        self, read: Callable[[str, str], Iterable[bytes]], letter_width: Callable[[str], int]
    ) -> None:
        super().__init__(read)
        self._letter_width = letter_width
        self.forget_names()

    def cards(self, cards: list[int]) -> str:
        return cards_text(cards)

    def rank(self, rank: int) -> str:
        return RANKS[rank]

    def forget_names(self) -> None:
        self._whole_labels: list[str] = []
        self._labels: list[str] = []
        self.shortened: dict[str, str] = {}  # tonight's long names, and what is drawn for each

    def labels(self, whole: list[str]) -> list[str]:
        """Tonight's, which are worked out only when one of them has changed."""
        if whole != self._whole_labels:
            self._labels, self.shortened = self.short(whole), {}
            self._whole_labels = list(whole)
            for label, short in zip(whole, self._labels):
                if short != label:
                    self.shortened[label] = short
                    self.shortened[_unmarked(label)] = _unmarked(short)
        return self._labels

    def name(self, whole: str) -> str:
        if whole.startswith(HOUSE_RULES):
            return HOUSE_RULES + self.any_name(whole[len(HOUSE_RULES) :])
        return self.shortened.get(whole, whole)

    def any_name(self, whole: str) -> str:
        return self.shortened.get(whole) or self.short([whole])[0]

    def short(self, labels: list[str]) -> list[str]:
        """Any list of names as they are drawn. A computer's mark takes none of a name's room."""
        names = [_unmarked(label) for label in labels]
        if all(_surely_fits(name) for name in names):
            return list(labels)
        from .short_names import short_names

        short = short_names(names, self._letter_width)
        marks = [COMPUTER if label.startswith(COMPUTER) else "" for label in labels]
        return [mark + short[name] for mark, name in zip(marks, names)]


def _unmarked(label: str) -> str:
    return label[1:] if label.startswith(COMPUTER) else label


def _surely_fits(name: str) -> bool:
    """Eight ASCII letters or five kana and kanji need no measuring."""
    data = name.encode()
    if len(data) == len(name):
        return len(name) <= 8
    japanese = [byte for byte in data if 0xE3 <= byte <= 0xE9]  # Each starts with such a byte.
    return len(japanese) == len(name) <= 5
