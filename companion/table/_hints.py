"""Hints: what the hard computer would do in someone's place, and why."""

import logging
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

from companion.games._thinking import Question
from companion.games.colours import Seat
from companion.games.refusals import Illegal
from companion.table import _messages as say
from companion.table._situations import situation
from companion.table._thinker import NoAnswer, Thinker
from companion.table.scene import Scene
from companion.table.views import Action

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Hint:
    action: Action
    why: str


class Hints:
    """Each seat's latest is kept, so asking again costs nothing and gives the same advice."""

    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._lock = threading.Lock()
        self._worker = ThreadPoolExecutor(1, "hints")
        self._latest: dict[Seat, tuple[object, Future[Hint]]] = {}

    def ask(self, scene: Scene, device: int, seat: Seat | None, monotonic: float) -> Future[Hint]:
        play, choices = scene.state.play, scene.choices(device)
        seats = [each for each in choices if seat in (None, each)]
        if play is None or not seats:
            raise Illegal(say.NO_CHOICE())
        seat = min(seats, key=play.game.has_answered)
        asked = situation(play, seat, "hard", scene.state.moment(monotonic))
        about = (asked.game, choices[seat])
        with self._lock:
            known, hint = self._latest.get(seat, (None, None))
            if hint is None or known != about or (hint.done() and hint.exception()):
                question = Question(play.kind, asked, explain=True)
                hint = self._worker.submit(self._work_out, question, choices[seat])
                self._latest[seat] = (about, hint)
            return hint

    def _work_out(self, question: Question, actions: list[Action]) -> Hint:
        try:
            command, why = self._thinker.think(question)
        except NoAnswer as error:
            logger.warning("No hint could be worked out (%s)", error)
            raise Illegal(say.NO_HINT()) from None
        return Hint(next(action for action in actions if action.command == command), why)

    def close(self) -> None:
        self._worker.shutdown(wait=False)
