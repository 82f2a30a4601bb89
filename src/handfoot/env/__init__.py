"""Hand and Foot as a PettingZoo environment. It needs the extra `rl`."""

from handfoot.env.actions import ACTIONS
from handfoot.env.environment import HandAndFootEnv, env

__all__ = ["ACTIONS", "HandAndFootEnv", "env"]
