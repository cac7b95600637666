"""Between games: join, sit, choose a game and begin."""

import logging
from collections.abc import Callable
from functools import partial

from companion.console._computer_menus import adding
from companion.console._lobby_column import offers_computers, turns
from companion.console._menu_pages import Menu
from companion.console._saved_games import SavedGames
from companion.console.drawing.layouts import (
    BESIDE,
    TURN_SECONDS,
    Hint,
    banner,
    covered,
    in_turn,
    invitation,
    line,
    nameplate,
)
from companion.console.drawing.lettering import Size
from companion.console.drawing.marks import Face
from companion.console.faces import _computer
from companion.console.faces import lobby as faces
from companion.console.gestures import Binding, Deed, Hold
from companion.console.glance import Glance, split
from companion.console.parts._hints import said_row
from companion.console.parts.footer import Footer, offered
from companion.console.parts.house_rules import HouseRules
from companion.games.colours import SEATS, Seat
from companion.games.computer import LEVELS
from companion.games.kinds import kinds
from companion.games.protocol import Kind
from companion.games.refusals import Illegal
from companion.language import Language, phrase
from companion.store.records import Line
from companion.table.commands import Choose, NewEvening, Sit, Stand, Start
from companion.table.views import LobbyView
from hardware.oled import WIDTH

POWER_OFF_SECONDS = 5.0
NEW_EVENING_SECONDS = 3.0
GOODBYE_SECONDS = 60.0  # a box that is still running by then is not going to stop
WIFI_SECONDS = 9  # long enough to aim a phone
_STAY_SECONDS = 4  # the end of that turn, when a phone that has scanned may be objecting
_NEWS_SECONDS = 3.0
_COMPUTER_SECONDS = 1.5

logger = logging.getLogger(__name__)


