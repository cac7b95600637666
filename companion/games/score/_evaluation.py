"""How good a position is for the side to move, in tenths of a point.

The weights were chosen by playing one setting against another.
"""

from random import Random

from companion.games.grid import SIZE
from companion.games.score._bitboards import BITS, Army, State
from companion.games.score.referee import QUIET_LIMIT

# A circle fights as well as a pentagon, so every piece is worth something beyond its points.
_FIGHTER = 60
WORTH = tuple(10 * points + _FIGHTER for points in range(21))

# What it costs a piece to have only so many safe squares. Taking them away is how a game is won.
_HEMMED = (48, 34, 26, 20, 16, 12, 10, 8, 6, 4, 2, *[0] * 22)
_CRAMP = tuple(tuple(cost * (points + 10) // 25 for cost in _HEMMED) for points in range(21))
_APART = tuple(
    bytes(max(abs(a // SIZE - b // SIZE), abs(a % SIZE - b % SIZE)) for b in range(len(BITS)))
    for a in range(len(BITS))
)

Placing = list[int]  # what it is worth to stand on each square


def apart(square: int, another: int) -> int:
    return _APART[square][another]


def gain(points: int, need: int, their_need: int) -> int:
    """What a capture is worth. It is worth more to the leader, who should be glad to swap."""
    return WORTH[points] + points * (their_need - need + points // 2) // 40


def placings(state: State, luck: Random, whim: int) -> tuple[Placing, Placing]:
    """For the side to move and for the other: worked out once, before a search.

    The mover's pieces are drawn to one enemy piece, the more so as the game stalls or as they
    outnumber it. A little chance keeps it from shuffling between the same two positions.
    """
    roomy = [min(len(men[5][4].targets), 16) // 2 for men in state.men]
    prey = max(state.theirs, key=lambda man: min(man[2], state.need) - len(man[4].targets) / 4)
    spare = max(0, len(state.mine) - len(state.theirs))
    pull = 0.8 + 4 * state.quiet / QUIET_LIMIT + 0.6 * spare  # for each square nearer
    mine = [
        room - int(pull * max(2, far) - whim * luck.random())
        for room, far in zip(roomy, _APART[prey[0]], strict=True)
    ]
    return mine, roomy


def cheapest(army: Army, occupied: int, square: int) -> int:
    """The points of the least piece that attacks a square, given as a bit. One must."""
    least = 20
    for _, _, points, between, reach in army:
        if points < least and reach[occupied & between] & square:
            least = points
    return least


def tension(mine: Army, theirs: Army, own: int, enemy: int, held: int, attacked: int) -> int:
    """All but the points and placings: room to run, and the threats that the mover must meet.

    `held` is what the mover covers, and `attacked` what the other side does.
    """
    occupied, value, worst, second = own | enemy, 0, 0, 0
    safe = ~(enemy | held)
    for _, _, points, between, reach in theirs:
        value += _CRAMP[points][(reach[occupied & between] & safe).bit_count()]
    safe = ~(own | attacked)
    for _, bit, points, between, reach in mine:
        exits = (reach[occupied & between] & safe).bit_count()
        value -= _CRAMP[points][exits]
        if bit & attacked:
            loss = WORTH[points]
            if bit & held:
                loss -= WORTH[cheapest(theirs, occupied, bit)]
            if loss > 0 and not exits:
                value -= loss // 3
            if loss > worst:
                worst, second = loss, worst
            elif loss > second:
                second = loss
    # One move saves one piece, so a fork costs the second.
    return value - worst // 16 - second // 2
