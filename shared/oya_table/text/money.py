"""Amounts of money as text."""

from oya_engine.accounts.money import cents_in


def money_text(amount: int, currency: str, plus: str = "", grouping: str = "") -> str:
    """The amount is in cents or yen. Cents are left out of the text where there are none."""
    whole, cents = divmod(abs(amount), cents_in(currency))
    sign = ""
    if amount:
        sign = plus if amount > 0 else "-"
    digits = f"{whole:,}" if grouping else str(whole)
    return sign + currency + digits + (f".{cents:02}" if cents else "")
