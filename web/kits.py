"""Boards for the pages, boards of your own, and kits to print."""

from collections.abc import Collection
from functools import lru_cache

import msgspec
from flask import Blueprint, Response, abort, current_app, request
from flask.blueprints import BlueprintSetupState

from companion.games._workbook import LARGEST_FILE
from companion.games.kinds import declared, kinds
from companion.games.refusals import Malformed
from companion.games.sheet import WORKBOOKS
from companion.games.verdict import board_reader, board_text
from companion.language import Wording, listed, wording
from companion.printing import design_of, edition_of
from companion.printing import printable as printable  # deprecated here
from companion.printing._dimensions import BUTTONS, DISPLAYS
from companion.printing.drawing.design import Edition
from companion.printing.drawing.svg import to_svg
from companion.printing.paper.sizes import PAPERS
from hardware.wiring import Wiring
from web._request_errands import errands, run_for_reader
from web.context import answer, device, language, table
from web.errands import Errands
from web.pages import conditional, pack

routes = Blueprint("kits", __name__, url_prefix="/api")

_NO_PICTURE = wording("kit.no_picture", "{game} has no picture of a board.")
_NO_SUCH_PAPER = wording("kit.no_such_paper", "The paper must be one of {papers}.")
_NO_SUCH_DISPLAY = wording("kit.no_such_display", "The display must be one of {sizes}.")
_NO_SUCH_BUTTON = wording("kit.no_such_button", "The button must be one of {sizes}.")
_NOT_A_LENGTH = wording("kit.length_not_a_number", "The length must be a whole number.")


@routes.record_once
def _set_up(state: BlueprintSetupState) -> None:
    state.app.extensions["errands"] = Errands()


@routes.url_value_preprocessor
def _check_kind(endpoint: str | None, values: dict[str, str] | None) -> None:
    if values and values["kind"] not in kinds():
        abort(404)


@routes.get("/boards/<kind>.svg")
def picture(kind: str) -> Response:
    _check_drawn(kind)
    edition = _next(kind) if "next" in request.args else _in_play(kind)
    return conditional("image/svg+xml", *_picture(kind, edition))


@routes.get("/boards/<kind>.json")
def geometry(kind: str) -> Response:
    _check_drawn(kind)
    art = design_of(kind).artwork(_in_play(kind))
    spots = {name: [round(x, 2), round(y, 2)] for name, (x, y) in art.spots.items()}
    return answer({"width": art.width, "height": art.height, "square": art.square, "spots": spots})


@routes.get("/boards/<kind>.csv")
def spreadsheet(kind: str) -> Response:
    return _download(_own(kind).encode(), f"{kind}.csv", "text/csv")


@routes.get("/boards/<kind>/verdict")
def verdict(kind: str) -> Response:
    board = _own(kind)
    uploaded = table().board(kind) != table().settings.boards.get(kind)
    found = run_for_reader("board", "check", kind, "-", "--json", given=board)
    return answer({**msgspec.json.decode(found), "uploaded": uploaded})


# Neither is a POST, which another site's form could send.
@routes.put("/boards/<kind>")
def upload(kind: str) -> Response:
    """The body is the file itself."""
    read = board_reader(kind)
    request.max_content_length = LARGEST_FILE + 1  # a page sends that much of any larger file
    data = request.get_data()
    if not data.startswith(WORKBOOKS):
        return _use(kind, read(data))
    return _use(kind, errands().read_workbook(kind, data))


@routes.delete("/boards/<kind>")
def forget(kind: str) -> Response:
    board_reader(kind)
    return _use(kind, None)


@routes.get("/kits/box.pdf")
def _box_kit() -> Response:
    paper = _paper()
    arguments = ["print", "box", "-o", "-", "--paper", paper, "--as-served"]
    arguments += _size("display", DISPLAYS, _NO_SUCH_DISPLAY)
    arguments += _size("button", BUTTONS, _NO_SUCH_BUTTON)
    # Only these keys: the configuration also holds the hotspot's password.
    wiring = current_app.extensions["wiring"]
    served = {key: getattr(wiring, key) for key in Wiring.__struct_fields__}
    served["house_rules"] = table().settings.house_rules
    pdf = run_for_reader(*arguments, given=msgspec.json.encode(served).decode())
    return _download(pdf, f"box-{paper}.pdf", "application/pdf")


def _size(part: str, sizes: Collection[str], refusal: Wording) -> list[str]:
    if part not in request.args:
        return []
    if request.args[part] not in sizes:
        raise Malformed(refusal(sizes=listed(sizes, ",")))
    return [f"--{part}", request.args[part]]


def _paper() -> str:
    paper = request.args.get("paper", "a4").lower()
    if paper not in PAPERS:
        raise Malformed(_NO_SUCH_PAPER(papers=listed(PAPERS, ",")))
    return paper


@routes.get("/kits/<kind>.pdf")
def kit(kind: str) -> Response:
    edition, paper = _next(kind), _paper()
    arguments = ["print", kind, "-o", "-", "--paper", paper]
    arguments += ["--board", "-"] if edition.board else []
    arguments += ["--length", str(edition.length)] if edition.length else []
    arguments += [f"--rule={name}={value}" for name, value in edition.rules]
    pdf = run_for_reader(*arguments, given=edition.board or "")
    return _download(pdf, f"{kind}-{paper}.pdf", "application/pdf")


def _check_drawn(kind: str) -> None:
    """A board's picture is part of its kit."""
    game = declared(kind)
    if game.kit is None:
        raise Malformed(_NO_PICTURE(game=game.title))


def _own(kind: str) -> str:
    board_reader(kind)
    return board_text(kind, table().board(kind))


def _use(kind: str, board: str | None) -> Response:
    table().use_board(kind, board, device())
    table().wait_until_saved()
    left = table().board(kind) or declared(kind).usual_board
    return answer({"board": _own(kind) if left else None})


def _next(kind: str) -> Edition:
    return _edition(kind, table().board(kind), table().view().house_rules[kind])


def _in_play(kind: str) -> Edition:
    game = table().view().game
    if game is None or game.kind != kind:
        return _next(kind)
    return _edition(kind, table().board_in_play(kind), game.options)


def _edition(kind: str, board: str | None, house_rules: object) -> Edition:
    rules = {name: getattr(house_rules, name) for name in design_of(kind).shown_rules}
    return edition_of(kind, board, _length(kind, house_rules), language(), rules)


def _length(kind: str, house_rules: object) -> int | None:
    if "length" not in request.args:
        return design_of(kind).length_under(house_rules)
    try:
        return int(request.args["length"])
    except ValueError:
        raise Malformed(_NOT_A_LENGTH()) from None


@lru_cache(maxsize=8)
def _picture(kind: str, edition: Edition) -> tuple[bytes, str]:
    art = design_of(kind).artwork(edition)
    return pack(to_svg(art.shape, art.width, art.height, edition.language).encode())


def _download(data: bytes, name: str, mimetype: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(data, mimetype=mimetype, headers=headers)
