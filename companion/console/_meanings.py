"""Puts words to the buttons' bindings: a hint, a hold's label, or else the command's own name."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from companion.console.drawing.layouts import Hint
from companion.console.drawing.marks import DARK, Face, Text
from companion.console.gestures import Binding, Deed, refuse
from companion.console.glance import Glance
from companion.console.parts._hints import KEY_CAPS
from companion.games.commands import Command
from companion.language import Language, Phrase
from companion.table.views import Action

_ADVICE = refuse("").func

Gesture = tuple[str, str]  # a button, such as "reset", and "tap", "hold" or another button


def deeds_of(binding: Binding) -> dict[str, tuple[Deed, ...]]:
    """What a tap and a hold would carry out. Saying what to press instead is doing nothing."""
    ways = {"tap": (binding.press, binding.tap), "hold": (binding.hold and binding.hold.deed,)}
    real = {
        way: tuple(deed for deed in deeds if deed and getattr(deed, "func", None) is not _ADVICE)
        for way, deeds in ways.items()
    }
    return {way: deeds for way, deeds in real.items() if deeds}


def hints_in(face: Face, language: Language) -> list[Hint]:
    """Each key cap on a display, in English, with the words that follow it."""
    caps = {language.say(said): cap for cap, said in KEY_CAPS.items()}
    texts = [mark for mark in face if isinstance(mark, Text)]
    return [
        Hint(caps[cap.text], words.text)
        for cap, words in pairwise(texts)
        if cap.ink == DARK and cap.text in caps and words.text
    ]


@dataclass
class _Seen:
    """Of one gesture, in the order met."""

    hints: dict[str, str] = field(default_factory=dict)
    labels: dict[str, str] = field(default_factory=dict)
    commands: dict[str, None] = field(default_factory=dict)


class Meanings:
    """A hint counts only if its button was bound while it showed."""

    def __init__(self, language: Language, longer: Mapping[str, str]) -> None:
        self._language = language
        self._longer = {
            language.tc("hint", hint): language.say(words) for hint, words in longer.items()
        }
        self._seen = defaultdict[Gesture, _Seen](_Seen)
        self._hint_for: dict[str, str] = {}  # by command, for another button that sends it

    def __bool__(self) -> bool:
        return bool(self._seen)

    def note(self, glance: Glance, bindings: Mapping[str, Binding], hints: Iterable[Hint]) -> None:
        bound = {
            (key, way): _command_names(deeds)
            for key, binding in bindings.items()
            for way, deeds in deeds_of(binding).items()
        }
        for (key, way), commands in bound.items():
            self._seen[key, way].commands.update(dict.fromkeys(commands))
            if way == "hold" and (hold := bindings[key].hold) and _is_fixed(hold.label):
                _add(self._seen[key, way].labels, glance.say(hold.label))
        for hint in sorted(hints, key=lambda each: "HOLD" in each.button):  # a tap names a command
            key, way = gesture = _gesture(hint.button)
            chords = bindings[key].chords if key in bindings else ()
            if gesture in bound or any(each.endswith(way) for each in chords):
                words = self._longer.get(hint.does, hint.does)
                _add(self._seen[gesture].hints, words)
                self._hint_for = dict.fromkeys(bound.get(gesture, ()), words) | self._hint_for

    def of(self, key: str) -> dict[str, tuple[str, ...]]:
        """By gesture, taps first. One that nothing has put into words has none."""
        ways = sorted((way != "tap", way) for button, way in self._seen if button == key)
        return {way: self._words(self._seen[key, way]) for _, way in ways}

    def _words(self, seen: _Seen) -> tuple[str, ...]:
        hints, labels = tuple(seen.hints.values()), tuple(seen.labels.values())
        # A lone label says more than a hint, unless that has been spelt out.
        if len(labels) == 1 and {*hints}.isdisjoint(self._longer.values()):
            return labels
        return hints or labels or tuple(dict.fromkeys(map(self._command_words, seen.commands)))

    def _command_words(self, name: str) -> str:
        said = self._language.tc("hint", name)
        return self._longer.get(said) or self._hint_for.get(name, said)


def _command_names(deeds: Iterable[Deed]) -> list[str]:
    commands = (deed.command if isinstance(deed, Action) else deed for deed in deeds)
    tags = (each.__struct_config__.tag for each in commands if isinstance(each, Command))
    return [str(tag).replace("_", " ") for tag in tags]


def _gesture(cap: str) -> Gesture:
    match cap.lower().split():
        case ["hold", key, "+", other]:
            return key, other
        case ["hold", key]:
            return key, "hold"
    return cap.lower(), "tap"


def _is_fixed(label: str) -> bool:
    """One with a name or a number in it is true only of that moment."""
    return not (isinstance(label, Phrase) and label.message.arguments)


def _add(known: dict[str, str], words: str) -> None:
    """Those that differ only in a number are one meaning."""
    pattern = re.sub(r"\d+", "#", words)
    if known.setdefault(pattern, words).rstrip("…") != words:
        known[pattern] = known[pattern].rstrip("…") + "…"
