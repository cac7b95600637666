"""A room full of phones, each with a stream open, all read by one thread."""

import itertools
import json
import random
import re
import selectors
import socket
import threading
import time
from collections.abc import Iterator
from http.client import HTTPConnection
from typing import Any, Self

from benchmarks.running import CODE
from companion.games.colours import SEATS
from companion.language import supplied

PHONES = 32
COMMANDS_A_SECOND = 5

Json = dict[str, Any]

_ids = itertools.count()


class Phone:
    def __init__(self, port: int, name: str | None) -> None:
        self._port = port
        self._connection = HTTPConnection("127.0.0.1", port)
        self.token = ""
        self.token = self.ask("/api/join", {"code": CODE, "name": name})["token"]
        self.seq, self.heard_at = -1, 0.0  # of the latest view that has arrived whole
        self._unread = b""

    def ask(self, path: str, body: Json | None = None) -> Json:
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {self.token}"}
        data = json.dumps(body).encode() if body else None
        request = ("POST" if body else "GET", path, data, headers)
        try:
            self._connection.request(*request)
            response = self._connection.getresponse()
        except ConnectionError:  # the server closes connections that have stood idle
            self._connection.close()
            self._connection.request(*request)
            response = self._connection.getresponse()
        answer: Json = json.loads(response.read())
        return answer

    def send(self, command: Json) -> Json:
        return self.ask("/api/commands", {**command, "id": f"bench-{next(_ids)}"})

    def open_stream(self) -> socket.socket:
        stream = socket.create_connection(("127.0.0.1", self._port))
        head = f"Host: 127.0.0.1\r\nAuthorization: Bearer {self.token}"
        stream.sendall(f"GET /api/events HTTP/1.1\r\n{head}\r\n\r\n".encode())
        return stream

    def hear(self, data: bytes) -> None:
        whole, _, self._unread = (self._unread + data).rpartition(b"\n\n")
        if seqs := re.findall(rb'data: \{"seq":(\d+)', whole):
            self.heard_at, self.seq = time.monotonic(), int(seqs[-1])

    def close(self) -> None:
        self._connection.close()


class Room:
    """The first four phones have the seats. Every supplied language is in use."""

    def __init__(self, port: int) -> None:
        self.phones = [Phone(port, f"Player {n + 1}") for n in range(PHONES)]
        self.host = self.phones[0]
        self.chance = random.Random(1)
        for phone, code in zip(self.phones, itertools.cycle(supplied()), strict=False):
            assert phone.send({"type": "language", "language": code})["language"] == code
        for phone, seat in zip(self.phones, SEATS, strict=False):
            phone.send({"type": "sit", "seat": seat})
        self._streams = selectors.DefaultSelector()
        self._open: dict[Phone, socket.socket] = {}
        self._changing = threading.Lock()
        self.keep_awake(PHONES)
        self._heard = threading.Condition()
        self._leaving = False
        self._listener = threading.Thread(target=self._listen, daemon=True)

    def __enter__(self) -> Self:
        self._listener.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._leaving = True
        self._listener.join()
        self.keep_awake(0)
        for phone in self.phones:
            phone.close()

    def keep_awake(self, count: int) -> None:
        """That many phones, chosen at random, have a stream. The others are locked."""
        awake = self.chance.sample(self.phones, count)
        with self._changing:
            for phone in self.phones:
                if phone in awake and phone not in self._open:
                    self._open[phone] = phone.open_stream()
                    self._streams.register(self._open[phone], selectors.EVENT_READ, phone)
                elif phone not in awake and (stream := self._open.pop(phone, None)):
                    self._streams.unregister(stream)
                    stream.close()

    def _listen(self) -> None:
        while not self._leaving:
            ready = self._streams.select(0.1)
            with self._changing:
                for key, _ in ready:
                    if (stream := self._open.get(key.data)) is key.fileobj and stream:
                        key.data.hear(stream.recv(1 << 16))
            with self._heard:
                self._heard.notify_all()

    def start(self, game: str, **options: object) -> None:
        self.host.send({"type": "end"})
        view = self.host.send({"type": "start", "game": game, "options": options})
        assert "error" not in view, view

    def timed(self, phone: Phone, command: Json) -> float | None:
        """The seconds until the last phone has the whole new view; None if it was refused."""
        began = time.monotonic()
        seq = phone.send(command).get("seq")
        if seq is None:
            return None
        with self._heard:
            if not self._heard.wait_for(lambda: all(p.seq >= seq for p in self.phones), 10):
                raise SystemExit("A phone never heard of a command.")
        return max(phone.heard_at for phone in self.phones) - began

    def any_action(self, *types: str) -> tuple[Phone, Json] | None:
        """Something that some phone may do now, of these types if any are given."""
        seated, rest = self.phones[:4], self.phones[4:]
        for phone in (self.chance.choice(rest), *self.chance.sample(seated, 4)):
            actions = phone.ask("/api/state")["actions"]
            if wanted := [action for action in actions if not types or action["type"] in types]:
                action = self.chance.choice(wanted)
                stake = {"stake": self.chance.randint(1, 9)} if action["type"] == "bet" else {}
                return phone, action | stake
        return None

    def beats(self, seconds: float) -> Iterator[None]:
        """Five a second, each a little off its beat so as never to fall in step with a watch."""
        began = time.monotonic()
        for beat in range(round(seconds * COMMANDS_A_SECOND)):
            due = began + (beat + self.chance.random() / 2) / COMMANDS_A_SECOND
            time.sleep(max(0, due - time.monotonic()))
            yield
