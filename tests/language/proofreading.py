"""What can be wrong with a translation, short of its meaning."""

from collections import defaultdict
from functools import cache

from companion.language._grammar import PLACEHOLDER, forms_of

MARKUP = "*[]"


def texts(text):
    return [text or ""] if isinstance(text, str | None) else list(text)


def names(text):
    return {name for name, _ in PLACEHOLDER.findall(text)}


@cache
def _counts(plural_form):
    """The greatest count below 200 that takes each form."""
    return {plural_form(count): count for count in range(200)}


def entry_faults(english, said, grammar):
    """Each is a list of plural forms."""
    counts = _counts(grammar.plural_form)
    wanted = len(counts) if len(english) > 1 else 1
    if not all(text.strip() for text in said):
        yield "is missing"
        return
    if len(said) != wanted:
        yield f"needs {wanted} plural forms, and has {len(said)}"
        return
    allowed = set().union(*map(names, english)) | ({"count"} if len(english) > 1 else set())
    for index, text in enumerate(said):
        needed = names(english[-1])
        if len(english) > 1 and counts[index] == 1:
            needed = (needed & names(english[0])) - {"count"}
        for form in forms_of(text).values():
            if lacking := needed - names(form):
                yield f"lacks {sorted(lacking)}"
            if unknown := names(form) - allowed:
                yield f"cannot have {sorted(unknown)}"
            if set(PLACEHOLDER.sub("", form)) & set("{}|"):
                yield "has a stray {, } or |"
            if any(form.count(mark) != english[-1].count(mark) for mark in MARKUP):
                yield f"must have as many of {MARKUP} as the English"


def form_faults(entries):
    """Given (context, plural forms): a form that nothing has, or that one of a set lacks."""
    given, families = {"cap"}, defaultdict(dict)
    for context, said in entries:
        forms = set(forms_of(said[0])) - {""}
        given |= forms
        if (family := (context or "").rpartition(".")[0]) and family != "ordinal":
            families[family][context] = forms
    for text in (text for _, said in entries for text in said):
        for _, form in PLACEHOLDER.findall(text):
            if form and form.lower() not in given:
                yield f"{text!r} asks for the form {form!r}, which no text has"
    for members in families.values():
        # A set of like words, such as the colours, and not all of a game's messages.
        if 2 * sum(map(bool, members.values())) >= len(members):
            every = set().union(*members.values())
            for context, forms in members.items():
                if every - forms:
                    yield f"{context} lacks the forms {sorted(every - forms)} that its fellows have"


def faults(catalogue, template, grammar):
    """Both are Babel's catalogues."""
    theirs, ours = (
        {(entry.context, *texts(entry.id)): entry for entry in each if entry.id}
        for each in (catalogue, template)
    )
    yield from (f"{key} is missing" for key in ours if key not in theirs)
    yield from (f"{key} is stale" for key in [*theirs, *catalogue.obsolete] if key not in ours)
    for key, entry in theirs.items():
        if entry.fuzzy:
            yield f"{key} is fuzzy"
        for fault in entry_faults(texts(entry.id), texts(entry.string), grammar):
            yield f"{key} {fault}"
    done = [(entry.context, texts(entry.string)) for entry in theirs.values()]
    yield from form_faults([(context, said) for context, said in done if all(said)])
