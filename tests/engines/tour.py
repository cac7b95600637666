"""Every game in every mode, and the screens around them, for a browser of any engine.

A tour is a generator. At each screen it yields a name, and a selector for the controls that
should need no scrolling there.
"""

import json
import os
from pathlib import Path

from companion.games.kinds import kinds
from tests.games.ludo_table import row

PROBE = (Path(__file__).parent / "probe.js").read_text("utf-8")
FOUR = ["red", "blue", "green", "yellow"]
CLOSE = "dialog > header .button"
FIXING = f"{CLOSE}, dialog > footer .button"
MENU = ".bar .round"


class Visit:
    """One browser at an evening's table. Ada sits at red, and plays for the empty seats too."""

    def __init__(self, browser, evening, url):
        self.browser, self.evening, self.url = browser, evening, url
        self.ada = evening.phone("Ada", "red")
        self.send = self.ada.send

    def probe(self, method, *arguments):
        return self.browser.run(f"probe.{method}(...{json.dumps(arguments)})")

    def arrive(self, path, cookie):
        self.browser.open(f"{self.url}/healthz")
        self.browser.run(f"document.cookie = '{cookie}={self.ada.token}'")
        self.browser.open(self.url + path)
        self.see(".bar")

    def see(self, selector):
        self.probe("see", selector)

    def press(self, *labels):
        for label in labels:
            self.probe("press", label)

    def hold(self, width, height):
        self.browser.resize(width, height)
        self.probe("sized", width, height)
        self.probe("settled")

    def picture(self, name):
        if folder := os.environ.get("SHOTS"):
            self.browser.picture(f"{folder}/{name}.png")

    def to_lobby(self):
        if self.ada.game:
            self.send("end")
        self.see(".lobby")

    def start(self, game, seats=None, **options):
        self.to_lobby()
        self.send("start", game=game, seats=seats, options=options)
        self.see(f"main.{game}")

    def sheet(self, name, labels, drawn, controls=CLOSE):
        self.press(*labels)
        self.see(f"dialog[open] {drawn}")
        yield name, controls
        self.probe("scrollSheet")  # which must not rub off on the next
        self.press("Close")
        self.probe("gone", "dialog")

    def how_to_play(self, game):
        yield from self.sheet(f"{game}-how", ["Menu", "How to play"], ".how")

    def fix_the_board(self, game):
        yield from self.sheet(f"{game}-fix", ["Fix the board"], ".piece", FIXING)


def lobby(visit):
    visit.to_lobby()
    for game in ("tock", "score", "ludo", "racing"):
        visit.send("choose", game=game)
        visit.see(f'.shelf [aria-pressed="true"] [src*="{game}"]')
        yield f"lobby-{game}", ".start .big"
    for tool in (name for name, kind in kinds().items() if kind.tool):
        visit.send("choose", game=tool)
        visit.see(f'.tools [aria-pressed="true"] [src*="{tool}"]')
        yield f"lobby-{tool}", ".start .big"
    visit.send("choose", game="racing")
    visit.see('.shelf [aria-pressed="true"]')
    yield from visit.sheet("rules", ["House rules"], ".rule")
    yield from visit.sheet("menu", ["Menu"], ".menu")
    yield from visit.sheet("people", ["Menu", "People and seats"], "input")
    yield from visit.sheet("invite", ["Menu", "Invite someone"], ".qr")
    yield from visit.sheet("kits", ["Menu", "Print a game"], ".choice")


def computers_and_languages(visit):
    visit.to_lobby()
    visit.send("choose", game="score")
    visit.see('.shelf [aria-pressed="true"] [src*="score"]')
    visit.browser.run("document.querySelector('.seat.blue').click()")
    visit.press("Add a computer")
    visit.see("dialog[open] .levels")
    yield "computer", "dialog .levels .button"
    visit.browser.run("document.querySelector('dialog .levels .button').click()")
    visit.see(".seat.blue.taken")
    visit.probe("gone", "dialog")
    yield from visit.sheet("sound", ["Menu", "Sound and speech"], "[aria-pressed]")
    yield from visit.sheet("languages", ["Menu", "Language"], "[lang=ru]")
    visit.send("start", game="score", guided=True)
    visit.see(".lesson")
    yield "lesson", ".lesson .button"
    visit.press("Stop teaching")
    visit.probe("gone", ".lesson")
    visit.browser.run("document.querySelector('.ask-hint').click()")
    visit.see(".hinted")
    yield "hint", ".hinted"
    visit.to_lobby()
    visit.send("stand", seat="blue")


def tock_companion(visit):
    visit.start("tock", FOUR)
    yield "tock", ".controls .big"
    yield from visit.how_to_play("tock")
    visit.send("roll", seat="red")
    visit.see(".squares")
    yield "tock-running", ".controls .big"
    visit.send("freeze")
    visit.see(".frozen-card")
    yield "tock-frozen", ".frozen-card .button"
    yield from visit.sheet("stopping", ["Menu", "End the game"], ".body .button")
    visit.send("thaw")
    visit.send("home", seat="yellow")
    visit.evening.wait(400)
    visit.see(".result")
    yield "tock-result", MENU
    yield from visit.sheet("log", ["Menu", "What happened"], ".log")
    yield from visit.sheet("history", ["Menu", "Past games"], ".history .choice")


