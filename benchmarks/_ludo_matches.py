"""Whole games of refereed Ludo, by the real rules, between computers and simple rivals."""

import time
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from companion.games.colours import SEATS, Seat
from companion.games.commands import Command
from companion.games.computer import LEVELS, Situation, commands_of, seat_of
from companion.games.dice import Dice
from companion.games.ludo._computer import COMPUTER
from companion.games.ludo.options import LudoOptions
from companion.games.ludo.referee import RefereeLudo
from companion.games.ludo.referee_commands import Move
from companion.games.protocol import Moment, Setup

NOW = Moment(0)


class Result(NamedTuple):
    won: bool
    slowest: float  # the CPU seconds of the longest choice that the one player made
    seconds: float  # and of all of them
    positions: int


def greedy(
    game: RefereeLudo, seat: Seat, commands: Sequence[Command], luck: Random, *, keen: bool = False
) -> Command:
    """Whatever leaves it furthest ahead of the others' mean, one move on.

    A pick moves nothing, so it picks at random. It sees that a parry keeps its move. Ties go by
    lot, unless it is `keen`: then, of two moves that go as far, it takes the front counter's. That
    leaves a counter by its start to swap for a lap, and so is worth a great deal.
    """
    if game.phase == "picking":
        return luck.choice(commands)

    def lead(command: Command) -> float:
        after = game.apply(command, NOW, Dice(b"")).game
        # A counter that comes out for whoever is next is no part of this move.
        entered = {h.who for h in after.last.hops if h.end == 0 and game.position[h.who] is None}
        come = {
            each: sum(
                at + 1 for n, at in enumerate(row) if at is not None and (each, n) not in entered
            )
            for each, row in after.position.counters.items()
        }
        own = come.pop(seat)
        won = 0 if after.winner is None else 1000 if after.winner == seat else -1000
        front = game.position.counters[seat][command.counter] if isinstance(command, Move) else 0
        return own - sum(come.values()) / len(come) + won + keen * (front or 0) / 1000

    leads = [lead(command) for command in commands]
    return luck.choice([c for c, each in zip(commands, leads, strict=True) if each == max(leads)])


def play(player: str, rivals: str, number: int, counters_to_win: int = 4) -> Result:
    """One player against three of a kind: a level, "random", "greedy" or "keen greedy"."""
    own, luck = SEATS[number % 4], Random(number)  # so its seat goes round
    dice = Dice(f"ludo {number}".encode())
    options = LudoOptions(mode="referee", counters_to_win=counters_to_win)
    game = RefereeLudo.set_up(Setup(SEATS, options))
    times, judged = [0.0], COMPUTER.positions
    while not game.over:
        seats = (seat_of(game, offer.command, NOW) for offer in game.offers(NOW))
        seat = next(seat for seat in seats if seat and not game.has_answered(seat))
        commands, began = commands_of(game, seat, NOW), time.process_time()
        command = _choice(player if seat == own else rivals, game, seat, commands, number, luck)
        if seat == own:
            times.append(time.process_time() - began)
        game = game.apply(command, NOW, dice).game
    return Result(game.winner == own, max(times), sum(times), COMPUTER.positions - judged)


def _choice(
    who: str, game: RefereeLudo, seat: Seat, commands: tuple[Command, ...], n: int, luck: Random
) -> Command:
    if len(commands) == 1:
        return commands[0]
    seen = game.without_secrets()
    for level in LEVELS:
        if who == level:
            return COMPUTER.choose(Situation(seen, seat, commands, NOW, level, occasion=n))
    if who == "random":
        return luck.choice(commands)
    return greedy(seen, seat, commands, luck, keen={"greedy": False, "keen greedy": True}[who])
