"""What a form offers when the chips are given a value in money."""

from oya_engine.accounts.money import Money, cents_in

STEPS = (1, 5, 10, 25, 50, 100, 500, 1000)  # that payments can be rounded to, in cents or yen
_USUAL_STEP = 100


def first_value(sign: str, stack: int, price: int) -> Money:
    """Its step divides the price, so that rounding cannot swallow a buy-in."""
    worth = price or 2000 // cents_in(sign)
    steps = [step for step in STEPS if step <= _USUAL_STEP and worth * cents_in(sign) % step == 0]
    return Money(sign, stack, worth, steps[-1])
