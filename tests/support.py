"""A fake clock, and a table driven the way phones drive it."""

import itertools
import json
import math
import time
from dataclasses import replace

from companion.games._thinking import answer
from companion.store.journal import Journal
from companion.table import Settings, Table
from companion.table._computer_turns import ComputerTurns

CODE = "ABCD"

_ids = itertools.count()


class FakeClock:
    def __init__(self):
        self.now = 1000.0

    def __call__(self):
        return self.now

    def advance(self, seconds):
        self.now += seconds


def think_briefly(question):
    """In this process, and for less time than a real table allows."""
    return answer(replace(question, situation=replace(question.situation, seconds=0.02)))


class Phone:
    """One device. It speaks to the table in the same JSON as the pages do."""

    def __init__(self, evening, name=None):
        self.evening = evening
        self.token = evening.table.join(evening.table.view().join.code, name)
        self.device = evening.table.device_with(self.token)

    @property
    def view(self):
        view = self.evening.table.view(self.device)
        return json.loads(view.to_json(self.evening.table.language_of(self.device)))

    @property
    def game(self):
        return self.view["game"]

    @property
    def log(self):
        return [line["text"] for line in self.view["log"]]

    def actions(self, kind=None, /, **fields):
        wanted = {**fields, "type": kind} if kind else fields
        return [action for action in self.view["actions"] if wanted.items() <= action.items()]

    def post(self, message):
        self.evening.table.post(self.device, {"id": f"test-{next(_ids)}", **message})
        return self.view

    def send(self, kind, /, **fields):
        return self.post({"type": kind, **fields})


class Evening:
    """A table on a fake clock, with its store in `folder`. `screen` is a device with no player."""

    def __init__(self, folder, seed=1, code=CODE, **settings):
        self.folder = folder
        self.clock = FakeClock()
        self.settings = Settings(code=code, seed=seed, **settings)
        self._open()
        self.screen = Phone(self)

    def _open(self):
        self.table = Table(Journal(self.folder), self.settings, self.clock)
        self.table.thinker.think = think_briefly
        self.computers = ComputerTurns(self.table)

    def phone(self, name=None, seat=None):
        phone = Phone(self, name)
        if seat:
            phone.send("sit", seat=seat)
        return phone

    def start(self, game, seats=None, **options):
        self.screen.send("start", game=game, seats=seats, options=options)
        return self.screen

    def wait(self, seconds):
        """Lets time pass as it does with the timekeeper and the computers running."""
        until = self.clock.now + seconds
        while self.clock.now < until:
            due = min(self.let_computers_move(), self.table.keep_time())
            self.clock.now = min(until, self.clock.now + max(due, 0.001))
        self.table.keep_time()
        self.let_computers_move()

    def let_computers_move(self):
        """Makes the moves that are due now. Returns the seconds until the next."""
        while (due := self.computers.step()) == 0:
            pass
        return math.inf if due is None else due

    def restart(self, after=60):
        """A power cut: the table has no chance to say goodbye."""
        self.table.journal.close()
        self.clock.advance(after)
        self._open()

    def close(self):
        self.table.close()


def eventually(holds):
    """Waits for another thread or process. The limit only keeps a failure from hanging."""
    give_up = time.monotonic() + 30
    while not (result := holds()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.01)
    return result
