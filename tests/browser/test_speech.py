import pytest
from playwright.sync_api import expect

from tests.browser.listening import Listener
from tests.browser.venue import button, in_sight, review, tap
from tests.console.rig import Rig
from tests.games.ludo_table import Ludo


@pytest.fixture
def ada(evening):
    return evening.phone("Ada", "red")


@pytest.fixture
def bo(evening):
    return evening.phone("Bo", "green")


def calling_table(venue, **options):
    table = Listener(venue, venue.evening.screen, "/table", **options)
    tap(table.page, "Turn on sound")
    return table


def do(phone, kind, **fields):
    phone.post(phone.actions(kind, **fields)[0])


def later(evening, seconds):
    evening.wait(seconds)
    evening.phone(f"At {evening.clock.now:.0f}")  # only a change tells of a fake clock's leap


def undo(phone):
    phone.send("undo", prompt=phone.view["undo"]["prompt"])


def test_the_table_calls_tock_and_its_warnings_follow_the_watches(venue, evening, ada, bo):
    table = calling_table(venue)
    evening.start("tock", watch_seconds=60)
    assert table.hears("turn") == ["Tock began: Ada and Bo", "Ada’s turn"]
    do(ada, "roll")
    assert table.hears("turn") == ["Ada rolled 4", "Bo’s turn"]
    later(evening, 30)
    assert "30 seconds left" in table.hears("left")

    do(ada, "reset", seat="red")
    assert table.hears("back")[-1] == "Ada’s watch went back to 1 minute"
    later(evening, 20)
    assert table.hears("left") == ["Bo: 10 seconds left"]
    do(bo, "pause", seat="green")
    table.hears("paused")
    later(evening, 10)
    assert table.hears("left") == ["Ada: 30 seconds left"]

    table.page.evaluate("ears.drawling = true")
    do(bo, "roll")
    table.hears("Bo rolled")
    later(evening, 11)
    assert table.hears("alarm") == ["Bo’s alarm rang"]
    assert table.cut_short[0].startswith("Bo rolled")
    assert table.page.evaluate("ears.spoken.every(({ voice }) => voice === 'Daniel')")


def test_nothing_stale_is_called_even_if_speech_never_says_that_it_has_ended(
    venue, evening, ada, bo
):
    evening.start("tock")
    table = calling_table(venue, before="ears.sendsEnd = false")
    assert table.hears("turn") == ["Ada’s turn"]
    table.page.evaluate("ears.drawling = true")
    do(ada, "roll")
    table.hears("Ada rolled 4")
    table.page.evaluate("ears.drawling = false")
    undo(ada)
    assert table.hears("turn") == ["Undone: Ada rolled 4", "Ada’s turn"]

    table.page.context.set_offline(True)
    expect(table.page.get_by_text("Offline")).to_be_visible()
    do(ada, "roll")
    table.page.context.set_offline(False)
    assert table.hears("turn") == ["Bo’s turn"]


@pytest.mark.tours
def test_going_home_on_the_box_is_not_called_as_a_pause_and_an_undo(venue, evening, ada, bo):
    table, rig = calling_table(venue), Rig(evening)
    evening.start("tock").send("go")
    do(ada, "roll")
    table.hears("Bo’s turn")
    rig.down("red.pause")
    expect(table.page.get_by_role("log")).to_contain_text("paused")
    rig.wait(1.1)
    rig.up("red.pause")
    assert table.hears("home") == ["Ada got home 1st"]

    rig.tap("green.pause")
    assert table.hears("paused") == ["Bo’s watch paused"]
    undo(bo)
    assert table.hears("turn") == ["Undone: Bo’s watch paused", "Bo’s turn"]


@pytest.mark.tours
def test_a_second_turn_in_a_row_is_called(venue, evening, ada, bo):
    evening.start("tock")
    do(ada, "roll")
    do(bo, "roll")
    do(bo, "miss", seat="green")
    table = calling_table(venue)
    table.hears("Ada’s turn")
    do(ada, "roll")
    assert table.hears("turn") == [ada.log[-2], "Ada’s turn"]


@pytest.mark.tours
def test_whoever_the_game_waits_for_is_called_however_late(venue, evening):
    ludo = Ludo(evening, {"red": [5], "blue": [20], "green": [20]}, "BDD")
    table = calling_table(venue, before="ears.drawling = true")
    table.hears("turn")
    ludo.play(3)
    ludo.send("pass", seat="blue")
    evening.phone("Cy")
    expect(table.page.get_by_role("log")).to_contain_text("Cy joined")
    table.page.evaluate("{ const now = Date.now; Date.now = () => now() + 30000 }")
    table.page.evaluate("ears.drawling = false; ears.finish()")
    assert table.hears("may") == ["Green may reverse"]


def test_a_phone_opts_in_and_remembers_and_says_when_it_has_no_voice(venue, evening, ada, bo):
    phone = Listener(venue, ada, before="const [, , daniel] = ears.voices; ears.late = daniel")
    page = phone.page
    fetched = "performance.getEntriesByType('resource').filter((it) => /speech/.test(it.name))"
    assert not page.evaluate(fetched)
    page.evaluate("ears.voices.pop()")
    tap(page, "Menu", "Sound and speech")
    page.get_by_role("button", name="Spoken calls").click()
    expect(page.get_by_text("no voice for this language")).to_be_visible()
    review(page, "sound-no-voice")
    evening.start("tock", watch_seconds=60)
    page.locator(".play").wait_for()
    do(ada, "roll")
    phone.until("ears.tones === 1")
    later(evening, 30)
    phone.until("ears.tones === 3")  # Bo is nudged, and both are warned
    assert not page.evaluate("ears.spoken")

    page.evaluate(
        "ears.voices.push(ears.late); speechSynthesis.dispatchEvent(new Event('voiceschanged'))"
    )
    expect(page.get_by_text("no voice for this language")).to_be_hidden()
    assert phone.hears("turn") == ["Bo’s turn"]
    page.reload()
    page.get_by_text("Tap anywhere to hear the calls.").wait_for()
    page.locator("h1").click()
    assert phone.hears("turn") == ["Bo’s turn"]


