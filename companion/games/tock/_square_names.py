"""What the key to a board calls its special squares."""

from companion.language import wording

SQUARE_NAMES = {
    "home": wording("tock.legend.home", "Home")(),
    "reset": wording("tock.legend.reset", "Reset")(),
    "stop": wording("tock.legend.stop", "Pause")(),
    "miss": wording("tock.legend.miss", "Miss")(),
    "leap": wording("tock.legend.leap", "Leap")(),
    "back": wording("tock.legend.back", "Go back")(),
    "diagonal": wording("tock.legend.diagonal", "Diagonal")(),
}
