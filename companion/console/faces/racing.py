"""What the displays show of a race meeting."""

from functools import lru_cache

from companion.console.drawing.layouts import BESIDE, TURN_SECONDS, centred, invitation, line
from companion.console.drawing.lettering import Size, width
from companion.console.drawing.marks import DARK, Block, Die, Dots, Face, Shape, Text
from companion.console.glance import Glance
from companion.games.colours import Colour
from companion.games.dice import Throw
from companion.games.messages import COLOUR_NAMES
from companion.games.racing.details import RacingDetails
from companion.games.racing.options import RacingOptions
from companion.language import Language, wording
from hardware.oled import WIDTH

LANE = 9  # pixels from one to the next
COUNTER = 7
START = 6  # where the lanes begin, after their colours' initials, unless those are wide
POST = 66  # where the finishing line is
DICE = 75  # where the column of the dice begins
MIDDLE = (DICE + WIDTH) // 2
LEADERS = 4
_SMALL_DIE = 15

_INITIALS: dict[Colour, str] = {
    # Translators: before a lane of that colour on the displays. One letter, or two if need be.
    "red": wording("initial.red", "R")(),
    "blue": wording("initial.blue", "B")(),
    "green": wording("initial.green", "G")(),
    "yellow": wording("initial.yellow", "Y")(),
    "orange": wording("initial.orange", "O")(),
    "purple": wording("initial.purple", "P")(),
}


def have_bet(glance: Glance) -> tuple[str, str]:
    race = glance.details(RacingDetails)
    everyone, waiting = len(race.chips), len(race.yet_to_bet)
    if everyone:
        # Translators: on a display, in two rows of about 10 letters.
        words = glance.tn(
            "{count} of {total}\nhave bet",
            "{count} of {total}\nhave bet",
            everyone - waiting,
            total=everyone,
        )
    else:
        # Translators: on a display, in two rows of about 10 letters.
        words = glance.t("No bets\nyet")
    first, _, second = words.partition("\n")
    return first, second


def betting(glance: Glance) -> Face:
    number, total = glance.details(RacingDetails).race, glance.options(RacingOptions).races
    # Translators: beside the code on a display. About 11 letters.
    race, room = glance.t("Race {number}/{total}", number=number, total=total), WIDTH - BESIDE
    count, words = have_bet(glance)
    throw = glance.details(RacingDetails).last_throw
    if throw and int(glance.now / TURN_SECONDS) % 3 == 0:
        # Translators: under the throw that won the race before. About 11 letters.
        words = glance.t("won race {number}", number=number - 1)
        news = _small_dice(throw, BESIDE, BESIDE + 18, 31)
    else:
        news = (line(count, BESIDE, 34, room, Size.BODY, Size.SMALL),)
    return (
        *invitation(glance.view.join, glance.language),
        line(race, BESIDE, 2, room, Size.BODY, Size.SMALL),
        *news,
        line(words, BESIDE, 47, room, Size.SMALL, Size.TINY),
    )


def _small_dice(throw: Throw | None, colour_x: int, number_x: int, y: int) -> Face:
    if throw is None or throw.colour is None:
        return ()
    return Shape(throw.colour, colour_x, y, _SMALL_DIE), Die(throw.number, number_x, y, _SMALL_DIE)


def throw_beside(glance: Glance, face: Face) -> Face:
    """The last throw, either side of a frozen face's headline if that leaves room."""
    throw = glance.details(RacingDetails).last_throw
    for mark in face:
        if isinstance(mark, Text) and mark.size is Size.TITLE:
            fits = width(mark.text, mark.size) <= WIDTH - 2 * (_SMALL_DIE + 8)
            return _small_dice(throw, 5, WIDTH - 5 - _SMALL_DIE, mark.y) if fits else ()
    return ()


