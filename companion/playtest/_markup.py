"""HTML and SVG as a tree, so that every text is escaped."""

from xml.etree.ElementTree import Element


def tag(name: str, /, *children: Element | str | None, **attributes: float | str) -> Element:
    """As in `tag("p.hint", text)`. Text goes before any other child, and None is left out."""
    name, *classes = name.split(".")
    element = Element(name, {"class": " ".join(classes)} if classes else {})
    for key, value in attributes.items():
        element.set(key.replace("_", "-"), value if isinstance(value, str) else f"{value:.5g}")
    element.text = "".join(child for child in children if isinstance(child, str))
    element.extend(child for child in children if isinstance(child, Element))
    return element
