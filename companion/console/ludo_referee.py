"""Refereed Token Ludo on the box: RESET steps through a player's choices, and PAUSE takes one."""

from typing import ClassVar, NamedTuple

from companion.console import sounds
from companion.console._ludo_calls import Calls
from companion.console.controls import Play
from companion.console.drawing.layouts import ASIDE, FOOT, Hint, header
from companion.console.drawing.marks import Face
from companion.console.faces import _computer
from companion.console.faces import ludo as faces
from companion.console.gestures import Binding
from companion.console.glance import Glance, split
from companion.console.ludo import LudoControls
from companion.console.parts._hints import said_row
from companion.console.parts.chooser import HINT, Chooser, choosing
from companion.console.parts.rolling import RealDie
from companion.games.colours import Seat
from companion.games.commands import Command
from companion.games.ludo.referee_commands import Lose, Move, Parry, Pass, Reverse, Swap
from companion.games.ludo.referee_view import Preview, RefereeDetails
from companion.games.ludo.rounds import Pick
from companion.games.ludo.telling import ON_BOARD
from companion.games.ludo.tokens import FATE_STEPS
from companion.language import phrase
from companion.store.records import Line
from companion.table import _hints
from companion.table.views import Action
from hardware.oled import HEIGHT

_PARRY = phrase("Your move stands, and it costs you nothing")
_PASS = phrase("Let this one go, and keep your token for now")
_LAST_PASS = phrase("Last chance: pass, and your token is gone")


class Choice(NamedTuple):
    action: Action
    text: str
    verb: str  # what PAUSE does


class RefereeControls(LudoControls):
    SOUNDS: ClassVar = {
        **LudoControls.SOUNDS,
        "capture": sounds.FALLING,
        "lose": sounds.FALLING,
        "home": sounds.FANFARE,
    }
    MOVES: ClassVar = ("move", "home", "enter", "reverse", "swap")

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._die, self._chooser = RealDie(), Chooser(phrase("an answer"))
        self._told_at: float | None = None  # None while the reveal is the latest news
        self._calls = Calls()

    def button(self, glance: Glance, button: str) -> Binding | None:
        seat, key = split(button)
        if seat and (answers := [choice.action for choice in _choices(glance, seat)]):
            self._chooser.suggest(glance, seat, answers)
            return self._chooser.button(glance, seat, key, answers)
        return self._die.button(glance, button) or super().button(glance, button)

    def hear(self, glance: Glance, line: Line) -> None:
        super().hear(glance, line)
        self._calls.hear(glance, line)
        if line.cue == "reveal":
            self._told_at = None
        elif line.cue in (*ON_BOARD, "place"):
            self._told_at = glance.now

    def face(self, glance: Glance, seat: Seat) -> Face:
        if choices := _choices(glance, seat):
            return self._choosing(glance, seat, choices)
        if throw := self._die.face(glance, seat):
            return *self.top(glance, seat), *throw, *said_row(glance, self.hints(glance, seat))
        return super().face(glance, seat)

    def computer_face(self, glance: Glance, seat: Seat) -> Face:
        throw = self._die.hints(glance, seat) if glance.computer(glance.turn) else []
        bottom = FOOT - 1 if throw else HEIGHT - 2
        call = self._die.face(glance, seat) or self._calls.face(glance, seat, bottom)
        body = call or (*faces.cards(glance, seat), _computer.Robot(51, 30, 2))
        return *_computer.top(glance, seat), *body, *said_row(glance, throw)

    def may_hint(self, glance: Glance, seat: Seat) -> bool:
        choices = glance.offers(Pick, seat=seat) or _choices(glance, seat)
        return glance.view.may_hint and len(choices) > 1

    def advise(self, glance: Glance, seat: Seat, hint: _hints.Hint) -> str:
        command = hint.action.command
        if isinstance(command, Pick):
            self._picking.advise(glance, seat, command.token, hint.why)
            return ""
        same = _effect(glance, command)
        choices = (choice.action for choice in _choices(glance, seat))
        alike = next(each for each in choices if _effect(glance, each.command) == same)
        self._chooser.point_at(glance, seat, alike)
        return hint.why

    def _choosing(self, glance: Glance, seat: Seat, choices: list[Choice]) -> Face:
        at = self._chooser.suggest(glance, seat, [choice.action for choice in choices])
        action, text, verb = choices[at]
        badge, title = _question(glance)
        count = ""
        if len(choices) > 1:
            count = glance.t("{number} of {total}", number=at + 1, total=len(choices))
        hints = choosing(verb, len(choices))
        if _costs_nothing(glance, action):
            hints = [Hint("RESET", glance.tc("hint", "use it")), hints[-1]]
        if self.may_hint(glance, seat):
            hints = [*hints, *hints, HINT]
        if glance.large and glance.game.phase == "moving":
            badge = title  # which has the roll
        answer, age = glance.say_apart(text), self._chooser.age(glance, seat)
        return (
            *header(seat, glance.name(seat), badge, loud=True),
            *faces.question(title, count, answer, age, large=glance.large),
            *self.footer.face(glance, seat, hints),
        )

    def top(self, glance: Glance, seat: Seat) -> Face:
        if not (asked := glance.details(RefereeDetails).asked):
            return super().top(glance, seat)
        if len(asked) == 1:
            aside = glance.fitting(
                # Translators: in a display's header. About 12 letters.
                lambda who: glance.t("Asking {player}", player=who),
                asked[0],
                ASIDE,
            )
        else:
            # Translators: so many players are being asked. About 12 letters.
            aside = glance.tn("Asking {count}", "Asking {count}", len(asked))
        return header(seat, glance.name(seat), aside)

    def notes(self, glance: Glance, seat: Seat) -> Face:
        details = glance.details(RefereeDetails)
        if glance.game.phase == "moving" or (self._told_at is None and details.roller is None):
            return super().notes(glance, seat)
        return faces.told(glance, details.last_move.said, glance.now - (self._told_at or 0))

    def hints(self, glance: Glance, seat: Seat) -> list[Hint]:
        hints = self._die.hints(glance, seat) or super().hints(glance, seat)
        unpicked = seat not in glance.details(RefereeDetails).picked
        return [*hints, HINT] if unpicked and self.may_hint(glance, seat) else hints


