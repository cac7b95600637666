"""The rules of each game, as pure values: time and dice are arguments."""

__all__ = [
    "colours",
    "commands",
    "computer",
    "dice",
    "grid",
    "kinds",
    "messages",
    "options",
    "presets",
    "protocol",
    "refusals",
    "sheet",
    "turns",
    "verdict",
    "watch",
    "words",
]
