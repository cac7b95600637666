"""Ways to stop short that still give a result: finishing now, and retiring."""

from dataclasses import replace

from msgspec import structs

from companion.games.messages import NOT_PLAYING
from companion.games.protocol import BOX, Game, Moment, Outcome, Owner
from companion.games.refusals import Illegal, NotYours
from companion.table import _messages as say
from companion.table import play as playing
from companion.table._hosting import host_only
from companion.table.commands import Finish
from companion.table.company import COMPUTER, Company
from companion.table.play import AnyPlay
from companion.table.state import UNDO, Change, State


def finish(state: State, play: AnyPlay, command: Finish, moment: Moment) -> Change:
    _check_is_on(play)
    winners = tuple(dict.fromkeys(command.winners or ()))
    if winners and play.game.FINISHING == "by itself":
        raise Illegal(say.KNOWS_THE_WINNER())
    if not winners and play.game.FINISHING == "asks":
        raise Illegal(say.WHO_WAS_AHEAD())
    for seat in winners:
        if seat not in play.game.seats_that_may_retire():
            raise Illegal(NOT_PLAYING(player=moment.player(seat)))
    return _changed(state, play, play.game.finish_now(winners, moment))


def retire(state: State, play: AnyPlay, who: str, moment: Moment) -> Change:
    """`who` is a seat, or what the standings call it, such as Score's "white"."""
    _check_is_on(play)
    standings = play.game.standings(moment)
    seat = next((each.seat for each in standings if who in (each.seat, each.who)), None)
    sitter = state.company.device_for(Owner(seat))
    if seat and not may_retire(state.company, sitter, moment.device):
        if state.company.hosting:
            raise host_only(state.company)
        raise NotYours(say.SOMEONE_ELSES(player=moment.player(seat)))
    if seat is None or seat not in play.game.seats_that_may_retire():
        raise Illegal(say.CANNOT_RETIRE())
    return _changed(state, play, play.game.retire_seat(seat, moment))


def may_retire(company: Company, sitter: int | None, device: int) -> bool:
    """`sitter` is the device of whoever sits there."""
    if company.host is None:
        return device == BOX or sitter in (None, COMPUTER, device)
    return sitter == device or company.in_control(device)


def _check_is_on(play: AnyPlay) -> None:
    if play.game.over:
        raise Illegal(say.GAME_OVER())
    if play.fault:
        raise Illegal(say.STILL_AT_FAULT())


def _changed(state: State, play: AnyPlay, outcome: Outcome[Game]) -> Change:
    """Other players' questions stay open, so that a pick on its way still counts."""
    after = playing.following(play, outcome)
    after = structs.replace(after, frozen=play.frozen and not after.game.over)
    return Change(replace(state, play=after), outcome.events, (UNDO,))
