from collections.abc import Iterable
from typing import TYPE_CHECKING

from flask import Flask

from companion.table import Table
from hardware.wiring import Wiring
from web import _backups, _playtests, _this_box, api, guard, history, kits, pages, virtual_box
from web._connectivity import answer_check
from web._machine import Machine
from web.context import Services
from web.errors import handle_errors
from web.streams import Streams

if TYPE_CHECKING:
    from hardware.simulated import SimulatedBox

LARGEST_BODY = 128 * 1024  # room for a board and a form around it; a route may allow itself more


def create_app(
    table: Table,
    box: "SimulatedBox | None" = None,
    host_names: Iterable[str] = (),
    box_key: str | None = None,
    machine: Machine | None = None,
    wiring: Wiring | None = None,
) -> Flask:
    """`box` is given only when the hardware is simulated. `/box?key=` takes `box_key`."""
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_BODY
    app.extensions["tabletop"] = Services(
        table,
        Streams(),
        guard.WrongCodes(table.clock),
        guard.host_names(host_names),
        box,
        box_key,
        machine or Machine(),
    )
    app.extensions["wiring"] = wiring or Wiring()  # for the pages that build the box
    app.before_request(answer_check)
    app.before_request(guard.check_request)
    app.after_request(guard.add_headers)
    handle_errors(app)
    for module in (api, history, kits, pages, virtual_box, _this_box, _backups, _playtests):
        app.register_blueprint(module.routes)
    return app
