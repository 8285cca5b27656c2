"""Making what the table tells a face safe to send, and to keep."""

from typing import Any


def plain(value: Any) -> Any:
    """A copy as JSON would give it back, in which named tuples keep their names."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [plain(item) for item in value]
    return value
