"""A station's turn clock.

The bus is slow, so the figures stay put at a slap, which changes little but the top band,
and a tenth of a second changes one small figure. `python -m benchmarks slaps` times it.
"""

from companion.console._results import holder, standing_at
from companion.console.drawing.layouts import centred, gauge, header, in_turn, line
from companion.console.drawing.lettering import Size, lettering, width
from companion.console.drawing.marks import DARK, Block, Die, Face, Shape, Text
from companion.console.faces.turns import whose_go
from companion.console.glance import Glance
from companion.console.halted import verdict
from companion.games.clock._figures import on_the_clock, taken
from companion.games.clock._options import ClockOptions
from companion.games.clock._view import ClockDetails, WatchView
from companion.games.colours import Seat
from hardware.oled import WIDTH

_TOP, _STATUS = 16, 48
_FIGURES = 17  # clear of the band, and ending with a page
_DIE = 15
_BAR = 10  # where the chart's bars begin


def top(glance: Glance, seat: Seat) -> Face:
    watch, turn = glance.details(ClockDetails).watches.get(seat), glance.turn
    name = holder(glance, seat) if watch and watch.state == "out" else glance.name(seat)
    if turn is None:
        return header(seat, name)
    if glance.game.phase == "ready":
        # Translators: in a display's header. About 12 letters.
        return header(seat, name, glance.t("Goes first") if seat == turn else "")
    if seat != turn or glance.large:
        return whose_go(glance, seat, turn, name)
    # Translators: it is your turn. In a display's header, about 10 letters.
    words = line(glance.t("YOUR GO"), WIDTH // 2, 2, WIDTH - 36, Size.BODY, Size.SMALL, Size.TINY)
    return (
        Block(0, 0, WIDTH, 15, radius=3),
        Text(words.text, words.x, words.y, words.size, "centre", DARK),
        Shape(seat, 4, 2, 10, ink=DARK),
        Shape(seat, WIDTH - 14, 2, 10, ink=DARK),
    )


def reading(watch: WatchView) -> str:
    """With nothing in the bank, the delay is all the time there is."""
    if watch.remaining_ms is None:
        return taken(watch.used_ms)
    return on_the_clock(watch.remaining_ms or watch.delay_ms)


def middle(glance: Glance, watch: WatchView | None) -> Face:
    if watch is None:
        # Translators: a display's headline. About 12 letters, or it is set smaller.
        return (centred(glance.t("Not playing"), 25, Size.TITLE, Size.BODY),)
    if watch.state == "out":
        # Translators: a display's headline. About 12 letters, or it is set smaller.
        return (centred(glance.t("Time's up!"), 25, Size.TITLE, Size.BODY),)
    seconds, point, tenth = reading(watch).partition(".")
    if point:
        point = glance.language.grammar.decimal_mark
        small = Text(point + tenth, 64, _STATUS - Size.BIG, Size.BIG, cells=True)
        return Text(seconds, 62, _FIGURES, Size.HUGE, "right", cells=True), small
    sizes = (Size.HUGE, Size.BIG, Size.TITLE)
    size = next((s for s in sizes if lettering(seconds, s, True).width <= WIDTH), sizes[-1])
    y = _FIGURES + (Size.HUGE - size) // 2
    return (Text(seconds, WIDTH // 2, y, size, "centre", cells=True),)


def status(glance: Glance, watch: WatchView | None) -> Face:
    """The row under the figures: a few words, and a gauge of what is left."""
    if watch is None or watch.state == "out":
        return ()
    options, words = glance.options(ClockOptions), _status(glance, watch)
    if watch.remaining_ms is None or watch.remaining_ms < 0:
        return (centred(words, _STATUS + 1, Size.TINY),)
    share = watch.remaining_ms / (watch.full_ms or 1)
    if watch.state == "running" and watch.delay_ms:
        share = watch.delay_ms / options.delay_ms
    label = line(words, 0, _STATUS + 1, WIDTH - 24, Size.TINY)
    x = width(label.text, Size.TINY) + 4 if words else 0
    return label, *gauge(x, _STATUS + 2, WIDTH - x, share)


def _status(glance: Glance, watch: WatchView) -> str:
    if watch.state == "passed":
        return glance.t("Passed")
    if watch.remaining_ms is None:
        if watch.state != "running":
            return glance.tn("{count} turn", "{count} turns", watch.turns)
        return glance.t("This turn {time}", time=taken(glance.details(ClockDetails).turn_ms))
    if watch.delay_ms:
        # Translators: in tiny capitals under a clock. About 24 letters.
        return glance.t("Delay {time}", time=taken(watch.delay_ms + 999))
    if watch.remaining_ms < 0:
        return glance.t("Overtime")
    if watch.in_period:
        # Translators: in tiny capitals under a clock. About 24 letters.
        return glance.tn("{count} period left", "{count} periods left", watch.periods)
    if watch.periods:
        # Translators: in tiny capitals under a clock. About 24 letters.
        return glance.tn("Then {count} period", "Then {count} periods", watch.periods)
    return ""


def dice(numbers: tuple[int, ...]) -> Face:
    """In place of the last two rows, so that the clock stays in sight."""
    total = str(sum(numbers)) if len(numbers) > 1 else ""
    row = len(numbers) * (_DIE + 2)
    left = (WIDTH - row - (width(total, Size.BODY) + 4 if total else 0)) // 2
    thrown = (Die(n, left + i * (_DIE + 2), _STATUS + 1, _DIE) for i, n in enumerate(numbers))
    return *thrown, Text(total, left + row + 4, _STATUS + 3, Size.BODY)


def chart(glance: Glance, seat: Seat) -> Face:
    """Who took how long, and under it this station's own figures."""
    times = glance.details(ClockDetails).times
    most = max(1, *(each.used_ms for each in times))
    room = WIDTH - _BAR - width(taken(most), Size.SMALL) - 4
    won = any(each.won and each.seat == seat for each in glance.game.standings)
    headline, winner = verdict(glance, seat)
    face = header(seat, holder(glance, seat), winner or headline, loud=won)
    step = (_STATUS - _TOP) // max(3, len(times))
    for row, (each, colour) in enumerate(zip(times, glance.game.seats, strict=True)):
        y = _TOP + row * step + 4 * (len(times) < 3)
        face += (
            Shape(colour, 0, y, 7),
            Block(_BAR, y + 1, max(1, room * each.used_ms // most), 5),
            Text(taken(each.used_ms), WIDTH, y, align="right"),
        )
        if colour == seat and each.turns:
            own = glance.tn(
                # Translators: about 32 letters in all, for the average and the longest turn.
                "{count} turn avg {average} max {longest}",
                "{count} turns avg {average} max {longest}",
                each.turns,
                average=taken(each.used_ms // each.turns),
                longest=taken(each.longest_ms),
            )
            rows = own, *_overtime(glance, seat)
            face += (centred(in_turn(rows, glance.halted_seconds), _STATUS + 1, Size.TINY),)
    return face


def _overtime(glance: Glance, seat: Seat) -> tuple[str, ...]:
    """What Scrabble's penalty goes by."""
    standing = standing_at(glance, seat)
    left = glance.details(ClockDetails).watches[seat].remaining_ms or 0
    return (glance.say(standing.note),) if standing and standing.note and left <= -1000 else ()
