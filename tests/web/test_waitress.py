"""What web/_waitress.py assumes of waitress's insides. Run these before raising its bound."""

import json
import socket
import threading
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPResponse

import pytest
from flask import Response

from tests.pseudo import english_in
from tests.support import Evening, eventually
from web.app import create_app
from web.server import THREADS, Server, listen_on


@contextmanager
def running(app):
    server = Server(app, listen_on("127.0.0.1", 0))
    server.start()
    try:
        yield server
    finally:
        server.stop()


def asking(server, path, headers=""):
    return sending(server, f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{headers}\r\n")


def sending(server, text):
    phone = socket.create_connection(("127.0.0.1", server.port), timeout=30)
    phone.sendall(text.encode())
    return phone


def refusal(server, text):
    with sending(server, text) as phone, HTTPResponse(phone) as response:
        response.begin()
        assert response.headers["Content-Type"] == "application/json"
        return response.status, json.load(response)["error"]


def to_the_end(phone):
    return b"".join(iter(lambda: phone.recv(1 << 16), b""))


@pytest.mark.parametrize(
    ("text", "status", "code"),
    [
        ("GET / HTTP/1.1\r\nno colon\r\n\r\n", 400, "malformed"),
        ("POST / HTTP/1.1\r\nContent-Length: 99999999\r\n\r\n", 413, "too_large"),
        (f"GET / HTTP/1.1\r\nX-Padding: {'x' * 16_384}\r\n\r\n", 431, "too_large"),
        ("POST / HTTP/1.1\r\nTransfer-Encoding: gzip\r\n\r\n", 501, "malformed"),
    ],
    ids=["not HTTP", "body", "headers", "encoding"],
)
def test_what_never_reaches_the_app_is_refused_in_json(app, text, status, code):
    with running(app) as server:
        answered, error = refusal(server, text)
    assert (answered, error["code"]) == (status, code)


def test_those_refusals_are_in_each_tables_own_language(app, tmp_path, accented):
    other = Evening(tmp_path / "other", language=accented)
    with closing(other), running(app) as english, running(create_app(other.table)) as foreign:
        said = [refusal(each, "GET / HTTP/1.1\r\n?\r\n\r\n")[1] for each in (english, foreign)]
    assert [bool(english_in(error["message"])) for error in said] == [True, False]


def test_stopping_is_prompt_and_leaves_no_thread_or_socket(app, evening, caplog):
    before = set(threading.enumerate())
    with running(app) as server:
        started = set(threading.enumerate()) - before
        idle = asking(server, "/healthz")
        stream = asking(server, "/api/events", f"Authorization: Bearer {evening.screen.token}\r\n")
        assert all(phone.recv(12) == b"HTTP/1.1 200" for phone in (idle, stream))
        began = time.monotonic()
    assert time.monotonic() - began < 1.5  # giving up on a thread would take 2 s
    assert len(started) == THREADS + 1
    eventually(lambda: not any(thread.is_alive() for thread in started))
    for phone in (idle, stream):
        with phone:
            to_the_end(phone)
    listen_on("127.0.0.1", server.port).close()
    assert not caplog.records


def test_a_request_under_way_is_answered_before_the_stop(app):
    entered = threading.Event()

    @app.get("/slow")
    def slow():
        entered.set()
        time.sleep(0.2)
        return "finished"

    with running(app) as server:
        phone = asking(server, "/slow")
        assert entered.wait(30)
    with phone:
        assert to_the_end(phone).endswith(b"finished")


@pytest.mark.skipif(not hasattr(socket, "TCP_USER_TIMEOUT"), reason="only Linux gives up early")
def test_a_phone_that_stops_reading_gives_its_thread_back(app, monkeypatch):
    monkeypatch.setattr("web.server.GIVE_UP_MS", 300)
    freed = threading.Event()

    @app.get("/endless")
    def endless():
        response = Response(iter(lambda: bytes(8192), None))
        response.call_on_close(freed.set)
        return response

    with running(app) as server, asking(server, "/endless"):
        assert freed.wait(30)


def test_requests_that_wait_for_a_thread_are_not_logged(app, monkeypatch, caplog):
    monkeypatch.setattr("web.server.THREADS", 1)
    app.get("/slow")(lambda: time.sleep(0.05) or "finished")
    with running(app) as server:
        phones = [HTTPConnection("127.0.0.1", server.port, timeout=30) for _ in range(3)]
        for phone in phones:
            phone.request("GET", "/slow")
        for phone in phones:
            with closing(phone):
                assert phone.getresponse().read() == b"finished"
    assert not caplog.records


def test_requests_that_come_one_by_one_leave_most_threads_unused(app):
    app.get("/thread")(lambda: threading.current_thread().name)
    with running(app) as server, closing(HTTPConnection("127.0.0.1", server.port)) as phone:
        names = set()
        for _ in range(THREADS):
            phone.request("GET", "/thread")
            names.add(phone.getresponse().read())
    assert len(names) < THREADS / 2
