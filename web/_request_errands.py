"""The app's queue of errands, as a request uses it."""

from typing import cast

from flask import current_app

from web.context import language
from web.errands import Errands


def errands() -> Errands:
    return cast(Errands, current_app.extensions["errands"])


def run_for_reader(*arguments: str, given: str) -> bytes:
    """A `tabletop` command's output, in the reader's language."""
    if catalogue := language().path:
        # The subprocess works in another folder.
        arguments += ("--language", str(catalogue.absolute()))
    return errands().run(*arguments, given=given)
