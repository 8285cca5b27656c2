"""What people won from each other, at a table with computers."""


def among_people(changes: list[int], computers: list[bool]) -> list[int]:
    """Of the people's gains and losses, the greater side shrinks in proportion to the other."""
    own = [0 if computer else change for change, computer in zip(changes, computers)]
    excess = sum(own)
    side = [player for player, change in enumerate(own) if change * excess > 0]
    total = sum([own[player] for player in side])
    for player in side:
        cut = excess * own[player] // total
        excess, total, own[player] = excess - cut, total - own[player], own[player] - cut
    return own
