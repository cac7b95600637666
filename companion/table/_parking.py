"""Saving a game for later, and bringing it back."""

import logging
from dataclasses import replace

from msgspec import structs

from companion.games.computer import commands_of
from companion.games.kinds import kinds
from companion.games.protocol import Event, Game, Moment, Person
from companion.games.refusals import Illegal
from companion.language import listed
from companion.table import _holders, starting
from companion.table import _messages as say
from companion.table._faults import asking
from companion.table.clock import GameClock
from companion.table.company import Company
from companion.table.play import AnyPlay
from companion.table.state import Change, Parked, State
from companion.table.views import ParkedView

MOST_PARKED = 8
_MOST_NAMED = 4

logger = logging.getLogger(__name__)


def why_not_park(state: State, play: AnyPlay) -> str | None:
    kind = kinds()[play.kind]
    if play.game.over:
        return say.GAME_OVER()
    if not kind.record:
        return say.NOTHING_TO_PARK(game=kind.title)
    return say.TOO_MANY_PARKED(count=MOST_PARKED) if len(state.parked) >= MOST_PARKED else None


def park(state: State, play: AnyPlay, moment: Moment) -> Change:
    """Nothing of it goes to `previous` or the history, as its seed must stay secret."""
    if why_not := why_not_park(state, play):
        raise Illegal(why_not)
    company, seats = state.company, play.game.seats
    sitting = {
        p.seat: Person(p.id, p.name, p.seat, p.computer) for p in company.players if p.seat in seats
    }
    waiting = structs.replace(
        play,
        frozen=play.frozen or _moves_on_by_itself(play.game, company, moment),
        kept_for=play.kept_for | {seat: each for seat, each in sitting.items() if seat},
    )
    parked = Parked(
        play=waiting,
        elapsed=moment.now,
        log=tuple(line for line in state.log if line.game == play.number),
        guest_seats=tuple(seat for seat in company.guest_seats if seat in seats),
        at_line=state.tally.lines,
    )
    return Change.of(
        state,
        Event(say.PARKED(game=kinds()[play.kind].title), "park"),
        play=None,
        clock=GameClock(),
        tally=structs.replace(state.tally, prompts={}),
        parked=(parked, *state.parked),
    )


def _moves_on_by_itself(game: Game, company: Company, moment: Moment) -> bool:
    """It must not while people are finding their seats and setting up the board."""
    return game.clock_runs() or any(
        commands_of(game, seat, moment) and not game.has_answered(seat)
        for seat in game.seats
        if seat in company.computers
    )


def unpark(state: State, number: int, moment: Moment) -> Change:
    parked = _numbered(state, number)
    making_way = starting.make_way(state, moment)
    state, company = making_way.state, state.company
    for computer in company.computers.values():  # it brings its own
        company = company.without(computer)
    for seat in parked.play.kept_for:
        company = company.vacating(seat)
    play, company = _holders.reseated(parked.play, company)
    guests = (seat for seat in parked.guest_seats if seat not in company.taken)
    company = structs.replace(company, guest_seats=(*company.guest_seats, *guests))
    here = Moment(parked.elapsed, company.players, holders=play.holders)
    play = structs.replace(play, setting_up=True)
    try:
        play = structs.replace(play, game=play.game.with_people(here))
    except Exception:
        logger.exception("%s failed, and is frozen", play.kind)
        play = structs.replace(play, frozen=True, fault=True)
    resumed = replace(
        state,
        company=company,
        play=play,
        clock=GameClock(parked.elapsed),
        log=parked.log,
        parked=_without(state, parked),
        tally=structs.replace(state.tally, chosen=play.kind, chosen_seats=None),
        old_guests=False,
    )
    seated = {player.id for player in company.players if player.seat}
    stood_up = (
        Event(say.GAVE_SEAT_BACK(player=player.named), "stand", player.seat)
        for player in state.company.players
        if player.seat and not player.computer and player.id not in seated
    )
    event = Event(say.UNPARKED(game=kinds()[play.kind].title), "unpark")
    return making_way.followed_by(resumed, event, *stood_up)


def discard(state: State, number: int) -> Change:
    """It goes into the history as a game that was ended early."""
    parked = _numbered(state, number)
    play, moment = structs.replace(parked.play, fault=True), parked.moment  # so that it must go
    outcome = asking(play, lambda: play.game.abandon(moment), None)
    ended = structs.replace(play, game=outcome.game) if outcome else play
    record = starting.record_of(ended, moment, last_line=state.tally.lines)
    event = Event(say.DISCARDED(game=kinds()[play.kind].title))
    return Change(replace(state, parked=_without(state, parked)), (event,), record=record)


def parked_view(parked: Parked[Game]) -> ParkedView:
    play, moment = structs.replace(parked.play, fault=True), parked.moment  # so that it must show
    names = [each.name for each in asking(play, lambda: play.game.standings(moment), ())]
    who = listed(names) if 0 < len(names) <= _MOST_NAMED else say.PLAYER_COUNT(count=len(names))
    progress = asking(play, lambda: play.game.progress_so_far(moment), None)
    return ParkedView(
        number=play.number,
        kind=play.kind,
        summary=say.SUMMARY(players=who, progress=progress) if progress else who,
        started=play.started,
        played_ms=parked.elapsed,
        position=asking(play, lambda: play.game.whereabouts(moment), ()),
    )


def _numbered(state: State, number: int) -> Parked[Game]:
    for parked in state.parked:
        if parked.play.number == number:
            return parked
    raise Illegal(say.NOT_PARKED())


def _without(state: State, parked: Parked[Game]) -> tuple[Parked[Game], ...]:
    return tuple(each for each in state.parked if each is not parked)
