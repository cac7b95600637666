"""Alarms, while computers play and think."""

import json
from collections.abc import Iterator

from benchmarks.figures import Figure, percentiles
from benchmarks.phones import Phone, Room
from benchmarks.running import serving
from companion.games.colours import SEATS

ALARMS = 120


def alarms() -> Iterator[Figure]:
    """Three hard computers race one-second watches, at a table of 32 phones.

    Tock takes little thought, so two more play Score without a pause at a second table.
    """
    with serving(module="benchmarks.probe") as table, Room(table.port) as room, serving() as other:
        onlooker = Phone(other.port, None)
        for seat in SEATS[1:]:
            room.host.send({"type": "stand", "seat": seat})
            room.host.send({"type": "sit", "seat": seat, "computer": "hard"})
        for seat in SEATS[:2]:
            onlooker.send({"type": "sit", "seat": seat, "computer": "hard"})
        score = {"game": "score", "options": {"mode": "referee", "computer_seconds": 0}}
        while len(delays := json.loads(table.ask_probe("hush"))) < ALARMS:
            onlooker.send({"type": "start", **score})  # refused until the last game is over
            room.start("tock", mode="referee", watch_seconds=1, computer_seconds=0.1)
            for _ in room.beats(2):
                if chosen := room.any_action():
                    room.timed(*chosen)
        assert onlooker.ask("/api/state")["seq"] > ALARMS / 4, "the second table stood idle"
    yield from percentiles("zero to buzzer pin, while computers think", delays, {50: 2, 99: 15})
