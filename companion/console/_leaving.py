"""The ways out of a frozen game. None destroys it unasked."""

from functools import partial

from companion.console._menu_pages import GO_BACK, Item
from companion.console._results import holder, outcome
from companion.console.drawing.lettering import Size
from companion.console.glance import Glance
from companion.games.colours import Seat
from companion.games.kinds import kinds
from companion.language import phrase, plural_wording
from companion.table.commands import End, Finish, Park

# Translators: in place of "Save for later". About 20 letters.
_FULL = plural_wording(
    "display.saved_full", "Cannot save: {count} saved", "Cannot save: {count} saved"
)


def ways_out(glance: Glance) -> tuple[str, list[Item]]:
    """START may well be pressed twice, so no page opens on anything that cannot be taken back."""
    ways, saved = glance.view.ways_out, len(glance.view.parked)
    items = []
    if ways.park:
        # Translators: in a display's menu. About 22 letters.
        items.append(Item(phrase("Save for later"), Park()))
    elif kinds()[glance.game.kind].record:
        items.append(Item(_FULL(count=saved), Park()))  # the refusal says what to do about it
    if ways.finish:
        # Translators: in a display's menu. About 22 letters.
        items.append(Item(phrase("Finish now"), _who if ways.finish == "asks" else Finish()))
    # Translators: in a display's menu. About 22 letters.
    items += [Item(phrase("End with no result"), _sure), GO_BACK]
    return glance.t("Leave this game?"), items


def _who(glance: Glance, ahead: tuple[Seat, ...] = ()) -> tuple[str, list[Item]]:
    """After the first name it offers to finish, or to add someone who was level."""
    seats = [seat for seat in glance.view.ways_out.retire if seat not in ahead]
    if not ahead:
        named = [Item(holder(glance, seat), partial(_who, ahead=(seat,))) for seat in seats]
        return glance.t("Who was ahead?"), [*named, GO_BACK]
    level = [
        Item(
            phrase("Level with {player}", player=holder(glance, seat)),
            partial(_who, ahead=(*ahead, seat)),
        )
        for seat in seats
    ]
    title = outcome(glance, [holder(glance, seat) for seat in ahead], Size.SMALL)
    return title, [Item(phrase("Yes, finish"), Finish(ahead)), *level, GO_BACK]


def _sure(glance: Glance) -> tuple[str, list[Item]]:
    # Translators: in a display's menu. About 22 letters.
    items = [Item(phrase("No, keep the game"), None), Item(phrase("Yes, end it for good"), End())]
    return glance.t("End with no result?"), items
