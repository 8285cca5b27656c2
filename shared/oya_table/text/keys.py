"""The type checker reads keys.pyi in place of this, which lists every key."""

TextKey = str
