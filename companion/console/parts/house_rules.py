"""A page for changing the lobby's house rules with no phone."""

from functools import cache
from typing import get_args, get_type_hints

import msgspec

from companion.console.drawing.layouts import Hint, centred, in_turn, line, paragraph
from companion.console.drawing.lettering import Size, width, wrapped
from companion.console.drawing.marks import Dots, Face, Text
from companion.console.glance import Glance
from companion.console.parts._hints import said_row
from companion.console.parts._rule_words import defaults, labels, length_of, minutes_for, setting
from companion.games.options import Options, applies
from companion.games.presets import preset_in_force, rules_of
from companion.games.protocol import Kind, Preset
from companion.table.commands import Choose
from hardware.oled import WIDTH

Rules = dict[str, object]

OPEN_SECONDS = 6.0
_PACE = "computer_seconds"
_PACES = (2, 6)  # for a screen, and for a piece that someone must move on a real board
USUAL: Rules = {}  # the table fills in the configured rules


class HouseRules:
    """A preset can be chosen, or else the length, the board and the dice. All can be put back.

    The rules are the table's. The page keeps only those that it opened on, so that stepping all
    the way round comes back to them.
    """

    def __init__(self) -> None:
        self._steps, self._open_until = 0, float("-inf")
        self._opened_on: Rules | None = None
        self._left_as: Options | None = None  # by the last step

    def forget(self) -> None:
        self._steps, self._open_until, self._opened_on = 0, float("-inf"), None

    def is_open(self, glance: Glance) -> bool:
        return glance.now < self._open_until

    def step(self, now: float) -> None:
        """The first press only opens the page, so that sitting down twice changes nothing."""
        self._steps += now < self._open_until
        self._open_until, self._left_as = now + OPEN_SECONDS, None

    def press(self, glance: Glance, kind: Kind) -> Choose | None:
        """Opens the page, or steps it and gives what the table must be told."""
        was_open = glance.now < self._open_until
        if not was_open:
            self.forget()
        self._follow(glance, kind)
        self.step(glance.now)
        rules = self.chosen(glance, kind)
        return Choose(kind.name, rules, usual=rules is USUAL) if was_open else None

    def _follow(self, glance: Glance, kind: Kind) -> None:
        """If a phone changes the rules meanwhile, the steps begin again from those."""
        now = glance.view.house_rules[kind.name]
        if self._opened_on is None or self._left_as not in (None, now):
            self._steps, self._opened_on = 0, msgspec.to_builtins(now)
        self._left_as = now

    def _ways(self, glance: Glance, kind: Kind) -> list[Rules]:
        first, *others = _ways(kind, self._opened_on or _in_force(glance, kind))
        if not _pace_matters(glance, kind, first):
            return [first, *others]
        paces = ({**first, _PACE: pace} for pace in _PACES if pace != first[_PACE])
        return [first, *paces, *others]

    def chosen(self, glance: Glance, kind: Kind) -> Rules:
        ways = self._ways(glance, kind)
        return ways[self._steps % len(ways)]

    def can_change(self, glance: Glance, kind: Kind) -> bool:
        if _choices(kind) or (self._opened_on and glance.now < self._open_until):
            return True
        return len(_ways(kind, _in_force(glance, kind))) > 1

    def surprises(self, glance: Glance, kind: Kind) -> list[str]:
        """A few words for each way in which the game will not be the ordinary one."""
        rules = _in_force(glance, kind)
        changed = _changed_choices(kind, rules)
        others = [glance.t("House rules")] if self.unusual(glance, kind) else []
        named = [glance.say(preset.title)] if (preset := preset_in_force(kind, rules)) else []
        return named + others + [_label(glance, rule, rules) for rule in changed]

    def unusual(self, glance: Glance, kind: Kind) -> list[str]:
        """Each changed rule that the page cannot step through, with its value."""
        rules = _in_force(glance, kind)
        idle = () if _pace_matters(glance, kind, rules) else (_PACE,)
        shown = (rule for rule in _others(kind, rules) if rule not in idle)
        return [setting(glance, kind.options, rule, rules) for rule in shown]

    def face(self, glance: Glance, kind: Kind) -> Face:
        """The whole display while the page is open; otherwise nothing."""
        if glance.now >= self._open_until:
            return ()
        self._follow(glance, kind)
        count = len(self._ways(glance, kind))
        change = Hint("RESET", glance.tc("hint", "change"))
        return (
            line(glance.say(kind.title), 0, 2, WIDTH - 20, Size.BODY, Size.SMALL),
            Text(f"{self._steps % count + 1}/{count}", WIDTH, 4, align="right"),
            Dots(0, 15, WIDTH),
            *self._rows(glance, kind),
            *said_row(glance, (change, Hint("START", glance.tc("hint", "play")))),
        )

    def _rows(self, glance: Glance, kind: Kind) -> Face:
        if self.chosen(glance, kind) is USUAL:
            # Translators: a display's headline. About 12 letters, or it is set smaller.
            return _large([glance.t("Usual rules")], glance.t("Every change is dropped"))
        rules = _in_force(glance, kind)
        rows = [_label(glance, rule, rules) for rule in _choices(kind)]
        notes = self.unusual(glance, kind)
        if _pace_matters(glance, kind, rules) and (not notes or self._steps):
            notes = [setting(glance, kind.options, _PACE, rules)]
        parts = [row for each in notes for row in wrapped(each, WIDTH, Size.TINY)]
        note = in_turn(parts or [""], glance.now)
        if preset := preset_in_force(kind, rules):
            return _preset(glance, preset, note)
        if kind.presets:
            # Translators: a display's headline. About 12 letters, or it is set smaller.
            return _large([glance.t("Your own")], note)
        length, minutes = length_of(kind.options), minutes_for(kind.options, rules)
        if length is None or minutes is None:
            return _large(rows, note)
        time = glance.tn("About {count} minute", "About {count} minutes", minutes)
        why = setting(glance, kind.options, length.rule, rules)
        return (
            centred(time, 18, Size.BODY, Size.SMALL),
            centred(why, 31, Size.TINY),
            centred(" - ".join(rows), 39, Size.SMALL, Size.TINY),
            centred(note, 49, Size.TINY),
        )


