"""The table's own commands, and the reading of any command off the wire."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from companion.games.colours import Seat
from companion.games.commands import Command
from companion.games.decoding import decode
from companion.games.kinds import kinds
from companion.games.protocol import Game, Level
from companion.games.refusals import Illegal, Malformed
from companion.table import _messages as say


class PeopleCommand(Command, frozen=True):
    """Changes who is here, or where they sit."""


class AddPlayer(PeopleCommand, tag="add_player", frozen=True):
    name: str


class Sit(PeopleCommand, tag="sit", frozen=True):
    seat: Seat
    player: str | None = None
    guest: bool = False  # for someone who gives no name, as at a station
    computer: Level | None = None


class Stand(PeopleCommand, tag="stand", frozen=True):
    seat: Seat


class Rename(PeopleCommand, tag="rename", frozen=True):
    player: str
    name: str


class Remove(PeopleCommand, tag="remove", frozen=True):
    player: str


class Reclaim(PeopleCommand, tag="reclaim", frozen=True):
    player: str


class Vouch(PeopleCommand, tag="vouch", frozen=True):
    claim: int
    agree: bool


class Host(PeopleCommand, tag="host", frozen=True):
    player: str | None


class AskControl(PeopleCommand, tag="ask_control", frozen=True):
    """A shared screen asks the host to let it run the table too."""


class ShareControl(PeopleCommand, tag="share_control", frozen=True):
    screen: int
    agree: bool


class NewEvening(Command, tag="new_evening", frozen=True): ...


class SameEvening(Command, tag="same_evening", frozen=True): ...


class Start(Command, tag="start", frozen=True):
    """With no game, it begins what the lobby shows."""

    game: str | None = None
    seats: Annotated[tuple[Seat, ...], Meta(max_length=4)] | None = None
    options: dict[str, Any] | None = None
    again: bool = False  # the game on the table, with the opening move passed on
    guided: bool = False  # against an easy computer, with each rule taught as it comes up


class Choose(Command, tag="choose", frozen=True):
    game: str
    options: dict[str, Any] | None = None
    seats: Annotated[tuple[Seat, ...], Meta(max_length=4)] | None = None  # until someone moves
    usual: bool = False  # forgets the remembered rules first


class Park(Command, tag="park", frozen=True): ...


class Unpark(Command, tag="unpark", frozen=True):
    number: int


class Discard(Command, tag="discard", frozen=True):
    number: int


class Finish(Command, tag="finish", frozen=True):
    winners: Annotated[tuple[Seat, ...], Meta(max_length=4)] | None = None


class Retire(Command, tag="retire", frozen=True):
    seat: Annotated[str, Meta(max_length=24)]


class End(Command, tag="end", frozen=True):
    finished: bool = False  # its sender saw a result, so it must not end a game that is on again


class Freeze(Command, tag="freeze", frozen=True): ...


class Thaw(Command, tag="thaw", frozen=True): ...


class Undo(Command, tag="undo", frozen=True): ...


class Place(Command, tag="place", frozen=True):
    position: dict[str, Any]


class GotIt(Command, tag="got_it", frozen=True):
    lesson: int | None = None  # its number, so that a second tap does not take down the next
    enough: bool = False  # no more lessons in this game


class SetLanguage(Command, tag="language", frozen=True):
    language: Annotated[str, Meta(max_length=35)]


# A game may have had a command of its own by one of these names first, and then it keeps it.
_YIELDING: tuple[type[Command], ...] = (
    *(Choose, Park, Unpark, Discard, Finish, Retire),
    *(Host, AskControl, ShareControl, GotIt, SetLanguage),
)
TABLE_COMMANDS: tuple[type[Command], ...] = (
    *(AddPlayer, Sit, Stand, Rename, Remove, Reclaim, Vouch, NewEvening, SameEvening),
    *(Start, End, Freeze, Thaw, Undo, Place),
    *_YIELDING,
)


class Envelope(Struct, frozen=True):
    id: Annotated[str, Meta(min_length=1, max_length=200)]
    type: str
    prompt: str | None = None
    game_number: Annotated[int, Meta(ge=0)] | None = None  # what its sender saw; 0 is the lobby


def open_envelope(message: object) -> tuple[Envelope, dict[str, Any]]:
    """Parts what every command carries from the command's own fields."""
    fields: dict[str, Any] = decode(message, dict[str, Any], say.A_COMMAND())
    envelope = decode(fields, Envelope, say.A_COMMAND())
    carried = ("id", "prompt", "game_number")
    return envelope, {key: value for key, value in fields.items() if key not in carried}


def read_command(fields: dict[str, Any], game: Game | None) -> Command:
    wanted = fields["type"]
    for shape in sorted(
        TABLE_COMMANDS + (game.COMMANDS if game else ()), key=_YIELDING.__contains__
    ):
        if shape.tag() == wanted:
            return decode(fields, shape, f"“{wanted}”")
    games = (each for kind in kinds().values() for each in kind.modes.values())
    faults = []
    for shape in (shape for each in games for shape in each.COMMANDS if shape.tag() == wanted):
        try:
            decode(fields, shape, f"“{wanted}”")
        except Malformed as fault:
            faults.append(fault)
        else:  # some other game would take it
            raise Illegal(say.NOT_IN_THIS_GAME(name=wanted) if game else say.NO_GAME())
    raise faults[0] if faults else Malformed(say.NO_SUCH_COMMAND(name=wanted[:24]))
