"""Token Ludo: Ludo with secret powers."""

from companion.games.ludo import _advice  # noqa: F401 (the server words what the engine says)
from companion.games.ludo.companion import CompanionLudo
from companion.games.ludo.options import LudoOptions
from companion.games.ludo.referee import RefereeLudo
from companion.games.protocol import Kind
from companion.language import phrase

__all__ = ["KIND"]

KIND = Kind(
    name="ludo",
    title=phrase("Token Ludo"),
    blurb=phrase("Ludo with secret powers, all revealed at once."),
    order=3,
    options=LudoOptions,
    modes={"companion": CompanionLudo, "referee": RefereeLudo},
    fewest=2,
    kit="companion.printing.ludo:DESIGN",
    controls={
        "companion": "companion.console.ludo:CONTROLS",
        "referee": "companion.console.ludo_referee:CONTROLS",
    },
    computers={"referee": "companion.games.ludo._computer:COMPUTER"},
    guide="companion.games.ludo._guide:GUIDE",
    page="games/ludo/page.js",
    how="games/ludo/how.js",
    emblem="games/ludo/emblem.svg",
)
