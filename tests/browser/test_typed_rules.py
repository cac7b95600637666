from playwright.sync_api import expect

from tests.browser.venue import button, review, tap
from tests.support import eventually

READ = """async ([numbers, times]) => {
    const { wholeNumber, lengthsOfTime } = await import("/static/parts/_reading.js");
    return [numbers.map(wholeNumber), times.map((text) => lengthsOfTime(text, 30))];
}"""
NUMBERS = {
    **dict.fromkeys(("1.000", "1,000", "1 000", "1\u202f000", "1'000", " 1000 "), 1000),
    **dict.fromkeys(("\uff11\uff10", "10.0", "10,00", "+10", "\u200e10"), 10),
    **dict.fromkeys(("", "2.5", "1:30", "1e3", "1k", "0.500", "1,000.000", "1 2", "0x10")),
    "-5": -5,
}
TIMES = {
    **{text: [150] for text in ("2.5", "2,5", "2:30", "2 30", "2m30", "2 min 30 s", "2.5 Minutes")},
    **{text: [150] for text in ("\uff12\uff1a\uff13\uff10", "0:02:30", "150s", "2'30\"")},
    **{text: [] for text in ("", "2:5", "2:75", "1.000", "-1", "3 miles", "30s 2m", "1.5s")},
    "1": [60],
    "3 min": [180],
    ".5": [30],
    "1h": [3600],
    "2.75": [165],
    "2.00": [120],
    "30": [30, 1800],
    "2.30": [138, 150],
}


def enter(page, label, text):
    field = page.get_by_label(label, exact=True).last
    field.fill(text)
    field.press("Enter")
    return field


def test_numbers_and_times_are_read_as_people_write_them(venue):
    numbers, times = venue.phone("Ada").evaluate(READ, [list(NUMBERS), list(TIMES)])
    assert dict(zip(NUMBERS, numbers, strict=True)) == NUMBERS
    assert dict(zip(TIMES, times, strict=True)) == TIMES


def test_a_time_is_read_back_asked_about_or_refused(venue, evening):
    ada, screen = venue.phone("Ada", "red"), evening.phone("Bo")
    tap(ada, "House rules")
    watch = "Time on each watch"
    for text, shown, words in (("2.5", "2:30", "2 minutes 30 seconds"), ("1", "1:00", "1 minute")):
        expect(enter(ada, watch, text)).to_have_value(shown)
        expect(ada.get_by_text(f"Read as {words}.")).to_be_visible()
    expect(enter(ada, watch, "2h")).to_have_attribute("aria-invalid", "true")
    expect(ada.get_by_text("the most is 60 minutes. For now it stays at 1:00.")).to_be_visible()
    enter(ada, "Extra time for red", "soon")
    expect(ada.get_by_text("Type a time such as")).to_be_visible()
    field = enter(ada, watch, "2.30")
    expect(button(ada, "2 minutes 18 seconds")).to_be_visible()
    review(ada, "rules-typed")
    assert screen.view["lobby"]["options"]["watch_seconds"] == 60
    tap(ada, "2 minutes 30 seconds")
    expect(field).to_have_value("2:30")


def test_a_refused_number_is_not_swept_away_by_the_tap_on_start(venue, evening):
    ada, screen = venue.phone("Ada", "red"), evening.phone("Bo")
    tap(ada, "Counter Racing", "House rules")
    expect(enter(ada, "Chips each", "1.000")).to_have_value("1000")
    tap(ada, "Done")
    ada.get_by_label("Races", exact=True).fill("99")
    button(ada, "Start Counter Racing").tap()
    expect(ada.get_by_text("That is 99, and the most is 50.")).to_be_visible()
    review(ada, "rules-refused")
    assert screen.view["game"] is None
    tap(ada, "Start Counter Racing")
    expect(button(ada, "Undo")).to_be_visible()
    assert (screen.game["options"]["races"], screen.game["options"]["chips"]) == (5, 1000)


def test_a_computers_pace_takes_decimals_and_is_always_in_seconds(venue, evening):
    ada = venue.phone("Ada", "red")
    tap(ada, "On screen", "House rules")
    pace = "Computer’s pace"
    for text, seconds in (("0", 0), ("0.5", 0.5), ("3s", 3), ("1,5", 1.5)):
        expect(enter(ada, pace, text)).to_have_value(f"{seconds}s")
    expect(ada.get_by_text("Read as 1.5 seconds.")).to_be_visible()
    enter(ada, pace, "61")
    expect(ada.get_by_text("the most is 60 seconds. For now it stays at 1.5s.")).to_be_visible()
    eventually(lambda: evening.screen.view["lobby"]["options"]["computer_seconds"] == 1.5)
