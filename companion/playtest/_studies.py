"""The games that the lab can play."""

from typing import Any

from companion.playtest._ludo import LudoStudy
from companion.playtest._racing import RacingStudy
from companion.playtest._score import ScoreStudy
from companion.playtest._study import Study
from companion.playtest._tock import TockStudy

STUDIES: dict[str, type[Study[Any]]] = {
    "tock": TockStudy,
    "racing": RacingStudy,
    "ludo": LudoStudy,
    "score": ScoreStudy,
}
