"""The one lobby: which game is chosen, by what rules, and who would play."""

from collections.abc import Mapping

import msgspec
from msgspec import structs

from companion.games.colours import SEATS, Seat
from companion.games.decoding import decode
from companion.games.kinds import kind_named, kinds
from companion.games.messages import COLOUR_NAMES, COLOUR_WORDS, NOT_PLAYING
from companion.games.options import Options, SeatedOptions
from companion.games.protocol import Kind, Moment
from companion.games.refusals import Illegal, Malformed, Refusal
from companion.games.turns import clockwise, next_seat, opposite
from companion.language import listed
from companion.table import _messages as say
from companion.table.commands import Choose, Start
from companion.table.company import Company
from companion.table.settings import Settings
from companion.table.state import Change, State
from companion.table.views import LobbyView

Seats = tuple[Seat, ...]
Plan = tuple[Kind, Options, Seats]


def house_rules(kind: Kind, settings: Settings, chosen: Mapping[str, object]) -> Options:
    """The chosen rules, over the configured defaults, over the game's own."""
    fields = {**settings.house_rules.get(kind.name, {}), **chosen}
    options = decode(fields, kind.options, kind.title)
    if options.mode not in kind.modes:
        raise Malformed(say.NO_SUCH_MODE(game=kind.title, mode=options.mode))
    return options


def unusual(kind: Kind, options: Options, settings: Settings) -> dict[str, object]:
    """Only these are remembered, so that a change to the configured rules still shows."""
    usual = msgspec.to_builtins(house_rules(kind, settings, {}))
    return {rule: is_ for rule, is_ in msgspec.to_builtins(options).items() if is_ != usual[rule]}


def chosen_kind(state: State) -> Kind:
    last = state.play or state.tally.previous
    name = state.tally.chosen or (last.kind if last else "")
    return kinds().get(name) or next(iter(kinds().values()))


def choose(state: State, command: Choose, settings: Settings) -> Change:
    kind = kind_named(command.game)
    remembered = {} if command.usual else state.house_rules.get(kind.name, {})
    options = house_rules(kind, settings, {**remembered, **(command.options or {})})
    seats = state.tally.chosen_seats if kind is chosen_kind(state) else None
    if command.seats is not None:
        seats = _checked(kind, command.seats)
    return Change.of(
        state,
        tally=structs.replace(state.tally, chosen=kind.name, chosen_seats=seats),
        house_rules={**state.house_rules, kind.name: unusual(kind, options, settings)},
    )


def lobby_view(state: State, rules: Mapping[str, Options]) -> LobbyView:
    kind, company = chosen_kind(state), state.company
    seats, why_not = state.tally.chosen_seats or _usual_seats(kind, _able(kind, company)), None
    needs_referee = _needs_referee(kind, rules[kind.name], seats, company)
    try:
        _checked(kind, seats)
        refuse_while_playing(state)
        if needs_referee:
            raise Illegal(say.NEEDS_REFEREE())
    except Refusal as refusal:
        why_not = refusal.text
    names = Moment(0, company.players)
    left_out = [names.player(seat) for seat in company.taken if seat not in seats]
    if company.taken and kind.seats:
        left_out += [player.named for player in company.players if not player.seat]
    options = _opening_among(rules[kind.name], seats)
    left_out = left_out if kind.seats else []
    return LobbyView(kind.name, options, seats, why_not, left_out, needs_referee)


def _able(kind: Kind, company: Company) -> Seats:
    """The seats that are taken, less those of computers if this game has none."""
    return tuple(seat for seat in company.taken if kind.computers or seat not in company.computers)


def _needs_referee(kind: Kind, options: Options, seats: Seats, company: Company) -> bool:
    blind = bool(kind.computers) and options.mode not in kind.computers
    return blind and any(seat in company.computers for seat in seats)


def refuse_while_playing(state: State) -> None:
    play = state.play
    if play and not play.game.over and not kinds()[play.kind].gives_way:
        raise Illegal(say.GAME_IN_PLAY())


