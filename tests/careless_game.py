"""A finished round of random moves, in which a coach is sure to find fault."""

from handfoot.engine.setup import Setup
from tests.random_play import random_game

*_, CARELESS = random_game(Setup(players=2, sides=2), seed=0)
