"""Decides who has the buttons and displays just now: the lobby, a game, or a halted game."""

import logging
import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from companion.console import sounds
from companion.console._advice import Advice, AskForHint
from companion.console._failed import FailedControls
from companion.console._interlude import Interlude
from companion.console._lessons import Lessons
from companion.console._playing import button_in_play, face_in_play
from companion.console._results import has_retired, holder
from companion.console._wifi_news import WifiNewsFaces
from companion.console.controls import Controls, Play, controls_for
from companion.console.disk_warnings import DiskWarnings
from companion.console.drawing.layouts import banner, centred, covered, header
from companion.console.drawing.lettering import Size
from companion.console.drawing.marks import Face
from companion.console.drawing.spelling import legible
from companion.console.gestures import Binding, Deed, Hold
from companion.console.glance import Glance, split
from companion.console.lobby import Lobby
from companion.console.parts._hints import said_row
from companion.console.parts.footer import FREEZE
from companion.games.colours import Seat
from companion.games.messages import RETIRED_NOTE
from companion.language import phrase
from companion.store.records import Line
from companion.table.commands import Host, Vouch
from companion.table.views import ClaimView
from hardware.led import DARK, Light

CLAIM_SECONDS = 4  # a new phone's claim shows for this long, then as long again it does not
_HOST_SECONDS = 3.0
_SETTLING_SECONDS = 0.5  # the press that left a game may bounce into the lobby's START
_NOT_YET = object()

_T = TypeVar("_T")

_logger = logging.getLogger(__name__)


