"""Tours the pages in the pseudo-language, in which any English has gone round the catalogue."""

from contextlib import contextmanager

from tests.browser.venue import Venue, button
from tests.pseudo import english_in, pseudo
from tests.support import CODE

# Everything that can be read or heard, whether or not it is in sight.
WORDS = """() => {
    const attributes = ["aria-label", "aria-description", "aria-roledescription",
        "aria-valuetext", "aria-placeholder", "placeholder", "alt", "title", "label"];
    const generated = (it, part) => getComputedStyle(it, part).content.match(/"[^"]*"/g) ?? [];
    // Each language is offered under its own name.
    const worded = ":not(script, style, [lang][translate=no])";
    return [...document.querySelectorAll(worded)].flatMap((it) => [
        ...[...it.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
        ...attributes.map((name) => it.getAttribute(name) ?? ""),
        ...["::before", "::after", "::marker"].flatMap((part) => generated(it, part)),
    ]).filter((text) => text.trim());
}"""


@contextmanager
def served(evening, browsers):
    """A venue for any evening. In a fixture that is given `accented_evening` and `browsers`:

    with served(accented_evening, browsers) as venue:
        yield venue
    """
    venue = Venue(evening, browsers)
    try:
        yield venue
    finally:
        venue.stop()


def no_english(page, allowed=()):
    """Fails on English anywhere in the document as it stands, so wait for the screen first.

    `allowed` is for players' names and the like. The join code and addresses always are.
    """
    allowed = (*allowed, CODE, page.evaluate("location.host"))
    english = {text: words for text in page.evaluate(WORDS) if (words := english_in(text, allowed))}
    assert not english, f"English on the page: {english}"


def accented_button(page, english, **values):
    """The button that would have this name in English. Values are put in as they are."""
    return button(page, pseudo(english).format(**values))


def accented_tap(page, *names):
    for name in names:
        accented_button(page, name).click()
