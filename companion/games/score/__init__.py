"""Score: capture 80 points."""

from companion.games.protocol import Kind
from companion.games.score.analysis import judge
from companion.games.score.board import board_from, default_board, read_board
from companion.games.score.companion import CompanionScore
from companion.games.score.options import ScoreOptions
from companion.games.score.referee import RefereeScore
from companion.language import phrase

__all__ = ["KIND"]

KIND = Kind(
    name="score",
    title=phrase("Score"),
    blurb=phrase("Your square decides your move. Capture 80 points to win."),
    order=4,
    options=ScoreOptions,
    modes={"companion": CompanionScore, "referee": RefereeScore},
    fewest=2,
    most=2,
    rolls=False,
    read_board=lambda data: read_board(data).canonical(),
    usual_board=lambda: default_board().canonical(),
    judge_board=lambda text: judge(board_from(text)),
    kit="companion.printing.score:DESIGN",
    controls={
        "companion": "companion.console.score:CONTROLS",
        "referee": "companion.console.score_referee:CONTROLS",
    },
    computers={"referee": "companion.games.score._computer:COMPUTER"},
    guide="companion.games.score._guide:GUIDE",
    page="games/score/page.js",
    how="games/score/how.js",
    emblem="games/score/emblem.svg",
)
