"""What each answer to the referee's questions is worth, in squares of progress."""

from collections.abc import Iterator

from companion.games.commands import Command
from companion.games.ludo._outlook import KeenOutlook, Outlook, turns_to_come
from companion.games.ludo.moves import Hop, Landing, after, reversal, swap, swaps, to_yard
from companion.games.ludo.position import Counter, Position
from companion.games.ludo.referee_commands import Lose, Move, Parry, Pass, Reverse, Swap
from companion.games.ludo.referee_state import RefereeState
from companion.games.ludo.tokens import Token, holders, reversers

# What a token is worth if kept, by the number of turns in this round that could still use it.
KEEP_D = (0.0, 2.5, 3.5, 4.0)
KEEP_E = (0.0, 5.0, 7.0, 8.0)


def changes(game: RefereeState, commands: tuple[Command, ...]) -> Iterator[tuple[Hop, ...]]:
    """What each command would do to the board. A D is taken not to be parried."""
    landings = game.moves() if isinstance(commands[0], Move) else {}
    for command in commands:
        match command:
            case Move():
                yield landings[command]
            case Lose(seat, number):
                yield (to_yard(game.position, Counter(seat, number)),)
            case Swap(_, squares):
                yield swap(game.position, *squares)
            case Reverse():
                yield reversal(game.landing, game.retreat())
            case Pass() if game.phase == "parrying":
                yield reversal(game.landing, game.retreat())
            case Parry() | Pass():
                yield ()


def at_a_glance(game: RefereeState, commands: tuple[Command, ...], eye: Outlook) -> list[float]:
    """The board straight after each, and for a pass the token that it keeps."""
    values = [eye.value(after(game.position, hops)) for hops in changes(game, commands)]
    if game.phase in ("reversing", "swapping"):
        passing = commands.index(Pass(eye.seat))
        kept = _kept(game, eye)
        if game.phase == "reversing" and game.revealed[game.turn] == "D" and kept:
            kept += max(values) - values[passing]  # they would only parry
        values[passing] += kept + 0.01
    return values


def _kept(game: RefereeState, eye: Outlook) -> float:
    later = turns_to_come(game)
    if game.phase == "swapping":
        return KEEP_E[len(later)]
    open_to_d = [s for s in later if s != eye.seat and game.revealed[s] not in ("A", "D")]
    return KEEP_D[len(open_to_d)]


def looking_ahead(
    game: RefereeState, commands: tuple[Command, ...], eye: KeenOutlook
) -> list[float] | None:
    """For rolled moves: the board once every D and E has had its say. None if it ran out."""
    tokens = {seat: game.revealed[seat] for seat in game.playing}
    threatened = any(seat not in game.spent for seat in reversers(tokens, eye.seat))
    values = []
    for landing in changes(game, commands):
        if eye.spent:
            return None
        value = _after_swaps(game, after(game.position, landing), eye)
        if threatened and tokens[eye.seat] != "D":
            undone = _after_swaps(game, _reversed(game, landing), eye)
            # They may be saving it for someone else, but not if this move is a great one.
            chance = 0.9 if value - undone > 20 else 0.5
            value += chance * min(0, undone - value)
        values.append(value)
    return values


def _reversed(game: RefereeState, landing: Landing) -> Position:
    hop = landing[0]
    steps = hop.gain if game.options.reverse == "backwards" else 0
    return after(game.position, game.traffic(hop.seat).backwards(hop.who, steps))


def _after_swaps(game: RefereeState, position: Position, eye: KeenOutlook) -> float:
    value = eye.value(position)
    swappers = _unspent(game, "E")
    if not swappers or position.home(eye.seat) >= game.options.counters_to_win:
        return value
    best = worst = 0.0
    for squares in swaps(position, immune=holders(game.revealed, "A")):
        hops = swap(position, *squares)
        if not eye.spent and (eye.seat in swappers or eye.seat in (hops[0].seat, hops[1].seat)):
            gain = eye.value(after(position, hops)) - value
            best, worst = max(best, gain), min(worst, gain)
    mine = eye.seat in swappers
    return value + (best if mine else 0) + (0.6 * worst if len(swappers) > mine else 0)


def _unspent(game: RefereeState, token: Token) -> list[str]:
    return [s for s in holders(game.revealed, token) if s not in (*game.spent, *game.retired)]
