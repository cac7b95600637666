"""A few plain sentences. A difference is named only if chance can hardly explain it."""

import math
from collections.abc import Iterator
from statistics import NormalDist

from companion.language import ENGLISH, Language, Wording, wording
from companion.playtest._figures import Estimate, Figures, Report, Z, estimate, is_share
from companion.playtest._studies import STUDIES
from companion.playtest._words import name_of, percent, rounded

FEWEST_GAMES = 20  # with fewer, the margins themselves are unsure
# A dozen measures are compared, so a gap must be half as wide again as its margin.
CLEAR = 1.5
WIDEST_MARGIN = 0.25  # of a share that is worth a sentence
NOTABLE_DRAWS = 0.05
MOST_CHANGES = 3  # beyond which the least telling one is left to the table

# Translators: {now} and {usual} are numbers of minutes.
_SHORTER = wording(
    "playtest.shorter", "Games are shorter: {now} minutes, against {usual} in the standard game."
)
# Translators: {now} and {usual} are numbers of minutes.
_LONGER = wording(
    "playtest.longer", "Games are longer: {now} minutes, against {usual} in the standard game."
)
# Translators: {now} and {usual} are percentages, with their signs.
_FEWER_ALARMS = wording(
    "playtest.fewer_alarms",
    "Alarms ring less often: in {now} of games, against {usual} in the standard game.",
)
# Translators: {now} and {usual} are percentages, with their signs.
_MORE_ALARMS = wording(
    "playtest.more_alarms",
    "Alarms ring more often: in {now} of games, against {usual} in the standard game.",
)
# Translators: {now} and {usual} are percentages, with their signs.
_OUT = wording(
    "playtest.out_of_time",
    "{now} of players run out of time, against {usual} in the standard game.",
)
# Translators: {now} and {usual} are percentages, with their signs.
_DRAWS = wording(
    "playtest.draws", "Nobody wins in {now} of games, against {usual} in the standard game."
)
# Translators: {now} and {usual} are percentages, with their signs.
_STALLED = wording(
    "playtest.stalled",
    "{now} of games end before anyone reaches the target, against {usual} in the standard game.",
)
# Translators: {now} and {usual} are percentages, with their signs.
_SKILL = wording(
    "playtest.skill",
    "A stronger player takes {now} of the wins, against {usual} in the standard game.",
)
_LEAD = wording(
    "playtest.lead", "The lead changes {now} times a game, against {usual} in the standard game."
)
# Translators: {now} and {usual} are percentages, with their signs.
_SEAT = wording(
    "playtest.seat", "{player} wins {now} of games, against {usual} in the standard game."
)
# What to say when a measure has fallen, and when it has risen.
_CHANGES: dict[str, tuple[Wording, Wording]] = {
    "alarms": (_FEWER_ALARMS, _MORE_ALARMS),
    "out_of_time": (_OUT, _OUT),
    "minutes": (_SHORTER, _LONGER),
    "draws": (_DRAWS, _DRAWS),
    "stalled": (_STALLED, _STALLED),
    "skill": (_SKILL, _SKILL),
    "lead_changes": (_LEAD, _LEAD),
}


def verdict(report: Report, language: Language = ENGLISH) -> list[str]:
    """What has changed comes first, and is not said again."""
    said = list(_warnings(report, language))
    if report.ending == "endless":
        return said
    if report.games < FEWEST_GAMES:
        return [*said, language.t("That is too few games to judge by.")]
    changed: dict[str, str] = {}
    if report.standard and report.standard.games >= FEWEST_GAMES:
        changed = dict(_changes(report, report.standard, language))
        if "alarms" in changed:
            changed.pop("out_of_time", None)  # it says much the same
        if len(changed) > MOST_CHANGES:
            changed.pop("lead_changes", None)
        same = language.t("These games show no clear difference from the standard game.")
        said += changed.values() or [same]
    return said + [text for name, text in _findings(report, language) if name not in changed]


def _warnings(report: Report, language: Language) -> Iterator[str]:
    if report.unfinished:
        yield language.t(
            "It may never end: {share} of games were given up after {turns} turns.",
            share=percent(report.unfinished, language),
            turns=STUDIES[report.plan.game].MOST_TURNS,
        )
    if report.ending != "complete" and report.games < report.plan.games:
        yield language.t(
            "The playtest stopped early, after {played} of {planned} games.",
            played=report.games,
            planned=report.plan.games,
        )


