"""Ludo's computer player.

Normal takes what looks best straight away. Easy does too, but overlooks most of its choices. Hard
sees danger, looks ahead to the Ds and Es, and saves each token for the round that suits it.
"""

import time
from random import Random

from companion.games.commands import Command
from companion.games.computer import THINKING_SECONDS, Computer, Situation
from companion.games.ludo._choices import at_a_glance, changes, looking_ahead
from companion.games.ludo._outlook import LAP, WON, KeenOutlook, Outlook
from companion.games.ludo._picking import Picker, best_swap
from companion.games.ludo._reasons import reason
from companion.games.ludo.referee import RefereeLudo
from companion.games.ludo.referee_commands import Pass
from companion.games.ludo.rounds import Pick

POSITIONS_A_SECOND = 4000  # about a fifth of what a desktop manages
NOTICES = 0.4  # the chance that easy thinks of any one choice
GREAT_SWAP = 15  # squares: enough for normal to pick E at once


class LudoComputer(Computer[RefereeLudo]):
    def __init__(self) -> None:
        self.positions = 0  # that hard has judged, for the benchmark

    def choose(self, situation: Situation[RefereeLudo]) -> Command:
        if len(situation.commands) == 1:
            return situation.commands[0]
        if situation.level == "hard":
            return self._hard(situation)
        if situation.game.phase == "picking":
            return _any_token(situation)
        eye = Outlook(situation.game, situation.seat)
        values = at_a_glance(situation.game, situation.commands, eye)
        ranked = dict(zip(situation.commands, values, strict=True))
        seen = _noticed(situation, ranked) if situation.level == "easy" else ranked
        return max(seen, key=ranked.__getitem__)

    def explain(self, situation: Situation[RefereeLudo], command: Command) -> str:
        return reason(situation.game, command, situation.moment)

    def _hard(self, situation: Situation[RefereeLudo]) -> Command:
        game, seat, commands = situation.game, situation.seat, situation.commands
        work = POSITIONS_A_SECOND * min(situation.seconds, THINKING_SECONDS)
        eye = KeenOutlook(game, seat, work, time.process_time() + situation.seconds)
        if game.phase == "picking":
            scores = Picker(game, eye, _luck(situation)).scores()
            choice: Command = Pick(seat, max(scores, key=scores.__getitem__))
        else:
            deep = looking_ahead(game, commands, eye) if game.phase == "moving" else None
            values = deep or at_a_glance(game, commands, eye)
            choice = commands[values.index(max(values))]
        self.positions += eye.positions
        return choice


def _luck(situation: Situation[RefereeLudo]) -> Random:
    game = situation.game
    return situation.luck(game.round, game.phase, game.turn)


def _any_token(situation: Situation[RefereeLudo]) -> Command:
    game, seat = situation.game, situation.seat
    if situation.level == "normal":
        hand = game.hands[seat]
        if "E" in hand and best_swap(game.position, Outlook(game, seat)) > GREAT_SWAP:
            return Pick(seat, "E")
        if "C" in hand and game.position.next_out(seat):
            return Pick(seat, "C")
    return _luck(situation).choice(situation.commands)


def _noticed(situation: Situation[RefereeLudo], values: dict[Command, float]) -> list[Command]:
    """It overlooks no win, parry or least loss, and never springs a lap on a beginner."""
    game, commands = situation.game, situation.commands
    must = game.phase == "parrying" or (game.phase == "fate" and game.losing)
    if must or max(map(abs, values.values())) > WON / 2:
        return list(commands)
    luck = _luck(situation)
    seen = [
        command
        for command, hops in zip(commands, changes(game, commands), strict=True)
        if isinstance(command, Pass)
        or (
            luck.random() < NOTICES
            and not (game.phase == "swapping" and any(abs(h.gain) > LAP for h in hops))
        )
    ]
    return seen or [luck.choice(commands)]


COMPUTER = LudoComputer()
