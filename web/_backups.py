"""Backing up to a phone, and restoring from one."""

import logging
import tempfile
import threading
from dataclasses import dataclass, field
from datetime import date
from typing import IO, cast

from flask import Blueprint, Response, abort, current_app, request
from flask.blueprints import BlueprintSetupState
from msgspec import Struct

from companion.games.refusals import Illegal, Malformed
from companion.language import wording
from companion.store import _backup_file
from companion.table import _backups
from web._request_errands import errands
from web._this_box import check_between_play, check_unlocked, machine, status
from web.context import answer, body, device, table

routes = Blueprint("backups", __name__, url_prefix="/api/this-box")
routes.before_request(check_unlocked)

LARGEST_PIECE = 1024 * 1024

_TOOK = wording("backup_taken", "{player} took a backup, with the dice and picks still to come")
_SCREEN_TOOK = wording(
    "backup_taken_by_screen", "A screen took a backup, with the dice and picks still to come"
)
_NO_BACKUP = wording("no_backup", "The box cannot read its saved games just now.")
_NO_PLACE = wording("no_place", "Say where this piece goes, with “at” and “size” in bytes.")
_OUT_OF_ORDER = wording("out_of_order", "Part of the file went missing. Choose it again.")
_NO_ROOM = wording("no_room", "The box cannot save just now, so it cannot restore a backup.")
_NOT_UPLOADED = wording("not_uploaded", "Choose the backup again.")

_logger = logging.getLogger(__name__)


@dataclass
class _Upload:
    """It comes in pieces, so that no request is large, and is kept in a file with no name."""

    lock: threading.Lock = field(default_factory=threading.Lock)
    file: IO[bytes] | None = None
    device: int = 0
    number: int = 0  # so that what is restored is what was shown
    checked: bool = False

    def drop(self) -> None:
        file, self.file, self.checked = self.file, None, False
        if file:
            file.close()


class _Restoring(Struct, forbid_unknown_fields=True):
    upload: int


@routes.record_once
def _set_up(state: BlueprintSetupState) -> None:
    state.app.extensions["upload"] = _Upload()


def _upload() -> _Upload:
    return cast(_Upload, current_app.extensions["upload"])


@routes.get("/backup")
def backup() -> Response:
    table().wait_until_saved()
    try:
        folder = table().journal.path.parent.absolute()
        data = errands().run_afresh("backup", "-o", "-", f"--data={folder}")
    except RuntimeError as error:
        _logger.warning("%s", error)
        raise Illegal(_NO_BACKUP()) from error
    view = table().view()
    if view.parked or (view.game and view.game.phase != "over"):  # their seeds and picks are in it
        players = table().company.players_on(device())
        table().announce(_TOOK(player=players[0].named) if players else _SCREEN_TOOK())
    response = Response(data, mimetype="application/octet-stream")
    response.headers.set("Content-Disposition", "attachment", filename=f"{date.today()}.tabletop")
    return response


@routes.put("/upload")
def upload() -> Response:
    at, size = (request.args.get(name, -1, type=int) for name in ("at", "size"))
    if size > _backup_file.LARGEST_FILE:
        raise _backup_file.too_large()
    request.max_content_length = LARGEST_PIECE
    piece, upload = request.get_data(), _upload()
    if not 0 <= at <= size - len(piece):
        raise Malformed(_NO_PLACE())
    check_between_play()
    with upload.lock:
        try:
            file = _append(upload, at, piece)
        except OSError as error:
            _logger.warning("Cannot keep an uploaded backup (%s)", error)
            raise Illegal(_NO_ROOM()) from error
        if at + len(piece) < size:
            return answer({"upload": upload.number, "contents": None})
        try:
            contents = _backups.check(file)
        except Exception:
            upload.drop()
            raise
        upload.checked = True
        return answer({"upload": upload.number, "contents": contents})


def _append(upload: _Upload, at: int, piece: bytes) -> IO[bytes]:
    if at == 0:
        upload.drop()
        upload.file = tempfile.TemporaryFile(dir=table().journal.path.parent)  # noqa: SIM115
        upload.device, upload.number = device(), upload.number + 1
    file = upload.file
    if file is None or upload.checked or (upload.device, file.tell()) != (device(), at):
        raise Illegal(_OUT_OF_ORDER())
    file.write(piece)
    file.flush()
    return file


@routes.post("/restore")
def restore() -> Response:
    wanted, upload, ours = body(_Restoring), _upload(), machine()
    if not ours.can_restore:
        abort(404)
    check_between_play()
    table().wait_until_saved()
    if not table().journal.saved:
        raise Illegal(_NO_ROOM())
    with upload.lock:
        if not upload.checked or (upload.device, upload.number) != (device(), wanted.upload):
            raise Illegal(_NOT_UPLOADED())
        ours.restored, ours.this_box.restoring = None, True
        ours.to_restore, upload.file, upload.checked = upload.file, None, False
    ours.this_box.changed()
    return status()
