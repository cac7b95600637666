"""How well Score's computer plays: `python -m benchmarks._score_matches [SECONDS] [GAMES]`.

Every game is played through the real referee, with the seats alternating.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from random import Random
from time import process_time

import click

from benchmarks import _score_rivals as rivals
from benchmarks.figures import Figure, share
from companion.games.computer import LEVELS, THINKING_SECONDS, Level, Situation, commands_of
from companion.games.dice import Dice
from companion.games.grid import SQUARES
from companion.games.protocol import Moment, Setup
from companion.games.score._bitboards import BITS, FromTo, State, covered
from companion.games.score._computer import think
from companion.games.score.options import ScoreOptions
from companion.games.score.referee import Move, RefereeScore
from companion.games.score.tally import SIDES, other

SECONDS = 0.15  # hard's budget a move: a third of what the box gives it, to fit in five minutes
GAMES = 40

_MOMENT, _DICE = Moment(0), Dice(b"", "", real=False)

Player = Callable[[State, Random, float], tuple[FromTo, int]]


def _novice(state: State, luck: Random, seconds: float) -> tuple[FromTo, int]:
    """Stands in for a child: it takes what it can, and minds danger on one turn in two."""
    danger = covered(state.theirs, state.own | state.enemy) if luck.random() < 0.5 else 0

    def appeal(move: FromTo) -> float:
        origin, target = move
        safer = bool(BITS[origin] & danger) - bool(BITS[target] & danger)
        return state.points_on(target) + safer * state.points_on(origin) + luck.random()

    return max(state.moves(), key=appeal), 0


_RIVALS: dict[str, Callable[[], Player]] = {
    "alpha-beta": lambda: rivals.alpha_beta,
    "MCTS, rollouts": lambda: rivals.TreeSearch(rollouts=True, exploring=2**0.5),
    "MCTS, material": lambda: rivals.TreeSearch(rollouts=False, exploring=0.15),
    "two-ply": lambda: rivals.two_ply,
    "novice": lambda: _novice,
}


@dataclass
class _Effort:
    moves: int = 0
    seconds: float = 0.0
    positions: int = 0
    longest: float = 0.0


@dataclass(frozen=True)
class _Result:
    """For the first player named."""

    points: float
    reached_target: bool
    stalled: bool  # the game ended short of the target
    efforts: tuple[_Effort, _Effort]


def _asks(level: Level, game: RefereeScore, seconds: float, number: int) -> tuple[FromTo, int]:
    seat = game.sides[game.position.turn]
    commands = commands_of(game, seat, _MOMENT)
    return think(Situation(game, seat, commands, _MOMENT, level, seconds, occasion=number))


def _play(names: tuple[str, str], seconds: float, number: int) -> _Result:
    game = RefereeScore.set_up(Setup(("red", "green"), ScoreOptions(mode="referee")))
    side, luck, efforts = SIDES[number % 2], Random(number), (_Effort(), _Effort())
    players = [_RIVALS[name]() if name in _RIVALS else None for name in names]
    while not game.over:
        turn = int(game.position.turn != side)
        own, theirs, began = efforts[turn], efforts[1 - turn], process_time()
        if player := players[turn]:
            # Whatever brings its mean up to the other side's, so time that it saves is not lost.
            mean = theirs.seconds / theirs.moves if theirs.moves else seconds
            move, positions = player(State.of(game), luck, mean * (own.moves + 1) - own.seconds)
        else:
            level = next(level for level in LEVELS if level == names[turn])
            move, positions = _asks(level, game, seconds, number)
        took = process_time() - began
        own.moves, own.positions = own.moves + 1, own.positions + positions
        own.seconds, own.longest = own.seconds + took, max(own.longest, took)
        command = Move(game.position.turn, SQUARES[move[0]], SQUARES[move[1]])
        if not any(offer.command == command for offer in game.offers(_MOMENT)):
            raise ValueError(f"{names[turn]} chose {command}, which is illegal")
        game = game.apply(command, _MOMENT, _DICE).game
    ours, others = (game.score(each) >= game.options.target for each in (side, other(side)))
    points = 0.5 if game.leader is None else float(game.leader == side)
    return _Result(points, ours, not (ours or others), efforts)


def _match(pool: Executor, names: tuple[str, str], seconds: float, games: int) -> list[_Result]:
    return list(pool.map(partial(_play, names, seconds), range(games)))


def _costs(names: tuple[str, str], results: list[_Result]) -> Iterator[Figure]:
    for index, name in enumerate(names):
        efforts = [result.efforts[index] for result in results]
        seconds = sum(effort.seconds for effort in efforts)
        yield Figure(f"  {name}: CPU a move", 1000 * seconds / sum(e.moves for e in efforts), "ms")
        if positions := sum(effort.positions for effort in efforts):
            yield Figure(f"  {name}: positions a second", positions / seconds / 1000, "k")


def strength(seconds: float = SECONDS, games: int = GAMES) -> Iterator[Figure]:
    yield Figure("Score: hard's budget a move", 1000 * seconds, "ms")
    matches: list[tuple[tuple[str, str], int, float]] = [
        (("hard", "alpha-beta"), games, 75),
        (("hard", "MCTS, rollouts"), games, 90),
        (("hard", "MCTS, material"), games // 2, 90),
        (("hard", "normal"), games // 2, 60),
        (("normal", "easy"), 100, 60),
        (("novice", "easy"), 200, 40),
    ]
    with ProcessPoolExecutor() as pool:
        for names, count, at_least in matches:
            results = _match(pool, names, seconds, count)
            yield share(
                f"Score: {names[0]} against {names[1]}", [r.points for r in results], at_least
            )
            if names[0] == "hard":
                closed = [result.reached_target for result in results if result.points == 1]
                yield share("  wins that reach 80 points", closed or [False])
            if names[0] != "novice":
                yield from _costs(names, results)
        # A two-ply search never leaves a piece to be taken, so it has to be hunted down.
        results = _match(pool, ("hard", "two-ply"), seconds, games // 2)
        yield share(
            "Score: hard reaches 80 against two-ply", [r.reached_target for r in results], 75
        )
        results = _match(pool, ("two-ply", "two-ply"), seconds, games // 2)
        yield share("  two-ply against itself: anyone does", [not r.stalled for r in results])
        results = _match(pool, ("hard", "easy"), THINKING_SECONDS, 2)
        longest = max(result.efforts[0].longest for result in results)
        yield Figure("Score: hard's longest move on the box's budget", 1000 * longest, "ms", 500)


@click.command()
@click.argument("seconds", default=SECONDS)
@click.argument("games", default=GAMES)
def main(seconds: float, games: int) -> None:
    for figure in strength(seconds, games):
        click.echo(str(figure))


if __name__ == "__main__":
    main()
