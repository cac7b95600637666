"""Wraps text into lines. *Stars* make words bold, and [brackets] make them italic."""

import re
from collections.abc import Iterator
from itertools import groupby

from companion.printing.drawing.fonts import width_of
from companion.printing.drawing.shapes import Face, Shape, Text, group

LEADING = 1.27

Letters = list[tuple[str, Face]]


def paragraph(text: str, x: float, y: float, width: float, size: float) -> tuple[Shape, float]:
    """The text from this top left corner, and its height."""
    lines: list[Letters] = [[]]
    for word in _words(text):
        if lines[-1] and sum(width_of(c, size, face) for c, face in lines[-1] + word[:-1]) > width:
            lines.append([])
        lines[-1] += word
    parts = []
    for n, line in enumerate(lines):
        left = x
        for face, letters in groupby(line, lambda letter: letter[1]):
            run = "".join(c for c, _ in letters)
            level = y + (n + 0.5) * size * LEADING
            room = width + width_of(" ", size, face)  # for one word that is longer than a line
            parts.append(Text(run, left, level, size, face=face, anchor="start", room=room))
            left += width_of(run, size, face)
    return group(*parts), len(lines) * size * LEADING


def within(text: str, x: float, y: float, width: float, height: float, size: float) -> Shape:
    """A paragraph, made smaller if a translation needs it."""
    while (found := paragraph(text, x, y, width, size))[1] > height:
        size *= 0.95
    return found[0]


def _words(text: str) -> Iterator[Letters]:
    """Each with the space that follows it."""
    word: Letters = []
    for bold, italic, regular in re.findall(r"\*(.+?)\*|\[(.+?)\]|([^*\[]+)", f"{text} "):
        face: Face = "bold" if bold else "italic" if italic else "regular"
        for letter in bold or italic or regular:
            word.append((letter, face))
            if letter == " ":
                yield word
                word = []
