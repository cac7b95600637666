import gzip
import http.client
import io
import json

import pytest
from PIL import Image

from tests.support import CODE, eventually
from web import pages, streams
from web.app import create_app
from web.server import Server, listen_on


def next_event(response):
    head, data = next(filter(None, response.response)).decode().strip().split("\n")[:2]
    return head.removeprefix("event: "), json.loads(data.removeprefix("data: "))


def test_joining_gives_a_token_that_works_as_cookie_or_bearer(app):
    client = app.test_client()
    joined = client.post("/api/join", json={"code": "ab cd", "name": "Ada"})
    assert {"HttpOnly", "SameSite=Lax"} <= set(joined.headers["Set-Cookie"].split("; "))
    bearer = {"Authorization": f"Bearer {joined.json['token']}"}
    view = app.test_client().get("/api/state", headers=bearer).json
    assert view == client.get("/api/state").json
    assert view["players"] == [{"name": "Ada", "seat": None, "mine": True}]
    assert client.post("/api/join", json={"code": CODE}).json == joined.json


def test_a_stream_sends_the_latest_view_and_pings(evening, ada, monkeypatch):
    monkeypatch.setattr(streams, "PING_EVERY", 0.2)
    with ada.get("/api/events") as stream:
        assert next_event(stream) == ("state", ada.get("/api/state").json)
        assert next_event(stream)[0] == "ping"
        evening.start("tock").send("roll")
        assert next_event(stream) == ("state", ada.get("/api/state").json)


def test_a_fifth_stream_replaces_the_oldest_and_a_49th_is_told_to_poll(app, ada):
    opened = [ada.get("/api/events") for _ in range(5)]
    assert b"".join(opened[0].response).count(b"event: ") == 1
    while len(opened) <= streams.MOST_STREAMS:
        other = app.test_client()
        other.post("/api/join", json={"code": CODE})
        opened.append(other.get("/api/events"))
    assert other.get("/api/events").status_code == 503
    opened.pop().close()
    opened.append(other.get("/api/events"))
    assert opened[-1].status_code == 200
    for stream in opened:
        stream.close()


def test_a_stream_ends_when_its_phone_is_forgotten(evening, ada):
    with ada.get("/api/events") as stream:
        next_event(stream)
        evening.screen.send("new_evening")
        assert b"".join(stream.response) == b""


@pytest.mark.parametrize("path", ["/", "/table", "/box", "/J/ABCD", "/static/main.js"])
def test_pages_are_compressed_revalidated_and_locked_down(app, path):
    client = app.test_client()
    page = client.get(path, headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(page.data) == client.get(path).data
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    assert client.get(path, headers={"If-None-Match": page.headers["ETag"]}).status_code == 304


@pytest.mark.parametrize("path", ["../app.py", "nothing.js", "lib", "%00.js"])
def test_only_the_pages_own_files_are_served(app, path):
    assert app.test_client().get(f"/static/{path}").status_code == 404


def test_the_simulated_box_is_read_and_worked(ada, simulated):
    assert ada.get("/api/box").json["buzzers"] == dict.fromkeys(simulated.stations, False)
    assert Image.open(io.BytesIO(ada.get("/api/box/panels/red.png").data)).size == (128, 64)
    ada.post("/api/box/panels/red", json={"connected": False})
    assert not simulated.connected("red")
    assert ada.post("/api/box/buttons/red.reset", json={"down": True}).status_code == 200
    assert ada.post("/api/box/buttons/red.reset", json={"down": 1}).status_code == 400
    assert ada.post("/api/box/buttons/pink.reset", json={"down": True}).status_code == 404


def test_the_simulated_bus_is_jammed_and_freed(ada, simulated):
    assert ada.post("/api/box/bus", json={"jammed": True}).status_code == 200
    simulated.box.panels.flush()
    assert simulated.box.panels.jammed()
    ada.post("/api/box/bus", json={"jammed": False})
    simulated.bus.write_byte(0x70, 2)
    assert simulated.bus.read_byte(0x70) == 2


def test_a_real_box_has_no_virtual_one(evening):
    client = create_app(evening.table).test_client()
    client.post("/api/join", json={"code": CODE})
    assert [client.get(path).status_code for path in ("/box", "/api/box")] == [404, 404]


@pytest.fixture
def connection(app):
    server = Server(app, listen_on("127.0.0.1", 0))
    server.start()
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
    yield connection
    connection.close()
    server.stop()


def test_a_huge_body_is_refused_in_json_before_it_is_sent(connection):
    connection.request("POST", "/api/join", headers={"Content-Length": str(10**9)})
    response = connection.getresponse()
    assert (response.status, json.load(response)["error"]["code"]) == (413, "too_large")


def test_a_phone_that_goes_gives_its_stream_back(app, evening, connection):
    bearer = {"Authorization": f"Bearer {evening.screen.token}"}
    connection.request("GET", "/api/events", headers=bearer)
    response = connection.getresponse()
    assert response.readline() == b"event: state\n"
    assert len(app.extensions["tabletop"].streams) == 1
    response.close()
    connection.close()
    evening.start("tock")
    eventually(lambda: len(app.extensions["tabletop"].streams) == 0)


def test_a_script_is_sent_without_its_doc_comments_and_with_every_other_line_in_place(app):
    for path in set(pages.STATIC.rglob("*.js")) - {pages.STATIC / "lib/catalogue.js"}:  # generated
        sent = app.test_client().get(f"/static/{path.relative_to(pages.STATIC)}").text
        for line, source in zip(sent.split("\n"), path.read_text().split("\n"), strict=True):
            assert line == source or (not line and source.lstrip().startswith(("/**", "*"))), path
        assert "@param" not in sent


def test_the_shared_styles_come_as_one_file(app):
    sent = app.test_client().get("/static/css/all.css").text
    assert "@import" not in sent
    assert (pages.STATIC / "css/lobby.css").read_text() in sent
    assert app.test_client().get("/static/colours.css").text in sent
