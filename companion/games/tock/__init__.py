"""Tock: race to the centre before your alarm rings."""

from companion.games.protocol import Kind
from companion.games.tock import _advice  # noqa: F401 (the server words what the engine says)
from companion.games.tock.analysis import judge
from companion.games.tock.board import board_from, default_board, read_board
from companion.games.tock.companion import CompanionTock
from companion.games.tock.options import TockOptions
from companion.games.tock.referee import RefereeTock
from companion.language import phrase

__all__ = ["KIND"]

KIND = Kind(
    name="tock",
    title=phrase("Tock"),
    blurb=phrase("Race to the centre before your alarm rings."),
    order=1,
    options=TockOptions,
    modes={"companion": CompanionTock, "referee": RefereeTock},
    read_board=lambda data: read_board(data).canonical(),
    usual_board=lambda: default_board().canonical(),
    judge_board=lambda text: judge(board_from(text)),
    kit="companion.printing.tock:DESIGN",
    controls={
        "companion": "companion.console.tock:CONTROLS",
        "referee": "companion.console.tock_referee:CONTROLS",
    },
    computers={"referee": "companion.games.tock._computer:COMPUTER"},
    guide="companion.games.tock._guide:GUIDE",
    page="games/tock/page.js",
    how="games/tock/how.js",
    emblem="games/tock/emblem.svg",
)
