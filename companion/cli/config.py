"""The configuration file. docs/configuration.md describes it."""

import json
import re
import tomllib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated, Any, TypeVar

import click
import msgspec
from msgspec import Meta

from companion.cli.config_errors import _Decimal, explain, explain_syntax, unknown_name
from companion.games._workbook import LARGEST_FILE, read_file
from companion.games.kinds import kinds
from companion.games.refusals import Malformed, Refusal
from companion.language import ENGLISH, Language, NoSuchLanguage, language_named, supplied
from companion.table import Settings
from companion.table.starting import house_rules
from hardware.wiring import Part, Wiring

T = TypeVar("T")

INSTALLED = Path("/etc/tabletop/tabletop.toml")
LARGEST = 64 * 1024

config_option = click.option(
    "--config",
    "config_file",
    type=click.Path(readable=False, path_type=Path),
    default=lambda: INSTALLED if INSTALLED.is_file() else None,
    metavar="FILE",
    help=f"The wiring, house rules and boards, in TOML.  [default: {INSTALLED}, if it exists]",
)


class BadConfig(click.ClickException):
    """Names the file, the key and the fix."""


def _text(pattern: str, description: str) -> Meta:
    return Meta(pattern=rf"\A{pattern}\Z", description=description)


class Hotspot(Part, frozen=True):
    """The limits keep its QR code coarse enough for a display, and free of escapes."""

    name: Annotated[
        str,
        _text(r"(?! )[A-Za-z0-9 ._-]{1,16}(?<! )", "up to 16 letters, digits, spaces and . _ -"),
    ]
    password: Annotated[
        str, _text(r"[A-Za-z0-9._-]{8,16}", "8 to 16 letters, digits and . _ -, in quotes")
    ]


HostName = Annotated[
    str, _text(r"[A-Za-z0-9_-]+(\.[A-Za-z0-9_-]+)*", 'a bare name, such as "games.example.org"')
]
FileName = Annotated[str, _text(r"[^\x00]+", "a file's name, in quotes")]
LanguageName = Annotated[str, _text(r"[^\x00]+", 'a code such as "de", or a .po file, in quotes')]


class Config(Wiring, frozen=True):
    quiet: bool = False
    host_names: tuple[HostName, ...] = ()
    house_rules: dict[str, dict[str, Any]] = {}
    boards: dict[str, FileName] = {}  # once loaded, the boards themselves in canonical form
    hotspot: Hotspot | None = None
    language: LanguageName = ENGLISH.code  # once loaded, a file's is its whole path
    large_type: bool = False


def load(path: Path | None, *, boards: bool = True) -> Config:
    if path is None:
        return Config()
    try:
        return parse(_head(path, LARGEST), path.parent, boards=boards)
    except Refusal as refusal:
        raise BadConfig(f"{path}: {refusal}") from None


def parse(data: bytes, folder: Path, *, boards: bool = True) -> Config:
    """Boards are looked for from `folder`, unless they are not wanted."""
    tables = _tables(data)
    typed = _tables(data, _Decimal)
    config = _convert(tables, typed, Config)
    for game, rules in config.house_rules.items():
        if game not in kinds():
            raise Malformed(unknown_name("house_rules.", game, list(kinds())))
        _convert(rules, typed["house_rules"][game], kinds()[game].options, f"house_rules.{game}")
        try:
            house_rules(kinds()[game], Settings(), rules)
        except Refusal as refusal:
            raise Malformed(f"house_rules.{game}: {refusal}") from None
    return msgspec.structs.replace(
        config,
        boards=_boards(config.boards, folder) if boards else {},
        language=_language_name(config.language, folder),
    )


def _language_name(name: str, folder: Path) -> str:
    if name in supplied():
        return name
    if not name.endswith(".po"):
        codes = ", ".join(f'"{code}"' for code in supplied())
        raise Malformed(f"language cannot be {name[:80]!r}. Make it {codes} or a .po file.")
    return str(folder / name)


def language_of(config: Config) -> Language:
    """Not read on loading, since silencing the buzzers must not wait for it."""
    name = config.language
    try:
        return language_named(name) if name in supplied() else Language.read(Path(name))
    except NoSuchLanguage as error:
        raise BadConfig(f"language in the configuration: {error}") from None


def text_of(data: bytes) -> str:
    """In any of Notepad's encodings. Keys are ASCII, so a comment may safely be garbled."""
    return data.decode(json.detect_encoding(data), errors="replace")


def games_with_boards() -> list[str]:
    return [name for name, kind in kinds().items() if kind.read_board]


def read_board(game: str, path: Path) -> str:
    if kinds()[game].read_board is None:
        raise Malformed(f"{kinds()[game].title} has only its own board.")
    return read_file(game, _head(path, LARGEST_FILE))


def _head(path: Path, most: int) -> bytes:
    """Enough of a file to tell that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise Malformed(f"It cannot be read ({error.strerror}). Check its name.") from None


def _tables(data: bytes, decimal: Callable[[str], float] = float) -> dict[str, Any]:
    if len(data) > LARGEST:
        raise Malformed("It is over 64 KB, too big for a configuration. Check its name.")
    text = re.sub(r"\r+\n?", "\n", text_of(data)).replace("\xa0", " ")  # as pasted from a page
    try:
        return tomllib.loads(text, parse_float=decimal)
    except ValueError as error:
        raise Malformed(explain_syntax(error, text)) from None
    except RecursionError:
        raise Malformed("Its brackets are nested too deeply.") from None


def _convert(tables: object, typed: object, shape: type[T], where: str = "") -> T:
    """`typed` is the same tables, with their decimals as they were written."""
    try:
        return msgspec.convert(tables, shape)
    except msgspec.ValidationError as error:
        raise Malformed(explain(error, typed, shape, where)) from None


def _boards(files: Mapping[str, str], folder: Path) -> dict[str, str]:
    boards = {}
    for game, name in files.items():
        if game not in games_with_boards():
            raise Malformed(unknown_name("boards.", game, games_with_boards()))
        try:
            boards[game] = read_board(game, folder / name)
        except Refusal as refusal:
            raise Malformed(f"boards.{game} is {name[:80]!r}. {refusal}") from None
    return boards
