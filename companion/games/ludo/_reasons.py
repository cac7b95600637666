"""Why a choice is a good one: the plainest thing that is true of it."""

from companion.games.colours import Seat
from companion.games.commands import Command
from companion.games.ludo import _advice as say
from companion.games.ludo._messages import VICTIMS
from companion.games.ludo._outlook import BY_THE_START, LAP
from companion.games.ludo._picking import could_lap
from companion.games.ludo.moves import Hop, after, swap
from companion.games.ludo.position import Counter, Position
from companion.games.ludo.referee_commands import Lose, Move, Parry, Pass, Reverse, Swap
from companion.games.ludo.referee_state import RefereeState
from companion.games.ludo.rounds import Pick
from companion.games.ludo.tokens import FATE_STEPS, Token
from companion.games.ludo.track import HOME, LAST_ON_TRACK, progress_at, square_of
from companion.games.protocol import Moment


def reason(game: RefereeState, command: Command, moment: Moment) -> str:
    match command:
        case Pick(seat, token):
            return _for_pick(game, seat, token)
        case Move():
            return _for_move(game, command, moment)
        case Lose(seat, number):
            places = [game.position[each] or 0 for each in game.position.in_play(seat)]
            least = game.position[Counter(seat, number)] == min(places)
            return say.LOSES_LEAST() if least else say.KEEPS_BETTER()
        case Reverse(seat):
            return _for_reverse(game, seat, moment)
        case Parry():
            return say.KEEPS_MOVE()
        case Swap(seat, squares):
            return _for_swap(seat, swap(game.position, *squares), moment)
        case Pass(seat):
            return _for_pass(game, seat, moment)
    return say.JUST_ROLL()


def _for_pick(game: RefereeState, seat: Seat, token: Token) -> str:
    position, traffic = game.position, game.traffic(seat)
    hands = [game.hands[each] for each in game.playing if each != seat]
    theirs = {each for hand in hands for each in hand}

    def can_move(steps: int) -> bool:
        return any(traffic.forwards(counter, steps) for counter in position.in_play(seat))

    lap = seat in could_lap(position) or any(at in BY_THE_START for at in position.counters[seat])
    uses = {
        "A": theirs & {"D", "E"} and say.SHIELDS,
        "B": (can_move(2) or traffic.entry()) and say.DOUBLES,
        "C": traffic.entry() and say.BRINGS_OUT,
        "D": theirs - {"A", "D"} and say.MAY_REVERSE,
        "E": theirs - {"A"} and (say.MAY_GAIN_LAP if lap else say.MAY_SWAP),
        "F": "F" in theirs and can_move(FATE_STEPS) and say.MAY_MOVE_13,
    }
    use = uses[token]
    return use() if callable(use) else say.SAVES_TOKENS()


def _for_move(game: RefereeState, move: Move, moment: Moment) -> str:
    landing = game.moves()[move]
    hop, position = landing[0], after(game.position, landing)
    assert hop.start is not None
    assert hop.end is not None
    if hop.end == HOME:
        won = position.home(hop.seat) >= game.options.counters_to_win
        return say.WINS() if won else say.GETS_HOME()
    if captured := landing[1:]:
        victims = VICTIMS(player=moment.player(captured[0].seat), count=len(captured))
        return say.CAPTURES(victims=victims)
    if hop.start <= LAST_ON_TRACK < hop.end:
        return say.INTO_COLUMN()
    if hop.end > LAST_ON_TRACK:
        return say.GETS_ON(count=move.steps)
    return _on_the_track(game, hop, position) or say.GETS_ON(count=move.steps)


def _on_the_track(game: RefereeState, hop: Hop, position: Position) -> str | None:
    row = position.counters[hop.seat]
    if game.options.blocks and row.count(hop.end) > 1:
        return say.BLOCKS()
    clear = not _hunted(position, hop.seat, hop.end)
    if clear and _hunted(game.position, hop.seat, hop.start):
        return say.ESCAPES()
    if any(at in BY_THE_START for number, at in enumerate(row) if number != hop.counter):
        return say.WAITS()
    traffic = game.traffic(hop.seat, position)
    if any(len(traffic.forwards(hop.who, roll) or ()) > 1 for roll in range(1, 7)):
        return say.CHASES()
    rest = (each[0] for each in game.moves().values())
    if clear and any(_hunted(position, hop.seat, each.end) for each in rest):
        return say.KEEPS_CLEAR()
    return None


def _hunted(position: Position, seat: Seat, progress: int | None) -> bool:
    """Whether a rival is within one roll of there, and will come that way."""
    square = square_of(seat, progress)
    return square is not None and any(
        at is not None and 0 < progress_at(other, square) - at <= 6
        for other, row in position.counters.items()
        if other != seat
        for at in row
    )


def _for_reverse(game: RefereeState, seat: Seat, moment: Moment) -> str:
    player = moment.player(game.turn)
    if game.has_won(game.turn):
        return say.STOPS_WIN(player=player)
    if game.revealed[game.turn] == "D":
        return say.USE_D_NOW(player=player)
    if any(hop.seat == seat for hop in game.landing):
        return say.RESCUES()
    return say.SETS_BACK(player=player, count=game.landing[0].gain - game.retreat()[0].gain)


def _for_swap(seat: Seat, hops: tuple[Hop, ...], moment: Moment) -> str:
    own = next((hop.gain for hop in hops if hop.seat == seat), 0)
    rival = min((hop for hop in hops if hop.seat != seat), key=lambda hop: hop.gain)
    if own > LAP:
        return say.GAINS_LAP()
    if rival.gain < -LAP:
        return say.COSTS_LAP(player=moment.player(rival.seat))
    if own > 0:
        return say.GETS_ON(count=own)
    if rival.gain < 0:
        return say.SETS_BACK(player=moment.player(rival.seat), count=-rival.gain)
    return say.BETTER_PLACED()


def _for_pass(game: RefereeState, seat: Seat, moment: Moment) -> str:
    if game.phase == "parrying":
        return say.BETTER_BACK()
    if game.phase == "reversing" and game.revealed[game.turn] == "D":
        return say.WOULD_PARRY(player=moment.player(game.turn))
    token = game.revealed[seat]
    return say.NO_GAIN(token=token) if seat in game._last_chance() else say.KEEP_TOKEN(token=token)
