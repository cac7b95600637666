"""Beginning and ending games, and evenings."""

import hashlib
import secrets
from dataclasses import replace
from datetime import UTC, datetime

import msgspec
from msgspec import structs

from companion.games.dice import commitment
from companion.games.kinds import kinds
from companion.games.protocol import Event, Moment, Outcome, Setup, Standing
from companion.language import listed, message_of
from companion.store.records import Record
from companion.table import _computers, _devices, _guiding
from companion.table import _messages as say
from companion.table._faults import asking
from companion.table._lobby import house_rules, plan, refuse_while_playing, unusual
from companion.table.clock import GameClock
from companion.table.commands import Start
from companion.table.names import new_code
from companion.table.play import AnyPlay, Play
from companion.table.settings import Settings
from companion.table.state import Change, Previous, State

__all__ = ["board_for", "end", "house_rules", "new_evening", "record_of", "start"]


def board_for(kind: str, state: State, settings: Settings) -> str | None:
    return state.boards.get(kind) or settings.boards.get(kind)


def start(state: State, command: Start, moment: Moment, settings: Settings) -> Change:
    ready, teaching, remember = Change(state), None, not (command.again or command.guided)
    if command.guided:
        ready, command, teaching = _guiding.arranged(state, command, moment.device)
    kind, options, seats = plan(ready.state, command, settings)
    making_way = make_way(state, moment)
    company, gone = _computers.excused(ready.state.company, kind, options.mode)
    state = replace(making_way.state, company=company)
    setup = Setup(seats, options, board_for(kind.name, state, settings))
    number = state.tally.games + 1
    moment = replace(moment, now=0, people=company.players, holders=None)
    game = kind.modes[options.mode].set_up(setup).with_people(moment)
    play = Play(
        number=number,
        kind=kind.name,
        game=game,
        seed=_seed(settings.seed, number),
        seeded=settings.seed is not None,
        started=datetime.now(UTC).isoformat(timespec="seconds"),
        first_line=state.tally.lines + len(making_way.events) + 1,
        teaching=teaching,
    )
    names = {standing.seat: standing.name for standing in game.standings(moment)}
    began = say.BEGAN(game=kind.title)
    if seats:
        players = listed(names.get(seat) or moment.player(seat) for seat in seats)
        began = say.BEGAN_WITH(game=kind.title, players=players)
    remembered = {kind.name: unusual(kind, options, settings)}
    started = replace(
        state,
        play=play,
        tally=structs.replace(state.tally, games=number, chosen=kind.name, chosen_seats=None),
        house_rules=state.house_rules | (remembered if remember else {}),
        old_guests=False,
    )
    return making_way.followed_by(started, *ready.events, *gone, Event(began, "start"))


def make_way(state: State, moment: Moment) -> Change:
    """Clears the table of a game that is over or that gives way."""
    refuse_while_playing(state)
    return end(state, state.play, moment) if state.play else Change(state)


def _seed(fixed: int | None, game_number: int) -> bytes:
    if fixed is None:
        return secrets.token_bytes(32)
    return hashlib.sha256(f"{fixed}:{game_number}".encode()).digest()


def _cleared(state: State) -> State:
    """The lobby again. No question outlives its game."""
    play = state.play
    if play is None:
        return state
    previous = Previous(play.kind, commitment(play.seed), play.seed.hex())
    tally = structs.replace(state.tally, prompts={}, previous=previous)
    return replace(state, play=None, clock=GameClock(), tally=tally)


def end(state: State, play: AnyPlay, moment: Moment) -> Change:
    kind = kinds()[play.kind]
    if play.game.over or not kind.record:
        return Change(_cleared(state))
    outcome = asking(play, lambda: play.game.abandon(moment), Outcome(play.game))
    events = (*outcome.events, Event(say.ENDED_EARLY(game=kind.title), "end"))
    if kind.rolls:
        events += (Event(say.SEED_WAS(seed=play.seed.hex()), "seed"),)
    ended = structs.replace(play, game=outcome.game)
    record = record_of(ended, moment, last_line=state.tally.lines + len(events))
    return Change(_cleared(state), events, record=record)


def record_of(play: AnyPlay, moment: Moment, last_line: int) -> Record:
    moment = moment.for_results()
    standings = asking(play, lambda: play.game.standings(moment), list[Standing]())
    if not play.game.over:
        standings = [structs.replace(each, place=None, won=False) for each in standings]
    rows = asking(play, play.game.spreadsheet, ())
    levels = {person.seat: person.computer for person in play.holders or ()}
    seated = {person.seat for person in moment.people}
    return Record(
        number=play.number,
        kind=play.kind,
        options=msgspec.to_builtins(play.game.options),
        started=play.started,
        played_ms=moment.now,
        finished=play.game.over,
        standings=[structs.replace(s, name=str(s.name), note=str(s.note)) for s in standings],
        faces=play.faces,
        commitment=commitment(play.seed),
        seed=play.seed.hex(),
        seed_shown=play.seed_shown,
        seeded=play.seeded,
        first_line=play.first_line,
        last_line=last_line,
        spreadsheet=tuple(tuple(map(_plain, row)) for row in rows),
        times=asking(play, play.game.times_taken, ()),
        guests=tuple(each.who for each in standings if each.seat and each.seat not in seated),
        names={each.who: name for each in standings if (name := message_of(each.name))},
        notes={each.who: note for each in standings if (note := message_of(each.note))},
        computers={each.who: level for each in standings if (level := levels.get(each.seat))},
    )


def _plain(cell: str | int) -> str | int:
    return str(cell) if isinstance(cell, str) else cell


def new_evening(state: State, device: int, settings: Settings, now: int = 0) -> Change:
    """Last time's phones are forgotten. Screens, the virtual box and whoever asked stay."""
    making_way = make_way(state, replace(state.moment(0, device), now=now))
    old = state.company
    company = _devices.next_evening(old, settings.code or new_code(unlike=old.code), device)
    event = Event(say.NEW_EVENING(), "evening")
    tally = structs.replace(making_way.state.tally, chosen_seats=None)
    cleared = replace(making_way.state, company=company, tally=tally, old_guests=False)
    return making_way.followed_by(cleared, event)