def _preset(glance: Glance, preset: Preset, note: str) -> Face:
    blurb = glance.say(preset.blurb)
    below = paragraph(blurb, WIDTH // 2, 37, WIDTH, 16, align="centre")
    if width(blurb, Size.SMALL) <= WIDTH:
        below = centred(blurb, 37, Size.SMALL), centred(note, 46, Size.SMALL)
    return (
        centred(glance.say(preset.title), 18, Size.TITLE, Size.BODY, Size.SMALL),
        *below,
    )


def _large(rows: list[str], note: str) -> Face:
    top = 34 - 7 * len(rows) - 4 * bool(note)
    return (
        *(centred(row, top + 2 + 14 * n, Size.BODY, Size.SMALL) for n, row in enumerate(rows)),
        centred(note, top + 3 + 14 * len(rows), Size.SMALL, Size.TINY),
    )


def _pace_matters(glance: Glance, kind: Kind, rules: Rules) -> bool:
    seated = any(player.computer for player in glance.view.players)
    return seated and _PACE in rules and applies(kind.options, _PACE, rules)


def _in_force(glance: Glance, kind: Kind) -> Rules:
    lobby = glance.view.lobby
    chosen = lobby and lobby.game == kind.name
    rules: Rules = msgspec.to_builtins(
        lobby.options if lobby and chosen else glance.view.house_rules[kind.name]
    )
    return rules


def _ways(kind: Kind, first: Rules) -> list[Rules]:
    """The length changes fastest, so that a short game is one step away."""
    if kind.presets:
        ways = [first, *({**first, **rules_of(kind, each)} for each in _presets_after(kind, first))]
        besides = {*_others(kind, first), *_changed_choices(kind, first)} - _of_presets(kind)
        return ways + [USUAL] * bool(besides)
    ways = [first]
    for rule, values in (_lengths(kind) | _choices(kind)).items():
        ways += [{**way, rule: each} for way in ways for each in values if each != first[rule]]
    return ways + [USUAL] * bool(_others(kind, first))


def _presets_after(kind: Kind, rules: Rules) -> tuple[Preset, ...]:
    """The others, in their order, going round from the one in force."""
    if (preset := preset_in_force(kind, rules)) is None:
        return kind.presets
    at = kind.presets.index(preset)
    return kind.presets[at + 1 :] + kind.presets[:at]


def _of_presets(kind: Kind) -> set[str]:
    return {rule for preset in kind.presets for rule in preset.rules}


def _lengths(kind: Kind) -> dict[str, list[object]]:
    length = length_of(kind.options)
    if length is None or length.short is None:
        return {}
    return {length.rule: [length.short, defaults(kind.options)[length.rule]]}


def _choices(kind: Kind) -> dict[str, list[object]]:
    """The rules that every game has, where they make a difference to this one."""
    return _choices_in(kind.options, len(set(kind.modes.values())) > 1, kind.rolls)


def _changed_choices(kind: Kind, rules: Rules) -> list[str]:
    return [rule for rule in _choices(kind) if rules[rule] != defaults(kind.options)[rule]]


@cache
def _choices_in(options: type[Options], modes_differ: bool, rolls: bool) -> dict[str, list[object]]:
    matters, types = {"mode": modes_differ, "dice": rolls}, get_type_hints(options)
    values: dict[str, list[object]] = {
        rule: [each for each in labels(Options, rule) if each in get_args(types[rule])]
        for rule in matters
        if matters[rule]
    }
    return {rule: each for rule, each in values.items() if len(each) > 1}


def _others(kind: Kind, rules: Rules) -> list[str]:
    """A preset speaks for its own rules. Once it is departed from, they are all spelt out."""
    stepped, plain = (*Options.__struct_fields__, *_lengths(kind)), defaults(kind.options)
    unusual = {rule for rule in rules if rule not in stepped and rules[rule] != plain[rule]}
    if preset_in_force(kind, rules):
        unusual -= _of_presets(kind)
    else:
        unusual |= {rule for rule in _of_presets(kind) if rules[rule]}
    return [rule for rule in rules if rule in unusual and applies(kind.options, rule, rules)]


def _label(glance: Glance, rule: str, rules: Rules) -> str:
    return glance.say(labels(Options, rule)[str(rules[rule])])
