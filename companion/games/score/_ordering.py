"""Which moves a search tries first. The sooner it meets the best, the less it has to look at."""

from collections.abc import Iterator

from companion.games.score._bitboards import Army, Men
from companion.games.score._evaluation import Placing

FORCING = 1 << 20  # a move of this rank or more is always searched in full


class Ordering:
    """For one side, in one search. A move is 100 * from + to."""

    def __init__(self, men: Men, placing: Placing) -> None:
        self._spans = [pieces[5][4].span for pieces in men]
        self._placing = placing
        self._history: dict[int, int] = {}
        self._killers: dict[int, int] = {}  # by ply, the last quiet move that did well there

    def did_well(self, move: int, ply: int, depth: int) -> None:
        self._killers[ply] = move
        self._history[move] = self._history.get(move, 0) + depth * depth

    def moves(
        self, mine: Army, theirs: Army, own: int, enemy: int, attacked: int, first: int, ply: int
    ) -> Iterator[tuple[int, int, int]]:
        """Every move, each between its rank and its piece's place in `mine`.

        `first` comes first, unless it is -1. Often that is enough, and the rest are never listed.
        """
        yield from ((FORCING, first, i) for i, man in enumerate(mine) if man[0] == first // 100)
        history, killer = self._history.get, self._killers.get(ply)
        placing, spans = self._placing, self._spans
        occupied, free, loose = own | enemy, ~own, enemy & ~attacked
        ranked = []
        for index, (origin, from_bit, points, between, reach) in enumerate(mine):
            open_to = reach[occupied & between] & free
            base = (200 + 10 * points if from_bit & attacked else 0) - placing[origin]
            for target, bit in reach.targets:
                if not bit & open_to or (move := 100 * origin + target) == first:
                    continue
                if bit & enemy:
                    taken = next(man[2] for man in theirs if man[0] == target)
                    rank = FORCING + 100 + taken - (points if bit & attacked else 0)
                elif move == killer:
                    rank = FORCING
                elif bit & attacked:
                    rank = history(move, 0) - 20 * points
                else:
                    rank = base + placing[target] + 4 * history(move, 0)
                    if threatened := spans[target] & enemy:
                        rank += 8 * threatened.bit_count() + (25 if threatened & loose else 0)
                ranked.append((rank, move, index))
        ranked.sort(reverse=True)
        yield from ranked
