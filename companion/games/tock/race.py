"""What both modes of Tock share: the watches, the turn order and the finish."""

from functools import cache
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from companion.games.colours import Seat
from companion.games.commands import Command, Roll
from companion.games.dice import Dice, Throw
from companion.games.messages import (
    FINISHED_EARLY,
    HAS_RETIRED,
    NOT_PLAYING,
    RETIRED,
    RETIRED_NOTE,
    ROLLED,
    ROLLED_UNSEEN,
    WINS,
)
from companion.games.protocol import Event, Game, Moment, Outcome, Owner, Setup, Standing
from companion.games.tock import _messages as say
from companion.games.tock.options import TockOptions
from companion.games.turns import next_seat
from companion.games.watch import State, Watch
from companion.games.words import minutes, ordinal

NUDGE_AFTER = 15_000

_next_seat = cache(next_seat)


class WatchView(Struct, frozen=True):
    remaining_ms: int
    state: State
    full_ms: int
    resumes_in_ms: int | None


class TockDetails(Struct, frozen=True, kw_only=True):
    watches: dict[Seat, WatchView]
    places: tuple[Seat, ...]
    rolls: dict[Seat, int]  # each seat's latest
    roller: Seat | None  # who rolled last; None until anyone has
    missing: tuple[Seat, ...]
    dawdling: bool
    retired: tuple[Seat, ...] = ()


