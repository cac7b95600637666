"""The box's view at one instant, with the questions that faces and buttons ask of it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from msgspec import Struct

from companion.console import _wording
from companion.console.drawing.lettering import Size, width
from companion.games.colours import SEATS, Seat
from companion.games.commands import Command
from companion.games.messages import COLOUR_NAMES
from companion.games.protocol import Level
from companion.language import ENGLISH, Language, Phrase, message_of, person
from companion.table.views import Action, GameView, View

S = TypeVar("S", bound=Struct)

_SEAT_NAMED: dict[str | None, Seat] = {seat: seat for seat in SEATS}


def split(button: str) -> tuple[Seat | None, str]:
    """A button's station, if it has one, and its own name."""
    station, _, key = button.rpartition(".")
    return _SEAT_NAMED.get(station), key


@dataclass(frozen=True)
class Glance:
    """A face words its text here, in the language of the display that it is for:

        Text(glance.t("Round {number}", number=3), 0, 0)
        Text(glance.say(line.phrase), 0, 8)

    What is kept for later, such as a hold's label, advice or news, stays a phrase until it is
    drawn. Say a phrase before it goes into a mark or a layout, which know only its letters.
    """

    view: View
    now: float  # monotonic seconds
    language: Language = ENGLISH
    # For a frozen or finished game's face: how long it has been so.
    halted_seconds: float = 60.0
    large: bool = False  # large type: a face shows only the essentials, as large as they will go

    @property
    def game(self) -> GameView:
        if self.view.game is None:
            raise LookupError("there is no game in the lobby")
        return self.view.game

    @property
    def turn(self) -> Seat | None:
        game = self.view.game
        return _SEAT_NAMED.get(game.turn) if game else None

    @property
    def halted(self) -> bool:
        game = self.view.game
        return game is not None and (self.view.frozen or game.phase == "over")

    @property
    def occasion(self) -> object:
        """While this stays the same, the buttons keep their meaning."""
        game = self.view.game
        return game and (game.number, self.view.frozen, game.phase == "over")

    @property
    def real_dice(self) -> bool:
        return self.game.options.dice == "real"

    def computer(self, seat: Seat | None) -> Level | None:
        """The level of the computer that sits there, if one does."""
        for player in self.view.players:
            if player.computer and player.seat == seat:
                return player.computer
        return None

    def details(self, kind: type[S]) -> S:
        assert isinstance(self.game.details, kind)
        return self.game.details

    def options(self, kind: type[S]) -> S:
        assert isinstance(self.game.options, kind)
        return self.game.options

    def offer(self, kind: type[Command], **fields: object) -> Action | None:
        """The first legal action of a kind whose command has these fields."""
        for action in self.view.actions:
            if isinstance(action.command, kind) and _has(action.command, fields):
                return action
        return None

    def offers(self, kind: type[Command], **fields: object) -> list[Action]:
        actions = self.view.actions
        return [a for a in actions if isinstance(a.command, kind) and _has(a.command, fields)]

    def say(self, text: str) -> str:
        """A phrase, with people as the displays call them. Plain text is unchanged."""
        if not isinstance(text, Phrase):
            return text
        players = tuple(self.view.players) if text.message.arguments else ()
        return _wording.said(text, text.message, self.language, players)

    def say_apart(self, text: str) -> tuple[str, ...]:
        """The same, one sentence at a time."""
        if not isinstance(text, Phrase):
            return (text,)
        return _wording.said_apart(text.message, self.language, tuple(self.view.players))

    def say_name(self, name: str) -> str:
        """A standing's or a claim's name, which as plain text is taken to be somebody's own."""
        return self.say(name if isinstance(name, Phrase) else person(name))

    def t(self, english: str, /, **arguments: int | str) -> str:
        if not arguments:
            return _wording.text(self.language, english)
        return self._filled(Language.t, (english,), arguments)

    def tn(self, one: str, several: str, count: int, /, **arguments: int | str) -> str:
        return self._filled(Language.tn, (one, several, count), arguments)

    def tc(self, context: str, english: str, /, **arguments: int | str) -> str:
        if not arguments:
            return _wording.text_in_context(self.language, context, english)
        return self._filled(Language.tc, (context, english), arguments)

    def _filled(
        self, word: Callable[..., str], text: tuple[object, ...], arguments: dict[str, int | str]
    ) -> str:
        messages = tuple(map(message_of, arguments.values()))
        players = tuple(self.view.players) if any(messages) else ()
        return _wording.filled(word, self.language, text, messages, players, **arguments)

    def player(self, seat: Seat, otherwise: str | None = None) -> str:
        """The same as `name`, but not yet said: an argument for a phrase."""
        stand_in = otherwise or COLOUR_NAMES[seat]
        for player in self.view.players:
            if player.seat == seat:
                return _wording.short_name(player.name, self.view.players, stand_in)
        return stand_in

    def name(self, seat: Seat) -> str:
        """Who sits there, or the colour if nobody does or the displays cannot spell them."""
        return self.say(self.player(seat))

    def fitting(self, words: Callable[[str], str], seat: Seat, room: int) -> str:
        """Words about a player by name, or by colour if small type would not then fit."""
        named = words(self.name(seat))
        if width(named, Size.SMALL) <= room:
            return named
        return min(named, words(self.say(COLOUR_NAMES[seat])), key=lambda s: width(s, Size.SMALL))

    def naming(self, words: str, seat: Seat, room: int) -> str:
        """Deprecated: use `fitting`. Puts the player's name or colour in the {}."""
        return self.fitting(words.format, seat, room)

    def spelt(self, text: str) -> str:
        """Deprecated: use `say`. Looks for players' names in plain text, and shortens them."""
        if isinstance(text, Phrase):
            return self.say(text)
        for player in sorted(self.view.players, key=lambda player: -len(player.name)):
            if _wording.is_awkward(player.name):
                text = text.replace(player.name, self.say_name(player.name))
        return text


def _has(command: Command, fields: dict[str, object]) -> bool:
    for name, wanted in fields.items():  # noqa: SIM110 (a generator takes three times as long)
        if getattr(command, name) != wanted:
            return False
    return True
