"""What to play: a game, a board, house rules, and who plays it how often."""

import secrets
from collections.abc import Mapping
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from companion.games.colours import Seat
from companion.games.computer import LEVELS, Level
from companion.games.decoding import decode
from companion.games.kinds import kind_named
from companion.games.options import Options
from companion.games.refusals import Malformed
from companion.games.verdict import board_text
from companion.language import listed
from companion.playtest._studies import STUDIES

MOST_GAMES = 100_000
QUICKEST_TURN, SLOWEST_TURN = 0.1, 600  # in seconds

# They say how a game is shown and entered, and change nothing in how it goes.
NOT_RULES = ("mode", "dice", "computer_seconds")


class Plan(Struct, frozen=True, kw_only=True):
    game: str
    board: str | None  # in canonical form; None for the usual one
    rules: dict[str, Any]  # only those that differ from the standard game's
    players: tuple[str, ...]  # seats, sides or numbers, as `wins` names them
    games: int
    level: Level
    turn_seconds: float
    seed: int

    @property
    def is_standard(self) -> bool:
        return self.board is None and not self.rules

    @property
    def stronger_level(self) -> Level:
        """Of the one player who is set among easy ones, to see how much skill matters."""
        return "normal" if self.level == "easy" else self.level

    def standard(self) -> "Plan":
        return replace(self, board=None, rules={})

    def options(self) -> Options:
        return _options(self.game, self.rules | {"mode": "referee"})


def plan_for(
    game: str,
    *,
    board: str | None = None,
    rules: Mapping[str, object] | None = None,
    players: int | tuple[Seat, ...] | None = None,
    games: int | None = None,
    level: Level | None = None,
    turn_seconds: float | None = None,
    seed: int | None = None,
) -> Plan:
    """Checks what is given, and fills in the rest. Its refusals are for the command line."""
    if game not in STUDIES:
        raise Malformed(f"There is no playtest for “{game[:24]}”. Choose {listed(STUDIES, 'or')}.")
    study = STUDIES[game]
    if board is not None:
        board = board_text(game, board)
    plan = Plan(
        game=game,
        board=None if board is None or board == board_text(game, None) else board,
        rules=_changed_rules(game, rules or {}),
        players=_players(game, players),
        games=study.GAMES if games is None else games,
        level=level or study.LEVEL,
        turn_seconds=study.TURN_SECONDS if turn_seconds is None else turn_seconds,
        seed=secrets.randbelow(1_000_000) if seed is None else seed,
    )
    if not 1 <= plan.games <= MOST_GAMES:
        raise Malformed(f"A playtest has from 1 to {MOST_GAMES} games.")
    if not QUICKEST_TURN <= plan.turn_seconds <= SLOWEST_TURN:
        raise Malformed(f"A turn takes from {QUICKEST_TURN} to {SLOWEST_TURN} seconds.")
    if plan.level not in LEVELS:
        raise Malformed(f"The level must be {listed(LEVELS, 'or')}.")
    if not isinstance(players, tuple):  # a lobby remembers rules for seats that are now empty
        _check_seats(plan)
    return plan


def _options(game: str, rules: Mapping[str, object]) -> Options:
    kind = kind_named(game)
    return decode(rules, kind.options, kind.title)


def _changed_rules(game: str, rules: Mapping[str, object]) -> dict[str, Any]:
    usual = to_builtins(_options(game, {}))
    if unknown := [name for name in rules if name not in usual]:
        names = listed((name for name in usual if name not in NOT_RULES), "or")
        title = kind_named(game).title
        raise Malformed(f"{title} has no house rule “{unknown[0][:24]}”. Choose {names}.")
    chosen = to_builtins(_options(game, rules))
    if game == "score":  # White opens, whichever seat plays it
        del chosen["first"]
    return {name: v for name, v in chosen.items() if v != usual[name] and name not in NOT_RULES}


def _players(game: str, wanted: int | tuple[Seat, ...] | None) -> tuple[str, ...]:
    study = STUDIES[game]
    if isinstance(wanted, tuple):  # a lobby's seats, which may be too few or no part of this game
        seated = tuple(seat for seat in study.PLAYERS if seat in wanted)
        return seated if len(seated) > 1 else _players(game, None)
    fewest, most = study.FEWEST, len(study.PLAYERS)
    if wanted is not None and not fewest <= wanted <= most:
        allowed = str(most) if fewest == most else f"from {fewest} to {most}"
        raise Malformed(f"{kind_named(game).title} takes {allowed} players.")
    return study.PLAYERS[: wanted or 4]


def _check_seats(plan: Plan) -> None:
    seats = STUDIES[plan.game].seats(plan.players)
    named = [plan.rules.get("first"), *plan.rules.get("extra_seconds", ())]
    if empty := [seat for seat in named if seat and seat not in seats]:
        raise Malformed(f"A house rule names {empty[0]}, but the seats are {listed(seats)}.")