def test_a_pick_is_never_spoken_before_the_reveal(venue, evening, ada, bo):
    phone = Listener(venue, ada, before="localStorage.setItem('sound phone', 'calls')")
    page = phone.page
    page.locator("h1").click()
    evening.start("ludo", mode="referee")
    phone.hears("Pick a token")

    def choices():
        tap(page, "Menu")
        expect(button(page, "Read my choices")).to_be_enabled()
        tap(page, "Read my choices")
        return phone.hears("F: Fate")

    before = choices()
    assert [text[0] for text in before[1:]] == list("ABCDEF")
    tap(page, "Hint")
    page.locator(".hinted").wait_for()
    tap(page, "Close")
    assert choices() == before
    page.get_by_role("button", name="Reverse").click()
    tap(page, "Peek")
    assert choices() == before
    do(bo, "pick", token="B")
    assert phone.hears("turn") == ["Ada: Reverse. Bo: Double.", "Ada’s turn"]


def test_a_race_is_called_throw_by_throw_with_remarks_on_what_matters(venue, evening, ada):
    table = calling_table(venue)
    evening.start("racing", races=1, dice="real", lane_length=12)
    table.hears("Place your bets")
    for colour, number, heard in (
        ("red", 4, "Red 4. They’re off! Red leads"),
        ("blue", 2, "Blue 2"),
        ("red", 3, "Red 3. Red needs a 4!"),
        ("red", 4, "Red 4"),
    ):
        ada.post({**ada.actions("roll")[0], "colour": colour, "number": number})
        assert heard in table.hears(heard)


def test_a_guided_game_calls_its_lessons_and_the_computers_moves(venue, evening, ada):
    table = calling_table(venue)
    table.page.evaluate("ears.drawling = true")
    ada.send("start", game="score", guided=True)
    table.hears("began")
    table.page.evaluate("ears.finish()")
    lesson = ada.view["lesson"]
    table.hears(lesson["text"][:12])
    table.page.evaluate("ears.drawling = false")
    ada.send("got_it", lesson=lesson["n"], enough=True)
    assert table.hears("turn") == ["Ada’s turn"]
    assert len(table.cut_short) == 1

    do(ada, "move")
    expect(table.page.get_by_role("log")).to_contain_text("Ada moved")
    evening.wait(10)
    move, turn = table.hears("turn")
    start, end = (ada.game["last_move"][end].upper() for end in ("from", "to"))
    assert f" from {start} to {end}" in move
    assert turn == "Ada’s turn"


def test_a_phone_reads_the_rules_and_its_moves_and_stops(venue, evening, ada, bo):
    evening.start("tock", mode="referee")
    do(ada, "roll")
    phone = Listener(venue, ada, before="ears.drawling = true")
    page = phone.page
    tap(page, "Menu", "How to play", "Read aloud")
    assert phone.hears("Beat") == ["Beat your alarm"]
    review(page, "how-read-aloud")
    page.evaluate("ears.finish()")
    phone.hears("Race from your corner")
    tap(page, "Stop reading")
    expect(button(page, "Read aloud")).to_be_visible()
    assert len(phone.cut_short) == 1

    tap(page, "Close", "Menu", "Read my choices")
    assert phone.hears("A5") == ["A5, Back to A3"]
    review(page, "choices-read-aloud")
    in_sight(page, *(button(page, name) for name in ("Stop reading", "Hint", "Undo", "Freeze")))
    do(ada, "move")
    expect(button(page, "Stop reading")).to_be_hidden()
    assert len(phone.cut_short) == 2


@pytest.mark.parametrize(
    ("game", "rules", "steps"),
    [
        ("tock", {}, ["roll"]),
        ("clock", {}, ["go", "done"]),
        ("score", {"mode": "referee"}, ["move"]),
    ],
)
def test_a_screen_reader_hears_a_turn_once_and_no_tick(venue, evening, ada, bo, game, rules, steps):
    evening.start(game, **rules)
    phone = Listener(venue, bo)
    phone.page.locator(".play").wait_for()
    for step in steps:
        do(ada, step)
    told = phone.is_told("Your turn")
    assert [text for text in told if "Your" in text] == ["Your turn"]
    later(evening, 2)
    evening.screen.send("freeze")
    assert phone.is_told("froze") == ["At 1002 joined", "The game froze"]


def test_a_screen_reader_hears_all_of_a_reveal_and_the_end_on_the_table(venue, evening, ada, bo):
    cy = evening.phone("Cy", "blue")
    evening.start("ludo")
    table = Listener(venue, evening.screen, "/table")
    table.is_told("Pick a token")
    for phone, token in ((ada, "A"), (bo, "B"), (cy, "C")):
        do(phone, "pick", token=token)
    assert table.is_told("turn")[-5:] == [*ada.log[-4:], "Ada’s turn"]
    do(ada, "win", seat="red")
    assert table.is_told("wins") == ["Ada wins!"]
