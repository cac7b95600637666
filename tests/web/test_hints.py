import itertools
import re

import pytest

from companion.language._messages import WORDINGS
from companion.table._thinker import Thinker
from tests.serving import Served
from tests.support import eventually

_ids = itertools.count()


def send(client, kind, /, **fields):
    sent = client.post("/api/commands", json={"id": f"hint-{next(_ids)}", "type": kind, **fields})
    assert sent.status_code == 200, sent.json
    return sent.json


def begin(ada, game, mode="referee"):
    send(ada, "sit", seat="red")
    return send(ada, "start", game=game, seats=["red", "green"], options={"mode": mode})


@pytest.mark.parametrize("game", ["tock", "ludo", "score"])
def test_a_hint_is_one_of_the_devices_actions_and_changes_nothing(evening, ada, game):
    evening.phone("Bob", "green")
    view = begin(ada, game)
    if game == "tock":
        assert (view["may_hint"], ada.get("/api/hint").status_code) == (False, 409)
        view = send(ada, "roll")
    hint = ada.get("/api/hint").json
    assert view["may_hint"]
    assert hint["action"] in view["actions"]
    assert 0 < len(hint["why"]) < 100
    assert (ada.get("/api/hint").json, ada.get("/api/state").json) == (hint, view)
    assert ada.get("/api/hint?seat=green").json["error"]["reason"] == "no_choice"
    send(ada, "freeze")
    assert ada.get("/api/hint").status_code == 409


def test_there_is_none_in_the_lobby_or_on_a_real_board(ada):
    assert ada.get("/api/hint").status_code == 409
    begin(ada, "ludo", "companion")
    assert ada.get("/api/hint").status_code == 409
    assert ada.get("/api/hint?seat=pink").status_code == 400


def test_a_shared_phone_gets_one_for_whoever_has_yet_to_pick(ada):
    begin(ada, "ludo")
    send(ada, "pick", seat="red", token="A")
    assert ada.get("/api/hint").json["action"]["seat"] == "green"
    assert ada.get("/api/hint?seat=red").json["action"]["seat"] == "red"


def test_one_that_comes_after_the_move_is_too_late(evening, ada):
    view, think = begin(ada, "score"), evening.table.thinker.think

    def while_someone_moves(question):
        evening.table.post(0, {"id": "quick", **view["actions"][0]})
        return think(question)

    evening.table.thinker.think = while_someone_moves
    assert ada.get("/api/hint").json["error"]["reason"] == "too_late"


def test_the_process_that_thinks_is_replaced_if_it_is_killed(evening, ada):
    thinker = evening.table.thinker
    thinker.think = lambda question: Thinker.think(thinker, question)
    begin(ada, "ludo")
    thinker.get_ready()
    killed = thinker._process
    killed.kill()
    assert ada.get("/api/hint").status_code == 200
    replacement = thinker._process
    assert replacement is not killed
    thinker.close()
    assert replacement.returncode is not None


def test_a_real_server_plays_a_game_between_computers(tmp_path):
    with Served(tmp_path) as served:
        served.join()
        for seat in ("red", "green"):
            served.send("sit", seat=seat, computer="normal")
        served.send("start", game="tock", options={"mode": "referee", "computer_seconds": 0})
        eventually(lambda: served.ask("/api/state")["game"]["winners"])


@pytest.mark.parametrize("game", ["tock", "ludo", "score"])
def test_a_hint_is_translated_though_only_the_thinker_has_loaded_its_words(ada, game, monkeypatch):
    begin(ada, game)
    if game == "tock":
        send(ada, "roll", seat="red")
    english = ada.get("/api/hint").json["why"]
    send(ada, "language", language="ru")
    for key in [key for key in WORDINGS if ".hint." in key or ".why." in key]:
        monkeypatch.delitem(WORDINGS, key)
    russian = ada.get("/api/hint").json["why"]
    assert russian != english
    assert not re.search("[a-z]{3}", russian)
