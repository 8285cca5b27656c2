"""All the games that have specs of their own, for a computer, which has room for them."""

from . import spec_of
from .recipes.named import ANY_POKER
from .specs import LISTED

GAMES = {name: spec_of(name) for name in LISTED + ANY_POKER}
NAMES = tuple([name for name in LISTED if GAMES[name].rules_path])  # those that have rounds
