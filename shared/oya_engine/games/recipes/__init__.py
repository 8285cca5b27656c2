"""Poker played from a recipe, and the extras. An ordinary night loads none of this."""
