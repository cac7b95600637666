"""Decides a command: what it changes, or why it is refused."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from msgspec import structs

from companion.games.commands import Command
from companion.games.kinds import kinds
from companion.games.protocol import Event, Mark, Moment
from companion.games.refusals import Illegal, NotYours
from companion.table import (
    _computers,
    _devices,
    _faults,
    _guiding,
    _hosting,
    _leaving,
    _lobby,
    _parking,
    starting,
)
from companion.table import _messages as say
from companion.table import play as playing
from companion.table.commands import (
    Choose,
    Discard,
    End,
    Finish,
    Freeze,
    GotIt,
    NewEvening,
    Park,
    PeopleCommand,
    Place,
    Retire,
    SameEvening,
    SetLanguage,
    Start,
    Thaw,
    Undo,
    Unpark,
)
from companion.table.company import COMPUTER
from companion.table.people import change_people
from companion.table.play import AnyPlay
from companion.table.settings import Settings
from companion.table.state import UNDO, Change, State

TOO_LATE = say.TOO_LATE()


def decide(
    state: State, command: Command, prompt: str | None, moment: Moment, settings: Settings
) -> Change:
    if _hosting.allows(state.company, command, moment.device):
        return _decide(state, command, prompt, moment, settings)
    with suppress(Illegal):  # what could never be right is refused as that, whoever sends it
        _decide(state, command, prompt, moment, settings)
    raise _hosting.host_only(state.company)


def _decide(
    state: State, command: Command, prompt: str | None, moment: Moment, settings: Settings
) -> Change:
    match command:
        case Choose():
            return _lobby.choose(state, command, settings)
        case Unpark(number):
            return _parking.unpark(state, number, moment)
        case Discard(number):
            return _parking.discard(state, number)
        case PeopleCommand():
            return change_people(state, command, moment)
        case Start():
            return starting.start(state, command, moment, settings)
        case NewEvening():
            return starting.new_evening(state, moment.device, settings, moment.now)
        case SameEvening():
            return Change.of(state, old_guests=False)
        case SetLanguage(code):
            return Change.of(state, company=_devices.speaking(state.company, moment.device, code))
    if state.play is None:
        raise Illegal(say.NO_GAME())
    return _during_play(state, state.play, command, prompt, moment)


def _during_play(
    state: State, play: AnyPlay, command: Command, prompt: str | None, moment: Moment
) -> Change:
    match command:
        case End():
            return _end(state, play, command, moment)
        case GotIt():
            return _guiding.got_it(state, play, command)
        case Park():
            return _guiding.without_its_rival(_parking.park(state, play, moment), play)
        case Finish():
            return _leaving.finish(state, play, command, moment)
        case Retire(seat):
            return _leaving.retire(state, play, seat, moment)
        case Freeze() | Thaw():
            return _freeze(state, play, isinstance(command, Freeze), moment)
        case Undo():
            return _undo(state, play, prompt, moment)
        case Place(position):
            return _place(state, play, position, moment)
    return _act(state, play, command, prompt, moment)


def _end(state: State, play: AnyPlay, command: End, moment: Moment) -> Change:
    if command.finished and not play.game.over:
        raise Illegal(say.TOO_LATE())
    return _guiding.without_its_rival(starting.end(state, play, moment), play)


def _freeze(state: State, play: AnyPlay, frozen: bool, moment: Moment) -> Change:
    if frozen and play.game.over:
        raise Illegal(say.GAME_OVER())
    if frozen == play.frozen:
        raise Illegal(say.ALREADY_FROZEN() if frozen else say.NOT_FROZEN())
    if play.fault:
        play = _faults.mended(play, moment) or play
    if play.fault:
        raise Illegal(say.STILL_AT_FAULT())
    event = Event(say.FROZE(), "freeze") if frozen else Event(say.THAWED(), "thaw")
    return Change.of(state, event, play=structs.replace(play, frozen=frozen))


def _check_prompt(state: State, question: str, prompt: str | None) -> None:
    if prompt is not None and prompt != state.tally.prompts.get(question):
        raise Illegal(TOO_LATE)


def _rewritten(state: State, play: AnyPlay, *events: Event, but: tuple[str, ...] = ()) -> Change:
    """A change after which questions are asked afresh."""
    answered = tuple(question for question in state.tally.prompts if question not in but)
    return Change(replace(state, play=play), events, answered)


def _undo(state: State, play: AnyPlay, prompt: str | None, moment: Moment) -> Change:
    step = play.step_to_undo
    if step is None:
        raise Illegal(say.NOTHING_TO_UNDO())
    _check_prompt(state, UNDO, prompt)
    play = playing.folded_into(step, play).past_its_lessons()
    company, gone = _computers.excused(state.company, kinds()[play.kind], play.game.options.mode)
    state, moment = replace(state, company=company), replace(moment, people=company.players)
    events = [Event(say.UNDONE(step=step.phrase), "undo"), *gone]
    if play.game.over:
        play = structs.replace(play, seed_shown=True)
        if kinds()[play.kind].rolls:
            events.append(Event(say.SEED_SHOWN()))
    bare = (playing.without_last_step(play), ())
    play, set_off = _faults.asking(play, partial(playing.undo, play, moment), bare)
    if play.fault:
        play = _faults.mended(play, moment) or play
    return _rewritten(state, play, *events, *set_off)


def _place(state: State, play: AnyPlay, position: object, moment: Moment) -> Change:
    if play.game.over:
        raise Illegal(say.UNDO_FIRST())
    if play.fault:
        raise Illegal(say.STILL_AT_FAULT())
    outcome = play.game.place(position, moment)
    play = playing.stepping(play, outcome)
    play = structs.replace(play, frozen=play.frozen and not play.game.over)
    return _rewritten(state, play, *outcome.events, but=outcome.still_open)


def _act(
    state: State, play: AnyPlay, command: Command, prompt: str | None, moment: Moment
) -> Change:
    if play.frozen:
        raise Illegal(say.FROZEN())
    owner = _computers.owner_of(state.company, play.game, command, moment)
    if not state.company.may_act(moment.device, owner):
        # A late answer is late, whoever has the turn by now.
        if prompt is not None and prompt not in state.tally.prompts.values():
            raise Illegal(TOO_LATE)
        if owner.host_only:
            raise _hosting.host_only(state.company)
        holder = None if owner.box_only else state.company.holder(owner)
        raise NotYours(
            say.SOMEONE_ELSES(player=holder.named) if holder else say.CHOSEN_ON_THE_BOX()
        )
    question = playing.offer_for(play, command, moment).question
    _check_prompt(state, question, prompt)
    play, outcome = playing.act(play.past_its_lessons(), command, moment)
    # A computer's reply does not change what an undo would go back to.
    closed = (question,) if moment.device == COMPUTER else (question, UNDO)
    answered = () if outcome.mark is Mark.QUIET else closed
    return Change(replace(state, play=play), outcome.events, answered)
