"""The one protocol between the table and a game.

A game is a frozen struct. It lists what may be done, and gives the game that follows:

    def offers(self, moment):
        yield Offer(Roll(self.turn), "roll")

    def apply(self, command, moment, dice):
        number = dice.roll(command.number)
        event = Event(ROLLED(player=moment.player(self.turn), number=number), "roll", self.turn)
        return Outcome(replace(self, last_roll=Throw(number)), (event,))

Wherever it gives text, that is a phrase from `companion.language` or else a plain string.
docs/architecture.md has a whole game.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, auto
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

from msgspec import Struct, structs

from companion.games.colours import SEATS, Seat
from companion.games.commands import Command
from companion.games.dice import Dice, Throw
from companion.games.messages import CANNOT_FINISH, COLOUR_NAMES, NO_REFEREE, NOT_NOW
from companion.games.options import Mode, Options
from companion.games.refusals import Illegal
from companion.language import person

BOX = 0  # the device number of the box's own buttons

Level = Literal["easy", "normal", "hard"]  # of a computer player

G_co = TypeVar("G_co", bound="Game", covariant=True)
G = TypeVar("G", bound="Game")


class Person(Struct, frozen=True):
    id: int
    name: str
    seat: Seat | None = None
    computer: Level | None = None

    @property
    def named(self) -> str:
        """As an argument for a message."""
        return person(self.name, self.seat)


@dataclass(frozen=True)
class Moment:
    """All that a game may know of the world: its clock, who is here, and who is asking."""

    now: int  # milliseconds on the game clock
    people: tuple[Person, ...] = ()  # in the order they joined
    device: int = BOX
    holders: tuple[Person, ...] | None = None  # whose result each seat's is, if not the sitters'
    pressed_ago: int = 0  # milliseconds since the button's contact closed, if a button is asking

    @property
    def pressed(self) -> int:
        """When the finger came down, before debouncing. For a phone, that is `now`."""
        return self.now - self.pressed_ago

    def name(self, seat: Seat, otherwise: str | None = None) -> str:
        sitting = (each.name for each in self.people if each.seat == seat)
        return next(sitting, otherwise or seat.title())

    def player(self, seat: Seat, otherwise: str | None = None) -> str:
        """The same as an argument for a message: whoever sits there, or else its colour."""
        sitting = (each.named for each in self.people if each.seat == seat)
        return next(sitting, None) or otherwise or COLOUR_NAMES[seat]

    def holder(self, seat: Seat, otherwise: str | None = None) -> str:
        """Whose result the seat's is, though they may have left: for saying who won or is out."""
        return self.for_results().player(seat, otherwise)

    def for_results(self) -> "Moment":
        """With each seat's holder sitting in it. The table asks for `standings` with this."""
        if self.holders is None:
            return self
        held = {each.id for each in self.holders}
        others = (Person(each.id, each.name) for each in self.people if each.id not in held)
        return Moment(self.now, (*self.holders, *others), self.device)


@dataclass(frozen=True)
class Setup:
    seats: tuple[Seat, ...]  # clockwise
    options: Any  # an instance of the kind's own `options`
    board: str | None = None  # in canonical form; None for the game's default


@dataclass(frozen=True)
class Event:
    """A line for the log. Its cue tells the buzzers and pages what sort of thing happened."""

    text: str
    cue: str = "note"
    seat: Seat | None = None
    call: str | None = None  # what a commentator makes of it


@dataclass(frozen=True)
class Offer:
    """A legal command. Offers that name the same question share a prompt."""

    command: Command
    question: str


@dataclass(frozen=True)
class Owner:
    """Who may send a command; with nothing set, anyone. The box may send them all."""

    seat: Seat | None = None
    person: int | None = None
    box_only: bool = False
    host_only: bool = False  # if the table has a host


class Standing(Struct, frozen=True):
    who: str  # as `winners` names them: a seat, a side or a player's name
    name: str
    seat: Seat | None = None
    place: int | None = None
    won: bool = False
    note: str = ""


class ComputerStanding(Standing, frozen=True, kw_only=True):
    """The table marks a computer's result. A game need not."""

    computer: Level

    @classmethod
    def of(cls, standing: Standing, level: Level | None) -> Standing:
        return cls(**structs.asdict(standing), computer=level) if level else standing


