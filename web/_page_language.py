"""Which language a browser's pages are in. The page then tells the table: see lib/_language.js."""

from flask import request

from companion.language import ENGLISH, Language, language_named, supplied
from web.context import table
from web.guard import presented_device

COOKIE = "tabletop_language"


def page_language() -> Language:
    """The one chosen in this browser, else the first of the browser's own, else the box's."""
    if (chosen := request.cookies.get(COOKIE, "")) in supplied():
        return language_named(chosen)
    usual = table().settings.language
    if not is_supplied(usual):
        # Whoever gave the box a file wants to see it, whatever their browser says.
        device = presented_device()
        return usual if device is None else table().language_of(device)
    codes = {code.lower(): code for code in supplied()}
    for wanted, quality in sorted(request.accept_languages, key=lambda each: -each[1]):
        tag = wanted.lower().replace("_", "-")
        if quality and (code := codes.get(tag) or codes.get(tag.partition("-")[0])):
            return language_named(code)
    return usual


def is_supplied(language: Language) -> bool:
    code = language.code
    return language is ENGLISH or (code in supplied() and language is language_named(code))
