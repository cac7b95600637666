"""The number die in a game of turns, whether the box rolls it or the players do."""

from msgspec.structs import replace

from companion.console.drawing.layouts import Hint, line
from companion.console.drawing.lettering import Size
from companion.console.drawing.marks import Die, Face
from companion.console.gestures import Binding, refuse
from companion.console.glance import Glance, split
from companion.console.parts.chooser import Chooser, choosing
from companion.console.parts.footer import FREEZE
from companion.games.colours import SEATS, Seat
from companion.games.commands import Roll
from companion.language import phrase
from companion.table.views import Action


def roll(glance: Glance) -> Action | None:
    """What ROLL does. Beside a real board, a real die is not entered: the turn only moves on."""
    action = glance.offer(Roll)
    if action and glance.real_dice:
        return Action(replace(action.command, unseen=True), action.prompt)
    return action


def roll_hint(glance: Glance) -> Hint:
    if glance.real_dice:
        # Translators: on to the next player.
        return Hint("ROLL", glance.tc("hint", "next"))
    return Hint("ROLL", glance.tc("hint", "roll"))


class RealDie:
    """A referee must know the throw, so it is counted in at the thrower's station.

    A computer's is counted in at any station, since it is a person who throws it.
    Each method's answer is empty unless a throw is awaited.
    """

    def __init__(self) -> None:
        self._chooser = Chooser(phrase("your throw"))

    def button(self, glance: Glance, button: str) -> Binding | None:
        (seat, key), turn, throws = split(button), glance.turn, _throws(glance)
        if not throws or turn is None:
            return None
        if key == "roll":
            counted = (self._chooser.chosen(glance, each, throws) for each in SEATS)
            return Binding(press=next(filter(None, counted), None) or refuse(_ask(glance, turn)))
        if seat is None or (seat != turn and not glance.computer(turn)):
            return None
        for other in SEATS:  # so that ROLL can mean only one throw
            if other != seat and key == "reset":
                self._chooser.forget(other)
        return self._chooser.button(glance, seat, key, throws)

    def face(self, glance: Glance, seat: Seat) -> Face:
        """Between the header and the footer, once the counting has begun."""
        if (at := self._chooser.at(glance, seat, _throws(glance))) is None:
            return ()
        # Translators: in very large type. About 8 letters.
        words = line(glance.t("You threw"), 0, 27, 100, Size.TITLE, Size.BODY, Size.SMALL)
        return words, Die(at + 1, 101, 20)

    def hints(self, glance: Glance, seat: Seat) -> list[Hint]:
        if not _throws(glance):
            return []
        turn = glance.turn
        if turn is None or (seat != turn and not glance.computer(turn)):
            return [FREEZE]
        if self.face(glance, seat):
            return choosing(glance.tc("hint", "yes"))
        if glance.computer(turn):
            # Translators: a person throws a computer's die, and counts it in.
            return [Hint("RESET", glance.tc("hint", "{player}'s die", player=glance.name(turn)))]
        return [Hint("RESET", glance.tc("hint", "what I threw"))]


def _ask(glance: Glance, turn: Seat) -> str:
    if glance.computer(turn):
        return phrase("Throw for {player}, and count it in with RESET.", player=glance.player(turn))
    return phrase("{player}: count in your throw with RESET.", player=glance.player(turn))


def _throws(glance: Glance) -> list[Action]:
    if glance.real_dice and (action := glance.offer(Roll)):
        return [Action(replace(action.command, number=n), action.prompt) for n in range(1, 7)]
    return []
