"""How long people wait: for the buzzer, for their display and for their phones."""

import json
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from benchmarks.figures import PEAK_MB, Figure, percentiles
from benchmarks.phones import Room
from benchmarks.running import Running, serving
from companion.games.colours import SEATS

ALARMS = 200
PRESSES_AT_EACH_STATION = 12
SECONDS_OF_EACH_GAME = 20

# What is played, and which of its commands are sent: any, unless that would end it at once.
GAMES = (
    ("tock", "companion", ("roll", "reset", "pause", "resume")),
    ("racing", "companion", ()),
    ("ludo", "referee", ()),
    ("score", "referee", ()),
)


@contextmanager
def _busy_table() -> Iterator[tuple[Running, Room]]:
    with serving(module="benchmarks.probe") as table, Room(table.port) as room:
        yield table, room


def _do_something(room: Room, *types: str) -> float | None:
    chosen = room.any_action(*types)
    return room.timed(*chosen) if chosen else None


def alarms() -> Iterator[Figure]:
    """One-second watches, set going one after another so that each rings at its own moment."""
    with _busy_table() as (table, room):
        while len(delays := json.loads(table.ask_probe("hush"))) < ALARMS:
            room.start("tock", watch_seconds=1)
            room.host.send({"type": "go"})
            resets = list(zip(room.phones, SEATS, strict=False))
            for _ in room.beats(2):
                if resets:
                    phone, seat = resets.pop()
                    phone.send({"type": "reset", "seat": seat})
                else:
                    _do_something(room, "roll")
    yield from percentiles("zero to buzzer pin", delays, {50: 2, 99: 15})


def presses() -> Iterator[Figure]:
    what = "press to newest face"
    (ours,) = percentiles(f"{what}, 100 kHz", _press_delays("100000"), {95: 100})
    yield ours
    yield from percentiles(f"{what}, 400 kHz", _press_delays("400000"), {95: 40})
    (whole,) = percentiles(f"{what}, whole frames in turn", _press_delays("whole"), {95: None})
    yield whole
    yield Figure("ours against whole frames, at 100 kHz", 100 * ours.value / whole.value, "%", 25)


def _press_delays(bus: str) -> list[float]:
    with _busy_table() as (table, room), ThreadPoolExecutor(1) as finger:
        table.ask_probe(bus)
        room.start("tock", watch_seconds=240)
        room.host.send({"type": "go"})
        delays: list[float] = []
        for seat in SEATS * PRESSES_AT_EACH_STATION:
            pressing = finger.submit(table.ask_probe, seat)
            for _ in room.beats(60):
                if pressing.done():
                    break
                # The others keep rolling. This seat sits out, as its roll would end its pause.
                if chosen := room.any_action("roll"):
                    phone, roll = chosen
                    room.timed(
                        phone, {"type": "miss", "seat": seat} if roll["seat"] == seat else roll
                    )
            delays += json.loads(pressing.result())
    return delays


def commands() -> Iterator[Figure]:
    with _busy_table() as (table, room):
        for game, mode, types in GAMES:
            room.start(game, mode=mode, **({"races": 50} if game == "racing" else {}))
            if game == "racing":
                for phone in room.phones:
                    for bet in phone.ask("/api/state")["actions"]:
                        if bet["type"] == "bet" and room.chance.random() < 0.5:
                            phone.send(bet | {"stake": 5})
            timed = (_do_something(room, *types) for _ in room.beats(SECONDS_OF_EACH_GAME))
            delays = [delay for delay in timed if delay is not None]
            yield from percentiles(f"command to the last phone, {game}", delays, {50: 25, 95: 50})
        peak = table.megabytes("VmHWM")
        yield Figure("peak memory, after those four games in five languages", peak, "MB", PEAK_MB)
