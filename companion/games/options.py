"""House rules. Their limits and wording are written once, here; the lobby's form follows."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Literal, get_type_hints

from msgspec import Meta, Struct, to_builtins

from companion.games.colours import Seat
from companion.language import phrase

Mode = Literal["companion", "referee"]


def rule(title: str, description: str | None = None, **hints: object) -> Meta:
    """How the lobby shows a house rule.

    Hints are `labels` for its choices, a `unit` and a `step` for a number, and `upfront` to put
    it beside the Start button. Give each text as a `phrase`, so that it can be translated.

    `notes` explains each choice while it is the chosen one. `when={"method": ["delay"]}` shows the
    rule only while another has one of those values, and `titles` renames it by that value. A number
    for each seat that `adds_to` another rule is shown as the sum.
    """
    # A schema takes only plain strings, so the phrases are kept beside it.
    words = {"title": title, "description": description}
    by_value = {name: hints.get(name) for name in ("labels", "notes", "titles")}
    return Meta(
        title=str(title),
        description=description and str(description),
        extra_json_schema=to_builtins(hints, enc_hook=str),
        extra={"words": {name: text for name, text in (words | by_value).items() if text}},
    )


def words_of(options: "type[Options]", name: str) -> dict[str, Any]:
    """A rule's `title`, and whatever other texts it has, as they were given."""
    notes = getattr(get_type_hints(options, include_extras=True)[name], "__metadata__", ())
    extras = (note.extra or {} for note in notes if isinstance(note, Meta))
    return next((extra["words"] for extra in extras if "words" in extra), {})


@cache
def hints_of(options: "type[Options]", name: str) -> Mapping[str, Any]:
    """A rule's hints, with any texts in plain English."""
    notes = getattr(get_type_hints(options, include_extras=True)[name], "__metadata__", ())
    given = (note.extra_json_schema or {} for note in notes if isinstance(note, Meta))
    return {hint: value for hints in given for hint, value in hints.items()}


def applies(options: "type[Options]", name: str, rules: Mapping[str, object]) -> bool:
    """Whether a rule makes any difference, with the others as they are."""
    when = hints_of(options, name).get("when", {})
    return all(rules[other] in values for other, values in when.items())


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    mode: Annotated[
        Mode,
        rule(
            phrase("Board"),
            phrase("On screen, the box knows where every piece is and offers the legal moves."),
            labels={"companion": phrase("Real board"), "referee": phrase("On screen")},
            upfront=True,
        ),
    ] = "companion"
    dice: Annotated[
        Literal["electronic", "real"],
        rule(
            phrase("Dice"),
            labels={"electronic": phrase("The box rolls"), "real": phrase("Real dice")},
        ),
    ] = "electronic"


class SeatedOptions(Options, frozen=True, kw_only=True):
    """For a game that is played in turns. Playing again passes `first` on."""

    first: Annotated[Seat | None, rule(phrase("Who goes first"), widget="seat")] = None

    def opener(self, seats: tuple[Seat, ...]) -> Seat:
        return self.first if self.first in seats else seats[0]


class ComputerOptions(SeatedOptions, frozen=True, kw_only=True):
    """For a game that a computer can play, once the box is its referee."""

    computer_seconds: Annotated[
        float,
        Meta(ge=0, le=60),
        rule(
            phrase("Computer’s pace"),
            phrase("It waits this long before each step, so that you can move its piece."),
            unit="seconds",
            step=1,
            when={"mode": ["referee"]},
        ),
    ] = 2.0
