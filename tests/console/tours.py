"""Ways through the box that between them show every face. Each is given a `Wanderer`."""

from functools import partial

from companion.games.kinds import kinds
from companion.games.tock.companion import Miss
from companion.table.views import Wifi
from companion.wifi._status import NEWS
from tests.games.ludo_table import Ludo, row

# A long name, one that the fonts lack, and a seat with nobody in it.
PEOPLE = {"red": "Ada", "blue": "Bartholomew Jones", "green": "李雷"}
WIFI = Wifi("Attic", "zqzq")

SHORT = {
    "tock": {"watch_seconds": 60},
    "racing": {"races": 2},
    "ludo": {},
    "score": {},
    "clock": {"method": "byo_yomi", "seconds": 30, "bonus_seconds": 20},
    "quiz": {"points_to_win": 3, "answer_seconds": 5},
    "dice": {},
}
WAYS_TO_PLAY = [
    (name, mode, dice)
    for name, kind in kinds().items()
    for mode in {game: mode for mode, game in reversed(kind.modes.items())}.values()
    for dice in (("electronic", "real") if kind.rolls and name != "dice" else ("electronic",))
]
WITH_COMPUTERS = [name for name, kind in kinds().items() if kind.computers]


def seat_people(evening, people=None):
    return [evening.phone(name, seat) for seat, name in (people or PEOPLE).items()]


def finish(box, kind, mode):
    """Random play takes too long to win at Ludo, and keeps resetting Tock's watches."""
    if (kind, mode) == ("ludo", "companion"):
        box.hold("red.pause", 2.2)
    elif (kind, mode) == ("tock", "companion"):
        box.tap(*(f"{seat}.reset" for seat in ("red", "blue")))
        box.hold("red.pause", 1.2)
        box.hold("blue.pause", 1.2)
        box.wait(20, times=8)
    elif kind == "clock":
        box.wait(10, times=40)
    elif kind == "ludo":
        while box.view.game.phase != "picking":
            box.play(1)
        nearly = {seat: row(55, 56, 56, 56) for seat in box.view.game.seats}
        box.evening.screen.send("place", position={"counters": nearly})
    box.play(1500)


def failing_once():
    """A way to switch off."""
    tries = []

    def power_off():
        tries.append(True)
        if len(tries) == 1:
            raise PermissionError

    return power_off


def a_game(box, kind, mode, dice):
    seat_people(box.evening, box.people)
    seats = ["red", "green"] if kind == "score" else list(kinds()[kind].seats)
    box.evening.start(kind, seats, mode=mode, dice=dice, **SHORT[kind])
    box.wait(3, times=3)
    box.look_at_it_frozen()
    box.play(150)
    if kind != "dice":
        finish(box, kind, mode)
        assert box.view.game.phase == "over"
        box.wait(3, times=3)
    box.look_at_the_ways_out()


def a_clock(box, method):
    box.evening.start("clock", method=method, seconds=5, at_zero="overtime")
    box.tap("start")
    box.wait(3, times=8)


def ludos_questions(box):
    ludo = Ludo(box.evening, {"red": [10], "blue": [0], "green": [10]}, "DDE")
    ludo.play(2)
    for station, steps in (("blue", 1), ("red", 2), ("green", 1)):
        box.wait(3, times=3)
        for _ in range(steps):
            box.tap(f"{station}.reset")
            box.wait(3, times=3)
        box.tap(f"{station}.pause")
    for tokens in ("FFFB", "FFAB"):
        box.evening.screen.send("end")
        Ludo(box.evening, {"red": [1], "blue": [1], "green": [1], "yellow": [1, 53]}, tokens)
        box.wait(3, times=6)


def rarities(box):
    evening = box.evening
    evening.start("racing")
    box.hold("roll", 0.7)
    box.hold("roll", 1.2)
    box.hold("roll", 1.2)
    box.wait(1, times=2)
    evening.screen.send("end")
    seat_people(evening, box.people)
    evening.start("racing")
    box.hold("roll", 1.2)
    while box.view.game.phase != "settled":
        box.tap("roll")
    box.wait(3, times=4)
    evening.screen.send("end")
    evening.start("tock", ["red", "blue"]).send("go")
    evening.table.send(Miss("blue"))
    box.wait(3)


def the_lobby(box):
    evening = box.evening
    evening.start("tock", watch_seconds=90, dice="real").send("end")
    seat_people(evening, box.people)
    box.wait(3, times=5)
    evening.table.set_address("http://10.42.0.1", wifi=WIFI)
    for _ in kinds():
        box.wait(3, times=8)
        box.tap(*["red.reset"] * 6)
        box.wait(7)
        box.tap("roll")
    box.tap("roll", "roll", "blue.pause", "green.pause", "start")  # Ludo, with too few
    box.hold("roll", 1.2)
    evening.phone().send("reclaim", player=(box.people or PEOPLE)["green"])
    box.wait(2, times=4)
    box.hold("red.reset", 0.7)
    box.hold("red.pause", 1.2)
    box.hold("start", 5.2)
    box.hold("start", 5.2)


