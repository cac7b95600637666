"""The easy level: it plays as a beginner does, who overlooks what is far away."""

from functools import cache
from random import Random

from companion.games.score._bitboards import BITS, FromTo, State, covered
from companion.games.score._evaluation import apart

_NOTICES = {1: 1.0, 2: 0.5, 3: 0.3, 4: 0.25}  # the chance of seeing a capture, by its length
_WATCHES = 0.3  # the chance of minding each enemy piece this turn
_PRECIOUS = 15  # before moving a piece worth this much, it minds them all


def beginners_move(state: State, luck: Random) -> FromTo:
    """It never misses a win, and never walks a star or the pentagon into a capture for nothing."""
    occupied = state.own | state.enemy
    points = {man[0]: man[2] for man in state.mine + state.theirs}
    watched = tuple(man for man in state.theirs if luck.random() < _WATCHES)
    feared = covered(watched, occupied)

    @cache
    def from_the_enemy(square: int) -> int:
        return min([apart(square, man[0]) for man in state.theirs])

    @cache
    def unsafe_from(origin: int) -> int:
        minded = state.theirs if points[origin] >= _PRECIOUS else watched
        return covered(minded, occupied ^ BITS[origin])

    def appeal(move: FromTo) -> float:
        origin, target = move
        taken, own = points.get(target, 0), points[origin]
        if taken >= state.need:
            return 1000
        if BITS[target] & unsafe_from(origin):
            worth = taken - own - (0 if taken else 10)
        else:
            worth = taken + (own if BITS[origin] & feared else 0)
        if taken and luck.random() > _NOTICES[apart(origin, target)]:
            return min(worth, 0) - 1
        # Without some pull towards the other side, it would wander for a hundred moves.
        return worth + 2 * luck.random() + (from_the_enemy(origin) - from_the_enemy(target)) / 3

    return max(state.moves(), key=appeal)
