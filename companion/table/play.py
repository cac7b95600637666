"""The game in play, with its dice and the steps that undo can take back."""

import dataclasses
from collections import Counter
from contextlib import suppress
from typing import Any, Generic, Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from companion.games.colours import Seat
from companion.games.commands import Command
from companion.games.dice import Dice
from companion.games.protocol import Event, G, Game, Level, Mark, Moment, Offer, Outcome, Person
from companion.games.refusals import Illegal, Refusal
from companion.language import Message, message_of, with_message
from companion.table import _messages as say
from companion.table.commands import read_command
from companion.table.company import COMPUTER

MOST_STEPS = 500
_MOST_AT_ONE_TIME = 100  # deadlines; any more, and the game would go round for ever

Events = tuple[Event, ...]


class Quiet(Struct, frozen=True):
    """A bet or a pick, kept so that it can outlast an undo."""

    fields: dict[str, Any]
    device: int


class Step(Struct, Generic[G], frozen=True):
    n: int
    text: str
    before: G
    dice_thrown: int
    quiet: tuple[Quiet, ...] = ()  # since this step
    rung: tuple[str, ...] = ()  # deadlines that have passed since, and so must not sound again
    message: Message | None = None
    frozen: bool = False  # it was taken while the game was
    by_computer: bool = False

    @property
    def phrase(self) -> str:
        return with_message(self.text, self.message)


class Lesson(Struct, frozen=True):
    n: int
    text: str
    message: Message | None = None

    @property
    def phrase(self) -> str:
        return with_message(self.text, self.message)

    @property
    def rule(self) -> str:
        return self.message.key if self.message else self.text


class Teaching(Struct, frozen=True):
    """How far a guided game has got."""

    invited: Seat | None = None  # the easy computer's
    taught: tuple[str, ...] = ()  # each lesson's `rule`
    waiting: tuple[Lesson, ...] = ()  # the first is up
    count: int = 0
    enough: bool = False
    level_before: Level | None = None  # of that computer, if it was already there


class Play(Struct, Generic[G], frozen=True):
    number: int
    kind: str
    game: G
    seed: bytes
    seeded: bool
    started: str
    first_line: int
    faces: str = ""
    frozen: bool = False
    seed_shown: bool = False
    steps: tuple[Step[G], ...] = ()
    fault: bool = False  # the game's own code failed, so it is frozen and not relied on
    holders: tuple[Person, ...] | None = None  # whose result each seat's is
    people: dict[int, str] = {}  # by id, all who have been at the table during it
    ever_taken: tuple[Seat, ...] = ()
    kept_for: dict[Seat, Person] = {}  # since it was parked, until they are back
    setting_up: bool = False  # it has been brought back, and nobody has moved yet
    teaching: Teaching | None = None

    @property
    def lesson(self) -> Lesson | None:
        return self.teaching.waiting[0] if self.teaching and self.teaching.waiting else None

    def past_its_lessons(self) -> Self:
        """Those that were still to be shown will come up again."""
        teaching, lesson = self.teaching, self.lesson
        if teaching is None or lesson is None:
            return self
        taught = (*teaching.taught, lesson.rule)
        return replace(self, teaching=replace(teaching, taught=taught, waiting=()))

    @property
    def step_to_undo(self) -> Step[G] | None:
        """The last that a person took. A computer would only take its own again."""
        mine = (step for step in reversed(self.steps) if self.fault or not step.by_computer)
        return next(mine, None)


AnyPlay = Play[Game]


def offers(play: AnyPlay, moment: Moment) -> list[Offer]:
    return [] if play.game.over or play.fault else list(play.game.offers(moment))


def offer_for(play: AnyPlay, command: Command, moment: Moment) -> Offer:
    if play.game.over:
        raise Illegal(say.GAME_OVER())
    for offer in play.game.offers(moment):
        if command.answers(offer.command):
            return offer
    raise Illegal(play.game.why_not(command, moment))


