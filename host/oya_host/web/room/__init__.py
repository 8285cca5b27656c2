"""The screens round a table that this computer runs. All of it works in the table's own thread."""
