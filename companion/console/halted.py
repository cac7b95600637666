"""A game that is frozen or over: carry on, play again, undo, retire or leave."""

from functools import cache

from companion.console import _celebration
from companion.console._results import has_retired, holder, name_in, outcome, standing_at
from companion.console.drawing.layouts import (
    ASIDE,
    FOOT,
    Hint,
    centred,
    header,
    hint_row,
    in_turn,
    line,
)
from companion.console.drawing.lettering import Size, width, wrapped
from companion.console.drawing.marks import Face
from companion.console.gestures import Binding, Hold
from companion.console.glance import Glance, split
from companion.console.parts._hints import said_hints, said_row
from companion.games.colours import Seat
from companion.games.kinds import kinds
from companion.games.messages import COLOUR_NAMES, RETIRED_NOTE
from companion.language import ordinal, phrase
from companion.table.commands import End, Retire, Start, Thaw, Undo
from companion.table.views import Action
from hardware.oled import WIDTH

LEAVE_SECONDS = 2.0
_RETIRE_SECONDS = 3.0  # longer than any hold of PAUSE in play


def halted_button(glance: Glance, button: str) -> Binding | None:
    """A frozen game that is worth keeping has no hold of START here: the director opens a menu."""
    view, (seat, key) = glance.view, split(button)
    if button == "roll" and view.undo:
        label = phrase("Undo: {step}", step=view.undo.text)
        return Binding(hold=Hold(label, Action(Undo(), view.undo.prompt)))
    if key == "pause" and seat and seat in view.ways_out.retire:
        return Binding(hold=Hold(phrase("I retire from the game"), Retire(seat), _RETIRE_SECONDS))
    if button != "start":
        return None
    leave = Hold(phrase("Back to the lobby"), End(), LEAVE_SECONDS)
    if view.frozen:
        return Binding(tap=Thaw(), hold=leave if kinds()[glance.game.kind].gives_way else None)
    return Binding(tap=Start(again=True), hold=leave, once=True)


def may_hand_over(glance: Glance) -> bool:
    """Whether a computer could take a seat in this game."""
    return glance.game.mode in kinds()[glance.game.kind].computers


def halted_face(
    glance: Glance, seat: Seat, headline: str, aside: str = "", name: str | None = None
) -> Face:
    if glance.view.frozen and has_retired(glance, seat):
        aside = RETIRED_NOTE()
    elif not aside and glance.computer(seat):
        aside = glance.t("Computer")
    top = header(seat, glance.say(name or holder(glance, seat)), glance.say(aside))
    if _celebration.is_on(glance):
        return *top, *_celebration.body(glance, seat, glance.say(headline))
    tap = glance.tc("hint", "go on") if glance.view.frozen else glance.tc("hint", "again")
    y = 17 if _more_ways(glance, seat) else 25
    return (
        *top,
        centred(glance.say(headline), y, Size.TITLE, Size.BODY, Size.SMALL),
        *ways_out(glance, Hint("START", tap), seat),
    )


def ways_out(glance: Glance, tap: Hint, seat: Seat | None = None) -> Face:
    """The foot of a halted face: the last row, or the last three if other buttons do anything."""
    if not (more := _more_ways(glance, seat)):
        return _start_row(glance, tap, FOOT)
    hint, words = in_turn(more, _seconds(glance))
    return (
        *_start_row(glance, tap, 37),
        *said_row(glance, [hint], 48),
        line(words, 0, FOOT, WIDTH, Size.SMALL, Size.TINY),
    )


def _seconds(glance: Glance) -> float:
    """Since the hints appeared, so that they begin with the first."""
    over = glance.game.phase == "over"
    return max(0, glance.halted_seconds - _celebration.SECONDS * over)


def _start_row(glance: Glance, tap: Hint, y: int) -> Face:
    # Translators: leave the game.
    tap, hold = said_hints(glance, (tap, Hint("HOLD START", glance.tc("hint", "exit"))))
    if tap.width + hold.width + 4 > WIDTH:
        return hint_row((in_turn((tap, hold), _seconds(glance)),), y)
    return *hint_row((tap,), y), *hint_row((hold,), y, WIDTH - hold.width)


def _more_ways(glance: Glance, seat: Seat | None) -> list[tuple[Hint, str]]:
    """Each has two rows, and they take turns."""
    view, more = glance.view, list[tuple[Hint, str]]()
    if view.undo:
        # Translators: the row below says what would be undone.
        undo = Hint("HOLD ROLL", glance.tc("hint", "to undo:"))
        more += [(undo, row) for row in wrapped(glance.say(view.undo.text), WIDTH, Size.TINY)]
    if view.claims:  # until one is answered, the stations' buttons are held for that
        return more
    if view.host:
        host = glance.t("{player} is the host", player=glance.say_name(view.host))
        more.append((Hint("HOLD RESET", glance.tc("hint", "for no host")), host))
    if seat in view.ways_out.retire and may_hand_over(glance):
        # Translators: put someone else in this seat. The row below says who.
        hand_over = Hint("HOLD PAUSE", glance.tc("hint", "hand over"))
        whom = glance.t("To a person") if glance.computer(seat) else glance.t("To a computer")
        more.append((hand_over, whom))
        if not glance.computer(seat):
            more.append(_retiring(glance))
    elif seat in view.ways_out.retire:
        more.append(_retiring(glance))
    return more


def _retiring(glance: Glance) -> tuple[Hint, str]:
    return Hint("HOLD PAUSE", glance.tc("hint", "to retire")), glance.t("You drop out of the game")


def result(glance: Glance) -> str:
    winners = [name_in(glance, each) for each in glance.game.standings if each.won]
    return outcome(glance, winners, Size.BODY)


def verdict(glance: Glance, seat: Seat) -> tuple[str, str]:
    """How the game ended for a station, and who won if that does not say."""
    winners, mine = [each for each in glance.game.standings if each.won], standing_at(glance, seat)
    if mine and mine.won and glance.computer(seat):
        return result(glance), ""
    if mine and mine.won:
        # Translators: others won too.
        shared = glance.t("Shared") if len(winners) > 1 else ""
        # Translators: a display's headline. About 12 letters, or it is set smaller.
        return glance.t("You win!"), shared
    if mine is None or not (mine.place or mine.note):
        return result(glance), ""
    placed = mine.place and not has_retired(glance, seat)
    own = glance.say(_place(mine.place) if mine.place and placed else mine.note)
    if _celebration.is_on(glance):
        return result(glance), own if width(own, Size.SMALL) <= ASIDE else ""
    wins = result(glance)
    if width(wins, Size.SMALL) <= ASIDE or not winners:
        return own, wins
    if len(winners) > 1:
        return own, glance.tn("{count}-way tie", "{count}-way tie", len(winners))
    colour = winners[0].seat
    return own, glance.t("{player} wins", player=COLOUR_NAMES[colour]) if colour else wins


@cache
def _place(place: int) -> str:
    # Translators: as in "2nd place".
    return phrase("{place} place", place=ordinal(place))
