"""The public parts of Token Ludo's displays. Nothing here is ever handed a secret."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from companion.console.drawing._large_type import large_page, lowered
from companion.console.drawing.layouts import centred, header, line, page, paragraph
from companion.console.drawing.lettering import Size, width, wrapped
from companion.console.drawing.marks import DARK, LIT, Block, Die, Dots, Face, Shape, Text
from companion.console.faces.turns import whose_go
from companion.console.glance import Glance
from companion.games.colours import Seat
from companion.games.ludo.rounds import LudoDetails
from companion.games.ludo.tokens import TOKENS
from companion.language import Language, listed
from hardware.oled import WIDTH

CARDS = 16  # the top of the row of cards
NOTES = 32  # the top of the three rows under it
ANSWER = 24  # the top of the four rows under a question
BESIDE_DIE = 26
ROOM = WIDTH - BESIDE_DIE


def top(glance: Glance, seat: Seat) -> Face:
    details, name = glance.details(LudoDetails), glance.name(seat)
    if glance.turn:
        return whose_go(glance, seat, glance.turn)
    if must_pick(details, seat):
        # Translators: in a display's header. About 12 letters.
        return header(seat, name, glance.t("PICK"), loud=True)
    # Translators: in a display's header. About 12 letters.
    return header(seat, name, glance.t("Round {number}", number=details.round))


def must_pick(details: LudoDetails, seat: Seat) -> bool:
    return seat in details.hands and seat not in details.picked


def cards(glance: Glance, seat: Seat) -> Face:
    """The row under the header."""
    details = glance.details(LudoDetails)
    if glance.game.phase != "picking":
        row = _tokens(glance)
    else:
        row = _hand(details, seat) if must_pick(details, seat) else _waiting(glance)
    return lowered(row, -2) if glance.large else row


def _hand(details: LudoDetails, seat: Seat) -> Face:
    """Everyone has seen which tokens are used, so this gives nothing away."""
    face: Face = ()
    for i, token in enumerate(TOKENS):
        x = 2 + 21 * i
        if token in details.hands[seat]:
            letter = Text(token, x + 9, CARDS + 2, Size.BODY, "centre", DARK)
            face += (Block(x, CARDS, 18, 14, LIT, 3), letter)
        else:
            face += (Dots(x + 4, CARDS + 7, 10),)
    return face


def _waiting(glance: Glance) -> Face:
    """Who is still choosing: by name if that fits, or else by shape."""
    details = glance.details(LudoDetails)
    seats = [seat for seat in details.order if seat not in details.picked]
    names = _names(tuple(map(glance.name, seats)), glance.language)
    text = glance.t("Waiting for {players}", players=names)
    if width(text, Size.SMALL) <= WIDTH and not glance.large:
        return (centred(text, CARDS + 3, Size.SMALL),)
    shapes = (Shape(seat, 68 + 15 * i, CARDS) for i, seat in enumerate(seats))
    # Translators: the players' shapes follow. About 11 letters.
    return line(glance.t("Waiting for"), 4, CARDS + 3, 62, Size.SMALL, Size.TINY), *shapes


@lru_cache(maxsize=4)
def _names(names: tuple[str, ...], language: Language) -> str:
    return language.say(listed(names, ",")) if names else ""


def _tokens(glance: Glance) -> Face:
    """The reveal, in turn order, with whoever is to play lit up."""
    details = glance.details(LudoDetails)
    revealed = details.revealed
    if details.retired:
        revealed = {seat: revealed[seat] for seat in revealed if seat not in details.retired}
    face: Face = ()
    for i, (seat, token) in enumerate(revealed.items()):
        x = (WIDTH - 32 * len(revealed)) // 2 + 32 * i + 1
        ink = DARK if seat == glance.turn else LIT
        face += (
            Block(x, CARDS, 30, 14, LIT - ink, 3),
            Shape(seat, x + 3, CARDS + 2, 10, ink=ink),
            Text(token, x + 21, CARDS + 2, Size.BODY, "centre", ink),
        )
    return face


def meanings(glance: Glance, seat: Seat, seconds: float) -> Face:
    """What the reveal means, a page at a time: an F that acts, then this player's own token."""
    details = glance.details(LudoDetails)
    acts = bool(details.fate.movers or details.fate.losers)
    ordered = sorted(
        details.meanings,
        key=lambda each: (not (acts and each.token == "F"), seat not in each.seats),
    )
    return told(glance, (each.text for each in ordered), seconds)


