"""Why a move is good, in one line. Each reason is checked against the position."""

from companion.games.grid import SQUARES
from companion.games.score._bitboards import BITS, Army, FromTo, State, covered
from companion.games.score._evaluation import apart, cheapest
from companion.language import plural_wording, wording

# Translators: each of these is the reason for a hint. "It" is the move, and {square} is as "e4".
WINS = wording("score.hint.wins", "It wins the game.")
TAKES = plural_wording("score.hint.takes", "It takes {count} point.", "It takes {count} points.")
SWAPS = plural_wording(
    "score.hint.swaps",
    "It takes {count} point, but you may lose {risked}.",
    "It takes {count} points, but you may lose {risked}.",
)
SAVES = wording("score.hint.saves", "It saves your piece on {square}.")
GUARDS = wording("score.hint.guards", "It guards your piece on {square}.")
FORKS = wording("score.hint.forks", "It attacks both {square} and {another}.")
THREATENS = wording("score.hint.threatens", "It attacks the piece on {square}.")
HEMS_IN = wording("score.hint.hems_in", "It leaves the piece on {square} fewer safe moves.")
MORE_ROOM = wording("score.hint.more_room", "Your piece will have more moves from there.")
CLOSES_IN = wording("score.hint.closes_in", "It gets closer to the other side’s pieces.")
SAFE = wording("score.hint.safe", "Nothing can take your piece there.")
ONLY_MOVE = wording("score.hint.only_move", "It is your only move.")
BEST_FOUND = wording("score.hint.best_found", "The computer found nothing better.")


def reason(before: State, move: FromTo) -> str:
    origin, target = move
    after = before.after(move).passed()  # still from the mover's side
    if after.lead > 0 and after.passed().next_turn() is None:
        return WINS()
    exposed = BITS[target] & covered(after.theirs, after.own | after.enemy)
    if taken := before.points_on(target):
        return SWAPS(count=taken, risked=after.points_on(target)) if exposed else TAKES(count=taken)
    if len(before.moves()) == 1:
        return ONLY_MOVE()
    return (
        _defence(before, after, move)
        or _attack(before, after)
        or (None if exposed else _improvement(before, after, origin, target))
        or BEST_FOUND()
    )


def _defence(before: State, after: State, move: FromTo) -> str | None:
    still, attacked = _in_danger(after), covered(after.theirs, after.own | after.enemy)
    for square in _in_danger(before):
        now = move[1] if square == move[0] else square
        if not BITS[now] & attacked:
            return SAVES(square=SQUARES[square])
        if now == square and now not in still:
            return GUARDS(square=SQUARES[square])
    return None


def _attack(before: State, after: State) -> str | None:
    attacked = covered(before.mine, before.own | before.enemy)
    fresh = [SQUARES[at] for at in _in_danger(after.passed()) if not BITS[at] & attacked]
    if len(fresh) > 1:
        return FORKS(square=fresh[0], another=fresh[1])
    return THREATENS(square=fresh[0]) if fresh else None


def _improvement(before: State, after: State, origin: int, target: int) -> str:
    was, now = _exits(before), _exits(after)
    hemmed = min(now, key=lambda square: now[square] - was[square])
    if now[hemmed] < was[hemmed] - 1:
        return HEMS_IN(square=SQUARES[hemmed])
    if _moves_from(after, target) > _moves_from(before, origin):
        return MORE_ROOM()
    if _gap(target, after.theirs) < _gap(origin, before.theirs):
        return CLOSES_IN()
    return SAFE()


def _in_danger(state: State) -> list[int]:
    """The squares of the mover's pieces that could be taken at a profit, the dearest first."""
    occupied = state.own | state.enemy
    held, attacked = covered(state.mine, occupied), covered(state.theirs, occupied)
    return [
        square
        for square, bit, points, _, _ in sorted(state.mine, key=lambda man: -man[2])
        if bit & attacked
        and (
            not bit & held
            or points >= state.their_need
            or cheapest(state.theirs, occupied, bit) < points
        )
    ]


def _exits(state: State) -> dict[int, int]:
    """How many moves each enemy piece has to squares where it could not be taken."""
    occupied = state.own | state.enemy
    exits = {}
    for square, bit, _, between, reach in state.theirs:
        unsafe = state.enemy | covered(state.mine, occupied ^ bit)
        exits[square] = (reach[occupied & between] & ~unsafe).bit_count()
    return exits


def _moves_from(state: State, square: int) -> int:
    return sum(origin == square for origin, _ in state.moves())


def _gap(square: int, army: Army) -> int:
    return min(apart(square, man[0]) for man in army)
