"""Where the checkout keeps what tests read."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
DOCS, FIXTURES, SAMPLES = ROOT / "docs", ROOT / "tests/fixtures", ROOT / "tests/host/samples"
