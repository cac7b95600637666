"""`tabletop serve`: runs the table, the box and the pages until it is told to stop."""

import io
import logging
import os
import re
import secrets
import socket
import sys
import threading
import webbrowser
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import click
import segno
from click.core import ParameterSource

from companion.cli import config, network
from companion.cli._display_choices import DisplayChoices
from companion.cli._language import language_option
from companion.cli._quiet import QuietChoice
from companion.cli._running import Parts, Running
from companion.cli._wifi import WifiNews
from companion.cli.data import data_option, sole_use_of
from companion.cli.memory import give_back_large_blocks, set_libraries_aside, share_one_heap
from companion.cli.watch import Stop, keep_watch
from companion.console import Console
from companion.games.kinds import kinds
from companion.games.refusals import Refusal
from companion.language import ENGLISH, Language
from companion.store.journal import Journal
from companion.table import Settings, Table
from companion.table._this_box import Displays, ThisBox
from companion.table.names import tidy_code
from companion.table.views import Wifi
from companion.wifi import SimulatedWifi, WifiClient
from hardware.board import is_pi
from hardware.pi import open_box
from hardware.simulated import SimulatedBox
from web._machine import Machine
from web.app import create_app
from web.server import Server, listen_on


def _code(context: click.Context, option: click.Parameter, typed: str | None) -> str | None:
    if typed is not None and not re.fullmatch(r"[A-Z0-9]{4}", tidy_code(typed)):
        raise click.BadParameter("it takes four letters or digits, such as ABCD.")
    return typed and tidy_code(typed)


def _boards(
    context: click.Context, option: click.Parameter, typed: tuple[str, ...]
) -> dict[str, str]:
    return dict(_board(each) for each in typed)


def _board(typed: str) -> tuple[str, str]:
    """Without GAME=, a file is for the one game that can read it."""
    game, _, name = typed.partition("=")
    games, name = ([game], name) if game in kinds() else (config.games_with_boards(), typed)
    boards, refusals = {}, {}
    for game in games:
        try:
            boards[game] = config.read_board(game, Path(name))
        except Refusal as refusal:
            refusals[str(refusal)] = game
    if len(boards) == 1:
        return boards.popitem()
    if boards:
        raise click.BadParameter(f"{name} suits several games. Say which, as in {game}={name}.")
    why = (f"For {game}: {why}" if len(refusals) > 1 else why for why, game in refusals.items())
    raise click.BadParameter(f"{name}: {' '.join(why)}")


