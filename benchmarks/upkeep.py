"""What it costs to keep the table running: CPU at rest, and memory over a very long night."""

import time
from collections.abc import Iterator

from benchmarks.figures import PEAK_MB, Figure
from benchmarks.phones import PHONES, Phone, Room
from benchmarks.running import Running, environment_of_the_box, serving
from companion.games.kinds import kinds

IDLE_SECONDS = 20
COMMANDS = 100_000
WARM_UP = 20_000  # by then every cache and every bounded list is full
VISITOR_EVERY = 50
AWAKE = (PHONES, 1, 2, 4, 1, 8, 2, 1, 4, 2, 1)  # phones with a stream, by turns
NEW_GAME_EVERY = 400
FLAT_MB = 2


def idle() -> Iterator[Figure]:
    with serving(module="benchmarks.probe") as table, Room(table.port) as room:
        yield Figure("CPU in the lobby, 32 phones", lobby := _cpu_share(table), "%", 3)
        room.start("tock")
        room.host.send({"type": "go"})
        yield Figure("CPU with four watches running, 32 phones", tock := _cpu_share(table), "%")
        yield Figure("that against the lobby's", tock / lobby, "×", 1.5)


def _cpu_share(table: Running) -> float:
    time.sleep(5)  # the console stays lively for a while after the last change
    before = table.cpu_seconds()
    time.sleep(IDLE_SECONDS)
    return 100 * (table.cpu_seconds() - before) / IDLE_SECONDS


def soak() -> Iterator[Figure]:
    """Random play of every game and mode, flat out, while phones lock, wake and vanish."""
    games = [(name, mode) for name, kind in kinds().items() for mode in kind.modes]
    installed = serving(module="benchmarks.probe", environment=environment_of_the_box())
    with installed as table, Room(table.port) as room:
        visitors = []
        for sent in range(COMMANDS):
            if sent == WARM_UP:
                memory, threads = table.megabytes(), table.status("Threads")
            if sent % VISITOR_EVERY == 0:
                room.keep_awake(AWAKE[sent // VISITOR_EVERY % len(AWAKE)])
                visitor = Phone(table.port, None)
                visitors.append(visitor.open_stream())  # never read, like a phone that has gone
                visitor.close()
                if len(visitors) > 4:
                    visitors.pop(0).close()
            chosen = room.any_action() if sent % NEW_GAME_EVERY else None
            if chosen:
                chosen[0].send(chosen[1])
            else:
                game, mode = room.chance.choice(games)
                room.start(game, mode=mode)
        span = f"from command {WARM_UP:,} to {COMMANDS:,}"
        yield Figure(f"memory gained {span}", table.megabytes() - memory, "MB", FLAT_MB)
        yield Figure(f"threads gained {span}", table.status("Threads") - threads, "", 0)
        yield Figure("peak memory in that run", table.megabytes("VmHWM"), "MB", PEAK_MB)
        for stream in visitors:
            stream.close()