def plan(state: State, command: Start, settings: Settings) -> Plan:
    """What a `start` would begin: the game that it names, the last one again, or the lobby's."""
    planned = _again(state, command) if command.again else _afresh(state, command, settings)
    if _needs_referee(*planned, state.company):
        raise Illegal(say.NEEDS_REFEREE())
    return planned


def _afresh(state: State, command: Start, settings: Settings) -> Plan:
    asked, given = command.seats, command.options or {}
    if command.game is None:
        kind, remembered = chosen_kind(state), state.house_rules
        options = house_rules(kind, settings, {**remembered.get(kind.name, {}), **given})
        asked = state.tally.chosen_seats if asked is None else asked
    else:
        kind = kind_named(command.game)
        options = house_rules(kind, settings, given)
    usual = _usual_seats(kind, _able(kind, state.company))
    seats = _checked(kind, usual if asked is None else asked)
    if isinstance(options, SeatedOptions) and given.get("first") and options.first not in seats:
        raise Illegal(NOT_PLAYING(player=COLOUR_NAMES[options.first or SEATS[0]]))
    return kind, _opening_among(options, seats), seats


def _again(state: State, command: Start) -> Plan:
    """With whoever is seated now, and any seat that was played without anyone taking it."""
    play = state.play
    if (command.game, command.seats, command.options) != (None, None, None):
        raise Malformed(say.AGAIN_ALONE())
    if play is None:
        raise Illegal(say.NO_GAME())
    kind, options, before = kinds()[play.kind], play.game.options, play.game.seats
    taken = _able(kind, state.company)
    unclaimed = (seat for seat in before if seat not in play.ever_taken)
    opened = options.opener(before) if isinstance(options, SeatedOptions) else SEATS[0]
    # If not all can play, those who sat out come in, and whoever opened is the first to make way.
    in_line = sorted(clockwise(taken, next_seat(SEATS, opened)), key=before.__contains__)
    wanted = dict.fromkeys((*in_line, *unclaimed))
    able = tuple(seat for seat in wanted if seat in kind.seats)[: kind.most] or before
    seats = _checked(kind, _usual_seats(kind, able))
    if isinstance(options, SeatedOptions):
        options = structs.replace(options, first=next_seat(seats, opened))
    return kind, options, seats


def _opening_among(options: Options, seats: Seats) -> Options:
    """A remembered opener who is not playing this time must not stop the game."""
    absent = isinstance(options, SeatedOptions) and options.first not in (None, *seats)
    return structs.replace(options, first=None) if absent else options


def _usual_seats(kind: Kind, taken: Seats) -> Seats:
    """Those who are seated. A game for an exact number is made up to it, face to face if it can."""
    seats, most = kind.seats, kind.most or len(kind.seats)
    seated = [seat for seat in seats if seat in taken]
    if seated and kind.fewest <= len(seated) <= most:
        return tuple(seated)
    if seated and len(seated) < kind.fewest < most:
        return tuple(seated)
    facing = [*seats[::2], *seats[1::2]]
    across = [opposite(seat) for seat in seated]
    facing.sort(key=lambda seat: (seat not in seated, seat not in across))
    return tuple(seat for seat in seats if seat in facing[:most])


def _checked(kind: Kind, asked: Seats) -> Seats:
    if not kind.seats:
        return ()
    if not asked or len(set(asked)) < len(asked):
        raise Malformed(say.SEATS_REPEATED())
    if not set(asked) <= set(kind.seats):
        seats = listed(COLOUR_WORDS[seat] for seat in kind.seats)
        raise Illegal(say.WRONG_SEATS(game=kind.title, seats=seats))
    if len(asked) < kind.fewest:
        raise Illegal(say.TOO_FEW_PLAYERS(game=kind.title, count=kind.fewest))
    if kind.most and len(asked) > kind.most:
        raise Illegal(say.TOO_MANY_PLAYERS(game=kind.title, count=kind.most))
    return tuple(seat for seat in kind.seats if seat in asked)
