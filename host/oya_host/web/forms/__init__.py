"""The host's choices as ordinary forms, each made from the questions that the table asks."""
