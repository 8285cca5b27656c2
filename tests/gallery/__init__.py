"""Scenes that lead through every screen by the keypad, and a tour that watches what is drawn."""

from . import books, computers, evening, games, messages, phones, poker, recipes, review, tools

SCENES = poker.SCENES + games.SCENES + evening.SCENES + tools.SCENES + messages.SCENES
SCENES += computers.SCENES + phones.SCENES + books.SCENES + review.SCENES
SCENES += recipes.SCENES