class Race(Game, frozen=True, kw_only=True):
    FINISHING = "by itself"

    options: TockOptions
    watches: dict[Seat, Watch]
    turn: Seat
    places: tuple[Seat, ...] = ()
    missing: tuple[Seat, ...] = ()  # who will lose their next roll
    rolls: dict[Seat, int] = {}
    roller: Seat | None = None
    nudge_at: int | None = None
    dawdling: bool = False
    retired: tuple[Seat, ...] = ()  # in the order that they did

    @classmethod
    def at_the_start(cls, setup: Setup, **more: Any) -> Self:
        options: TockOptions = setup.options
        full = {
            seat: (options.watch_seconds + options.extra_seconds.get(seat, 0)) * 1000
            for seat in setup.seats
        }
        watches = {seat: Watch(full=ms, left=ms) for seat, ms in full.items()}
        return cls(
            options=options,
            seats=setup.seats,
            board=setup.board,
            phase="ready",
            watches=watches,
            turn=options.opener(setup.seats),
            **more,
        )

    @property
    def racing(self) -> tuple[Seat, ...]:
        return tuple([seat for seat, watch in self.watches.items() if watch.live])

    @property
    def _unfinished(self) -> tuple[Seat, ...]:
        """Those who are racing, or who will be once the watches start."""
        return tuple(seat for seat, watch in self.watches.items() if not watch.finished)

    def whose_turn(self) -> Seat | None:
        return None if self.over else self.turn

    def owner(self, command: Command, moment: Moment) -> Owner:
        if isinstance(command, Roll):
            seat = command.seat or self.turn
            return Owner() if self.dawdling and seat == self.turn else Owner(seat)
        return super().owner(command, moment)

    def why_absent(self, seat: Seat, moment: Moment) -> str | None:
        """Why a seat can do nothing more in this game, if that is so."""
        if seat not in self.seats:
            return NOT_PLAYING(player=moment.player(seat))
        if seat in self.retired:
            return HAS_RETIRED(player=moment.holder(seat))
        reason = {"home": say.ALREADY_HOME, "out": say.ALARM_HAS_RUNG}.get(self.watches[seat].state)
        return reason(player=moment.holder(seat)) if reason else None

    def with_watch(self, seat: Seat, watch: Watch) -> Self:
        return replace(self, watches={**self.watches, seat: watch})

    def start_watches(self, moment: Moment) -> Outcome[Self]:
        if self.phase != "ready":
            return Outcome(self)
        game = replace(self._turn_watches("running", moment), phase="rolling")
        return Outcome(game, (Event(say.STARTED(), "go"),))

    def roll(self, command: Roll, moment: Moment, dice: Dice) -> Outcome[Self]:
        """Throws the die for whoever's turn it is, which also sets their watch going."""
        seat, player = self.turn, moment.player(self.turn)
        if command.unseen and self.options.dice == "real":
            throw, rolls, text = None, self.rolls, ROLLED_UNSEEN(player=player)
        else:
            number = dice.roll(command.number)
            throw, rolls = Throw(number), {**self.rolls, seat: number}
            text = ROLLED(player=player, number=number)
        game = replace(
            self, last_roll=throw, rolls=rolls, roller=seat, nudge_at=None, dawdling=False
        )
        rolled = Outcome(game, (Event(text, "roll", seat),))
        if self.phase == "ready":
            return rolled.then(lambda game: game.start_watches(moment))
        if self.watches[seat].state == "paused":
            return rolled.then(lambda game: game.resume(seat, moment))
        return rolled

    def reset(self, seat: Seat, moment: Moment) -> Outcome[Self]:
        watch = self.watches[seat].reset(moment.now)
        text = say.RESET(player=moment.player(seat), time=minutes(watch.full))
        return Outcome(self.with_watch(seat, watch), (Event(text, "reset", seat),))

    def pause(self, seat: Seat, moment: Moment) -> Outcome[Self]:
        watch = self.watches[seat].paused(moment.now, self.options.pause_seconds * 1000)
        event = Event(say.PAUSED(player=moment.player(seat)), "pause", seat)
        return Outcome(self.with_watch(seat, watch), (event,))

    def resume(self, seat: Seat, moment: Moment) -> Outcome[Self]:
        if self.watches[seat].state != "paused":
            return Outcome(self)
        game = self.with_watch(seat, self.watches[seat].turned("running", moment.now))
        return Outcome(game, (Event(say.RESUMED(player=moment.player(seat)), "resume", seat),))

    def miss(self, seat: Seat, moment: Moment) -> Outcome[Self]:
        event = Event(say.WILL_MISS(player=moment.player(seat)), "miss", seat)
        return Outcome(replace(self, missing=(*self.missing, seat)), (event,))

    def home(self, seat: Seat, moment: Moment) -> Outcome[Self]:
        game = self.with_watch(seat, self.watches[seat].turned("home", moment.now))
        game = replace(game, places=(*self.places, seat))
        text = say.GOT_HOME(player=moment.holder(seat), place=ordinal(len(game.places)))
        return Outcome(game, (Event(text, "home", seat),)).then(lambda game: game.carry_on(moment))

    def carry_on(self, moment: Moment) -> Outcome[Self]:
        """After someone has left the race: finishes the game, or moves the turn past them."""
        left = self._unfinished
        if not left or (self.places and self.options.finish == "first"):
            return self._finish(moment)
        if self.turn in left:
            return Outcome(self)
        if self.phase == "ready":
            return Outcome(replace(self, turn=next_seat(left, self.turn)))
        return self.pass_turn(moment)

    def pass_turn(self, moment: Moment) -> Outcome[Self]:
        game = self.with_turn(_next_seat(self.racing, self.turn), moment)
        return game.skip_if_missing(moment)

    def with_turn(self, seat: Seat, moment: Moment) -> Self:
        # A table that throws real dice and enters nothing is never nudged.
        box_rolls = self.options.dice == "electronic" and self.phase != "ready"
        nudge_at = moment.now + NUDGE_AFTER if self.roller or box_rolls else None
        return replace(self, phase="rolling", turn=seat, nudge_at=nudge_at, dawdling=False)

    def skip_if_missing(self, moment: Moment) -> Outcome[Self]:
        if self.turn not in self.missing:
            return Outcome(self)
        game = replace(self, missing=tuple(seat for seat in self.missing if seat != self.turn))
        event = Event(say.MISSED(player=moment.player(self.turn)), "missed", self.turn)
        return Outcome(game, (event,)).then(lambda game: game.pass_turn(moment))

    def abandon(self, moment: Moment) -> Outcome[Self]:
        return Outcome(self._stop_watches(moment))

    def finish_now(self, winners: tuple[Seat, ...], moment: Moment) -> Outcome[Self]:
        ending = self._finish(moment)
        verdict = ending.events if self.places else (Event(say.NOBODY_HOME(), "over"),)
        return Outcome(ending.game, (Event(FINISHED_EARLY()), *verdict))

    def seats_that_may_retire(self) -> tuple[Seat, ...]:
        return self._unfinished

    def retire_seat(self, seat: Seat, moment: Moment) -> Outcome[Self]:
        game = self.with_watch(seat, self.watches[seat].turned("stopped", moment.now))
        game = replace(game, retired=(*self.retired, seat))
        event = Event(RETIRED(player=moment.holder(seat)), "retired", seat)
        return Outcome(game, (event,)).then(lambda game: game.carry_on(moment))

    def settled_seats(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, watch in self.watches.items() if watch.finished)

    def progress_so_far(self, moment: Moment) -> str:
        if self.phase == "ready":
            return say.YET_TO_START()
        return say.STILL_RACING(count=len(self.racing))

    def _turn_watches(self, state: State, moment: Moment) -> Self:
        turned = {seat: self.watches[seat].turned(state, moment.now) for seat in self._unfinished}
        return replace(self, watches=self.watches | turned)

    def _stop_watches(self, moment: Moment) -> Self:
        return replace(self._turn_watches("stopped", moment), nudge_at=None, dawdling=False)

    def _finish(self, moment: Moment) -> Outcome[Self]:
        winner = self.places[0] if self.places else None
        game = replace(self._stop_watches(moment), phase="over")
        if winner is None:  # a cue of its own, as there is nobody to play a fanfare for
            text = say.NOBODY_HOME() if self.retired else say.ALL_OUT()
            return Outcome(game, (Event(text, "all_out"),))
        return Outcome(game, (Event(WINS(player=moment.holder(winner)), "over", winner),))

    def deadline(self) -> int | None:
        times = [watch.deadline() for watch in self.watches.values() if watch.live]
        return min(times if self.nudge_at is None else [*times, self.nudge_at], default=None)

    def expire(self, moment: Moment) -> Outcome[Self]:
        game, events = self, list[Event]()
        for seat in self.racing:
            if self.watches[seat].deadline() <= moment.now:
                outcome = game._time_up(seat, moment)
                game, events = outcome.game, [*events, *outcome.events]
        return (
            Outcome(game, tuple(events))
            .then(lambda game: game.carry_on(moment))
            .then(lambda game: game._nudge(moment))
        )

    def _time_up(self, seat: Seat, moment: Moment) -> Outcome[Self]:
        if self.watches[seat].state == "paused":
            return self.resume(seat, moment)
        game = self.with_watch(seat, self.watches[seat].turned("out", moment.now))
        return Outcome(game, (Event(say.ALARM(player=moment.holder(seat)), "alarm", seat),))

    def _nudge(self, moment: Moment) -> Outcome[Self]:
        if self.nudge_at is None or self.nudge_at > moment.now:
            return Outcome(self)
        event = Event(say.NUDGE(player=moment.player(self.turn)), "nudge", self.turn)
        return Outcome(replace(self, nudge_at=None, dawdling=True), (event,))

    def details(self, moment: Moment) -> TockDetails:
        return TockDetails(
            watches={seat: _read(watch, moment.now) for seat, watch in self.watches.items()},
            places=self.places,
            rolls=self.rolls,
            roller=self.roller,
            missing=tuple(seat for seat in self.missing if not self.watches[seat].finished),
            dawdling=self.dawdling,
            retired=self.retired,
        )

    def standings(self, moment: Moment) -> list[Standing]:
        rest = [seat for seat in self.seats if seat not in (*self.places, *self.retired)]
        rest.sort(key=lambda seat: self.watches[seat].state == "out")
        ranked = (*self.places, *rest, *reversed(self.retired))
        return [self._standing(seat, moment) for seat in ranked]

    def _standing(self, seat: Seat, moment: Moment) -> Standing:
        watch = self.watches[seat]
        place = self.places.index(seat) + 1 if seat in self.places else None
        if watch.state == "home":
            note = say.HOME_WITH(time=minutes(watch.left))
        elif seat in self.retired:
            note = RETIRED_NOTE()
        else:
            note = say.OUT_OF_TIME() if watch.state == "out" else say.NOT_HOME()
        return Standing(seat, moment.player(seat), seat, place, won=place == 1, note=note)


def _read(watch: Watch, now: int) -> WatchView:
    resumes_in = max(0, watch.wakes_at - now) if watch.state == "paused" else None
    return WatchView(watch.remaining(now), watch.state, watch.full, resumes_in)
