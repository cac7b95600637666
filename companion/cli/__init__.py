"""The `tabletop` command. It reads the configuration and wires everything together."""

import importlib
import sys

import click

from companion.games.refusals import Refusal
from companion.store.database import StoreError
from hardware.errors import HardwareFault

__all__ = ["main"]

# Each is a module with a click command named `command`, imported only when it is wanted.
_MODULES = (
    "serve",
    "doctor",
    "print",
    "case",
    "board",
    "playtest",
    "export",
    "verify",
    "backup",
    "restore",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        module = importlib.import_module(f"companion.cli.{cmd_name}")
        command: click.Command = module.command
        return command


@click.group(cls=_Commands, invoke_without_command=True)
@click.version_option(package_name="tabletop-companion")
@click.pass_context
def tabletop(context: click.Context) -> None:
    """Stopwatches, dice, bets and secret tokens for people sitting at a real board."""
    if context.invoked_subcommand is None:
        click.echo(context.get_help())


def main(arguments: list[str] | None = None) -> None:
    """A user's mistake ends in one line on standard error, never in a traceback."""
    try:
        sys.exit(tabletop.main(arguments, "tabletop", standalone_mode=False) or 0)
    except click.ClickException as error:
        problem, status = error.format_message(), error.exit_code
    except (Refusal, StoreError, HardwareFault) as error:
        problem, status = str(error), 1
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        problem, status = f"{where}{error.strerror or error}", 1
    except click.Abort:
        sys.exit(130)
    click.echo(f"tabletop: {' '.join(problem.split())}", err=True)
    sys.exit(status)
