"""The --language option."""

from pathlib import Path

import click

from companion.language import ENGLISH, Language, NoSuchLanguage, language_named, supplied


def _read(context: click.Context, option: click.Parameter, typed: str) -> Language:
    try:
        if typed not in supplied() and (Path(typed).suffix or Path(typed).is_file()):
            return Language.read(Path(typed))
        return language_named(typed)
    except NoSuchLanguage as error:
        raise click.BadParameter(str(error)) from None


language_option = click.option(
    "--language",
    default=ENGLISH.code,
    callback=_read,
    metavar="CODE|FILE.po",
    help=f"One of {', '.join(supplied())}, or a translation of your own.",
)
