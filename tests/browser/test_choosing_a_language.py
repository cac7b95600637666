"""A phone follows its browser, can choose, and keeps the table in step."""

from playwright.sync_api import expect

from companion.language import language_named
from tests.browser.touring import served
from tests.browser.venue import button, tap
from tests.language.grammars import SAID, mixed_language
from tests.support import CODE, Evening

GRAMMAR = """async (texts) => {
    Object.assign((await import("/static/lib/catalogue.js")).catalogue.texts, texts);
    const { colourWord, decimal, listed, ordinal, tc, tn } = await import("/static/lib/words.js");
    const [red, blue] = [colourWord("red"), colourWord("blue")];
    const piece = tc("test.piece", "{colour} piece", { colour: red });
    const of = (thing) => tc("test.of", "of {thing}", { thing });
    const her = (thing) => tc("test.her", "her {thing}", { thing });
    return [
        piece, of(piece), of("Ada"), her(listed([red, "Bo", blue])),
        listed(["Ada", "Inés"]), listed(["Ada", "Hierro"]), her(ordinal(1)), her(ordinal(21)),
        ...[1.5, 2.5].map((count) => tn("{count} second", "{count} seconds", count)),
        decimal(0.5, 2), her("{thing:f}|f=x"),
    ];
}"""


def speaks(page, code):
    expect(page.locator("html")).to_have_attribute("lang", code)
    expect(button(page, language_named(code).t("Menu"))).to_be_visible()
    assert page.evaluate("fetch('/api/state').then((it) => it.json())")["language"] == code


def test_a_phone_follows_its_browser_until_it_chooses_and_loses_nothing(venue, evening):
    french, russian = language_named("fr"), language_named("ru")
    page = venue.open(f"/J/{CODE}", locale="fr-CA")
    page.get_by_label(french.t("Your name")).fill("Ada")
    page.get_by_label(french.t("Language")).select_option(label="Русский")
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    expect(page.get_by_label(russian.t("Your name"))).to_have_value("Ada")
    tap(page, russian.t("Join"))
    speaks(page, "ru")
    page.locator(".seat.red").click()

    other_tab = page.context.new_page()
    other_tab.goto(venue.url)
    speaks(other_tab, "ru")
    sent = []
    page.context.on("request", lambda it: it.method == "POST" and sent.append(it.post_data_json))
    tap(page, russian.t("Menu"), russian.t("Language"), "Deutsch")
    for tab in (page, other_tab):
        speaks(tab, "de")
        expect(tab.locator(".seat.red")).to_contain_text("Ada")
    assert {each["language"] for each in sent} == {"de"}
    assert evening.table.view().seat_languages == {"red": "de"}


def test_a_page_tells_the_table_its_browsers_language_and_follows_a_script(venue, evening):
    page = venue.phone("Ada", locale="es-MX")
    speaks(page, "es")
    device = evening.table.device_with(page.context.cookies()[0]["value"])
    evening.table.post(device, {"id": "a", "type": "language", "language": "en"})
    speaks(page, "en")


def test_pages_have_the_same_grammar_as_python(tmp_path, browsers):
    language = mixed_language(tmp_path)
    evening = Evening(tmp_path / "data", language=language)
    with served(evening, browsers) as venue:
        assert (
            venue.open("/").evaluate(GRAMMAR, {k: list(v) for k, v in language.texts.items()})
            == SAID
        )
    evening.close()
