from typing import Annotated, Literal

from msgspec import Meta

from companion.games.colours import Seat
from companion.games.options import ComputerOptions, rule
from companion.language import phrase

Seconds = Annotated[int, Meta(ge=1, le=3600)]


class TockOptions(ComputerOptions, frozen=True, kw_only=True):
    watch_seconds: Annotated[
        Seconds, rule(phrase("Time on each watch"), unit="seconds", step=30)
    ] = 180
    extra_seconds: Annotated[
        dict[Seat, Annotated[int, Meta(ge=0, le=3600)]],
        rule(
            phrase("Extra time"), phrase("A head start, say for a child."), unit="seconds", step=30
        ),
    ] = {}
    pause_seconds: Annotated[
        Seconds,
        rule(
            phrase("Longest pause"),
            phrase("So that nobody sits out the others’ alarms."),
            unit="seconds",
            step=5,
        ),
    ] = 30
    finish: Annotated[
        Literal["places", "first"],
        rule(
            phrase("When someone gets home"),
            labels={"places": phrase("Play on"), "first": phrase("Game over")},
        ),
    ] = "places"
