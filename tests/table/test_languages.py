import pytest

from companion.games.refusals import Malformed


def test_a_language_is_one_devices_and_outlasts_a_restart(evening):
    ada, bob = evening.phone("Ada", "red"), evening.phone("Bob", "green")
    log = bob.log
    assert ada.send("language", language="de")["language"] == "de"
    evening.restart()
    assert (ada.view["language"], bob.view["language"], bob.log) == ("de", "en", log)
    assert bob.view["seat_languages"] == {"red": "de"}


@pytest.mark.parametrize("code", ["xx", "", "../de", "de.po"])
def test_one_that_the_box_lacks_is_refused_with_those_that_it_has(evening, code):
    with pytest.raises(Malformed, match="It has en, de"):
        evening.screen.send("language", language=code)
