"""The dialogs for the host's questions that are more than a number or a list."""