def tock_referee(visit):
    visit.start("tock", ["red", "blue"], mode="referee", dice="real")
    yield "tock-board", ".faces .button"
    visit.send("roll", seat="red", number=4)
    visit.see(".spot.target")
    yield "tock-moving", ".spot.target"
    yield from visit.fix_the_board("tock")


def score_companion(visit):
    visit.start("score")
    visit.send("capture", seat="white", value=20)
    visit.see(".shape.gone")
    yield "score", ".captures .button"
    yield from visit.how_to_play("score")


def score_referee(visit):
    visit.start("score", mode="referee")
    visit.see(".piece")
    yield "score-board", ".spot.live"
    yield from visit.fix_the_board("score")


def ludo_companion(visit):
    visit.start("ludo", FOUR)
    visit.see(".hand")
    yield "ludo-hand", ".hand .button"
    yield from visit.how_to_play("ludo")
    for seat, token in zip(FOUR, "DDEA", strict=True):
        visit.send("pick", seat=seat, token=token)
    visit.see(".meanings")
    yield "ludo-reveal", ".controls .big"


def ludo_referee(visit):
    visit.start("ludo", FOUR, mode="referee", dice="real")
    counters = {"red": row(9, 2, 54), "blue": row(0, 30), "green": row(0), "yellow": row(28, 56)}
    visit.send("place", position={"counters": counters})
    visit.see('.piece[data-on="yellow-home"]')
    yield "ludo-board", MENU
    yield from visit.fix_the_board("ludo")
    for seat, token in zip(FOUR, "DDBE", strict=True):
        visit.send("pick", seat=seat, token=token)
    visit.send("roll", seat="red", number=4)
    visit.see(".spot.live")
    yield "ludo-moving", ".spot.live"


def racing_companion(visit):
    visit.start("racing", races=2, lane_length=6)
    visit.send("bet", player="Ada", colour="green", stake=60)
    visit.see(".ticket")
    yield "racing-betting", ".colours .button"
    yield from visit.how_to_play("racing")
    visit.send("roll")
    visit.probe("gone", ".colours")
    yield "racing-running", ".controls .big"
    while visit.ada.game["result"] is None:
        visit.send("roll")
    visit.see(".lane.won")
    yield "racing-won", ".controls .big"
    visit.send("finish")
    visit.see(".result")
    yield "racing-result", MENU


def clock_companion(visit):
    visit.start("clock", ["red", "blue"])
    yield "clock", ".clock-face, .controls .big"
    yield from visit.how_to_play("clock")
    visit.start("clock", FOUR, method="byo_yomi", seconds=5400, bonus_seconds=30, dice_count=6)
    visit.send("go")
    visit.evening.wait(75)
    visit.send("pass", seat="red")
    visit.send("roll")
    visit.see(".thrown")
    yield "clock-running", ".clock-face, .clock-buttons .button"
    yield from visit.sheet("clock-more", ["More"], ".painted")
    visit.send("freeze")
    visit.see(".frozen-card")
    yield "clock-frozen", ".frozen-card .button"
    visit.send("finish")
    visit.see(".time-chart")
    yield "clock-chart", MENU
    visit.start("clock", method="sand")
    yield "clock-sand", ".clock-face"


def quiz_companion(visit):
    visit.start("quiz", FOUR, points_to_win=1)
    yield "quiz", ".buzzers .button"
    yield from visit.how_to_play("quiz")
    visit.send("open")
    visit.see(".question.armed")
    visit.press("Buzz")
    visit.see(".team.red.answering")
    visit.send("buzz", seat="green")
    visit.press("Be the quizmaster")
    visit.see(".verdicts")
    yield "quiz-answering", ".verdicts .button"
    visit.evening.wait(10)
    visit.see(".team.out")
    yield "quiz-late", ".verdicts .button"
    visit.send("right")
    visit.see(".result")
    yield "quiz-result", MENU


def dice_companion(visit):
    visit.start("dice")
    for _ in range(2):
        visit.send("roll")
    visit.see(".earlier li")
    yield "dice", ".controls .big"
    for count in 2, 6:
        visit.send("count", count=count)
        for _ in range(8):
            visit.send("roll")
        visit.see(f".handful .die:nth-child({count + 1}) .tumbling")
        yield f"dice-{count}", ".controls .big"


# Those for games are named GAME_MODE, which is how a test knows that none is missing.
TOURS = (
    *(lobby, tock_companion, tock_referee, score_companion, score_referee),
    *(ludo_companion, ludo_referee, racing_companion, dice_companion),
    *(clock_companion, quiz_companion, computers_and_languages),
)
