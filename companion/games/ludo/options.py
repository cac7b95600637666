from typing import Annotated, Literal

from msgspec import Meta

from companion.games.options import ComputerOptions, rule
from companion.language import phrase


class LudoOptions(ComputerOptions, frozen=True, kw_only=True):
    counters_to_win: Annotated[
        int,
        Meta(ge=1, le=4),
        rule(
            phrase("Counters home to win"),
            phrase(
                "One makes a short game, of about 24 rounds, and four the full game. "
                "The minutes are for four players."
            ),
            labels={"1": "1", "2": "2", "3": "3", "4": "4"},
            upfront=True,
            # docs/games/ludo.md says how they were worked out.
            minutes={"1": 20, "2": 35, "3": 45, "4": 55},
            suggest=1,
        ),
    ] = 4
    blocks: Annotated[
        bool,
        rule(
            phrase("Blocks"), phrase("Nobody else can pass or land on two counters of one colour.")
        ),
    ] = True
    reverse: Annotated[
        Literal["backwards", "cancel"],
        rule(
            phrase("Token D"),
            phrase("What happens to a move that is reversed."),
            labels={
                "backwards": phrase("It goes backwards"),
                "cancel": phrase("It is only taken back"),
            },
        ),
    ] = "backwards"
