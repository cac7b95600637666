"""`tabletop doctor`: finds what is wrong with the set-up or the wiring, and says how to mend it."""

import logging
import signal
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

import click

from companion.cli import config, network
from companion.cli.walkthrough import Walkthrough
from hardware import board, examination
from hardware._cables import cables
from hardware.box import Box
from hardware.errors import HardwareFault, PinsHeld
from hardware.examination import Finding
from hardware.pi import open_box, silence_buzzers
from hardware.wiring import Wiring

_COLOURS = {"ok": "green", "note": "yellow", "fault": "red"}


@click.command("doctor")
@config.config_option
@click.option("--interactive", is_flag=True, help="Tries each display, buzzer and button with you.")
@click.option("--silence", is_flag=True, help="Only switches the buzzers off, after a crash.")
def command(config_file: Path | None, interactive: bool, silence: bool) -> int:
    """Check the wiring and the set-up."""
    if silence:
        return _silence(config_file)
    logging.getLogger("hardware").setLevel(logging.ERROR)  # its warnings are findings here
    for name in ("SIGTERM", "SIGHUP"):  # as for Ctrl+C, so that no buzzer is left on
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    faults = []
    walk = partial(_walk, config_file) if interactive else None
    with closing(examine(config_file, board.ROOT, walk)) as findings:
        for finding in findings:
            _print(finding)
            faults += [finding] * (finding.verdict == "fault")
    if faults:
        click.echo("\nTo mend:" if interactive else f"\nFaults to mend: {len(faults)}.")
        for finding in faults if interactive else ():
            _print(finding)
    elif interactive or not board.is_pi(board.ROOT):
        click.echo("\nNo faults found.")
    else:
        click.echo("\nNo faults found. To look for crossed wires, add --interactive.")
    return 1 if faults else 0


def _walk(config_file: Path | None, box: Box) -> Iterator[Finding]:
    language = config.language_of(config.load(config_file, boards=False))
    return Walkthrough(box, time.sleep, language).findings()


def _print(finding: Finding) -> None:
    verdict = finding.verdict.upper() if finding.verdict == "fault" else finding.verdict
    mark = click.style(f"{verdict:6}", fg=_COLOURS[finding.verdict], bold=True)
    click.echo(f"{mark}{finding.part:16}{finding.text}")
    if finding.fix:
        click.echo(f"{'':22}{finding.fix}")


def _silence(config_file: Path | None) -> int:
    wiring: Wiring
    try:
        wiring = config.load(config_file, boards=False)  # a buzzer must not wait for a workbook
    except config.BadConfig:
        wiring = Wiring()  # the file may have been spoilt while the box ran
    silence_buzzers(wiring, board.ROOT)
    return 0


def examine(
    config_file: Path | None, root: Path, walk: Callable[[Box], Iterator[Finding]] | None
) -> Generator[Finding, None, None]:
    try:
        chosen = config.load(config_file)
        config.language_of(chosen)
    except config.BadConfig as error:
        yield Finding("fault", "Configuration", error.message, "Mend it, and run this again.")
        return
    yield Finding("ok", "Configuration", str(config_file or "none, so the defaults"))
    yield _network(chosen)
    if not board.is_pi(root):
        yield Finding(
            "fault" if walk else "note",
            "Computer",
            "This is not a Raspberry Pi, so there are no pins, bus or displays to check.",
            "`tabletop serve` simulates the box here: open its /box page.",
        )
        return
    yield Finding("ok", "Computer", board.model(root))
    yield from examination.pin_choices(chosen, root)
    bus = list(examination.bus_device(chosen, root)) if chosen.panels else []
    yield from bus
    has_bus = bool(bus) and all(finding.verdict == "ok" for finding in bus)
    try:
        yield from _box(chosen, root, has_bus, walk)
    except PinsHeld:
        yield Finding(
            "fault",
            "Pins",
            "The service, or another table, holds the pins, so the wiring was not checked.",
            "Run `sudo systemctl stop tabletop`, this again, and `sudo systemctl start tabletop`.",
        )
    except HardwareFault as fault:
        yield Finding("fault", "Pins", str(fault))


def _network(chosen: config.Config) -> Finding:
    address = network.own_address()
    if address is None:
        fix = "Join a Wi-Fi network, or run the installer with --hotspot."
        return Finding("note", "Network", "None: the buttons work, but phones cannot join.", fix)
    if chosen.hotspot and address == network.HOTSPOT_ADDRESS:
        return Finding("ok", "Network", f"{address}, on its own Wi-Fi, {chosen.hotspot.name}")
    return Finding("ok", "Network", address)


def _box(
    wiring: Wiring, root: Path, has_bus: bool, walk: Callable[[Box], Iterator[Finding]] | None
) -> Iterator[Finding]:
    back_end = board.choose_back_end(root)
    if back_end.device.exists():
        yield examination.permission(back_end.device, "gpio")
    with closing(open_box(wiring, root=root)) as box:
        yield Finding("ok", "Pins", f"{back_end.library} on {back_end.device}")
        if has_bus:
            yield from (displays := list(examination.displays(wiring, box.bus)))
            if all(finding.verdict == "ok" for finding in displays):
                yield from cables(wiring, box.bus, root)
        for name in box.buttons.stuck():
            fix = (
                f"Look for a short from GPIO {wiring.button_pins[name]} to ground, "
                "or turn a four-legged button a quarter turn."
            )
            yield Finding("fault", "Buttons", f"{name} is down with nobody pressing it.", fix)
        if not box.buttons.stuck():
            yield Finding("ok", "Buttons", f"all {len(box.buttons.names)} are up")
        if walk:
            yield from walk(box)
