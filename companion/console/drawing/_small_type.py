"""The two smallest sizes, pixel by pixel: luma's fonts, with accents and the letters they lack.

A glyph is a tuple of rows from the top of the capitals, with # for ink. Accents stay within the
row's own pitch, so they never touch the row above.
"""

import unicodedata
from functools import cache
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType

import luma.core

Rows = tuple[str, ...]


def _glyphs(**drawn: str) -> dict[str, Rows]:
    return {letter: tuple(rows.split()) for letter, rows in drawn.items()}


_SMALL = _glyphs(
    # luma's own stand on the line, where g is a 9 and p a P.
    g="..... ..... .#### #...# #...# .#### ....# .###.",
    p="..... ..... ####. #...# #...# ####. #.... #....",
    q="..... ..... .#### #...# #...# .#### ....# ....#",
    y="..... ..... #...# #...# #...# .#### ....# .###.",
    # A join code has no word around it to tell a V from a U, or a B from an 8.
    B="####. .#..# .#..# .###. .#..# .#..# ####.",
    D="###.. #..#. #...# #...# #...# #..#. ###..",
    V="#.....# #.....# .#...#. .#...#. ..#.#.. ..#.#.. ...#...",
    W="#...# #...# #...# #.#.# #.#.# ##.## #...#",
    Y="#...# #...# .#.#. ..#.. ..#.. ..#.. ..#..",
    # luma's Cyrillic has serifs on these, and too little room for the wide ones.
    г=".... .... #### #... #... #... #...",
    ж="....... ....... #..#..# .#.#.#. ..###.. .#.#.#. #..#..#",
    л="..... ..... ..### .#..# .#..# .#..# #...#",
    ф="..#.. ..#.. .###. #.#.# #.#.# .###. ..#.. ..#..",
    ы="...... ...... #....# #....# ###..# #..#.# ###..#",
    ю="...... ...... #..##. #.#..# ###..# #.#..# #..##.",
    Г="##### #.... #.... #.... #.... #.... #....",
    Ж="#..#..# #..#..# .#.#.#. ..###.. .#.#.#. #..#..# #..#..#",
    Й=".###. ..... #...# #..## #.#.# ##..# #...#",
    У="#...# #...# #...# .#### ....# #...# .###.",
    є=".... .... .### #... ###. #... .###",
    Є=".###. #...# #.... ####. #.... #...# .###.",
    ґ="...# ...# #### #... #... #... #...",
    Ґ="....# ##### #.... #.... #.... #.... #....",
    ß=".##.. #..#. #..#. #.#.. #..#. #...# #.##.",
    æ="....... ....... .##.##. ...#..# .###### #..#... .##.###",
    Æ=".###### #..#... #..#... ######. #..#... #..#... #..####",
    œ="....... ....... .##.##. #..#..# #..#### #..#... .##.###",
    Œ=".###### #..#... #..#... #..###. #..#... #..#... .######",
    ø="..... ..... .#### #..## #.#.# ##..# ####.",
    Ø=".#### #..## #.#.# #.#.# #.#.# ##..# ####.",
    ł=".#. .#. .## .#. ##. .#. .##",
    Ł=".#... .#... .#.#. .##.. ##... .#... .####",
    đ="...#. ..### ...#. .###. #..#. #..#. .###.",
    Đ=".###. .#..# .#..# ###.# .#..# .#..# .###.",
    ı="... ... ##. .#. .#. .#. ###",
) | _glyphs(
    **{
        "¡": ". # . # # # # #",
        "¿": "..... ..#.. ..... ..#.. .#... #.... #...# .###.",
        "«": "..... ..... ..#.# .#.#. #.#.. .#.#. ..#.#",
        "»": "..... ..... #.#.. .#.#. ..#.# .#.#. #.#..",
        "º": ".#. #.# .#. ... ###",
        "ª": ".## #.# .## ... ###",
        "°": ".#. #.# .#.",
        "№": "#..#.... #..#..#. ##.#.#.# #.##..#. #..#.... #..#.### #..#....",
    }
)
# No package has Cyrillic five pixels high.
_TINY = _glyphs(
    Б="### #.. ##. #.# ##.",
    Г="### #.. #.. #.. #..",
    Ґ="..# ### #.. #.. #..",
    Д="..##. .#.#. .#.#. ##### #...#",
    Є=".## #.. ##. #.. .##",
    Ж="#.#.# #.#.# .###. #.#.# #.#.#",
    З="##. ..# .#. ..# ##.",
    И="#..# #..# #.## ##.# #..#",
    Л="..## .#.# .#.# .#.# #..#",
    М="#...# ##.## #.#.# #...# #...#",
    П="### #.# #.# #.# #.#",
    У="#.# #.# .## ..# ##.",
    Ф=".###. #.#.# #.#.# .###. ..#..",
    Ц="#.#. #.#. #.#. #### ...#",
    Ч="#.# #.# .## ..# ..#",
    Ш="#.#.# #.#.# #.#.# #.#.# #####",
    Щ="#.#.#. #.#.#. #.#.#. ###### .....#",
    Ъ="##.. .#.. .##. .#.# .##.",
    Ы="#...# #...# ##..# #.#.# ##..#",
    Ь="#.. #.. ##. #.# ##.",
    Э="##. ..# .## ..# ##.",
    Ю="#..#. #.#.# ###.# #.#.# #..#.",
    Я=".## #.# .## #.# #.#",
    Æ=".#### #.#.. ##### #.#.. #.###",
    Œ=".#### #.#.. #.### #.#.. .####",
    Ø=".### #.## #..# ##.# ###.",
    Ł=".#.. .##. ##.. .#.. .###",
    Đ=".##. .#.# ##.# .#.# .##.",
) | _glyphs(
    **{
        "¡": "# . # # #",
        "¿": ".#. ... .#. #.. .##",
        "«": ".... .#.# #.#. .#.#",
        "»": ".... #.#. .#.# #.#.",
        "º": "### #.# ###",
        "ª": ".## #.# .##",
        "°": ".#. #.# .#.",
    }
)
_LIKE_LATIN = dict(zip("АВЕКНОРСТХІЈЅаеорсухіјѕ", "ABEKHOPCTXIJSaeopcyxijs", strict=True))
_IN_LUMA = "рстуфхцчшщъыьэюяАБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдежзийклмноп"  # from 0x80

