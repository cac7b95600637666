"""Token Ludo with the board known: F, then each turn with its entry, move, D and E."""

from collections.abc import Iterator
from dataclasses import replace as amend
from typing import Self

from msgspec.structs import replace

from companion.games.colours import Seat
from companion.games.commands import Command, Roll
from companion.games.dice import Dice
from companion.games.ludo import _messages as say
from companion.games.ludo import _refusals as no
from companion.games.ludo import objections, telling
from companion.games.ludo.moves import Hop, after, reversal, swap, to_yard
from companion.games.ludo.position import Counter, Position, read_position
from companion.games.ludo.referee_commands import Lose, Move, Parry, Pass, Reverse, Swap
from companion.games.ludo.referee_state import LastMove, RefereeState
from companion.games.ludo.referee_view import RefereeDetails, with_the_board
from companion.games.ludo.rounds import Pick
from companion.games.ludo.tokens import holders, reversers
from companion.games.protocol import Event, Moment, Offer, Outcome, Setup, Standing
from companion.games.refusals import Illegal, Malformed


class RefereeLudo(RefereeState, frozen=True, kw_only=True):
    COMMANDS = (Pick, Roll, Move, Lose, Reverse, Parry, Swap, Pass)
    FINISHING = "by itself"

    @classmethod
    def set_up(cls, setup: Setup) -> Self:
        return cls.at_the_start(setup, position=Position.opening(setup.seats))

    def offers(self, moment: Moment) -> Iterator[Offer]:
        yield from super().offers(moment)
        yield from (Offer(answer, self.question(answer)) for answer in self.answers())

    def why_not(self, command: Command, moment: Moment) -> str:
        return objections.to(command, self, moment) or super().why_not(command, moment)

    def worth_a_pause(self, command: Command) -> bool:
        return not isinstance(command, Pass) and super().worth_a_pause(command)

    def apply(self, command: Command, moment: Moment, dice: Dice) -> Outcome[Self]:
        return self._told(self._remembering(LastMove())._carry_out(command, moment, dice))

    def _told(self, outcome: Outcome[Self]) -> Outcome[Self]:
        """Keeps all that one command did to the board as the last move."""
        said = tuple(event.text for event in outcome.events if event.cue in telling.ON_BOARD)
        hops = outcome.game.last.hops
        if hops or outcome.game.retired != self.retired:
            last = LastMove(self.last.n + 1, hops, said)
        else:
            last = replace(self.last, said=said) if said else self.last_move
        return amend(outcome, game=outcome.game._remembering(last))

    def _carry_out(self, command: Command, moment: Moment, dice: Dice) -> Outcome[Self]:
        match command:
            case Pick():
                return self.pick(command, moment)
            case Roll(number=None) if self.options.dice == "real":
                raise Malformed(no.THROW_NEEDED())
            case Roll():
                return self.roll(command, moment, dice).then(lambda game: game._ask_move(moment))
            case Move():
                return self._move(command, moment)
            case Lose(seat, number):
                return self._lose(Counter(seat, number), moment)
            case Reverse(seat):
                return self._play_d(seat, moment)
            case Parry():
                return self._parry(moment)
            case Swap():
                return self._swap(command, moment)
            case Pass(seat):
                return self._pass(seat, moment)
        raise NotImplementedError(command)

    def _shifted(self, hops: tuple[Hop, ...]) -> Self:
        last = replace(self.last, hops=self.last.hops + hops)
        return replace(self, position=after(self.position, hops), last=last)

    def after_reveal(self, moment: Moment) -> Outcome[Self]:
        return replace(self, spent=())._ask_fate(self.order, moment)

    def _ask_fate(self, seats: tuple[Seat, ...], moment: Moment) -> Outcome[Self]:
        """Asks the first of these whom F touches and who has a choice, or starts the turns."""
        effect = self._fate()
        touched = tuple(seat for seat in seats if seat in effect.movers + effect.losers)
        if not touched:
            return self.begin_turn(self._still_in(self.order)[0], moment)
        game = replace(self, phase="fate", turn=touched[0])
        if any(game.answers()):
            return Outcome(game)
        skipped = telling.untouched(game.turn, moment, losing=self.losing)
        return Outcome(game, (skipped,)).then(lambda game: game._after_fate(moment))

    def _after_fate(self, moment: Moment) -> Outcome[Self]:
        if self.has_won(self.turn):
            return self.win(self.turn, moment)
        return self._ask_fate(self.order[self.order.index(self.turn) + 1 :], moment)

    def _lose(self, counter: Counter, moment: Moment) -> Outcome[Self]:
        game = self._shifted((to_yard(self.position, counter),))
        event = telling.lost(self.position, counter, moment)
        return Outcome(game, (event,)).then(lambda game: game._after_fate(moment))

    def begin_turn(self, seat: Seat, moment: Moment) -> Outcome[Self]:
        outcome = super().begin_turn(seat, moment)
        if not self.position.on_track(seat):
            outcome = outcome.then(lambda game: game._enter(moment, with_c=False))
        if self.revealed[seat] == "C":
            outcome = outcome.then(lambda game: game._enter(moment, with_c=True))
        return outcome

    def _enter(self, moment: Moment, *, with_c: bool) -> Outcome[Self]:
        traffic = self.traffic(self.turn)
        if landing := traffic.entry():
            return Outcome(self._shifted(landing), telling.came_out(landing, moment, with_c=with_c))
        blocker = traffic.blocker(0)
        if blocker and self.position.next_out(self.turn):
            return Outcome(self, (telling.kept_in(self.turn, blocker, moment, with_c=with_c),))
        return Outcome(self)

    def _ask_move(self, moment: Moment) -> Outcome[Self]:
        if self.moves():
            return Outcome(replace(self, phase="moving", stuck=False))
        text = say.CANNOT_MOVE(
            player=moment.player(self.turn), reasons=objections.to_any_move(self)
        )
        event = Event(text, "stuck", self.turn)
        stuck = replace(self, stuck=True)
        return Outcome(stuck, (event,)).then(lambda game: game._ask_swap(moment))

    def _move(self, move: Move, moment: Moment) -> Outcome[Self]:
        landing = self.moves()[move]
        events = telling.moved(self.position, landing, move.steps, moment)
        outcome = Outcome(self._shifted(landing), events)
        if self.phase == "fate":
            return outcome.then(lambda game: game._after_fate(moment))
        able = tuple(
            seat for seat in reversers(self._tokens_in_play, self.turn) if seat not in self.spent
        )
        return outcome.then(lambda game: replace(game, landing=landing)._ask_d(able, moment))

    def _ask(self, phase: str, seats: tuple[Seat, ...], moment: Moment) -> Outcome[Self]:
        """Nudges those who are newly asked, as they are looking at the board and not at us."""
        fresh = () if self.phase == phase else seats
        nudges = (Event(say.ASKED[phase](player=moment.player(s)), "nudge", s) for s in fresh)
        return Outcome(replace(self, phase=phase, asked=seats), tuple(nudges))

    def _ask_d(self, able: tuple[Seat, ...], moment: Moment) -> Outcome[Self]:
        return self._ask("reversing", able, moment) if able else self._move_settled(moment)

    def _play_d(self, seat: Seat, moment: Moment) -> Outcome[Self]:
        text = say.PLAYED_D(player=moment.player(seat), mover=moment.player(self.turn))
        game = replace(self, spent=(*self.spent, seat), reverser=seat)
        played = Outcome(game, (Event(text, "reverse", seat),))
        if self.revealed[self.turn] == "D":
            return played.then(lambda game: game._ask("parrying", (game.turn,), moment))
        return played.then(lambda game: game._reverse(moment))

    def _parry(self, moment: Moment) -> Outcome[Self]:
        event = Event(say.PARRIED(player=moment.player(self.turn)), "parry", self.turn)
        return Outcome(self, (event,)).then(lambda game: game._move_settled(moment))

    def _reverse(self, moment: Moment) -> Outcome[Self]:
        retreat = self.retreat()
        game = self._shifted(reversal(self.landing, retreat))
        events = telling.reversed_(self.landing, retreat, moment)
        return Outcome(game, events).then(lambda game: game._move_settled(moment))

    def _move_settled(self, moment: Moment) -> Outcome[Self]:
        game = replace(self, asked=(), landing=(), reverser=None)
        return game.win(self.turn, moment) if game.has_won(self.turn) else game._ask_swap(moment)

    def _ask_swap(self, moment: Moment, among: tuple[Seat, ...] | None = None) -> Outcome[Self]:
        seats = holders(self._tokens_in_play, "E") if among is None else among
        able = tuple(seat for seat in seats if seat not in self.spent)
        if able and self.swaps():
            return self._ask("swapping", able, moment)
        return replace(self, asked=(), swapped=()).end_turn(moment)

    def _swap(self, command: Swap, moment: Moment) -> Outcome[Self]:
        hops = swap(self.position, *command.squares)
        spent, swapped = (*self.spent, command.seat), self.swapped + command.squares
        game = replace(self._shifted(hops), spent=spent, swapped=swapped)
        events = telling.swapped(command.seat, hops, moment)
        return Outcome(game, events).then(lambda game: game._ask_swap(moment, self.asked))

    def _pass(self, seat: Seat, moment: Moment) -> Outcome[Self]:
        rest = tuple(each for each in self.asked if each != seat)
        event = Event(say.PASSED[self.phase](player=moment.player(seat)), "pass", seat)
        outcome = Outcome(self, (event,))
        if self.phase == "reversing":
            return outcome.then(lambda game: game._ask_d(rest, moment))
        if self.phase == "parrying":
            return outcome.then(lambda game: game._reverse(moment))
        return outcome.then(lambda game: game._ask_swap(moment, rest))

    def finish_now(self, winners: tuple[Seat, ...], moment: Moment) -> Outcome[Self]:
        best = max(map(self._lead, self.playing))
        ahead = tuple(seat for seat in self.playing if self._lead(seat) == best)
        return super().finish_now(ahead, moment)

    def _stop_short(self, winners: tuple[Seat, ...], moment: Moment) -> Outcome[Self]:
        outcome = super()._stop_short(winners, moment)
        return amend(outcome, game=outcome.game._asking_nobody())

    def _asking_nobody(self) -> Self:
        return replace(self, asked=(), swapped=(), landing=(), reverser=None)

    def retire_seat(self, seat: Seat, moment: Moment) -> Outcome[Self]:
        return self._told(super().retire_seat(seat, moment))

    def _without(self, seat: Seat) -> Self:
        return replace(
            super()._without(seat)._remembering(LastMove()),
            position=Position({**self.position.counters, seat: ()}),
            asked=tuple(each for each in self.asked if each != seat),
            # So that a D brings back no counter of theirs that this move captured.
            landing=tuple(hop for hop in self.landing if hop.seat != seat),
        )

    def _play_on_without(self, seat: Seat, moment: Moment) -> Outcome[Self]:
        if seat == self.turn and self.phase == "fate":
            return self._after_fate(moment)
        if seat == self.turn:
            return self._asking_nobody().end_turn(moment)
        if self.phase == "reversing":
            return self._ask_d(self.asked, moment)
        if self.phase == "parrying" and seat == self.reverser:
            return self._move_settled(moment)
        if self.phase == "swapping":
            return self._ask_swap(moment, self.asked)
        return Outcome(self)

    def whereabouts(self, moment: Moment) -> tuple[str, ...]:
        return tuple(telling.counters_of(seat, self.position) for seat in self.playing)

    def place(self, position: object, moment: Moment) -> Outcome[Self]:
        if self.phase not in ("picking", "rolling"):
            raise Illegal(no.CANNOT_FIX_NOW())
        fixed = read_position(position, self.seats, self.options.counters_to_win, self.retired)
        event = Event(say.BOARD_FIXED(), "place")
        last = LastMove(self.last.n + 1, said=(event.text,))
        asked = tuple(offer.question for offer in self.offers(moment))
        game = replace(self, position=fixed, stuck=False)._remembering(last)
        return Outcome(game, (event,), still_open=asked)

    def details(self, moment: Moment) -> RefereeDetails:
        return with_the_board(super().details(moment), self, moment)

    def _lead(self, seat: Seat) -> tuple[int, int]:
        """Counters home, and then how far they have all come."""
        walked = sum(at + 1 for at in self.position.counters[seat] if at is not None)
        return self.position.home(seat), walked

    def standings(self, moment: Moment) -> list[Standing]:
        """After the winner, whoever has most counters home and then has come furthest."""

        def rank(standing: Standing) -> tuple[bool, bool, int, int]:
            assert standing.seat
            return standing.won, standing.seat not in self.retired, *self._lead(standing.seat)

        return [
            each if each.note else replace(each, note=say.COUNTERS_HOME(count=rank(each)[2]))
            for each in sorted(super().standings(moment), key=rank, reverse=True)
        ]
