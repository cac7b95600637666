"""Is a Tock board any good? One piece racing alone is a small decision process, solved whole."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce

from companion.games.colours import SEATS, Seat
from companion.games.computer import USUAL_TURN_MS
from companion.games.messages import COLOUR_WORDS
from companion.games.protocol import Verdict
from companion.games.tock._messages import DIRECTIONS
from companion.games.tock.board import CENTRE, CORNERS, Board
from companion.games.tock.moves import Stance, after_lost_turn, moves
from companion.language import decimal, listed, wording

TOLERANCE = 1e-11
MAX_SWEEPS = 5000  # enough for any board that takes under about 200 turns
LONG = 25  # turns: at 7 s a turn, even a lone player would only just beat a 3-minute watch
# Shares of all players, at the usual watch and pace
FEW_HOME = 0.65
NEARLY_ALL_HOME = 0.98
FEW_SAVED = 0.003

# For each roll, the choices: the turns that it costs and where it leaves the piece.
Choices = dict[Stance, list[list[tuple[int, Stance]]]]

_TURNS = wording(
    "tock.verdict.turns", "Expected turns from {square} ({colour}) with best play: {turns}"
)
_MORE_TURNS = wording(
    "tock.verdict.more_turns",
    "Expected turns from {square} ({colour}) with best play: more than {turns}",
)
_ENDLESS = wording(
    "tock.verdict.endless",
    "Expected turns from {square} ({colour}) with best play: may never get home",
)
_DEAD_ENDS = wording("tock.verdict.dead_ends", "Home cannot be reached from {positions}.")
_NO_DEAD_ENDS = wording(
    "tock.verdict.no_dead_ends", "Home can be reached from every position that can arise."
)
_UNFAIR = wording("tock.verdict.unfair", "The corners are not equal: the board favours {colours}.")
_FAIR = wording("tock.verdict.fair", "Every corner is equally far from home.")
_SEATS = wording(
    "tock.verdict.seats",
    "With four players, if red goes first and no alarm rings:"
    " red wins {red}%, blue {blue}%, green {green}% and yellow {yellow}%.",
)
_IN_TIME = wording(
    "tock.verdict.in_time",
    "With four players, the usual watch and {seconds} seconds a turn, about {share}% get home.",
)
_HARSH = wording(
    "tock.verdict.harsh", "Too many alarms ring. Add reset squares, or give the watches more time."
)
_LAX = wording(
    "tock.verdict.lax", "Alarms hardly ever ring. Make the way harder, or the watches shorter."
)
_MISSING = {
    "reset": wording("tock.verdict.no_resets", "There is no reset square to win back time."),
    "stop": wording("tock.verdict.no_stops", "There is no pause square to rest a watch."),
}
_IDLE = {
    "reset": wording("tock.verdict.idle_resets", "The reset squares hardly ever save anyone."),
    "stop": wording("tock.verdict.idle_stops", "The pause squares hardly ever save anyone."),
}
# Translators: “tabletop playtest” is a command, and stays as it is.
_PLAYTEST = wording("tock.verdict.playtest", "A playtest tells you more (“tabletop playtest”).")
_SLOW = wording("tock.verdict.slow", "It is a long way home: give the watches more than 3 minutes.")
_POSITION = wording("tock.verdict.position", "{square} (heading {directions})")
# Translators: the direction of a piece whose next move must be diagonal.
_ON_A_DIAGONAL = wording("tock.verdict.on_a_diagonal", "{direction} on a diagonal")
# Translators: the direction of a piece that has not moved.
_NO_HEADING = wording("tock.verdict.no_heading", "nowhere yet")


@dataclass(frozen=True)
class Analysis:
    turns: dict[Seat, float]  # expected under best play; infinite if luck can strand the piece
    exact: bool  # if not, the board is absurdly slow and `turns` are lower bounds
    dead_ends: tuple[Stance, ...]  # positions that can arise, with no way home


def analyse(board: Board) -> Analysis:
    choices = _explore(board)
    turns, exact = _expected_turns(_without_risk(choices))
    hopeful = _can_get_home(choices)
    return Analysis(
        {seat: turns.get(Stance(corner), math.inf) for seat, corner in CORNERS.items()},
        exact,
        tuple(stance for stance in choices if stance not in hopeful),
    )


def best_turns(board: Board) -> dict[Stance, float]:
    """Expected under best play, from each position that can arise and is sure of getting home."""
    return _expected_turns(_without_risk(_explore(board)))[0]


def judge(board: Board) -> Verdict:
    found = analyse(board)
    facts = [_turns(seat, turns, found.exact) for seat, turns in found.turns.items()]
    warnings: list[str] = []
    if found.dead_ends:
        warnings.append(_DEAD_ENDS(positions=_positions(found.dead_ends)))
    else:
        facts.append(_NO_DEAD_ENDS())
    quickest, slowest = min(found.turns.values()), max(found.turns.values())
    if slowest - quickest >= 0.005:
        favoured = (COLOUR_WORDS[s] for s, turns in found.turns.items() if turns - quickest < 0.005)
        warnings.append(_UNFAIR(colours=_chained(favoured, "and")))
    elif math.isfinite(slowest):
        facts.append(_FAIR())
    if LONG < quickest < math.inf:
        warnings.append(_SLOW())
    if found.exact and not found.dead_ends:
        race = _as_a_race(board)
        facts += race.facts
        warnings += race.warnings
    return Verdict((*facts, _PLAYTEST()), tuple(warnings))


def _as_a_race(board: Board) -> Verdict:
    """Who wins, and whether the watches and their squares make a game of it."""
    # The server loads this module for its words, and has no use for the tables.
    from companion.games.tock._forecast import Forecast

    forecast = Forecast(board)
    wins = {s: decimal(100 * each, 1) for s, each in zip(SEATS, forecast.chances(), strict=True)}
    home = forecast.home_in_time()
    warnings = [_HARSH()] if home < FEW_HOME else [_LAX()] if home > NEARLY_ALL_HOME else []
    kinds = {effect.kind for effect in board.squares.values()}
    for kind in ("reset", "stop"):
        if kind not in kinds:
            warnings.append(_MISSING[kind]())
        elif home - forecast.home_in_time(without=kind) < FEW_SAVED:
            warnings.append(_IDLE[kind]())
    in_time = _IN_TIME(seconds=USUAL_TURN_MS // 1000, share=round(100 * home))
    return Verdict((_SEATS(**wins), in_time), tuple(warnings))


def _turns(seat: Seat, turns: float, exact: bool) -> str:
    corner = {"square": CORNERS[seat], "colour": COLOUR_WORDS[seat]}
    if math.isinf(turns):
        return _ENDLESS(**corner)
    if exact:
        return _TURNS(turns=decimal(turns, 2), **corner)
    return _MORE_TURNS(turns=math.floor(turns), **corner)


def _positions(stances: tuple[Stance, ...]) -> str:
    headings: dict[str, list[str]] = defaultdict(list)
    for stance in sorted(stances, key=lambda s: (s.square, s.heading or "nowhere", s.diagonal)):
        way = DIRECTIONS[stance.heading] if stance.heading else _NO_HEADING()
        headings[stance.square].append(_ON_A_DIAGONAL(direction=way) if stance.diagonal else way)
    places = (_POSITION(square=s, directions=_chained(ways, "or")) for s, ways in headings.items())
    return listed(places, ",")


def _chained(items: Iterable[str], joint: str) -> str:
    """As in “east or north or west”, with no commas to confuse it with the list that it is in."""
    return reduce(lambda first, second: listed((first, second), joint), items)


def _explore(board: Board) -> Choices:
    """Every position short of home that can arise from a corner."""
    choices: Choices = {}
    waiting = [Stance(corner) for corner in CORNERS.values()]
    while waiting:
        stance = waiting.pop()
        if stance in choices or stance.square in CENTRE:
            continue
        choices[stance] = [
            [(2 if m.effect.kind == "miss" else 1, m.after) for m in moves(board, stance, roll)]
            or [(1, after_lost_turn(stance))]
            for roll in range(1, 7)
        ]
        waiting += [after for options in choices[stance] for _, after in options]
    return choices


def _can_get_home(choices: Choices) -> set[Stance]:
    sources = defaultdict(list)
    for stance, rolls in choices.items():
        for options in rolls:
            for _, after in options:
                sources[after].append(stance)
    found: set[Stance] = set()
    waiting = [stance for stance in sources if stance.square in CENTRE]
    while waiting:
        if (stance := waiting.pop()) not in found:
            found.add(stance)
            waiting += sources[stance]
    return found


def _without_risk(choices: Choices) -> Choices:
    """Keep only the positions and moves from which a piece is certain to get home in the end."""
    while True:
        hopeful = _can_get_home(choices)
        pruned = {
            stance: [[choice for choice in options if choice[1] in hopeful] for options in rolls]
            for stance, rolls in choices.items()
            if stance in hopeful
        }
        safe = {stance: rolls for stance, rolls in pruned.items() if all(rolls)}
        if safe == choices:
            return safe
        choices = safe


def _expected_turns(choices: Choices) -> tuple[dict[Stance, float], bool]:
    """Value iteration, which climbs to the answer from below."""
    index = {stance: i for i, stance in enumerate(choices)}
    home = len(index)
    table = [
        [[(cost, index.get(after, home)) for cost, after in options] for options in rolls]
        for rolls in choices.values()
    ]
    turns = [0.0] * (home + 1)
    for _ in range(MAX_SWEEPS):
        change = 0.0
        for i, rolls in enumerate(table):
            value = sum([min([cost + turns[j] for cost, j in options]) for options in rolls]) / 6
            change = max(change, value - turns[i])
            turns[i] = value
        if change < TOLERANCE:
            break
    return {stance: turns[i] for stance, i in index.items()}, change < 1e-6
