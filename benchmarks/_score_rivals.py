"""OpenSpiel's two searches, playing Score on the same fast rules as our own computer."""

import math
from contextlib import suppress
from random import Random
from time import process_time

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts, minimax

from companion.games.score._bitboards import FromTo, State

_TYPE = pyspiel.GameType(
    short_name="python_score",
    long_name="Score",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.DETERMINISTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=2,
    min_num_players=2,
    provides_information_state_string=False,
    provides_information_state_tensor=False,
    provides_observation_string=False,
    provides_observation_tensor=False,
)
_INFO = pyspiel.GameInfo(
    num_distinct_actions=100 * 100,
    max_chance_outcomes=0,
    num_players=2,
    min_utility=-1.0,
    max_utility=1.0,
    utility_sum=0.0,
    max_game_length=2000,
)
_PLAYER = {"white": 0, "black": 1}


class _OutOfTime(Exception):
    pass


class _Game(pyspiel.Game):  # type: ignore[misc]
    """Score from one position on. It counts the positions that a search reaches."""

    def __init__(self, start: State, luck: Random) -> None:
        super().__init__(_TYPE, _INFO, {})
        self.start, self.positions = start, 0
        # Alpha-beta keeps the first of equal moves, so in a fixed order it would never set out.
        self.order = luck.sample(range(100), 100)

    def new_initial_state(self) -> "_State":
        return _State(self, self.start, over=False)


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game, state: State, over: bool) -> None:
        super().__init__(game)
        self.game, self.state, self.over = game, state, over

    def clone(self) -> "_State":
        """OpenSpiel's own would deep-copy the move tables."""
        return type(self)(self.game, self.state, self.over)

    def current_player(self) -> int:
        return int(pyspiel.PlayerId.TERMINAL) if self.over else _PLAYER[self.state.side]

    def is_terminal(self) -> bool:
        return self.over

    def _legal_actions(self, player: int = 0) -> list[int]:
        return [100 * origin + target for origin, target in self.state.moves()]

    def _apply_action(self, action: int) -> None:
        self.game.positions += 1
        after = self.state.after(divmod(action, 100))
        following = after.next_turn()
        self.state, self.over = following or after, following is None

    # The searches are Python too, so these spare them a trip through C++ and back.
    legal_actions = _legal_actions
    apply_action = _apply_action

    def lead(self, player: int) -> int:
        return self.state.lead if _PLAYER[self.state.side] == player else -self.state.lead

    def returns(self) -> list[float]:
        lead = self.lead(0) if self.over else 0
        white = float((lead > 0) - (lead < 0))
        return [white, -white]


class _CapturesFirst(_State):
    """OpenSpiel's alpha-beta orders nothing itself, and prunes far better for this."""

    def legal_actions(self, player: int = 0) -> list[int]:
        state, order = self.state, self.game.order
        worth = {man[0]: man[2] for man in state.theirs}
        actions = self._legal_actions()
        if state is self.game.start:
            actions.sort(key=lambda action: (order[action % 100], order[action // 100]))
        actions.sort(key=lambda action: -worth.get(action % 100, 0))
        return actions


def alpha_beta(
    state: State, luck: Random, seconds: float, depths: range = range(1, 30)
) -> tuple[FromTo, int]:
    """On material, deepening while there is time. Gives its move and the positions reached."""
    deadline, game, player = process_time() + seconds, _Game(state, luck), _PLAYER[state.side]
    action, leaves = None, 0

    def material(leaf: _State) -> float:
        nonlocal leaves
        leaves += 1
        if action is not None and not leaves % 32 and process_time() > deadline:
            raise _OutOfTime
        return leaf.lead(player) / 101  # so that a win is worth more than any lead

    with suppress(_OutOfTime):
        for depth in depths:
            began, root = process_time(), _CapturesFirst(game, state, over=False)
            value, found = minimax.alpha_beta_search(game, root, material, depth, player)
            if value > -1 or action is None:  # when all moves lose, the last choice loses latest
                action = found
            # A search that is cut short is wasted, so that time is better kept for a later move.
            if abs(value) == 1 or process_time() + 4 * (process_time() - began) > deadline:
                break
    assert action is not None
    return divmod(action, 100), game.positions


def two_ply(state: State, luck: Random, seconds: float) -> tuple[FromTo, int]:
    return alpha_beta(state, luck, seconds, range(2, 3))


class _Material(mcts.RandomRolloutEvaluator):  # type: ignore[misc]
    """Judges by the score in place of a random game, which takes as long as a hundred of these."""

    def evaluate(self, state: _State) -> list[float]:
        white = math.tanh(state.lead(0) / 30)
        return [white, -white]


class TreeSearch:
    """OpenSpiel's MCTS. It stops only at a count, so it is given as many as lately fitted."""

    def __init__(self, rollouts: bool, exploring: float) -> None:
        self._evaluator = mcts.RandomRolloutEvaluator if rollouts else _Material
        self._exploring = exploring
        self._a_second = 200.0  # simulations

    def __call__(self, state: State, luck: Random, seconds: float) -> tuple[FromTo, int]:
        began, game = process_time(), _Game(state, luck)
        dice = np.random.RandomState(luck.getrandbits(32))
        simulations = max(2, round(seconds * self._a_second))
        evaluator = self._evaluator(random_state=dice)
        bot = mcts.MCTSBot(game, self._exploring, simulations, evaluator, random_state=dice)
        root = bot.mcts_search(game.new_initial_state())
        self._a_second = root.explore_count / (process_time() - began)
        return divmod(root.best_child().action, 100), game.positions
