"""Which token to pick. All six must be used, so the question is only which suits this round.

Each is scored by what it would gain now, less what it usually gains if it is kept for a good
moment. Hands are public, and a rival is taken to pick at random unless a lap tempts them.
"""

from collections.abc import Iterator
from random import Random

from companion.games.colours import Seat
from companion.games.ludo._outlook import LAP, KeenOutlook, Outlook
from companion.games.ludo.moves import after, swap, swaps, to_yard
from companion.games.ludo.position import Position
from companion.games.ludo.referee_state import RefereeState
from companion.games.ludo.tokens import FATE_STEPS, Token
from companion.games.ludo.track import HOME, LAST_ON_TRACK, square_of

FUTURES = 8  # rounds imagined, to see what swaps they bring
SECOND_COUNTER = 5
TEMPTED = 0.7  # the chance that a rival picks E when it would gain them a lap
# By the number of other tokens in the hand, which is how many more chances there will be.
USUAL: dict[Token, tuple[float, ...]] = {
    "A": (0, 3, 4, 5, 5.5, 6),
    "B": (0, 4, 4.5, 5, 5, 5),
    "C": (0, 0, 0, 0, 0, 0),
    "D": (0, 3, 3, 3, 3, 3),
    "E": (0, 12, 17, 21, 23, 25),
    "F": (0, 3, 4, 4.5, 5, 5),
}


def best_swap(position: Position, eye: Outlook) -> float:
    """What the best swap on this board would gain."""
    gains = [eye.value(after(position, swap(position, *pair))) for pair in swaps(position, ())]
    return max(0, max(gains) - eye.value(position)) if gains else 0


def could_lap(position: Position) -> set[Seat]:
    """Who would gain a lap by some swap on this board."""
    hops = (hop for pair in swaps(position, ()) for hop in swap(position, *pair))
    return {hop.seat for hop in hops if hop.gain > LAP}