class TimeTaken(Struct, frozen=True):
    """One bar of the chart of who took how long."""

    who: str  # as in the standings
    used_ms: int
    turns: int
    longest_ms: int


class Mark(Enum):
    """What undo makes of a command."""

    STEP = auto()  # it can be taken back, and is named by its first event if it has one
    QUIET = auto()  # it outlasts an undo while it is still legal, and leaves its question open
    BARRIER = auto()  # undo stops here


@dataclass(frozen=True)
class Outcome(Generic[G_co]):
    game: G_co
    events: tuple[Event, ...] = ()
    mark: Mark = Mark.STEP
    undo_to: "Game | None" = None  # where undo leads, if not to the game as it was
    still_open: tuple[str, ...] = ()  # questions that keep their prompts through a `place`

    def then(self, following: "Callable[[G_co], Outcome[G]]") -> "Outcome[G]":
        """Carries on from here, keeping this outcome's events and mark."""
        after = following(self.game)
        events = self.events + after.events
        return Outcome(after.game, events, self.mark, self.undo_to, after.still_open)


class Game(Struct, frozen=True, kw_only=True):
    """A game at one instant. Its fields are stored as JSON, so add new ones with a default."""

    COMMANDS: ClassVar[tuple[type[Command], ...]]
    # Whether `finish_now` works, and if so whether it must be told who was ahead.
    FINISHING: ClassVar[Literal["by itself", "asks"] | None] = None

    options: Options
    seats: tuple[Seat, ...]
    phase: str
    last_roll: Throw | None = None
    board: str | None = None  # the one it began on, in canonical form; None for the default

    @classmethod
    def set_up(cls, setup: Setup) -> Self:
        raise NotImplementedError

    @property
    def over(self) -> bool:
        return self.phase == "over"

    def whose_turn(self) -> str | None:
        return None

    def offers(self, moment: Moment) -> Iterable[Offer]:
        """Every legal command. The table applies no other, and does not ask a finished game."""
        raise NotImplementedError

    def owner(self, command: Command, moment: Moment) -> Owner:
        """Whose command this is, be it legal now or not."""
        return Owner(seat=getattr(command, "seat", None))

    def why_not(self, command: Command, moment: Moment) -> str:
        """Why a command is not on offer, in words for the player who tried it."""
        return NOT_NOW()

    def apply(self, command: Command, moment: Moment, dice: Dice) -> Outcome[Self]:
        """Carries out a command that answers an offer. It may still refuse what fills a blank."""
        raise NotImplementedError

    def place(self, position: object, moment: Moment) -> Outcome[Self]:
        """Corrects the board, in a game that knows it."""
        raise Illegal(NO_REFEREE())

    def with_people(self, moment: Moment) -> Self:
        """Takes in who is at the table: at the start, after a join or a leave, and after undo."""
        return self

    def lost_by_undo(self, before: Self, moment: Moment) -> str | None:
        """A warning, if going back to `before` would drop quiet commands, such as picks."""
        return None

    def abandon(self, moment: Moment) -> Outcome[Self]:
        """Tidies a game that is being ended early, for its record."""
        return Outcome(self)

    def finish_now(self, winners: tuple[Seat, ...], moment: Moment) -> Outcome[Self]:
        """Ends the game with a result. `winners` is given only to a game that asks."""
        raise Illegal(CANNOT_FINISH())

    def seats_that_may_retire(self) -> tuple[Seat, ...]:
        return ()

    def retire_seat(self, seat: Seat, moment: Moment) -> Outcome[Self]:
        """It takes no more turns and comes last, and the rest play on."""
        raise NotImplementedError

    def settled_seats(self) -> tuple[Seat, ...]:
        """Those whose result is made while others play on. It stays with whoever made it."""
        return ()

    def progress_so_far(self, moment: Moment) -> str | None:
        """A few words by which to know it among the games saved for later, such as "round 4"."""
        return None

    def whereabouts(self, moment: Moment) -> tuple[str, ...]:
        """Where the pieces stand, if that is known, so that a real board can be set up again."""
        return ()

    def spreadsheet(self) -> tuple[tuple[str | int, ...], ...]:
        """Rows for the game's own CSV, the headings first. It is kept with the record."""
        return ()

    def times_taken(self) -> tuple[TimeTaken, ...]:
        """Who took how long over their turns. It is kept with the record, and charted."""
        return ()

    def clock_runs(self) -> bool:
        """Whether time matters just now. A watch that counts up has no deadline, so say so here.

        While it does, `details` is asked afresh for every view, the time is saved twice a second,
        and a restart freezes the game.
        """
        return self.deadline() is not None

    def deadline(self) -> int | None:
        """When something next happens by itself."""
        return None

    def expire(self, moment: Moment) -> Outcome[Self]:
        """Lets the deadline pass; `moment.now` is the deadline itself."""
        raise NotImplementedError

    def details(self, moment: Moment) -> Struct:
        """The game's own fields in everyone's view, beside the table's `kind`, `phase` and so on.

        One that shares a name with those goes under `details` instead.
        """
        raise NotImplementedError

    def secrets(self, device: int) -> Mapping[str, object]:
        """Further fields, for one device's eyes."""
        return {}

    def without_secrets(self) -> Self:
        """The game as a computer player or a hint may see it."""
        return self

    def has_answered(self, seat: Seat) -> bool:
        """Whether all that the seat is offered is to change its mind, as after a secret pick."""
        return False

    def worth_a_pause(self, command: Command) -> bool:
        """Whether a computer waits before this, so that people can follow. A pass need not."""
        return True

    def standings(self, moment: Moment) -> list[Standing]:
        """Everyone who is playing, best first."""
        raise NotImplementedError


