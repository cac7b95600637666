"""Every control of every game is found on its page and double-tapped, and acts once.

Controls that differ only by a seat, a number or a square count as one. Most of the time goes in
waiting between touches, so several tables are played at once, each by a generator that yields the
time at which it wants to go on.
"""

import heapq
import random
import re
import time
from collections import Counter, defaultdict
from contextlib import ExitStack, closing, nullcontext
from typing import get_args, get_type_hints

import pytest

from companion.games.kinds import kinds
from tests.browser.fingers import GAP, MIDDLE, Finger, slow_disk
from tests.browser.venue import Venue
from tests.support import Evening
from web.guard import COOKIE

pytestmark = pytest.mark.tours

MOVES = 30  # made from elsewhere, to bring up the controls of later phases
LATEST = 0.8  # for a second touch to reach the page
MOST_TAPS = 8  # on a control that leads to others
EVERY_TAP_COUNTS = re.compile(r"^\+\d|: (more|less)$")
NO_PART_OF_A_GAME = re.compile("People|Past games|Print |Invite someone|Saved games|Language")

SPY = """async () => {
    const { App } = await import("/static/lib/app.js");
    const { propsOf } = await import("/static/lib/dom.js");
    const { draw } = App.prototype;
    App.prototype.draw = function () { window.drawer = this; draw.call(this); };
    const ids = new Set();
    const { fetch } = window;
    window.fetch = (path, options) => {
        if (path === "/api/commands") ids.add(JSON.parse(options.body).id);
        return fetch(path, options);
    };
    const sheet = () => document.querySelector("dialog")?.ariaLabel ?? "";
    const general = (text) => text
        .replace(/Ada|red|blue|green|yellow|orange|purple|white|black/gi, "X")
        .replace(/\\d+/g, "N");
    const reads = (it) => it.ariaLabel ?? it.textContent;
    const sort = (it) => {
        const like = it.closest(".peek, .spots, .moves, .captures, .hand, .colours, .faces");
        const text = like && !it.matches(".quiet") ? like.className + it.className : reads(it);
        const place = general(sheet()) || (it.closest(".bar, .result") ? "any game" : "");
        return `${place}|${general(text)}`;
    };
    const all = () => [...(document.querySelector("dialog") ?? document).querySelectorAll("button")]
        .filter((it) => !propsOf(it)["aria-disabled"] && it.checkVisibility())
        .filter((it) => !it.matches(".spot:not(.live)"));
    const chosen = () => [...document.querySelectorAll("[aria-pressed=true]")].map(reads);
    window.spy = {
        state: () => ({ sent: ids.size, sheet: sheet(), chosen: chosen() }),
        look: (seq) => window.drawer?.link.view.seq >= seq && !drawer.sending.size
            && !document.querySelector(".fetching, .loading") && !drawer.sheet === !sheet()
            && { ...spy.state(), sorts: all().map(sort) },
        aim: (wanted) => {
            const it = all().find((each) => sort(each) === wanted);
            if (!it) return "gone";
            const point = (MIDDLE)(it);
            return !it.closest("[aria-disabled]") && { point, reads: reads(it), ...spy.state() };
        },
    };
}""".replace("MIDDLE", MIDDLE)


def ways_to_play():
    for kind in kinds().values():
        modes = kind.modes if len(set(kind.modes.values())) > 1 else [None]
        dice_sorts = get_args(get_type_hints(kind.options)["dice"]) if kind.rolls else [None]
        for mode in modes:
            for dice in dice_sorts:
                options = {"mode": mode, "dice": dice}
                yield kind.name, {name: value for name, value in options.items() if value}


