"""Where a hand is in a table of starts, for a low game other than razz."""

_SEVEN, _TOO_HIGH = 6, 9  # for a low hand, counted from 0 at the ace or the lowest rank
_THREE_TO_SIX = [1, 15, 29, 43]  # the cells of four cards that cannot make a seven low


def low_cells_of(hand: list[int], ranked_by: str) -> list[int]:
    """One for each card that could play in a low hand, by its place from the lowest and its rank.

    A second card of a rank has none. Nor has a high card or, in badugi, a second of a suit.
    """
    is_badugi = "badugi" in ranked_by
    shift = 0 if "deuce" in ranked_by else 4  # It makes the ace the lowest card.
    best: list[int] = []
    for flip in (0, 3) if is_badugi else (0,):  # Either card of a pair may be the one that fits.
        cells: list[int] = []
        suits, last = 0, -1
        for card in sorted([((card ^ flip) + shift) % 52 for card in hand]):
            rank, suit = card >> 2, 1 << (card & 3)
            if rank != last and (not suits & suit if is_badugi else rank < _TOO_HIGH):
                suits, last = suits | suit, rank
                cells.append(13 * len(cells) + rank)
        if len(cells) > len(best):
            best = cells[:5]
    if is_badugi and len(best) == 4 and best[2] % 13 > _SEVEN:
        return [best[3] + 13]  # It will stand, so only its top card counts, in the spare row.
    is_made = len(best) == 5 and (best[4] - best[0] == 4 * 14 or suits in (1, 2, 4, 8))
    if not shift and (is_made or best == _THREE_TO_SIX):
        best.pop()  # In deuce-to-seven, a straight or a flush has to be broken.
    return best
