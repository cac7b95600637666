"""Which language each request is answered in."""

import pytest

from companion.language import ENGLISH, language_named
from tests.support import CODE
from web import _refusals
from web.app import create_app

GERMAN = {"Accept-Language": "de-AT,de;q=0.9,en;q=0.8"}


@pytest.fixture
def client(evening):
    return create_app(evening.table).test_client()


@pytest.mark.parametrize(
    ("accepted", "chosen", "code"),
    [
        ("de-AT,en;q=0.8", None, "de"),
        ("ja,en;q=0.2,RU-ru;q=0.5", None, "ru"),
        ("fr;q=0,ja,*", None, "en"),
        ("de", "es", "es"),
        ("de", "../template", "de"),
    ],
)
@pytest.mark.parametrize("path", ["/", "/table", "/nowhere"])
def test_a_page_follows_the_choice_and_then_the_browser(client, path, accepted, chosen, code):
    if chosen:
        client.set_cookie("tabletop_language", chosen)
    page = client.get(path, headers={"Accept-Language": accepted, "Accept": "text/html"})
    assert f'<html lang="{code}"' in page.text


def test_before_joining_only_a_page_is_refused_in_its_language(client):
    for headers, words in ((GERMAN, ENGLISH), ({"Tabletop-Language": "de"}, language_named("de"))):
        error = client.get("/api/state", headers=headers).json["error"]
        assert error["message"] == words.say(_refusals.NOT_JOINED())


def test_what_is_cached_follows_the_device_and_not_its_browser(client):
    path = "/api/games"
    client.post("/api/join", json={"code": CODE}, headers=GERMAN)
    english = client.get(path, headers=GERMAN)
    assert english.data == client.get(path).data
    client.post("/api/commands", json={"id": "a", "type": "language", "language": "ru"})
    russian = client.get(path, headers={"If-None-Match": english.headers["ETag"]})
    assert russian.status_code == 200
    assert russian.data != english.data


def test_a_script_brings_its_own_texts_and_no_others(client):
    path, german = "/static/screens/join.js", language_named("de")
    english = client.get(path)
    script = client.get(path, headers={**GERMAN, "If-None-Match": english.headers["ETag"]}).text
    assert german.t("Pull up a chair") in script.partition("\n")[0]
    assert german.t("People and seats") not in script
    assert script.count("\n") == english.text.count("\n")
