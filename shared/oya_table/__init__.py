"""A night in progress, with no screen. Every face meets it through `table.Table`."""
