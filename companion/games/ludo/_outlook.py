"""How good a Ludo position is for one player, in squares of progress."""

import math
import time
from collections.abc import Iterator

from companion.games.colours import Seat
from companion.games.ludo.position import Position, Progress
from companion.games.ludo.referee_state import RefereeState
from companion.games.ludo.tokens import FATE_STEPS, SWAP_REACH, Token
from companion.games.ludo.track import (
    BEHIND_START,
    HOME,
    LAST_ON_TRACK,
    STARTS,
    TRACK_LENGTH,
)
from companion.games.turns import clockwise

WON = 1000.0
YARD = -4.0
LAP = TRACK_LENGTH // 2  # a swap that changes progress by more has crossed a start
# In the column a counter is safe, but waits as long for its number on any step.
WORTH: dict[Progress, float] = {
    None: YARD,
    **{at: float(at) for at in range(BEHIND_START, LAST_ON_TRACK + 1)},
    **{at: 54 + (at - LAST_ON_TRACK) / 2 for at in range(LAST_ON_TRACK + 1, HOME)},
    HOME: 64.0,
}
# A counter that waits by its start can swap with one just behind it, and so gain a lap. This is
# the chance that it will, by its progress.
BY_THE_START: dict[Progress, float] = {-1: 0.42, 0: 0.4, 1: 0.32, 2: 0.23, 3: 0.14}
LAP_IN_REACH = 0.55  # once a counter stands there, and E is in hand
AFTER_A_LAP = 48.0
SPARE = 0.25  # the weight of the best counter that is not needed to win, and so on
RIVALRY = 30  # a rival who leads another by this much matters e times as much
# By how many turns the attacker has before the counter can move away.
EXPOSURE = (0.4, 1.0, 1.6)

Walker = tuple[Seat, int, int, int]  # a counter on the track: its progress, square and number
_STARTERS = {square: seat for seat, square in STARTS.items()}


class Outlook:
    """It sees only how far the counters have come."""

    def __init__(self, game: RefereeState, seat: Seat) -> None:
        self.seat = seat
        self.positions = 0  # how many it has judged
        self._playing = game.playing
        self._rivals = [each for each in self._playing if each != seat]
        self._to_win = needed = game.options.counters_to_win
        self._weights = (1.0,) * needed + tuple(SPARE**n for n in range(1, 5 - needed))

    def value(self, position: Position) -> float:
        self.positions += 1
        for seat in self._playing:
            if position.home(seat) >= self._to_win:
                return WON if seat == self.seat else -WON
        scores = self._scores(position)
        field = sum([math.exp(scores[seat] / RIVALRY) for seat in self._rivals])
        return scores[self.seat] - RIVALRY * math.log(field)

    def _scores(self, position: Position) -> dict[Seat, float]:
        rows = position.counters
        return {seat: self._total([WORTH[at] for at in rows[seat]]) for seat in self._playing}

    def _total(self, worths: list[float]) -> float:
        a, b, c, d = sorted(worths, reverse=True)
        _, second, third, fourth = self._weights
        return a + b * second + c * third + d * fourth


class KeenOutlook(Outlook):
    """It also sees who could be captured, and who waits for a swap that gains a lap.

    It judges the board as it will be once the turn in progress is over.
    """

    def __init__(self, game: RefereeState, seat: Seat, positions: float, deadline: float) -> None:
        super().__init__(game, seat)
        self._most, self._deadline = positions, deadline
        self._blocks = game.options.blocks
        later = turns_to_come(game)
        turns = (*later, *clockwise(game.playing, game.order[-1]))
        self._exposure = {
            victim: {
                each: EXPOSURE[turns[: turns.index(victim)].count(each)] for each in game.playing
            }
            for victim in game.playing
        }
        # The token that each will have on their next turn, as far as anyone knows.
        known = later if game.phase != "picking" else ()
        tokens = {s: (game.revealed[s],) if s in known else game.hands[s] for s in game.playing}
        self._reach = {
            each: _reach(hand, picking=each not in known) for each, hand in tokens.items()
        }
        self._coming_out = {each: hand.count("C") / len(hand) for each, hand in tokens.items()}
        self._has_e = {each: "E" in game.hands[each] for each in game.playing}

    @property
    def spent(self) -> bool:
        """Whether it has had all the work or the time that this choice may take."""
        return self.positions >= self._most or time.process_time() >= self._deadline

    def _scores(self, position: Position) -> dict[Seat, float]:
        walkers = [
            (seat, at, (STARTS[seat] + at) % TRACK_LENGTH, number)
            for seat in self._playing
            for number, at in enumerate(position.counters[seat])
            if at is not None and at <= LAST_ON_TRACK
        ]
        worths = {seat: [WORTH[at] for at in position.counters[seat]] for seat in self._playing}
        laps: dict[Seat, tuple[float, int]] = {}
        for seat, at, square, number in walkers:
            if not (self._blocks and position.counters[seat].count(at) > 1):
                danger = sum(self._threats(position, walkers, seat, square))
                worths[seat][number] -= min(danger, 0.95) * (at - YARD)
            if at in BY_THE_START:
                lap = self._lap_chance(walkers, seat, at, square), number
                laps[seat] = max(lap, laps.get(seat, lap))
        scores = {seat: self._total(each) for seat, each in worths.items()}
        for seat, (chance, number) in laps.items():
            worths[seat][number] = AFTER_A_LAP
            scores[seat] += chance * (self._total(worths[seat]) - scores[seat])
        return scores

    def _lap_chance(self, walkers: list[Walker], seat: Seat, at: int, square: int) -> float:
        chance, can_wait = BY_THE_START[at], False
        for other, far, behind, _ in walkers:
            if other == seat:
                can_wait |= far != at  # as another counter can take the rolls
            elif at + 1 < (square - behind) % TRACK_LENGTH <= SWAP_REACH and self._has_e[seat]:
                return LAP_IN_REACH
        return chance * (1 if self._has_e[seat] else 0.7) * (1 if can_wait else 0.4)

    def _threats(
        self, position: Position, walkers: list[Walker], seat: Seat, square: int
    ) -> Iterator[float]:
        """The chance of each way in which a counter there could be captured."""
        exposure = self._exposure[seat]
        for other, at, behind, _ in walkers:
            steps = (square - behind) % TRACK_LENGTH
            if steps <= FATE_STEPS and other != seat and at + steps <= LAST_ON_TRACK:
                yield self._reach[other][steps] * exposure[other]
        other = _STARTERS.get(square, seat)
        if other != seat and None in position.counters.get(other, ()):
            chance = max(0.1, self._coming_out[other]) if position.on_track(other) else 1
            yield chance * min(1, exposure[other])


def turns_to_come(game: RefereeState) -> tuple[Seat, ...]:
    """Who has yet to roll in this round."""
    rolling = game.phase not in ("picking", "fate")
    order = game.order[game.order.index(game.turn) + 1 :] if rolling else game.order
    return tuple(seat for seat in order if seat not in game.retired)


def _reach(tokens: tuple[Token, ...], *, picking: bool) -> list[float]:
    """The chance of landing on a square, by how far ahead it is."""
    double = tokens.count("B") / len(tokens)
    reach = [0.0] + [1 / 6] * 6 + [0.02] * 7  # those further back may catch up
    for steps in (8, 10, 12):
        reach[steps] += double / 6
    for steps in (2, 4, 6):
        reach[steps] += double / 6
    if picking:
        reach[FATE_STEPS] += 0.3 * tokens.count("F") / len(tokens)
    return reach
