"""`tabletop playtest`: computers play a game many times, and say how it went."""

import json
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import click

from companion.cli._language import language_option
from companion.games._workbook import LARGEST_FILE, read_file
from companion.games.computer import LEVELS, Level
from companion.language import ENGLISH, Language
from companion.playtest import Plan, Report, as_json, as_page, as_text, plan_for, playtest

INTERRUPTED = 130


@click.command()
@click.argument("game", type=str.lower)
@click.option(
    "--board", type=click.File("rb"), help="A tock or score board of your own, in a spreadsheet."
)
@click.option(
    "--rule",
    "rules",
    multiple=True,
    metavar="NAME=VALUE",
    help="A house rule, such as watch_seconds=120 or blocks=false.",
)
@click.option("--players", type=int, metavar="N", help="[default: 4, or 2 in score]")
@click.option("--games", type=int, metavar="N", help="[default: as many as take some seconds]")
@click.option(
    "--level",
    type=click.Choice(LEVELS, case_sensitive=False),
    help="How well they play.  [default: hard in tock, otherwise normal]",
)
@click.option(
    "--turn-seconds",
    type=float,
    metavar="S",
    help="How long people take over a turn.  [default: tock 6, racing 3, ludo 8, score 10]",
)
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same report.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json"], case_sensitive=False),
    default="text",
    show_default=True,
)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, readable=False, writable=True, path_type=Path),
    metavar="REPORT.html",
    help="Also write a page of charts.",
)
@click.option("--cores", type=click.IntRange(1, 61), metavar="N", help="[default: all]")
@click.option("--for-server", type=click.Choice(["play", "tell"]), hidden=True)
@language_option
def command(
    game: str,
    board: BinaryIO | None,
    rules: tuple[str, ...],
    level: Level | None,
    form: str,
    output: Path | None,
    cores: int | None,
    for_server: str | None,
    language: Language = ENGLISH,
    **numbers: Any,
) -> int:
    """Have computers play a game many times, and report how fair and how long it is.

    GAME is tock, racing, ludo or score. With a board or a house rule of your own, the standard
    game is played too, to compare. Ctrl-C stops, and reports on the games so far.
    """
    if for_server:
        from companion.cli import _served_playtest

        return (
            _served_playtest.play(game) if for_server == "play" else _served_playtest.tell(language)
        )
    text = read_file(game, board.read(LARGEST_FILE + 1)) if board else None
    plan = plan_for(game, board=text, rules=dict(map(_rule, rules)), level=level, **numbers)
    if output == Path("-"):
        raise click.UsageError("Standard output has the report, so give -o a file’s name.")
    if output and not os.access(output if output.exists() else output.parent, os.W_OK):
        raise click.ClickException(f"Cannot write {output}: no such folder, or no permission.")
    report = _run(plan, cores)
    if report is None:
        click.echo("Stopped before any game had ended.", err=True)
        return INTERRUPTED
    try:
        if output:
            output.write_text(as_page(report, language), "utf-8")
            click.echo(f"Wrote the charts to {click.format_filename(output)}.", err=True)
    finally:  # a full disk must not lose the games
        click.echo(as_json(report, language) if form == "json" else as_text(report, language))
    return INTERRUPTED if report.ending == "stopped" else 0


def _rule(typed: str) -> tuple[str, object]:
    """What is neither a number nor JSON is passed on as it is, to be judged by its rule."""
    name, equals, value = (part.strip() for part in typed.partition("="))
    if not equals:
        raise click.UsageError(f"Give --rule as NAME=VALUE, not “{typed[:40]}”.")
    try:
        return name, int(value) if value.isdecimal() else json.loads(value.lower())
    except (ValueError, RecursionError):
        return name, value


def _run(plan: Plan, cores: int | None) -> Report | None:
    with _interruptible() as stopped, _progress() as progress:
        try:
            return playtest(plan, cores=cores, progress=progress, stopped=stopped)
        except BrokenExecutor:
            raise click.ClickException("A process that was playing the games was killed.") from None


@contextmanager
def _interruptible() -> Iterator[Callable[[], bool]]:
    stop = threading.Event()
    signals = (signal.SIGINT, signal.SIGTERM)
    before = [signal.signal(each, lambda *_: stop.set()) for each in signals]
    try:
        yield stop.is_set
    finally:
        for each, handler in zip(signals, before, strict=True):
            signal.signal(each, handler)


@contextmanager
def _progress() -> Iterator[Callable[[int, int], None]]:
    """On a terminal one line is rewritten; a log gets a line for each tenth."""
    live, shown = sys.stderr.isatty(), -1

    def show(played: int, total: int) -> None:
        nonlocal shown
        step = played * (100 if live else 10) // total
        if step != shown:
            line = f"Playing: {100 * played // total}%"
            click.echo(f"\r{line} (Ctrl-C stops)" if live else line, nl=not live, err=True)
        shown = step

    try:
        yield show
    finally:
        if live:
            click.echo(f"\r{'':40}\r", nl=False, err=True)
