"""A first game of Token Ludo, which teaches each rule as it comes up. It never reads a pick."""

from collections.abc import Iterator

from companion.games.computer import Guide, computer_seats
from companion.games.ludo import _advice as say
from companion.games.ludo.moves import Hop
from companion.games.ludo.referee import RefereeLudo
from companion.games.ludo.tokens import TOKENS, Token
from companion.games.ludo.track import HOME, LAST_ON_TRACK, TRACK_LENGTH
from companion.games.protocol import Event, Moment

_ASKED = {"reversing": say.TOKENS["D"], "parrying": say.PARRY, "swapping": say.TOKENS["E"]}


def _lessons(game: RefereeLudo, events: tuple[Event, ...], moment: Moment) -> Iterator[str]:
    """The rarer lessons come first, as only two are put up at once."""
    cues = {event.cue for event in events}
    if game.phase == "picking" and game.round == 1:
        yield say.GOAL(count=game.options.counters_to_win)
        yield say.PICK()
    if game.phase == "fate" and game.losing:
        yield say.FATE_LOSS()
    if "reveal" in cues and game.round <= len(TOKENS):
        yield from (say.TOKENS[token]() for token in _revealed(game, moment))
    if game.phase in _ASKED:
        yield _ASKED[game.phase]()
    if "capture" in cues:
        yield say.CAPTURE()
    if cues & {"move", "home", "enter", "swap"}:
        yield from (lesson for hop in game.last.hops for lesson in _on_moving(game, hop))
    if "round" in cues:
        yield say.USED_UP() if game.round % 2 else say.LAST_GOES_FIRST()
    if game.phase == "moving" and game.turn not in computer_seats(moment):
        yield say.MOVE()


def _revealed(game: RefereeLudo, moment: Moment) -> list[Token]:
    """People's before computers'. Each hand goes through all six, so none is left out for long."""
    computers = computer_seats(moment)
    seats = sorted(game.revealed, key=lambda seat: (seat in computers, game.seats.index(seat)))
    return list(dict.fromkeys(game.revealed[seat] for seat in seats))


def _on_moving(game: RefereeLudo, hop: Hop) -> Iterator[str]:
    row = game.position.counters[hop.seat]
    if hop.end is None:
        return
    if hop.start is None:
        if hop.end == 0 and game.phase == "rolling" and game.revealed[hop.seat] != "C":
            yield say.FREE_ENTRY()
    elif abs(hop.gain) > TRACK_LENGTH // 2:
        yield say.LAP()
    if LAST_ON_TRACK < hop.end < HOME:
        yield say.COLUMN()
    elif game.options.blocks and hop.end < HOME and row.count(hop.end) > 1:
        yield say.BLOCK()


GUIDE = Guide[RefereeLudo](
    rules={"mode": "referee", "counters_to_win": 1, "blocks": True, "reverse": "backwards"},
    lessons=_lessons,
)
