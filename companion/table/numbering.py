"""Turns a change into the next state: its number, its lines of the log and its prompts."""

from dataclasses import replace

from msgspec import structs

from companion.games.kinds import kinds
from companion.store.records import Line
from companion.table._guiding import with_lessons
from companion.table._holders import following
from companion.table.play import AnyPlay
from companion.table.state import LOG_TAIL, UNDO, Change, State, Tally


def number(before: State, change: Change, monotonic: float) -> tuple[State, list[Line]]:
    state = change.state
    play = state.play and following(state.play, state.company)
    if play and play.teaching and change.events:
        play = with_lessons(play, change.events, replace(state, play=play).moment(monotonic))
    state = replace(state, play=play)
    events = [(event, _kept_by(before.play)) for event in change.earlier]
    events += [(event, _kept_by(play or before.play)) for event in change.events]
    lines = [Line.of(n, *each) for n, each in enumerate(events, state.tally.lines + 1)]
    log = (*state.log, *lines)[-LOG_TAIL:]
    running = bool(play and not play.frozen and not play.game.over and not play.lesson)
    state = replace(state, clock=state.clock.set_running(running, monotonic))
    tally = structs.replace(
        _prompted(state, change.answered, monotonic),
        seq=state.tally.seq + 1,
        lines=state.tally.lines + len(lines),
        tail=tuple(line.n for line in log),
    )
    return replace(state, tally=tally, log=log), lines


def _kept_by(play: AnyPlay | None) -> int | None:
    return play.number if play and kinds()[play.kind].record else None


def _prompted(state: State, answered: tuple[str, ...], monotonic: float) -> Tally:
    """A question keeps its prompt while it stays open. No prompt is ever used twice."""
    questions = [offer.question for offer in state.offers(monotonic)]
    if state.play and state.play.step_to_undo:
        questions.append(UNDO)
    prompts, last = {}, state.tally.last_prompt
    for question in dict.fromkeys(questions):
        if question in state.tally.prompts and question not in answered:
            prompts[question] = state.tally.prompts[question]
        else:
            last += 1
            prompts[question] = str(last)
    return structs.replace(state.tally, prompts=prompts, last_prompt=last)
