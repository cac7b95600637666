"""A guided first game: who plays it, and the lessons that it puts up."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from companion.games.colours import SEATS, Seat
from companion.games.computer import guide_for
from companion.games.kinds import kind_named, kinds
from companion.games.protocol import Event, Kind, Moment
from companion.games.refusals import Illegal, Malformed
from companion.games.turns import opposite
from companion.language import message_of
from companion.table import _computers
from companion.table import _messages as say
from companion.table._lobby import chosen_kind
from companion.table.commands import GotIt, Start
from companion.table.company import Company
from companion.table.play import AnyPlay, Lesson, Teaching
from companion.table.state import Change, State

_MOST_AT_ONCE = 2  # any more wait until they come up again


def arranged(state: State, command: Start, device: int) -> tuple[Change, Start, Teaching]:
    """The table made ready, and the plain `start` that then begins the game."""
    if command.again:
        raise Malformed(say.AGAIN_ALONE())
    kind = kind_named(command.game) if command.game else chosen_kind(state)
    guide = guide_for(kind)
    if guide is None:
        raise Illegal(say.NO_GUIDE(game=kind.title))
    company, learners = _with_learners(_as_before(state.company, state.play), device)
    learners = tuple(dict.fromkeys((*(command.seats or ()), *learners)))
    seats, most = learners, kind.most or len(kind.seats)
    events, teaching = tuple[Event, ...](), Teaching()
    if len(learners) < most and (rival := _rivals_seat(company, kind, learners)):
        there = company.computers.get(rival)
        teaching = Teaching(invited=rival, level_before=there.computer if there else None)
        company, sat = _computers.seated(company, rival, "easy")
        seats, events = (*learners, rival), (sat,)
    rules = {**guide.rules, "first": learners[0], **(command.options or {})}
    plain = Start(kind.name, seats[:most], rules)
    return Change.of(state, *events, company=company), plain, teaching


def _with_learners(company: Company, device: int) -> tuple[Company, tuple[Seat, ...]]:
    """Everyone who is seated, and first whoever asked, who is given a seat if need be."""
    asking = company.players_on(device)
    seats = [seat for seat in company.taken if seat not in company.computers]
    own = next((player.seat for player in asking if player.seat), None)
    spare = [seat for seat in SEATS if seat not in company.taken]
    spare += [seat for seat in SEATS if seat in company.computers]
    if own is None and spare and (asking or not seats):
        own, company = spare[0], company.vacating(spare[0])
        if asking:
            company = company.changing(asking[0], seat=own)
        else:
            company = structs.replace(company, guest_seats=(*company.guest_seats, own))
    return company, tuple(dict.fromkeys([own, *seats] if own else seats))


def _rivals_seat(company: Company, kind: Kind, learners: tuple[Seat, ...]) -> Seat | None:
    facing = opposite(learners[0])
    free = (seat for seat in kind.seats if seat not in learners)
    return min(free, key=lambda seat: (seat not in company.computers, seat != facing), default=None)


def with_lessons(play: AnyPlay, events: Sequence[Event], moment: Moment) -> AnyPlay:
    """Queues each rule that has just come up for the first time."""
    teaching = play.teaching
    if teaching is None or teaching.enough or play.fault:
        return play
    guide = guide_for(kinds()[play.kind])
    if guide is None or play.game.over:
        return play.past_its_lessons()
    for text in guide.lessons(play.game.without_secrets(), tuple(events), moment):
        lesson = Lesson(teaching.count + 1, str(text), message_of(text))
        known = (*teaching.taught, *(each.rule for each in teaching.waiting))
        if lesson.rule not in known and len(teaching.waiting) < _MOST_AT_ONCE:
            waiting = (*teaching.waiting, lesson)
            teaching = structs.replace(teaching, waiting=waiting, count=lesson.n)
    return play if teaching is play.teaching else structs.replace(play, teaching=teaching)


def got_it(state: State, play: AnyPlay, command: GotIt) -> Change:
    """A second or late tap finds its lesson gone, and changes nothing."""
    teaching, lesson = play.teaching, play.lesson
    if teaching and command.enough:
        teaching = structs.replace(teaching, waiting=(), enough=True)
    elif teaching and lesson and command.lesson in (None, lesson.n):
        taught = (*teaching.taught, lesson.rule)
        teaching = structs.replace(teaching, waiting=teaching.waiting[1:], taught=taught)
    return Change.of(state, play=structs.replace(play, teaching=teaching))


def without_its_rival(change: Change, play: AnyPlay) -> Change:
    company = _as_before(change.state.company, play)
    return replace(change, state=replace(change.state, company=company))


def _as_before(company: Company, play: AnyPlay | None) -> Company:
    """The computer that came for a guided game goes; one that was there has its level back."""
    teaching = play.teaching if play else None
    rival = company.computers.get(teaching.invited or "") if teaching else None
    if teaching is None or rival is None:
        return company
    if teaching.level_before:
        return company.changing(rival, computer=teaching.level_before)
    return company.without(rival)
