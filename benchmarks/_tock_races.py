"""Whole games of refereed Tock, by the real rules, with the same time for every turn."""

import time
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from companion.games.colours import Seat
from companion.games.commands import Command
from companion.games.computer import USUAL_TURN_MS, Level, Situation
from companion.games.dice import Dice
from companion.games.protocol import Moment, Setup
from companion.games.tock import analysis
from companion.games.tock._computer import COMPUTER
from companion.games.tock.board import board_from
from companion.games.tock.moves import Move, Stance
from companion.games.tock.options import TockOptions
from companion.games.tock.referee import RefereeTock


class Result(NamedTuple):
    places: tuple[Seat, ...]
    turns: int  # everyone's, missed ones too
    slowest: float  # the CPU seconds of the longest choice
    seconds: float  # and of all of them
    choices: int


@cache
def _exact(board: str | None) -> dict[Stance, float]:
    return analysis.best_turns(board_from(board))


def turns_after(move: Move, board: str | None = None) -> float:
    """By the board check's own solution, which shares no table with the computer."""
    if move.effect.kind == "home":
        return 0
    return _exact(board)[move.after] + (move.effect.kind == "miss")


def quickest(situation: Situation[RefereeTock]) -> Command:
    """The exact optimum for the fewest turns, which never looks at its watch."""
    turns = [turns_after(move, situation.game.board) for move in situation.game.legal_moves()]
    return situation.commands[turns.index(min(turns))]


def choice_with_ample_time(stance: Stance, roll: int, board: str | None = None) -> Move | None:
    """What hard does there, alone and with an hour on its watch."""
    options, moment = TockOptions(mode="referee", watch_seconds=3600), Moment(0)
    game = RefereeTock.set_up(Setup(("red",), options, board)).start_watches(moment).game
    game = replace(game, phase="moving", stances={"red": stance}, rolls={"red": roll})
    if not game.legal_moves():
        return None
    commands = tuple(offer.command for offer in game.offers(moment))
    choice = COMPUTER.choose(Situation(game, "red", commands, moment))
    return game.legal_moves()[commands.index(choice)]


def race(players: Mapping[Seat, Level | None], number: int, watch_seconds: int = 180) -> Result:
    """A seat with no level plays `quickest`. A roll comes half way through its turn."""
    options = TockOptions(mode="referee", watch_seconds=watch_seconds)
    game = RefereeTock.set_up(Setup(tuple(players), options))
    dice, now, turns, times = Dice(f"tock {number}".encode()), 0, 0, list[float]()
    while not game.over:
        due, seat = now + USUAL_TURN_MS // 2, game.turn
        while game.turn == seat and (deadline := game.deadline()) is not None and deadline <= due:
            now, game = deadline, game.expire(Moment(deadline)).game
        if game.over or game.turn != seat:
            continue
        now = due
        moment, level = Moment(now), players[seat]
        commands = tuple(offer.command for offer in game.offers(moment))
        command = commands[0]
        if len(commands) > 1:
            situation = Situation(game, seat, commands, moment, level or "hard", occasion=number)
            began = time.process_time()
            command = COMPUTER.choose(situation) if level else quickest(situation)
            times += [time.process_time() - began] if level else []
        outcome = game.apply(command, moment, dice)
        cues = [event.cue for event in outcome.events]
        game, turns = outcome.game, turns + cues.count("roll") + cues.count("missed")
        if "lost" in cues:  # the table still spends the rest of the turn on it
            game, now = _wait(game, now + USUAL_TURN_MS // 2)
    return Result(game.places, turns, max(times, default=0), sum(times), len(times))


def _wait(game: RefereeTock, until: int) -> tuple[RefereeTock, int]:
    while (deadline := game.deadline()) is not None and deadline <= until:
        game = game.expire(Moment(deadline)).game
    return game, until