class Picker:
    def __init__(self, game: RefereeState, eye: KeenOutlook, luck: Random) -> None:
        self._game, self._eye, self._luck, self._seat = game, eye, luck, eye.seat
        self._now = eye.value(game.position)
        self._rivals = [seat for seat in game.playing if seat != eye.seat]
        hands = game.hands
        self._tempted = {s for s in could_lap(game.position) if "E" in hands[s] and hands[s][1:]}

    def scores(self) -> dict[Token, float]:
        hand = self._game.hands[self._seat]
        swapping, swapped = self._swaps() if "A" in hand or "E" in hand else (0, 0)
        gains = {
            "A": lambda: swapped + self._shield(),
            "B": self._double,
            "C": self._come_out,
            "D": self._reverse,
            "E": lambda: swapping,
            "F": self._fate,
        }
        usual = {token: USUAL[token][len(hand) - 1] for token in hand}
        if "E" in usual:  # in a shorter game, a lap is worth less and the chance may never come
            usual["E"] *= 0.4 + 0.15 * self._game.options.counters_to_win
        return {token: gains[token]() - usual[token] for token in hand}

    def _chance(self, seat: Seat, token: Token) -> float:
        hand = self._game.hands[seat]
        if seat in self._tempted:
            return TEMPTED if token == "E" else hand.count(token) * (1 - TEMPTED) / (len(hand) - 1)
        return hand.count(token) / len(hand)

    def _how_many(self, token: Token) -> list[float]:
        """The chances that 0, 1, 2 and 3 rivals pick it."""
        chances = [1.0, 0.0, 0.0, 0.0]
        for seat in self._rivals:
            p = self._chance(seat, token)
            chances = [(1 - p) * a + p * b for a, b in zip(chances, [0, *chances], strict=False)]
        return chances

    def _moving(self, steps: int) -> float | None:
        """What the best move of this length would gain, if there is one."""
        position, traffic = self._game.position, self._game.traffic(self._seat)
        if not position.on_track(self._seat) and steps <= 12 and (entry := traffic.entry()):
            position = after(position, entry)
            traffic = self._game.traffic(self._seat, position)
        landings = (traffic.forwards(counter, steps) for counter in position.in_play(self._seat))
        values = [self._eye.value(after(position, each)) for each in landings if each]
        return max(values) - self._now if values else None

    def _double(self) -> float:
        gains = {steps: self._moving(steps) for steps in (1, 2, 3, 4, 5, 6, 8, 10, 12)}
        extra = ((gains[2 * roll] or 0) - (gains[roll] or 0) for roll in range(1, 7))
        return sum(max(0, each) for each in extra) / 6

    def _come_out(self) -> float:
        """With none on the track, a counter comes out free, and C's would stand on top of it."""
        position = self._game.position
        entry = self._game.traffic(self._seat).entry()
        if entry is None:
            return 0
        gain = self._eye.value(after(position, entry)) - self._now
        # A second counter lets the first wait by the start, and a short game has no time to lose.
        walking = sum(square_of(self._seat, at) is not None for at in position.counters[self._seat])
        return 0.4 * gain + (SECOND_COUNTER if walking == 1 else 0) if walking else 4

    def _reverse(self) -> float:
        open_to_it = [1 - self._chance(s, "A") - self._chance(s, "D") for s in self._rivals]
        closing = sum(
            chance
            for seat, chance in zip(self._rivals, open_to_it, strict=True)
            if self._about_to_win(seat)
        )
        parrying = (1 - self._how_many("D")[0]) * 3
        return min(2.0, sum(open_to_it)) + parrying + 20 * closing

    def _about_to_win(self, seat: Seat) -> bool:
        row, needed = self._game.position.counters[seat], self._game.options.counters_to_win
        near = any(at is not None and LAST_ON_TRACK <= at < HOME for at in row)
        return near and self._game.position.home(seat) == needed - 1

    def _loss(self) -> float:
        position = self._game.position
        losses = ((to_yard(position, counter),) for counter in position.in_play(self._seat))
        values = [self._eye.value(after(position, loss)) for loss in losses]
        return self._now - max(values) if values else 0

    def _shield(self) -> float:
        reversed_ = (1 - self._how_many("D")[0]) * (15 if self._about_to_win(self._seat) else 4)
        three = self._how_many("F")[3]
        return reversed_ + (three * self._loss() if three else 0)

    def _fate(self) -> float:
        chances = self._how_many("F")
        share = 1 / len(self._rivals)  # of a rival's gain or loss that counts for us
        moving = (self._moving(FATE_STEPS) or 0) - FATE_STEPS * share if chances[1] else 0
        # Joining two others denies them their 13s.
        spoiling = 2 * FATE_STEPS * share + (15 * share if len(self._rivals) == 3 else 0)
        return chances[1] * moving + chances[2] * spoiling + chances[3] * 15

    def _swaps(self) -> tuple[float, float]:
        """What our E would gain in this round, and what the rivals' would cost us."""
        plain = Outlook(self._game, self._seat)
        gains, losses = [], []
        for _ in range(FUTURES):
            immune = [s for s in self._rivals if self._luck.random() < self._chance(s, "A")]
            gain = loss = 0.0
            for position in self._a_round():
                pairs = [swap(position, *pair) for pair in swaps(position, immune)]
                now = plain.value(position) if pairs else 0
                for hops in pairs:
                    change = plain.value(after(position, hops)) - now
                    gain = max(gain, change)
                    if self._seat in (hops[0].seat, hops[1].seat):
                        loss = max(loss, -change)
            gains.append(gain)
            losses.append(loss)
            if self._eye.spent:
                break
        self._eye.positions += plain.positions
        threat = 0.6 * (1 - self._how_many("E")[0])
        return sum(gains) / len(gains), threat * sum(losses) / len(losses)

    def _a_round(self) -> Iterator[Position]:
        """The board after each turn. Rivals move any counter, and we leave our last one be."""
        position = self._game.position
        for seat in self._game.order:
            traffic = self._game.traffic(seat, position)
            if not position.on_track(seat) and (entry := traffic.entry()):
                position = after(position, entry)
                traffic = self._game.traffic(seat, position)
            roll = self._luck.randint(1, 6)
            landings = [
                landing
                for counter in position.in_play(seat)
                if (landing := traffic.forwards(counter, roll))
            ]
            if landings and seat == self._seat:
                position = after(position, max(landings, key=lambda each: each[0].start or 0))
            elif landings:
                position = after(position, self._luck.choice(landings))
            yield position