# Each in two rows for small type, and then in one for tiny type.
_ABOVE = {
    "\u0300": (".#... ..#..", "#.."),  # grave
    "\u0301": ("...#. ..#..", "..#"),  # acute
    "\u0302": ("..#.. .#.#.", ".#."),  # circumflex
    "\u0303": ("####. .....", "###"),  # tilde, with no room to wave
    "\u0304": (".###. .....", "###"),  # macron
    "\u0306": (".#.#. ..#..", "##."),  # breve
    "\u0307": ("..#.. .....", ".#."),  # dot
    "\u0308": (".#.#. .....", "#.#"),  # diaeresis
    "\u030a": (".###. .#.#.", ".#."),  # ring
    "\u030b": ("..#.# .#.#.", "#.#"),  # double acute
    "\u030c": (".#.#. ..#..", ".#."),  # caron
}
_BELOW = {"\u0323": ".#.", "\u0326": ".#.", "\u0327": "##.", "\u0328": "..##"}


@cache
def luma_fonts() -> ModuleType:
    """luma.core.legacy.font by itself: importing its package would start four threads.

    Some faces are laid out on import, so a late import would not do. luma's version is bounded.
    """
    spec = PathFinder.find_spec("font", [str(Path(luma.core.__file__).with_name("legacy"))])
    assert spec
    assert spec.loader
    fonts = module_from_spec(spec)
    spec.loader.exec_module(fonts)
    return fonts


def small(letter: str) -> Rows | None:
    """Seven rows, and an eighth for tails."""
    letter = _LIKE_LATIN.get(letter, letter)
    if letter in _SMALL:
        return _SMALL[letter]
    if letter.isascii() or letter in _IN_LUMA:
        code = ord(letter) if letter.isascii() else 0x80 + _IN_LUMA.index(letter)
        return _rows(luma_fonts().LCD_FONT[code], range(8))
    base, accent = _apart(letter)
    if not (rows := base and small("ı" if base in "iі" and accent in _ABOVE else base)):
        return None
    if accent in _BELOW:
        return *rows[:7], _over(rows, _BELOW[accent])
    tall = "#" in rows[0] + rows[1]  # it gives up two rows of its own
    body = (rows[0], *rows[2:5], *rows[6:]) if tall else rows[2:]
    return *(_over(rows, row) for row in _ABOVE[accent][0].split()), *body


def tiny(letter: str) -> Rows | None:
    """Capitals of five rows, after one for an accent."""
    if len(letter := letter.upper()) != 1:
        return None
    letter = _LIKE_LATIN.get(letter, letter)
    if letter in _TINY:
        return "", *_TINY[letter]
    if letter.isascii():
        return _rows(luma_fonts().TINY_FONT[ord(letter)], range(8))
    base, accent = _apart(letter)
    if not (rows := base and tiny(base)):
        return None
    body = list(rows[1:6])
    if accent in _BELOW:
        return "", *body, _over(body, _BELOW[accent])
    if twice := next((n for n in range(4, 0, -1) if body[n] == body[n - 1]), 0):
        body = ["", *body[:twice], *body[twice + 1 :]]  # which leaves a gap under the accent
    return _over(body, _ABOVE[accent][1]), *body


def _rows(columns: list[int], bits: range) -> Rows:
    rows = ["".join(".#"[column >> bit & 1] for column in columns) for bit in bits]
    inked = [x for x, column in enumerate(columns) if column] or [0]
    return tuple(row[inked[0] : inked[-1] + 1] for row in rows)


def _apart(letter: str) -> tuple[str, str]:
    """A letter and its accent, or the first of them. Both are empty if it has none known here."""
    parts = unicodedata.normalize("NFD", letter)
    return (parts[0], parts[1]) if parts[1:2] in _ABOVE or parts[1:2] in _BELOW else ("", "")


def _over(rows: Rows | list[str], accent: str) -> str:
    """A row of an accent, centred on a letter."""
    spare = max(map(len, rows)) - len(accent)
    return "." * ((spare + 1) // 2) + accent if spare >= 0 else accent[-spare // 2 :]
