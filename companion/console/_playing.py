"""What the console adds to any game's controls in play: freezing, hints and computers' stations."""

from functools import partial

from companion.console._advice import Advice
from companion.console.controls import Controls
from companion.console.drawing._large_type import enlarged
from companion.console.drawing.marks import Face
from companion.console.gestures import Binding, refuse
from companion.console.glance import Glance, split
from companion.games.colours import Seat
from companion.games.commands import Roll
from companion.language import phrase
from companion.table.commands import Freeze


def button_in_play(glance: Glance, button: str, advice: Advice, controls: Controls) -> Binding:
    seat, turn = split(button)[0], glance.turn
    throwing = glance.computer(turn) and glance.offer(Roll)  # a person throws its real die
    if not throwing:
        if seat and glance.computer(seat):
            words = phrase("{player} needs no buttons.", player=glance.player(seat))
            return Binding(press=refuse(words), harmless=True)
        if button == "roll" and turn and glance.computer(turn):
            # Not a refusal, whose banner would hide every watch.
            news = phrase("{player} is playing", player=glance.player(turn))
            return Binding(press=partial(controls.footer.announce, glance, news))
    otherwise = Binding(press=Freeze()) if button == "start" else Binding()
    return advice.button(glance, button, controls.button(glance, button) or otherwise, controls)


def face_in_play(glance: Glance, seat: Seat, advice: Advice, controls: Controls) -> Face:
    if glance.computer(seat) and seat in glance.game.seats:
        return controls.computer_face(glance, seat)  # a call is in large type already
    face = controls.face(glance, seat)
    return advice.over(enlarged(face) if glance.large else face, glance, seat)