@click.command("serve")
@click.option(
    "--hardware",
    type=click.Choice(["auto", "pi", "mock"]),
    default="auto",
    help="The real box or a simulated one. auto is pi on a Raspberry Pi.",
)
@click.option("--host", default="0.0.0.0", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@data_option
@config.config_option
@click.option(
    "--board",
    "boards",
    multiple=True,
    callback=_boards,
    metavar="[GAME=]FILE",
    help="A Tock or Score board of your own, as a spreadsheet.",
)
@click.option("--code", callback=_code, help="A fixed join code.")
@click.option("--seed", type=int, help="Makes the dice repeatable, and so no longer secret.")
@click.option("--allow-host", multiple=True, metavar="NAME", help="Another name for this machine.")
@click.option(
    "--power-off-file",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Holding START in the lobby creates this file, for systemd to act on.",
)
@language_option
@click.option("--open", "open_browser", is_flag=True, help="Opens the virtual box in a browser.")
def command(
    hardware: str,
    host: str,
    port: int,
    data: Path,
    config_file: Path | None,
    boards: dict[str, str],
    code: str | None,
    seed: int | None,
    allow_host: tuple[str, ...],
    power_off_file: Path | None,
    open_browser: bool,
    language: Language = ENGLISH,
) -> None:
    """Run the table: the box, and the pages for phones."""
    logging.basicConfig(format="%(levelname)s: %(message)s")
    share_one_heap()
    give_back_large_blocks()
    set_libraries_aside()
    chosen = config.load(config_file)
    if click.get_current_context().get_parameter_source("language") is ParameterSource.DEFAULT:
        language = config.language_of(chosen)
    settings = Settings(code, seed, chosen.house_rules, chosen.boards | boards, language)
    stop = Stop()
    with ExitStack() as running:
        listener = running.enter_context(_listen(host, port))
        renew_lock = running.enter_context(sole_use_of(data))
        real = hardware == "pi" or (hardware == "auto" and is_pi())
        simulated = None if real else SimulatedBox(chosen)
        box = simulated.box if simulated else open_box(chosen)
        running.callback(box.close)
        stop.at_once = box.buzzers.close
        port = listener.getsockname()[1]
        names = (host, *allow_host, *chosen.host_names)
        box_key = secrets.token_urlsafe(16)
        quiet = QuietChoice(data, chosen.quiet)
        wifi = WifiClient() if real else SimulatedWifi()
        power_off = power_off_file.touch if power_off_file else None
        this_box = _this_box(quiet, DisplayChoices(data, Displays(language, chosen.large_type)))
        machine = Machine(this_box, wifi, power_off, quiet.keep)

        def open_table() -> Table:
            return Table(Journal(data), replace(settings, language=this_box.displays.language))

        def parts_of(table: Table) -> Parts:
            _warn_of_uploads(table)
            news = WifiNews(table, wifi)

            def follow_network() -> None:
                find_address(table, host, port, chosen.hotspot)
                news.look()

            follow_network()
            app = create_app(table, simulated, names, box_key, machine=machine, wiring=chosen)
            console = Console(table, box, power_off=power_off, this_box=this_box)
            return Parts(Server(app, listener.dup()), console, follow_network)

        serving = Running(machine, open_table, parts_of)
        running.callback(serving.stop)
        serving.start()
        running.callback(box.buzzers.close)  # first, as the rest may wait for the table's lock
        here = network.link("localhost" if host in network.EVERYWHERE else host, port)
        _welcome(serving.table, here if simulated else None, box_key, open_browser)

        def look_round() -> None:
            renew_lock()
            serving.look_round()

        keep_watch(stop, (serving.alive,), look_round)


def _this_box(quiet: QuietChoice, choices: DisplayChoices) -> ThisBox:
    this_box = ThisBox(quiet=quiet.read())
    this_box.displays, this_box.keep_displays = choices.read(), choices.keep
    this_box.configured_language = choices.configured.language
    return this_box


def _listen(host: str, port: int) -> socket.socket:
    try:
        return listen_on(host, port)
    except (OSError, UnicodeError, TypeError) as error:
        why = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        message = f"Cannot listen on {host} port {port}: {why}. Try another --host or --port."
        raise click.ClickException(message) from None


def _warn_of_uploads(table: Table) -> None:
    for game, board in table.settings.boards.items():
        if table.board(game) != board:
            logging.warning(
                "%s keeps the board that was uploaded from a phone. "
                "To use the file, choose “Back to the usual board” there.",
                kinds()[game].title,
            )


def find_address(table: Table, host: str, port: int, hotspot: config.Hotspot | None) -> None:
    address = network.own_address() if host in network.EVERYWHERE else host
    is_up = address == network.HOTSPOT_ADDRESS
    table.set_address(
        network.link(address or "localhost", port),
        network=address is not None,
        wifi=Wifi(hotspot.name, hotspot.password) if hotspot and is_up else None,
    )


def _welcome(table: Table, virtual_box_at: str | None, box_key: str, open_browser: bool) -> None:
    join = table.view().join
    address = join.url.partition("/J/")[0]
    if "JOURNAL_STREAM" not in os.environ or sys.stdout.isatty():  # nobody scans a system log
        picture = io.StringIO()
        unicode = (sys.stdout.encoding or "").lower().startswith("utf")
        segno.make_qr(join.url.upper()).terminal(picture, border=2, compact=unicode)
        click.echo(picture.getvalue(), color=True)
    click.echo(f"Phones:       {join.url}   (join code {join.code})")
    click.echo(f"Big screen:   {address}/table?code={join.code}")
    if virtual_box_at:
        box = f"{virtual_box_at}/box?code={join.code}&key={box_key}"
        click.echo(f"Virtual box:  {box}   (keep it private)")
        if address != virtual_box_at:
            click.echo(f"  elsewhere:  {address}/box?key={box_key}")
        # With no desktop, a text browser would take over the terminal.
        if open_browser and (
            sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & {*os.environ}
        ):
            threading.Thread(target=webbrowser.open, args=(box,), daemon=True).start()
    click.echo("Ctrl+C stops it. Games are saved as they go.")