def act(play: AnyPlay, command: Command, moment: Moment) -> tuple[AnyPlay, Outcome[Game]]:
    """Applies a command that is on offer."""
    dice = Dice(play.seed, play.faces, real=play.game.options.dice == "real")
    outcome = play.game.apply(command, moment, dice)
    if outcome.mark is Mark.QUIET:
        after = _noting(play, quiet=(Quiet(msgspec.to_builtins(command), moment.device),))
    else:
        after = following(play, outcome, by_computer=moment.device == COMPUTER)
    return replace(after, game=outcome.game, faces=dice.faces, setting_up=False), outcome


def following(play: AnyPlay, outcome: Outcome[Game], by_computer: bool = False) -> AnyPlay:
    """After a step or a barrier."""
    if outcome.mark is Mark.STEP:
        return stepping(play, outcome, by_computer)
    return replace(play, game=outcome.game, steps=())


def stepping(play: AnyPlay, outcome: Outcome[Game], by_computer: bool = False) -> AnyPlay:
    n = play.steps[-1].n + 1 if play.steps else 0
    text = outcome.events[0].text if outcome.events else say.UNNAMED_STEP()
    before = outcome.undo_to or play.game
    step = Step(n, str(text), before, len(play.faces), message=message_of(text))
    step = replace(step, frozen=play.frozen, by_computer=by_computer)
    return replace(play, game=outcome.game, steps=(*play.steps, step)[-MOST_STEPS:])


def _noting(play: AnyPlay, quiet: tuple[Quiet, ...] = (), rung: tuple[str, ...] = ()) -> AnyPlay:
    if not play.steps:
        return play
    last = play.steps[-1]
    # Only the latest of equal commands counts, which bounds a player who keeps changing a pick.
    kept = tuple(each for each in last.quiet if each not in quiet)
    last = replace(last, quiet=kept + quiet, rung=tuple(dict.fromkeys(last.rung + rung)))
    return replace(play, steps=(*play.steps[:-1], last))


def overdue(play: AnyPlay, now: int) -> bool:
    deadline = None if play.fault else play.game.deadline()
    return deadline is not None and deadline <= now


def catch_up(play: AnyPlay, moment: Moment) -> tuple[AnyPlay, Events]:
    """Lets each overdue deadline pass at its own time, however late we come to it."""
    game, events, times = play.game, list[Event](), Counter[int]()
    while (deadline := game.deadline()) is not None and deadline <= moment.now:
        times[deadline] += 1
        if times[deadline] > _MOST_AT_ONE_TIME:
            raise RuntimeError(f"{play.kind} does not let its deadline at {deadline} ms pass")
        outcome = game.expire(dataclasses.replace(moment, now=deadline))
        game = outcome.game
        events += outcome.events
    return _noting(replace(play, game=game), rung=tuple(map(_sound_of, events))), tuple(events)


def _sound_of(event: Event) -> str:
    return f"{event.cue} {event.seat}"


def folded_into(step: Step[Game], play: AnyPlay) -> AnyPlay:
    """With that step and the computers' replies to it as one last step, to be undone together."""
    since = [each for each in play.steps if each.n >= step.n]
    quiet = tuple(quiet for each in since for quiet in each.quiet)
    rung = tuple(sound for each in since for sound in each.rung)
    whole = replace(step, quiet=quiet, rung=rung, frozen=since[-1].frozen)
    return replace(play, steps=(*play.steps[: -len(since)], whole))


def without_last_step(play: AnyPlay) -> AnyPlay:
    """As it stood then. This much asks nothing of the game."""
    step = play.steps[-1]
    faces = play.faces[: step.dice_thrown]
    frozen = step.frozen if play.game.over and not play.fault else play.frozen
    return replace(play, game=step.before, faces=faces, steps=play.steps[:-1], frozen=frozen)


def undo(play: AnyPlay, moment: Moment) -> tuple[AnyPlay, Events]:
    """The game as it would be now had the last step never been taken, and what that sets off."""
    step = play.steps[-1]
    play = replace(without_last_step(play), game=step.before.with_people(moment))
    for quiet in step.quiet:
        with suppress(Refusal):
            command = read_command(quiet.fields, play.game)
            theirs = dataclasses.replace(moment, device=quiet.device)
            offer_for(play, command, theirs)
            play, _ = act(play, command, theirs)
    play, events = catch_up(play, moment)
    return play, tuple(event for event in events if _sound_of(event) not in step.rung)
