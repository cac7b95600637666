"""The process that thinks for computers and hints. It reads pickled questions, and answers each."""

import pickle
import signal
import sys
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from companion.games.commands import Command
from companion.games.computer import Situation, computer_for
from companion.games.kinds import kinds


@dataclass(frozen=True)
class Question:
    kind: str
    situation: Situation[Any]
    explain: bool = False


Answer = tuple[Command, str]  # the choice, and the reason if that was asked for


def answer(question: Question) -> Answer:
    situation = question.situation
    computer = computer_for(kinds()[question.kind], situation.game.options.mode)
    command = computer.choose(situation)
    if command not in situation.commands:
        raise ValueError(f"{question.kind} chose {command}, which is not on offer")
    return command, computer.explain(situation, command) if question.explain else ""


def main() -> None:
    """It ends when its input does, so it cannot outlive the server."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
    with suppress(EOFError, BrokenPipeError):
        while True:
            pickle.dump(answer(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
