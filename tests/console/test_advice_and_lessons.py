"""Hints and a guided game, on the buttons."""

import threading

import pytest
from msgspec import structs

from companion.console.drawing.lettering import Size, wrapped
from companion.console.parts.secret_pick import WINDOW
from companion.games.colours import SEATS
from companion.games.ludo.rounds import Pick
from companion.table.views import LessonView
from hardware.oled import WIDTH
from tests.console.test_seating_computers import against_a_computer
from tests.games.ludo_table import Ludo


def hint(rig):
    rig.hold("red.reset")
    given = rig.evening.table.ask_for_hint("red").result()
    rig.wait(0.1)
    return given


def lesson(rig):
    return rig.evening.screen.view["lesson"]


@pytest.mark.parametrize("kind", ["tock", "score", "ludo"])
def test_a_hint_gives_its_reason_and_pause_then_plays_it(rig, kind, monkeypatch):
    if kind == "ludo":
        Ludo(rig.evening, {"red": [3, 11, 20], "blue": [1]}, "AF").roll(3)
    elif (ada := against_a_computer(rig, kind)) and kind == "tock":
        ada.send("roll")
    assert rig.comes_to_show("red", "hint")
    given, sent = hint(rig), []
    assert rig.shows("red", wrapped(given.why, WIDTH - 6)[0])
    monkeypatch.setattr(rig.evening.table, "send", lambda command, *_, **__: sent.append(command))
    rig.tap("red.pause")
    assert sent == [given.action.command]


def test_the_buttons_go_on_while_it_thinks_and_a_press_drops_the_hint(rig):
    thinker, go = rig.evening.table.thinker, threading.Event()
    think = thinker.think
    thinker.think = lambda question: go.wait(10) and think(question)
    against_a_computer(rig, "score")
    rig.hold("red.reset")
    assert rig.shows("red", "Thinking…")
    rig.tap("red.reset")
    before = rig.sim.picture("red").tobytes()
    go.set()
    rig.evening.table.ask_for_hint("red").result()
    rig.wait(0.5)
    assert rig.sim.picture("red").tobytes() == before


def test_a_hint_for_a_pick_shows_only_in_the_window_that_a_hand_covers(rig):
    def all_but_the_window():
        own, left = rig.sim.picture("red").copy(), (WIDTH - WINDOW) // 2
        own.paste(0, (left, 32, left + WINDOW, 48))
        return [own.tobytes(), *(rig.sim.picture(seat).tobytes() for seat in SEATS[1:])]

    against_a_computer(rig, "ludo")
    rig.tap("red.reset")
    plain, given = all_but_the_window(), hint(rig)
    assert isinstance(given.action.command, Pick)
    assert all_but_the_window() == plain
    rig.wait(2, step=1)
    assert rig.shows("red", wrapped(given.why, WINDOW - 4, Size.TINY)[0])
    assert all_but_the_window() == plain
    rig.tap("red.pause")
    assert rig.game["revealed"]["red"] == given.action.command.token


@pytest.fixture
def guided(rig):
    rig.tap("blue.reset")
    rig.hold("blue.reset", 1.6)
    rig.tap("roll", "roll", "roll", "start")
    return rig


@pytest.mark.parametrize("button", ["roll", "blue.reset", "blue.pause"])
def test_one_press_puts_a_lesson_away_and_does_nothing_else(guided, button):
    first, log = lesson(guided), guided.log
    assert guided.game["seats"] == ["blue", "yellow"]
    assert guided.shows("blue", first["text"].split()[0])
    guided.tap(button)
    assert lesson(guided) == first, "it had only just come up"
    guided.wait(1, step=0.5)
    guided.tap(button, button)
    assert lesson(guided) != first
    assert guided.log == log


def test_the_watch_stands_above_a_lesson_and_a_hold_ends_the_teaching(guided):
    for _ in range(20):
        if lesson(guided) and guided.game["phase"] != "ready":
            break
        guided.wait(1, step=0.5)
        guided.tap("roll")
        guided.choose("blue", 1)
    assert lesson(guided)
    seconds = -(-guided.game["watches"]["blue"]["remaining_ms"] // 1000)
    guided.wait(20, step=5)
    assert guided.shows("blue", f"{seconds // 60}:{seconds % 60:02}")
    guided.hold("blue.pause", 2.1)
    assert (lesson(guided), guided.evening.screen.view["guided"]) == (None, False)


def test_a_long_lesson_waits_for_its_reader_to_turn_the_page(guided, monkeypatch):
    table, text = guided.evening.table, "Begin " + "and go on a bit " * 10 + "to finish"
    view = table.view

    def with_a_long_lesson(*device):
        usual = view(*device)
        return structs.replace(usual, lesson=usual.lesson and LessonView(usual.lesson.n, text))

    monkeypatch.setattr(table, "view", with_a_long_lesson)
    guided.wait(20, step=5)
    assert guided.shows("blue", "Begin")
    guided.tap("blue.pause")
    assert guided.shows("blue", "finish")
    assert lesson(guided)["n"] == 1
    guided.tap_slowly("blue.pause")
    assert (lesson(guided) or {}).get("n") != 1