def _question(glance: Glance) -> tuple[str, str]:
    """The word in the header, and the line above the choices."""
    details, turn = glance.details(RefereeDetails), glance.turn
    assert turn
    match glance.game.phase:
        case "moving" if details.double:
            number, double = details.rolls[turn] or "", details.double
            title = glance.t("You rolled {number} or {double}", number=number, double=double)
            # Translators: in a display's header. About 12 letters.
            return glance.t("MOVE"), title
        case "moving":
            return glance.t("MOVE"), glance.t(
                "You rolled {number}", number=details.rolls[turn] or ""
            )
        case "fate" if details.fate.losers:
            # Translators: in a display's header. About 12 letters.
            return glance.t("FATE"), glance.t("F: lose a counter")
        case "fate":
            return glance.t("FATE"), glance.t("F: move a counter {steps}", steps=FATE_STEPS)
        case "reversing":
            title = glance.t("That move wins!") if details.winning else glance.t("You hold D")
            # Translators: in a display's header. About 12 letters.
            return glance.t("REVERSE?"), title
        case "parrying":
            who = glance.name(details.reverser or turn)
            # Translators: in a display's header. About 12 letters.
            return glance.t("PARRY?"), glance.t("{player} played D", player=who)
    # Translators: in a display's header. About 12 letters.
    return glance.t("SWAP?"), glance.t("You hold E")


def _choices(glance: Glance, seat: Seat) -> list[Choice]:
    """Moves that leave the board the same are one choice. Declining a D or an E comes first."""
    found: dict[object, Choice] = {}
    for action in glance.view.actions:
        command = action.command
        if getattr(command, "seat", None) == seat and (worded := _worded(glance, command)):
            preview, verb = worded
            found[_effect(glance, command)] = Choice(action, preview.text, verb)
    return sorted(found.values(), key=lambda choice: not _costs_nothing(glance, choice.action))


def _effect(glance: Glance, command: Command) -> object:
    hops = worded[0].hops if (worded := _worded(glance, command)) else ()
    return type(command), *((hop.seat, hop.start, hop.end) for hop in hops)


def _costs_nothing(glance: Glance, action: Action) -> bool:
    return isinstance(action.command, Pass) and glance.game.phase != "parrying"


def _worded(glance: Glance, command: Command) -> tuple[Preview, str] | None:
    """What a command would do, and the hint for PAUSE."""
    details = glance.details(RefereeDetails)
    previews = {(each.counter, each.steps, each.squares): each for each in details.previews}
    match command:
        case Move(counter=counter, steps=steps):
            return previews[counter, steps, None], glance.tc("hint", "move")
        case Lose(counter=counter):
            return previews[counter, None, None], glance.tc("hint", "lose it")
        case Swap(squares=squares):
            return previews[None, None, squares], glance.tc("hint", "swap")
        case Reverse():
            return previews[None, None, None], glance.tc("hint", "reverse")
        case Parry():
            return Preview((), _PARRY), glance.tc("hint", "parry")
        case Pass() if glance.game.phase == "parrying":
            return previews[None, None, None], glance.tc("hint", "allow it")
        case Pass(seat=seat) if seat in details.last_chance:
            return Preview((), _LAST_PASS), glance.tc("hint", "pass")
        case Pass():
            return Preview((), _PASS), glance.tc("hint", "pass")
    return None


CONTROLS = RefereeControls
