"""The timing methods, and the usual settings for well-known games."""

from typing import Annotated, Literal

from msgspec import Meta

from companion.games.clock._messages import NO_TIME
from companion.games.colours import Seat
from companion.games.options import SeatedOptions, rule
from companion.games.protocol import Preset
from companion.language import phrase

Method = Literal[
    "bank", "fischer", "bronstein", "delay", "byo_yomi", "turn", "turn_save", "count_up", "sand"
]

PER_TURN = ("turn", "turn_save")
_WITH_BONUS = ("fischer", "bronstein", "delay", "byo_yomi")
_WITH_FLAGS = ("bank", *_WITH_BONUS, *PER_TURN)
_LONGEST = 9 * 3600

_METHOD = rule(
    phrase("Timing"),
    labels={
        "bank": phrase("Whole game"),
        "fischer": phrase("Fischer"),
        "bronstein": phrase("Bronstein"),
        "delay": phrase("Delay"),
        "byo_yomi": phrase("Byo-yomi"),
        "turn": phrase("Each turn"),
        "turn_save": phrase("Saved up"),
        "count_up": phrase("No limit"),
        "sand": phrase("Sand timer"),
    },
    notes={
        "bank": phrase("One amount of time has to last the whole game."),
        "fischer": phrase("Some time is added whenever you end a turn."),
        "bronstein": phrase("The time that a turn took comes back, up to a limit."),
        "delay": phrase("Each turn, your clock waits before it runs."),
        "byo_yomi": phrase("Then come periods. End your turn inside one, and you keep it."),
        "turn": phrase("Every turn starts with the same time."),
        "turn_save": phrase("Every turn brings more time, and you keep what is left over."),
        "count_up": phrase("The clocks only show who takes how long."),
        "sand": phrase("One timer, which anyone starts or turns over."),
    },
)
_SECONDS = rule(
    phrase("Time for the game"),
    unit="seconds",
    step=30,
    when={"method": [*_WITH_FLAGS, "sand"]},
    titles={
        "byo_yomi": phrase("Main time"),
        "turn": phrase("Time for a turn"),
        "turn_save": phrase("Time for a turn"),
        "sand": phrase("Time in the glass"),
    },
)
_BONUS = rule(
    phrase("Added each turn"),
    unit="seconds",
    step=1,
    when={"method": [*_WITH_BONUS]},
    titles={
        "bronstein": phrase("Most that comes back"),
        "delay": phrase("Delay each turn"),
        "byo_yomi": phrase("Length of a period"),
    },
)
_EXTRA = rule(
    phrase("Each player’s time"),
    phrase("Give more to a child or a beginner."),
    unit="seconds",
    step=30,
    adds_to="seconds",
    when={"method": [*_WITH_FLAGS]},
)
_AT_ZERO = rule(
    phrase("When time runs out"),
    labels={"out": phrase("Out"), "overtime": phrase("Overtime"), "next": phrase("Next player")},
    notes={
        "out": phrase("That player is out, and the last one left wins."),
        "overtime": phrase("The alarm rings, and the clock counts on below zero."),
        "next": phrase("The alarm rings, and the turn passes."),
    },
    when={"method": [*_WITH_FLAGS]},
)


class ClockOptions(SeatedOptions, frozen=True, kw_only=True):
    method: Annotated[Method, _METHOD] = "fischer"
    seconds: Annotated[int, Meta(ge=0, le=_LONGEST), _SECONDS] = 180
    bonus_seconds: Annotated[int, Meta(ge=0, le=3600), _BONUS] = 2
    periods: Annotated[
        int, Meta(ge=0, le=99), rule(phrase("Periods"), when={"method": ["byo_yomi"]})
    ] = 3
    extra_seconds: Annotated[dict[Seat, Annotated[int, Meta(ge=0, le=_LONGEST)]], _EXTRA] = {}
    at_zero: Annotated[Literal["out", "overtime", "next"], _AT_ZERO] = "out"
    dice_count: Annotated[
        int, Meta(ge=1, le=6), rule(phrase("Dice to roll"), when={"dice": ["electronic"]})
    ] = 2

    def __post_init__(self) -> None:
        spare = self.delay_ms + self.period_ms * self.periods
        if not (self.seconds or spare or self.method == "count_up"):
            raise ValueError(NO_TIME())

    @property
    def delay_ms(self) -> int:
        return self.bonus_seconds * 1000 if self.method == "delay" else 0

    @property
    def period_ms(self) -> int:
        return self.bonus_seconds * 1000 if self.method == "byo_yomi" else 0

    def starting_ms(self, seat: Seat) -> int:
        return (self.seconds + self.extra_seconds.get(seat, 0)) * 1000


PRESETS = (
    Preset(
        "blitz",
        phrase("Blitz"),
        {"method": "fischer", "seconds": 180, "bonus_seconds": 2, "extra_seconds": {}},
        phrase("3 minutes each, plus 2 seconds a move"),
    ),
    Preset(
        "rapid",
        phrase("Rapid"),
        {"method": "fischer", "seconds": 900, "bonus_seconds": 10},
        phrase("15 minutes each, plus 10 seconds a move"),
    ),
    Preset(
        "scrabble",
        phrase("Scrabble"),
        {"method": "bank", "seconds": 1500, "at_zero": "overtime"},
        phrase("25 minutes each, then overtime"),
    ),
    Preset(
        "go",
        phrase("Go (weiqi)"),
        {"method": "byo_yomi", "seconds": 1200, "bonus_seconds": 30, "periods": 5},
        phrase("20 minutes, then 5 periods of 30 seconds"),
    ),
    Preset(
        "minute",
        phrase("A minute a turn"),
        {"method": "turn", "seconds": 60, "at_zero": "overtime"},
        phrase("The alarm rings, but nobody is out"),
    ),
    Preset(
        "measure", phrase("Just measure"), {"method": "count_up"}, phrase("Who takes how long?")
    ),
    Preset(
        "sand",
        phrase("Sand timer"),
        {"method": "sand", "seconds": 60},
        phrase("One minute, for anyone to turn over"),
    ),
)