@dataclass(frozen=True)
class Verdict:
    """What checking a board found, in sentences for its designer."""

    facts: tuple[str, ...]
    warnings: tuple[str, ...]  # the board can be played, but may disappoint


@dataclass(frozen=True)
class Preset:
    """House rules with a name, which one tap or press chooses.

    It settles every rule that any of its game's presets names. Those that it leaves out go back to
    the game's own defaults, and a rule that no preset names is left as it was.
    """

    name: str
    title: str  # a phrase of about twelve letters
    rules: Mapping[str, object]  # as they are sent in JSON
    blurb: str = ""  # a phrase of up to about 45 letters


@dataclass(frozen=True)
class Kind:
    """A game, and all that it can do. Each package in `companion.games` has one, named `KIND`.

    The lobby, the pages and the box offer only what is declared here. Rules may not import the
    console or the printer, so those parts are named, as in "companion.printing.tock:DESIGN".
    """

    name: str
    title: str
    blurb: str
    order: int
    options: type[Options]
    modes: Mapping[Mode, type[Game]]
    seats: tuple[Seat, ...] = SEATS  # none, if everyone plays without sitting
    fewest: int = 1
    rolls: bool = True
    casual: bool = False  # deprecated: it has no `record`, never `freezes` and `gives_way`
    read_board: Callable[[bytes], str] | None = None  # a spreadsheet file to canonical form
    _: KW_ONLY
    most: int | None = None  # of its seats, if not all can play at once
    usual_board: Callable[[], str] | None = None  # in canonical form
    judge_board: Callable[[str], Verdict] | None = None
    record: bool = True  # it is kept in the history
    freezes: bool = True  # the pages offer to freeze it
    gives_way: bool = False  # starting another game ends it, and ending it needs no asking
    tool: bool = False  # it serves any game, so the lobby lists it apart, after the games
    presets: tuple[Preset, ...] = ()
    kit: str | None = None  # names its `Design`
    controls: Mapping[Mode, str] = field(default_factory=dict)  # names each mode's `Controls`
    computers: Mapping[Mode, str] = field(default_factory=dict)  # and each mode's `Computer`
    guide: str | None = None  # names its `Guide`
    # Paths under web/static. With no page, phones get a button for each legal command.
    page: str | None = None
    how: str | None = None
    emblem: str | None = None

    def __post_init__(self) -> None:
        if self.casual:
            vars(self).update(record=False, freezes=False, gives_way=True)
        vars(self).update(casual=self.gives_way and not (self.record or self.freezes))
