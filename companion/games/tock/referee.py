"""Tock with the box as referee: it knows where the pieces are, and the squares work the watches."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Self

from msgspec import Struct, field
from msgspec.structs import asdict, replace

from companion.games.colours import Seat
from companion.games.commands import Command, Roll
from companion.games.dice import Dice
from companion.games.grid import SQUARES, Square
from companion.games.messages import NOT_YOUR_TURN
from companion.games.protocol import Event, Moment, Offer, Outcome, Owner, Setup
from companion.games.tock import _messages as say
from companion.games.tock import telling
from companion.games.tock.board import CORNERS, board_from
from companion.games.tock.moves import Move, Stance, after_lost_turn, moves
from companion.games.tock.position import Piece, Position, read_position
from companion.games.tock.race import Race, TockDetails
from companion.language import listed

_ON_THE_BOARD = frozenset(SQUARES)


class MovePiece(Command, tag="move", frozen=True):
    seat: Seat
    start: Square = field(name="from")
    to: Square  # where the die reaches, before any leap

    def __post_init__(self) -> None:
        if self.start not in _ON_THE_BOARD or self.to not in _ON_THE_BOARD:
            raise ValueError(say.NEEDS_SQUARES())


class Choice(Struct, frozen=True):
    """A legal move, with what a player would like to know before making it."""

    to: Square
    ends: Square
    direction: str
    outcome: str


class LastMove(Struct, frozen=True):
    n: int  # counts the game's moves
    seat: Seat
    path: tuple[Square, ...]  # where it began, each square of the roll, and the end of any leap


class RefereeDetails(TockDetails, frozen=True, kw_only=True):
    position: Position
    choices: tuple[Choice, ...]
    last_move: LastMove | None
    squares: dict[Square, str]  # all but the plain ones


class RefereeTock(Race, frozen=True, kw_only=True):
    COMMANDS = (Roll, MovePiece)

    stances: dict[Seat, Stance]
    last_move: LastMove | None = None
    rolled_from: dict[Seat, int] = {}  # the device on which each seat last rolled in good time

    @classmethod
    def set_up(cls, setup: Setup) -> Self:
        return cls.at_the_start(setup, stances={s: Stance(CORNERS[s]) for s in setup.seats})

    @property
    def stance(self) -> Stance:
        return self.stances[self.turn]

    def legal_moves(self) -> tuple[Move, ...]:
        if self.phase != "moving":
            return ()
        return moves(board_from(self.board), self.stances[self.turn], self.rolls[self.turn])

    def offers(self, moment: Moment) -> Iterator[Offer]:
        if self.phase != "moving":
            yield Offer(Roll(self.turn), f"roll {self.turn}")
            return
        start, question = self.stance.square, f"move {self.turn}"
        for move in self.legal_moves():
            yield Offer(MovePiece(self.turn, start, move.to), question)

    def owner(self, command: Command, moment: Moment) -> Owner:
        if isinstance(command, MovePiece) and self.dawdling and command.seat == self.turn:
            return Owner()
        return super().owner(command, moment)

    def why_not(self, command: Command, moment: Moment) -> str:
        assert isinstance(command, Roll | MovePiece)
        seat, player = command.seat or self.turn, moment.player(self.turn)
        if absent := self.why_absent(seat, moment):
            return absent
        if seat != self.turn:
            return NOT_YOUR_TURN(player=player)
        if isinstance(command, Roll):
            return say.MUST_MOVE(player=player, number=self.rolls[seat])
        if self.phase != "moving":
            return say.MUST_ROLL(player=player)
        if command.start != self.stance.square:
            return say.PIECE_IS_ELSEWHERE(player=player, square=self.stance.square)
        return telling.fault(self.stance, self.rolls[seat], command.to, self.legal_moves())

    def apply(self, command: Command, moment: Moment, dice: Dice) -> Outcome[Self]:
        if isinstance(command, MovePiece):
            move = next(move for move in self.legal_moves() if move.to == command.to)
            return self._move(move, moment).then(lambda game: game._land(move, moment))
        assert isinstance(command, Roll)
        seen = replace(command, unseen=False)  # the referee must know the number
        rolled = self.roll(seen, moment, dice)
        if self.rolled_from.get(self.turn) != moment.device:
            rolled = rolled.then(lambda game: game._rolled_elsewhere(moment, late=self.dawdling))
        return rolled.then(lambda game: game._ask_for_a_move(moment))

    def _rolled_elsewhere(self, moment: Moment, *, late: bool) -> Outcome[Self]:
        if late:  # someone else has rolled for them, so they may not be here to move either
            return Outcome(replace(self, dawdling=True))
        return Outcome(replace(self, rolled_from={**self.rolled_from, self.turn: moment.device}))

    def _with_stance(self, stance: Stance) -> Self:
        return replace(self, stances={**self.stances, self.turn: stance})

    def _ask_for_a_move(self, moment: Moment) -> Outcome[Self]:
        game = replace(self, phase="moving")
        if game.legal_moves():
            return Outcome(game)
        stuck = say.NO_DIAGONAL_FITS if self.stance.diagonal else say.NO_MOVE_FITS
        text = stuck(number=self.rolls[self.turn], player=moment.player(self.turn))
        game = self._with_stance(after_lost_turn(self.stance))
        return Outcome(game, (Event(text, "lost", self.turn),)).then(
            lambda game: game.pass_turn(moment)
        )

    def _move(self, move: Move, moment: Moment) -> Outcome[Self]:
        start, end = self.stance.square, move.after.square
        path = (start, *telling.path(start, move.to), *((end,) if end != move.to else ()))
        last = LastMove(self.last_move.n + 1 if self.last_move else 1, self.turn, path)
        event = Event(telling.told(moment.player(self.turn), start, move), "move", self.turn)
        return Outcome(replace(self._with_stance(move.after), last_move=last), (event,))

    def _land(self, move: Move, moment: Moment) -> Outcome[Self]:
        seat = self.turn
        match move.effect.kind:
            case "home":
                return self.home(seat, moment)
            case "reset":
                outcome = self.reset(seat, moment)
            case "stop":
                outcome = self.pause(seat, moment)
            case "miss":
                outcome = self.miss(seat, moment)
            case "diagonal":
                text = say.DIAGONAL_NEXT(player=moment.player(seat))
                outcome = Outcome(self, (Event(text, "diagonal", seat),))
            case _:
                return self.pass_turn(moment)
        return outcome.then(lambda game: game.pass_turn(moment))

    def place(self, position: object, moment: Moment) -> Outcome[Self]:
        """No square acts and no watch changes: a correction is not a move."""
        placed = read_position(position, self.watches, moment, self.retired)
        pieces = {seat: placed.pieces[seat] for seat in self.stances}
        game = replace(
            self.with_turn(placed.turn, moment),
            phase="ready" if self.phase == "ready" else "rolling",
            stances={seat: Stance(p.square, p.heading, p.diagonal) for seat, p in pieces.items()},
            missing=tuple(seat for seat, piece in pieces.items() if piece.miss),
            last_move=self.last_move and replace(self.last_move, path=()),
        )
        moved = [
            say.FIXED_PIECE(player=moment.player(seat), square=piece.square)
            for seat, piece in pieces.items()
            if piece.square != self.stances[seat].square
        ]
        turn = say.FIXED_TURN(player=moment.player(placed.turn))
        text = say.BOARD_FIXED(changes=listed([*moved, turn]))
        return Outcome(game, (Event(text, "place"),))

    def retire_seat(self, seat: Seat, moment: Moment) -> Outcome[Self]:
        stances = {each: stance for each, stance in self.stances.items() if each != seat}
        last = self.last_move
        if last and last.seat == seat:
            last = replace(last, path=())
        outcome = super().retire_seat(seat, moment)
        return outcome.then(lambda game: Outcome(replace(game, stances=stances, last_move=last)))

    def whereabouts(self, moment: Moment) -> tuple[str, ...]:
        return tuple(
            telling.stands(seat, stance, home=seat in self.places)
            for seat, stance in self.stances.items()
        )

    def details(self, moment: Moment) -> RefereeDetails:
        pieces = {
            seat: Piece(stance.square, stance.heading, stance.diagonal, seat in self.missing)
            for seat, stance in self.stances.items()
        }
        return RefereeDetails(
            **asdict(super().details(moment)),
            position=Position(self.turn, pieces),
            choices=tuple(_choice(self.stance.square, move) for move in self.legal_moves()),
            last_move=self.last_move if self.last_move and self.last_move.path else None,
            squares=_marked_squares(self.board),
        )


def _choice(start: Square, move: Move) -> Choice:
    direction = telling.direction(start, move.to)
    return Choice(move.to, move.after.square, direction, telling.foretold(move))


@lru_cache(maxsize=2)
def _marked_squares(board: str | None) -> dict[Square, str]:
    squares = board_from(board).squares
    return {square: str(effect) for square, effect in squares.items() if effect.kind != "plain"}
