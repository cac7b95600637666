"""Choosing a token in secret on a station's two buttons."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from typing import Any

from companion.console._deprecated import default_tokens
from companion.console.drawing.layouts import centred, line
from companion.console.drawing.lettering import Size, wrapped
from companion.console.drawing.marks import DARK, LIT, Block, Face
from companion.console.gestures import Binding
from companion.console.glance import Glance
from companion.console.parts._hints import said_row
from companion.console.parts.chooser import choose_first, choosing
from companion.games.colours import Seat
from companion.games.commands import Command
from companion.language import phrase
from hardware.oled import WIDTH

SHOWN_SECONDS = 1.0
REASON_SECONDS = 2.0  # for each windowful
WINDOW = 64  # small enough for one hand to cover

_token_of = attrgetter("token")


@dataclass(frozen=True)
class Tokens:
    """What a game lets its players pick."""

    command: type[Command]  # it has a `seat` and a `token`
    names: Mapping[Any, str]  # a phrase for each token
    secret: str  # which of the game's `secrets` has the box's picks, by seat


@dataclass
class _Choice:
    token: str
    prompt: str  # of the pick that it is for
    masked_at: float
    sent: bool = False
    why: str = ""  # a hint's reason, which follows the token in the window


class SecretPick:
    """Half-made picks. They start from a random token, so counting the chirps tells nothing."""

    def __init__(self, tokens: Tokens | None = None) -> None:
        """Giving no `tokens` is deprecated."""
        self._tokens: Tokens = tokens or default_tokens()
        self._choices: dict[Seat, _Choice] = {}

    def button(self, glance: Glance, seat: Seat, key: str) -> Binding:
        hand, choice = self._hand(glance, seat), self._choice(glance, seat)
        if not hand:
            return Binding()
        if key == "reset":
            return Binding(press=partial(self._step, glance, seat))
        if choice is None:
            # The last token in a hand is no secret, so it needs no choosing.
            last = glance.offer(self._tokens.command, seat=seat)
            if len(hand) == 1:
                return Binding(tap=last, once=True)
            return Binding(tap=choose_first(phrase("a token")))
        pick = glance.offer(self._tokens.command, seat=seat, token=choice.token)
        return Binding(press=partial(_put_away, choice, glance.now), tap=pick, once=True)

    def advise(self, glance: Glance, seat: Seat, token: str, why: str) -> None:
        """A hint's token and its reason show only where a pick does, under the hand."""
        prompt, masked_at = self._hand(glance, seat)[token], glance.now + 2 * SHOWN_SECONDS
        self._choices[seat] = _Choice(token, prompt, masked_at, why=why)

    def forget(self, seat: Seat) -> None:
        self._choices.pop(seat, None)

    def face(self, glance: Glance, seat: Seat) -> Face:
        """All that is under the header while a token is being chosen; otherwise nothing."""
        choice = self._choice(glance, seat)
        if choice is None:
            return ()
        # Translators: hide the display from the others. About 22 letters.
        cup, left = glance.t("cup your hand"), (WIDTH - WINDOW) // 2
        if glance.now < choice.masked_at:
            name = glance.say(self._tokens.names[choice.token])
            inside: Face = (
                line(
                    f"{choice.token} {name}", WIDTH // 2, 36, WINDOW - 4, Size.SMALL, align="centre"
                ),
            )
            if glance.large:
                inside = (centred(choice.token, 35, Size.BODY),)
        elif reason := _reason(glance, choice):
            inside = reason
        else:
            inside = tuple(Block(WIDTH // 2 + x, 38, 4, 4, radius=1) for x in (-11, -2, 7))
        return (
            centred(cup, 17, Size.BODY) if glance.large else centred(cup, 20, Size.SMALL),
            Block(left, 32, WINDOW, 16, LIT, 3),
            Block(left + 1, 33, WINDOW - 2, 14, DARK, 2),
            *inside,
            *said_row(glance, choosing(glance.tc("hint", "lock in"))),
        )

    def _choice(self, glance: Glance, seat: Seat) -> _Choice | None:
        choice, offer = self._choices.get(seat), glance.offer(self._tokens.command, seat=seat)
        if choice is None or offer is None or offer.prompt != choice.prompt:
            return None
        made = glance.game.secrets[self._tokens.secret]
        assert isinstance(made, dict)
        return None if choice.sent and made.get(seat) == choice.token else choice

    def _step(self, glance: Glance, seat: Seat) -> None:
        hand, choice = list(self._hand(glance, seat)), self._choice(glance, seat)
        at = hand.index(choice.token) + 1 if choice else secrets.randbelow(len(hand))
        token = hand[at % len(hand)]
        self._choices[seat] = _Choice(
            token, self._hand(glance, seat)[token], glance.now + SHOWN_SECONDS
        )

    def _hand(self, glance: Glance, seat: Seat) -> dict[str, str]:
        """The tokens on offer, each with its prompt."""
        offers = glance.offers(self._tokens.command, seat=seat)
        return {_token_of(action.command): action.prompt for action in offers}


def _reason(glance: Glance, choice: _Choice) -> Face:
    """Two rows at a time, and once only."""
    first = 2 * int((glance.now - choice.masked_at) / REASON_SECONDS)
    rows = wrapped(glance.say(choice.why), WINDOW - 4, Size.TINY)[first : first + 2]
    return tuple(centred(row, 34 + 6 * n, Size.TINY) for n, row in enumerate(rows))


def _put_away(choice: _Choice, now: float) -> None:
    choice.masked_at, choice.sent, choice.why = now, True, ""