class Lobby:
    """The choice is the table's. All that is kept here is which page is showing."""

    def __init__(self, power_off: Callable[[], object] | None) -> None:
        self._rules, self._saved, self._footer = HouseRules(), SavedGames(), Footer()
        self._power_off = power_off
        self._goodbye_until = self._choosing_until = self._news_until = float("-inf")
        self._news, self._computers = "", Menu()
        self._lobby: LobbyView | None = None
        self._turns: dict[tuple[Seat, Language], list[Face]] = {}
        self._changed_at = 0.0

    def choose(self, kind: str) -> None:
        """Deprecated: send the table a `Choose`. This only closes the pages."""
        self.close_pages()

    def close_pages(self) -> None:
        self._rules.forget()
        self._saved.close()
        self._computers.close()

    def hear(self, glance: Glance, line: Line) -> None:
        if line.cue == "park":
            self._news = phrase("Saved! To find it, ROLL past all the games.")
        elif line.cue == "sit" and glance.computer(line.seat):
            self._news = line.phrase
        else:
            return
        self._news_until = glance.now + _NEWS_SECONDS

    def _follow(self, glance: Glance) -> LobbyView:
        """Each change to the table gives a new `lobby`, so its faces are laid out once for each."""
        lobby, before = glance.view.lobby, self._lobby
        assert lobby
        if lobby is not before:
            self._lobby, self._turns = lobby, {}
            if lobby != before:
                self._changed_at = glance.now
            if before and lobby.game != before.game:
                self.close_pages()
        return lobby

    def button(self, glance: Glance, button: str) -> Binding | None:
        lobby = self._follow(glance)
        if glance.now < self._goodbye_until:
            return None
        self._news_until = float("-inf")
        if self._computers.is_open(glance):
            if split(button)[0]:
                return Binding(press=self._computers.close, once=True)
            return self._computers.button(glance, button)
        if button != "roll" and (saved := self._saved.showing(glance)):
            if binding := self._saved.button(saved, split(button)[1]):
                return binding
            self._saved.close()
        return self._usual(glance, lobby, button)

    def _usual(self, glance: Glance, lobby: LobbyView, button: str) -> Binding | None:
        view, kind = glance.view, kinds()[lobby.game]
        next_game = partial(self._next_game, glance, kind)
        match split(button):
            case None, "start":
                return self._start(glance, lobby, kind)
            case None, "roll" if view.players or view.taken:
                clear = Hold(phrase("New evening: all leave"), NewEvening(), NEW_EVENING_SECONDS)
                return Binding(tap=next_game, hold=clear)
            case None, "roll":
                return Binding(press=next_game)
            case seat, "reset" if seat:
                return self._reset(glance, kind, seat)
            case seat, "pause" if seat and seat in view.taken:
                return Binding(press=Stand(seat))
        return None

    def _start(self, glance: Glance, lobby: LobbyView, kind: Kind) -> Binding:
        switch_off = partial(self._switch_off, glance.now)
        off = Hold(phrase("Switch off"), switch_off, POWER_OFF_SECONDS) if self._power_off else None
        if lobby.needs_referee:
            return Binding(tap=partial(self._referee, kind), hold=off, once=True)
        return Binding(tap=Start(), hold=off)

    def _reset(self, glance: Glance, kind: Kind, seat: Seat) -> Binding | None:
        if level := glance.computer(seat):
            return Binding(press=Sit(seat, computer=LEVELS[LEVELS.index(level) - len(LEVELS) + 1]))
        deed: Deed = Sit(seat, guest=True)
        if seat in glance.view.taken:
            if not self._rules.can_change(glance, kind):
                return None
            deed = partial(self._rules.press, glance, kind)
        if not offers_computers(glance, kind) or self._rules.is_open(glance):
            return Binding(press=deed)
        menu = partial(self._computers.open, glance, partial(adding, asking=seat))
        return Binding(tap=deed, hold=Hold(phrase("Play with a computer"), menu, _COMPUTER_SECONDS))

    def _referee(self, kind: Kind) -> Choose:
        self._rules.forget()
        return Choose(kind.name, {"mode": next(iter(kind.computers))})

    def face(self, glance: Glance, seat: Seat) -> Face:
        if glance.now < self._goodbye_until:
            return faces.goodbye(glance.language)
        lobby = self._follow(glance)
        if saved := self._saved.showing(glance):
            return self._saved.face(glance, saved)
        if self._computers.is_open(glance):
            return self._computers.face(glance)
        if glance.computer(seat):
            return _computer.waiting(glance, lobby, seat)
        if rules := self._rules.face(glance, kinds()[lobby.game]):
            return rules
        free = seat not in glance.view.taken
        if (wifi := glance.view.join.wifi) and self._is_wifi_turn(seat, glance.now):
            late = glance.now % WIFI_SECONDS >= WIFI_SECONDS - _STAY_SECONDS
            card = faces.stay_connected if late else faces.wifi
            x, rest = faces.BESIDE_WIFI, card(wifi, glance.language)
        else:
            x, rest = BESIDE, self._choice(glance, lobby, seat, free)
        face = *rest, *nameplate(seat, glance.name(seat), x, WIDTH - x, hollow=free)
        if glance.now < self._news_until:
            return covered(face, banner(glance.say(self._news)))
        return face

    def _is_wifi_turn(self, seat: Seat, now: float) -> bool:
        """Neighbours take opposite turns, so that both codes are always on the table."""
        return (
            now >= self._choosing_until and (int(now / WIFI_SECONDS) + SEATS.index(seat)) % 2 == 0
        )

    def _choice(self, glance: Glance, lobby: LobbyView, seat: Seat, free: bool) -> Face:
        if glance.view.old_guests and int(glance.now / TURN_SECONDS) % 3 == 0:
            return (
                *invitation(glance.view.join, glance.language),
                # Translators: beside the code on a display. About 11 letters.
                line(glance.t("New evening?"), BESIDE, 38, faces.ROOM, Size.SMALL),
                *said_row(glance, [Hint("HOLD ROLL", glance.tc("hint", "yes"))], x=BESIDE),
            )
        # Translators: in the lobby, with half a row. About 6 letters.
        sit = Hint("RESET", glance.tc("hint", "sit"))
        has_rules = not free and self._rules.can_change(glance, kinds()[lobby.game])
        hints = offered(
            (free, sit),
            # Translators: choose another game. The lobby's hints have half a row, cap and all.
            (True, Hint("ROLL", glance.tc("hint", "game"))),
            (free, sit),
            # Translators: in the lobby, with half a row. About 6 letters.
            (has_rules, Hint("RESET", glance.tc("hint", "rules"))),
            # Translators: in the lobby, with half a row. About 6 letters.
            (not free, Hint("PAUSE", glance.tc("hint: a seat", "leave"))),
            (True, Hint("HOLD PAUSE", "Aa")),  # for the language, so in no language
            # Translators: in the lobby, with half a row. About 6 letters.
            (self._power_off, Hint("HOLD START", glance.tc("hint", "off"))),
        )
        if (seat, glance.language) not in self._turns:
            self._turns[seat, glance.language] = turns(glance, lobby, seat, self._rules)
        column = in_turn(self._turns[seat, glance.language], glance.now - self._changed_at)
        return *column, *self._footer.face(glance, seat, hints, BESIDE)

    def _next_game(self, glance: Glance, kind: Kind) -> Choose | None:
        self._choosing_until = glance.now + WIFI_SECONDS
        self._rules.forget()
        names = list(kinds())
        if kind.name != names[-1]:
            return Choose(names[names.index(kind.name) + 1])
        return None if self._saved.turn(glance) else Choose(names[0])

    def _switch_off(self, pressed_at: float) -> None:
        try:
            if self._power_off:
                self._power_off()
        except Exception as error:
            logger.exception("Switching off failed")
            raise Illegal(phrase("The box could not switch itself off.")) from error
        self._goodbye_until = pressed_at + GOODBYE_SECONDS