def _changes(report: Report, usual: Figures, language: Language) -> Iterator[tuple[str, str]]:
    if report.resets == 0 and _if_different("resets", report, usual, language):
        text = language.t(
            "No watch is ever reset. The standard game averages {usual} resets.",
            usual=rounded(usual.resets or 0),
        )
        yield "resets", text
    for name, (fell, rose) in _CHANGES.items():
        if figures := _if_different(name, report, usual, language):
            gone_up, now, before = figures
            yield name, language.say((rose if gone_up else fell)(now=now, usual=before))
    # If draws have changed, every seat's share has, which says nothing of the seat.
    if _has_seats(report) and not _if_different("draws", report, usual, language):
        who = max(report.wins, key=lambda who: abs(report.wins[who] - usual.wins[who]))
        if figures := _if_different(f"wins {who}", report, usual, language):
            share = _SEAT(player=name_of(who, language), now=figures[1], usual=figures[2])
            yield "seat", language.say(share)


def _if_different(
    name: str, own: Figures, usual: Figures, language: Language
) -> tuple[bool, float | str, float | str] | None:
    """Whether the measure has risen, and its two values as they are written."""
    now, before = estimate(own, name), estimate(usual, name)
    if not (now and before and _apart(now, before)):
        return None
    shown = [
        percent(e.value, language) if is_share(name) else rounded(e.value) for e in (now, before)
    ]
    return (now.value > before.value, shown[0], shown[1]) if shown[0] != shown[1] else None


def _apart(one: Estimate, other: Estimate) -> bool:
    return abs(one.value - other.value) > CLEAR * math.hypot(one.margin, other.margin)


def _has_seats(report: Report) -> bool:
    """Bettors have none, and so no advantage to look for."""
    return len(report.wins) > 1 and not report.lanes


def _findings(report: Report, language: Language) -> Iterator[tuple[str, str]]:
    if _has_seats(report) and report.draws < 1:
        yield "fairness", _fairness(report, language)
    length = language.t(
        "A game takes about {mean} minutes, and most take from {least} to {most}.",
        mean=rounded(report.minutes.mean),
        least=rounded(report.minutes.p10),
        most=rounded(report.minutes.p90),
    )
    yield "minutes", length
    if report.draws >= NOTABLE_DRAWS:
        share = percent(report.draws, language)
        yield "draws", language.t("Nobody wins in {share} of games.", share=share)
    if report.alarms is not None:
        share = percent(report.alarms, language)
        yield "alarms", language.t("An alarm rings in {share} of games.", share=share)
    if (skill := estimate(report, "skill")) and skill.margin < WIDEST_MARGIN:
        yield "skill", _skill(skill, 1 / len(report.wins), language)
    if token := _best_token(report):
        yield "token", language.t("Token {letter} gains the most ground.", letter=token)


def _best_token(report: Report) -> str | None:
    """One that is clearly ahead of every other."""
    gains = {
        t: Estimate(fared.gain, report.margins[f"gain {t}"]) for t, fared in report.tokens.items()
    }
    best = max(gains, key=lambda token: gains[token].value, default=None)
    ahead = best and all(_apart(gains[best], gains[other]) for other in gains if other != best)
    return best if ahead else None


def _fairness(report: Report, language: Language) -> str:
    """The widest gap is the widest of several pairs, and is tested as such (Bonferroni)."""
    worst, *_, best = sorted(report.wins, key=report.wins.__getitem__)
    high, low, pairs = report.wins[best], report.wins[worst], math.comb(len(report.wins), 2)
    error = math.sqrt((high + low) / report.games)
    if high - low > NormalDist().inv_cdf(1 - 0.025 / pairs) * error:
        return language.t(
            # Translators: {best} and {worst} are colours or sides; {high} and {low} percentages.
            "The chances are not equal: {best} wins {high} of games, and {worst} {low}.",
            best=name_of(best, language),
            high=percent(high, language),
            worst=name_of(worst, language),
            low=percent(low, language),
        )
    return language.t(
        # Translators: {gap} is the most by which two seats’ chances of winning may still differ.
        "No seat shows a clear advantage, though a gap of up to {gap} could have been missed.",
        gap=percent(math.ceil(100 * min(1, high - low + Z * error)) / 100, language),
    )


def _skill(skill: Estimate, fair: float, language: Language) -> str:
    shares = {"share": percent(skill.value, language), "fair": percent(fair, language)}
    if skill.value - skill.margin > fair:
        return language.t(
            # Translators: {fair} is the share of the wins that each would get in a game of luck.
            "Skill counts: a stronger player takes {share} of the wins, where luck gives {fair}.",
            **shares,
        )
    return language.t(
        "Skill shows no clear gain: a stronger player takes {share} of the wins, "
        "where luck gives {fair}.",
        **shares,
    )