def course(glance: Glance, entered: Throw) -> Face:
    """The six lanes, and beside them the last throw or the one that is being entered."""
    race, last = glance.details(RacingDetails), glance.game.dice.last
    length = glance.options(RacingOptions).lane_length
    lanes = () if glance.large else _lanes(tuple(race.lanes.items()), length, glance.language)
    if entered.colour or entered.number or not last or not last.colour:
        # Translators: under the dice on a display. About 9 letters.
        return *lanes, *_dice(glance, entered, glance.t("Your throw"), hollow=True)
    if race.result:
        # Translators: under the name of a colour. About 8 letters.
        return *lanes, *_dice(glance, last, glance.tc("under a colour", "wins!"))
    # Translators: the square that this colour has moved to. About 8 letters.
    moved = glance.tc("under a colour", "to {square}", square=race.lanes[last.colour])
    return *lanes, *_dice(glance, last, moved)


@lru_cache(maxsize=4)
def _lanes(squares: tuple[tuple[Colour, int], ...], length: int, language: Language) -> Face:
    face: Face = tuple(Block(POST + y % 2 * 2, 2 * y, 2, 2) for y in range(3 * LANE))
    initials = {colour: language.say(initial) for colour, initial in _INITIALS.items()}
    start = max(START, *(width(initial, Size.TINY) + 1 for initial in initials.values()))
    for lane, (colour, square) in enumerate(squares):
        y = lane * LANE + 1
        along = (POST - COUNTER - 1 - start) * (square - 1) // (length - 2)
        x = POST - 1 if square == length else start + along
        face += (
            Text(initials[colour], 0, y + 1, Size.TINY),
            Dots(start, y + 3, POST - start),
            Block(start, y + 3, x - start, 1),
            Block(x - 1, y - 1, COUNTER + 2, LANE, DARK),
            *_counter(colour, x, y),
        )
    return face


def _counter(colour: Colour, x: int, y: int) -> Face:
    """This small, the usual cross is too like the circle and the diamond."""
    if colour == "purple":
        return Block(x, y + 3, COUNTER, 1), Block(x + 3, y, 1, COUNTER)
    return (Shape(colour, x, y, COUNTER),)


def _dice(glance: Glance, throw: Throw, outcome: str, *, hollow: bool = False) -> Face:
    colour, room = throw.colour, WIDTH - DICE
    # Translators: under the dice on a display. About 9 letters.
    name = glance.say(COLOUR_NAMES[colour]) if colour else glance.t("Colour?")
    if glance.large:
        return (
            Shape(colour, 24, 0, 33, hollow) if colour else Die(None, 24, 0, 33, hollow=True),
            Die(throw.number, 71, 0, 33, hollow),
            centred(f"{name} {outcome}" if colour and not hollow else name, 37, Size.TITLE),
        )
    return (
        Shape(colour, DICE, 0, 25, hollow) if colour else Die(None, DICE, 0, 25, hollow=True),
        Die(throw.number, WIDTH - 25, 0, 25, hollow),
        line(name, MIDDLE, 28, room, Size.BODY, align="centre"),
        line(outcome, MIDDLE, 43, room, Size.BODY, Size.SMALL, Size.TINY, align="centre"),
    )


def leaders(glance: Glance) -> Face:
    race = glance.details(RacingDetails)
    winner = race.past_winners[-1]
    won = glance.t("{colour} won race {number}", colour=COLOUR_NAMES[winner], number=race.race)
    face: Face = (
        *_small_dice(race.last_throw, 0, WIDTH - _SMALL_DIE, 0),
        line(won, WIDTH // 2, 4, WIDTH - 2 * _SMALL_DIE - 4, Size.SMALL, Size.TINY, align="centre"),
    )
    size, step, most = (Size.BODY, 16, 3) if glance.large else (Size.SMALL, 9, LEADERS)
    for row, standing in enumerate(glance.game.standings[:most]):
        y, worth = 17 + step * row, str(race.chips[standing.name] - race.loans[standing.name])
        chips = line(worth, WIDTH, y, WIDTH // 2, size, align="right")
        room = WIDTH - 14 - width(chips.text, size)
        name = line(glance.say_name(standing.name), 10, y, room, size)
        face += (Text(str(standing.place), 0, y, size), name, chips)
    return face
