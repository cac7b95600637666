"""Words for any game's house rules, from the hints that it gives with them."""

from functools import cache
from typing import NamedTuple

from msgspec import to_builtins

from companion.console.glance import Glance
from companion.games.colours import SEATS
from companion.games.options import Options, hints_of, words_of
from companion.games.words import minutes

Rules = dict[str, object]


class Length(NamedTuple):
    """The rule that decides how long a game takes."""

    rule: str
    minutes: dict[str, int]  # by its value, as text
    short: object  # the value that it suggests, if any


@cache
def length_of(options: type[Options]) -> Length | None:
    for rule in options.__struct_fields__:
        if "minutes" in (hints := hints_of(options, rule)):
            times = {str(value): time for value, time in hints["minutes"].items()}
            return Length(rule, times, hints.get("suggest"))
    return None


def minutes_for(options: type[Options], rules: Rules) -> int | None:
    length = length_of(options)
    return length.minutes.get(str(rules[length.rule])) if length else None


@cache
def defaults(options: type[Options]) -> Rules:
    rules: Rules = to_builtins(options())
    return rules


@cache
def labels(options: type[Options], rule: str) -> dict[str, str]:
    """As the lobby's page words them."""
    return dict(_words(options, rule).get("labels", {}))


def setting(glance: Glance, options: type[Options], rule: str, rules: Rules) -> str:
    """As in "Time on each watch: 1:30". A value that is a whole table is left to the phones."""
    words, when = _words(options, rule), hints_of(options, rule).get("when", ())
    renamed = words.get("titles", {}).get(next((rules[other] for other in when), None))
    title = renamed or words.get("title", rule)
    shown = _value(glance, options, rule, rules[rule])
    # Translators: a house rule and what it is set to.
    return glance.t("{rule}: {value}", rule=title, value=shown) if shown else glance.say(title)


def _value(glance: Glance, options: type[Options], rule: str, value: object) -> str | None:
    hints = hints_of(options, rule)
    if hints.get("widget") == "seat":
        return next((glance.player(seat) for seat in SEATS if seat == value), None)
    if label := labels(options, rule).get(str(value)):
        return label
    if isinstance(value, bool):
        return glance.tc("a house rule", "on") if value else glance.tc("a house rule", "off")
    if not isinstance(value, int | float):
        return None
    if hints.get("unit") != "seconds":
        return str(value).removesuffix(".0")
    if value % 1:
        # Translators: a number of seconds that has decimals.
        return glance.language.t("{seconds} sec", seconds=value)
    return minutes(1000 * int(value))


_words = cache(words_of)
