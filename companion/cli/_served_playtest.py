"""The two halves of a playtest that the server asks for. It never loads the lab itself."""

import os
import signal
import sys
import threading

import click
import msgspec

from companion.language import Language
from companion.playtest import Report, as_page, plan_for, playtest, verdict


def play(game: str) -> int:
    """Reads one line of JSON, and plays until it is done or standard input is closed.

    So it cannot outlive the server. It prints its progress, from 0 to 1, and last the report.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # at a terminal, that is meant for the server
    asked = msgspec.json.decode(sys.stdin.buffer.readline())
    seats = tuple(asked.pop("seats"))
    plan, stop = plan_for(game, players=seats, **asked), threading.Event()

    def listen() -> None:
        os.read(sys.stdin.fileno(), 1)  # unbuffered, or Python could not exit while it waits
        stop.set()

    threading.Thread(target=listen, daemon=True).start()
    report = playtest(
        plan, cores=1, progress=lambda played, of: click.echo(played / of), stopped=stop.is_set
    )
    if report:
        click.echo(msgspec.json.encode(report))
    return 0


def tell(language: Language) -> int:
    """Words a report from standard input, for each reader in their own language."""
    report = msgspec.json.decode(sys.stdin.buffer.read(), type=Report)
    told = {"verdict": verdict(report, language), "page": as_page(report, language)}
    click.echo(language.to_json(told))
    return 0
