"""What a device may see. Views are built from allowed fields, never by deleting secrets."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

import msgspec
from msgspec import Struct, structs

from companion.games.colours import Seat
from companion.games.commands import Command
from companion.games.dice import Throw
from companion.games.options import Options
from companion.games.protocol import Level, Standing
from companion.language import ENGLISH, Language
from companion.store.records import Line
from companion.table.state import Previous


class PlayerView(Struct, frozen=True, omit_defaults=True):
    name: str
    seat: Seat | None
    mine: bool
    computer: Level | None = None
    stands_in_for: str | None = None  # who may take this computer's seat back, even under a host


class LessonView(Struct, frozen=True):
    n: int
    text: str


class ClaimView(Struct, frozen=True):
    claim: int
    player: str
    mine: bool
    may_vouch: bool


class Wifi(Struct, frozen=True):
    """The box's own network, while it is up."""

    name: str
    password: str


class JoinView(Struct, frozen=True):
    url: str
    code: str
    network: bool  # without one, the link works on the box alone
    wifi: Wifi | None = None


class LobbyView(Struct, frozen=True, omit_defaults=True):
    """What Start would begin now."""

    game: str
    options: Options
    seats: tuple[Seat, ...]
    why_not: str | None
    left_out: list[str]  # who is here, and would not play
    needs_referee: bool = False  # a computer would play, and cannot see a real board


class ParkedView(Struct, frozen=True):
    number: int
    kind: str
    summary: str
    started: str
    played_ms: int
    position: tuple[str, ...]


class ControlView(Struct, frozen=True):
    """What a host, if there is one, leaves to this device."""

    mine: bool = True  # it may run the table
    screen: int | None = None  # its number, if it is a shared screen
    asking: tuple[int, ...] = ()  # screens: all of them for the host, and otherwise only itself
    sharing: tuple[int, ...] = ()  # likewise


class WaysOut(Struct, frozen=True):
    """How this device could stop the game short, besides ending it."""

    park: bool = False
    finish: Literal["by itself", "asks"] | None = None
    retire: tuple[Seat, ...] = ()


class UndoView(Struct, frozen=True, omit_defaults=True):
    text: str
    prompt: str
    drops: str | None = None  # what else would be lost


class DiceView(Struct, frozen=True):
    last: Throw | None
    thrown: int
    commitment: str
    seed: str | None
    seed_shown: bool


@dataclass(frozen=True, slots=True)
class Action:
    command: Command
    prompt: str

    def on_the_wire(self) -> dict[str, object]:
        return {**msgspec.to_builtins(self.command), "prompt": self.prompt}


@dataclass(frozen=True, slots=True)
class GameView:
    kind: str
    number: int
    mode: str
    phase: str
    turn: str | None
    winners: list[str]
    seats: tuple[Seat, ...]
    options: Options
    dice: DiceView
    standings: list[Standing]
    details: Struct  # the game's own; on the wire its fields stand beside the rest
    secrets: Mapping[str, object]  # likewise


class View(Struct, frozen=True):
    seq: int
    players: list[PlayerView]
    taken: tuple[Seat, ...]
    frozen: bool
    saved: bool
    seeded: bool
    join: JoinView
    game: GameView | None
    actions: list[Action]
    undo: UndoView | None
    log: tuple[Line, ...]
    house_rules: dict[str, Options]  # by game, as last used
    own_boards: list[str]  # the games that are not on their default board
    previous: Previous | None
    claims: list[ClaimView]
    old_guests: bool
    notices: list[str]
    fault: bool = False  # the game's own code failed, so its details may be missing
    lobby: LobbyView | None = None  # a table always gives one
    parked: tuple[ParkedView, ...] = ()
    host: str | None = None
    control: ControlView = ControlView()
    ways_out: WaysOut = WaysOut()
    setting_up: tuple[str, ...] = ()  # where the pieces go, in a game that has just come back
    kept_for: dict[Seat, str] = {}  # its seats whose players are not back yet
    moved: tuple[str, ...] = ()  # players who left this device for a new phone
    may_hint: bool = False
    guided: bool = False
    lesson: LessonView | None = None  # the game's clock and the computers wait until it is read
    seat_languages: dict[Seat, str] = {}  # where the phone of whoever sits there has chosen one

    def name(self, seat: Seat) -> str | None:
        return next((player.name for player in self.players if player.seat == seat), None)

    def to_json(self, language: Language = ENGLISH) -> bytes:
        fields = structs.asdict(self)
        fields["language"] = language.code
        fields["actions"] = [action.on_the_wire() for action in self.actions]
        fields["game"] = self.game and _flatten(self.game)
        fields["log"] = _log_json(self.log, language)
        return language.to_json(fields)


def _flatten(game: GameView) -> dict[str, Any]:
    fields = {name: getattr(game, name) for name in game.__slots__}
    own = {**structs.asdict(fields.pop("details")), **fields.pop("secrets")}
    if not own.keys().isdisjoint(fields):
        fields["details"] = {name: own[name] for name in fields if name in own}
    return own | fields


_latest_logs: dict[Language, tuple[tuple[Line, ...], msgspec.Raw]] = {}


def _log_json(log: tuple[Line, ...], language: Language) -> msgspec.Raw:
    """Worded once for each language, since every phone gets the same."""
    worded, json = _latest_logs.get(language, (None, msgspec.Raw()))
    if worded is not log:
        json = msgspec.Raw(language.to_json([_on_the_wire(line) for line in log]))
        _latest_logs[language] = (log, json)
    return json


def _on_the_wire(line: Line) -> dict[str, object]:
    sent = {"n": line.n, "text": line.phrase, "cue": line.cue, "seat": line.seat, "game": line.game}
    return {**sent, "call": line.call_phrase} if line.call else {**sent}
