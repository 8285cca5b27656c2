"""The names that people and bots get when nobody gives them one."""

from .text.words import Words


def numbered(names: list[str]) -> str:
    """The usual name of whoever comes after these."""
    number = len(names) + 1
    while f"P{number}" in [name.upper() for name in names]:
        number += 1
    return f"P{number}"


def is_numbered(name: str) -> bool:
    return name.startswith("P") and name[1:].isdigit()


def bot_names(words: Words, taken: list[str], count: int) -> list[str]:
    usual, known = words.text("computer.names").split(), [name.lower() for name in taken]
    names = usual + [f"{usual[0]}{number}" for number in range(2, len(taken) + count + 2)]
    return [name for name in names if name.lower() not in known][:count]


def seated(
    words: Words, people: list[tuple[str, int]], count: int, bots: list[int] | None = None
) -> list[tuple[str, int]]:
    """So many names with their levels, keeping those of `people` as far as they go.

    Given `bots`, computers of those levels take the last seats, and all the others go to people.
    """
    if bots is not None:
        people = [person for person in people if not person[1]]
    people = people[: count - len(bots or ())]
    while len(people) < count - len(bots or ()):
        people.append((numbered([name for name, _ in people]), 0))
    names = bot_names(words, [name for name, _ in people], len(bots)) if bots else []
    return people + list(zip(names, bots or ()))
