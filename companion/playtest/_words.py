"""Names and numbers, as the report writes them."""

import math

from companion.games.colours import COLOURS
from companion.games.kinds import kind_named
from companion.games.messages import COLOUR_NAMES
from companion.games.options import words_of
from companion.games.score.tally import SIDE_NAMES
from companion.language import Language
from companion.playtest._figures import Estimate, Report, is_share
from companion.playtest._plan import Plan

WHOLE_FROM = 10  # smaller numbers keep a decimal

_NAMES = {str(who): name for who, name in (*COLOUR_NAMES.items(), *SIDE_NAMES.items())}


def name_of(who: str, language: Language) -> str:
    """A seat, a side or a lane as a phrase, so that a sentence may decline it; or a bettor."""
    return _NAMES.get(who) or language.t("Player {number}", number=who)


def percent(share: float, language: Language) -> str:
    """A rare thing is never rounded away."""
    rarer = 100 * min(share, 1 - share)
    places = -math.floor(math.log10(rarer)) if 0 < rarer <= 0.5 else None
    return language.t("{number}%", number=round(100 * share, places))


def rounded(value: float) -> float:
    if abs(value) >= WHOLE_FROM:
        return round(value)
    return round(float(value), 2 if 0 < value < 0.1 else 1) + 0.0  # never -0.0


def with_margin(name: str, found: Estimate | None, language: Language) -> str:
    """A margin is rounded up, so that it never promises too much."""
    if found is None:
        return "–"
    if is_share(name):
        value: float | str = percent(found.value, language)
        margin: float = math.ceil(100 * found.margin)
    else:
        value = rounded(found.value)
        margin = (
            math.ceil(found.margin)
            if found.value >= WHOLE_FROM
            else math.ceil(10 * found.margin) / 10
        )
    return language.t("{value} ± {margin}", value=value, margin=margin)


def heading(report: Report, language: Language) -> str:
    # Translators: in a playtest, computers play a game many times to find out if it is a good one.
    return language.t("Playtest of {game}", game=kind_named(report.plan.game).title)


def conditions(report: Report, language: Language) -> list[str]:
    """What was played, in a few words each."""
    plan = report.plan
    levels = {
        "easy": language.tc("level", "Easy"),
        "normal": language.tc("level", "Normal"),
        "hard": language.tc("level", "Hard"),
    }
    return [
        language.tn("{count} game", "{count} games", report.games),
        language.tn("{count} player", "{count} players", len(plan.players)),
        # Translators: how well the computers played.
        language.t("Level: {level}", level=levels[plan.level]),
        language.t("{seconds} s a turn", seconds=_plain(plan.turn_seconds)),
        # Translators: the number from which the dice follow, so that a playtest can be repeated.
        language.t("Seed {number}", number=str(plan.seed)),
    ]


def changes(plan: Plan, language: Language) -> list[str]:
    """How it differs from the standard game."""
    if plan.is_standard:
        return [language.t("The standard game")]
    board = [language.t("Your board")] if plan.board else []
    return board + [_rule(plan, name, language) for name in plan.rules]


def _rule(plan: Plan, name: str, language: Language) -> str:
    words, value = words_of(kind_named(plan.game).options, name), plan.rules[name]
    if isinstance(value, bool):
        value = language.tc("house rule", "On") if value else language.tc("house rule", "Off")
    elif isinstance(value, dict):
        value = ", ".join(f"{language.say(_NAMES[seat])} +{_time(n)}" for seat, n in value.items())
    elif name.endswith("_seconds"):
        value = _time(value)
    elif value in COLOURS:
        value = _NAMES[value]
    value = words.get("labels", {}).get(str(value), value)
    return language.t("{rule}: {value}", rule=words["title"], value=value)


def _time(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def _plain(number: float) -> float:
    return int(number) if number == int(number) else number
