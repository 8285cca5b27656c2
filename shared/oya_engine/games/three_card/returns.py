"""What each stake wins or loses in the long run, under a table's own pays."""

from oya_engine.data import Settings

_HANDS, _DEALERS_HANDS = 22100, 18424  # three cards from 52, and three from the other 49
DEALS = _HANDS * _DEALERS_HANDS
# How many hands are a straight flush, trips, a straight, a flush and a pair.
HANDS_OF_KIND = (48, 52, 720, 1096, 3744)
_OF_ONE_COLOUR, _MATCHING = 5200, 1771  # hands of one colour, and dealer's hands of that colour too
# What an Ante of 1 and its Play bet win over every deal, without the Bonus, when queen-six-four or
# better is played. It is too slow to count here, so a test counts it.
_ANTE_AND_PLAY = -35_253_012


def winnings(settings: Settings) -> dict[str, int]:
    """By the setting that holds its pays: what a stake of 1 wins in all, over all the `DEALS`."""
    bonus = sum([hands * pays for hands, pays in zip(HANDS_OF_KIND, settings["ante_bonus"])])
    pair_plus = sum([hands * pays for hands, pays in zip(HANDS_OF_KIND, settings["pair_plus"])])
    pair_plus -= _HANDS - sum(HANDS_OF_KIND)
    for_three, for_six = settings["prime"]
    prime = _OF_ONE_COLOUR * ((_DEALERS_HANDS - _MATCHING) * for_three + _MATCHING * for_six)
    prime -= (_HANDS - _OF_ONE_COLOUR) * _DEALERS_HANDS
    return {
        "ante_bonus": _ANTE_AND_PLAY + bonus * _DEALERS_HANDS,
        "pair_plus": pair_plus * _DEALERS_HANDS,
        "prime": prime,
    }


def percent_text(won: int) -> str:
    """One of the `winnings` for every 100 chips staked, to two places and without its sign."""
    hundredths = (abs(won) * 20000 // DEALS + 1) // 2
    return f"{hundredths // 100}.{hundredths // 10 % 10}{hundredths % 10}"
