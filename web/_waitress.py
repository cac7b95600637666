"""What we need of waitress that it does not document: refusals, threads, shedding and stopping.

pyproject.toml bounds its version, and tests/web/test_waitress.py tests each assumption.
"""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import ErrorTask, ThreadedTaskDispatcher

from web import _crowding


class Waitress:
    """`refusal` gives the JSON for a status. `settings` are waitress's documented arguments."""

    def __init__(self, app: Flask, refusal: Callable[[int], bytes], **settings: Any) -> None:
        self._sockets: dict[int, Any] = {}
        pool: Any = ThreadedTaskDispatcher()
        pool.queue_cv = _LatestFirst(pool.lock)
        server: Any = create_server(app, map=self._sockets, _dispatcher=pool, **settings)
        pool.set_thread_count(server.adj.threads)
        server.channel_class = _refusing_with(refusal)
        server.crowd = self._crowd = _Crowd()
        self._server = server

    def run(self) -> None:
        """Returns once stopped."""
        server, timeout = self._server, self._server.adj.asyncore_loop_timeout
        while self._sockets:
            wasyncore.loop(timeout, server.adj.asyncore_use_poll, self._sockets, count=1)
            # Between polls, or a new connection could get a closed one's number and its events.
            if self._crowd.changed:
                self._crowd.changed = False
                channels = list(server.active_channels.values())
                for channel in _crowding.to_close(channels, server.adj.threads):
                    channel.shed()

    def stop(self, patience: float) -> None:
        """From any thread. Requests under way have `patience` seconds to finish."""
        self._server.task_dispatcher.shutdown(timeout=patience)
        # Sockets are closed by the thread that polls them, whose loop then has nothing left.
        with suppress(OSError):  # if it was awake, it may have closed the trigger already
            self._server.trigger.pull_trigger(lambda: wasyncore.close_all(self._sockets))


class _LatestFirst:
    """Where idle threads wait. The one that finished last gets the next request.

    glibc keeps about 170 KB for each thread that has been busy, so we do not let them all be.
    """

    def __init__(self, lock: threading.Lock) -> None:
        self._lock, self._idle = lock, list[threading.Condition]()

    def wait(self) -> None:
        self._idle.append(own := threading.Condition(self._lock))
        own.wait()

    def notify(self) -> None:
        if self._idle:
            self._idle.pop().notify()

    def notify_all(self) -> None:
        while self._idle:
            self.notify()


class _Crowd:
    def __init__(self) -> None:
        self.changed = False  # in a way that may call for closing something
        self.stalled: set[HTTPChannel] = set()


class _Watched(HTTPChannel):
    """A `_crowding.Connection`."""

    server: Any
    request: Any
    requests: list[Any]
    has_asked = False

    def __init__(self, server: Any, sock: Any, addr: Any, adj: Any, map: Any = None) -> None:  # noqa: A002
        super().__init__(server, sock, addr, adj, map)
        self.address: str = addr[0]
        self._crowd: _Crowd = server.crowd
        self._crowd.changed = True

    @property
    def busy(self) -> bool:
        return bool(self.requests)

    @property
    def stalled(self) -> bool:
        return self in self._crowd.stalled

    @property
    def body_bytes(self) -> int:
        return sum(each.body_bytes_received for each in (self.request, *self.requests) if each)

    def received(self, data: bytes) -> bool:
        taken = super().received(data)
        self.has_asked = self.has_asked or self.request is None
        if self._crowd.stalled or self.body_bytes > _crowding.SMALL_BODY:
            self._crowd.changed = True
        return taken

    def _flush_outbufs_below_high_watermark(self) -> None:
        """The one place where a thread waits for a client."""
        if self.total_outbufs_len > self.adj.outbuf_high_watermark:
            self._crowd.stalled.add(self)
            self._crowd.changed = True
        try:
            super()._flush_outbufs_below_high_watermark()  # type: ignore[misc]
        finally:
            self._crowd.stalled.discard(self)

    def shed(self) -> None:
        """It frees the thread, if one is waiting, and what has come of a body."""
        self.handle_close()
        if self.request:
            self.request.close()


def _refusing_with(refusal: Callable[[int], bytes]) -> type[HTTPChannel]:
    """A request that is too large or is not HTTP never reaches the app."""

    class JsonErrorTask(ErrorTask):
        def execute(self) -> None:
            request: Any = self.request
            error = request.error
            status, headers = f"{error.code} {error.reason}", [("Content-Type", "application/json")]
            error.to_response = lambda *_: (status, headers, refusal(error.code))
            super().execute()

    class Channel(_Watched):
        error_task_class = JsonErrorTask

    return Channel
