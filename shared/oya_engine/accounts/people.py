"""What people won from each other, at a table with bots."""


def among_people(changes: list[int], bots: list[bool]) -> list[int]:
    """The people's own changes, made to sum to zero.

    Whichever is greater, their gains or their losses, is scaled down to match the other.
    """
    own = [0 if is_bot else change for change, is_bot in zip(changes, bots)]
    excess = sum(own)
    side = [player for player, change in enumerate(own) if change * excess > 0]
    total = sum([own[player] for player in side])
    for player in side:
        cut = excess * own[player] // total
        excess, total, own[player] = excess - cut, total - own[player], own[player] - cut
    return own
