"""Pages with a pretend voice and a pretend screen reader."""

from pathlib import Path

from tests.browser.venue import DRAWN, PHONE, TABLET
from web.guard import COOKIE

SCRIPT = Path(__file__).with_suffix(".js").read_text("utf-8")


class Listener:
    """The page of one of the evening's devices. `before` is run before the page's own scripts."""

    def __init__(self, venue, device, path="/", before="", **options):
        cookie = {"name": COOKIE, "value": device.token, "url": venue.url}
        size = options.pop("viewport", PHONE if path == "/" else TABLET)
        self.page = venue.open("/healthz", size, cookies=[cookie], **options)
        self.page.add_init_script(f"(() => {{ {SCRIPT}\n{before} }})()")
        self.page.goto(venue.url + path)
        self.settle()

    def settle(self):
        """A page takes what comes in its stream's first half second for old news."""
        self.page.evaluate(DRAWN)
        self.until("Date.now() - ears.streamAt > 500")

    def until(self, holds, argument=None):
        self.page.evaluate(f"(it) => ears.until(() => {holds})", argument)

    def hears(self, last):
        """All that has been spoken since this was last asked, once `last` has been begun."""
        self.until("ears.spoken.some(({ text, asked }) => !asked && text.includes(it))", last)
        return self.page.evaluate(
            "ears.spoken.filter((it) => !it.asked && (it.asked = true)).map((it) => it.text)"
        )

    def is_told(self, last):
        """Likewise, by a screen reader."""
        self.until("ears.announced.some((text) => text.includes(it))", last)
        return self.page.evaluate("ears.announced.splice(0)")

    @property
    def cut_short(self):
        return self.page.evaluate("ears.spoken.filter((it) => it.cut).map((it) => it.text)")
