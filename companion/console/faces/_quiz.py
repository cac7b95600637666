"""A quiz's displays. Only the one whose player may answer is lit all over."""

from companion.console.drawing.layouts import centred, header, line
from companion.console.drawing.lettering import Size, width
from companion.console.drawing.marks import DARK, LIT, Block, Face, Shape, Text
from companion.console.glance import Glance
from companion.games.colours import Seat
from companion.games.quiz._rules import QuizDetails
from companion.language import ordinal
from hardware.oled import WIDTH

_CLOSE_MS = 10_000  # any further behind, and it was no race


def station(glance: Glance, seat: Seat) -> Face:
    quiz = glance.details(QuizDetails)
    if glance.turn == seat:
        return _lit(glance, quiz, seat)
    headline, note = _news(glance, quiz, seat)
    points = quiz.scores.get(seat)
    below = (centred(note, 36, Size.SMALL), *_scores(quiz, 45, LIT))
    if glance.large:
        below = (centred(note, 40, Size.BODY),)
    # Translators: in a display's header. About 12 letters.
    aside = "" if points is None else glance.tn("{count} point", "{count} points", points)
    return (
        *header(seat, glance.name(seat), aside),
        centred(headline, 16, Size.TITLE, Size.BODY, Size.SMALL),
        *below,
    )


def _lit(glance: Glance, quiz: QuizDetails, seat: Seat) -> Face:
    seconds = "" if quiz.answer_ms is None else str(-(-quiz.answer_ms // 1000))
    size = Size.BIG if len(seconds) < 3 else Size.TITLE
    room = WIDTH - (48 if seconds else 8)
    name = line(glance.name(seat), 19, 5, room - 15, Size.BODY, Size.SMALL, Size.TINY)
    # Translators: in very large type. About 8 letters.
    call = line(glance.t("Answer!"), 4, 23, room, Size.TITLE, Size.BODY, Size.SMALL)
    return (
        Block(0, 0, WIDTH, 55, radius=4),
        Shape(seat, 4, 4, ink=DARK),
        *(Text(each.text, each.x, each.y, each.size, ink=DARK) for each in (name, call)),
        Text(seconds, WIDTH - 4, 11, size, "right", DARK),
        *_scores(quiz, 44, DARK),
    )


def _news(glance: Glance, quiz: QuizDetails, seat: Seat) -> tuple[str, str]:
    # Translators: a display's headline. About 12 letters, or it is set smaller.
    question = glance.t("Question {number}", number=quiz.question)
    answers = ""
    if turn := glance.turn:
        answers = glance.fitting(lambda who: glance.t("{player} answers", player=who), turn, WIDTH)
    if seat not in quiz.scores:
        return question, answers or glance.t("Not playing")
    if seat in quiz.early:
        # Translators: a display's headline. About 12 letters, or it is set smaller.
        return glance.t("Too early!"), glance.t("Half a second’s wait")
    if seat in quiz.wrong:
        late = seat == quiz.timed_out
        return glance.t("Time’s up") if late else glance.tc("quiz", "Wrong"), answers
    if seat in quiz.buzzed:
        return _place(glance, quiz, seat), answers
    if turn:
        return answers, glance.t("Buzz to be next")
    if glance.game.phase == "open":
        # Translators: a display's headline. About 12 letters, or it is set smaller.
        return glance.t("Buzz!"), glance.t("Either button")
    return question, glance.t("Wait for the beep")


def _place(glance: Glance, quiz: QuizDetails, seat: Seat) -> str:
    place, behind = glance.say(ordinal(quiz.buzzed.index(seat) + 1)), quiz.behind_ms[seat]
    if behind >= _CLOSE_MS:
        return place
    whole, hundredths = f"{behind / 1000:.2f}".split(".")
    # Translators: a place in the order of buzzing, and how far behind, as in "2nd +0.04s".
    return glance.t(
        "{place} +{seconds}.{hundredths}s", place=place, seconds=whole, hundredths=hundredths
    )


def _scores(quiz: QuizDetails, y: int, ink: int) -> Face:
    """Everyone's, in a row."""
    shown = {seat: str(n) for seat, n in quiz.scores.items() if seat not in quiz.retired}
    face: Face = ()
    for n, (seat, points) in enumerate(shown.items()):
        x = (2 * n + 1) * WIDTH // (2 * len(shown)) - (11 + width(points, Size.SMALL)) // 2
        face += Shape(seat, x, y, 9, ink=ink), Text(points, x + 11, y + 1, ink=ink)
    return face
