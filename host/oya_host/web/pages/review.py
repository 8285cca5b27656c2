"""The panel's Review tab, for someone who is practising against computers."""

from functools import lru_cache

from oya_host.coach.practice import Report
from oya_host.coach.verdicts import habit_text
from oya_host.web.pages.wording import macros


@lru_cache(maxsize=4)
def review_parts(report: Report, language: str) -> dict[str, str]:
    """A report lasts for a whole round, so it is not drawn again at each move."""
    draw = macros(language, "review.html")
    return {
        "review-round": draw.last_round(report),
        "review-night": draw.costliest(report),
        "review-progress": draw.progress(report, habit_text),
    }
