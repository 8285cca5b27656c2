"""A recipe with blinds. It is bet as hold'em is."""

from oya_engine.games.poker.holdem import Holdem

from .dealing import dealt_by_recipe

Blinds = dealt_by_recipe(Holdem)
