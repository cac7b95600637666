"""Looks ahead: alpha-beta, one move deeper each time, until its budget is spent.

A position is passed as loose arguments, named as in `State`, and the two searching functions are
long, because objects and calls are what Python is slowest at. `value` is a position's points and
placings, kept up move by move.
"""

from random import Random
from time import process_time

from companion.games.score._bitboards import BITS, Army, FromTo, State, covered
from companion.games.score._evaluation import WORTH, gain, placings, tension
from companion.games.score._ordering import FORCING, Ordering
from companion.games.score.referee import QUIET_LIMIT

WON = 100_000  # less the moves that it takes
WON_ON_POINTS = 50_000
_DECIDED = 40_000
_DEEPEST = 24
_LONGEST_EXCHANGE = 6
_SWING = 100  # about the most that `tension` or a quiet move adds
_QUIET_MOVES_TRIED = (0, 10, 18, 30)  # near the horizon, by depth
_CLOCK_EVERY = 64  # positions

_dice = Random(0)
_KEYS = [[{p: _dice.getrandbits(60) for p in (5, 10, 15, 20)} for _ in BITS] for _ in range(2)]
_TURN = _dice.getrandbits(60)


class _Spent(Exception):
    pass


class Search:
    """One choice of move. It remembers nothing from any other."""

    def __init__(self, state: State, luck: Random, whim: int) -> None:
        self.positions = 0
        self.depth = 0  # of the last search that it finished
        self.value = 0
        self._state, self._men = state, state.men
        self._placings = placings(state, luck, whim)
        # By key: the depth, the lower and upper bounds, and the best move as 100 * from + to.
        self._seen: dict[int, tuple[int, int, int, int]] = {}
        self._orderings = [Ordering(state.men, placing) for placing in self._placings]
        self._best = -1
        self._check_at = self._most = 1 << 60
        self._deadline = 0.0

    def best(self, positions: int, deadline: float, deepest: int = _DEEPEST) -> FromTo:
        """Stops at so many positions or at that `process_time`, but always looks one move ahead."""
        _, _, mine, theirs, own, enemy, need, their_need, quiet = self._state
        value = sum(WORTH[man[2]] + self._placings[0][man[0]] for man in mine)
        value -= sum(WORTH[man[2]] + self._placings[1][man[0]] for man in theirs)
        root = (mine, theirs, own, enemy, need, their_need, value, quiet, 0)
        try:
            while self.depth < deepest and abs(self.value) < _DECIDED:
                self.value = self._search(*root, 0, self.depth + 1, -WON, WON)
                self.depth += 1
                self._most, self._deadline, self._check_at = positions, deadline, 0
        except _Spent:
            pass
        return divmod(self._best, 100)

    def _check_budget(self) -> None:
        if self.positions >= self._most or process_time() >= self._deadline:
            raise _Spent
        self._check_at = self.positions + _CLOCK_EVERY

    # fmt: off
    def _search(  # noqa: C901
        self, mine: Army, theirs: Army, own: int, enemy: int, need: int, their_need: int,
        value: int, quiet: int, key: int, ply: int, depth: int, alpha: int, beta: int,
    ) -> int:
        if quiet >= QUIET_LIMIT:
            return _on_points(their_need - need)
        if depth <= 0:
            return self._settle(
                mine, theirs, own, enemy, need, their_need, value, ply, 0, alpha, beta
            )
        self.positions += 1
        if self.positions >= self._check_at:
            self._check_budget()
        # Near the 100th quiet move, the count is part of the position.
        entry = key + quiet if quiet + _DEEPEST >= QUIET_LIMIT else key
        searched, low, high, first = self._seen.get(entry, (0, 0, 0, -1))
        if searched >= depth and ply:
            if low >= beta or low == high:
                return low
            if high <= alpha:
                return high

        occupied = own | enemy
        held, attacked = covered(mine, occupied), covered(theirs, occupied)
        key ^= _TURN
        if not held & ~own:
            if not attacked & ~enemy:
                return _on_points(their_need - need)
            return -self._search(
                theirs, mine, enemy, own, their_need, need, -value, quiet, key,
                ply + 1, depth - 1, -beta, -alpha,
            )
        # Cut corners only off the best line, and where no ending is in sight.
        hasty = beta - alpha == 1 and abs(beta) < _DECIDED and quiet + depth < QUIET_LIMIT
        standing = value + tension(mine, theirs, own, enemy, held, attacked)
        if hasty and standing >= beta and len(mine) > 2:
            if depth <= 2 and not attacked & own and standing - 25 * (depth - 1) >= beta:
                return standing
            # If it could pass and still be well enough off, a move will do too.
            if depth >= 2 and -self._search(
                theirs, mine, enemy, own, their_need, need, -value, quiet, key,
                ply + 1, depth - 3, -beta, -alpha,
            ) >= beta:
                return beta

        men, side = self._men, ply & 1
        placing, keys = self._placings[side], _KEYS[side]
        allowed = _QUIET_MOVES_TRIED[depth] if hasty and depth < len(_QUIET_MOVES_TRIED) else 999
        if hasty and depth == 1 and standing + _SWING <= alpha:
            allowed = 0
        best, floor, ordering = -WON, alpha, self._orderings[side]
        moves = ordering.moves(mine, theirs, own, enemy, attacked, first, ply)
        for tried, (rank, move, index) in enumerate(moves):
            if rank < FORCING and tried >= allowed and best > -_DECIDED:
                break
            origin, from_bit, points, _, _ = mine[index]
            target = move % 100
            bit = BITS[target]
            left, left_on, to_go, calm = theirs, enemy, need, quiet + 1
            worth = value + placing[target] - placing[origin]
            next_key = key ^ keys[origin][points] ^ keys[target][points]
            if bit & enemy:
                taken, left = _without(theirs, target)
                if taken >= need:
                    best, first = WON - ply - 1, move
                    if not ply:
                        self._best = move
                    break
                left_on, to_go, calm = enemy ^ bit, need - taken, 0
                worth += gain(taken, need, their_need) + self._placings[1 - side][target]
                next_key ^= _KEYS[1 - side][target][taken]
            moved = (*mine[:index], men[target][points], *mine[index + 1 :])
            child = (
                left, moved, left_on, own ^ from_bit ^ bit, their_need, to_go, -worth, calm,
                next_key, ply + 1,
            )
            if not tried:
                score = -self._search(*child, depth - 1, -beta, -alpha)
            else:
                late = depth >= 3 and tried >= 4 and rank < FORCING
                less = (2 if tried >= 14 and depth >= 4 else 1) if late else 0
                score = -self._search(*child, depth - 1 - less, -alpha - 1, -alpha)
                if score > alpha and (less or score < beta):
                    score = -self._search(*child, depth - 1, -beta, -alpha)
            if score > best:
                best = score
                if score > alpha:
                    alpha, first = score, move
                    if not ply:
                        self._best = move
                    if score >= beta:
                        break
        if best > floor and not BITS[first % 100] & enemy:
            ordering.did_well(first, ply, depth)
        if best >= beta:
            self._seen[entry] = (depth, best, WON, first)
        else:
            self._seen[entry] = (depth, best if best > floor else -WON, best, first)
        return best

    def _settle(  # noqa: C901
        self, mine: Army, theirs: Army, own: int, enemy: int, need: int, their_need: int,
        value: int, ply: int, captures: int, alpha: int, beta: int,
    ) -> int:
        """Plays out the captures, so that no position is judged halfway through a swap."""
        self.positions += 1
        occupied = own | enemy
        held = covered(mine, occupied)
        victims = held & enemy
        if not victims and value + _SWING <= alpha:
            return value + _SWING
        attacked = covered(theirs, occupied)
        best = value + tension(mine, theirs, own, enemy, held, attacked)
        if not victims:
            return best
        takes = []
        for target, bit, taken, _, _ in theirs:
            if bit & victims:
                if taken >= need:
                    return WON - ply - 1
                for index, (_, _, points, between, reach) in enumerate(mine):
                    if reach[occupied & between] & bit and (points <= taken or not bit & attacked):
                        takes.append((8 * taken - points, index, target))
        if best >= beta or captures >= _LONGEST_EXCHANGE:
            return best
        side = ply & 1
        for _, index, target in sorted(takes, reverse=True):
            origin, from_bit, points, _, _ = mine[index]
            taken, left = _without(theirs, target)
            worth = value + gain(taken, need, their_need) + self._placings[1 - side][target]
            worth += self._placings[side][target] - self._placings[side][origin]
            moved = (*mine[:index], self._men[target][points], *mine[index + 1 :])
            bit = BITS[target]
            score = -self._settle(
                left, moved, enemy ^ bit, own ^ from_bit ^ bit, their_need, need - taken, -worth,
                ply + 1, captures + 1, -beta, -max(alpha, best),
            )
            if score > best:
                best = score
                if score >= beta:
                    break
        return best
    # fmt: on


def _on_points(lead: int) -> int:
    return 0 if not lead else lead + (WON_ON_POINTS if lead > 0 else -WON_ON_POINTS)


def _without(army: Army, square: int) -> tuple[int, Army]:
    """The points of the piece on a square, and the rest of its army."""
    for index, man in enumerate(army):
        if man[0] == square:
            return man[2], army[:index] + army[index + 1 :]
    raise LookupError(square)
