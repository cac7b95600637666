"""Contact sheets."""

import re

import pypdfium2 as pdfium
from PIL import Image

from companion.console.drawing.marks import Text, render


def unlike(faces):
    """Those that have words which none before them had."""
    seen, kept = set(), []
    for face in faces:
        texts = (mark.text for mark in face if isinstance(mark, Text))
        words = {re.sub(r"\b[a-j]?\d+|\b[A-F]\b", "", text) for text in texts}
        if not words <= seen:
            seen |= words
            kept.append(face)
    return kept


def of_faces(faces, folder, name):
    pictures = [render(face).resize((256, 128), Image.Resampling.NEAREST) for face in faces]
    _save(pictures, 6, 8, folder, name)


def of_pages(pdf, folder, name):
    _save([page.render(scale=1.3).to_pil() for page in pdfium.PdfDocument(pdf)], 2, 1, folder, name)


def _save(pictures, across, down, folder, name):
    for old in folder.glob(f"{name}-[0-9]*.png"):
        old.unlink()
    for number, first in enumerate(range(0, len(pictures), across * down), 1):
        some = pictures[first : first + across * down]
        wide, high = (side + 8 for side in some[0].size)
        sheet = Image.new("RGB", (across * wide, -(-len(some) // across) * high), "#556")
        for n, picture in enumerate(some):
            sheet.paste(picture, (n % across * wide + 4, n // across * high + 4))
        sheet.save(folder / f"{name}-{number}.png")
