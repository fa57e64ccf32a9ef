"""Each game as a PettingZoo environment. Install it with `pip install stoneage-nb[pettingzoo]`."""

from random import Random
from typing import Any

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]
except ImportError as error:
    raise ImportError("This needs PettingZoo: pip install 'stoneage-nb[pettingzoo]'") from error

from stoneage_nb.analysis.plan import box_for
from stoneage_nb.core.console import fit_signs, printable
from stoneage_nb.core.encoding import Features
from stoneage_nb.core.errors import IllegalMove, SetupError, shown
from stoneage_nb.core.moves import Action
from stoneage_nb.core.pickling import PickledByValue
from stoneage_nb.core.rules import Box
from stoneage_nb.core.values import plain
from stoneage_nb.games import AnyGame, find
from stoneage_nb.live.history import take_snapshot, told
from stoneage_nb.live.referee import LEGAL_MOVES, clean_seed

__all__ = ["env"]

LARGEST = 10_000
"""Where a feature that counts without end, such as the turns, stops."""


def env(
    name: AnyGame, players: int | None = None, *, render_mode: str | None = None, **options: Any
) -> Any:
    """An AEC environment with action masks. The game's options and `cards` are keywords."""
    rules = find(name)
    seats = rules.seat_count(rules.usual_seats if players is None else players)
    return OrderEnforcingWrapper(_Environment(box_for(rules, seats, options), plain(render_mode)))


class _Environment(PickledByValue, AECEnv):  # type: ignore[misc]
    """Winners get a reward of 1 and all others -1. The move limit truncates, with no reward."""

    def __init__(self, box: Box, render_mode: str | None) -> None:
        super().__init__()
        rules, modes = box.rules, ["ansi", "human"]
        if rules.encoding is None:
            raise SetupError(f"{rules.title} has no encoding; give its Rules one.")
        if not isinstance(render_mode, str | None) or render_mode not in (None, *modes):
            raise SetupError(f'render_mode must be "ansi" or "human", not {shown(render_mode)}.')
        self.metadata = {
            "name": f"{rules.name.replace('-', '_')}_v0",
            "render_modes": modes,
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(box.seats)]
        self.action_ids = {
            agent: tuple(dict.fromkeys(rules.encoding.action_ids(box, seat)))
            for seat, agent in enumerate(self.possible_agents)
        }
        """For each agent, the id that each action number stands for."""
        self._box, self._rules, self._describe = box, rules, rules.encoding.describe
        self._numbers = [
            {id_: number for number, id_ in enumerate(ids)} for ids in self.action_ids.values()
        ]
        self._seeds = Random()

        sample = Features(named=True)
        self._describe(box, rules.view(box.start(0), 0), sample)
        self.feature_names = tuple(sample.names or ())
        """What each number of an observation counts."""
        self.action_spaces = {a: spaces.Discrete(len(ids)) for a, ids in self.action_ids.items()}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, LARGEST, (len(sample.values),), np.float32),
                action_mask=spaces.Box(0, 1, (len(ids),), np.int8),
            )
            for agent, ids in self.action_ids.items()
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed gives the deal that it gives in `new_game`, and fixes the deals after it."""
        if seed is None:
            seed = self._seeds.getrandbits(63)
        else:
            seed = clean_seed(seed)
            self._seeds.seed(seed)
        self._state = self._box.start(seed, [] if self.render_mode else None)
        self._moves = 0
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._look_ahead()

    def observe(self, agent: str) -> dict[str, Any]:
        seat, features = self.possible_agents.index(agent), Features()
        self._describe(self._box, self._rules.view(self._state, seat), features)
        mask = np.zeros(len(self._numbers[seat]), np.int8)
        if agent == self.agent_selection:
            mask[list(self._legal)] = 1
        observation = np.array(features.values, np.float32).clip(max=LARGEST)
        return {"observation": observation, "action_mask": mask}

    def step(self, action: Any) -> None:
        """Play an action's number. One that the mask forbids raises `IllegalMove`."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self._rules.apply(self._state, self._chosen(agent, action))
        self._moves += 1
        self._look_ahead()

    def _chosen(self, agent: str, action: Any) -> Action:
        ids = self.action_ids[agent]
        # A network's output is often an array of one number.
        number = plain(np.asarray(action).item() if getattr(action, "size", None) == 1 else action)
        if not isinstance(number, int) or not 0 <= number < len(ids):
            reason = f"An action is a number from 0 to {len(ids) - 1}, not {shown(action)}"
            raise IllegalMove(LEGAL_MOVES, reason)
        if number not in self._legal:
            seat = self.possible_agents.index(agent)
            raise self._rules.refusal(self._state, seat, ids[number])
        return self._legal[number]

    def _look_ahead(self) -> None:
        movers = self._rules.to_move(self._state)
        self._legal: dict[int, Action] = {}
        if not movers:
            winners = self._rules.winners(self._state)
            for seat, agent in enumerate(self.agents):
                self.rewards[agent] = 1.0 if seat in winners else -1.0
                self.terminations[agent] = True
            self._accumulate_rewards()
        elif self._moves >= self._rules.move_limit:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            seat = movers[0]
            self.agent_selection = self.possible_agents[seat]
            self._legal = {
                self._numbers[seat][a.id]: a for a in self._rules.legal_actions(self._state, seat)
            }
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """What a spectator has seen since the last call, and who must do what."""
        if self.render_mode is None:
            return None
        box, names = self._box, self.possible_agents
        events = told(box, take_snapshot(self._state, "bot"), names, None)
        status = self._rules.status(box, self._rules.view(self._state, None), names)
        text = "\n".join([*map(str, events), status])
        if self.render_mode == "ansi":
            return fit_signs(text)
        print(printable(text))
        return None

    def close(self) -> None:
        """There is nothing to release."""
