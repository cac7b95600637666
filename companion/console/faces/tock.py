"""A station's watch. Every change here is paid for on the bus: see `python -m benchmarks bus`."""

import math
from functools import lru_cache

from companion.console._results import holder
from companion.console.drawing.layouts import (
    FOOT,
    Hint,
    centred,
    gauge,
    header,
    hint_row,
    line,
)
from companion.console.drawing.lettering import Size, lettering
from companion.console.drawing.marks import DARK, Block, Die, Face, Text
from companion.console.faces.turns import whose_go
from companion.console.glance import Glance
from companion.console.parts._hints import with_key_caps
from companion.games.colours import Seat
from companion.games.tock.race import TockDetails
from companion.games.words import minutes
from companion.language import ENGLISH, Language, ordinal
from hardware.oled import WIDTH

TIME_ROOM = 97  # the die has the rest


def top(glance: Glance, seat: Seat) -> Face:
    details, turn = glance.details(TockDetails), glance.turn
    watch = details.watches.get(seat)
    name = holder(glance, seat) if watch and watch.state in ("home", "out") else glance.name(seat)
    unseen = glance.game.mode == "companion" and glance.real_dice and details.roller is None
    if turn is None or unseen:
        return header(seat, name)  # nobody tells the box whose turn it is
    if seat != turn and seat in details.missing:
        # Translators: in a display's header. About 12 letters.
        return header(seat, name, glance.t("Miss a turn"))
    return whose_go(glance, seat, turn, name)


def middle(details: TockDetails, seat: Seat, language: Language = ENGLISH) -> Face:
    watch = details.watches.get(seat)
    if watch is None:
        return (centred(language.t("Not playing"), 25, Size.TITLE, Size.BODY),)
    if watch.state == "out":
        return centred(language.t("Time's up!"), 25, Size.TITLE, Size.BODY), *gauge(0, 50, WIDTH, 0)
    if watch.state == "home":
        return _home(details.places.index(seat) + 1, minutes(watch.remaining_ms), language)
    # The figures stay put through a pause: moving them would take the bus 50 ms.
    time, roll = _figures(minutes(watch.remaining_ms)), details.rolls.get(seat)
    shown_ms = math.ceil(watch.remaining_ms / 1000) * 1000  # so that both move in one drawing
    left = gauge(0, 50, WIDTH, shown_ms / watch.full_ms)
    if watch.state == "paused":
        sign = (
            Block(101, 16, 27, 15, radius=4),
            Block(109, 19, 4, 9, DARK),
            Block(116, 19, 4, 9, DARK),
        )
        return time, *left, *sign, *((Die(roll, 107, 33, 15, hollow=True),) if roll else ())
    die = Die(roll, 101, 18, hollow=details.roller != seat)
    return time, *left, *((die,) if roll or watch.state == "waiting" else ())


@lru_cache(maxsize=4)
def _home(place: int, time: str, language: Language) -> Face:
    # Translators: as in "2nd, 1:05 to spare".
    spare = language.t("{place}, {time} to spare", place=ordinal(place), time=time)
    return (
        # Translators: in very large type. About 8 letters.
        centred(language.t("Home!"), 17, Size.BIG, Size.TITLE, Size.BODY),
        centred(spare, 45, Size.SMALL, Size.TINY),
    )


def pause_ends(ms: int, on_request: bool, language: Language = ENGLISH) -> Face:
    return _pause_ends(minutes(ms).removeprefix("0:"), on_request, language)


@lru_cache(maxsize=8)
def _pause_ends(when: str, on_request: bool, language: Language) -> Face:
    if not on_request:
        # Translators: a paused watch. {time} is in seconds, as "08", or else as "1:30".
        words = language.t("Runs again in {time}", time=when)
        return (line(words, 0, FOOT, WIDTH, Size.SMALL, Size.TINY),)
    sooner = with_key_caps((Hint("PAUSE", language.tc("hint", "now")),), language)
    room = WIDTH - sooner[0].width
    # Translators: on a display, beside a hint. About 12 letters.
    words = language.t("Runs in {time}", time=when)
    return line(words, 0, FOOT, room, Size.SMALL, Size.TINY), *hint_row(sooner, FOOT, room)


def _figures(time: str) -> Text:
    sizes = (Size.HUGE, Size.BIG, Size.TITLE)
    size = next((s for s in sizes if lettering(time, s, True).width <= TIME_ROOM), sizes[-1])
    return Text(time, 0, 16 + (Size.HUGE - size) // 2, size, cells=True)
