"""The fewest payments that settle a night."""

from collections.abc import Iterator
from typing import Any

MOST_TRIES = 40_000  # The search gives up after so many steps, as the Pico has to finish it too.


def transfers(owed: list[int]) -> list[tuple[int, int, int]]:
    """Who pays whom how much. A group that sums to zero needs one transfer less than its size."""
    owed, result = list(owed), []
    for group in _most_groups(owed):
        while any(owed[player] for player in group):
            group.sort(key=lambda player: owed[player] * 64 + player)
            payer, payee = group[0], group[-1]
            chips = min(-owed[payer], owed[payee])
            result.append((payer, payee, chips))
            owed[payer] += chips
            owed[payee] -= chips
    return result


def _most_groups(owed: list[int]) -> list[list[int]]:
    groups: list[list[int]] = []
    players: list[int] = []
    # Two players who cancel out can always be a group of their own in a best answer.
    for player, chips in enumerate(owed):
        partners = [other for other in players if owed[other] == -chips]
        if partners:
            players.remove(partners[0])
            groups.append([partners[0], player])
        elif chips:
            players.append(player)
    players.sort(key=lambda player: owed[player] * 64 + player)
    return groups + _search(owed, players)


def _search(owed: list[int], players: list[int]) -> list[list[int]]:
    """Split the players into as many groups that sum to zero as can be found.

    The search is depth first, and tries the smallest groups first. It keeps its levels in a list,
    because the Pico's stack is too shallow for recursion.
    """
    best = [players]
    tries = [MOST_TRIES]  # It is in a list so that `_balanced` can count it down too.

    def splits(found: list[list[int]], rest: list[int]) -> Iterator[Any]:
        """Each way to take one more group out of `rest` that could still beat the best."""
        nets = [owed[player] for player in rest]
        losers = len([net for net in nets if net < 0])
        last = found[-1] if found else []
        for size in range(max(3, len(last)), len(rest) // 2 + 1):
            most = len(found) + min(len(rest) // size, losers, len(rest) - losers)
            # Groups of one size are taken in order, or each order of them would be tried.
            start = len([net for net in nets if net < owed[last[0]]]) if size == len(last) else 0
            if most <= len(best):
                continue
            for picks in _balanced(nets, size, start, tries):
                group = [rest[at] for at in picks]
                yield found + [group], [player for player in rest if player not in group]
                if most <= len(best):
                    return

    searches = [splits([], players)]
    while searches and tries[0] > 0:
        for found, rest in searches[-1]:
            if len(found) >= len(best):
                best = found + [rest]
            tries[0] -= len(rest)
            searches.append(splits(found, rest))
            break
        else:
            searches.pop()
    return best


def _balanced(nets: list[int], size: int, start: int, tries: list[int]) -> Iterator[list[int]]:
    """The places of `size` of these rising nets that sum to zero. Equal nets count as one way."""
    count, sums, last_place = len(nets), [0], {}
    for at, net in enumerate(nets):
        sums.append(sums[-1] + net)
        last_place[net] = at
    picks: list[int] = []
    at, total = start, 0
    while tries[0] > 0:
        tries[0] -= 1
        more = size - len(picks) - 1  # how many are still to be picked after this one
        if at + more >= count or total + sums[at + more + 1] - sums[at] > 0:
            if not picks:
                return
            at = picks.pop()
            total -= nets[at]
        elif more == 1:
            if last_place.get(-total - nets[at], 0) > at:
                yield picks + [at, last_place[-total - nets[at]]]
        elif total + nets[at] + sums[count] - sums[count - more] >= 0:
            picks.append(at)
            at, total = at + 1, total + nets[at]
            continue
        at = last_place[nets[at]] + 1
