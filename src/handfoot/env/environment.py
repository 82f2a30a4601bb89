"""The agent-environment cycle: an episode is a game, and a step is part of a move."""

from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from numpy.typing import NDArray
from pettingzoo import AECEnv

from handfoot.bots.levels import decide, read_level
from handfoot.engine.errors import SetupError
from handfoot.engine.game import GameState
from handfoot.engine.moves import Move
from handfoot.engine.setup import Setup
from handfoot.engine.shuffling import shuffler
from handfoot.engine.view import View
from handfoot.env.actions import ACTIONS
from handfoot.env.observation import Observer, layout
from handfoot.env.steps import Steps
from handfoot.library.setups import AnyRules, setup_of
from handfoot.records.record import record_of, write_record
from handfoot.records.telling import tell

# Weak players can lose points for ever in a game to points.
MOST_ROUNDS = 100
POINTS_IN_A_REWARD = 1000
# No count or total comes near this. A space with infinite bounds upsets some trainers.
_BOUND = 1e9


class HandAndFootEnv(AECEnv):  # type: ignore[misc]
    """Made by `env`. `fields` says where each part of an observation lies."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "handfoot_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, setup: Setup, bots: Mapping[int, str], render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f'render_mode is "ansi", "human" or None, not {render_mode!r}.')
        if stray := set(bots) - set(range(setup.players)):
            raise SetupError(f"Seats run from 0 to {setup.players - 1}, not {stray.pop()!r}.")
        if len(bots) == setup.players:
            raise SetupError("Bots fill every seat. Leave one for an agent.")
        self.render_mode = render_mode
        self.fields = layout(setup)
        self._setup = setup
        self._bots = {seat: read_level(name) for seat, name in bots.items()}
        self._names = [f"player_{seat}" for seat in range(setup.players)]
        self._seats = {name: seat for seat, name in enumerate(self._names) if seat not in bots}
        self._observer, self._steps = Observer(setup), Steps(setup.rules)
        self._random = Random()
        self._game = GameState(setup)
        self.possible_agents = list(self._seats)
        size = max(field.stop for field in self.fields.values())
        self.action_spaces = {agent: Discrete(len(ACTIONS)) for agent in self._seats}
        self.observation_spaces = {
            agent: Dict(
                observation=Box(-_BOUND, _BOUND, (size,), np.float32),
                action_mask=Box(0, 1, (len(ACTIONS),), np.int8),
            )
            for agent in self._seats
        }

    def observation_space(self, agent: str) -> Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random = Random(int(seed))
        # The deals have a source of their own, so that play cannot change the next round's cards.
        self._deals, self._shuffle = (shuffler(Random(self._random.getrandbits(64))) for _ in "ab")
        self._game = GameState(self._setup, self._random.randrange(self._setup.players))
        self._game = self._game.deal(self._deals(self._setup.shoe))
        self.agents = list(self._seats)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._rewarded = False
        self._reach_an_agent()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        mask = bytearray(len(ACTIONS))
        if self._playing and agent == self.agent_selection:
            draft = self._steps.draft
            vector = self._observer.vector(draft.view, draft)
            for action in self._steps.legal:
                mask[action] = 1
        else:
            vector = self._observer.vector(self.view(agent), None)
        return {"observation": vector, "action_mask": np.frombuffer(mask, np.int8)}

    def step(self, action: int | None) -> None:
        """Raises `ValueError`, and changes nothing, for an action that the mask rules out."""
        if not self._playing:
            self._was_dead_step(action)
            return
        if action is None or int(action) not in self._steps.legal:
            legal = ", ".join(f"{n} ({ACTIONS[n]})" for n in sorted(self._steps.legal))
            raise ValueError(f"Action {action} is not legal now. The legal actions are {legal}.")
        self._cumulative_rewards[self.agent_selection] = 0.0
        if self._rewarded:
            self.rewards, self._rewarded = dict.fromkeys(self.agents, 0.0), False
        if move := self._steps.step(int(action)):
            self._play(move)
            self._reach_an_agent()

    def view(self, agent: str) -> View:
        """All that an agent may know, for making observations of your own."""
        return self._game.round.view(self._seats[agent])

    def record(self) -> str:
        """The episode so far as a record, which `handfoot replay` reads. It shows every card."""
        names = [self._bots.get(seat, name) for seat, name in enumerate(self._names)]
        return write_record(record_of(self._game, names))

    def render(self) -> str | None:
        """The round so far, as everyone at the table has seen it."""
        story = "\n".join(tell(event, self._names[event.seat]) for event in self._game.round.events)
        if self.render_mode != "human":
            return story
        print(story)
        return None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this beside `render`."""

    def _play(self, move: Move) -> None:
        game = self._game = self._game.play(move, self._shuffle)
        if game.in_round:
            return
        scores = [score.total for score in game.round.scores()]
        for agent, seat in self._seats.items():
            mine = scores[self._setup.side_of(seat)]
            reward = (mine - (sum(scores) - mine) / (len(scores) - 1)) / POINTS_IN_A_REWARD
            self.rewards[agent] += reward
            self._cumulative_rewards[agent] += reward
        self._rewarded = True
        if game.finished:
            self.terminations = dict.fromkeys(self.agents, True)
        elif len(game.rounds) == MOST_ROUNDS:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self._game = game.deal(self._deals(self._setup.shoe))
            return
        for agent, seat in self._seats.items():
            won = self._setup.side_of(seat) in game.winners
            self.infos[agent] = {"totals": game.totals, "won": won}

    def _reach_an_agent(self) -> None:
        """Play the bots' moves, until an agent is to move or the episode is over."""
        while (seat := self._game.round.to_move) is not None:
            view = self._game.round.view(seat)
            if seat not in self._bots:
                self.agent_selection = self._names[seat]
                self._steps.start(view, self._observer.open_melds(view))
                break
            self._play(decide(self._bots[seat], view, self._random.getrandbits(32)).move)
        self._playing = seat is not None


def env(
    players: int = 4,
    sides: int | None = None,
    *,
    rules: AnyRules = "california",
    bots: Mapping[int, str] | None = None,
    render_mode: str | None = None,
) -> HandAndFootEnv:
    """The table is as for `Game`. `bots` maps seats to built-in bots; agents have the rest."""
    return HandAndFootEnv(setup_of(players, sides, rules), bots or {}, render_mode)