def last_roll(glance: Glance) -> Face:
    """The die, whose it is, and what may follow it."""
    details = glance.details(LudoDetails)
    if details.roller is None and glance.large:
        return large_page([_goes_first(glance, details.opener)], NOTES - 2, 2, glance.now)
    if details.roller is None:
        return (
            centred(glance.t("Pick a token in secret"), 36, Size.SMALL, Size.TINY),
            centred(_goes_first(glance, details.opener), 45, Size.SMALL),
        )
    number, double = details.rolls.get(details.roller), details.double

    def rolled(who: str) -> str:
        if number and double:
            return glance.t(
                "{player}: {number} or {double}", player=who, number=number, double=double
            )
        if number:
            return glance.t("{player} rolled {number}", player=who, number=number)
        return glance.t("{player} rolled", player=who)

    die, roll = (
        Die(number, 0, NOTES, 23, hollow=number is None),
        glance.fitting(rolled, details.roller, ROOM),
    )
    if glance.large:
        return die, *paragraph(
            roll, BESIDE_DIE + ROOM // 2, NOTES - 2, ROOM, 23, Size.BODY, align="centre"
        )
    rows = (roll, *page([_notes(glance)], 2, glance.now))
    return die, *(
        line(text, BESIDE_DIE, NOTES + 8 * row, ROOM, Size.SMALL, Size.TINY)
        for row, text in enumerate(rows)
    )


def _notes(glance: Glance) -> list[str]:
    details, turn = glance.details(LudoDetails), glance.turn
    notes = [
        # Translators: beside a die on a display. About 18 letters, with the name.
        glance.fitting(lambda who: glance.t("{player} may reverse", player=who), seat, ROOM)
        for seat in details.reversers
    ]
    notes += [
        # Translators: beside a die on a display. About 18 letters, with the name.
        glance.fitting(lambda who: glance.t("{player} may swap", player=who), seat, ROOM)
        for seat in details.swappers
    ]
    if turn is None:
        notes.append(_goes_first(glance, details.opener))
    elif details.revealed[turn] == "C":
        # Translators: beside a die on a display. About 18 letters, with the name.
        out = glance.fitting(lambda who: glance.t("{player}: come out!", player=who), turn, ROOM)
        notes.append(out)
    return notes


def _goes_first(glance: Glance, seat: Seat) -> str:
    # Translators: beside a die on a display. About 18 letters, with the name.
    return glance.fitting(lambda who: glance.t("{player} goes first", player=who), seat, ROOM)


def question(
    title: str, count: str, answer: str | Sequence[str], seconds: float, *, large: bool = False
) -> Face:
    """A refereed choice, under the header. Each of the answer's sentences is a page."""
    sentences = (answer,) if isinstance(answer, str) else answer
    if large:
        return large_page(sentences, CARDS + 1, 3, seconds)
    rows = page((wrapped(each, WIDTH) for each in sentences), 4, seconds)
    count = count if width(f"{title}  {count}", Size.TINY) <= WIDTH else ""
    title_end, count_start = width(title, Size.TINY), WIDTH - width(count, Size.TINY)
    top = ANSWER + 2 * (4 - len(rows))
    return (
        line(title, 0, CARDS, WIDTH, Size.TINY),
        Dots(title_end + 3, CARDS + 4, count_start - title_end - 5),
        Text(count, WIDTH, CARDS, Size.TINY, "right"),
        *(
            centred(text, top + (8 + (len(rows) < 4)) * row, Size.SMALL)
            for row, text in enumerate(rows)
        ),
    )


def told(glance: Glance, sentences: Iterable[str], seconds: float) -> Face:
    """The rows under the cards. Each sentence starts a page, and pages take turns."""
    if glance.large:
        return large_page(map(glance.say, sentences), NOTES - 2, 2, seconds)
    rows = page((wrapped(glance.say(each), WIDTH) for each in sentences), 3, seconds)
    top = NOTES + 8 * (len(rows) == 1)
    return tuple(centred(text, top + 8 * row, Size.SMALL) for row, text in enumerate(rows))
