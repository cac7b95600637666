"""For translators: does every text fit on the displays and on paper?

    python -m tests.fitting de            # a language's code, or a .po file
    python -m tests.fitting de --only displays --out /tmp/de

It walks every face, in both sizes of type, and every kit. It lists each text that is cut short,
runs off its display or page, lies on something else, lacks a letter or is too small to read,
with its English and the room that it has. It then fails if there were any. Contact sheets go
to the folder as PNGs: `misfits-*.png` has just the faces at fault.

`stretched` in place of a language is English made a third longer, for trying a layout.
"""

import logging
import sys
from pathlib import Path
from tempfile import gettempdir

import click

from companion.language import Language, language_named
from tests.fitting import displays, paper, sheets
from tests.fitting.misfits import report
from tests.fitting.stretched import stretched


def _language(name):
    if name == "stretched":
        return stretched()
    return Language.read(Path(name)) if name.endswith(".po") else language_named(name)


@click.command(help=__doc__)
@click.argument("name")
@click.option("--only", type=click.Choice(["displays", "paper"]))
@click.option("--out", type=click.Path(path_type=Path), help="The folder for the contact sheets.")
def main(name, only, out):
    language, misfits = _language(name), []
    logging.getLogger("companion.console.lobby").disabled = True  # a tour makes switching off fail
    out = out or Path(gettempdir(), f"fitting-{language.code}")
    out.mkdir(parents=True, exist_ok=True)
    if only != "paper":
        at_fault = {}
        for tour, faces in displays.every_face(language):
            sheets.of_faces(sheets.unlike(faces), out, tour)
            for face in faces:
                for misfit in displays.misfits_on(face, tour):
                    misfits.append(misfit)
                    at_fault.setdefault(misfit.kind, face)
        sheets.of_faces(list(at_fault.values()), out, "misfits")
    if only != "displays":
        for kit, pdf, found in paper.every_kit(language):
            misfits += found
            if pdf and kit.endswith("a4"):
                sheets.of_pages(pdf, out, kit)
    lines = report(misfits, language)
    click.echo("\n".join((*lines, f"{len(lines)} do not fit. The contact sheets are in {out}.")))
    sys.exit(bool(lines))


main()
