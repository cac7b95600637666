from typing import Annotated

from msgspec import Meta

from companion.games.options import ComputerOptions, rule
from companion.games.score.moves import Distance
from companion.language import phrase


class ScoreOptions(ComputerOptions, frozen=True, kw_only=True):
    distance: Annotated[
        Distance,
        rule(
            phrase("How far a piece moves"),
            phrase("The number on the square that it stands on."),
            labels={"up_to": phrase("Up to the number"), "exact": phrase("Exactly that far")},
        ),
    ] = "up_to"
    target: Annotated[
        int,
        Meta(ge=20, le=100),
        rule(phrase("Points to win"), phrase("Each side’s pieces are worth 100 in all."), step=5),
    ] = 80