class Director:
    def __init__(
        self,
        play: Play,
        power_off: Callable[[], object] | None,
        ask_for_hint: AskForHint | None = None,
    ) -> None:
        self._play = play
        self._lobby = Lobby(power_off)
        self._disk = DiskWarnings()
        self._wifi_news = WifiNewsFaces()
        self._game_number: int | None = None
        self._occasion: object = _NOT_YET
        self._interlude = Interlude()
        self._lessons, self._advice = Lessons(), Advice(ask_for_hint)
        self._start_locked_until = float("-inf")
        self._failed = FailedControls(play)
        self.controls = Controls(play)

    def follow(self, glance: Glance) -> None:
        """Gives each new game controls of its own, and new ones if it goes on after they failed."""
        game, occasion = glance.view.game, glance.occasion
        if occasion == self._occasion:
            return
        witnessed, self._occasion = self._occasion is not _NOT_YET, occasion
        self._advice.forget()
        if game is None:
            if self._interlude.leaving.is_open(glance):
                self._start_locked_until = glance.now + _SETTLING_SECONDS
            self._interlude.leaving.close()
            self._game_number = None  # a saved game comes back under the same number
            return
        self._interlude.begin(
            glance, new_game=game.number != self._game_number, witnessed=witnessed
        )
        if game.number != self._game_number:
            self._game_number = game.number
            self._lobby.close_pages()
        elif self.controls is not self._failed or glance.halted:
            return
        try:
            self.controls = controls_for(game)(self._play)
        except Exception:
            _logger.exception("The controls of %s could not be made", game.kind)
            self.set_controls_aside()

    def set_controls_aside(self) -> None:
        """They may have bound START, which from now on must freeze the game."""
        self.controls = self._failed

    def _ask(self, glance: Glance, question: Callable[[Controls], _T]) -> _T:
        """A game at fault may have no details, so its own controls are asked nothing."""
        if self.controls is not self._failed and not glance.view.fault:
            try:
                return question(self.controls)
            except Exception:
                _logger.exception("The controls of %s failed", glance.game.kind)
                self.set_controls_aside()
        return question(self._failed)

    def button(self, glance: Glance, button: str) -> Binding:
        self._interlude.note_press(glance, button)
        self._wifi_news.dismiss()
        binding = self._binding(glance, button)
        return replace(binding, unhurried=True) if _between_play(glance) else binding

    def _binding(self, glance: Glance, button: str) -> Binding:
        binding, key = self._usual(glance, button) or Binding(), split(button)[1]
        tap = binding.press or binding.tap
        if (claim := _claim(glance)) and key in ("reset", "pause"):
            agree = key == "reset"
            label = phrase("Yes, it is them") if agree else phrase("No, it is not")
            return Binding(tap=tap, hold=Hold(label, Vouch(claim.claim, agree)))
        if glance.view.host and key == "reset" and _between_play(glance):
            return Binding(tap=tap, hold=Hold(phrase("No more host"), Host(None), _HOST_SECONDS))
        return binding

    def _usual(self, glance: Glance, button: str) -> Binding | None:
        if glance.view.game is None:
            locked = button == "start" and glance.now < self._start_locked_until
            return None if locked else self._lobby.button(glance, button)
        if glance.halted:
            binding = self._interlude.button(glance, button, self._lead_in(glance))
        elif self._lessons.follow(glance) and button != "start":
            return self._lessons.button(glance, button)
        elif (seat := split(button)[0]) and has_retired(glance, seat):
            binding = None
        else:
            binding = self._ask(glance, partial(button_in_play, glance, button, self._advice))
        return self._interlude.setting_up.button(glance, button, binding or Binding())

    def _lead_in(self, glance: Glance) -> float:
        over = glance.game.phase == "over"
        return self._ask(glance, lambda controls: controls.lead_in(glance)) if over else 0

    def _halted_face(self, glance: Glance, seat: Seat) -> Face:
        glance = self._interlude.timed(glance)
        if glance.view.frozen:
            face = self._ask(glance, lambda controls: controls.frozen_face(glance, seat))
            return self._interlude.explained(glance, face)
        if self._interlude.is_calling(glance, seat):
            return self._ask(glance, lambda controls: controls.last_call(glance, seat))
        lead_in = self._lead_in(glance)
        if glance.halted_seconds < lead_in:
            face = self._ask(glance, lambda controls: controls.last_face(glance, seat))
        else:
            later = replace(glance, halted_seconds=glance.halted_seconds - lead_in)
            face = self._ask(later, lambda controls: controls.over_face(later, seat))
        if self._interlude.is_celebrating(glance, lead_in):
            return self._interlude.captioned(glance, seat, face)
        return face

    def face(self, glance: Glance, seat: Seat) -> Face:
        view, interlude = glance.view, self._interlude
        if (news := self._wifi_news.face(glance, seat)) and _between_play(glance):
            face = news
        elif view.game is None:
            face = self._lobby.face(glance, seat)
        elif view.frozen and interlude.leaving.is_open(glance):
            face = interlude.leaving.face(glance)
        elif not glance.halted and self._lessons.follow(glance) and not glance.computer(seat):
            watch = self._ask(glance, lambda controls: controls.watch(glance, seat))
            face = self._lessons.face(glance, seat, watch)
        elif view.setting_up and interlude.setting_up.shows_at(glance, seat):
            pieces = self._ask(glance, lambda controls: controls.pieces_name(glance, seat))
            face = interlude.setting_up.face(glance, seat, pieces)
        elif view.frozen or view.game.phase == "over":
            face = self._halted_face(glance, seat)
        elif has_retired(glance, seat):
            face = _retired_face(glance, seat)
        else:
            face = self._ask(glance, partial(face_in_play, glance, seat, self._advice))
        if view.claims and (claim := _claim(glance)) and int(glance.now / CLAIM_SECONDS) % 2 == 0:
            who = legible(claim.player) or glance.say_name(claim.player)
            question = glance.t(
                "Has {player} a new phone? Hold RESET for yes, PAUSE for no.", player=who
            )
            face = covered(face, banner(question))
        elif warning := self._disk.due(glance):
            face = covered(face, banner(glance.say(warning)))
        return face

    def hear(self, glance: Glance, line: Line) -> None:
        if glance.view.game is None:
            self._lobby.hear(glance, line)
        else:
            self._interlude.hear(glance, line)
            self._ask(glance, lambda controls: controls.hear(glance, line))
            if line.cue in self.controls.MOVES:
                self._interlude.note_move(glance, line.seat)
                if glance.computer(line.seat):
                    self._play(line.seat, sounds.CALL)

    def tick(self, glance: Glance) -> Deed | None:
        if glance.view.game is None or glance.halted:
            return None
        self._ask(glance, partial(self._advice.follow, glance))
        return self._ask(glance, lambda controls: controls.tick(glance))

    def is_busy(self, glance: Glance) -> bool:
        if glance.view.game is None or glance.halted:
            return False
        return self._ask(glance, lambda controls: controls.is_busy(glance))

    def calm_for(self, glance: Glance) -> float:
        if _between_play(glance) or glance.view.lesson:
            return math.inf
        return self._ask(glance, lambda controls: controls.calm_for(glance))

    def needs_split_seconds(self, glance: Glance) -> bool:
        return self.controls.SPLIT_SECONDS and not _between_play(glance)

    def is_scramble(self, glance: Glance) -> bool:
        return self.controls.SCRAMBLE and not _between_play(glance)

    def light(self, glance: Glance) -> Light:
        if glance.view.game is None:
            return DARK
        return self._ask(glance, lambda controls: controls.light(glance))


def _retired_face(glance: Glance, seat: Seat) -> Face:
    return (
        *header(seat, holder(glance, seat)),
        centred(glance.say(RETIRED_NOTE()), 25, Size.TITLE, Size.BODY),
        *said_row(glance, [FREEZE]),
    )


def _between_play(glance: Glance) -> bool:
    return glance.view.game is None or glance.halted


def _claim(glance: Glance) -> ClaimView | None:
    """Someone who wants their place back. The box asks only when no game needs its buttons."""
    claims = glance.view.claims
    return claims[0] if claims and _between_play(glance) else None