def cards_and_saved_games(box):
    evening = box.evening
    ada, *_ = seat_people(evening, box.people)
    for kind in ("tock", "racing", "ludo", "score"):
        evening.start(kind, mode="referee").send("park")
    ada.send("choose", game="tock", options={"first": "green", "extra_seconds": {"red": 30}})
    box.wait(3, times=8)
    ada.send("choose", game="ludo", options={"blocks": False, "reverse": "cancel"})
    ada.send("host", player=(box.people or PEOPLE)["red"])
    box.wait(3, times=14)
    box.tap("red.reset", "red.reset", "roll")
    box.wait(3, times=3)
    box.tap(*("roll" for kind in kinds().values() if kind.tool))
    for number in (4, 3, 2, 1):
        box.tap("roll")
        box.hold("red.pause", 0.7)
        box.tap("start")
        assert box.view.game.number == number
        box.wait(6, times=3)
        ada.send("end")
        ada.send("choose", game="dice")
    box.hold("red.reset", 3.2)


def ways_out(box):
    evening = box.evening
    ada, *_ = seat_people(evening, box.people)
    for _ in range(8):
        evening.start("score").send("park")
    box.wait(1)
    evening.start("ludo", list(kinds()["ludo"].seats)).send("freeze")
    ada.send("host", player=(box.people or PEOPLE)["red"])
    box.wait(3, times=3)
    box.hold("yellow.pause", 3.2)
    box.tap("start", "start")
    box.hold("start", 2.2)
    box.tap("start", "roll", "roll", "start", "start", "roll", "start", "start")
    box.tap("roll", "start", "roll", "start", "start")  # all three were level
    box.wait(1, times=5)
    assert box.view.game.winners == ["red", "blue", "green"]
    ada.send("start", game="score")
    ada.send("finish")
    box.wait(1, times=5)


def looking_after(box):
    this_box, table = box.this_box, box.evening.table
    box.hold("red.pause", 2.2)
    box.tap("roll", "roll", "start")
    for player in ("Ada", None):
        this_box.ask(1, player)
        box.wait(1)
        box.hold("red.reset", 0.7)
        box.hold("red.pause", 0.7)
        this_box.lock()
    this_box.begin_test()
    box.tap("roll")
    box.hold("start", 1.2)
    this_box.restoring = True
    box.wait(1)
    this_box.restoring = False
    for hotspot in (None, WIFI):
        table.set_address("http://10.42.0.1", wifi=hotspot)
        for news in NEWS.values():
            table.notice("wifi", news(name=WIFI.name))
            box.wait(1)


def seating_computers(box):
    box.tap("red.reset", "roll", "roll")
    box.wait(3, times=5)
    box.hold("red.reset", 1.7)
    box.tap(*["roll"] * 5, "start")
    box.wait(3, times=3)
    box.tap("start", "green.reset", "green.reset", "red.reset", "red.reset")
    box.wait(3, times=12)
    box.tap("roll", "roll")


def with_computers(box, kind, dice="electronic", moves=40):
    """Ada plays, and at last hands her seat over."""
    evening = box.evening
    evening.phone("Ada", "red")
    for seat, level in {"green": "normal", "blue": "easy"}.items():
        evening.screen.send("sit", seat=seat, computer=level)
    seats = ["red", "green"] if kind == "score" else None
    evening.start(kind, seats, mode="referee", dice=dice)
    box.play(moves)
    evening.screen.send("freeze")
    box.wait(3, times=5)
    box.hold("green.pause", 3.2)
    box.tap(*["roll"] * 5, "start")
    box.hold("red.pause", 3.2)
    box.tap("start", "start")
    box.wait(2, times=10)


def a_guided_game(box, kind, moves=25):
    box.evening.phone("Ada", "red").send("start", game=kind, guided=True)
    box.wait(3, times=2)
    box.hold("red.pause", 0.7)
    box.play(moves)


def a_look_at_each_game(box):
    seat_people(box.evening, box.people)
    for kind, mode, dice in WAYS_TO_PLAY:
        if dice == "electronic":
            box.evening.screen.send("choose", game=kind)
            box.wait(3, times=3)
            box.evening.start(kind, mode=mode)
            box.play(5)
            box.evening.screen.send("freeze")
            box.wait(3, times=3)
            box.evening.screen.send("end")


QUICK = {"games": a_look_at_each_game, "looking-after": looking_after}
ALL = {
    **QUICK,
    "lobby": the_lobby,
    "lobby-cards": cards_and_saved_games,
    "ways-out": ways_out,
    "rarities": rarities,
    "seating-computers": seating_computers,
    **{f"computers-{kind}": partial(with_computers, kind=kind) for kind in WITH_COMPUTERS},
    "computers-real-dice": partial(with_computers, kind="ludo", dice="real"),
    **{f"guided-{kind}": partial(a_guided_game, kind=kind, moves=150) for kind in WITH_COMPUTERS},
    "ludo-questions": ludos_questions,
    **{f"clock-{each}": partial(a_clock, method=each) for each in ("delay", "count_up", "sand")},
    **{
        "-".join(way): partial(a_game, kind=way[0], mode=way[1], dice=way[2])
        for way in WAYS_TO_PLAY
    },
}