class Tour:
    """One phone at one table, which can act for every seat."""

    def __init__(self, venue, game, options, slow, shared):
        self.evening, self.game, self.options, self.slow = venue.evening, game, options, slow
        self.ada = self.evening.phone("Ada", "red")
        cookie = {"name": COOKIE, "value": self.ada.token, "url": venue.url}
        self.page = venue.open("/", {"width": 390, "height": 844}, cookies=[cookie])
        self.page.evaluate(SPY)
        self.finger = Finger(self.page)
        self.own, self.shared = Counter(), shared
        self.leads_to = defaultdict(set)
        self.random = random.Random(1)
        self.faults, self.commands = [], 0
        self.crowded = None  # the control whose second touch the other tables held up
        self.made, self.endings = Counter(), set()

    def taps_on(self, sort):
        """What the bar and the sheets have in common need not be tried again in each game."""
        return self.own if sort.startswith("|") else self.shared

    def wanted(self, sort, path=()):
        count = self.taps_on(sort)[sort]
        beyond = (each for each in self.leads_to[sort] if each not in path)
        return not count or (
            count < MOST_TAPS + len(self.leads_to[sort])
            and any(self.wanted(each, (*path, sort)) for each in beyond)
        )

    def until(self, script, argument):
        give_up = time.time() + 30
        while not (found := self.page.evaluate(script, argument)):
            assert time.time() < give_up, f"{self.game} {self.options}: {script} {argument}"
            yield time.time() + 0.03
        return found

    def look(self):
        return self.until("(seq) => spy.look(seq)", self.evening.screen.view["seq"])

    def start(self):
        kind, screen = kinds()[self.game], self.evening.screen
        if screen.game:
            screen.send("end")
        seats = list(kind.seats[: min(3, kind.most or 3)])
        self.evening.start(self.game, seats or None, **self.options)

    def move_on(self):
        view = self.ada.view
        if view["frozen"]:
            self.ada.send("thaw")
        elif not view["actions"]:
            self.start()
        else:
            actions = self.random.sample(view["actions"], len(view["actions"]))
            action = min(actions, key=self.staleness)
            kind = action["type"]
            self.made[kind, action.get("seat")] = view["seq"]
            if kind == "bet":
                action["stake"] = 1
            if kind == "roll" and self.options.get("dice") == "real":
                action["number"] = 6
            if kind == "roll" and self.options.get("dice") == "real" and "seat" not in action:
                action["colour"] = "red"
            if self.ada.post(action)["game"]["phase"] == "over":
                self.endings.add(kind)

    def staleness(self, action):
        """What was done longest ago comes first, and what has ended a game last."""
        kind = action["type"]
        return kind in self.endings, self.made[kind, action.get("seat")]

    def play(self):
        self.start()
        moves, last, sheet = 0, None, ""
        yield from self.look()
        yield time.time() + 2 * GAP
        while moves < MOVES:
            if not self.evening.screen.game:
                self.start()
            seen = yield from self.look()
            sorts = [] if NO_PART_OF_A_GAME.match(seen["sheet"]) else seen["sorts"]
            if last and seen["sheet"] not in ("", sheet):
                self.leads_to[last].update(sorts)
            sheet = seen["sheet"]
            # Close and the bar come last, so that a phase's own controls are tried while it lasts.
            wanted = sorted(
                filter(self.wanted, sorts),
                key=lambda sort: (sort.endswith("|Close"), sort[0] != "|", sort == self.crowded),
            )
            last = wanted[0] if wanted else None
            if last:
                yield from self.double_tap(last)
            elif seen["sheet"]:
                self.page.keyboard.press("Escape")
            else:
                self.move_on()
                moves += 1
        self.page.close()

    def double_tap(self, sort):
        before = yield from self.until("(sort) => spy.aim(sort)", sort)
        if before == "gone":
            return
        self.taps_on(sort)[sort] += 1
        if self.taps_on(sort)[sort] > 1:  # only on the way to the controls beyond it
            self.finger.touch(before["point"])
            return
        with slow_disk(self.evening) if self.slow else nullcontext():
            at = self.finger.touch(before["point"])
            if self.crowded:
                time.sleep(max(0, at + GAP - time.time()))
            else:
                yield at + GAP
            if time.time() > at + LATEST and not self.crowded:
                # The other tables held this one up, so from now on it keeps its turn.
                self.crowded = sort
                self.taps_on(sort)[sort] -= 1
                return
            once = self.page.evaluate("spy.state()")
            self.finger.touch(before["point"], at + GAP)
            twice = self.page.evaluate("spy.state()")
        yield at + 2 * GAP
        sent = (yield from self.look())["sent"]
        self.commands += sent - before["sent"]
        if EVERY_TAP_COUNTS.search(before["reads"]):
            right = sent - before["sent"] == 2 * (once["sent"] - before["sent"])
        elif once["sent"] > before["sent"]:
            right = sent == once["sent"] and twice["sheet"] in (once["sheet"], "")
        else:
            # A sheet may still be on its way at the second touch.
            loading = once["sheet"] in ("", before["sheet"]) and before["reads"] != "Close"
            same = twice == once or (loading and twice["sheet"] != once["sheet"])
            right = sent == once["sent"] and same
        if not right:
            self.faults.append((self.game, self.options, before, once, twice))


def together(generators, most=4):
    waiting, running = list(enumerate(generators)), []
    while waiting or running:
        while waiting and len(running) < most:
            heapq.heappush(running, (time.time(), *waiting.pop(0)))
        due, number, generator = heapq.heappop(running)
        time.sleep(max(0, due - time.time()))
        if (due := next(generator, None)) is not None:
            heapq.heappush(running, (due, number, generator))


@pytest.mark.parametrize("disk", ["fast", "slow"])
def test_a_double_tap_on_any_control_of_any_game_is_one_action(browsers, tmp_path, disk):
    shared, tours = Counter(), []
    with ExitStack() as afterwards:
        for number, (game, options) in enumerate(ways_to_play()):
            evening = afterwards.enter_context(closing(Evening(tmp_path / str(number))))
            venue = Venue(evening, browsers)
            afterwards.callback(venue.stop)
            tours.append(Tour(venue, game, options, disk == "slow", shared))
        together(tour.play() for tour in tours)
    assert [fault for tour in tours for fault in tour.faults] == []
    assert [(tour.game, tour.options) for tour in tours if not tour.commands] == []
    assert {"Take this back?|Undo it", "End this game?|End it"} <= set(shared)
